//! `sounds.toml` and `instruments.toml`: a table of settings for each WAV file beside them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{Problem, files};

const DEFAULT_RATE: f64 = 22_050.0;
const RATES: RangeInclusive<f64> = 2_000.0..=44_100.0;
const VOLUMES: RangeInclusive<f64> = -60.0..=0.0;
const TIMES: RangeInclusive<f64> = 0.0..=30_000.0;
const MAX_MEBIBYTES: u64 = 1;

/// A table in one of the two files.
pub trait Settings: DeserializeOwned {
    /// Refuses values that are out of range.
    fn check(&self) -> Result<(), Problem>;
}

/// How an effect is stored and played. `docs/sound.md` explains each setting.
#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    pub rate: f64,
    pub volume: f64,
    pub priority: u16,
    pub vary: f64,
}

impl Default for Effect {
    fn default() -> Self {
        Self {
            rate: DEFAULT_RATE,
            volume: -10.0,
            priority: 5,
            vary: 0.0,
        }
    }
}

impl Settings for Effect {
    fn check(&self) -> Result<(), Problem> {
        within("rate", self.rate, RATES)?;
        within("volume", self.volume, VOLUMES)?;
        within("priority", self.priority.into(), 1.0..=9.0)?;
        within("vary", self.vary, 0.0..=12.0)
    }
}

/// How an instrument is stored and played, and which MIDI sounds it stands for.
#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    pub rate: f64,
    pub volume: f64,
    pub root: f64,
    pub attack: f64,
    pub fade: Option<f64>,
    pub release: f64,
    pub reverb: bool,
    /// Ranges of General MIDI programs, counted from 1: the first and the last.
    pub programs: Vec<[u8; 2]>,
    /// Keys of the drum channel, each with the semitones by which it shifts the sample.
    pub drums: Vec<(u8, i8)>,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            rate: DEFAULT_RATE,
            volume: -12.0,
            root: 60.0,
            attack: 0.0,
            fade: None,
            release: 100.0,
            reverb: true,
            programs: Vec::new(),
            drums: Vec::new(),
        }
    }
}

impl Settings for Instrument {
    fn check(&self) -> Result<(), Problem> {
        within("rate", self.rate, RATES)?;
        within("volume", self.volume, VOLUMES)?;
        within("root", self.root, 0.0..=127.0)?;
        within("attack", self.attack, TIMES)?;
        within("fade", self.fade.unwrap_or(0.0), TIMES)?;
        within("release", self.release, TIMES)?;
        for &[first, last] in &self.programs {
            within("programs", first.into(), 1.0..=128.0)?;
            within("programs", last.into(), first.into()..=128.0)?;
        }
        for &(key, shift) in &self.drums {
            within("drums", key.into(), 0.0..=127.0)?;
            within("drums", shift.into(), -48.0..=24.0)?;
        }
        Ok(())
    }
}

fn within(setting: &str, value: f64, range: RangeInclusive<f64>) -> Result<(), Problem> {
    if range.contains(&value) {
        return Ok(());
    }
    let remedy = format!("use a value from {} to {}", range.start(), range.end());
    Err(Problem::new(format!("`{setting}` has {value}"), remedy))
}

/// Reads the settings for `waves` from `path`, which need not exist.
pub fn read<T: Settings>(
    path: &Path,
    waves: &BTreeMap<String, PathBuf>,
) -> Result<BTreeMap<String, T>, Problem> {
    if !path.exists() {
        return Ok(BTreeMap::new());
    }
    let bytes = files::read(path, MAX_MEBIBYTES)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let tables: BTreeMap<String, T> = toml::from_str(&text).map_err(|error| {
        let before = error.span().map_or(0, |span| span.start);
        let line = 1 + text
            .bytes()
            .take(before)
            .filter(|&byte| byte == b'\n')
            .count();
        Problem::new(error.message(), "docs/sound.md lists the settings")
            .at(format!("line {line}"))
            .in_file(path)
    })?;
    for (name, table) in &tables {
        let locate = |problem: Problem| problem.at(format!("[{name}]")).in_file(path);
        if !waves.contains_key(name) {
            let fault = format!("there is no {name}.wav beside this file");
            return Err(locate(Problem::new(
                fault,
                "add it, or correct the table's name",
            )));
        }
        table.check().map_err(locate)?;
    }
    Ok(tables)
}
