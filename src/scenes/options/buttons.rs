//! Putting actions on other buttons.

use heapless::{String, Vec};

use crate::input::{Bindings, Buttons};
use crate::name;
use crate::save::Options;
use crate::scenes::menu::{Event, List, Row, Ui};
use crate::scenes::screen::{Context, Go};

const WIDTH: i32 = 208;
/// What each of [`Bindings::ACTIONS`] is called.
const ACTIONS: [&str; Bindings::ACTIONS.len()] = [
    "Jump",
    "Attack or use",
    "Rope",
    "Wheel or leave",
    "Hold to aim",
    "Next weapon",
];
const RESET: usize = ACTIONS.len();
const DONE: usize = RESET + 1;

/// The list of actions.
#[derive(Debug, Default)]
pub struct ButtonsScreen {
    list: List,
    /// Whether the next button pressed goes to the action under the cursor.
    listening: bool,
}

impl ButtonsScreen {
    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        if self.listening {
            self.listen(context);
            return None;
        }
        match (context.work(&mut self.list, DONE + 1)?, self.list.cursor) {
            (Event::Back, _) | (Event::Accept, DONE) => return Some(Go::Back),
            (Event::Accept, RESET) => context.menus.settings.options.bindings = Bindings::STANDARD,
            (Event::Accept, _) => self.listening = true,
            (Event::Adjust(_), _) => {}
        }
        None
    }

    fn listen(&mut self, context: &mut Context) {
        let keys = context.menus.keys;
        if let Some(button) = Options::BINDABLE
            .iter()
            .find(|&button| keys.pressed(button) && keys.clicks.is_empty())
        {
            context
                .menus
                .settings
                .options
                .bind(self.list.cursor, button);
            context.sounds.cue(name!("menu_accept"), 0);
            self.listening = false;
        } else if keys.pressed(Buttons::START | Buttons::SELECT | keys.clicks) {
            context.sounds.cue(name!("menu_back"), 0);
            self.listening = false;
        }
    }

    /// Draws it.
    pub fn draw(&self, ui: &mut Ui, options: &Options) {
        let names = options.bindings.0.map(describe);
        let mut rows: Vec<Row, { DONE + 1 }> = ACTIONS
            .iter()
            .zip(&names)
            .map(|(action, name)| Row::Value(action, name))
            .collect();
        rows.extend([Row::Plain("Standard layout"), Row::Plain("Done")]);
        if self.listening {
            rows[self.list.cursor] = Row::Value(ACTIONS[self.list.cursor], "Press…");
        }
        if let Some(inside) = ui.window("Buttons", WIDTH, rows.len() as i32 * List::PITCH) {
            self.list.draw(ui, inside.at, WIDTH, &rows);
            ui.hints(match self.listening {
                true => "Press the new button, or Start to cancel.",
                false => "✕ Select   △ Back",
            });
        }
    }
}

/// Up to three of `buttons`, face buttons first.
fn describe(buttons: Buttons) -> String<16> {
    let (mut text, mut left) = (String::new(), buttons);
    for _ in 0..3 {
        let Some(bit) = left.bits().checked_ilog2() else {
            break;
        };
        let gap = if text.is_empty() { "" } else { "  " };
        text.push_str(gap).and(text.push_str(left.label())).ok();
        left.remove(Buttons::from_bits_retain(1 << bit));
    }
    text
}
