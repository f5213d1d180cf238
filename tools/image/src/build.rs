//! A whole build, from the source to the files that go in `dist/`.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use hawser::data::Name;
use hawser::data::boot::Boot;
use hawser_assets::{Archive, Budget, Compiled, Compression, Options};
use indicatif::ProgressBar;

use crate::bootrom::BootRom;
use crate::disc::{Disc, license};
use crate::packed::Packer;
use crate::program::Program;
use crate::toolchain::{self, Toolchain};
use crate::{budget, executable, host, menus, overlays, scan};

/// Everything that a build makes. There is one only if every check has passed.
pub struct Build {
    /// The linked game.
    pub program: Program,
    /// The assets, as the game sees them once they are loaded.
    pub assets: Compiled,
    /// The assets and the overlays, packed.
    pub packs: Vec<u8>,
    /// The stand-alone executable, which unpacks itself.
    pub stand_alone: Vec<u8>,
    /// What it unpacks to. That is an executable too, and starts sooner in an emulator.
    pub unpacked: Vec<u8>,
    /// The disc.
    pub disc: Disc,
    /// The same disc as a plain ISO 9660 image.
    pub iso: Vec<u8>,
    /// The boot ROM.
    pub rom: BootRom,
    /// How near the game is to each of its limits.
    pub budgets: Vec<Budget>,
    pub(crate) packer: Packer,
}

impl Build {
    /// Builds the checkout. The disc has the licence sectors in `license`, or else our own.
    pub fn new(license: Option<&Path>) -> Result<Self> {
        let license = license.map_or_else(|| Ok(license::own()), license::read)?;
        // Assets first: their faults are the commonest, and the quickest to find.
        let assets = step("Compiling assets", || {
            hawser_assets::compile(&host::root().join("assets"), &Options::default())
        })?;
        eprint!("{}", assets.notes);

        let toolchain = Toolchain::obtain()?;
        let rom = BootRom::build(&toolchain)?;
        let program = toolchain.link(toolchain::GAME)?;
        scan::check(&program)?;
        overlays::check(&program, &Options::default().kinds)?;
        menus::check(&program)?;
        budget::check_variables(&program)?;

        let archive = step("Packing", || pack_assets(&assets, &program))?;
        let packs = archive.bytes;
        let unpacked = executable::stand_alone(&program, &packs, Boot::DISC)?;
        let packer = Packer::build(&toolchain)?;
        let stand_alone = step("Packing", || packer.pack(&program, &unpacked))?;
        let budgets = [
            budget::of_program(&program, [stand_alone.len(), unpacked.len()])?,
            archive.budgets,
        ]
        .concat();
        budget::enforce(&budgets)?;

        let disc = Disc::master(&executable::for_disc(&program)?, &packs, &license)?;
        Ok(Self {
            program,
            assets,
            packs,
            stand_alone,
            unpacked,
            iso: disc.iso(),
            disc,
            rom,
            budgets,
            packer,
        })
    }

    /// The files of `dist/`, by name.
    pub fn files(&self) -> [(&'static str, &[u8]); 6] {
        [
            ("hawser.bin", &self.disc.bin),
            ("hawser.cue", &self.disc.cue),
            ("hawser.iso", &self.iso),
            ("hawser.exe", &self.stand_alone),
            ("hawser.elf", &self.program.elf),
            ("bootrom.bin", self.rom.bytes()),
        ]
    }

    /// The area and the name of a room written as `ROOM` or `AREA/ROOM`.
    pub fn find_room(&self, name: &str) -> Result<(&str, &str)> {
        self.assets
            .find_room(name)
            .map_err(|message| anyhow!(message))
    }

    /// A stand-alone executable that skips the title and starts in a room.
    pub fn starting_in(&self, room: (&str, &str)) -> Result<Vec<u8>> {
        executable::stand_alone(&self.program, &self.packs, boot_in(room))
    }

    /// A disc that skips the title and starts in a room.
    pub fn disc_starting_in(&self, room: (&str, &str)) -> Result<Disc> {
        self.disc_with(boot_in(room))
    }

    /// A disc whose executable starts as `boot` says.
    pub fn disc_with(&self, boot: Boot) -> Result<Disc> {
        let executable = executable::game(&self.program, boot, &[])?;
        Disc::master(&executable, &self.packs, &license::own())
    }
}

/// Compresses `assets`, with the overlays of `program`.
pub(crate) fn pack_assets(assets: &Compiled, program: &Program) -> Result<Archive> {
    let cache = Some(host::pack_cache()?);
    Ok(assets.archive(&program.overlays(), &Compression::Best { cache })?)
}

pub(crate) fn boot_in((area, room): (&str, &str)) -> Boot {
    Boot {
        start_area: Name::of(area).0,
        start_room: Name::of(room).0,
        ..Boot::DISC
    }
}

/// Does some work that prints nothing, with a spinner if there is a terminal to show it.
fn step<T>(name: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(name);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let result = work();
    spinner.finish_and_clear();
    result
}
