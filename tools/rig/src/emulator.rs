//! An emulated console, whatever program it runs.

use std::env;
use std::fs::File;
use std::io::Write;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hawser::input::Pad;
use image::disc::Disc;
use image::{host, install};
use tempfile::TempDir;

use crate::libretro::{Core, Memory};
use crate::picture::Picture;

/// The size of the console's RAM.
pub const RAM_SIZE: usize = 2 << 20;
/// If this variable names a file, each emulator adds a line to it: the frames that it ran.
pub const FRAME_TALLY: &str = "HAWSER_FRAME_TALLY";
pub(crate) const VRAM_WIDTH: usize = 1024;
pub(crate) const VRAM_HEIGHT: usize = 512;

/// What a console is started with.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// A disc in the drive.
    Disc(&'a Disc),
    /// A PS-X EXE put straight into RAM, with the drive empty.
    Executable(&'a [u8]),
}

/// What is in a port. The numbers are libretro's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    /// The original pad.
    #[default]
    Digital = 1,
    /// The pad with two sticks and no motors, always in analogue mode.
    DualAnalog = 261,
    /// A DualShock, which starts in digital mode.
    DualShock = 517,
    /// The twin flight stick.
    FlightStick = 773,
}

/// An emulated console: Beetle PSX, or the libretro core that `HAWSER_CORE` names.
pub struct Emulator {
    core: Core,
    frames: u32,
    /// The last saved state, kept for its allocation.
    state: Vec<u8>,
    /// After the core, so that it outlives it.
    _folder: TempDir,
}

