//! The arithmetic of pitch and loudness.

use super::Volume;
use crate::data::sound::{HIGHEST_TUNING, SEMITONE};

/// The largest pitch, and the largest volume.
const LARGEST: u32 = 0x3FFF;
/// The gain that changes nothing.
pub(super) const UNITY: u32 = 1 << 12;

/// The pitch for a tuning in [`SEMITONE`] steps above 44.1 kHz.
///
/// ```
/// use engine::audio::{UNIT_PITCH, pitch};
/// assert_eq!(pitch(-12 * 256), UNIT_PITCH / 2);
/// ```
pub fn pitch(tuning: i32) -> u16 {
    /// 32768 times 2 to the power of 0/12, 1/12 and so on.
    const RATIOS: [u32; 13] = [
        32768, 34716, 36781, 38968, 41285, 43740, 46341, 49097, 52016, 55109, 58386, 61858, 65536,
    ];
    const LOWEST_TUNING: i32 = -120 * SEMITONE;

    let steps = (tuning.clamp(LOWEST_TUNING, HIGHEST_TUNING) - LOWEST_TUNING) as u32;
    let (semitones, fraction) = (steps / SEMITONE as u32, steps % SEMITONE as u32);
    let (octave, semitone) = (semitones / 12, (semitones % 12) as usize);
    let (below, above) = (RATIOS[semitone], RATIOS[semitone + 1]);
    let ratio = below + (above - below) * fraction / SEMITONE as u32;
    // Octave 10 is 44.1 kHz, where a ratio of 32768 must become `UNIT_PITCH`.
    let shift = 13 - octave;
    ((ratio + (1 << shift) / 2) >> shift).min(LARGEST) as u16
}

/// `level` times `gain`.
pub(super) fn scale(level: u32, gain: u32) -> u32 {
    level * gain / UNITY
}

/// The gain for `value` out of `full`. It is squared, as General MIDI has it, since equal steps
/// then sound about equal.
pub(super) fn gain(value: u8, full: u8) -> u32 {
    u32::from(value.min(full)).pow(2) * UNITY / u32::from(full).pow(2)
}

/// Shares `level` between the speakers for a place from -127 (left) to 127 (right). The curve
/// keeps the total power within half a decibel.
pub(super) fn pan(level: u32, place: i8) -> Volume {
    let place = i32::from(place.max(-127));
    [127 + place, 127 - place].map(|distance| {
        let gain = UNITY - gain(distance as u8, 254);
        scale(level, gain).min(LARGEST) as u16
    })
}
