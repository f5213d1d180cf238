//! Compiles the WAV and MIDI files under `assets/` into the game's sound bank.
//!
//! A sample goes through [`wav`], [`resample`] and [`adpcm`] into sound RAM. A tune is read into
//! a score, arranged for the instruments, and packed into tracks. `docs/sound.md` describes the
//! files, and `hawser::data::sound` what is made of them.

pub mod adpcm;
mod amount;
mod arrange;
mod envelope;
mod files;
mod midi;
mod music;
mod orchestra;
pub mod resample;
mod samples;
mod score;
mod settings;
mod track;
mod voices;
pub mod wav;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hawser::data::Name;
use hawser::data::sound::{Effect, UPLOAD_BLOCK};

pub use amount::{SAMPLE_BYTES, check_amount};
use music::Music;
pub use music::PackedTune;
use orchestra::Orchestra;
pub use problem::Problem;
use problem::{Notes, Part};
use samples::SoundRam;

/// The folder of the tunes that are loaded with an area, and not kept in RAM.
pub const AREA_TUNES: &str = "music/areas";

const MOVE_TUNE: &str = "move it to music/areas, which is loaded with an area, or shorten it";
const SHORTER_TUNE: &str = "shorten it, or thin out its controllers and bends";

/// All of the game's sound.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bank {
    /// For main RAM, where `hawser::data::sound::Bank` reads it.
    pub resident: Vec<u8>,
    /// For sound RAM at `SAMPLES_START`: a whole number of upload blocks.
    pub samples: Vec<u8>,
    /// The names of the effects.
    pub effects: Vec<String>,
    /// The names of the tunes, resident or not.
    pub tunes: Vec<String>,
    /// The tunes that are left out of `resident`, for [`Bank::for_area`].
    pub area_tunes: BTreeMap<String, PackedTune>,
    /// The names of the instruments, in the order of their rows.
    pub instruments: Vec<String>,
    /// How long each tune is.
    pub timings: BTreeMap<String, Timing>,
    /// What had to be changed in each tune, by its path within the asset folder.
    pub notes: Notes,
    /// Which files take the room.
    pub parts: Parts,
}

/// The bytes that each file takes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parts {
    /// In [`Bank::samples`].
    pub samples: Vec<Part>,
    /// In [`Bank::resident`].
    pub resident_tunes: Vec<Part>,
    /// In the bank of each area that plays the tune of this name.
    pub area_tunes: Vec<(Name, Part)>,
}

impl Bank {
    /// A second bank, of those [`Bank::area_tunes`] that an area `plays`. It has no instruments of
    /// its own, and no bytes at all if there are no such tunes.
    pub fn for_area(&self, plays: impl Fn(Name) -> bool) -> Result<Vec<u8>, Problem> {
        let mut music = None::<Music>;
        for (name, tune) in &self.area_tunes {
            if plays(Name::of(name)) {
                let added = music.get_or_insert_default().add(name, tune);
                added.map_err(|problem| problem.at(name).in_file(Path::new(AREA_TUNES)))?;
            }
        }
        Ok(music.map_or_else(Vec::new, |music| music.write(&[], &[])))
    }
}

/// The length of a tune, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// Until it first goes back.
    pub end: f64,
    /// From one repeat to the next.
    pub repeat: f64,
}

/// Compiles the folders `sounds`, `instruments` and `music` of `assets`, any of which may be
/// missing. On failure, gives the first problem of each file that has one.
pub fn compile(assets: &Path) -> Result<Bank, Vec<Problem>> {
    compile_draft(assets, None)
}

