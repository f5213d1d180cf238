//! A question whose answer is no unless the player moves to yes.

use super::{Event, Keys, List, PLAIN, Row, Ui};
use crate::audio::Sounds;
use crate::data::Glyph;
use crate::gfx::SCREEN;
use crate::math::Point;

const ANSWERS: [Row; 2] = [Row::Plain("No"), Row::Plain("Yes")];
const ANSWER_WIDTH: i32 = 60;

/// The cursor of a question.
#[derive(Clone, Copy, Debug, Default)]
pub struct Question(List);

impl Question {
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
        let text_height = text.split('\n').count() as i32 * Glyph::LINE_HEIGHT + 6;
        let Some(inside) = ui.window(heading, 240, text_height + 2 * List::PITCH) else {
            return;
        };
        ui.lines(text, inside.at.y, PLAIN);
        let at = Point::new((SCREEN.x - ANSWER_WIDTH) / 2, inside.at.y + text_height);
        self.0.draw(ui, at, ANSWER_WIDTH, &ANSWERS);
        ui.hints("✕ Select   △ Back");
    }
}
