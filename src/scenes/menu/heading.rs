//! Headings in large capitals.

use super::Ui;
use crate::gfx::{Align, Colour, Style};
use crate::math::Point;
use crate::name;

/// The width of a space between capitals, and how much each overlaps the last one's outline.
const SPACE: i32 = 7;
const KERNING: i32 = 1;

impl Ui<'_, '_> {
    /// Draws `text` in large capitals. They have only A to Z, so other text gets the small font.
    #[inline(never)]
    pub fn heading(&mut self, text: &str, at: Point, align: Align, tint: Colour) {
        if !(text.bytes()).all(|letter| letter == b' ' || letter.is_ascii_alphabetic()) {
            return self.text(text, at.offset(0, 4), align, tint);
        }
        let width = self.capitals(text, None, tint);
        let before = match align {
            Align::Left => 0,
            Align::Centre => width / 2,
            Align::Right => width,
        };
        self.capitals(text, Some(at.offset(-before, 0)), tint);
    }

    /// Measures `text`, and draws it if it is given a place.
    #[inline(never)]
    fn capitals(&mut self, text: &str, at: Option<Point>, tint: Colour) -> i32 {
        let mut width = 0;
        for letter in text.bytes() {
            let Some(index) = letter.to_ascii_uppercase().checked_sub(b'A') else {
                width += SPACE;
                continue;
            };
            let frame = (self.canvas).frame_number(name!("capitals/letters"), index.into());
            if let Some(at) = at {
                (self.canvas).sprite(frame, at.offset(width, 0), Style::tinted(tint));
            }
            width += frame.extent().x - KERNING;
        }
        width
    }
}
