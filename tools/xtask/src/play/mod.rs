//! `cargo xtask play`

mod browser;
mod mednafen;

use anyhow::Result;
use image::{Build, dist, host};
use package::launcher;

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
    /// Which emulator to use [default: DuckStation if it is installed]
    #[arg(long)]
    emulator: Option<Emulator>,
    /// Play in a web browser, with no emulator installed
    #[arg(long, conflicts_with = "emulator")]
    browser: bool,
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
    pub fn run(self) -> Result<()> {
        if self.browser {
            return browser::open(self.room.as_deref(), self.port);
        }
        let in_duckstation = match self.emulator {
            None => launcher::find_duckstation().is_ok(),
            Some(Emulator::Mednafen) => false,
            Some(Emulator::Duckstation) => launcher::find_duckstation().map(|()| true)?,
        };

        let (rom, content) = if let Some(room) = &self.room {
            // The stand-alone executable needs no disc to be read, so it starts sooner.
            let build = Build::new(None)?;
            let folder = host::work_folder("play")?;
            let (rom, executable) = (folder.join("bootrom.bin"), folder.join("hawser.exe"));
            host::write(&executable, build.starting_in(build.find_room(room)?)?)?;
            host::write(&rom, build.rom.bytes())?;
            (rom, executable)
        } else {
            let folder = dist::folder();
            dist::replace(&folder, &Build::new(None)?)?;
            (folder.join("bootrom.bin"), folder.join("hawser.cue"))
        };

        if in_duckstation {
            launcher::open(&content)
        } else {
            mednafen::open(&rom, &content)
        }
    }
}
