//! The question before another game is replaced. It shows both, and no tap can agree to it.

use super::slot;
use super::view::{WIDTH, progress};
use crate::audio::Sounds;
use crate::data::Glyph;
use crate::gfx::{Align, Rect};
use crate::input::Buttons;
use crate::name;
use crate::save::Stored;
use crate::scenes::TICKS_PER_SECOND;
use crate::scenes::menu::{ALERT, Keys, PLAIN, Ui};
use crate::world::Pilot;

/// No other menu asks for this button, or for any to be held.
const AGREE: Buttons = Buttons::SQUARE;
const HOLD_TICKS: u16 = 2 * TICKS_PER_SECOND;
/// A label and the slot under it.
const PITCH: i32 = Glyph::LINE_HEIGHT + slot::HEIGHT + 5;

/// How far the player has got with agreeing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Replace {
    /// Ticks of a hold that began after the question was asked.
    held: u16,
}

impl Replace {
    /// The answer, once it is given. The buttons that say yes elsewhere say no here.
    pub fn tick(&mut self, keys: &Keys, sounds: &mut Sounds) -> Option<bool> {
        if keys.pressed(Keys::ACCEPT | Keys::BACK) {
            sounds.cue(name!("menu_back"), 0);
            return Some(false);
        }
        let counts = keys.pressed(AGREE) || (self.held > 0 && keys.held(AGREE));
        self.held = if counts { self.held + 1 } else { 0 };
        (self.held >= HOLD_TICKS).then_some(true)
    }

    /// Draws what is `stored` in the slot at `index`, and the `pilot` that would replace it.
    pub fn draw(&self, ui: &mut Ui, index: usize, stored: &Stored<Pilot>, pilot: &Pilot) {
        let Some(inside) = ui.window("Replace a different game?", WIDTH, 2 * PITCH + 14) else {
            return;
        };
        let (old, new) = (inside.at, inside.at.offset(0, PITCH));
        let [old_row, new_row] = [old, new]
            .map(|at| Rect::new(at.x, at.y + Glyph::LINE_HEIGHT + 1, WIDTH, slot::HEIGHT));
        ui.text("This will be lost for good:", old, Align::Left, ALERT);
        slot::draw(ui, old_row, index, stored, false);
        ui.text("This will take its slot:", new, Align::Left, PLAIN);
        slot::frame(ui, new_row, index, false);
        slot::summary(ui, new_row, pilot, PLAIN);
        progress(ui, new.y + PITCH + 4, (self.held.into(), HOLD_TICKS.into()));
        ui.hints("Hold □ to replace it   ✕ Keep it");
    }
}
