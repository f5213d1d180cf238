//! `cargo xtask profile`
//!
//! The program counter is sampled every 3,001 cycles. In the crowd room the samples add up to within
//! 1% of the unsampled time. A stall counts for a later instruction than the load that caused it.

mod mips;
mod sampler;
mod table;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use image::Build;
use rig::{Console, Setup};

use crate::cost::{self, CPU, GPU, Shown};
use crate::script::{SETTLING_TICKS, Script};
use crate::session::{Session, Timing};
use sampler::{PERIOD, Sampler};
use table::{Counts, Spot, View};

const ROOM_FRAMES: u32 = 300;

/// The addresses that were sampled, in order, by the number of their picture.
type Addresses = BTreeMap<u32, Vec<u32>>;

/// Show where the CPU's cycles go, by sampling the game in the emulator
#[derive(clap::Args)]
pub struct Profile {
    /// A room to run left and right in, as ROOM or AREA/ROOM
    #[arg(long, default_value = "workshop/crowd")]
    room: String,
    /// A recording to play instead
    #[arg(long, value_name = "FILE", conflicts_with = "room")]
    recording: Option<PathBuf>,
    /// The tick to start sampling at [default: 90 in a room, 0 in a recording]
    #[arg(long, value_name = "TICK", value_parser = clap::value_parser!(u32).range(..=432_000))]
    from: Option<u32>,
    /// How many frames to sample [default: 300 in a room, all of a recording]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=432_000))]
    frames: Option<u32>,
    /// Keep only the N frames that took the CPU longest
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    slowest: Option<u32>,
    /// Use a European console
    #[arg(long)]
    pal: bool,
    /// The tables to print
    #[arg(long, value_delimiter = ',', default_value = "system,function")]
    by: Vec<View>,
    /// Count only code in a function or file with this in its name, or inlined into one
    #[arg(long, value_name = "TEXT")]
    within: Option<String>,
    /// The rows of each table
    #[arg(long, value_name = "N", default_value_t = 30)]
    top: usize,
    /// Leave out the second, unsampled run that times the CPU and the GPU exactly
    #[arg(long)]
    no_timing: bool,
}

impl Profile {
    /// Builds the game, samples it and prints the tables.
    pub fn run(self) -> Result<()> {
        let build = Build::new(None)?;
        let (script, from) = self.script(&build)?;
        let (pictures, samples) = self.sample(&build, &script, from)?;

        // Samples are evenly spaced in time, so a picture's first few are its work.
        let frame = f64::from(cost::frame_cycles(self.pal));
        let (mut work, mut waiting) = (Counts::new(), Counts::new());
        for shown in &pictures {
            let addresses = samples.get(&shown.number).map_or(&[][..], Vec::as_slice);
            let share = f64::from(shown.cost.cpu) / (frame * f64::from(shown.cost.frames));
            let working = (addresses.len() as f64 * share).round() as usize;
            let area = script.places[shown.ticks.start].0;
            for (index, &address) in addresses.iter().enumerate() {
                let counts = if index < working {
                    &mut work
                } else {
                    &mut waiting
                };
                *counts.entry((address, area.0)).or_default() += 1;
            }
        }
        let mut spots = Spot::locate(&build.program, &work)?;
        let total: u32 = work.values().sum();
        ensure!(total > 0, "the emulator took no samples");
        let cycles = |samples: u32| f64::from(samples) * f64::from(PERIOD) / pictures.len() as f64;
        if let Some(text) = &self.within {
            spots.retain(|spot| spot.is_within(text));
            ensure!(!spots.is_empty(), "no sample fell within `{text}`");
        }

        println!(
            "{}: {} frames, {total} samples",
            script.name,
            pictures.len()
        );
        for &view in &self.by {
            let title = format!("{view:?}").to_lowercase();
            println!("\n  cycles   work  {title}");
            let mut rows = table::totals(&spots, view);
            let rest = rows.split_off(self.top.min(rows.len()));
            if !rest.is_empty() {
                let samples = rest.iter().map(|(_, samples)| samples).sum();
                rows.push((format!("({} others)", rest.len()), samples));
            }
            for (label, samples) in rows {
                let percent = 100.0 * f64::from(samples) / f64::from(total);
                println!("{:8.0} {percent:5.1}%  {label}", cycles(samples));
            }
        }
        println!("\n{:8.0} cycles of work a frame, of {frame}", cycles(total));
        println!(
            "{:8.0} waiting for the GPU and the blank, which is when most music is played",
            cycles(waiting.values().sum())
        );
        if !self.no_timing {
            self.time(&build, &script, from)?;
        }
        Ok(())
    }

