//! The ways that Tiled stores a layer's tiles: CSV, and base64 with or without compression.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use roxmltree::Node;

use crate::problem::{Problem, Site};

/// Counts the tiles in a layer's `text`, unpacking no more than one past those `expected`.
pub fn count_tiles(data: Node, text: &str, expected: u64, site: &Site) -> Result<u64, Problem> {
    let damaged = |cause: String| {
        site.problem(
            format!("the layer's data is damaged: {cause}"),
            "restore the file",
        )
    };
    let unknown = || {
        site.problem(
            "the layer is in an old or unknown format",
            "set Tile Layer Format to CSV in Map > Map Properties",
        )
    };
    match data.attribute("encoding") {
        Some("csv") => match text
            .split(',')
            .map(str::trim)
            .find(|cell| cell.parse::<u32>().is_err())
        {
            Some(cell) => Err(damaged(format!("`{cell}` is not a tile's number"))),
            None => Ok(text.split(',').count() as u64),
        },
        Some("base64") => {
            let packed = BASE64_STANDARD
                .decode(text)
                .map_err(|error| damaged(error.to_string()))?;
            let unpacker: Box<dyn Read> = match data.attribute("compression") {
                None => Box::new(&packed[..]),
                Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
                Some("gzip") => Box::new(flate2::read::GzDecoder::new(&packed[..])),
                Some("zstd") => Box::new(
                    zstd::Decoder::new(&packed[..]).map_err(|error| damaged(error.to_string()))?,
                ),
                Some(_) => return Err(unknown()),
            };
            let bytes = std::io::copy(&mut unpacker.take((expected + 1) * 4), &mut std::io::sink());
            Ok(bytes.map_err(|error| damaged(error.to_string()))? / 4)
        }
        _ => Err(unknown()),
    }
}
