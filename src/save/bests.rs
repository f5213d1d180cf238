//! The best result of each trial. They belong to the card, as the options do, and to no one game.

use bytemuck::{Pod, Zeroable};

/// One result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// How long it took, or for the arena how long it lasted.
    pub ticks: u32,
    /// Whether the game was slowed for it, or damage was off.
    pub assisted: bool,
}

/// The results, by their numbers. Saves hold them as they lie in memory, so no number may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Bests {
    /// Each in its own [`unit`], or 0 for none.
    times: [u16; Bests::COUNT],
    /// A bit for each.
    assisted: u32,
}

/// The ticks that result `number` is counted in: one for a course, and else a tenth of a second.
fn unit(number: usize) -> u32 {
    if number < Bests::RUSH { 1 } else { 6 }
}

impl Bests {
    /// The number of the boss rush. Those below it are the courses'.
    pub const RUSH: usize = 12;
    /// The number of the arena's first machine. From here on, a longer time is the better.
    pub const ARENA: usize = 13;
    /// How many there is room for.
    pub const COUNT: usize = 32;
    /// No results.
    pub const NONE: Self = bytemuck::zeroed();

    /// Result `number`, if there is one.
    #[inline(never)]
    pub fn get(&self, number: usize) -> Option<Best> {
        let time = *self.times.get(number).filter(|&&time| time > 0)?;
        Some(Best {
            ticks: u32::from(time) * unit(number),
            assisted: self.assisted >> number & 1 != 0,
        })
    }

    /// Keeps `result` if it is the best yet, and says whether it was. Of two that are equal, the one
    /// with no mark is.
    #[inline(never)]
    pub fn offer(&mut self, number: usize, result: Best) -> bool {
        let time = (result.ticks / unit(number)).clamp(1, u16::MAX.into()) as u16;
        let (old, bit) = (self.times[number], 1 << number);
        let is_better = match time == old {
            true => !result.assisted && self.assisted & bit != 0,
            false => old == 0 || (time < old) == (number < Self::ARENA),
        };
        if is_better {
            self.times[number] = time;
            self.assisted = self.assisted & !bit | u32::from(result.assisted) << number;
        }
        is_better
    }

    /// Takes each of `other`'s results that is better.
    #[inline(never)]
    pub fn merge(&mut self, other: &Self) {
        for number in 0..Self::COUNT {
            if let Some(result) = other.get(number) {
                self.offer(number, result);
            }
        }
    }
}
