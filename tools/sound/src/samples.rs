//! Builds the image of sound RAM, and the record of each effect and instrument in it.

use std::path::{Path, PathBuf};

use hawser::data::Name;
use hawser::data::sound::{
    Effect, FULL_LEVEL, Instrument, MIDDLE_C, SAMPLES_START, SEMITONE, Sample,
};

use crate::envelope::envelope;
use crate::resample::{SILENCE, prepare};
use crate::wav::{self, Wave};
use crate::{Problem, adpcm, files, settings};

const MAX_MEBIBYTES: u64 = 64;
const HARDWARE_RATE: f64 = 44_100.0;

/// Sound RAM from `SAMPLES_START` on.
pub struct SoundRam {
    /// The samples so far, whether they fit or not.
    pub bytes: Vec<u8>,
    /// Each file, and how many of the bytes are its.
    pub stored: Vec<(PathBuf, usize)>,
    /// In a draft, no effect has a higher rate than this.
    pub draft_rate: Option<u32>,
}

impl SoundRam {
    /// Stores the effect in `path`.
    pub fn add_effect(
        &mut self,
        name: &str,
        path: &Path,
        settings: &settings::Effect,
    ) -> Result<Effect, Problem> {
        let wave = Wave {
            repeat: None,
            ..read(path)?
        };
        let ceiling = self.draft_rate.map_or(f64::INFINITY, f64::from);
        let sample = self.store(path, wave, settings.rate.min(ceiling), settings.volume, 0.0);
        Ok(Effect {
            name: Name::of(name),
            sample,
            priority: settings.priority,
            variation: (settings.vary * f64::from(SEMITONE)).round() as u16,
        })
    }

    /// Stores the instrument in `path`.
    pub fn add_instrument(
        &mut self,
        path: &Path,
        settings: &settings::Instrument,
    ) -> Result<Instrument, Problem> {
        let wave = read(path)?;
        let looped = wave.repeat.is_some();
        let is_drum = !settings.drums.is_empty();
        if is_drum && looped && settings.fade.is_none() {
            let remedy = "give it a `fade` in instruments.toml, or remove its loop";
            return Err(Problem::new("a looped drum would never stop", remedy).in_file(path));
        }
        let transpose = f64::from(MIDDLE_C) - settings.root;
        let mut sample = self.store(path, wave, settings.rate, settings.volume, transpose);
        sample.envelope = envelope(settings.attack, settings.fade, settings.release);
        match settings.fade {
            _ if !is_drum => sample.ring = settings.release as u16,
            Some(fade) if looped => sample.ring = fade as u16,
            _ => {}
        }
        Ok(Instrument {
            sample,
            reverb: settings.reverb.into(),
        })
    }

    fn store(
        &mut self,
        path: &Path,
        wave: Wave,
        rate: f64,
        decibels: f64,
        transpose: f64,
    ) -> Sample {
        let (wave, gain) = prepare(&wave, rate);
        let address = SAMPLES_START as usize + self.bytes.len();
        let bytes = adpcm::encode(&wave.samples, wave.repeat.map(|repeat| repeat.start));
        self.stored.push((path.to_owned(), bytes.len()));
        self.bytes.extend(bytes);
        let semitones = 12.0 * (wave.rate / HARDWARE_RATE).log2() + transpose;
        let level = (10f64.powf(decibels / 20.0) * f64::from(gain)).min(1.0);
        Sample {
            address: (address / 8) as u16,
            tuning: (semitones * f64::from(SEMITONE)).round() as i16,
            envelope: envelope(0.0, None, 0.0),
            level: (level * f64::from(FULL_LEVEL)).round() as u16,
            ring: (wave.samples.len() as f64 * 1000.0 / wave.rate).ceil() as u16,
        }
    }
}

fn read(path: &Path) -> Result<Wave, Problem> {
    let wave = wav::read(&files::read(path, MAX_MEBIBYTES)?);
    let wave = wave.map_err(|problem| problem.in_file(path))?;
    if wave.samples.iter().all(|sample| sample.abs() < SILENCE) {
        let remedy = "check the export, and that its channels do not cancel out in mono";
        return Err(Problem::new("is silent", remedy).in_file(path));
    }
    Ok(wave)
}
