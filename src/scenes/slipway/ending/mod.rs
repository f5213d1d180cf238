//! The ending: a roll call and a few last words at dawn, the final account, and the credits.
//!
//! Each part moves on by itself, or sooner for a button. Meanwhile the finished game is saved. If
//! that needs the player, the memory card screen follows the credits.

mod credits;
mod dawn;

use super::quay;
use crate::actors::slipway::home::roll::ROLL;
use crate::data::Name;
use crate::gfx::{Align, Colour, Rect};
use crate::math::Point;
use crate::name;
use crate::scenes::cards::{Cards, Purpose};
use crate::scenes::menu::{Figure, Keys, Ui, difficulty_name};
use crate::scenes::progress::Progress;
use crate::scenes::screen::{Context, Destination, Go, MenuState, Screen};
use crate::scenes::speech::Speech;
use crate::world::Pilot;

/// A portrait, its owner's name, and what they say.
struct Line(Name, &'static str, &'static str);

const TALLY: Name = name!("portraits/tally");
const BOSUN: Name = name!("portraits/bosun");
const HAWSER: Name = name!("portraits/hawser");

#[rustfmt::skip]
static LINES: [Line; 6] = [
    Line(TALLY, "Tally", "Yard, one. Debts, none.\nCrew, all present. I have never\nenjoyed a list so much."),
    Line(name!("portraits/nipper"), "Nipper", "Look, the sun!\nWhat lot number is that?"),
    Line(BOSUN, "Bosun", "It hasn't got one, Nipper.\nNor have you."),
    Line(HAWSER, "Hawser", "You took the stairs?"),
    Line(BOSUN, "Bosun", "Just before they were written off.\nWell, the shift starts at eight.\nWhat shall we break first?"),
    Line(HAWSER, "Hawser", "Nothing.\nI thought we might build one."),
];
/// In place of the first line, if any captive was left behind.
const SOME_MISSING: &str =
    "Yard, one. Debts, none.\nSome of the crew are still in crates.\nI have made a list.";

const ACCOUNT_WIDTH: i32 = 150;
const ACCOUNT_PITCH: i32 = 15;
/// Ticks from one figure of the account to the next.
const FIGURE_TICKS: u32 = 24;
/// A button does nothing until a part is this old, so none is skipped by accident.
const HOLD_TICKS: u32 = 20;
/// How many times faster the credits roll while a button is held.
const HURRY: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Sunrise,
    /// The one at this place in the roll answers to their name.
    Answer(usize),
    Line(usize),
    Account,
    Credits,
    End,
}

impl Part {
    /// How many ticks it lasts, and what follows for `pilot`.
    fn course(self, pilot: &Pilot) -> (u32, Option<Self>) {
        match self {
            Self::Sunrise => (240, Some(Self::call(0, pilot))),
            Self::Answer(hand) => (130, Some(Self::call(hand + 1, pilot))),
            Self::Line(line) if line + 1 < LINES.len() => (300, Some(Self::Line(line + 1))),
            Self::Line(_) => (300, Some(Self::Account)),
            Self::Account => (900, Some(Self::Credits)),
            Self::Credits => (credits::TICKS, Some(Self::End)),
            Self::End => (420, None),
        }
    }

    /// The answer of the next who was rescued, from place `first` in the roll, or else the talk.
    #[inline(never)]
    fn call(first: usize, pilot: &Pilot) -> Self {
        let next = (first..ROLL.len()).find(|&hand| ROLL[hand].is_home(pilot));
        next.map_or(Self::Line(0), Self::Answer)
    }
}

/// The ending.
#[derive(Debug)]
pub struct Ending {
    part: Part,
    /// Ticks since the part began, and since the ending did.
    age: u32,
    clock: u32,
    save: Cards,
}

impl Ending {
    /// Its first moment, at which the save begins.
    #[inline(always)]
    pub fn open(menus: &mut MenuState) -> Self {
        Self {
            part: Part::Sunrise,
            age: 0,
            clock: 0,
            save: Cards::open(Purpose::Ending, menus),
        }
    }

