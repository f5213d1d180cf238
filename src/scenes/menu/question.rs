//! A question whose answer is no unless the player moves to yes.

use super::{Event, Keys, List, PLAIN, Row, Ui};
use crate::audio::Sounds;
use crate::data::Glyph;
use crate::gfx::{self, Rect, SCREEN};
use crate::math::Point;

const ANSWERS: [Row; 2] = [Row::Plain("No"), Row::Plain("Yes")];
const ANSWER_WIDTH: i32 = 60;

/// The cursor of a question.
#[derive(Clone, Copy, Debug, Default)]
pub struct Question(List);

impl Question {
    /// The height of the answers.
    pub const HEIGHT: i32 = ANSWERS.len() as i32 * List::PITCH;

    /// The answer, once it is given.
    #[inline(never)]
    pub fn tick(&mut self, keys: &Keys, sounds: &mut Sounds) -> Option<bool> {
        match self.0.tick(ANSWERS.len(), keys, sounds)? {
            Event::Accept => Some(self.0.cursor == 1),
            Event::Back => Some(false),
            Event::Adjust(_) => None,
        }
    }

    /// Draws `text` and the answers in a window of their own.
    pub fn draw(&self, ui: &mut Ui, heading: &str, text: &str) {
        let text_height = gfx::lines(text).count() as i32 * Glyph::LINE_HEIGHT + 6;
        let Some(inside) = ui.window(heading, 240, text_height + Self::HEIGHT) else {
            return;
        };
        ui.lines(text, inside.at.y, PLAIN);
        self.draw_answers(ui, inside);
    }

    /// Draws the answers at the bottom of `inside`, and the hints for them.
    #[inline(never)]
    pub fn draw_answers(&self, ui: &mut Ui, inside: Rect) {
        let top = inside.at.y + inside.size.y - Self::HEIGHT;
        let at = Point::new((SCREEN.x - ANSWER_WIDTH) / 2, top);
        self.0.draw(ui, at, ANSWER_WIDTH, &ANSWERS);
        ui.hints("✕ Select   △ Back");
    }
}
