//! A list of rows with a cursor.

use super::{DIM, GOLD, Keys, PLAIN, Ui};
use crate::audio::Sounds;
use crate::gfx::{Align, Blend, Colour, Rect};
use crate::input::Buttons;
use crate::math::Point;
use crate::name;

/// What the player did to a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Chose the row under the cursor.
    Accept,
    /// Pushed left (-1) or right (1) on it.
    Adjust(i8),
    /// Left the list.
    Back,
}

/// A row's label, and what is shown to the right of it.
#[derive(Clone, Copy, Debug)]
pub enum Row<'a> {
    /// Nothing.
    Plain(&'a str),
    /// A word.
    Value(&'a str, &'a str),
    /// A word that left and right change.
    Choice(&'a str, &'a str),
    /// A gauge: so many steps lit, out of so many.
    Level(&'a str, u8, u8),
}

/// The cursor of a list. The rows belong to the screen that shows it.
#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    /// The row that it is on.
    pub cursor: usize,
}

impl List {
    /// Pixels from one row to the next.
    pub const PITCH: i32 = 15;
    /// Pixels from a row's left end to its label, which the cursor stands in.
    const INDENT: i32 = 18;
    /// Pixels from a row's right end to the middle of its value.
    const VALUE_INSET: i32 = 42;

    /// Moves the cursor among `rows` rows, with sounds, and reports anything else.
    pub fn tick(&mut self, rows: usize, keys: &Keys, sounds: &mut Sounds) -> Option<Event> {
        let pointed = keys.row.map(usize::from);
        if let Some(row) = pointed.filter(|&row| row < rows && row != self.cursor) {
            sounds.cue(name!("menu_move"), 0);
            self.cursor = row;
        }
        if keys.pressed(Keys::ACCEPT) {
            sounds.cue(name!("menu_accept"), 0);
            Some(Event::Accept)
        } else if keys.pressed(Keys::BACK) {
            sounds.cue(name!("menu_back"), 0);
            Some(Event::Back)
        } else if keys.down() != 0 && rows > 1 {
            sounds.cue(name!("menu_move"), 0);
            self.cursor = (self.cursor + rows).wrapping_add_signed(keys.down().into()) % rows;
            None
        } else {
            (keys.across() != 0).then(|| Event::Adjust(keys.across()))
        }
    }

    /// Draws `rows` downwards from `at`, each `width` wide.
    pub fn draw(&self, ui: &mut Ui, at: Point, width: i32, rows: &[Row]) {
        for (index, row) in rows.iter().enumerate() {
            let at = at.offset(0, index as i32 * Self::PITCH);
            let chosen = index == self.cursor;
            let whole = Rect::new(at.x, at.y, width, Self::PITCH - 1);
            ui.spot(index, whole, Buttons::CROSS);
            if chosen {
                ui.cursor(whole);
            }
            let tint = if chosen { GOLD } else { PLAIN };
            let (Row::Plain(label)
            | Row::Value(label, _)
            | Row::Choice(label, _)
            | Row::Level(label, ..)) = row;
            ui.text(label, at.offset(Self::INDENT, 1), Align::Left, tint);

            let middle = at.offset(width - Self::VALUE_INSET, 1);
            match *row {
                Row::Plain(_) => {}
                Row::Value(_, word) | Row::Choice(_, word) => {
                    ui.text(word, middle, Align::Centre, tint)
                }
                Row::Level(_, lit, steps) => gauge(ui, middle, lit, steps),
            }
            let is_adjusted = matches!(row, Row::Choice(..) | Row::Level(..));
            if is_adjusted {
                let half = |x| Rect::new(x, at.y, Self::VALUE_INSET, whole.size.y);
                ui.spot(index, half(middle.x - Self::VALUE_INSET), Buttons::LEFT);
                ui.spot(index, half(middle.x), Buttons::RIGHT);
            }
            if chosen && is_adjusted {
                ui.text("◀", middle.offset(-29, 0), Align::Right, DIM);
                ui.text("▶", middle.offset(30, 0), Align::Left, DIM);
            }
        }
    }
}

/// Bars that rise from left to right.
fn gauge(ui: &mut Ui, middle: Point, lit: u8, steps: u8) {
    const PITCH: i32 = 5;
    const FOOT: i32 = 11;
    let left = middle.x - i32::from(steps) * PITCH / 2;
    for step in 0..i32::from(steps) {
        let height = 3 + step * 7 / i32::from(steps - 1);
        let bar = Rect::new(
            left + step * PITCH,
            middle.y + FOOT - height,
            PITCH - 1,
            height,
        );
        if step < i32::from(lit) {
            ui.canvas.gradient(
                bar,
                Colour::rgb(255, 224, 112),
                Colour::rgb(224, 120, 32),
                Blend::Opaque,
            );
        } else {
            ui.canvas.fill(bar, Colour::rgb(48, 64, 88), Blend::Opaque);
        }
    }
}
