//! Band-limited conversion to the rate at which a sample is stored.
//!
//! The hardware loops whole blocks of 28 samples. A looped wave's rate is therefore nudged until
//! its loop is a whole number of blocks, and a little silence goes in front until the loop starts
//! on one.

use std::f64::consts::PI;
use std::sync::LazyLock;

use crate::adpcm::BLOCK_SAMPLES;
use crate::wav::Wave;

/// Samples are stored no louder than this, so that no decoder has to clip one.
const PEAK: f32 = 0.9;
/// Below this, the end of a recording is silence and is not stored.
pub(crate) const SILENCE: f32 = 1.0 / 1024.0;
/// A loop of fewer blocks is stored several times over, so that its rate need not move far.
const SHORTEST_LOOP: f64 = 8.0;
/// Zero crossings on each side of the filter's centre.
const CROSSINGS: usize = 32;
/// Table entries between crossings.
const STEPS: usize = 256;

/// One side of a sinc function under a Blackman window.
static KERNEL: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let entry = |index| {
        let angle = PI * index as f64 / STEPS as f64;
        let across = angle / CROSSINGS as f64;
        let window = 0.42 + 0.5 * across.cos() + 0.08 * (2.0 * across).cos();
        if index == 0 {
            1.0
        } else {
            (window * angle.sin() / angle) as f32
        }
    };
    (0..=CROSSINGS * STEPS + 1).map(entry).collect()
});

/// The wave as the encoder is given it, and the gain that restores its loudness.
pub fn prepare(wave: &Wave, rate: f64) -> (Wave, f32) {
    let mut wave = resample(wave, rate);
    let peak = wave
        .samples
        .iter()
        .fold(SILENCE, |peak, sample| sample.abs().max(peak));
    wave.samples
        .iter_mut()
        .for_each(|sample| *sample *= PEAK / peak);
    if wave.repeat.is_none() {
        let last = wave
            .samples
            .iter()
            .rposition(|sample| sample.abs() >= SILENCE);
        wave.samples.truncate(last.unwrap_or(0) + 1);
    }
    (wave, peak / PEAK)
}

/// Converts `wave` to `rate`, or for a looped wave to the nearest rate that suits its loop.
pub fn resample(wave: &Wave, rate: f64) -> Wave {
    let Some(repeat) = &wave.repeat else {
        let step = wave.rate / rate;
        let length = (wave.samples.len() as f64 / step).ceil() as usize;
        return Wave {
            samples: sweep(wave, 0.0, step, length),
            rate,
            repeat: None,
        };
    };
    let blocks = repeat.len() as f64 * rate / wave.rate / BLOCK_SAMPLES as f64;
    let copies = (SHORTEST_LOOP / blocks).ceil();
    let length = (copies * blocks).round() as usize * BLOCK_SAMPLES;
    let step = copies * repeat.len() as f64 / length as f64;
    let lead = ((repeat.start as f64 / step).round() as usize).next_multiple_of(BLOCK_SAMPLES);
    let from = repeat.start as f64 - lead as f64 * step;
    // The decoder predicts from the samples just played. Starting the loop late makes those the
    // same whether it arrives from the attack or from the loop's end, and puts the whole of the
    // filter's reach inside the loop.
    let start = lead + (CROSSINGS + 2).next_multiple_of(BLOCK_SAMPLES);
    Wave {
        samples: sweep(wave, from, step, start + length),
        rate: wave.rate / step,
        repeat: Some(start..start + length),
    }
}

/// Reads `count` samples of `wave`, `step` apart.
fn sweep(wave: &Wave, from: f64, step: f64, count: usize) -> Vec<f32> {
    let read = |index| match from + index as f64 * step {
        position if step == 1.0 => sample(wave, position as i64),
        position => interpolate(wave, position, step.max(1.0)),
    };
    (0..count).map(read).collect()
}

/// The wave between its samples, with detail finer than `width` samples filtered out.
fn interpolate(wave: &Wave, position: f64, width: f64) -> f32 {
    let kernel = KERNEL.as_slice();
    let reach = CROSSINGS as f64 * width;
    let scale = STEPS as f64 / width;
    let tap = |index: i64| {
        let entry = (index as f64 - position).abs() * scale;
        let below = entry as usize;
        let between = (entry - below as f64) as f32;
        sample(wave, index) * (kernel[below] + (kernel[below + 1] - kernel[below]) * between)
    };
    let taps = (position - reach).ceil() as i64..=(position + reach).floor() as i64;
    taps.map(tap).sum::<f32>() / width as f32
}

/// The wave as it is heard: silent before its start, and looping or silent after its end.
fn sample(wave: &Wave, index: i64) -> f32 {
    match (usize::try_from(index), &wave.repeat) {
        (Err(_), _) => 0.0,
        (Ok(index), Some(repeat)) if index >= repeat.end => {
            wave.samples[repeat.start + (index - repeat.start) % repeat.len()]
        }
        (Ok(index), _) => wave.samples.get(index).copied().unwrap_or(0.0),
    }
}
