//! The canvas, and sprites on it: plain, mirrored and rotated.

use super::list::{op, rarely, xy};
use super::{Colour, DrawList, SCREEN};
use crate::data::{Animation, Assets, Frame, Name};
use crate::math::{Angle, Point, Vec2, ratio};

/// How to draw a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Multiplies its colours.
    pub tint: Colour,
    /// Whether it is reflected left to right.
    pub mirrored: bool,
}

impl Style {
    /// As it was painted.
    pub const PLAIN: Self = Self::tinted(Colour::NEUTRAL);

    /// Facing right, in this light.
    pub const fn tinted(tint: Colour) -> Self {
        Self {
            tint,
            mirrored: false,
        }
    }

    /// Where the next part attaches to `frame`, when that is drawn at `at` in this style.
    #[inline]
    pub fn mount(self, frame: &Frame, at: Point) -> Point {
        // `map` here can be left as a loop, in every routine that draws a machine.
        let (x, y) = (i32::from(frame.mount[0]), i32::from(frame.mount[1]));
        at.offset(if self.mirrored { -x } else { x }, y)
    }
}

/// A draw list and the pictures that can go on it. Positions are on the screen, and what is
/// drawn later is on top.
#[derive(Debug)]
pub struct Canvas<'a> {
    /// The list being written.
    pub list: DrawList<'a>,
    /// What is loaded.
    pub assets: &'a Assets<'a>,
    /// The last animation that was asked for and does not exist. Tests see that there is none.
    pub missing: Option<Name>,
    /// The shared animations and their frames again, where finding one takes fewer loads.
    shared: (&'a [Animation], &'a [Frame]),
}

impl<'a> Canvas<'a> {
    /// A canvas that writes its list into `buffer`.
    #[inline(never)]
    pub fn new(buffer: &'a mut [u32], assets: &'a Assets<'a>) -> Self {
        Self {
            list: DrawList::new(buffer),
            assets,
            missing: None,
            shared: (assets.shared.animations, assets.shared.frames),
        }
    }

    /// Lends the canvas to `fill` as a local value, for a caller whose stack is quicker than RAM.
    #[inline(always)]
    pub fn batch(&mut self, fill: impl FnOnce(&mut Self)) {
        let mut local = Self {
            list: self.list.lend(),
            ..*self
        };
        fill(&mut local);
        *self = local;
    }

    /// The timing and the frames of `animation`. One that does not exist is noted as missing.
    #[inline(never)]
    pub fn animation(&mut self, animation: Name) -> Option<(&'a Animation, &'a [Frame])> {
        let found = self.assets.animation(animation);
        if found.is_none() {
            self.missing = Some(animation);
        }
        found
    }

