//! Reads WAV files into one channel of floating point.
//!
//! The chunks are walked here rather than by a crate because loop points live in the `smpl`
//! chunk, which the WAV crates pass over.

use std::ops::{Range, RangeInclusive};

use crate::Problem;

/// The longest recording accepted, in seconds.
pub const MAX_SECONDS: usize = 10;
const RATES: RangeInclusive<u32> = 2_000..=384_000;

const INTEGER: u16 = 1;
const FLOAT: u16 = 3;
const EXTENSIBLE: u16 = 0xFFFE;
const EXPORT: &str = "export it again as uncompressed WAV";

/// A recording.
#[derive(Clone, Debug, PartialEq)]
pub struct Wave {
    /// From -1 to 1.
    pub samples: Vec<f32>,
    /// Samples a second.
    pub rate: f64,
    /// The samples that repeat for as long as a note is held.
    pub repeat: Option<Range<usize>>,
}

/// Reads integer samples of 8 to 32 bits or floating-point ones, and mixes the channels.
pub fn read(bytes: &[u8]) -> Result<Wave, Problem> {
    if !bytes.starts_with(b"RIFF") || bytes.get(8..12) != Some(b"WAVE") {
        return Err(Problem::new("is not a WAV file", EXPORT));
    }
    let missing = |name| Problem::new(format!("has no complete `{name}` chunk"), EXPORT);
    let format = chunk(bytes, b"fmt ")
        .and_then(Format::read)
        .ok_or_else(|| missing("fmt"))?;
    let data = chunk(bytes, b"data").ok_or_else(|| missing("data"))?;
    let samples = format.decode(data)?;

    let repeat = chunk(bytes, b"smpl").and_then(first_loop);
    let repeat = repeat
        .map(|found| check_loop(found, samples.len()))
        .transpose()?;
    Ok(Wave {
        samples,
        rate: format.rate.into(),
        repeat,
    })
}

fn half(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn chunk<'a>(file: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    // A program that writes to a pipe cannot go back to fill in the length.
    const UNKNOWN_LENGTH: usize = 0x7FFF_0000;
    let mut rest = file.get(12..)?;
    loop {
        let length = word(rest, 4)? as usize;
        let body = &rest[8..];
        if rest.starts_with(name) {
            return if length >= UNKNOWN_LENGTH {
                Some(body)
            } else {
                body.get(..length)
            };
        }
        rest = body.get(length.next_multiple_of(2)..)?;
    }
}

struct Format {
    encoding: u16,
    channels: usize,
    rate: u32,
    /// Bytes in one sample of one channel.
    width: usize,
}

impl Format {
    fn read(chunk: &[u8]) -> Option<Self> {
        let encoding = half(chunk, 0)?;
        Some(Self {
            encoding: if encoding == EXTENSIBLE {
                half(chunk, 24)?
            } else {
                encoding
            },
            channels: half(chunk, 2).filter(|&count| count > 0)?.into(),
            rate: word(chunk, 4)?,
            width: usize::from(half(chunk, 14)?).div_ceil(8),
        })
    }

    fn decode(&self, data: &[u8]) -> Result<Vec<f32>, Problem> {
        let decode: fn(&[u8]) -> f32 = match (self.encoding, self.width) {
            (INTEGER, 1) => |bytes| (f32::from(bytes[0]) - 128.0) / 128.0,
            (INTEGER, 2..=4) => |bytes| {
                let mut widened = [0; 4];
                widened[4 - bytes.len()..].copy_from_slice(bytes);
                i32::from_le_bytes(widened) as f32 / -(i32::MIN as f32)
            },
            (FLOAT, 4) => |bytes| f32::from_le_bytes(std::array::from_fn(|at| bytes[at])),
            (FLOAT, 8) => |bytes| f64::from_le_bytes(std::array::from_fn(|at| bytes[at])) as f32,
            (encoding, _) => {
                let fault = format!("its samples are compressed or unusual (format {encoding})");
                return Err(Problem::new(fault, EXPORT));
            }
        };
        if !RATES.contains(&self.rate) {
            let fault = format!("its rate of {} Hz is outside {RATES:?}", self.rate);
            return Err(Problem::new(fault, "export it at 44100 Hz"));
        }
        let frames = data.chunks_exact(self.width * self.channels);
        if frames.len() == 0 {
            return Err(Problem::new("holds no samples", EXPORT));
        }
        if frames.len() > MAX_SECONDS * self.rate as usize {
            let seconds = frames.len() as f64 / f64::from(self.rate);
            let remedy = format!("cut it to {MAX_SECONDS} s or less");
            return Err(Problem::new(format!("lasts {seconds:.1} s"), remedy));
        }
        let mix = |frame: &[u8]| {
            frame.chunks_exact(self.width).map(decode).sum::<f32>() / self.channels as f32
        };
        let samples: Vec<f32> = frames.map(mix).collect();
        match samples.iter().position(|sample| !sample.is_finite()) {
            Some(at) => Err(Problem::new("is not a number", EXPORT).at(format!("sample {at}"))),
            None => Ok(samples),
        }
    }
}

/// The direction, first sample and last sample of a `smpl` chunk's first loop.
fn first_loop(chunk: &[u8]) -> Option<[u32; 3]> {
    word(chunk, 28).filter(|&loops| loops > 0)?;
    Some([word(chunk, 40)?, word(chunk, 44)?, word(chunk, 48)?])
}

fn check_loop([direction, first, last]: [u32; 3], length: usize) -> Result<Range<usize>, Problem> {
    let place = format!("loop from sample {first} to {last}");
    let (first, last) = (first as usize, last as usize);
    if direction != 0 {
        return Err(Problem::new("does not run forwards", "make it a forward loop").at(place));
    }
    // Some editors give the sample after the last.
    if first >= last || last > length {
        let fault = format!("does not lie within the {length} samples");
        return Err(Problem::new(fault, "set the loop points again").at(place));
    }
    Ok(first..length.min(last + 1))
}
