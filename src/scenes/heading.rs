//! Headings in large capitals, in play and in menus.

use crate::gfx::{Align, Canvas, Colour, Style};
use crate::math::Point;
use crate::name;

/// The width of a space between capitals, and how much each overlaps the last one's outline.
const SPACE: i32 = 7;
const KERNING: i32 = 1;

/// Draws `text` in large capitals. They have only A to Z, so other text gets the small font.
#[inline(never)]
pub fn heading(canvas: &mut Canvas, text: &str, at: Point, align: Align, tint: Colour) {
    if !(text.bytes()).all(|letter| letter == b' ' || letter.is_ascii_alphabetic()) {
        canvas.text(text, at.offset(0, 4), align, tint);
        return;
    }
    let width = capitals(canvas, text, None, tint);
    let before = match align {
        Align::Left => 0,
        Align::Centre => width / 2,
        Align::Right => width,
    };
    capitals(canvas, text, Some(at.offset(-before, 0)), tint);
}

/// Measures `text`, and draws it if it is given a place.
#[inline(never)]
fn capitals(canvas: &mut Canvas, text: &str, at: Option<Point>, tint: Colour) -> i32 {
    let mut width = 0;
    for letter in text.bytes() {
        let Some(index) = letter.to_ascii_uppercase().checked_sub(b'A') else {
            width += SPACE;
            continue;
        };
        let frame = canvas.frame_number(name!("capitals/letters"), index.into());
        if let Some(at) = at {
            canvas.sprite(frame, at.offset(width, 0), Style::tinted(tint));
        }
        width += frame.extent().x - KERNING;
    }
    width
}
