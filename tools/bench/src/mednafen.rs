//! Mednafen as a [`Machine`], for a second opinion on the GPU's time and on booting the disc.
//!
//! It has no interface for tools, but it saves its state on an interrupt and resumes from it. So
//! it runs for a moment at a time, with no window, and RAM is read and changed in that file. Its
//! speed limit bounds how far it gets; every figure still comes from the console's own timers.

use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use hawser::data::boot::{Boot, Probe};
use hawser::input::Devices;
use image::{Build, host, install};
use rig::RAM_SIZE;
use tempfile::TempDir;

use crate::machine::{Machine, Ram};
use crate::session::Session;

const SETTINGS: &str = "-force_module psx -psx.bios_sanity 0 -psx.region_default na -sound 0 \
                        -video.driver softfb -psx.xscale 1 -psx.yscale 1 -autosave 1 \
                        -filesys.state_comp_level -1 -filesys.fname_state %f.%X";
/// The time that it is given to start.
const START_UP: Duration = Duration::from_millis(1200);
/// How often that time is doubled for a computer too busy to start it so soon.
const DOUBLINGS: u32 = 4;

/// Boots the disc in Mednafen and plays `pads` from power-on. Fails unless the game's hash is then
/// `hash`, and returns what the game shows of itself.
pub fn play_disc_in_mednafen(build: &Build, pads: &[Devices], hash: u32) -> Result<Probe> {
    let disc = build.disc_with(Boot {
        is_scripted: 1,
        ..Boot::DISC
    })?;
    let mut session = Mednafen::open(build, |home| disc.write(home))?;
    session.confirm(pads, hash)?;
    let probe = build.program.address(Probe::SYMBOL)?;
    Ok(session.machine.memory()?.get(probe))
}

pub struct Mednafen {
    program: PathBuf,
    home: TempDir,
    content: PathBuf,
    start_up: Duration,
    /// Empty until it has first run.
    state: Vec<u8>,
}

impl Mednafen {
    /// Starts the stand-alone executable: in `room`, or else at the title.
    pub fn start(build: &Build, room: Option<(&str, &str)>) -> Result<Session<'static>> {
        let executable = Session::executable(&build.program, &build.packs, room)?;
        Self::open(build, |home| {
            let path = home.join("hawser.exe");
            host::write(&path, executable).map(|()| path)
        })
    }

    /// Starts the file that `write` puts in the folder that it is given.
    fn open(
        build: &Build,
        write: impl FnOnce(&Path) -> Result<PathBuf>,
    ) -> Result<Session<'static>> {
        ensure!(cfg!(unix), "Mednafen can be driven only on Unix");
        let program = install::MEDNAFEN.obtain()?;
        let home = TempDir::new_in(host::work_folder("bench")?)?;
        host::write(&home.path().join("bootrom.bin"), build.rom.bytes())?;
        let mednafen = Self {
            program,
            content: write(home.path())?,
            home,
            start_up: START_UP,
            state: Vec::new(),
        };
        Session::new(mednafen, &build.program)
    }

    /// Where RAM is in the state, which has each variable's name, then its size, then its bytes.
    fn ram(&self) -> Result<Range<usize>> {
        let find = |from: usize, wanted: &[u8]| {
            let mut windows = self.state[from..].windows(wanted.len());
            Some(from + windows.position(|window| window == wanted)? + wanted.len())
        };
        let size = (RAM_SIZE as u32).to_le_bytes();
        let start = find(0, b"MainRAM").and_then(|name| find(name, &size));
        let start = start.context("Mednafen's saved state has no RAM")?;
        Ok(start..start + RAM_SIZE)
    }
}

impl Machine for Mednafen {
    fn advance(&mut self, frames: u32) -> Result<()> {
        let home = self.home.path();
        let saved = host::created(home.join("mcs"))?.join("hawser.mca");
        if !self.state.is_empty() {
            host::write(&saved, &self.state)?;
        }
        let log = home.join("output.txt");
        let mut child = Command::new(&self.program)
            .env("MEDNAFEN_HOME", home)
            .env("SDL_VIDEODRIVER", "dummy")
            .args(SETTINGS.split_whitespace())
            .arg("-psx.bios_na")
            .args([home.join("bootrom.bin"), self.content.clone()])
            .stdout(File::create(&log)?)
            .stderr(Stdio::null())
            .spawn()?;
        std::thread::sleep(self.start_up + Duration::from_secs(frames.into()) / 60);
        let stopped = host::capture(Command::new("kill").args(["-INT", &child.id().to_string()]));
        if stopped.is_err() {
            child.kill()?;
        }
        child.wait()?;
        let state = host::read(&saved).unwrap_or_default();
        if state.is_empty() || state == self.state {
            if self.start_up < START_UP * (1 << DOUBLINGS) {
                self.start_up *= 2;
                return self.advance(frames);
            }
            let said = String::from_utf8_lossy(&host::read(&log)?).into_owned();
            bail!("Mednafen saved no new state. It said:\n{said}");
        }
        self.state = state;
        Ok(())
    }

    fn memory(&mut self) -> Result<Ram> {
        Ok(Ram(self.state[self.ram()?].to_vec()))
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        let start = self.ram()?.start + address as usize % RAM_SIZE;
        self.state[start..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }

    fn checkpoint(&mut self) -> Result<Vec<u8>> {
        Ok(self.state.clone())
    }

    fn rewind(&mut self, state: &[u8]) -> Result<()> {
        self.state = state.to_vec();
        Ok(())
    }
}
