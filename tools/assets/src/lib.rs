//! The asset compiler: turns the files under `assets/` into the game's packs.
//!
//! It works in three steps, and reports every fault that a step can find before it gives up:
//!
//! 1. `read` takes each file, however it was saved, to one plain form.
//! 2. `emit` follows the references between files, and lays out RAM and VRAM.
//! 3. [`Compiled::archive`] compresses the result into [`pack`]s.
//!
//! `docs/assets.md` describes the files and their limits.

mod archive;
mod budget;
mod compiled;
mod emit;
mod lasting;
mod layout;
mod names;
pub mod pack;
mod parts;
mod picture;
pub mod project;
mod read;
mod rebuild;
mod reread;
mod sketch;
mod world;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub use archive::Archive;
pub use budget::{Budget, Unit};
pub use compiled::{Compiled, Contents};
pub use emit::vram::Upload;
use hawser::actors::KINDS;
use hawser::data::Blueprint;
pub use lasting::Lasting;
pub use layout::{Layout, Misfit, arrange};
pub use pack::Compression;
pub use problem::{Notes, Problem, Problems, suggest};
pub use read::renamed::Fate;
pub use read::tiled::Route;
pub use reread::room_of;
pub use sketch::Sketch;

use crate::read::census;
use crate::read::files::Files;
use crate::world::World;

/// What to compile, besides the files on disk.
#[derive(Clone, Debug)]
pub struct Options {
    /// Whether to compile sound and music, which tests of the game's logic have no use for.
    pub sound: bool,
    /// For a small draft of the sound: no music, and effects at no more than this many hertz.
    pub draft_sound_rate: Option<u32>,
    /// The kinds of actor that maps may place.
    pub kinds: Vec<Blueprint>,
    /// Files that are laid over those on disk, by their paths within the asset folder.
    pub extra: BTreeMap<PathBuf, Vec<u8>>,
}

impl Default for Options {
    /// Everything, for the game's own kinds.
    fn default() -> Self {
        Self {
            sound: true,
            draft_sound_rate: None,
            kinds: KINDS.iter().map(|kind| kind.blueprint()).collect(),
            extra: BTreeMap::new(),
        }
    }
}

/// Checks and lays out the assets in the folder `root`.
pub fn compile(root: &Path, options: &Options) -> Result<Compiled, Problems> {
    let mut problems = Problems::default();
    let log = RefCell::default();
    let files = Files {
        root,
        extra: &options.extra,
        log: &log,
    };
    census::take(files, &mut problems);
    if options.sound {
        problems.keep(sound::check_amount(root).map_err(|fault| within(root, fault)));
    }
    if problems.iter().len() > 0 {
        return problems.or(root, None);
    }
    let bank = options
        .sound
        .then(|| compile_sound(root, options, &mut problems))
        .flatten();
    let tunes = bank.as_ref().map(|bank| bank.tunes.clone());
    let bank = bank.unwrap_or_default();
    let world = World::read(files, &options.kinds, tunes, &mut problems);
    if census::has_too_many_pixels(files) {
        // Backdrops and tilesets are counted as they are met. The faults that followed are noise.
        let mut problems = Problems::default();
        census::check_pixels(files, &mut problems);
        return problems.or(root, None);
    }
    problems.notes.extend(&bank.notes);
    lay_out(world, bank, log.take().opened, &[], problems)
}

/// The second step, for all that has been read from `sources` with these `problems`. The areas
/// in `done` are laid out already.
fn lay_out(
    world: World,
    bank: sound::Bank,
    sources: BTreeSet<PathBuf>,
    done: &[&Contents],
    mut problems: Problems,
) -> Result<Compiled, Problems> {
    let root = &world.root.clone();
    let draft = emit::shared::draft(&world, &bank.resident, &mut problems);
    let shared_art = draft.placed.clone();
    let areas: Vec<_> = world
        .areas
        .iter()
        .map(|area| {
            if let Some(&contents) = done.iter().find(|it| it.name == area.name) {
                return contents.clone();
            }
            // Each area has its own signals.
            let signals = world.signals([area], &mut problems);
            emit::area::emit(
                &world,
                area,
                signals.as_ref(),
                None,
                &bank,
                &shared_art,
                &mut problems,
            )
        })
        .collect();
    let lasting = lasting::list(&world, &areas);
    let shared = emit::shared::emit(draft, &world, &areas, &lasting, &bank.parts, &mut problems);
    let notes = problems.notes.under(root);
    problems.or(
        root,
        Some(Compiled {
            shared,
            areas,
            lasting,
            samples: bank.samples.clone(),
            sources,
            notes,
            bank,
            cut_art: pack::CutArt::default(),
            world,
            shared_art,
        }),
    )
}

fn compile_sound(root: &Path, options: &Options, problems: &mut Problems) -> Option<sound::Bank> {
    let note = |problem| problems.add(within(root, problem));
    sound::compile_draft(root, options.draft_sound_rate)
        .map_err(|faults| faults.into_iter().for_each(note))
        .ok()
}

/// A problem of the sound compiler's, with its path starting in the asset folder.
fn within(root: &Path, problem: Problem) -> Problem {
    let file = problem.file.strip_prefix(root).unwrap_or(&problem.file);
    problem.clone().in_file(file)
}
