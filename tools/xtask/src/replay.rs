//! `cargo xtask replay`

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow, bail, ensure};
use hawser::input::Devices;
use hawser::input::recording::Recording;
use image::{Build, host};
use indicatif::ProgressBar;
use rig::{Console, Setup};

/// The ticks that are played between two comparisons.
const STRETCH: usize = 1000;

/// Play a recording from the disc in the emulator, and compare every tick with the host
///
/// HAWSER_CORE, HAWSER_CORE_OPTIONS and HAWSER_BIOS choose another emulator or boot ROM.
#[derive(clap::Args)]
pub struct Replay {
    /// A .rec file
    recording: PathBuf,
    /// Stop after this many ticks
    #[arg(long, value_name = "TICKS")]
    until: Option<usize>,
    /// Save the last picture as this PNG file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let name = self.recording.display();
        let text = host::read_text(&self.recording)?;
        let recording = Recording::parse(&text).map_err(|error| anyhow!("{name}: {error}"))?;
        ensure!(recording.pads().next().is_some(), "{name} has no ticks");
        let build = Build::new(None)?;
        let expected = rig::replay_on_host(&build, recording)?;
        let ticks = self.until.unwrap_or(usize::MAX);
        let pads: Vec<Devices> = recording.devices().take(ticks).collect();

        let started = Instant::now();
        let mut console = Console::boot(&build, Setup::default().for_recording(recording))?;
        let outcome = compare(&mut console, &pads, &expected);
        if let Some(path) = &self.out {
            console.picture().save(path)?;
        }
        outcome?;
        let meter = console.meter()?;
        println!(
            "Build {:08x} kept in step with the host for {} ticks, with {} loads and {} disc \
             faults: {} frames, at {:.0} a second.",
            build.program.build_id(),
            pads.len(),
            meter.loads,
            meter.disc_faults,
            console.frames(),
            f64::from(console.frames()) / started.elapsed().as_secs_f64()
        );
        Ok(())
    }
}

fn compare(console: &mut Console, pads: &[Devices], expected: &[u32]) -> Result<()> {
    let progress = ProgressBar::new(pads.len() as u64);
    for (index, stretch) in pads.chunks(STRETCH).enumerate() {
        let found = console.play(stretch.iter().copied())?;
        for (tick, hash) in (index * STRETCH..).zip(found) {
            if hash != expected[tick] {
                bail!("the console parts from the host at tick {tick}");
            }
        }
        // The sound of a whole game would fill hundreds of megabytes.
        console.take_sound();
        progress.inc(stretch.len() as u64);
    }
    progress.finish_and_clear();
    Ok(())
}
