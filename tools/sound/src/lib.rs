//! Compiles the WAV and MIDI files under `assets/` into the game's sound bank.
//!
//! A sample goes through [`wav`], [`resample`] and [`adpcm`] into sound RAM. A tune is read into
//! a score, arranged for the instruments, and packed into tracks. `docs/sound.md` describes the
//! files, and `hawser::data::sound` what is made of them.

pub mod adpcm;
mod arrange;
mod envelope;
mod files;
mod midi;
mod problem;
pub mod resample;
mod samples;
mod score;
mod settings;
mod track;
pub mod wav;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hawser::data::Name;
use hawser::data::sound::{self as format, Effect, UPLOAD_BLOCK};
use hawser::data::tune::{PackedEvent, Track, Tune};

pub use problem::Problem;
use samples::{Orchestra, SoundRam};

const MAX_MIDI_MEBIBYTES: u64 = 1;

/// All of the game's sound.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bank {
    /// For main RAM, where `hawser::data::sound::Bank` reads it.
    pub resident: Vec<u8>,
    /// For sound RAM at `SAMPLES_START`: a whole number of upload blocks.
    pub samples: Vec<u8>,
    /// The names of the effects.
    pub effects: Vec<String>,
    /// The names of the tunes.
    pub tunes: Vec<String>,
    /// The names of the instruments, in the order of their rows.
    pub instruments: Vec<String>,
    /// How long each tune is.
    pub timings: BTreeMap<String, Timing>,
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
    let mut problems = Vec::new();
    let mut ram = SoundRam::default();
    let orchestra = instruments(&assets.join("instruments"), &mut ram, &mut problems);
    // Tunes that miss a faulty instrument would only bury its problem under theirs.
    let can_arrange = problems.is_empty();

    let effect_files = list_named(&assets.join("sounds"), &["wav"], &mut problems);
    let effect_settings = assets.join("sounds/sounds.toml");
    let effects = effects(&effect_files, &effect_settings, &mut ram, &mut problems);

    let tune_files = list_named(&assets.join("music"), &["mid", "midi"], &mut problems);
    let mut music = Music::default();
    for (name, path) in tune_files.iter().filter(|_| can_arrange) {
        let added = music.add(name, path, &orchestra);
        problems.extend(added.err().map(|problem| problem.in_file(path)));
    }
    if !problems.is_empty() {
        return Err(problems);
    }

    let tables = format::Bank {
        effects: &effects,
        instruments: &orchestra.instruments,
        tunes: &music.tunes,
        tracks: &music.tracks,
        events: &music.events,
    };
    let mut resident = Vec::new();
    tables.write(|bytes| resident.extend(bytes));
    let mut samples = ram.0;
    samples.resize(samples.len().next_multiple_of(UPLOAD_BLOCK), 0);
    Ok(Bank {
        resident,
        samples,
        effects: effect_files.into_keys().collect(),
        tunes: tune_files.into_keys().collect(),
        instruments: orchestra.names,
        timings: music.timings,
    })
}

/// Lists files that the game will know by the hashes of their names.
fn list_named(
    folder: &Path,
    extensions: &[&str],
    problems: &mut Vec<Problem>,
) -> BTreeMap<String, PathBuf> {
    let found = files::list(folder, extensions, problems);
    let mut hashes = BTreeMap::new();
    for (name, path) in &found {
        if let Some(other) = hashes.insert(Name::of(name), name) {
            let fault = format!("its name has the same hash as `{other}`");
            problems.push(Problem::new(fault, "rename it").in_file(path));
        }
    }
    found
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

/// The tunes so far.
#[derive(Default)]
struct Music {
    tunes: Vec<Tune>,
    tracks: Vec<Track>,
    events: Vec<PackedEvent>,
    timings: BTreeMap<String, Timing>,
}

impl Music {
    fn add(&mut self, name: &str, path: &Path, orchestra: &Orchestra) -> Result<(), Problem> {
        let score = midi::read(&files::read(path, MAX_MIDI_MEBIBYTES)?)?;
        let parts = arrange::arrange(&score, orchestra)?;
        let end = score.seconds(score.end());
        let repeat = end - score.seconds(score.loop_start);
        self.timings.insert(name.to_owned(), Timing { end, repeat });
        self.tunes.push(Tune {
            name: Name::of(name),
            first_track: self.tracks.len() as u16,
            tracks: parts.len() as u16,
        });
        for part in parts {
            let (events, restart) = part.pack(score.loop_start..score.end());
            let start = self.events.len();
            if start + events.len() > usize::from(u16::MAX) {
                let fault = format!("takes the tunes past {} events in all", u16::MAX);
                return Err(Problem::new(
                    fault,
                    "shorten it, or thin out its controllers",
                ));
            }
            self.events.extend(events);
            self.tracks.push(Track {
                instrument: part.instrument as u16,
                start: start as u16,
                restart: (start + restart) as u16,
                padding: 0,
            });
        }
        Ok(())
    }
}
