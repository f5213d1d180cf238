//! The reverb's settings.
//!
//! The reverb is a fixed circuit whose delay lines lie in sound RAM. Each side feeds two echo
//! lines that feed back through a "wall", one to its own side and one across. Four taps on those
//! lines are mixed, and smeared by two all-pass filters. Every space here has the same lines and
//! differs only in its gains, so that changing rooms needs no clearing of RAM and makes no click.

use super::{Reverb, SAMPLES_END};

/// A delay line: a sound written at `input` is `n` addresses lower after `n` times 0.18 ms.
#[derive(Clone, Copy)]
struct Line {
    input: u16,
    length: u16,
}

impl Line {
    /// A line that lies just above this one.
    const fn then(self, length: u16) -> Self {
        Self {
            input: self.input + length + 2,
            length,
        }
    }

    const fn tap(self, delay: u16) -> u16 {
        self.input - delay
    }

    const fn end(self) -> u16 {
        self.tap(self.length)
    }
}

// Left and right. Lengths and taps are primes, so that echoes do not pile up into a pitch.
const FIRST: Line = Line {
    input: 0,
    length: 0,
}
.then(139);
const FINE_SMEAR: [Line; 2] = [FIRST, FIRST.then(FIRST.length)];
const COARSE_SMEAR: [Line; 2] = pair(FINE_SMEAR, [223, 223]);
const SAME_SIDE: [Line; 2] = pair(COARSE_SMEAR, [701, 757]);
const ACROSS: [Line; 2] = pair(SAME_SIDE, [557, 613]);
const _: () = assert!(SAMPLES_END + ACROSS[1].input as u32 * 8 < super::RAM_BYTES);

const fn pair(below: [Line; 2], lengths: [u16; 2]) -> [Line; 2] {
    let left = below[1].then(lengths[0]);
    [left, left.then(lengths[1])]
}

/// A gain, as the registers take it.
const fn percent(value: i32) -> u16 {
    (value * 0x7FFF / 100) as u16
}

/// How a kind of place sounds.
pub(super) struct Space {
    /// How loud the reverb is.
    pub depth: u16,
    /// How much of an echo comes round again.
    wall: u16,
    /// How much treble an echo keeps.
    brightness: u16,
    /// How loud the two later taps are.
    late: i32,
}

impl Space {
    /// The space for a room. Out of doors only the tune feeds the reverb.
    pub const fn of(reverb: Reverb) -> Self {
        let (depth, wall, brightness, late) = match reverb {
            Reverb::None => (55, 48, 62, 38),
            Reverb::Room => (65, 28, 75, 15),
            Reverb::Hall => (72, 62, 58, 44),
        };
        Self {
            depth: percent(depth),
            wall: percent(-wall),
            brightness: percent(brightness),
            late,
        }
    }

    /// The 32 registers, in order.
    #[rustfmt::skip]
    pub const fn registers(&self) -> [u16; 32] {
        const EARLY: u16 = percent(48);
        const SMEAR: u16 = percent(62);
        const INPUT: u16 = percent(50);
        [
            COARSE_SMEAR[0].length, FINE_SMEAR[0].length,
            self.brightness,
            EARLY, percent(-self.late), EARLY, percent(self.late),
            self.wall,
            SMEAR, SMEAR,
            SAME_SIDE[0].input,    SAME_SIDE[1].input,
            SAME_SIDE[0].tap(89),  SAME_SIDE[1].tap(113),
            SAME_SIDE[0].tap(431), SAME_SIDE[1].tap(487),
            SAME_SIDE[0].end(),    SAME_SIDE[1].end(),
            ACROSS[0].input,       ACROSS[1].input,
            ACROSS[0].tap(191),    ACROSS[1].tap(157),
            ACROSS[0].tap(317),    ACROSS[1].tap(383),
            ACROSS[0].end(),       ACROSS[1].end(),
            COARSE_SMEAR[0].input, COARSE_SMEAR[1].input,
            FINE_SMEAR[0].input,   FINE_SMEAR[1].input,
            INPUT, INPUT,
        ]
    }
}
