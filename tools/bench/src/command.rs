//! `cargo xtask bench`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use image::{Build, host};

use crate::cost::{self, CPU, GPU};
use crate::figures::recordings::{self, Run};
use crate::figures::{self, Key, Reading, console_gpu, crowd};
use crate::mednafen::Mednafen;
use crate::published::Published;
use crate::script::{SETTLING_TICKS, Script};
use crate::session::Timing;

/// The ticks that Mednafen plays on each side of the heaviest picture.
const SURROUNDINGS: usize = 150;
/// The figures that Mednafen takes from those ticks.
const OF_ROOM: [Key; 3] = [
    Key::DroppedFrames,
    Key::WorstCpuPercent,
    Key::WorstGpuPercent,
];

/// Measure the game against its targets, in the emulator
#[derive(clap::Args)]
pub struct Bench {
    /// Measure only these figures
    #[arg(long, value_name = "KEY", value_delimiter = ',')]
    only: Vec<Key>,
    /// Print one JSON object, and send the table to standard error
    #[arg(long)]
    json: bool,
    /// Fail if a figure has fallen behind the one in docs/performance.md
    #[arg(long, conflicts_with = "mednafen")]
    check: bool,
    /// Measure the crowd and the heaviest room in Mednafen instead
    #[arg(long)]
    mednafen: bool,
    /// The room for Mednafen to pace [default: replay the recordings' heaviest moment]
    #[arg(long, requires = "mednafen", conflicts_with_all = ["check", "rooms"])]
    room: Option<String>,
    /// List the worst frames of each room of this recording instead, on an NTSC console
    #[arg(long, value_name = "RECORDING", conflicts_with_all = ["only", "json", "check", "mednafen"])]
    rooms: Option<PathBuf>,
}

impl Bench {
    /// Builds the game, measures it and prints the figures.
    pub fn run(self) -> Result<()> {
        let is_offered = |key: &Key| *key == Key::CrowdActors || OF_ROOM.contains(key);
        ensure!(
            !self.mednafen || self.only.iter().all(is_offered),
            "Mednafen measures only crowd_actors, dropped_frames and the worst percentages"
        );
        if let Some(path) = &self.rooms {
            let build = Build::new(None)?;
            return recordings::print_rooms(&build, &Script::read(&build.assets, path)?);
        }
        let report = |reading: &Reading| match self.json {
            true => eprintln!("{reading}"),
            false => println!("{reading}"),
        };
        let readings = if self.only == [Key::ConsoleGpuPercent] {
            // It needs no build for the console.
            let assets = hawser_assets::compile(&host::root().join("assets"), &Default::default())?;
            let reading = console_gpu::measure(&assets)?;
            report(&reading);
            vec![reading]
        } else if self.mednafen {
            self.in_mednafen(&Build::new(None)?, report)?
        } else if self.only.is_empty() {
            figures::measure(&Build::new(None)?, Key::value_variants(), report)?
        } else {
            figures::measure(&Build::new(None)?, &self.only, report)?
        };
        if self.json {
            let member = |Reading { key, value, .. }: &Reading| format!("\"{key}\": {value}");
            println!(
                "{{{}}}",
                Vec::from_iter(readings.iter().map(member)).join(", ")
            );
        }
        if self.check {
            Published::read()?.check(&readings)?;
        }
        Ok(())
    }

    fn in_mednafen(&self, build: &Build, report: impl Fn(&Reading)) -> Result<Vec<Reading>> {
        let room = self
            .room
            .as_deref()
            .map(|room| build.find_room(room))
            .transpose()?;
        let is_wanted = |key: &Key| self.only.is_empty() || self.only.contains(key);
        let mut readings = Vec::new();
        if is_wanted(&Key::CrowdActors) {
            let reading = crowd::measure(build, Mednafen::start(build, Some(crowd::ROOM))?)?;
            report(&reading);
            readings.push(reading);
        }
        if OF_ROOM.iter().any(is_wanted) {
            let mut of_room = heaviest_room(build, room)?;
            of_room.retain(|reading| is_wanted(&reading.key));
            of_room.iter().for_each(report);
            readings.extend(of_room);
        }
        Ok(readings)
    }
}

/// Times a few seconds of `room` in Mednafen, or else those that the rig's GPU finds hardest.
fn heaviest_room(build: &Build, room: Option<(&str, &str)>) -> Result<Vec<Reading>> {
    let (script, middle) = match room {
        Some(room) => {
            let middle = SETTLING_TICKS + SURROUNDINGS;
            (
                Script::pacing(&build.assets, room, middle + SURROUNDINGS)?,
                middle,
            )
        }
        None => {
            let scripts = recordings::all(&build.assets)?;
            let play = |script| Run::play(build, script, false, Timing::ExactGpu);
            let runs = scripts.iter().map(play).collect::<Result<Vec<_>>>()?;
            let (_, run, shown) = recordings::worst(&runs, GPU)?;
            (run.script.clone(), shown.ticks.start)
        }
    };
    let end = script.pads.len().min(middle + SURROUNDINGS);
    let mut session = Mednafen::start(build, script.start())?;
    session.play(
        &script.pads[..middle.saturating_sub(SURROUNDINGS)],
        Timing::Natural,
    )?;
    let start = session.machine.checkpoint()?;
    let natural = session.play(&script.pads[..end], Timing::Natural)?;
    session.machine.rewind(&start)?;
    let exact = session.play(&script.pads[..end], Timing::ExactGpu)?;

    let percent = |cycles| cost::percent(cycles, false);
    let place = format!("around {}", script.describe(&build.assets, middle));
    let figures = [
        (Key::DroppedFrames, cost::dropped(&natural).into()),
        (Key::WorstCpuPercent, percent(cost::worst(&natural, CPU))),
        (Key::WorstGpuPercent, percent(cost::worst(&exact, GPU))),
    ];
    Ok(figures
        .map(|(key, value)| Reading::new(key, value, place.clone()))
        .into())
}
