//! Text over the room: where it may go, and what keeps it legible.

use crate::data::Glyph;
use crate::gfx::{Blend, Canvas, Colour, Rect, SAFE_MARGIN, SCREEN};
use crate::math::Point;

/// Where a line of text must end, and the lowest that its top may be. A glyph's sprite can be a
/// pixel wider than its letter, and hang two below its line.
pub const TEXT_RIGHT: i32 = SCREEN.x - SAFE_MARGIN - 1;
const LOWEST_TEXT: i32 = SCREEN.y - SAFE_MARGIN - Glyph::LINE_HEIGHT - 2;

/// The top-left corner for a label `width` wide: as near to `top_middle` as a television shows.
pub fn keep_in_sight(top_middle: Point, width: i32) -> Point {
    let left = (top_middle.x - width / 2).min(TEXT_RIGHT - width);
    Point::new(
        left.max(SAFE_MARGIN),
        top_middle.y.clamp(SAFE_MARGIN, LOWEST_TEXT),
    )
}

/// Darkens a strip so that `lines` of text `width` wide, with their top-left corner at `at`, can be
/// read over any scenery.
pub fn back_text(canvas: &mut Canvas, at: Point, width: i32, lines: i32) {
    let height = lines * Glyph::LINE_HEIGHT;
    let shade = Colour::rgb(136, 128, 112);
    canvas.fill(
        Rect::new(at.x - 4, at.y, width + 8, height),
        shade,
        Blend::Subtract,
    );
    canvas.fill(
        Rect::new(at.x - 3, at.y - 1, width + 6, 1),
        shade,
        Blend::Subtract,
    );
    canvas.fill(
        Rect::new(at.x - 3, at.y + height, width + 6, 1),
        shade,
        Blend::Subtract,
    );
}
