//! Refuses far too much sound from the files' headers, before any of it is decoded.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use hawser::data::sound::{SAMPLES_END, SAMPLES_START};
use problem::{Part, kibibytes};

use crate::adpcm::{BLOCK_BYTES, BLOCK_SAMPLES};
use crate::settings::{self, Settings};
use crate::{AREA_TUNES, Problem, files, wav};

/// Sound RAM, less what the hardware and the reverb keep.
pub const SAMPLE_BYTES: usize = (SAMPLES_END - SAMPLES_START) as usize;
/// Silence at a recording's end is not stored, and a header does not say how much there is.
const MOST_DECLARED_BYTES: usize = 2 * SAMPLE_BYTES;
const MOST_MIDI_BYTES: usize = 4 << 20;

pub const SHORTER_SAMPLE: &str = "shorten it, or lower its `rate` in the folder's TOML file";

/// Checks that the recordings and the tunes in `assets` are not more than could ever fit.
pub fn check_amount(assets: &Path) -> Result<(), Problem> {
    let list = |folder, extensions| files::list(&assets.join(folder), extensions, &mut Vec::new());
    let samples = [
        declared(assets, "sounds", |it: &settings::Effect| it.rate),
        declared(assets, "instruments", |it: &settings::Instrument| it.rate),
    ]
    .concat();
    if total(&samples) > MOST_DECLARED_BYTES {
        return fits(assets, "sounds", "sound RAM", samples, SAMPLE_BYTES);
    }
    let tunes = ["music", AREA_TUNES].map(|folder| list(folder, &["mid", "midi"]));
    let tunes = tunes.iter().flat_map(BTreeMap::values).map(|path| {
        let bytes = fs::metadata(path).map_or(0, |file| file.len() as usize);
        part(assets, path, bytes, "remove it, if nothing plays it")
    });
    let thing = "the size of the MIDI files";
    fits(assets, "music", thing, tunes.collect(), MOST_MIDI_BYTES)
}

/// What each recording in `folder` would take. A faulty file is left for the compiler to report.
fn declared<T: Settings + Default>(assets: &Path, folder: &str, rate: fn(&T) -> f64) -> Vec<Part> {
    let waves = files::list(&assets.join(folder), &["wav"], &mut Vec::new());
    let list = assets.join(folder).join(format!("{folder}.toml"));
    let mut tables = settings::read::<T>(&list, &waves).unwrap_or_default();
    let measure = |(name, path): (&String, &PathBuf)| {
        let samples = wav::seconds(path)? * rate(&tables.remove(name).unwrap_or_default());
        let bytes = (samples as usize).div_ceil(BLOCK_SAMPLES) * BLOCK_BYTES;
        Some(part(assets, path, bytes, SHORTER_SAMPLE))
    };
    waves.iter().filter_map(measure).collect()
}

/// The part of the file at `path`, which is in `assets`.
pub fn part(assets: &Path, path: &Path, bytes: usize, remedy: &'static str) -> Part {
    Part::new(path.strip_prefix(assets).unwrap_or(path), bytes, remedy)
}

fn total(parts: &[Part]) -> usize {
    parts.iter().map(|part| part.amount).sum()
}

/// Checks that `parts` take no more than `limit` bytes of `thing`.
pub fn fits(
    assets: &Path,
    folder: &str,
    thing: &str,
    parts: Vec<Part>,
    limit: usize,
) -> Result<(), Problem> {
    let used = total(&parts);
    if used <= limit {
        return Ok(());
    }
    let [used_kib, limit_kib] = [used, limit].map(kibibytes);
    let fault = format!("over budget: {thing} is {used_kib:.1} of {limit_kib:.1} KiB");
    let show = |bytes| format!("{:.1} KiB", kibibytes(bytes));
    let paths = [assets, Path::new(folder)];
    let problem = Problem::over_budget(paths, fault, used - limit, parts, show);
    let file = assets.join(&problem.file);
    Err(problem.in_file(&file))
}
