//! Plays a script on the console without a pause, and collects what each picture cost.

use std::mem::offset_of;
use std::ops::{ControlFlow, Range};

use anyhow::{Result, bail, ensure};
use hawser::data::Name;
use hawser::data::boot::{self, Boot, Probe, SCRIPT_ADDRESS, SCRIPT_RING};
use hawser::data::meter::Meter;
use hawser::input::Devices;
use image::program::Program;
use image::{Build, executable};
use rig::{Console, Setup};

use crate::cost::Shown;
use crate::machine::{Machine, Ram};
use crate::script::Script;

/// The frames between two looks at the console: too few to empty the script's ring or to fill the
/// meter's.
const STRETCH: u32 = 120;
/// The looks without a tick after which the game counts as stopped.
const LOOKS_IN_VAIN: u32 = 15;
/// The frames between two looks while it starts or finishes.
const GLANCE: u32 = 10;
/// The frames after which a game that has not done what it should counts as stuck.
const PATIENCE: u32 = 1500;

/// What a run is for. Timing the GPU exactly stops the CPU meanwhile, so it takes a run of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// As a player has it. The GPU's figure is only an upper bound.
    Natural,
    /// The GPU's figure is exact, and frames may drop that otherwise would not.
    ExactGpu,
    /// Natural, but for a hash of every tick. That is left out of the CPU's figure, yet takes its
    /// share of the frame.
    Hashed,
}

/// A console that has loaded its first area, and is fed by a script.
pub struct Session<'a> {
    pub machine: Box<dyn Machine + 'a>,
    boot: u32,
    probe: u32,
    meter: u32,
}

impl<'a> Session<'a> {
    /// Starts the build in the rig's emulator: in `room`, or else at the title.
    pub fn start(build: &'a Build, room: Option<(&str, &str)>, pal: bool) -> Result<Self> {
        let setup = Setup {
            room,
            pal,
            scripted: true,
            // It loads sooner, but only a disc gives the emulator a European clock.
            stand_alone: !pal,
            // A loader leaves the machine dirty.
            junk: if pal { 0 } else { 2 },
            ..Setup::default()
        };
        Self::new(Console::boot(build, setup)?, &build.program)
    }

    /// Takes over a machine that was started for a script, and runs it to its first picture.
    pub fn new(machine: impl Machine + 'a, program: &Program) -> Result<Self> {
        let mut session = Self {
            machine: Box::new(machine),
            boot: program.address(Boot::SYMBOL)?,
            probe: program.address(Probe::SYMBOL)?,
            meter: program.address(Meter::SYMBOL)?,
        };
        for _ in 0..PATIENCE / GLANCE {
            session.machine.advance(GLANCE)?;
            if session.meter()?.pictures > 0 {
                return Ok(session);
            }
        }
        bail!("the game did not show a picture")
    }

    /// A stand-alone executable with these packs that waits for a script.
    pub fn executable(
        program: &Program,
        packs: &[u8],
        room: Option<(&str, &str)>,
    ) -> Result<Vec<u8>> {
        let (start_area, start_room) =
            room.map_or((0, 0), |(area, room)| (Name::of(area).0, Name::of(room).0));
        let boot = Boot {
            start_area,
            start_room,
            is_scripted: 1,
            ..Boot::DISC
        };
        executable::stand_alone(program, packs, boot)
    }

    pub fn meter(&mut self) -> Result<Meter> {
        Ok(self.machine.memory()?.get(self.meter))
    }

    /// Plays `pads`, a script from power-on, to its end, and returns the pictures that ran a tick.
    pub fn play(&mut self, pads: &[Devices], timing: Timing) -> Result<Vec<Shown>> {
        self.watch(pads, timing, |_, _| ControlFlow::Continue(()))
    }

    /// Plays all of `script`, and fails at the first tick whose hash is not the host's. Hashing can
    /// itself drop a frame, so a visit to a room that drops one is played again and timed without it.
    pub fn play_in_step(
        &mut self,
        script: &Script,
        mut watcher: impl FnMut(&[Shown]),
    ) -> Result<Vec<Shown>> {
        let (mut shown, mut end) = (Vec::new(), 0);
        for visit in script.places.chunk_by(|one, next| one == next) {
            let (start, before) = (end, self.machine.checkpoint()?);
            end += visit.len();
            let mut timed = self.compare(script, start..end)?;
            if timed.iter().any(|picture| picture.cost.frames > 1) && visit.len() > 1 {
                self.machine.rewind(&before)?;
                timed = self.play(&script.pads[..end - 1], Timing::Natural)?;
                self.confirm(&script.pads[..end], script.hashes[end - 1])?;
            }
            watcher(&timed);
            shown.extend(timed);
        }
        Ok(shown)
    }

