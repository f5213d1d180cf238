//! How the memory card screen looks, and what it says.

use super::job::empty_slot;
use super::{Cards, Job, Purpose, Step, slot};
use crate::data::Glyph;
use crate::gfx::{Align, Blend, Colour, Rect, SCREEN};
use crate::input::Buttons;
use crate::math::Point;
use crate::save::{Card, SLOTS, Socket, Trouble};
use crate::scenes::menu::{ALERT, DIM, GOLD, PLAIN, Ui};
use crate::scenes::screen::MenuState;
use crate::world::Pilot;

pub(super) const WIDTH: i32 = 276;
const TABS_HEIGHT: i32 = 20;
const SLOT_PITCH: i32 = slot::HEIGHT + 2;
const BODY_HEIGHT: i32 = SLOTS as i32 * SLOT_PITCH;
/// From the top of the body to the bar that fills as a card is written.
const BAR_DROP: i32 = 80;
/// How long the outcome of an unattended save is shown.
const OUTCOME_TICKS: u16 = 240;

const SAVED_IN: [&str; SLOTS] = ["In slot 1.", "In slot 2.", "In slot 3."];
const TURN: &str = "←→ Card   ";
const SAVE: &str = "←→ Card   ✕ Save   ";
const HANDS_OFF: &str = "Do not remove the memory card\nor switch off the console.";

impl Cards {
    /// Draws it. `pilot` is the game that is being played.
    pub fn draw(&self, ui: &mut Ui, menus: &MenuState, pilot: &Pilot) {
        let (saves, cursor) = (&menus.saves, self.list.cursor);
        match (self.step, saves.card()) {
            (Step::AskingToFormat(question), _) => {
                return question.draw(
                    ui,
                    "Format this memory card?",
                    "Anything on it will be erased.",
                );
            }
            (Step::AskingToReplace(question), Ok(card)) => {
                return question.draw(ui, cursor, &card.slots[cursor], pilot);
            }
            _ => {}
        }
        let heading = match self.purpose {
            Purpose::Load => "Continue",
            Purpose::SaveOptions if menus.trials.attempt.is_some() => "Save results and options",
            Purpose::SaveOptions => "Save options",
            Purpose::Logbook => "Save game",
            Purpose::Quit => "Save and quit",
            Purpose::Ending => "Save the finished game",
        };
        let saves_game = self.purpose.saves_game();
        let height = TABS_HEIGHT + BODY_HEIGHT + if saves_game { Glyph::LINE_HEIGHT } else { 0 };
        let Some(inside) = ui.window(heading, WIDTH, height) else {
            return;
        };
        tabs(ui, inside, saves.socket());
        let body = Rect::new(inside.at.x, inside.at.y + TABS_HEIGHT, WIDTH, BODY_HEIGHT);
        match self.step {
            Step::Choosing => {
                let choices = self.draw_choice(ui, body, menus);
                ui.hints_in_two(choices, self.way_back());
            }
            Step::Working(job) => {
                let doing = if job == Job::Save {
                    "Saving…"
                } else {
                    "Formatting…"
                };
                notice(ui, body, (doing, GOLD), HANDS_OFF);
                progress(ui, body.at.y + BAR_DROP, saves.progress());
                ui.hints("Please wait");
            }
            Step::Saved => {
                let place = if saves_game { SAVED_IN[cursor] } else { "" };
                notice(ui, body, ("Saved.", GOLD), place);
                progress(ui, body.at.y + BAR_DROP, saves.progress());
                ui.hints("✕ Continue");
            }
            Step::Failed(job, trouble) => {
                let failed = if job == Job::Save {
                    "Not saved."
                } else {
                    "Not formatted."
                };
                notice(ui, body, (failed, ALERT), describe(trouble).0);
                ui.hints("✕ Try again   △ Back");
            }
            _ => {
                notice(
                    ui,
                    body,
                    ("Checking…", PLAIN),
                    "Do not remove the memory card.",
                );
                ui.hints_in_two(if self.can_turn { TURN } else { "" }, self.way_back());
            }
        }
    }

    /// Says at the foot of the screen how a save that has no window is getting on.
    pub fn draw_unattended(&self, ui: &mut Ui) {
        let news = match self.step {
            Step::Working(_) => "Saving… Do not remove the memory card.",
            Step::Seeking(_) | Step::Reading => return,
            _ if self.ticks >= OUTCOME_TICKS => return,
            Step::Saved => "Saved.",
            _ => "Not saved yet. You can save after the credits.",
        };
        ui.hints(news);
    }

