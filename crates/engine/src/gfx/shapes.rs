//! Untextured shapes, and the framed panel that menus and dialogue sit on.

use super::list::{op, xy};
use super::{Blend, Canvas, Colour, SCREEN, Style};
use crate::data::Frame;
use crate::math::Point;
use crate::name;

/// A rectangle on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The top-left corner.
    pub at: Point,
    /// Width and height.
    pub size: Point,
}

impl Rect {
    /// The whole picture.
    pub const SCREEN: Self = Self::new(0, 0, SCREEN.x, SCREEN.y);

    /// A rectangle from its top-left corner and its size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            at: Point::new(x, y),
            size: Point::new(width, height),
        }
    }

    /// This rectangle with `margin` taken off every side.
    pub const fn inset(self, margin: i32) -> Self {
        Self {
            at: self.at.offset(margin, margin),
            size: self.size.offset(-2 * margin, -2 * margin),
        }
    }

    /// Top left, top right, bottom left and bottom right: the GPU's order.
    fn corners(self) -> [Point; 4] {
        let Self { at, size } = self;
        [at, at.offset(size.x, 0), at.offset(0, size.y), at + size]
    }
}

impl Blend {
    /// The mode word for a shape, and the bit to add to its command.
    pub(super) fn words(self) -> (u32, u32) {
        match self {
            Self::Opaque => (op::MODE | op::DITHER, 0),
            _ => (op::MODE | op::DITHER | ((self as u32) << 5), op::BLENDED),
        }
    }
}

impl Canvas<'_> {
    /// Fills `rect` with one colour.
    #[inline(never)]
    pub fn fill(&mut self, rect: Rect, colour: Colour, blend: Blend) {
        let (mode, blended) = blend.words();
        if rect.size.x > 0 && rect.size.y > 0 {
            self.list.push_in_line([
                mode,
                op::RECTANGLE | blended | colour.0,
                xy(rect.at),
                xy(rect.size),
            ]);
        }
    }

    /// Fills `rect`, shading from `top` to `bottom`.
    #[inline(never)]
    pub fn gradient(&mut self, rect: Rect, top: Colour, bottom: Colour, blend: Blend) {
        let (mode, blended) = blend.words();
        let [a, b, c, d] = rect.corners().map(xy);
        self.list.push([
            mode,
            op::SHADED_QUAD | blended | top.0,
            a,
            top.0,
            b,
            bottom.0,
            c,
            bottom.0,
            d,
        ]);
    }

    /// Adds light of `colour` at the two `near` corners, which dies away to the two `far` ones.
    #[inline(never)]
    pub fn beam(&mut self, near: [Point; 2], far: [Point; 2], colour: Colour) {
        let (mode, blended) = Blend::Add.words();
        let (first, dark) = (op::SHADED_QUAD | blended | colour.0, Colour::BLACK.0);
        let ([a, b], [c, d]) = (near.map(xy), far.map(xy));
        self.list
            .push([mode, first, a, colour.0, b, dark, c, dark, d]);
    }

    /// Draws a line, both ends included.
    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        self.list.push([op::LINE | colour.0, xy(from), xy(to)]);
    }

    /// Draws the edge of `rect`.
    #[inline(never)]
    pub fn outline(&mut self, rect: Rect, colour: Colour) {
        let [a, b, c, d] = Rect {
            size: rect.size.offset(-1, -1),
            ..rect
        }
        .corners();
        for (from, to) in [(a, b), (b, d), (d, c), (c, a)] {
            self.line(from, to, colour);
        }
    }

    /// Draws a dark plate in a frame. Its sides should be even, and 16 or more.
    #[inline(never)]
    pub fn panel(&mut self, rect: Rect) {
        const CELL: i32 = 8;
        self.gradient(
            rect.inset(2),
            Colour::rgb(14, 26, 46),
            Colour::rgb(4, 8, 18),
            Blend::Opaque,
        );
        let pieces: [&Frame; 9] =
            core::array::from_fn(|index| self.frame_number(name!("panel/frame"), index));
        let far = rect.size.offset(-CELL, -CELL);
        let mut put =
            |piece: usize, x, y| self.sprite(pieces[piece], rect.at.offset(x, y), Style::PLAIN);
        for x in (CELL..far.x).step_by(CELL as usize) {
            put(1, x, 0);
            put(7, x, far.y);
        }
        for y in (CELL..far.y).step_by(CELL as usize) {
            put(3, 0, y);
            put(5, far.x, y);
        }
        for (piece, x, y) in [(0, 0, 0), (2, far.x, 0), (6, 0, far.y), (8, far.x, far.y)] {
            put(piece, x, y);
        }
    }
}
