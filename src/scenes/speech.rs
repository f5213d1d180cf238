//! The box that people talk in, both in play and in the ending.

use super::colours::GOLD;
use crate::data::Name;
use crate::gfx::{Align, Canvas, Colour, Rect, Style};
use crate::input::Bindings;
use crate::math::Point;

/// Its two places. The words in both are clear of the outer tenth of the picture.
pub const HIGH: Rect = Rect::new(4, 18, 312, 68);
pub const LOW: Rect = Rect::new(4, 154, 312, 68);
/// From its corner.
const PORTRAIT: Point = Point::new(7, 10);
const SPEAKER: Point = Point::new(59, 7);
const TEXT: Point = Point::new(59, 21);

/// One box of talk.
#[derive(Clone, Copy)]
pub struct Speech<'a> {
    /// The speaker's animation.
    pub portrait: Name,
    /// The speaker's name.
    pub speaker: &'a str,
    /// What is said.
    pub text: &'a str,
}

impl Speech<'_> {
    /// Draws it in `frame`. Until all is said, `spoken` is how many letters have been, and the
    /// portrait moves by `clock`.
    #[inline(never)]
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        frame: Rect,
        spoken: Option<usize>,
        clock: u16,
        bindings: &Bindings,
    ) {
        let (letters, age) = spoken.map_or((usize::MAX, 0), |letters| (letters, clock));
        canvas.panel(frame);
        canvas.animate(self.portrait, age, frame.at + PORTRAIT, Style::PLAIN);
        canvas.text(self.speaker, frame.at + SPEAKER, Align::Left, GOLD);
        canvas.paragraph(
            self.text,
            frame.at + TEXT,
            letters,
            bindings,
            Colour::NEUTRAL,
        );
    }
}
