//! `cargo xtask play`

mod browser;
mod mednafen;
mod watch;

use std::path::PathBuf;

use anyhow::Result;
use image::bootrom::BootRom;
use image::examples::Example;
use image::toolchain::Toolchain;
use image::{Build, dist, host};
use package::launcher;

pub use watch::Drafts;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Emulator {
    Duckstation,
    Mednafen,
}

/// Build the game and open it in an emulator
#[derive(clap::Args)]
pub struct Play {
    /// Skip the title and start in this room, as ROOM or AREA/ROOM
    #[arg(long, value_name = "NAME")]
    room: Option<String>,
    /// Build at every save, and start again in the room that was saved
    #[arg(long, conflicts_with = "example")]
    watch: bool,
    /// Run one of the examples of docs/learn.md instead of the game
    #[arg(long, value_name = "NAME", conflicts_with_all = ["room", "browser"])]
    example: Option<String>,
    /// Which emulator to use [default: DuckStation if it is installed]
    #[arg(long)]
    emulator: Option<Emulator>,
    /// Play in a web browser, with no emulator installed
    #[arg(long, conflicts_with = "emulator")]
    browser: bool,
    /// Put a mouse in the second socket, and the keys under the left hand
    #[arg(long, conflicts_with = "example")]
    mouse: bool,
    /// The port on this computer to serve the browser from; 0 takes any free one
    #[arg(
        long,
        default_value_t = 1994,
        requires = "browser",
        conflicts_with = "emulator"
    )]
    port: u16,
}

impl Play {
    fn is_in_duckstation(&self) -> Result<bool> {
        match self.emulator {
            None => Ok(launcher::find_duckstation().is_ok()),
            Some(Emulator::Mednafen) => Ok(false),
            Some(Emulator::Duckstation) => launcher::find_duckstation().map(|()| true),
        }
    }

    pub fn run(self) -> Result<()> {
        if self.watch {
            return watch::run(self);
        }
        if self.browser {
            return browser::open(self.room.as_deref(), self.port, self.mouse);
        }
        let in_duckstation = self.is_in_duckstation()?;

        let (rom, content) = if let Some(name) = &self.example {
            example(name)?
        } else if let Some(room) = &self.room {
            // The stand-alone executable needs no disc to be read, so it starts sooner.
            let build = Build::new(None)?;
            let folder = host::work_folder("play")?;
            let (rom, executable) = (folder.join("bootrom.bin"), folder.join("hawser.exe"));
            let room = build.find_room(room)?;
            host::write(&rom, build.rom.bytes())?;
            if self.mouse && in_duckstation {
                (rom, build.disc_starting_in(room)?.write(&folder)?)
            } else {
                host::write(&executable, build.starting_in(room)?)?;
                (rom, executable)
            }
        } else {
            let folder = dist::folder();
            dist::replace(&folder, &Build::new(None)?)?;
            (folder.join("bootrom.bin"), folder.join("hawser.cue"))
        };

        if in_duckstation {
            launcher::open(&content, self.mouse)
        } else {
            mednafen::open(&rom, &content, self.mouse)
        }
    }
}

/// Builds an example, and returns the boot ROM and the file to open.
fn example(name: &str) -> Result<(PathBuf, PathBuf)> {
    let example = Example::find(name)?;
    let toolchain = Toolchain::obtain()?;
    let executable = example.build(&toolchain)?;
    let folder = host::work_folder("play/examples")?;
    let (rom, file) = (
        folder.join("bootrom.bin"),
        folder.join(name).with_extension("exe"),
    );
    host::write(&rom, BootRom::build(&toolchain)?.bytes())?;
    host::write(&file, &executable)?;
    match example.disc(&executable)? {
        Some(disc) => Ok((rom, disc.write(&folder)?)),
        None => Ok((rom, file)),
    }
}
