//! Sixty ticks a second, at either frame rate.
//!
//! At 60 Hz a frame is a tick. At 50 Hz a frame is 1.2 ticks: every fifth frame runs two, and each
//! picture is drawn part of the way through the last tick so that motion stays even. Every frame
//! runs at least one tick, so no reading of the pad goes unseen; and two ticks that share a reading
//! see one press, since a press is a *change* between ticks.
//!
//! A late frame is never caught up with: the game slows rather than skips.

use console::gpu::Standard;

use crate::math::{Fx, ratio};

/// Time is counted in fifths of a tick.
const FIFTHS: u8 = 5;
const FRACTIONS: [Fx; FIFTHS as usize] =
    [Fx::ONE, ratio(4, 5), ratio(3, 5), ratio(2, 5), ratio(1, 5)];

/// What one frame does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// How many ticks to run: one or two.
    pub ticks: u8,
    /// How far through the last of them to draw, above 0 and up to 1.
    pub fraction: Fx,
}

/// Shares ticks out among frames.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    /// How many fifths of a tick the game is ahead of the picture.
    ahead: u8,
}

impl Pacer {
    /// The step for the next frame.
    pub fn step(&mut self, standard: Standard) -> Step {
        let ticks;
        (ticks, self.ahead) = match (standard, self.ahead) {
            (Standard::Ntsc, _) => (1, 0),
            (Standard::Pal, 0) => (2, FIFTHS - 1),
            (Standard::Pal, ahead) => (1, ahead - 1),
        };
        Step {
            ticks,
            fraction: FRACTIONS[usize::from(self.ahead)],
        }
    }
}
