//! The sheet of blueprint paper that the map and the inventory are drawn on.

use super::{DIM, GOLD, PLAIN, Ui};
use crate::gfx::{Align, Blend, Colour, Rect, SAFE_MARGIN, SCREEN};
use crate::math::Point;

/// The side of the paper's squares.
const GRID: i32 = 20;
/// Where the band at the top of the sheet ends.
pub const SHEET_TOP: i32 = 40;

impl Ui<'_, '_> {
    /// Covers the screen with squared paper, a corner of whose grid is at `origin`.
    #[inline(never)]
    pub fn paper(&mut self, origin: Point) {
        let (top, bottom) = (Colour::rgb(12, 28, 64), Colour::rgb(8, 16, 40));
        (self.canvas).gradient(Rect::SCREEN, top, bottom, Blend::Opaque);
        let ink = Colour::rgb(24, 40, 80);
        for step in (0..SCREEN.x).step_by(GRID as usize) {
            let (x, y) = (origin.x.rem_euclid(GRID), origin.y.rem_euclid(GRID));
            self.block(Rect::new(x + step, 0, 1, SCREEN.y), ink);
            self.block(Rect::new(0, y + step, SCREEN.x, 1), ink);
        }
    }

    /// Draws the sheet's two bands over whatever is on the paper: one with `title` in it, and one
    /// from `foot` down.
    #[inline(never)]
    pub fn bands(&mut self, title: &str, foot: i32) {
        let (near, far) = (Colour::rgb(20, 40, 56), Colour::rgb(4, 8, 18));
        let head = Rect::new(0, 0, SCREEN.x, SHEET_TOP);
        self.canvas.gradient(head, far, near, Blend::Opaque);
        let band = Rect::new(0, foot, SCREEN.x, SCREEN.y - foot);
        self.canvas.gradient(band, near, far, Blend::Opaque);
        for y in [SHEET_TOP - 2, foot] {
            self.block(Rect::new(0, y, SCREEN.x, 1), Colour::rgb(236, 208, 112));
            self.block(Rect::new(0, y + 1, SCREEN.x, 1), Colour::rgb(116, 80, 40));
        }
        let at = Point::new(SAFE_MARGIN, SAFE_MARGIN);
        self.heading(title, at, Align::Left, Colour::NEUTRAL);
    }

    /// Draws a line of a ledger, `width` wide: `label`, a leader, and `value`.
    #[inline(never)]
    pub fn entry(&mut self, label: &str, value: &str, at: Point, width: i32) {
        let from = self.canvas.text(label, at, Align::Left, PLAIN).x + 3;
        let to = at.x + width - self.canvas.text_width(value) - 3;
        self.block(Rect::new(from, at.y + 9, to - from, 1), DIM.dimmed(200));
        self.text(value, at.offset(width, 0), Align::Right, GOLD);
    }
}
