//! The waits: for the title, for an area, for a menu and for a room.

use std::ops::ControlFlow;

use anyhow::{Context, Result, ensure};
use hawser::console::clock::CYCLES_PER_SECOND;
use hawser::data::Name;
use hawser::data::meter::Meter;
use hawser::input::Pad;
use image::Build;
use rig::{Console, Setup};

use super::{Key, Reading};
use crate::cost::{self, CPU};
use crate::resident;
use crate::script::Script;
use crate::session::{Session, Timing};

/// What the console's timing of its boot leaves out: up to a frame of clearing RAM before the
/// timers start and, after the load, one to find the blank, one to build the title and one to draw it.
const UNTIMED_FRAMES: u32 = 4;

/// From the title to the Workshop and back, so that each load finds the drive at rest. The pauses
/// let the rig see one load before the next.
const TOUR: &str = "30\n2 down\n2\n2 down\n2\n2 cross\n200\n\
                    2 start\n4\n2 up\n2\n2 cross\n4\n2 down\n2\n2 cross\n60";

fn seconds(cycles: u32) -> f64 {
    f64::from(cycles) / f64::from(CYCLES_PER_SECOND)
}

fn from_disc<'a>(build: &'a Build, room: Option<(&str, &str)>) -> Result<Session<'a>> {
    let setup = Setup {
        room,
        scripted: true,
        ..Setup::default()
    };
    Session::new(Console::switch_on(build, setup)?, &build.program)
}

pub fn boot(build: &Build) -> Result<Reading> {
    let meter = from_disc(build, None)?.meter()?;
    let cycles = meter.boot + UNTIMED_FRAMES * cost::frame_cycles(false);
    let detail = format!(
        "{:.2} s of it for the title's area",
        seconds(meter.last_load)
    );
    Ok(Reading::new(Key::BootSeconds, seconds(cycles), detail))
}

/// The title is a menu, so a boot unpacks their code once.
pub fn menus(build: &Build) -> Result<Reading> {
    let cycles = from_disc(build, None)?.meter()?.menus;
    let packed = image::menus::pack(&build.program)?.len();
    let detail = format!("to unpack {:.1} KiB", packed as f64 / 1024.0);
    Ok(Reading::new(Key::MenuSeconds, seconds(cycles), detail))
}

pub fn areas(build: &Build) -> Result<Reading> {
    let tour = Script::parse(&build.assets, "the tour", TOUR)?;
    let mut toured = Vec::from_iter(tour.places.iter().map(|&(area, _)| area));
    toured.dedup();
    ensure!(
        toured.len() == 3,
        "the menus no longer lead to the Workshop and back"
    );
    let address = build.program.address(Meter::SYMBOL)?;
    let mut seen = Vec::new();
    from_disc(build, None)?.watch(&tour.pads, Timing::Natural, |_, ram| {
        let meter: Meter = ram.get(address);
        seen.push((meter.loads, meter.last_load));
        ControlFlow::Continue(())
    })?;
    // The shared pack is the first load, and the title's area the second.
    let time_of = |load| seen.iter().find(|&&(loads, _)| loads == load);

    let mut loads = Vec::new();
    for area in &build.assets.areas {
        let stop = toured[1..]
            .iter()
            .position(|&name| name == Name::of(&area.name));
        let cycles = match stop {
            Some(stop) => time_of(3 + stop as u32).context("a load went unseen")?.1,
            None => from_disc(build, Some((&area.name, "")))?.meter()?.last_load,
        };
        loads.push((seconds(cycles), &area.name));
    }
    let slowest = loads.iter().map(|&(time, _)| time).fold(0.0, f64::max);
    let details = Vec::from_iter(loads.iter().map(|(time, area)| format!("{area} {time:.2}")));
    Ok(Reading::new(
        Key::AreaLoadSeconds,
        slowest,
        details.join(", "),
    ))
}

/// Enters every room. A door's work all lies in building the room behind it, which is done in one
/// tick, in the dark, by the code that also starts an area.
pub fn rooms(build: &Build) -> Result<Reading> {
    let mut entries = Vec::new();
    for area in &build.assets.areas {
        // With no such room, the game falls back on the area's first, which is changed below.
        let nowhere = Some((area.name.as_str(), ""));
        let mut session = Session::start(build, nowhere, false)?;
        let start = session.machine.checkpoint()?;
        let first = &area.bundle().area[0].start.0;
        for (_, room) in build
            .assets
            .rooms()
            .filter(|&(owner, _)| owner == area.name)
        {
            let changed = resident::changed(area, first, Name::of(room).0);
            let mut pads = [Pad::IDLE; 2].into_iter();
            let script = Script::improvise(&build.assets, Some(&changed), room, nowhere, |_| {
                pads.next()
            })?;
            ensure!(
                script.places[0].1 == Some(Name::of(room)),
                "{room} was not entered"
            );
            session.machine.rewind(&start)?;
            resident::replace(&mut session, area, &changed)?;
            let entry = session.play_and_confirm(&script, Timing::Natural)?;
            entries.push((1 + cost::dropped(&entry), cost::worst(&entry, CPU), room));
        }
    }
    let (frames, cycles, room) = entries.iter().max().context("there are no rooms")?;
    let detail = format!(
        "into {room}, {cycles} cycles; the slowest of {} rooms",
        entries.len()
    );
    Ok(Reading::new(Key::RoomChangeFrames, *frames, detail))
}
