//! The worst frames of the game's recordings.

use std::{fs, panic, thread};

use anyhow::{Context, Result, ensure};
use image::{Build, host};

use super::{Key, Reading, crowd};
use crate::script::Script;
use crate::session::{self, CPU, Figure, GPU, Session, Shown, Timing};

/// Every recording in `tests/recordings`.
pub fn all(build: &Build) -> Result<Vec<Script>> {
    let folder = host::root().join("tests/recordings");
    let entries = fs::read_dir(&folder).with_context(|| folder.display().to_string())?;
    let mut paths = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "rec"));
    paths.sort();
    ensure!(!paths.is_empty(), "{} has no recordings", folder.display());
    let scripts = paths.iter().map(|path| Script::read(&build.assets, path));
    scripts.collect()
}

/// One recording, played on one standard.
pub struct Run<'a> {
    pub script: &'a Script,
    pal: bool,
    /// All but those of the crowd room, which may use the whole frame.
    pictures: Vec<Shown>,
}

impl<'a> Run<'a> {
    pub fn play(build: &Build, script: &'a Script, pal: bool, timing: Timing) -> Result<Self> {
        let mut session = Session::start(build, script.start(), pal)?;
        let mut pictures = match timing {
            // A whole game takes many minutes, so trouble is told as it comes.
            Timing::Hashed => {
                session.play_in_step(script, |pictures| warn(build, script, pal, pictures))
            }
            _ => session.play(&script.pads, timing),
        }
        .context(script.name.clone())?;
        ensure!(!pictures.is_empty(), "{} is too short", script.name);
        let room = |shown: &Shown| script.room_at(&build.assets, shown.ticks.end - 1);
        pictures.retain(|shown| room(shown) != Some(crowd::ROOM));
        Ok(Self {
            script,
            pal,
            pictures,
        })
    }

    fn describe(&self, build: &Build, shown: &Shown) -> String {
        let place = self.script.describe(&build.assets, shown.ticks.end - 1);
        format!("{place}, {}", if self.pal { "PAL" } else { "NTSC" })
    }
}

/// Tells of the first of `pictures` that misses a target.
fn warn(build: &Build, script: &Script, pal: bool, pictures: &[Shown]) {
    let percent = |cycles| 100.0 * f64::from(cycles) / f64::from(session::frame_cycles(pal));
    let missed = pictures.iter().find(|Shown { cost, .. }| {
        cost.frames > 1
            || !Key::WorstCpuPercent.target().admits(percent(cost.cpu))
            || !(pal || Key::WorstGpuPercent.target().admits(percent(cost.gpu)))
    });
    let is_judged =
        |shown: &&Shown| script.room_at(&build.assets, shown.ticks.end - 1) != Some(crowd::ROOM);
    if let Some(Shown { cost, ticks, .. }) = missed.filter(is_judged) {
        let (place, standard) = (
            script.describe(&build.assets, ticks.end - 1),
            if pal { "PAL" } else { "NTSC" },
        );
        let (cpu, gpu) = (percent(cost.cpu), percent(cost.gpu));
        eprintln!(
            "{place}, {standard}: CPU {cpu:.0}%, GPU {gpu:.0}%, shown for {}",
            cost.frames
        );
    }
}

/// The picture whose `figure` takes the greatest percentage of its frame.
pub fn worst<'a>(runs: &'a [Run], figure: Figure) -> Result<(f64, &'a Run<'a>, &'a Shown)> {
    let pictures = runs.iter().flat_map(|run| {
        let percent = f64::from(session::frame_cycles(run.pal)) / 100.0;
        let pictures = run.pictures.iter();
        pictures.map(move |shown| (f64::from(figure(&shown.cost)) / percent, run, shown))
    });
    let worst = pictures.max_by(|one, other| one.0.total_cmp(&other.0));
    worst.context("the recordings never leave the crowd room")
}

fn play_all<'a>(build: &Build, scripts: &'a [Script]) -> Result<Vec<Run<'a>>> {
    let mut runs = Vec::new();
    for script in scripts {
        let play = |pal| Run::play(build, script, pal, Timing::Hashed);
        let (ntsc, pal) = thread::scope(|scope| {
            let pal = scope.spawn(|| play(true));
            (play(false), pal.join())
        });
        runs.extend([
            ntsc?,
            pal.unwrap_or_else(|cause| panic::resume_unwind(cause))?,
        ]);
    }
    Ok(runs)
}

/// The GPU's figure is an upper bound, and exact for a picture that outlasts the CPU's work.
pub fn measure(build: &Build) -> Result<Vec<Reading>> {
    let scripts = all(build)?;
    let mut runs = play_all(build, &scripts)?;
    runs.sort_by_key(|run| run.pal);
    let dropped: u32 = runs.iter().map(|run| session::dropped(&run.pictures)).sum();
    let pictures: usize = runs.iter().map(|run| run.pictures.len()).sum();
    let mut detail = format!("in {pictures} pictures of {} recordings", scripts.len());
    let first = runs.iter().find_map(|run| {
        let shown = run.pictures.iter().find(|shown| shown.cost.frames > 1)?;
        Some(run.describe(build, shown))
    });
    detail.extend(first.map(|place| format!("; the first at {place}")));
    let mut readings = vec![Reading::new(Key::DroppedFrames, dropped, detail)];
    // A PAL frame draws no more, but may hash two ticks before it looks at the GPU.
    let ntsc = runs.partition_point(|run| !run.pal);
    for (key, figure, runs) in [
        (Key::WorstCpuPercent, CPU, &runs[..]),
        (Key::WorstGpuPercent, GPU, &runs[..ntsc]),
    ] {
        let (percent, run, shown) = worst(runs, figure)?;
        readings.push(Reading::new(key, percent, run.describe(build, shown)));
    }
    Ok(readings)
}

/// Prints a line for each visit to a room. The GPU's figures are upper bounds.
pub fn print_rooms(build: &Build, script: &Script) -> Result<()> {
    let run = Run::play(build, script, false, Timing::Hashed)?;
    let place = |shown: &Shown| script.places[shown.ticks.end - 1];
    let percent = |cycles: u32| 100.0 * f64::from(cycles) / f64::from(session::frame_cycles(false));
    println!("  CPU  at tick    GPU  dropped  from");
    for visit in run.pictures.chunk_by(|one, next| place(one) == place(next)) {
        let worst = visit.iter().max_by_key(|shown| CPU(&shown.cost));
        println!(
            "{:>4.0}% {:>8} {:>5.0}% {:>8}  {}",
            percent(session::worst(visit, CPU)),
            worst.map_or(0, |shown| shown.ticks.start),
            percent(session::worst(visit, GPU)),
            session::dropped(visit),
            script.describe(&build.assets, visit[0].ticks.end - 1),
        );
    }
    Ok(())
}
