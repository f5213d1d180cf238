//! How the memory card screen looks, and what it says.

use super::{Cards, Job, Purpose, Stage, area_of};
use crate::data::Glyph;
use crate::gfx::{Align, Blend, Colour, Number, Rect, SCREEN};
use crate::math::Point;
use crate::name;
use crate::save::{Clerk, SLOTS, Socket, Stored, Trouble};
use crate::scenes::Progress;
use crate::scenes::menu::{ALERT, DIM, Figure, GOLD, PLAIN, Ui, difficulty_name};
use crate::world::Pilot;

const WIDTH: i32 = 276;
const TABS_HEIGHT: i32 = 20;
const SLOT_PITCH: i32 = 34;
const BODY_HEIGHT: i32 = SLOTS as i32 * SLOT_PITCH;

const HANDS_OFF: &str = "Do not remove the memory card\nor switch off the console.";

impl Cards {
    /// Draws it.
    pub fn draw(&self, ui: &mut Ui, clerk: &Clerk) {
        if let Stage::Asking(job, question) = self.stage {
            let (heading, text) = match job {
                Job::Save => ("Overwrite this slot?", "The game saved there will be lost."),
                Job::Format => ("Format this memory card?", "Anything on it will be erased."),
            };
            return question.draw(ui, heading, text);
        }
        let heading = match self.purpose {
            Purpose::Load => "Continue",
            Purpose::SaveGame => "Save game",
            Purpose::SaveOptions => "Save options",
        };
        let Some(inside) = ui.window(heading, WIDTH, TABS_HEIGHT + BODY_HEIGHT) else {
            return;
        };
        tabs(ui, inside, clerk.socket());
        let body = Rect::new(inside.at.x, inside.at.y + TABS_HEIGHT, WIDTH, BODY_HEIGHT);
        let hints = match self.stage {
            Stage::Seeking(_) | Stage::Reading | Stage::Asking(..) => {
                notice(
                    ui,
                    body,
                    ("Checking…", PLAIN),
                    "Do not remove the memory card.",
                );
                "←→ Card   △ Back"
            }
            Stage::Choosing => self.draw_choice(ui, body, clerk),
            Stage::Working(job) => {
                let doing = if job == Job::Save {
                    "Saving…"
                } else {
                    "Formatting…"
                };
                notice(ui, body, (doing, GOLD), HANDS_OFF);
                progress(ui, body, clerk.progress());
                "Please wait"
            }
            Stage::Saved => {
                notice(ui, body, ("Saved.", GOLD), "");
                progress(ui, body, clerk.progress());
                "✕ Continue"
            }
            Stage::Failed(job, trouble) => {
                let failed = if job == Job::Save {
                    "Not saved."
                } else {
                    "Not formatted."
                };
                notice(ui, body, (failed, ALERT), describe(trouble).0);
                "✕ Try again"
            }
        };
        ui.hints(hints);
    }

    /// Draws the slots, or why there are none, and returns the hints that go with that.
    fn draw_choice(&self, ui: &mut Ui, body: Rect, clerk: &Clerk) -> &'static str {
        const LEAVE: &str = "←→ Card   △ Back";
        const SAVE: &str = "←→ Card   ✕ Save   △ Back";
        let loading = self.purpose == Purpose::Load;
        match clerk.card().map(|card| (card, card.obstacle)) {
            Ok((card, _)) if self.shows_slots(clerk) => {
                for (index, stored) in card.slots.iter().enumerate() {
                    let top = body.at.y + index as i32 * SLOT_PITCH;
                    let row = Rect::new(body.at.x, top, WIDTH, SLOT_PITCH - 2);
                    slot(ui, row, index, stored, index == self.list.cursor);
                }
                if loading {
                    "←→ Card   ✕ Load   △ Back"
                } else {
                    SAVE
                }
            }
            Ok((_, None | Some(Trouble::Full))) if loading => {
                notice(
                    ui,
                    body,
                    ("No Hawser saves on this card.", PLAIN),
                    "Sign a logbook in the game to save.",
                );
                LEAVE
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
                    "←→ Card   ✕ Format…   △ Back"
                } else {
                    LEAVE
                }
            }
        }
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

fn notice(ui: &mut Ui, body: Rect, (headline, tint): (&str, Colour), detail: &str) {
    ui.lines(headline, body.at.y + 20, tint);
    ui.lines(detail, body.at.y + 42, PLAIN);
}

fn progress(ui: &mut Ui, body: Rect, (done, all): (usize, usize)) {
    const LENGTH: i32 = 160;
    let trough = Rect::new((SCREEN.x - LENGTH) / 2, body.at.y + 80, LENGTH, 6);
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

fn slot(ui: &mut Ui, row: Rect, index: usize, stored: &Stored<Pilot>, chosen: bool) {
    ui.canvas.fill(row, Colour::rgb(10, 16, 26), Blend::Add);
    if chosen {
        ui.cursor(row);
    }
    let tint = if chosen { GOLD } else { PLAIN };
    ui.text(
        Number::new(index as u32 + 1).as_str(),
        row.at.offset(22, 10),
        Align::Centre,
        tint,
    );
    let assets = ui.canvas.assets;
    let (text, tint) = match (
        stored,
        stored.good().and_then(|pilot| area_of(pilot, assets)),
    ) {
        (Stored::Good(pilot), Some(area)) => {
            return summary(ui, row, pilot, assets.shared.text(area.title), tint);
        }
        (Stored::Empty, _) => ("Empty", DIM),
        (Stored::Damaged, _) => ("Damaged save", ALERT),
        (Stored::TooNew | Stored::Good(_), _) => ("Needs a newer Hawser", ALERT),
    };
    ui.text(text, row.at.offset(36, 10), Align::Left, tint);
}

/// Where the pilot is, for how long it has played, what it owns and how much it has found.
fn summary(ui: &mut Ui, row: Rect, pilot: &Pilot, area_title: &str, tint: Colour) {
    let (upper, lower) = (
        row.at.offset(36, 3),
        row.at.offset(36, 4 + Glyph::LINE_HEIGHT),
    );
    ui.text(area_title, upper, Align::Left, tint);
    let loaded = &ui.canvas.assets.area;
    let in_this_area = loaded
        .area
        .first()
        .is_some_and(|area| area.name == pilot.checkpoint.area);
    if let Some(room) = loaded
        .rooms
        .iter()
        .find(|room| in_this_area && room.name == pilot.checkpoint.room)
    {
        ui.text(loaded.text(room.title), lower, Align::Left, DIM);
    }

    let (left, right) = (WIDTH - 128, WIDTH - 40);
    let percent = Progress::of(pilot, &ui.canvas.assets.shared).percent();
    ui.text(
        &Figure::new(percent, "%"),
        upper.offset(right, 0),
        Align::Right,
        tint,
    );
    ui.text(
        difficulty_name(pilot.difficulty),
        lower.offset(right, 0),
        Align::Right,
        PLAIN,
    );
    ui.text(
        &Figure::time(pilot.ticks),
        upper.offset(left, 0),
        Align::Left,
        PLAIN,
    );
    ui.icon(name!("hud/scrap"), lower.offset(left, 0));
    ui.text(
        &Figure::new(pilot.scrap.into(), ""),
        lower.offset(left + 14, 0),
        Align::Left,
        PLAIN,
    );
}