    /// The hint for leaving with nothing done.
    fn way_back(&self) -> &'static str {
        match self.purpose {
            Purpose::Quit => "△ Don't save",
            Purpose::Ending => "△ Play on",
            _ => "△ Back",
        }
    }

    /// Draws the slots, or why there are none, and returns the hints for what can be done.
    fn draw_choice(&self, ui: &mut Ui, body: Rect, menus: &MenuState) -> &'static str {
        let loading = self.purpose == Purpose::Load;
        match menus.saves.card().map(|card| (card, card.obstacle)) {
            Ok((card, _)) if self.shows_slots(&menus.saves) => {
                for (index, stored) in card.slots.iter().enumerate() {
                    let top = body.at.y + index as i32 * SLOT_PITCH;
                    let row = Rect::new(body.at.x, top, WIDTH, slot::HEIGHT);
                    ui.spot(index, row, Buttons::CROSS);
                    slot::draw(ui, row, index, stored, index == self.list.cursor);
                }
                if loading {
                    return "←→ Card   ✕ Load   ";
                }
                let (reason, tint) = why_asked(card, menus);
                ui.lines(reason, body.at.y + BODY_HEIGHT + 2, tint);
                SAVE
            }
            Ok((_, None | Some(Trouble::Full))) if loading => {
                notice(
                    ui,
                    body,
                    ("No Hawser saves on this card.", PLAIN),
                    "Sign a logbook in the game to save.",
                );
                TURN
            }
            Ok((card, None)) => {
                let space = if card.has_file() {
                    ""
                } else {
                    "Hawser's file takes 1 block."
                };
                notice(ui, body, ("Save the options on this card?", PLAIN), space);
                SAVE
            }
            Ok((_, Some(trouble))) | Err(trouble) => {
                let (what, advice) = describe(trouble);
                let can_format = trouble == Trouble::Unformatted && !loading;
                let advice = match trouble {
                    Trouble::Unformatted if loading => "It can be formatted when you save.",
                    _ => advice,
                };
                notice(ui, body, (what, ALERT), advice);
                if can_format {
                    "←→ Card   ✕ Format…   "
                } else {
                    TURN
                }
            }
        }
    }
}

/// Why the player has to choose a slot of `card`.
fn why_asked(card: &Card, menus: &MenuState) -> (&'static str, Colour) {
    match (menus.own_slot.find(card), menus.own_slot.socket()) {
        (Some(_), _) => ("This game's last save is on this card.", PLAIN),
        (None, Some(_)) => ("This game's last save is not on this card.", ALERT),
        _ if empty_slot(card).is_none() => ("Every slot holds a different game.", ALERT),
        _ => ("Choose a slot for this game.", PLAIN),
    }
}

/// What is wrong, and what to do about it.
fn describe(trouble: Trouble) -> (&'static str, &'static str) {
    match trouble {
        Trouble::NoCard => (
            "No memory card.",
            "You can play without one,\nbut nothing will be kept.",
        ),
        Trouble::Pulled => ("The memory card was removed.", "Put it back to carry on."),
        Trouble::Swapped => ("The memory card was changed.", "Press ✕ to check it."),
        Trouble::Unreadable => (
            "The memory card cannot be read.",
            "Take it out and put it back.",
        ),
        Trouble::WriteFailed => (
            "The memory card failed to write.",
            "Try again, or use another.",
        ),
        Trouble::Unformatted => (
            "This card is not formatted.",
            "It must be formatted to hold saves.",
        ),
        Trouble::Full => ("This card is full.", "Hawser needs 1 free block."),
        Trouble::Damaged => (
            "This card's directory is damaged.",
            "It may be a boot card.\nHawser will not write to it.",
        ),
    }
}

fn tabs(ui: &mut Ui, inside: Rect, shown: Socket) {
    for (index, socket, label) in [
        (0, Socket::One, "Memory card 1"),
        (1, Socket::Two, "Memory card 2"),
    ] {
        let tab = Rect::new(
            inside.at.x + index * (WIDTH / 2 + 1),
            inside.at.y - 1,
            WIDTH / 2 - 1,
            16,
        );
        let (top, bottom, tint) = match socket == shown {
            true => (
                Colour::rgb(56, 120, 120),
                Colour::rgb(24, 64, 80),
                Colour::NEUTRAL,
            ),
            false => (Colour::rgb(20, 32, 52), Colour::rgb(12, 20, 36), DIM),
        };
        ui.canvas.gradient(tab, top, bottom, Blend::Opaque);
        ui.text(label, tab.at.offset(tab.size.x / 2, 2), Align::Centre, tint);
    }
}

#[inline(never)]
fn notice(ui: &mut Ui, body: Rect, (headline, tint): (&str, Colour), detail: &str) {
    ui.lines(headline, body.at.y + 20, tint);
    ui.lines(detail, body.at.y + 42, PLAIN);
}

/// Draws a bar at `y` that is filled by the share of `all` that is `done`.
pub(super) fn progress(ui: &mut Ui, y: i32, (done, all): (usize, usize)) {
    const LENGTH: i32 = 160;
    let trough = Rect::new((SCREEN.x - LENGTH) / 2, y, LENGTH, 6);
    ui.canvas
        .outline(trough.inset(-2), Colour::rgb(56, 104, 112));
    let filled = Point::new(LENGTH * done as i32 / all.max(1) as i32, trough.size.y);
    let (top, bottom) = (Colour::rgb(255, 224, 112), Colour::rgb(224, 120, 32));
    ui.canvas.gradient(
        Rect {
            size: filled,
            ..trough
        },
        top,
        bottom,
        Blend::Opaque,
    );
}
