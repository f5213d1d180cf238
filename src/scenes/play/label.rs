//! Text over the room: where it may go, and what keeps it legible.

use crate::data::{Assets, Glyph};
use crate::gfx::{self, Blend, Canvas, Colour, Rect, SCREEN};
use crate::input::Bindings;
use crate::math::Point;

/// What a television that hides a tenth of the picture at each edge still shows.
pub const SEEN: Rect = Rect::new(
    SCREEN.x / 10,
    SCREEN.y / 10,
    SCREEN.x * 8 / 10,
    SCREEN.y * 8 / 10,
);
/// The highest that a caption goes.
pub const UNDER_THE_DISPLAY: i32 = SEEN.at.y + 22;
/// How far a backing reaches past each end of its text.
pub const PADDING: i32 = 4;
/// How far a tail and its shadow hang below their line.
const DESCENDER: i32 = 2;

/// The size of `text` with its backing, when it names the standard buttons.
#[inline(never)]
pub fn size_of(text: &str, assets: &Assets) -> Point {
    let mut unused = [0];
    let ruler = Canvas::new(&mut unused, assets);
    let mut size = Point::new(0, 1 + DESCENDER);
    for line in gfx::lines(text) {
        size.x = size
            .x
            .max(ruler.paragraph_width(line, &Bindings::STANDARD) + 2 * PADDING);
        size.y += Glyph::LINE_HEIGHT;
    }
    size
}

/// Where the text goes in `rect`, which is of the size that [`size_of`] gave.
pub fn inside(rect: Rect) -> Rect {
    Rect {
        at: rect.at.offset(PADDING, 1),
        size: rect.size.offset(-2 * PADDING, -1 - DESCENDER),
    }
}

/// The top-left corner for a label `width` wide: as near to `top_middle` as a television shows.
pub fn keep_in_sight(top_middle: Point, width: i32) -> Point {
    let last = (SEEN.at + SEEN.size).offset(-2 - width, -Glyph::LINE_HEIGHT - DESCENDER);
    Point::new(
        (top_middle.x - width / 2).min(last.x).max(SEEN.at.x),
        top_middle.y.clamp(SEEN.at.y, last.y),
    )
}

/// How dark the strip behind some text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backing {
    /// All but black.
    Dark,
    /// A shade that the room shows through.
    Thin,
}

impl Backing {
    /// The backing for text that `is_in_the_way` of something, or is not.
    pub fn of(is_in_the_way: bool) -> Self {
        if is_in_the_way {
            Self::Thin
        } else {
            Self::Dark
        }
    }
}

/// Darkens a strip so that `lines` of text `width` wide, with their top-left corner at `at`, can be
/// read over any scenery.
pub fn back_text(canvas: &mut Canvas, at: Point, width: i32, lines: i32, backing: Backing) {
    let height = lines * Glyph::LINE_HEIGHT;
    let (shade, blend) = match backing {
        Backing::Dark => (Colour::rgb(136, 128, 112), Blend::Subtract),
        Backing::Thin => (Colour::rgb(8, 8, 20), Blend::Half),
    };
    canvas.fill(
        Rect::new(at.x - PADDING, at.y, width + 2 * PADDING, height),
        shade,
        blend,
    );
    canvas.fill(Rect::new(at.x - 3, at.y - 1, width + 6, 1), shade, blend);
    canvas.fill(
        Rect::new(at.x - 3, at.y + height, width + 6, 1),
        shade,
        blend,
    );
}
