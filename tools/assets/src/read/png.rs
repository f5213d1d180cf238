//! PNG files of every colour type and depth.

use std::io::Cursor;
use std::path::Path;

use png::{BitDepth, Decoder, Transformations};

use super::files::Files;
use crate::picture::{Picture, TRANSPARENT, opaque};
use problem::{Problem, Site};

/// The longest side of a PNG.
const MOST_PIXELS_A_SIDE: u32 = 4096;
/// Alpha this near to either end is a paint program's rounding, not a soft edge.
const ALPHA_TOLERANCE: u8 = 7;

/// Reads a picture. Pixels of the `key` colour are transparent, as a tileset may ask.
pub fn read(files: Files, path: &Path, key: Option<[u8; 3]>) -> Result<Picture, Problem> {
    let site = Site::new(path);
    let damaged = |error| {
        site.problem(
            format!("is not a sound PNG file: {error}"),
            "export it again, as PNG",
        )
    };

    let mut decoder = Decoder::new(Cursor::new(files.bytes(path)?));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    if width.max(height) > MOST_PIXELS_A_SIDE {
        let fault =
            format!("is {width} x {height} pixels, and the limit is {MOST_PIXELS_A_SIDE} a side");
        return Err(site.problem(fault, "crop it, or split it into several files"));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    if reader
        .info()
        .animation_control
        .is_some_and(|animation| animation.num_frames > 1)
    {
        return Err(site.problem(
            "is an animated PNG",
            "export the frames side by side, as one still picture",
        ));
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
    let width = frame.width as usize;
    let mut pixels = Vec::with_capacity(width * frame.height as usize);
    for samples in bytes[..frame.buffer_size()].chunks_exact(channels * step) {
        let sample = |channel: usize| samples[channel * step];
        let colour = if channels < 3 {
            [sample(0); 3]
        } else {
            [sample(0), sample(1), sample(2)]
        };
        let alpha = if channels % 2 == 0 {
            sample(channels - 1)
        } else {
            u8::MAX
        };
        if alpha <= ALPHA_TOLERANCE || key == Some(colour) {
            pixels.push(TRANSPARENT);
        } else if alpha >= u8::MAX - ALPHA_TOLERANCE {
            pixels.push(opaque(colour));
        } else {
            return Err(site.at(format_args!("pixel {}, {}", pixels.len() % width, pixels.len() / width)).problem(
                format!("is partly transparent (alpha {alpha}), which the console cannot draw"),
                "make every pixel solid or clear; for a glow or a shadow, set `blend` in the TOML file",
            ));
        }
    }
    Ok(Picture {
        width,
        height: frame.height as usize,
        pixels,
    })
}
