//! Times, tallies and percentages, written out.

use crate::gfx::Number;
use crate::scenes::{TICKS_PER_SECOND, Tally};
use crate::world::Difficulty;

/// A short piece of text made of numbers.
#[derive(Clone, Debug, Default)]
pub struct Figure(heapless::String<22>);

impl Figure {
    /// `value` with `unit` after it.
    #[inline(never)]
    pub fn new(value: u32, unit: &str) -> Self {
        let mut figure = Self::default();
        figure.push(value, 1, unit);
        figure
    }

    /// Such as `3/4`.
    #[inline(never)]
    pub fn tally(tally: Tally) -> Self {
        let mut figure = Self::new(tally.found, "/");
        figure.push(tally.total, 1, "");
        figure
    }

    /// Hours, minutes and seconds.
    #[inline(never)]
    pub fn time(ticks: u32) -> Self {
        let seconds = ticks / u32::from(TICKS_PER_SECOND);
        let mut figure = Self::new((seconds / 3600).min(99), ":");
        figure.push(seconds / 60 % 60, 2, ":");
        figure.push(seconds % 60, 2, "");
        figure
    }

    /// This time, with the mark of an `assisted` run if it was one.
    #[inline(never)]
    pub fn marked(mut self, assisted: bool) -> Self {
        if assisted {
            self.0.push_str("*").ok();
        }
        self
    }

    #[inline(never)]
    fn push(&mut self, value: u32, digits: usize, unit: &str) {
        // There is room for two of the longest numbers, and a mark after each.
        self.0.push_str(Number::padded(value, digits).as_str()).ok();
        self.0.push_str(unit).ok();
    }
}

impl core::ops::Deref for Figure {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// What the player sees `difficulty` called.
pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Normal => "Normal",
        Difficulty::Hard => "Hard",
    }
}
