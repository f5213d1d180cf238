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
    fn words(self) -> (u32, u32) {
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
            self.list.push([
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

    /// Darkens everything drawn so far, from not at all at 0 to black at 255.
    pub fn darken(&mut self, amount: u8) {
        if amount > 0 {
            self.fill(Rect::SCREEN, Colour::grey(amount), Blend::Subtract);
        }
    }

    /// Darkens everything drawn so far by `shade`, but for a pool of light round `centre`.
    pub fn gloom(&mut self, centre: Point, shade: Colour) {
        /// Twelve directions, 64 long.
        const SPOKES: [[i8; 2]; 12] = [
            [64, 0],
            [55, 32],
            [32, 55],
            [0, 64],
            [-32, 55],
            [-55, 32],
            [-64, 0],
            [-55, -32],
            [-32, -55],
            [0, -64],
            [32, -55],
            [55, -32],
        ];
        /// Clear inside the first radius and fully shaded outside the second. The third is
        /// beyond the screen.
        const RADII: [i32; 3] = [36, 132, 430];
        let centre = Point::new(centre.x.clamp(0, SCREEN.x), centre.y.clamp(0, SCREEN.y));
        let at = |spoke: usize, ring: usize| {
            let [x, y] =
                SPOKES[spoke % SPOKES.len()].map(|part| i32::from(part) * RADII[ring] / 64);
            xy(centre.offset(x, y))
        };
        let (mode, blended) = Blend::Subtract.words();
        for (ring, inner) in [Colour::BLACK, shade].into_iter().enumerate() {
            for spoke in 0..SPOKES.len() {
                self.list.push([
                    mode,
                    op::SHADED_QUAD | blended | inner.0,
                    at(spoke, ring),
                    inner.0,
                    at(spoke + 1, ring),
                    shade.0,
                    at(spoke, ring + 1),
                    shade.0,
                    at(spoke + 1, ring + 1),
                ]);
            }
        }
    }

    /// Draws smoked glass in a frame. Its sides should be even, and 16 or more.
    #[inline(never)]
    pub fn panel(&mut self, rect: Rect) {
        const CELL: i32 = 8;
        self.fill(rect.inset(2), Colour::rgb(168, 160, 148), Blend::Subtract);
        self.gradient(
            rect.inset(2),
            Colour::rgb(14, 26, 46),
            Colour::rgb(4, 8, 18),
            Blend::Add,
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
