//! The title screen.

use super::opening::Opening;
use crate::data::Itinerary;
use crate::gfx::{Canvas, Colour, Rect, SCREEN, Style};
use crate::input::Buttons;
use crate::math::{Angle, Point, floor};
use crate::name;
use crate::scenes::cards::{Cards, Purpose};
use crate::scenes::menu::{Event, List, Row, Ui, difficulty_name};
use crate::scenes::options::OptionsScreen;
use crate::scenes::screen::{Context, Destination, Go, Screen};
use crate::scenes::{Play, TICKS_PER_SECOND, vista};
use crate::world::Difficulty;

const ROWS: usize = 4;
const NEW_GAME: usize = 0;
const CONTINUE: usize = 1;
const WORKSHOP: usize = 2;

/// From left to right, with the hint for each.
const DIFFICULTIES: [(Difficulty, &str); 3] = [
    (Difficulty::Easy, "More health, and hits hurt less"),
    (Difficulty::Normal, "Press Start to begin"),
    (Difficulty::Hard, "Every hit hurts more"),
];
/// For the rows under the first.
const HINTS: [&str; ROWS - 1] = [
    "Load a game from a memory card",
    "Try every machine and tool",
    "Sound, buttons and picture",
];

const LOGO_AT: Point = Point::new(SCREEN.x / 2, 66);
const PANEL: Rect = Rect::new(74, 124, 172, 76);
/// Where Hawser's feet are when the hoist hangs straight.
const FEET: Point = Point::new(42, 178);
/// How far the hoist swings each way, in pixels, and how fast.
const SWING: i32 = 3;
const SWING_RATE: Angle = Angle::turns(1, 300);
/// From the middle of the platform to each cable.
const CABLE_SPREAD: i32 = 20;
/// Left alone for this many ticks, the title gives way to the demo.
const IDLE_TICKS: u16 = 25 * TICKS_PER_SECOND;

/// The title screen's menu.
#[derive(Debug, Default)]
pub struct Title {
    list: List,
    /// Whether the player has touched the pad, after which the cursor is theirs alone.
    touched: bool,
    /// Ticks since it was last touched.
    idle: u16,
    /// Steps to the right of Normal.
    harder: i8,
    /// It takes the menu's place once a new game has been chosen.
    opening: Option<Opening>,
}

impl Title {
    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        if let Some(opening) = &mut self.opening {
            let is_over = opening.tick(context);
            return is_over
                .then(|| Go::FadeTo(Destination::NewGame(Play::NEW_GAME, self.choice().0)));
        }
        if context.menus.settings.found_game && !self.touched {
            self.list.cursor = CONTINUE;
        }
        let touching = context.menus.keys.held(Buttons::all());
        self.touched |= touching;
        self.idle = if touching {
            0
        } else {
            self.idle.saturating_add(1)
        };
        if self.idle >= IDLE_TICKS && !Itinerary::of(&context.assets.shared).demo.is_empty() {
            return Some(Go::FadeTo(Destination::Demo));
        }
        match context.work(&mut self.list, ROWS)? {
            Event::Accept => {}
            Event::Adjust(step) if self.list.cursor == NEW_GAME && self.harder != step => {
                context.sounds.cue(name!("menu_move"), 0);
                self.harder += step;
                return None;
            }
            _ => return None,
        }
        Some(match self.list.cursor {
            NEW_GAME => {
                self.opening = Some(Opening::default());
                return None;
            }
            CONTINUE => Go::Open(Screen::Cards(Cards::open(Purpose::Load, context.menus))),
            WORKSHOP => Go::FadeTo(Destination::NewGame(Play::WORKSHOP, Difficulty::Normal)),
            _ => Go::Open(Screen::Options(OptionsScreen::default())),
        })
    }

    fn choice(&self) -> (Difficulty, &'static str) {
        DIFFICULTIES[(1 + self.harder) as usize]
    }

    /// Draws it over the vista.
    pub fn draw(&self, ui: &mut Ui) {
        if let Some(opening) = &self.opening {
            return opening.draw(ui);
        }
        draw_hawser(ui.canvas, ui.clock);
        ui.canvas
            .animate(name!("logo/still"), 0, LOGO_AT, Style::PLAIN);
        ui.canvas.panel(PANEL);
        let inside = PANEL.inset(8);
        let (difficulty, hint) = self.choice();
        let rows = [
            Row::Choice("New game", difficulty_name(difficulty)),
            Row::Plain("Continue"),
            Row::Plain("Workshop"),
            Row::Plain("Options"),
        ];
        self.list.draw(ui, inside.at, inside.size.x, &rows);
        ui.hints(
            self.list
                .cursor
                .checked_sub(1)
                .map_or(hint, |row| HINTS[row]),
        );
    }
}

/// Draws Hawser on his hoist.
fn draw_hawser(canvas: &mut Canvas, clock: u32) {
    let feet = FEET.offset(floor(SWING_RATE.times(clock).sin() * SWING), 0);
    for side in [-CABLE_SPREAD, CABLE_SPREAD] {
        for (shift, colour) in [
            (-1, Colour::rgb(150, 120, 112)),
            (0, Colour::rgb(40, 28, 56)),
        ] {
            let top = Point::new(FEET.x + side + shift, 0);
            canvas.line(top, feet.offset(side + shift, 0), colour);
        }
    }
    let age = clock as u16;
    canvas.animate(name!("lift/idle"), age, feet, Style::PLAIN);
    vista::stand_hawser(canvas, age, feet, Style::PLAIN);
}
