//! The best result of each trial. They belong to the card, as the options do, and to no one game.

/// One result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// How long it took, or for the arena how long it lasted.
    pub ticks: u32,
    /// Whether the game was slowed for it, or damage was off.
    pub assisted: bool,
}

/// The results, by their numbers, which saves fix. Each is twice its time in its own [`unit`], plus
/// one if it was assisted; or 0 for none. They lie end to end, lowest bit first, here as in a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bests(pub(super) [u8; Bests::BYTES]);

/// A save has room for this many bits of each.
const BITS: usize = 15;
const MASK: u32 = (1 << BITS) - 1;
const LONGEST: u32 = MASK / 2;

/// The ticks that result `number` is counted in: one for a course, and else a tenth of a second.
fn unit(number: usize) -> u32 {
    if number < Bests::RUSH { 1 } else { 6 }
}

impl Bests {
    /// The number of the boss rush. Those below it are the courses'.
    pub const RUSH: usize = 12;
    /// The number of the arena's first machine. From here on, a longer time is the better.
    pub const ARENA: usize = 13;
    /// How many there are.
    pub const COUNT: usize = 37;
    /// How many bytes they take in a save.
    pub const BYTES: usize = (Self::COUNT * BITS).div_ceil(8);
    /// No results.
    pub const NONE: Self = Self([0; Self::BYTES]);

    /// Result `number`, if there is one.
    #[inline(never)]
    pub fn get(&self, number: usize) -> Option<Best> {
        let (window, shift) = self.window(number)?;
        let kept = Some((window >> shift) & MASK).filter(|&kept| kept > 1)?;
        Some(Best {
            ticks: kept / 2 * unit(number),
            assisted: kept % 2 == 1,
        })
    }

    /// Keeps `result` if it is the best yet, and says whether it was. One with no mark is
    /// better than any with one. A race that took longer than a save can say is not kept.
    #[inline(never)]
    pub fn offer(&mut self, number: usize, result: Best) -> bool {
        let (time, is_race) = (result.ticks / unit(number), number < Self::ARENA);
        let Some((window, shift)) = self.window(number) else {
            return false;
        };
        let old = (window >> shift) & MASK;
        let new = time.min(LONGEST) * 2 + u32::from(result.assisted);
        let is_better = match () {
            () if time == 0 || (is_race && time > LONGEST) => false,
            () if old < 2 => true,
            () if new % 2 != old % 2 => !result.assisted,
            () if is_race => new < old,
            () => new > old,
        };
        if is_better {
            let bytes = (window ^ ((old ^ new) << shift)).to_le_bytes();
            self.0[number * BITS / 8..][..3].copy_from_slice(&bytes[..3]);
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

    /// The three bytes that result `number` lies in, and how far up them it is.
    fn window(&self, number: usize) -> Option<(u32, usize)> {
        let &[low, middle, high] = self.0.get(number * BITS / 8..)?.first_chunk()?;
        Some((
            u32::from_le_bytes([low, middle, high, 0]),
            number * BITS % 8,
        ))
    }
}