/// Like [`compile`], but given a `draft_rate` the bank is far smaller: it has no music, and
/// no effect is stored at more than that many hertz.
pub fn compile_draft(assets: &Path, draft_rate: Option<u32>) -> Result<Bank, Vec<Problem>> {
    check_amount(assets).map_err(|problem| vec![problem])?;
    let mut problems = Vec::new();
    let mut ram = SoundRam {
        bytes: Vec::new(),
        stored: Vec::new(),
        draft_rate,
    };
    let orchestra = match draft_rate {
        None => instruments(&assets.join("instruments"), &mut ram, &mut problems),
        Some(_) => Orchestra::default(),
    };
    // Tunes that miss a faulty instrument would only bury its problem under theirs.
    let can_arrange = problems.is_empty() && draft_rate.is_none();

    let effect_files = files::list(&assets.join("sounds"), &["wav"], &mut problems);
    check_hashes(&effect_files, &mut problems);
    let effect_settings = assets.join("sounds/sounds.toml");
    let effects = effects(&effect_files, &effect_settings, &mut ram, &mut problems);
    let stored = ram.stored.iter();
    let stored =
        stored.map(|(path, bytes)| amount::part(assets, path, *bytes, amount::SHORTER_SAMPLE));
    let mut parts = Parts {
        samples: stored.collect(),
        ..Parts::default()
    };
    let samples = parts.samples.clone();
    problems.extend(amount::fits(assets, "sounds", "sound RAM", samples, SAMPLE_BYTES).err());

    let mut notes = Notes::default();
    let area_folder = assets.join(AREA_TUNES);
    let tune_files = list_tunes(&[&assets.join("music"), &area_folder], &mut problems);
    let mut music = Music::default();
    let (mut area_tunes, mut timings) = (BTreeMap::new(), BTreeMap::new());
    for (name, path) in tune_files.iter().filter(|_| can_arrange) {
        let mut changes = Vec::new();
        let added = PackedTune::read(path, &orchestra, &mut changes).and_then(|(tune, timing)| {
            timings.insert(name.clone(), timing);
            let part = |remedy| amount::part(assets, path, tune.bytes(), remedy);
            if !path.starts_with(&area_folder) {
                parts.resident_tunes.push(part(MOVE_TUNE));
                return music.add(name, &tune);
            }
            parts.area_tunes.push((Name::of(name), part(SHORTER_TUNE)));
            area_tunes.insert(name.clone(), tune);
            Ok(())
        });
        let file = path.strip_prefix(assets).unwrap_or(path);
        changes.iter().for_each(|change| notes.add(file, change));
        problems.extend(added.err().map(|problem| problem.in_file(path)));
    }
    if !problems.is_empty() {
        return Err(problems);
    }

    let resident = music.write(&effects, &orchestra.instruments);
    let mut samples = ram.bytes;
    samples.resize(samples.len().next_multiple_of(UPLOAD_BLOCK), 0);
    Ok(Bank {
        resident,
        samples,
        effects: effect_files.into_keys().collect(),
        tunes: tune_files.into_keys().collect(),
        instruments: orchestra.names,
        area_tunes,
        timings,
        notes,
        parts,
    })
}

/// Lists the tunes of several folders, which share one set of names.
fn list_tunes(folders: &[&Path], problems: &mut Vec<Problem>) -> BTreeMap<String, PathBuf> {
    let mut found = BTreeMap::new();
    for folder in folders {
        for (name, path) in files::list(folder, &["mid", "midi"], problems) {
            if found.insert(name, path.clone()).is_some() {
                let fault = "a tune in `music` has the same name";
                problems.push(Problem::new(fault, "keep one of them").in_file(&path));
            }
        }
    }
    check_hashes(&found, problems);
    found
}

/// The game knows effects and tunes by the hashes of their names.
fn check_hashes(found: &BTreeMap<String, PathBuf>, problems: &mut Vec<Problem>) {
    let mut hashes = BTreeMap::new();
    for (name, path) in found {
        if let Some(other) = hashes.insert(Name::of(name), name) {
            let fault = format!("its name has the same hash as `{other}`");
            problems.push(Problem::new(fault, "rename it").in_file(path));
        }
    }
}

fn instruments(folder: &Path, ram: &mut SoundRam, problems: &mut Vec<Problem>) -> Orchestra {
    let mut orchestra = Orchestra::default();
    let waves = files::list(folder, &["wav"], problems);
    let list = folder.join("instruments.toml");
    let tables = settings::read(&list, &waves).map_err(|problem| problems.push(problem));
    let Ok(mut tables) = tables else {
        return orchestra;
    };
    for (name, path) in &waves {
        let settings = tables.remove(name).unwrap_or_default();
        let added = ram.add_instrument(path, &settings).and_then(|instrument| {
            let added = orchestra.add(name, instrument, &settings);
            added.map_err(|problem| problem.at(format!("[{name}]")).in_file(&list))
        });
        problems.extend(added.err());
    }
    orchestra
}

fn effects(
    waves: &BTreeMap<String, PathBuf>,
    list: &Path,
    ram: &mut SoundRam,
    problems: &mut Vec<Problem>,
) -> Vec<Effect> {
    let mut effects = Vec::new();
    let tables = settings::read(list, waves).map_err(|problem| problems.push(problem));
    let Ok(mut tables) = tables else {
        return effects;
    };
    for (name, path) in waves {
        match ram.add_effect(name, path, &tables.remove(name).unwrap_or_default()) {
            Ok(effect) => effects.push(effect),
            Err(problem) => problems.push(problem),
        }
    }
    effects.sort_by_key(|effect| effect.name);
    effects
}
