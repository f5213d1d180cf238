//! The worst frames of the game's recordings.
//!
//! Every tick's hash must agree with the host's. Hashing can itself drop a frame, so a visit to a
//! room that drops one is played again and timed without it.

use std::{fs, panic, thread};

use anyhow::{Context, Result, ensure};
use hawser_assets::Compiled;
use image::{Build, host};

use super::{Key, Reading, crowd};
use crate::cost::{self, CPU, Figure, GPU, Shown};
use crate::script::Script;
use crate::session::{Session, Timing};

/// Every recording in `tests/recordings`.
pub fn all(assets: &Compiled) -> Result<Vec<Script>> {
    let folder = host::root().join("tests/recordings");
    let entries = fs::read_dir(&folder).with_context(|| folder.display().to_string())?;
    let mut paths = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "rec"));
    paths.sort();
    ensure!(!paths.is_empty(), "{} has no recordings", folder.display());
    let scripts = paths.iter().map(|path| Script::read(assets, path));
    scripts.collect()
}

/// One recording, played on one standard.
pub struct Run<'a> {
    pub script: &'a Script,
    pal: bool,
    /// Those that are judged.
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
            _ => session.play_and_confirm(script, timing),
        }
        .context(script.name.clone())?;
        ensure!(!pictures.is_empty(), "{} is too short", script.name);
        pictures.retain(|shown| is_judged(script, shown));
        Ok(Self {
            script,
            pal,
            pictures,
        })
    }

    fn describe(&self, build: &Build, shown: &Shown) -> String {
        describe(build, self.script, self.pal, shown)
    }
}

/// The crowd room may use the whole frame.
fn is_judged(script: &Script, shown: &Shown) -> bool {
    !script.is_in(crowd::ROOM, shown.last_tick())
}

fn describe(build: &Build, script: &Script, pal: bool, shown: &Shown) -> String {
    let place = script.describe(&build.assets, shown.last_tick());
    format!("{place}, {}", if pal { "PAL" } else { "NTSC" })
}

/// Tells of the first of `pictures` that misses a target.
fn warn(build: &Build, script: &Script, pal: bool, pictures: &[Shown]) {
    for shown in pictures.iter().filter(|shown| is_judged(script, shown)) {
        let [cpu, gpu] = [CPU, GPU].map(|figure| cost::percent(figure(&shown.cost), pal));
        let frames = shown.cost.frames;
        if frames > 1
            || !Key::WorstCpuPercent.target().admits(cpu)
            || !(pal || Key::WorstGpuPercent.target().admits(gpu))
        {
            let place = describe(build, script, pal, shown);
            eprintln!("{place}: CPU {cpu:.0}%, GPU {gpu:.0}%, shown for {frames}");
            return;
        }
    }
}

/// The picture whose `figure` takes the greatest percentage of its frame.
pub fn worst<'a>(runs: &'a [Run], figure: Figure) -> Result<(f64, &'a Run<'a>, &'a Shown)> {
    let pictures = runs.iter().flat_map(|run| {
        let pictures = run.pictures.iter();
        pictures.map(move |shown| (cost::percent(figure(&shown.cost), run.pal), run, shown))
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
    let scripts = all(&build.assets)?;
    let mut runs = play_all(build, &scripts)?;
    runs.sort_by_key(|run| run.pal);
    let dropped: u32 = runs.iter().map(|run| cost::dropped(&run.pictures)).sum();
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
    let place = |shown: &Shown| script.places[shown.last_tick()];
    println!("  CPU  at tick    GPU  dropped  from");
    for visit in run.pictures.chunk_by(|one, next| place(one) == place(next)) {
        let worst = visit.iter().max_by_key(|shown| CPU(&shown.cost));
        println!(
            "{:>4.0}% {:>8} {:>5.0}% {:>8}  {}",
            cost::percent(cost::worst(visit, CPU), false),
            worst.map_or(0, |shown| shown.ticks.start),
            cost::percent(cost::worst(visit, GPU), false),
            cost::dropped(visit),
            script.describe(&build.assets, visit[0].last_tick()),
        );
    }
    Ok(())
}