impl Emulator {
    /// Switches a console on. The file that `HAWSER_BIOS` names, if any, replaces `rom`.
    pub fn start(content: Content, rom: &[u8]) -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("run")
            .tempdir_in(host::work_folder("rig")?)?;
        let other_rom = env::var_os("HAWSER_BIOS").map(|path| host::read(Path::new(&path)));
        let other_rom = other_rom.transpose().context("HAWSER_BIOS is wrong")?;
        let rom = other_rom.as_deref().unwrap_or(rom);
        ensure!(
            rom.len() == image::bootrom::SIZE,
            "a boot ROM is 512 KiB, not {} bytes",
            rom.len()
        );
        for name in ["scph5500.bin", "scph5501.bin", "scph5502.bin"] {
            host::write(&folder.path().join(name), rom)?;
        }
        let content = match content {
            Content::Disc(disc) => disc.write(folder.path())?,
            Content::Executable(bytes) => {
                let path = folder.path().join("hawser.exe");
                host::write(&path, bytes)?;
                path
            }
        };
        let core = Core::start(&install::BEETLE.obtain()?, folder.path(), &content)?;
        let mut emulator = Self {
            core,
            frames: 0,
            state: Vec::new(),
            _folder: folder,
        };
        emulator.plug(Controller::default());
        Ok(emulator)
    }

    /// Emulates some frames of video.
    pub fn run(&mut self, frames: u32) {
        for _ in 0..frames {
            self.core.run();
        }
        self.frames += frames;
    }

    /// The frames emulated since power-on.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// Pulls the controller out and at once puts in one that has just been powered. Beetle has no
    /// way to leave the port empty.
    pub fn plug(&mut self, controller: Controller) {
        self.plug_into(0, controller);
    }

    /// The same for any port, from 0.
    pub fn plug_into(&mut self, port: u32, controller: Controller) {
        self.core.plug(port, controller as u32);
    }

    /// From now on works controller `number`, from 0. Beetle has a digital pad in every port, and
    /// with no multitap number 1 is in the second socket.
    pub fn pick_up(&mut self, number: u32) {
        self.core.frontend().port = number;
    }

    /// Sets the controller's buttons and sticks, which stay so until they are set again.
    pub fn set_pad(&mut self, pad: Pad) {
        self.core.frontend().pad = pad;
    }

    /// Holds the controller as `pad` says for some frames, and lets go.
    pub fn hold(&mut self, pad: Pad, frames: u32) {
        self.set_pad(pad);
        self.run(frames);
        self.set_pad(Pad::IDLE);
    }

    /// How hard the large motor and the small one of the controller in hand are running, out of 65,535.
    pub fn motors(&self) -> [u16; 2] {
        self.core.frontend().motors
    }

    /// Opens or shuts the drive's lid.
    pub fn set_lid(&mut self, open: bool) -> Result<()> {
        ensure!(
            self.core.set_lid(open),
            "the emulator would not move the drive's lid"
        );
        Ok(())
    }

    /// The last frame of video, with whatever borders the emulator gives it.
    pub fn video(&self) -> Picture {
        self.core.frontend().picture.clone()
    }

    /// The middle 320x240 of the last frame.
    pub fn picture(&self) -> Picture {
        self.core.frontend().picture.centre(320, 240)
    }

    /// The sound since this was last called: left and right, 44,100 times a second.
    pub fn take_sound(&mut self) -> Vec<[i16; 2]> {
        std::mem::take(&mut self.core.frontend().sound)
    }

    /// The 128 KiB of the first memory card. To insert another card, overwrite them before running.
    pub fn card(&mut self) -> Result<&mut [u8]> {
        self.core
            .memory(Memory::Card)
            .context("the emulator does not expose its memory card")
    }

    /// Lets `action` read or change RAM, and says whether that was only a copy in the saved state.
    /// In Beetle it is, and costs about as much as emulating a frame.
    fn with_ram<T>(&mut self, action: impl FnOnce(&mut [u8]) -> T) -> Result<(T, bool)> {
        if let Some(ram) = self.core.memory(Memory::Ram) {
            return Ok((action(ram), false));
        }
        let field = self.saved_field("MainRAM.data8", RAM_SIZE)?;
        Ok((action(&mut self.state[field]), true))
    }

    /// All of RAM.
    pub fn ram(&mut self) -> Result<Vec<u8>> {
        self.read(0, RAM_SIZE)
    }

    /// Some bytes of RAM, at any of their addresses.
    pub fn read(&mut self, address: u32, size: usize) -> Result<Vec<u8>> {
        let range = ram_range(address, size)?;
        Ok(self.with_ram(|ram| ram[range].to_vec())?.0)
    }

    /// A value in RAM.
    pub fn peek<T: bytemuck::Pod>(&mut self, address: u32) -> Result<T> {
        Ok(bytemuck::pod_read_unaligned(
            &self.read(address, size_of::<T>())?,
        ))
    }

    /// Changes bytes of RAM.
    pub fn poke(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        let range = ram_range(address, bytes.len())?;
        let ((), in_saved_state) = self.with_ram(|ram| ram[range].copy_from_slice(bytes))?;
        if in_saved_state {
            self.core.restore(&self.state)?;
        }
        Ok(())
    }

    /// VRAM: 512 rows of 1,024 pixels. Beetle only.
    pub fn vram(&mut self) -> Result<Vec<u16>> {
        let field = self.saved_field("&GPURAM[0][0]", VRAM_WIDTH * VRAM_HEIGHT * 2)?;
        Ok(self.state[field]
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| u16::from_le_bytes(bytes))
            .collect())
    }

    /// VRAM, shown as 15-bit colour. Beetle only.
    pub fn vram_picture(&mut self) -> Result<Picture> {
        let vram = self.vram()?;
        Ok(Picture::from_fn(VRAM_WIDTH, VRAM_HEIGHT, |x, y| {
            [0, 5, 10].map(|shift| ((vram[y * VRAM_WIDTH + x] >> shift) << 3) as u8)
        }))
    }

    /// The 512 KiB of sound RAM. Beetle only.
    pub fn sound_ram(&mut self) -> Result<Vec<u8>> {
        self.variable("SPURAM", 512 << 10)
    }

    /// A variable of Beetle's own, by its name and size in a saved state.
    pub fn variable(&mut self, name: &str, size: usize) -> Result<Vec<u8>> {
        let field = self.saved_field(name, size)?;
        Ok(self.state[field].to_vec())
    }

    /// Saves the whole machine.
    pub fn save(&mut self) -> Result<Vec<u8>> {
        self.core.save(&mut self.state)?;
        Ok(self.state.clone())
    }

    /// Returns the machine to a saved state.
    pub fn restore(&mut self, state: &[u8]) -> Result<()> {
        self.core.restore(state)
    }

    /// Saves the state and finds a variable in it, which Beetle writes after its name and size.
    fn saved_field(&mut self, name: &str, size: usize) -> Result<Range<usize>> {
        self.core.save(&mut self.state)?;
        let label = [name.as_bytes(), &(size as u32).to_le_bytes()].concat();
        let found = memchr::memmem::find(&self.state, &label);
        let start = found.with_context(|| format!("the emulator's saved state has no {name}"))?
            + label.len();
        Ok(start..start + size)
    }
}

impl Drop for Emulator {
    fn drop(&mut self) {
        if let Some(path) = env::var_os(FRAME_TALLY) {
            let line = format!("{}\n", self.frames);
            let file = File::options().append(true).open(path);
            if let Err(error) = file.and_then(|mut file| file.write_all(line.as_bytes())) {
                eprintln!("cannot add to {FRAME_TALLY}: {error}");
            }
        }
    }
}

fn ram_range(address: u32, size: usize) -> Result<Range<usize>> {
    let start = address as usize & 0x1FFF_FFFF;
    ensure!(
        start + size <= RAM_SIZE,
        "{size} bytes at {address:08x} are not in RAM"
    );
    Ok(start..start + size)
}
