//! An emulated console that runs the game.

use std::ops::{Deref, DerefMut};

use anyhow::{Result, bail, ensure};
use hawser::data::Name;
use hawser::data::boot::{self, Boot, Probe, SCRIPT_ADDRESS, SCRIPT_RING};
use hawser::data::meter::Meter;
use hawser::input::Devices;
use hawser::input::recording::Recording;
use image::Build;
use image::disc::Disc;
use image::program::Program;
use serial::{Decoder, Entry, Symbols, Tap};

use crate::emulator::{Content, Controller, Emulator};
use crate::picture::Picture;

/// The frames that a boot or a load may take before the game counts as stuck.
const PATIENCE: u32 = 1500;
/// The ticks of a script that are supplied at once: no more than either ring holds.
const BATCH: usize = 250;
const _: () = assert!(BATCH <= SCRIPT_RING as usize && BATCH <= Probe::HASHES);

/// How the game is started. The default is from the disc, on a clean American console.
#[derive(Clone, Copy, Default)]
pub struct Setup<'a> {
    /// Start the stand-alone executable, already unpacked, with no disc. Beetle's video clock is then
    /// always American, though a European ROM still makes the game choose 50 Hz.
    pub stand_alone: bool,
    /// Use a European console.
    pub pal: bool,
    /// Unless 0, the seed of junk to fill memories and registers with first.
    pub junk: u32,
    /// What is in the first port.
    pub controller: Controller,
    /// The area and room to start in, instead of the title screen.
    pub room: Option<(&'a str, &'a str)>,
    /// Ignore the controller, and run only the ticks that [`Console::play`] supplies.
    pub scripted: bool,
    /// A disc to use instead of the build's own, such as a damaged copy.
    pub disc: Option<&'a Disc>,
}

impl<'a> Setup<'a> {
    /// The same, ready to play `recording` from where it starts.
    #[must_use]
    pub fn for_recording(self, recording: Recording<'a>) -> Self {
        Self {
            room: recording.room(),
            scripted: true,
            ..self
        }
    }
}

/// An [`Emulator`] with the game in it.
pub struct Console<'a> {
    emulator: Emulator,
    program: &'a Program,
    /// The ticks that the script has supplied.
    supplied: u32,
    tap: Tap,
}

impl<'a> Console<'a> {
    /// Switches on, and runs until the game has shown its first picture.
    pub fn boot(build: &'a Build, setup: Setup) -> Result<Self> {
        let mut console = Self::switch_on(build, setup)?;
        // Until the game has cleared its variables, the probe holds whatever was in RAM.
        console.run_until("start", |probe| {
            probe.frames < PATIENCE && probe.ticks < PATIENCE
        })?;
        if setup.scripted {
            console.run_until("show a picture", |probe| probe.frames > 0)?;
        } else {
            console.run_until("run a tick", |probe| probe.ticks > 0)?;
        }
        Ok(console)
    }

    /// Switches on, and runs only until the executable has begun to arrive in RAM.
    pub fn switch_on(build: &'a Build, setup: Setup) -> Result<Self> {
        let mut rom = build.rom.clone().with_junk(setup.junk);
        let mut disc = setup.disc.unwrap_or(&build.disc).clone();
        if setup.pal {
            (rom, disc) = (rom.european(), disc.european()?);
        }
        let mut executable = build.unpacked.clone();
        if setup.junk != 0 {
            // A serial loader passes on its own stack pointer, not the header's.
            executable[image::executable::STACK_FIELD..][..4].fill(0);
        }
        let content = if setup.stand_alone {
            Content::Executable(&executable)
        } else {
            Content::Disc(&disc)
        };
        let mut emulator = Emulator::start(content, rom.bytes())?;
        emulator.plug(setup.controller);
        let mut console = Self {
            emulator,
            program: &build.program,
            supplied: 0,
            tap: Tap::new(&build.program)?,
        };

        // The game looks at these fields only once it has loaded its first pack.
        let address = console.address(Boot::SYMBOL)?;
        let mut boot = loop {
            console.run(2);
            let boot: Boot = console.peek(address)?;
            if boot.magic == Boot::MAGIC {
                break boot;
            }
            ensure!(
                console.frames() < PATIENCE,
                "the boot ROM did not load the game"
            );
        };
        if let Some((area, room)) = setup.room {
            (boot.start_area, boot.start_room) = (Name::of(area).0, Name::of(room).0);
        }
        if setup.scripted {
            boot.is_scripted = 1;
        }
        if setup.scripted || setup.room.is_some() {
            console.poke(address, bytemuck::bytes_of(&boot))?;
        }
        Ok(console)
    }

    /// The address of one of the game's symbols.
    pub fn address(&self, symbol: &str) -> Result<u32> {
        self.program.address(symbol)
    }