    /// Plays those `ticks` of `script`, which are the next, and compares each one's hash.
    fn compare(&mut self, script: &Script, ticks: Range<usize>) -> Result<Vec<Shown>> {
        let (probe, mut compared, mut parted) = (self.probe, ticks.start, None);
        let shown = self.watch(&script.pads[..ticks.end], Timing::Hashed, |_, ram| {
            let probe: Probe = ram.get(probe);
            let mut ticks = compared..probe.ticks as usize;
            parted = ticks.find(|&tick| probe.hashes[tick % Probe::HASHES] != script.hashes[tick]);
            compared = probe.ticks as usize;
            parted.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
        })?;
        if let Some(tick) = parted {
            bail!("the console parts from the host at tick {tick}");
        }
        ensure!(compared == ticks.end, "the last ticks were not compared");
        Ok(shown)
    }

    /// As [`Self::play`], showing `watcher` the pictures so far and RAM every two seconds or so.
    pub fn watch(
        &mut self,
        pads: &[Devices],
        timing: Timing,
        mut watcher: impl FnMut(&[Shown], &Ram) -> ControlFlow<()>,
    ) -> Result<Vec<Shown>> {
        self.set_meter(offset_of!(Meter, skip_hashes), timing != Timing::Hashed)?;
        self.set_meter(offset_of!(Meter, time_gpu), timing == Timing::ExactGpu)?;
        let mut ram = self.machine.memory()?;
        let mut next_picture = ram.get::<Meter>(self.meter).pictures;
        let mut tick = ram.get::<Probe>(self.probe).ticks as usize;
        let (mut shown, mut looks_in_vain) = (Vec::new(), 0);
        while tick < pads.len() {
            self.supply(pads, &ram)?;
            let left = (pads.len() - tick) as u32;
            self.machine.advance(STRETCH.min(left + 2))?;
            ram = self.machine.memory()?;

            let meter: Meter = ram.get(self.meter);
            ensure!(
                (meter.pictures - next_picture) as usize <= Meter::RING,
                "the emulator ran on too far, and pictures went unmeasured"
            );
            looks_in_vain += 1;
            for number in next_picture..meter.pictures {
                let cost = meter.records[number as usize % Meter::RING];
                let ticks = tick..tick + usize::from(cost.ticks);
                if !ticks.is_empty() {
                    (tick, looks_in_vain) = (ticks.end, 0);
                    shown.push(Shown {
                        number,
                        ticks,
                        cost,
                    });
                }
            }
            next_picture = meter.pictures;
            ensure!(
                looks_in_vain < LOOKS_IN_VAIN,
                "the game stopped at tick {tick}; `cargo xtask shot` will show why"
            );
            if watcher(&shown, &ram).is_break() {
                break;
            }
        }
        Ok(shown)
    }

    /// Times all of `script` but its last tick, which is hashed and must agree with the host's.
    pub fn play_and_confirm(&mut self, script: &Script, timing: Timing) -> Result<Vec<Shown>> {
        let hash = script.hash()?;
        let shown = self.play(&script.pads[..script.pads.len() - 1], timing)?;
        self.confirm(&script.pads, hash)?;
        Ok(shown)
    }

    /// Plays what is left of `pads`, and fails unless the game's hash is then `hash`. The last tick
    /// must be among those left, since a timed tick leaves no hash.
    pub fn confirm(&mut self, pads: &[Devices], hash: u32) -> Result<()> {
        ensure!(!pads.is_empty(), "there is no tick to compare");
        self.set_meter(offset_of!(Meter, skip_hashes), false)?;
        for _ in 0..PATIENCE / GLANCE {
            let ram = self.machine.memory()?;
            let probe: Probe = ram.get(self.probe);
            if probe.ticks as usize == pads.len() {
                ensure!(
                    probe.hashes[(pads.len() - 1) % Probe::HASHES] == hash,
                    "the console and the host fell out of step"
                );
                return Ok(());
            }
            self.supply(pads, &ram)?;
            self.machine.advance(GLANCE)?;
        }
        bail!("the game did not finish its script")
    }

    fn set_meter(&mut self, field: usize, on: bool) -> Result<()> {
        let address = self.meter + field as u32;
        self.machine.write(address, &u32::from(on).to_le_bytes())
    }

    /// Fills the ring with the ticks that come next.
    fn supply(&mut self, pads: &[Devices], ram: &Ram) -> Result<()> {
        let first = ram.get::<Probe>(self.probe).ticks as usize;
        let mut ring = [boot::Entry::default(); SCRIPT_RING as usize];
        let end = pads.len().min(first + ring.len());
        for tick in first..end {
            ring[tick % SCRIPT_RING as usize] = pads[tick].into();
        }
        let boot = Boot {
            script_ticks: end as u32,
            ..ram.get(self.boot)
        };
        self.machine
            .write(SCRIPT_ADDRESS, bytemuck::cast_slice(&ring))?;
        self.machine.write(self.boot, bytemuck::bytes_of(&boot))
    }
}