    /// The frame that `animation` shows `age` ticks after it began.
    #[inline(never)]
    pub fn frame(&mut self, animation: Name, age: u16) -> &'a Frame {
        self.shared_frame(animation, age)
            .unwrap_or_else(|| self.area_frame(animation, age))
    }

    #[inline(always)]
    fn shared_frame(&self, animation: Name, age: u16) -> Option<&'a Frame> {
        let (timings, frames) = self.shared;
        let timing = Animation::find(timings, animation)?.fetch();
        frames.get(usize::from(timing.first) + timing.index_at(age))
    }

    #[inline(never)]
    fn area_frame(&mut self, animation: Name, age: u16) -> &'a Frame {
        let area = &self.assets.area;
        let found = Animation::find(area.animations, animation).and_then(|timing| {
            area.frames
                .get(usize::from(timing.first) + timing.index_at(age))
        });
        found.unwrap_or_else(|| {
            self.missing = Some(animation);
            &Frame::BLANK
        })
    }

    /// The frame of `animation` at `index`, counting round and round.
    #[inline(never)]
    pub fn frame_number(&mut self, animation: Name, index: usize) -> &'a Frame {
        let frame = self
            .animation(animation)
            .and_then(|(_, frames)| frames.get(index.checked_rem(frames.len())?));
        frame.unwrap_or(&Frame::BLANK)
    }

    /// Draws `animation` as it is after `age` ticks, and returns where the next part attaches.
    #[inline(always)]
    pub fn animate(&mut self, animation: Name, age: u16, at: Point, style: Style) -> Point {
        style.mount(self.play(animation, age, at, style), at)
    }

    /// Draws `animation` as it is after `age` ticks, and returns the frame that it showed.
    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    pub fn play(&mut self, animation: Name, age: u16, at: Point, style: Style) -> &'a Frame {
        // Nothing is wanted after the only call, so no registers need be saved.
        let Some(frame) = self.shared_frame(animation, age) else {
            return self.play_from_area(animation, age, at, style);
        };
        self.place(frame, at, style);
        frame
    }

    #[inline(never)]
    fn play_from_area(&mut self, animation: Name, age: u16, at: Point, style: Style) -> &'a Frame {
        let frame = self.area_frame(animation, age);
        self.sprite(frame, at, style);
        frame
    }

    /// Draws `frame` with its origin at `at`.
    #[inline(never)]
    pub fn sprite(&mut self, frame: &Frame, at: Point, style: Style) {
        self.place(frame, at, style);
    }

    #[inline(always)]
    fn place(&mut self, frame: &Frame, at: Point, style: Style) {
        if style.mirrored {
            self.mirrored(frame, at, style.tint);
        } else {
            self.list.sprite(frame, at, style.tint);
        }
    }

    /// Early consoles ignore the bits that flip a sprite, so a mirrored one is a quad.
    #[inline(always)]
    fn mirrored(&mut self, frame: &Frame, at: Point, tint: Colour) {
        let (corner, size) = (frame.corner(), frame.extent());
        let start = at.offset(-corner.x - size.x, corner.y);
        let mut left = ((start.y << 16) | start.x) as u32;
        let mut right = left.wrapping_add(size.x as u32);
        if !is_inside(start) {
            rarely();
            if !is_visible(start, size) {
                return;
            }
            (left, right) = (xy(start), xy(start.offset(size.x, 0)));
        }
        let down = (size.y as u32) << 16;
        let corners = [
            left,
            right,
            left.wrapping_add(down),
            right.wrapping_add(down),
        ];
        // A quad leaves out its right edge, so run from the last texel to just before the first.
        let first = frame.texel.wrapping_add(size.x as u32).wrapping_sub(1);
        self.list.quad(frame, tint, corners, first, -size.x);
    }

    /// Draws `frame` at `times` its size.
    pub fn enlarged(&mut self, frame: &Frame, at: Point, times: i32, tint: Colour) {
        let scale = |part: Point| Point::new(part.x * times, part.y * times);
        let (start, size) = (at + scale(frame.corner()), scale(frame.extent()));
        if is_visible(start, size) {
            let corners = [
                xy(start),
                xy(start.offset(size.x, 0)),
                xy(start.offset(0, size.y)),
                xy(start + size),
            ];
            self.list
                .quad(frame, tint, corners, frame.texel, frame.extent().x);
        }
    }

    /// Draws `frame` turned clockwise about its origin. If it is mirrored, that is done last, so
    /// one angle poses a limb whichever way its owner faces.
    #[inline(never)]
    pub fn rotated(&mut self, frame: &Frame, at: Point, angle: Angle, style: Style) {
        let (corner, size) = (frame.corner(), frame.extent());
        let reach = corner.x.abs() + corner.y.abs() + size.x + size.y;
        if !is_visible(at.offset(-reach, -reach), Point::new(reach * 2, reach * 2)) {
            return;
        }
        let along = Vec2::new(angle.cos(), angle.sin());
        let (down, half) = (along.perpendicular(), const { ratio(1, 2) });
        let start = along * corner.x + down * corner.y + Vec2::new(half, half);
        let (width, height) = (along * size.x, down * size.y);
        let place = |part: Vec2| {
            let Point { x, y } = part.floor();
            xy(at.offset(if style.mirrored { -x } else { x }, y))
        };
        let corners = [
            place(start),
            place(start + width),
            place(start + height),
            place(start + width + height),
        ];
        self.list
            .quad(frame, style.tint, corners, frame.texel, size.x);
    }
}

impl DrawList<'_> {
    /// Adds `frame`, upright, with its origin at `at`, unless it is off the screen.
    #[inline(always)]
    pub fn sprite(&mut self, frame: &Frame, at: Point, tint: Colour) {
        // Loads in a row are quicker than the same loads apart.
        let frame = *frame;
        let start = at + frame.corner();
        let mut place = ((start.y << 16) | start.x) as u32;
        if !is_inside(start) {
            rarely();
            if !is_visible(start, frame.extent()) {
                return;
            }
            place = xy(start);
        }
        self.place(&frame, place, tint);
    }

    #[inline(always)]
    fn place(&mut self, frame: &Frame, corner: u32, tint: Colour) {
        let command = op::SPRITE | blend_bit(frame) | tint.0;
        self.push_on_page(frame.page, [command, corner, frame.texel, frame.size]);
    }

    /// Adds `frame` stretched between `corners`, starting at the texel `first` and going `across`.
    #[inline(always)]
    fn quad(&mut self, frame: &Frame, tint: Colour, corners: [u32; 4], first: u32, across: i32) {
        let left = first & 0xFFFF;
        let right = left.wrapping_add_signed(across) & 0xFFFF;
        let down = (frame.size >> 16) << 8;
        let page = (u32::from(frame.page) & op::PAGE) << 16;
        self.push_in_line([
            op::TEXTURED_QUAD | blend_bit(frame) | tint.0,
            corners[0],
            first,
            corners[1],
            page | right,
            corners[2],
            left + down,
            corners[3],
            right + down,
        ]);
    }
}

#[inline(always)]
fn blend_bit(frame: &Frame) -> u32 {
    u32::from(frame.page / Frame::BLENDED) * op::BLENDED
}

/// Whether `start` is on the screen. Most sprites start there, and it is quicker to test than
/// [`is_visible`].
#[inline(always)]
fn is_inside(start: Point) -> bool {
    (start.x as u32) < SCREEN.x as u32 && (start.y as u32) < SCREEN.y as u32
}

/// Whether any of a rectangle is on the screen. The GPU's coordinates wrap, so something far off
/// would come back if it were not left out.
#[inline(always)]
fn is_visible(start: Point, size: Point) -> bool {
    let overlaps = |start: i32, size: i32, screen: i32| {
        ((start + size - 1) as u32) < (screen + size - 1) as u32
    };
    overlaps(start.x, size.x, SCREEN.x) && overlaps(start.y, size.y, SCREEN.y)
}
