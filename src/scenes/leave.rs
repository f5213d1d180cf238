//! The questions asked before leaving: for the last logbook, or for the title.

use super::Play;
use super::cards::{Cards, Purpose};
use super::menu::{ALERT, Event, Figure, List, PLAIN, Question, Row, Ui};
use super::own_slot::Gains;
use super::progress::area_title;
use super::screen::{Context, Destination, Go, Screen};
use crate::data::{Glyph, Name};
use crate::gfx::SCREEN;
use crate::math::Point;
use crate::world::Pilot;

const WIDTH: i32 = 240;
/// Two lines, and a gap under them.
const TEXT_HEIGHT: i32 = 2 * Glyph::LINE_HEIGHT + 6;

/// Whether `pilot` will come back to a logbook, and not to where a game begins.
fn has_logbook(pilot: &Pilot) -> bool {
    pilot.checkpoint.spot != Name::NONE
}

/// The question asked before going back to the last logbook.
#[derive(Debug, Default)]
pub struct Return(Question);

impl Return {
    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let yes = self.0.tick(&context.menus.keys, context.sounds)?;
        Some(if yes { Go::Return } else { Go::Back })
    }

    /// Draws it over the game.
    pub fn draw(&self, ui: &mut Ui, pilot: &Pilot) {
        let height = TEXT_HEIGHT + Glyph::LINE_HEIGHT + Question::HEIGHT;
        let Some(inside) = ui.window("Return to logbook?", WIDTH, height) else {
            return;
        };
        let label = match has_logbook(pilot) {
            true => "Last signed",
            false => "Back to the start of",
        };
        let area = area_title(&ui.canvas.assets.shared, pilot.checkpoint.area);
        ui.entry(label, area, inside.at.offset(16, 0), WIDTH - 32);
        let text = "You keep all that you have found.\nA borrowed machine stays behind.";
        ui.lines(text, inside.at.y + Glyph::LINE_HEIGHT + 2, PLAIN);
        self.0.draw_answers(ui, inside);
    }
}

/// The ways to the title.
#[derive(Debug, Default)]
pub struct Quit(List);

impl Quit {
    const ROWS: [Row<'static>; 3] = [
        Row::Plain("Keep playing"),
        Row::Plain("Save and quit"),
        Row::Plain("Quit without saving"),
    ];
    const ROW_WIDTH: i32 = 140;

    /// The first question. A visit to the Workshop takes no slot until its logbook is signed.
    pub fn open(context: &Context) -> Screen {
        let is_a_visit = context.world.area() == Play::WORKSHOP.area
            && context.menus.own_slot.socket().is_none();
        match is_a_visit {
            true => Screen::Unsaved(Unsaved::open(context, false)),
            false => Screen::Quit(Self::default()),
        }
    }

    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let next = match (context.work(&mut self.0, Self::ROWS.len())?, self.0.cursor) {
            (Event::Adjust(_), _) => return None,
            (Event::Back, _) | (_, 0) => return Some(Go::Back),
            (_, 1) => Screen::Cards(Cards::open(Purpose::Quit, context.menus)),
            _ => Screen::Unsaved(Unsaved::open(context, false)),
        };
        Some(Go::Replace(next))
    }

    /// Draws it over the game.
    pub fn draw(&self, ui: &mut Ui, pilot: &Pilot) {
        let height = TEXT_HEIGHT + Self::ROWS.len() as i32 * List::PITCH;
        let Some(inside) = ui.window("Quit to title?", WIDTH, height) else {
            return;
        };
        let text = match has_logbook(pilot) {
            true => "A save keeps all that you have found.\nYou continue at the last logbook.",
            false => "A save keeps all that you have found.\nYou continue where you began.",
        };
        ui.lines(text, inside.at.y, PLAIN);
        let at = Point::new((SCREEN.x - Self::ROW_WIDTH) / 2, inside.at.y + TEXT_HEIGHT);
        self.0.draw(ui, at, Self::ROW_WIDTH, &Self::ROWS);
        ui.hints("✕ Select   △ Back");
    }
}

/// The last question before progress is thrown away, which lists it.
#[derive(Debug)]
pub struct Unsaved {
    question: Question,
    warning: &'static str,
    lost: Gains,
}

impl Unsaved {
    const LEDGER_WIDTH: i32 = 132;

    /// The question. `is_missing` says that the game's last save was looked for and not found.
    pub fn open(context: &Context, is_missing: bool) -> Self {
        let own_slot = &context.menus.own_slot;
        Self {
            question: Question::default(),
            warning: match own_slot.socket() {
                None => "This game has never been saved.\nAll of it will be lost:",
                _ if is_missing => {
                    "The last save was not found. Even if\nyou still have it, this will be lost:"
                }
                _ => "You will go back to the last save.\nThis will be lost:",
            },
            lost: own_slot.unsaved(&context.world.pilot, &context.assets.shared),
        }
    }

    /// Advances by one tick.
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        let yes = self.question.tick(&context.menus.keys, context.sounds)?;
        Some(if yes {
            Go::FadeTo(Destination::Title)
        } else {
            Go::Back
        })
    }

    /// Draws it over the game.
    pub fn draw(&self, ui: &mut Ui) {
        let counts = (Gains::NAMES.iter().zip(&self.lost.counts)).filter(|(_, count)| **count > 0);
        let ledger = (1 + counts.clone().count() as i32) * Glyph::LINE_HEIGHT + 4;
        let height = TEXT_HEIGHT + ledger + Question::HEIGHT;
        let question = match self.lost.finished {
            true => "Quit without saving the ending?",
            false => "Quit without saving?",
        };
        let Some(inside) = ui.window(question, WIDTH, height) else {
            return;
        };
        ui.lines(self.warning, inside.at.y, ALERT);
        let mut at = Point::new(
            (SCREEN.x - Self::LEDGER_WIDTH) / 2,
            inside.at.y + TEXT_HEIGHT - 2,
        );
        ui.entry(
            "Time",
            &Figure::time(self.lost.ticks),
            at,
            Self::LEDGER_WIDTH,
        );
        for (name, &count) in counts {
            at.y += Glyph::LINE_HEIGHT;
            ui.entry(name, &Figure::new(count, ""), at, Self::LEDGER_WIDTH);
        }
        self.question.draw_answers(ui, inside);
    }
}
