//! Measurements of captured sound.

use std::fs;

use anyhow::Result;

/// Samples a second.
pub const RATE: f64 = 44_100.0;

/// Where the chip clips. Beetle turns its output down to three quarters afterwards.
const CLIPPING: f64 = 0.75 * 32768.0;

pub type Sound = [[i16; 2]];

/// The loudest sample, where 1 is the limit at which the chip clips.
pub fn peak(sound: &Sound) -> f64 {
    let loudest = sound
        .as_flattened()
        .iter()
        .map(|sample| sample.unsigned_abs())
        .max();
    f64::from(loudest.unwrap_or(0)) / CLIPPING
}

/// The mean square of the samples.
pub fn power(sound: &Sound) -> f64 {
    let squares = sound
        .as_flattened()
        .iter()
        .map(|&sample| f64::from(sample).powi(2));
    squares.sum::<f64>() / (2 * sound.len()) as f64
}

/// The samples at which sound begins after 10 ms of silence, or for the first time.
pub fn onsets(sound: &Sound) -> Vec<usize> {
    let mut last = None;
    let heard = (0..sound.len()).filter(|&at| sound[at][0].unsigned_abs() > 8);
    heard
        .filter(|&at| last.replace(at).is_none_or(|last| at - last > 441))
        .collect()
}

/// The frequency of a nearly pure tone, from its upward zero crossings.
pub fn frequency(sound: &Sound) -> f64 {
    let crossing = |at: usize| {
        let [before, after] = [at, at + 1].map(|at| f64::from(sound[at][0]));
        (before < 0.0 && after >= 0.0).then(|| at as f64 + before / (before - after))
    };
    let crossings: Vec<f64> = (0..sound.len() - 1).filter_map(crossing).collect();
    RATE * (crossings.len() - 1) as f64 / (crossings[crossings.len() - 1] - crossings[0])
}

/// The largest third difference. Tones all but vanish in it, and a click stands out.
pub fn sharpest_edge(sound: &Sound) -> i32 {
    let edge = |four: &Sound| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|at| i32::from(four[at][0]));
        (a - 3 * b + 3 * c - d).abs()
    };
    sound.windows(4).map(edge).max().unwrap_or(0)
}

/// How many seconds into `later`, up to 0.2, the first three seconds of `earlier` come again.
/// It matches the moments at which each grows louder.
pub fn lag(earlier: &Sound, later: &Sound) -> f64 {
    const WINDOW: usize = 147;
    const A_SECOND: usize = 300;
    let attacks = |sound: &Sound| {
        let loudness: Vec<i32> = sound
            .chunks(WINDOW)
            .take(4 * A_SECOND)
            .map(sharpest_edge)
            .collect();
        loudness
            .windows(2)
            .map(|pair| i64::from(pair[1] - pair[0]).max(0))
            .collect::<Vec<i64>>()
    };
    let (earlier, later) = (attacks(earlier), attacks(later));
    let likeness = |&lag: &usize| -> i64 {
        earlier[..3 * A_SECOND]
            .iter()
            .zip(&later[lag..])
            .map(|(a, b)| a * b)
            .sum()
    };
    (0..A_SECOND / 5).max_by_key(likeness).unwrap_or(0) as f64 / A_SECOND as f64
}

/// Keeps a capture as `NAME.wav` among the rig's work files, for a person to hear.
pub fn keep(name: &str, sound: &Sound) -> Result<()> {
    let data: &[u8] = bytemuck::cast_slice(sound);
    let length = data.len() as u32;
    let words = |words: &[u32]| bytemuck::cast_slice(words).to_vec();
    let format = words(&[16, 0x2_0001, 44_100, 4 * 44_100, 0x10_0004]);
    let file: [&[u8]; 7] = [
        b"RIFF",
        &words(&[36 + length]),
        b"WAVEfmt ",
        &format,
        b"data",
        &words(&[length]),
        data,
    ];
    Ok(fs::write(
        image::host::work_folder("rig")?.join(format!("{name}.wav")),
        file.concat(),
    )?)
}
