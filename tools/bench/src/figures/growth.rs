//! What placed actors cost while they sleep.
//!
//! The extra actors are all in the room being played, which is the dearest place for them: those
//! of an area's other rooms are only data. A tick's cost is the mean frame, less the mean frame
//! that draws without ticking.

use anyhow::{Result, ensure};
use hawser::data::Class;
use hawser::input::Pad;
use hawser_assets::{Compiled, Compression, Options, Sketch};
use image::{Build, host};
use rig::{Content, Emulator};

use super::{Key, Reading};
use crate::cost::{self, CPU};
use crate::script::{SETTLING_TICKS, Script};
use crate::session::{Session, Timing};

const ROOM: (&str, &str) = ("workshop", "dormitory");
const AWAKE: usize = 10;
const TICKS: usize = 240;
/// The pictures that are drawn without a tick, to find what everything but the tick costs.
const STILLS: u32 = 120;

pub fn measure(build: &Build) -> Result<Reading> {
    let mut assets = hawser_assets::compile(&host::root().join("assets"), &Options::default())?;
    let few = tick_cost(build, &mut assets, AWAKE)?;
    let many = tick_cost(build, &mut assets, 10 * AWAKE)?;
    let detail = format!(
        "{few:.0} cycles with {AWAKE} walkers in a room, {many:.0} with {} more asleep in it",
        9 * AWAKE
    );
    Ok(Reading::new(Key::TickGrowth, many / few, detail))
}

/// A long hall. Some walkers are penned above Hawser, and the rest are far away.
fn hall(placed: usize) -> Sketch {
    const COLUMNS: usize = 160;
    const PEN_COLUMNS: usize = 19;
    let rows = Vec::from_iter((0..15).map(|row| match row {
        0 | 8 | 14 => "#".repeat(COLUMNS),
        _ => format!("#{:PEN_COLUMNS$}#{:2$}#", "", "", COLUMNS - PEN_COLUMNS - 3),
    }));
    let hall = Sketch::new(ROOM.1, &rows).start([160, 224]);
    (0..placed).fold(hall, |hall, index| {
        let x = if index < AWAKE {
            40 + 26 * index
        } else {
            600 + 19 * index
        };
        hall.actor("walker", [x as i32, 128], &[])
    })
}

/// The mean cycles of a tick in the hall.
fn tick_cost(build: &Build, assets: &mut Compiled, placed: usize) -> Result<f64> {
    assets.areas = vec![assets.sketched_area(ROOM.0, &[hall(placed)], "")?];
    let (mut ticks, mut as_planned) = (0, true);
    let script = Script::improvise(assets, None, ROOM.1, Some(ROOM), |world| {
        if ticks > SETTLING_TICKS {
            as_planned &= world.is_some_and(|world| {
                world.actors(Class::Machine).count() == AWAKE
                    && world.sleepers().count() == placed - AWAKE
            });
        }
        ticks += 1;
        (ticks <= SETTLING_TICKS + TICKS).then_some(Pad::IDLE)
    })?;
    ensure!(
        as_planned,
        "of {placed} walkers, {AWAKE} should be awake and the rest asleep"
    );

    let mut overlays = build.program.overlays();
    overlays.retain(|area, _| area == ROOM.0);
    let cache = Some(host::pack_cache()?);
    let packs = assets.archive(&overlays, &Compression::Best { cache })?;
    let executable = Session::executable(&build.program, &packs.bytes, Some(ROOM))?;
    let emulator = Emulator::start(Content::Executable(&executable), build.rom.bytes())?;
    let mut session = Session::new(Box::new(emulator), &build.program)?;
    let ticking = session.play(&script.pads, Timing::Natural)?;

    session.machine.advance(STILLS + 2)?;
    let meter = session.meter()?;
    let stills = (meter.pictures - STILLS..meter.pictures)
        .map(|number| meter.records[number as usize % meter.records.len()].cpu);
    let still = stills.map(f64::from).sum::<f64>() / f64::from(STILLS);
    Ok(cost::mean(&ticking[SETTLING_TICKS..], CPU) - still)
}
