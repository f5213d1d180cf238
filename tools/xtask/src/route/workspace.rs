//! What every job works with: the chart, and a solver that knows the books of inputs on disk.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use image::host;
use route::book::Book;
use route::chart::{Chart, Room};
use route::draft::Draft;
use route::failures::Failures;
use route::proof::Tour;
use route::recipe::RECIPES;
use route::search::Style;
use route::solver::Solver;

/// The takes that the tests replay.
pub const PROVED: &str = "tests/routes/legs.txt";
/// The cards that the released game wrote.
const RELEASED: &str = "tests/saves/released";
/// Every take that has been played, in the scratch folder.
const PLAYED: &str = "legs.txt";
/// The searches that have failed, there too.
const FAILED: &str = "failed.txt";

pub struct Workspace<'a> {
    pub chart: &'a Chart<'a>,
    pub solver: Solver,
    /// Whether all that was found before is to be ignored.
    pub is_fresh: bool,
}

impl<'a> Workspace<'a> {
    pub fn open(chart: &'a Chart<'a>, effort: u8, is_fresh: bool) -> Result<Self> {
        let style = Style {
            patience: Style::CAREFUL.patience * u64::from(effort),
            ..Style::CAREFUL
        };
        let mut solver = Solver::new(Book::default(), Some(style));
        // It is read even if it is not wanted: `save` would otherwise fail only after the search.
        let played = played()?;
        if !is_fresh {
            solver.spares = played;
            solver.failures = failures()?;
            read_into(&mut solver.filed, &host::root().join(PROVED))?;
            for recipe in RECIPES {
                Draft::read(&read(&host::root().join(recipe.path))?).file_in(&mut solver.spares);
            }
        }
        Ok(Self {
            chart,
            solver,
            is_fresh,
        })
    }

    /// Adds what has been played to the scratch book, so that the next run need not search for it.
    pub fn save(&self) -> Result<()> {
        let mut book = played()?;
        book.merge(&self.solver.used);
        write(&scratch(PLAYED)?, &book.to_string())?;
        let mut failures = failures()?;
        failures.merge(&self.solver.failures);
        write(&scratch(FAILED)?, &format!("{}\n{failures}", program()?))
    }
}

/// A new game in each order, and the first game on each released card.
pub fn tours(chart: &Chart) -> Result<Vec<Tour>> {
    let mut saves = BTreeMap::new();
    for entry in fs::read_dir(host::root().join(RELEASED)).context(RELEASED)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".mcd") {
            let card =
                crate::card::look(&fs::read(entry.path())?, &chart.compiled.shared.bundle())?;
            saves.extend(card.slots[0].good().map(|pilot| (name, pilot.clone())));
        }
    }
    Ok(Tour::all(saves))
}

/// A file in the folder for pictures and for takes that the tests do not need.
pub fn scratch(name: &str) -> Result<PathBuf> {
    Ok(host::work_folder("routes")?.join(name))
}

/// The text of the file `path`; none, if it is not there.
pub fn read(path: &Path) -> Result<String> {
    match path.exists() {
        true => host::read_text(path),
        false => Ok(String::new()),
    }
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, text))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn played() -> Result<Book> {
    let mut book = Book::default();
    read_into(&mut book, &scratch(PLAYED)?)?;
    Ok(book)
}

fn failures() -> Result<Failures> {
    let mut failures = Failures::default();
    failures.read(&read(&scratch(FAILED)?)?, &program()?);
    Ok(failures)
}

/// What tells this build of the game and the search from any other.
fn program() -> Result<String> {
    // It is asked once, since the file may be built again while this runs.
    static BUILT: LazyLock<Option<SystemTime>> = LazyLock::new(|| {
        fs::metadata(std::env::current_exe().ok()?)
            .ok()?
            .modified()
            .ok()
    });
    Ok(format!(
        "{:?}",
        BUILT.context("cannot tell when this program was built")?
    ))
}

/// Adds the takes in the file `path`, if there is one.
fn read_into(book: &mut Book, path: &Path) -> Result<()> {
    read(path)
        .and_then(|text| book.read(&text))
        .with_context(|| format!("mend or delete {}", path.display()))
}

/// Whether each room of the chart is among the areas and rooms `wanted`, or with none named, in the
/// story. Fails if one of them has a badly drawn leg.
pub fn select(chart: &Chart, wanted: &[String]) -> Result<Vec<bool>> {
    let story = chart.story();
    let is_default = |room: &Room| wanted.is_empty() && story.contains(&room.area);
    let mut chosen: Vec<_> = chart.rooms.iter().map(is_default).collect();
    for name in wanted {
        let (area, room) = crate::assets::find_place(chart.compiled, name)?;
        for (chosen, it) in chosen.iter_mut().zip(&chart.rooms) {
            *chosen |= it.area == area && room.is_none_or(|room| room == it.name);
        }
    }
    let rooms = chart
        .rooms
        .iter()
        .zip(&chosen)
        .filter(|(_, chosen)| **chosen);
    let faults: Vec<_> = rooms.flat_map(|(room, _)| room.faults.clone()).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(chosen)
}
