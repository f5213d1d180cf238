//! Turns times into the SPU's envelope register.
//!
//! The envelope runs from 0 to 32767 and moves by `step << 11 >> shift` in each 44,100th of a
//! second. An exponential fall scales that by the level.

const TICKS_PER_MILLISECOND: f64 = 44.1;
const FULL: f64 = 32768.0;
/// Time constants in which an exponential fall loses 40 dB.
const FALL: f64 = 4.6;

const SUSTAIN_AT_FULL: u16 = 0x00FF;
const SUSTAIN_FALLS_EXPONENTIALLY: u16 = 0xC000;
const SUSTAIN_HOLDS: u16 = 0x1FC0;
const RELEASE_EXPONENTIALLY: u16 = 0x0020;

/// The register for a note that rises in `attack` milliseconds, then loses 40 dB in `fade`
/// while it is held (or holds steady), and in `release` once it is let go.
pub fn envelope(attack: f64, fade: Option<f64>, release: f64) -> [u16; 2] {
    let sustain = fade.map_or(SUSTAIN_HOLDS, |fade| {
        SUSTAIN_FALLS_EXPONENTIALLY | (nearest_rate(fade / FALL, 8, 1) << 6)
    });
    // A release has a shift but no choice of step.
    let release = nearest_rate(release / FALL, 8, 4) >> 2;
    [
        (nearest_rate(attack, 7, 1) << 8) | SUSTAIN_AT_FULL,
        sustain | RELEASE_EXPONENTIALLY | release,
    ]
}

/// The rate (five bits of shift, then two that lessen `largest_step`) which comes nearest to
/// crossing the whole range in `milliseconds`, trying every `stride`th.
fn nearest_rate(milliseconds: f64, largest_step: u16, stride: usize) -> u16 {
    let ticks = (milliseconds * TICKS_PER_MILLISECOND).max(1.0);
    let miss = |rate: u16| {
        let step = f64::from(largest_step - rate % 4) * 2f64.powi(11 - i32::from(rate / 4));
        (FULL / step / ticks).ln().abs()
    };
    let rates = (0..0x7C).step_by(stride);
    rates
        .min_by(|&a, &b| miss(a).total_cmp(&miss(b)))
        .unwrap_or(0)
}
