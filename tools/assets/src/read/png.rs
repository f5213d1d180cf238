//! PNG files of every colour type and depth.
//!
//! A pixel is solid if it has more than half the picture's strongest alpha. Black is opaque. An
//! animated PNG gives its first frame.

use std::io::Cursor;
use std::path::Path;

use png::{BitDepth, Decoder, Transformations};

use super::census;
use super::files::Files;
use crate::picture::{Picture, TRANSPARENT, opaque};
use problem::{Notes, Problem, Site};

/// The longest side of a PNG.
const MOST_PIXELS_A_SIDE: u32 = 4096;
/// Alpha this near to either end is a paint program's rounding, and not worth a word.
const ALPHA_TOLERANCE: u8 = 7;
/// More than the signature and the first chunk take.
const HEADER_BYTES: usize = 64;

fn damaged(path: &Path, error: png::DecodingError) -> Problem {
    let fault = format!("is not a sound PNG file: {error}");
    Site::new(path).problem(fault, "export it again, as PNG")
}

/// Checks a picture's size by its header, and counts it towards the limit on them all.
pub fn measure(files: Files, path: &Path) -> Result<(), Problem> {
    let mut decoder = Decoder::new(Cursor::new(files.head(path, HEADER_BYTES)?));
    let header = decoder.read_header_info();
    let (width, height) = header.map_err(|error| damaged(path, error))?.size();
    if width.max(height) > MOST_PIXELS_A_SIDE {
        let fault =
            format!("is {width} x {height} pixels, and the limit is {MOST_PIXELS_A_SIDE} a side");
        return Err(Site::new(path).problem(fault, "crop it, or split it into several files"));
    }
    let pixels = &mut files.log.borrow_mut().pixels;
    pixels.insert(path.to_owned(), (width * height) as usize);
    Ok(())
}

/// Reads a picture. Pixels of the `key` colour are transparent, as a tileset may ask.
pub fn read(
    files: Files,
    path: &Path,
    key: Option<[u8; 3]>,
    notes: &mut Notes,
) -> Result<Picture, Problem> {
    measure(files, path)?;
    if census::has_too_many_pixels(files) {
        return Err(Site::new(path).problem("is one picture too many", "crop it, or remove it"));
    }
    let damaged = |error| damaged(path, error);
    let mut decoder = Decoder::new(Cursor::new(files.bytes(path)?));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    if (reader.info().animation_control).is_some_and(|animation| animation.num_frames > 1) {
        notes.add(path, "took only the first frame of this animated PNG");
    }
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;

    // A 16-bit sample has its high byte first, and the console needs no more than that.
    let step = if frame.bit_depth == BitDepth::Sixteen {
        2
    } else {
        1
    };
    let channels = frame.color_type.samples();
    let samples = bytes[..frame.buffer_size()].chunks_exact(channels * step);
    let alpha = |samples: &[u8]| match channels % 2 {
        0 => samples[(channels - 1) * step],
        _ => u8::MAX,
    };
    // The threshold is relative, or a shadow that is faint all over would vanish.
    let strongest = samples.clone().map(alpha).max().unwrap_or(0);
    let clearest = (strongest / 2).max(ALPHA_TOLERANCE);
    let mut is_soft = false;
    let pixel = |samples: &[u8]| {
        let colour =
            [0, 1, 2].map(|channel| samples[if channels < 3 { 0 } else { channel * step }]);
        let alpha = alpha(samples);
        is_soft |= (ALPHA_TOLERANCE + 1..u8::MAX - ALPHA_TOLERANCE).contains(&alpha);
        if alpha <= clearest || key == Some(colour) {
            TRANSPARENT
        } else {
            opaque(colour)
        }
    };
    let pixels = samples.map(pixel).collect();
    if is_soft {
        notes.add(path, "made each partly transparent pixel solid or clear");
    }
    Ok(Picture {
        width: frame.width as usize,
        height: frame.height as usize,
        pixels,
    })
}
