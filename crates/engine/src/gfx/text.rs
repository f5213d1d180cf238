//! Text in the proportional font.

use console::font;

use super::{Blend, Canvas, Colour, Rect};
use crate::data::Glyph;
use crate::math::Point;

/// The pad's face buttons, which keep their own colours in tinted text.
const BUTTON_ICONS: [char; 4] = ['✕', '□', '○', '△'];

/// Fills in the words that a paragraph has in braces, such as the button for `{jump}`.
pub trait Labels {
    /// What to print for `word`, or `None` to print the word itself.
    fn label(&self, word: &str) -> Option<&'static str>;
}

/// Which part of a line of text goes at the position given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

impl Canvas<'_> {
    /// The width of one line of `text`.
    #[inline(never)]
    pub fn text_width(&self, text: &str) -> i32 {
        let glyphs = text
            .chars()
            .filter_map(|character| Glyph::find(self.assets.shared.glyphs, character));
        glyphs.map(|glyph| i32::from(glyph.advance)).sum()
    }

    /// Draws one line of `text` with its top at `at`, and returns where the line ends.
    #[inline(never)]
    pub fn text(&mut self, text: &str, at: Point, align: Align, tint: Colour) -> Point {
        let pen = match align {
            Align::Left => at,
            Align::Centre => at.offset(-self.text_width(text) / 2, 0),
            Align::Right => at.offset(-self.text_width(text), 0),
        };
        self.characters(text, pen, pen.x, &mut { usize::MAX }, tint)
    }

    /// Draws one line in the console's own small [`font`], which needs no assets.
    pub fn built_in_text(&mut self, text: &str, at: Point, align: Align, scale: i32, ink: Colour) {
        let width = text.len() as i32 * font::advance(scale);
        let left = match align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2,
            Align::Right => at.x - width,
        };
        font::write(text.as_bytes(), [left, at.y], scale, &mut |[x, y], size| {
            self.fill(Rect::new(x, y, size[0], size[1]), ink, Blend::Opaque);
        });
    }

    /// Draws up to `limit` characters of `text`, which may have several lines, with `labels` in
    /// place of `{jump}` and the like.
    pub fn paragraph(
        &mut self,
        text: &str,
        at: Point,
        mut limit: usize,
        labels: &dyn Labels,
        tint: Colour,
    ) {
        let mut pen = at;
        for piece in with_buttons(text, labels) {
            pen = self.characters(piece, pen, at.x, &mut limit, tint);
        }
    }

    /// The width of one line of a paragraph.
    pub fn paragraph_width(&self, line: &str, labels: &dyn Labels) -> i32 {
        with_buttons(line, labels)
            .map(|piece| self.text_width(piece))
            .sum()
    }

    /// Draws `text` from `pen`, and any further lines from `margin`, counting `limit` down to nothing.
    #[inline(never)]
    fn characters(
        &mut self,
        text: &str,
        mut pen: Point,
        margin: i32,
        limit: &mut usize,
        tint: Colour,
    ) -> Point {
        let (font, mut left) = (&self.assets.shared, *limit);
        self.list.batch(|list| {
            for character in text.chars() {
                if left == 0 {
                    break;
                }
                left -= 1;
                if character == '\n' {
                    pen = Point::new(margin, pen.y + Glyph::LINE_HEIGHT);
                } else if let Some(glyph) = Glyph::find(font.glyphs, character) {
                    let tint = if !character.is_ascii() && BUTTON_ICONS.contains(&character) {
                        Colour::NEUTRAL
                    } else {
                        tint
                    };
                    if let Some(frame) = font
                        .frames
                        .get(usize::from(glyph.frame))
                        .filter(|frame| frame.size != 0)
                    {
                        list.sprite(frame, pen, tint);
                    }
                    pen.x += i32::from(glyph.advance);
                }
            }
        });
        *limit = left;
        pen
    }
}

/// The lines of `text`. It splits as braces are split, so that the program has one splitter.
#[inline(never)]
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n'; 2])
}

/// The pieces of `text`, with a button's label in place of each action in braces.
fn with_buttons<'a>(text: &'a str, labels: &'a dyn Labels) -> impl Iterator<Item = &'a str> {
    text.split(['{', '}'])
        .enumerate()
        .map(|(index, piece)| match index % 2 {
            0 => piece,
            _ => labels.label(piece).unwrap_or(piece),
        })
}

/// A number written out, without the weight of `core::fmt`.
///
/// ```
/// use engine::gfx::Number;
/// assert_eq!(Number::new(512).as_str(), "512");
/// assert_eq!(Number::padded(7, 2).as_str(), "07");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Number {
    digits: [u8; 10],
    start: usize,
}

impl Number {
    /// `value` in decimal.
    pub fn new(value: u32) -> Self {
        Self::padded(value, 1)
    }

    /// `value` in decimal, with zeros in front to make at least `width` digits, up to ten.
    #[inline(never)]
    pub fn padded(mut value: u32, width: usize) -> Self {
        let mut digits = [b'0'; 10];
        let mut start = digits.len();
        while value > 0 {
            start -= 1;
            digits[start] += (value % 10) as u8;
            value /= 10;
        }
        Self {
            digits,
            start: start.min(digits.len().saturating_sub(width)),
        }
    }

    /// The digits.
    #[inline(never)]
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.digits[self.start..]).unwrap_or_default()
    }
}