    /// What the game shows of itself.
    pub fn probe(&mut self) -> Result<Probe> {
        let address = self.address(Probe::SYMBOL)?;
        self.peek(address)
    }

    /// The bytes that the game has given its serial port since the log was last read.
    pub fn log_bytes(&mut self) -> Result<Vec<u8>> {
        let ram = self.ram()?;
        Ok(self.tap.read(&ram))
    }

    /// What the game has logged since the log was last read. It keeps about a hundred messages.
    pub fn log(&mut self) -> Result<Vec<Entry>> {
        let bytes = self.log_bytes()?;
        Ok(Decoder::new(Symbols::new(self.program)?).feed(&bytes))
    }

    /// What the game has measured about itself.
    pub fn meter(&mut self) -> Result<Meter> {
        let address = self.address(Meter::SYMBOL)?;
        self.peek(address)
    }

    /// Runs until the probe satisfies `done`. `goal` completes "the game did not ..." if it never does.
    pub fn run_until(&mut self, goal: &str, done: impl Fn(&Probe) -> bool) -> Result<Probe> {
        for _ in 0..PATIENCE / 2 {
            let probe = self.probe()?;
            if done(&probe) {
                return Ok(probe);
            }
            self.run(2);
        }
        self.stuck(goal)
    }

    /// Runs one tick for each of `pads`, and returns the game's hash after each. Neither loads nor
    /// the video standard can put the two out of step, since the game waits for its script.
    pub fn play(&mut self, pads: impl IntoIterator<Item = impl Into<Devices>>) -> Result<Vec<u32>> {
        let pads: Vec<Devices> = pads.into_iter().map(Into::into).collect();
        let mut hashes = Vec::new();
        for batch in pads.chunks(BATCH) {
            let first = self.supplied as usize;
            self.supply(batch)?;
            let probe = self.catch_up()?;
            hashes.extend(
                (first..first + batch.len()).map(|tick| probe.hashes[tick % Probe::HASHES]),
            );
        }
        Ok(hashes)
    }

    /// The picture of the last tick played, once it has reached the screen.
    pub fn still(&mut self) -> Result<Picture> {
        /// One frame may be being built, and another drawn; a third must then be scanned out.
        const PIPELINE: u32 = 4;
        let shown = self.probe()?.frames;
        self.run(PIPELINE);
        self.run_until("go on drawing", |probe| probe.frames >= shown + PIPELINE)?;
        // Both frame buffers now hold it, and Beetle's video is a pixel or more off centre.
        Ok(match self.vram_picture() {
            Ok(vram) => Picture::from_fn(320, 240, |x, y| vram.at(x, y)),
            Err(_) => self.picture(),
        })
    }

    fn supply(&mut self, pads: &[Devices]) -> Result<()> {
        let address = self.address(Boot::SYMBOL)?;
        let mut boot: Boot = self.peek(address)?;
        ensure!(boot.is_scripted != 0, "a script needs `Setup::scripted`");
        let mut ring = vec![boot::Entry::default(); SCRIPT_RING as usize];
        for &pad in pads {
            ring[(self.supplied % SCRIPT_RING) as usize] = pad.into();
            self.supplied += 1;
        }
        boot.script_ticks = self.supplied;
        self.poke(SCRIPT_ADDRESS, bytemuck::cast_slice(&ring))?;
        self.poke(address, bytemuck::bytes_of(&boot))
    }

    /// Runs until the script is used up, looking at RAM only when it might be.
    fn catch_up(&mut self) -> Result<Probe> {
        let mut probe = self.probe()?;
        let mut last_progress = self.frames();
        while probe.ticks < self.supplied {
            let before = probe.ticks;
            // At 50 Hz, five frames hold six ticks.
            let frames = (self.supplied - before) * 5 / 6;
            self.run(frames.max(2));
            probe = self.probe()?;
            if probe.ticks > before {
                last_progress = self.frames();
            } else if self.frames() - last_progress > PATIENCE {
                return self.stuck(&format!("get past tick {before}"));
            }
        }
        ensure!(
            probe.ticks == self.supplied,
            "the game ran ahead of its script"
        );
        Ok(probe)
    }

    /// Fails, with the log and a picture of the screen: after a crash they show the cause.
    fn stuck<T>(&mut self, goal: &str) -> Result<T> {
        let path = image::host::work_folder("rig")?.join("stuck.png");
        self.video().save(&path)?;
        let log: Vec<String> = self.log()?.iter().map(Entry::to_string).collect();
        bail!(
            "the game did not {goal}; the screen is saved as {}, and its log is:\n{}",
            path.display(),
            log.join("\n")
        )
    }
}

impl Deref for Console<'_> {
    type Target = Emulator;

    fn deref(&self) -> &Emulator {
        &self.emulator
    }
}

impl DerefMut for Console<'_> {
    fn deref_mut(&mut self) -> &mut Emulator {
        &mut self.emulator
    }
}
