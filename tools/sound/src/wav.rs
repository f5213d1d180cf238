//! Reads WAV files into one channel of floating point.

use std::fs::File;
use std::io::{BufReader, Cursor};
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use audioadapter::Adapter;
use waveadapter::{
    SampleFormat, SampleLoop, Smpl, WavError, WavParams, WavReader, WavSpec, WavWriter,
};

use crate::Problem;

/// The longest recording accepted, in seconds.
pub const MAX_SECONDS: usize = 10;
const RATES: RangeInclusive<usize> = 2_000..=384_000;
/// A program that writes to a pipe cannot go back to fill in the length, and gives one this great.
const UNKNOWN_LENGTH: u64 = 0x7FFF_0000;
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
    let mut reader = WavReader::new(Cursor::new(bytes.to_vec())).map_err(unreadable)?;
    let header = reader.params().clone();
    check_header(&header, bytes.len() as u64)?;
    let channels = header.channels();
    if reader.sample_format().is_none() {
        reader = WavReader::new(widened(reader)?).map_err(unreadable)?;
    }
    let sound = reader.read_all_to_float::<f32>().map_err(unreadable)?;

    let mix = |frame| {
        let parts = (0..channels).filter_map(|channel| sound.read_sample(channel, frame));
        parts.sum::<f32>() / channels as f32
    };
    let samples: Vec<f32> = (0..sound.frames()).map(mix).collect();
    if let Some(at) = samples.iter().position(|sample| !sample.is_finite()) {
        return Err(Problem::new("is not a number", EXPORT).at(format!("sample {at}")));
    }
    let sampler = header.chunks().find_map(Smpl::from_chunk);
    let repeat = sampler.as_ref().and_then(|sampler| sampler.loops.first());
    Ok(Wave {
        repeat: repeat.map(|it| check_loop(it, samples.len())).transpose()?,
        samples,
        rate: header.sample_rate() as f64,
    })
}

/// How long the file at `path` lasts, by its header alone, unless that is at fault.
pub(crate) fn seconds(path: &Path) -> Option<f64> {
    let file = File::open(path).ok()?;
    let size = file.metadata().ok()?.len();
    let reader = WavReader::new(BufReader::new(file)).ok()?;
    let frames = check_header(reader.params(), size).ok()?;
    Some(frames as f64 / reader.sample_rate() as f64)
}

fn unreadable(error: WavError) -> Problem {
    Problem::new(format!("is not a WAV file ({error})"), EXPORT)
}

/// Holds a file of `size` bytes to the limits, before any sample is decoded, and counts its frames.
fn check_header(header: &WavParams, size: u64) -> Result<usize, Problem> {
    let rate = header.sample_rate();
    if !RATES.contains(&rate) {
        let fault = format!("its rate of {rate} Hz is outside {RATES:?}");
        return Err(Problem::new(fault, "export it at 44100 Hz"));
    }
    let present = size.saturating_sub(header.data_offset);
    if (present + 1..UNKNOWN_LENGTH).contains(&header.data_length) {
        return Err(Problem::new("is cut short", EXPORT));
    }
    let frames = (header.data_length.min(present) as usize).checked_div(header.frame_bytes());
    match frames.unwrap_or(0) {
        0 => Err(Problem::new("holds no samples", EXPORT)),
        frames if frames > MAX_SECONDS * rate => Err(Problem::new(
            format!("lasts {:.1} s", frames as f64 / rate as f64),
            format!("cut it to {MAX_SECONDS} s or less"),
        )),
        frames => Ok(frames),
    }
}

/// Samples of 12 or 20 bits lie at the top of 16 or 24, so they need only a header that says so.
fn widened(mut reader: WavReader<Cursor<Vec<u8>>>) -> Result<Cursor<Vec<u8>>, Problem> {
    const INTEGER: u16 = 1;
    let format = reader.params().fmt.clone();
    let encoding = format.sub_format();
    let encoding = encoding.map_or(format.format_code, |guid| guid[0].into());
    let depth = match (encoding, format.block_align.checked_div(format.channels)) {
        (INTEGER, Some(2)) => SampleFormat::I16,
        (INTEGER, Some(3)) => SampleFormat::I24_3,
        (INTEGER, Some(4)) => SampleFormat::I32,
        _ => {
            let fault = format!("its samples are compressed or unusual (format {encoding})");
            return Err(Problem::new(fault, EXPORT));
        }
    };
    let spec = WavSpec::new(reader.channels(), reader.sample_rate(), depth);
    let mut rewrite = || {
        let mut writer = WavWriter::new(Cursor::default(), spec)?;
        writer.write_raw_interleaved(&reader.read_raw_all()?)?;
        writer.finalize()
    };
    rewrite().map_err(unreadable)
}

fn check_loop(found: &SampleLoop, length: usize) -> Result<Range<usize>, Problem> {
    let (first, last) = (found.start as usize, found.end as usize);
    let place = format!("loop from sample {first} to {last}");
    if found.loop_type != 0 {
        return Err(Problem::new("does not run forwards", "make it a forward loop").at(place));
    }
    // Some editors give the sample after the last.
    if first >= last || last > length {
        let fault = format!("does not lie within the {length} samples");
        return Err(Problem::new(fault, "set the loop points again").at(place));
    }
    Ok(first..length.min(last + 1))
}
