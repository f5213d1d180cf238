//! How a slot and the game in it are shown.

use super::area_of;
use super::view::WIDTH;
use crate::data::Glyph;
use crate::gfx::{Align, Blend, Colour, Number, Rect};
use crate::name;
use crate::save::Stored;
use crate::scenes::menu::{ALERT, DIM, Figure, GOLD, PLAIN, Ui, difficulty_name};
use crate::scenes::progress::{Progress, area_title};
use crate::world::Pilot;

/// The height of a slot's row.
pub(super) const HEIGHT: i32 = 32;

/// Draws the slot at `index`, with what is `stored` in it.
pub(super) fn draw(ui: &mut Ui, row: Rect, index: usize, stored: &Stored<Pilot>, chosen: bool) {
    let tint = frame(ui, row, index, chosen);
    let (text, tint) = match stored {
        Stored::Good(pilot) if area_of(pilot, ui.canvas.assets).is_some() => {
            return summary(ui, row, pilot, tint);
        }
        Stored::Empty => ("Empty", DIM),
        Stored::Damaged => ("Damaged save", ALERT),
        Stored::TooNew | Stored::Good(_) => ("Needs a newer Hawser", ALERT),
    };
    ui.text(text, row.at.offset(36, 10), Align::Left, tint);
}

/// Draws a row with only its number, and returns the tint of its text.
pub(super) fn frame(ui: &mut Ui, row: Rect, index: usize, chosen: bool) -> Colour {
    ui.canvas.fill(row, Colour::rgb(10, 16, 26), Blend::Add);
    if chosen {
        ui.cursor(row);
    }
    let tint = if chosen { GOLD } else { PLAIN };
    let number = Number::new(index as u32 + 1);
    ui.text(number.as_str(), row.at.offset(22, 10), Align::Centre, tint);
    tint
}

/// Where the pilot is, for how long it has played, what it owns and how much it has found.
pub(super) fn summary(ui: &mut Ui, row: Rect, pilot: &Pilot, tint: Colour) {
    let (assets, place) = (ui.canvas.assets, pilot.checkpoint);
    let (upper, lower) = (
        row.at.offset(36, 3),
        row.at.offset(36, 4 + Glyph::LINE_HEIGHT),
    );
    ui.text(
        area_title(&assets.shared, place.area),
        upper,
        Align::Left,
        tint,
    );
    let loaded = &assets.area;
    let in_this_area = loaded
        .area
        .first()
        .is_some_and(|area| area.name == place.area);
    let room = loaded.rooms.iter().find(|room| room.name == place.room);
    if pilot.finished {
        ui.icon(name!("marks/secret"), lower.offset(5, 6));
        ui.text("Books closed", lower.offset(14, 0), Align::Left, GOLD);
    } else if let Some(room) = room.filter(|_| in_this_area) {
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
        &Figure::time(pilot.ticks).marked(pilot.assisted),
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
