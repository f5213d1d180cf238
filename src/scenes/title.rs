//! The title screen.

use super::Play;
use super::cards::{Cards, Purpose};
use super::menu::{Event, List, Row, Ui};
use super::options::OptionsScreen;
use super::screen::{Context, Destination, Go, Screen};
use super::vista;
use crate::gfx::{Rect, SCREEN, Style};
use crate::input::Buttons;
use crate::math::Point;
use crate::name;

const ROWS: [Row; 4] = [
    Row::Plain("New game"),
    Row::Plain("Continue"),
    Row::Plain("Workshop"),
    Row::Plain("Options"),
];
const NEW_GAME: usize = 0;
const CONTINUE: usize = 1;
const WORKSHOP: usize = 2;

const HINTS: [&str; 4] = [
    "Press Start to begin",
    "Load a game from a memory card",
    "Try every machine and tool",
    "Sound, buttons and picture",
];

const LOGO_AT: Point = Point::new(SCREEN.x / 2, 66);
const PANEL: Rect = Rect::new(108, 124, 104, 76);

/// The title screen's menu.
#[derive(Debug, Default)]
pub struct Title {
    list: List,
    /// Whether the player has touched the pad, after which the cursor is theirs alone.
    touched: bool,
}

impl Title {
    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        if context.desk.settings.found_game && !self.touched {
            self.list.cursor = CONTINUE;
        }
        self.touched |= context.desk.keys.held(Buttons::all());
        if context.work(&mut self.list, ROWS.len())? != Event::Accept {
            return None;
        }
        Some(match self.list.cursor {
            NEW_GAME => Go::FadeTo(Destination::NewGame(Play::NEW_GAME)),
            CONTINUE => Go::Open(Screen::Cards(Cards::open(Purpose::Load, context.desk))),
            WORKSHOP => Go::FadeTo(Destination::NewGame(Play::WORKSHOP)),
            _ => Go::Open(Screen::Options(OptionsScreen::open(context.desk))),
        })
    }

    /// Draws it over the vista.
    pub fn draw(&self, ui: &mut Ui) {
        vista::draw_hawser(ui.canvas, ui.clock);
        ui.canvas
            .animate(name!("logo/still"), 0, LOGO_AT, Style::PLAIN);
        ui.canvas.panel(PANEL);
        let inside = PANEL.inset(8);
        self.list.draw(ui, inside.at, inside.size.x, &ROWS);
        ui.hints(HINTS[self.list.cursor]);
    }
}
