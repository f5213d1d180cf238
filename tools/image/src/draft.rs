//! A build that follows the assets as they are edited, and keeps its program.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use hawser::data::Name;
use hawser::data::boot::Boot;
use hawser::scenes::Play;
use hawser_assets::{Compression, Options};

use crate::build::{boot_in, pack_assets};
use crate::disc::Disc;
use crate::loosen::loosen;
use crate::{Build, executable, host};

/// The game for trying out. It is held to the budgets of a [`Build`]'s assets, but packed in haste.
pub struct Draft {
    /// Only its program, ROM, assets and packs are up to date.
    build: Build,
    /// The files that have changed since those assets were compiled.
    stale: BTreeSet<PathBuf>,
}

impl Draft {
    /// Builds the checkout in full.
    pub fn new() -> Result<Self> {
        let (build, stale) = (Build::new(None)?, BTreeSet::new());
        Ok(Self { build, stale })
    }

    /// Takes in the files that have `changed`, by their paths within the asset folder. If that
    /// fails, they are tried again with the next.
    pub fn update(&mut self, changed: BTreeSet<PathBuf>) -> Result<()> {
        self.stale.extend(changed);
        let assets = self.build.assets.again(&self.stale, &Options::default())?;
        eprint!("{}", assets.notes);
        let (program, cache) = (&self.build.program, host::pack_cache()?);
        let archive = assets.archive(&program.overlays(), &Compression::Quick { cache });
        // What is over a budget in haste may be within it at leisure.
        self.build.packs = archive.or_else(|_| pack_assets(&assets, program))?.bytes;
        self.build.assets = assets;
        self.stale.clear();
        Ok(())
    }

    /// The boot ROM.
    pub fn rom(&self) -> &[u8] {
        self.build.rom.bytes()
    }

    /// The stand-alone executable, unpacked. It starts in `room`, or else at the title.
    pub fn executable(&self, room: Option<&str>) -> Result<Vec<u8>> {
        self.build.starting_soon(self.boot(room)?)
    }

    /// The disc, which starts likewise.
    pub fn disc(&self, room: Option<&str>) -> Result<Disc> {
        self.build.disc_with(self.boot(room)?)
    }

    fn boot(&self, room: Option<&str>) -> Result<Boot> {
        let room = room.map(|name| self.build.find_room(name)).transpose()?;
        Ok(room.map_or(Boot::DISC, boot_in))
    }
}

impl Build {
    /// A stand-alone executable that starts as `boot` says, and fills RAM so as to start sooner.
    pub fn starting_soon(&self, boot: Boot) -> Result<Vec<u8>> {
        let program = &self.program;
        let ram = program.address("__working_start")? - program.address("__image_start")?;
        let tight = executable::stand_alone(program, &self.packs, boot)?;
        let spare = (ram as usize).checked_sub(tight.len());
        let spare =
            spare.context("the game does not fit in RAM: `scripts/build` says by how much")?;
        let area = Name(boot.start_area).some().unwrap_or(Play::NEW_GAME.area);
        executable::stand_alone(program, &loosen(&self.packs, area.0, spare)?, boot)
    }
}