    /// Whether the credits have been reached.
    #[inline(always)]
    pub fn is_at_credits(&self) -> bool {
        matches!(self.part, Part::Credits | Part::End)
    }

    /// Advances by one tick.
    #[inline(never)]
    pub fn tick(&mut self, context: &mut Context) -> Option<Go> {
        self.save.tick_unattended(context);
        let (keys, rolling) = (&context.menus.keys, self.part == Part::Credits);
        self.clock += 1;
        self.age += if rolling && keys.held(Keys::ACCEPT) {
            HURRY
        } else {
            1
        };
        let (ticks, next) = self.part.course(&context.world.pilot);
        let dismissed = !rolling && self.age > HOLD_TICKS && keys.pressed(Keys::ACCEPT);
        if self.age >= ticks || dismissed {
            let Some(next) = next else {
                return Some(match self.save.has_saved() {
                    true => Go::FadeTo(Destination::Title),
                    false => Go::Replace(Screen::Cards(self.save)),
                });
            };
            (self.part, self.age) = (next, 0);
        }
        None
    }

    /// Covers the screen.
    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui, pilot: &Pilot) {
        let progress = Progress::of(pilot, &ui.canvas.assets.shared);
        let (speaker, cheering) = match self.part {
            Part::Sunrise => (Name::NONE, false),
            Part::Answer(hand) => (ROLL[hand].name.then("/portrait"), false),
            Part::Line(line) => (LINES[line].0, false),
            _ => (Name::NONE, true),
        };
        let rescued = progress.crew.found;
        dawn::draw(ui, self.clock, pilot, rescued, speaker, cheering);
        match self.part {
            Part::Sunrise => {}
            Part::Answer(hand) => quay::recite(ui, ROLL[hand].name.then("_here"), 0, self.age),
            Part::Line(0) if progress.crew.found < progress.crew.total => {
                self.say(ui, &LINES[0], SOME_MISSING)
            }
            Part::Line(line) => self.say(ui, &LINES[line], LINES[line].2),
            Part::Account => self.draw_account(ui, pilot, &progress),
            Part::Credits => credits::draw(ui, self.age),
            Part::End => credits::draw_end(ui),
        }
        self.save.draw_unattended(ui);
    }

    #[inline(never)]
    fn say(&self, ui: &mut Ui, &Line(portrait, speaker, _): &Line, text: &str) {
        let speech = Speech {
            portrait,
            speaker,
            text,
        };
        quay::say(ui, &speech, self.age);
    }

    #[inline(never)]
    fn draw_account(&self, ui: &mut Ui, pilot: &Pilot, progress: &Progress) {
        let (time, percent) = (
            Figure::time(pilot.ticks).marked(pilot.assisted),
            Figure::new(progress.percent(), "%"),
        );
        let (secrets, crew) = (
            Figure::tally(progress.secrets),
            Figure::tally(progress.crew),
        );
        let entries = [
            (
                if pilot.assisted {
                    "Time, with assists"
                } else {
                    "Time"
                },
                &*time,
            ),
            ("Completion", &percent),
            ("Secrets", &secrets),
            ("Crew rescued", &crew),
            ("Difficulty", difficulty_name(pilot.difficulty)),
        ];
        let panel = Rect::new(62, 14, 196, 120);
        ui.canvas.panel(panel);
        let top = panel.at.offset(panel.size.x / 2, 9);
        ui.heading("Books closed", top, Align::Centre, Colour::NEUTRAL);
        let mut at = Point::new(top.x - ACCOUNT_WIDTH / 2, top.y + 27);
        for (label, value) in entries.iter().take((self.age / FIGURE_TICKS) as usize) {
            ui.entry(label, value, at, ACCOUNT_WIDTH);
            at.y += ACCOUNT_PITCH;
        }
        ui.icon(name!("hud/more"), panel.at + panel.size.offset(-18, -14));
    }
}