    /// What to play, and the first tick that counts.
    fn script(&self, build: &Build) -> Result<(Script, usize)> {
        let ticks = |frames: u32| frames as usize * if self.pal { 6 } else { 5 } / 5;
        let from = self.from.map(|tick| tick as usize);
        let Some(path) = &self.recording else {
            let from = from.unwrap_or(SETTLING_TICKS);
            let end = from + ticks(self.frames.unwrap_or(ROOM_FRAMES));
            let room = build.find_room(&self.room)?;
            return Ok((Script::pacing(&build.assets, room, end)?, from));
        };
        let (mut script, from) = (Script::read(&build.assets, path)?, from.unwrap_or(0));
        let length = script.pads.len();
        ensure!(from < length, "{} has only {length} ticks", script.name);
        if let Some(frames) = self.frames {
            script.truncate(from + ticks(frames));
        }
        Ok((script, from))
    }

    /// The pictures that count, and the samples.
    fn sample(
        &self,
        build: &Build,
        script: &Script,
        from: usize,
    ) -> Result<(Vec<Shown>, Addresses)> {
        let setup = Setup {
            room: script.start(),
            pal: self.pal,
            scripted: true,
            ..Setup::default()
        };
        let mut console = Console::switch_on(build, setup)?;
        let mut sampler = Sampler::install(&mut console, &build.program)?;
        let mut samples = Addresses::new();
        let mut session = Session::new(console, &build.program)?;
        let mut pictures = session.watch(&script.pads, Timing::Natural, |_, ram| {
            for sample in sampler.take(ram) {
                samples
                    .entry(sample.picture)
                    .or_default()
                    .push(sample.address);
            }
            ControlFlow::Continue(())
        })?;
        // The samples of an area's first picture begin with its loading.
        let follows_load =
            |tick: usize| tick == 0 || script.places[tick - 1].0 != script.places[tick].0;
        pictures.retain(|shown| shown.ticks.end > from && !follows_load(shown.ticks.start));
        if let Some(count) = self.slowest {
            pictures.sort_by_key(|shown| std::cmp::Reverse(shown.cost.cpu));
            pictures.truncate(count as usize);
        }
        Ok((pictures, samples))
    }

    fn time(&self, build: &Build, script: &Script, from: usize) -> Result<()> {
        let mut session = Session::start(build, script.start(), self.pal)?;
        let mut pictures = session.play(&script.pads, Timing::ExactGpu)?;
        pictures.retain(|shown| shown.ticks.end > from);
        let show = |cycles: f64| format!("{cycles:7.0} ({:5.1}%)", cost::percent(cycles, self.pal));
        println!("\nBy the console's timers, with no sampling:");
        for (name, figure) in [("CPU", CPU), ("GPU", GPU)] {
            let Some(slowest) = pictures.iter().max_by_key(|shown| figure(&shown.cost)) else {
                continue;
            };
            println!(
                "  {name}  mean {}  worst {} at {}",
                show(cost::mean(&pictures, figure)),
                show(figure(&slowest.cost).into()),
                script.describe(&build.assets, slowest.last_tick())
            );
        }
        Ok(())
    }
}
