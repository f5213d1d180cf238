//! A whole build, from the source to `dist/`.

use std::path::Path;

use anyhow::Result;
use hawser::data::boot::Boot;

use crate::bootrom::BootRom;
use crate::disc::{Disc, license};
use crate::program::Program;
use crate::toolchain::{self, Toolchain};
use crate::{executable, scan};

/// Everything that a build makes.
pub struct Build {
    /// The linked game.
    pub program: Program,
    /// The stand-alone executable.
    pub stand_alone: Vec<u8>,
    /// The disc.
    pub disc: Disc,
    /// The boot ROM.
    pub rom: BootRom,
}

impl Build {
    /// Builds the checkout. The disc has the licence sectors in `license`, or else our own.
    pub fn new(license: Option<&Path>) -> Result<Self> {
        let license = license.map_or_else(|| Ok(license::own()), license::read)?;
        let toolchain = Toolchain::obtain()?;
        let rom = BootRom::build(&toolchain)?;
        let program = toolchain.link(toolchain::GAME)?;
        scan::check(&program)?;
        let packs = vec![0; 2048];
        let stand_alone = executable::stand_alone(&program, &packs, Boot::DISC)?;
        let disc = Disc::master(&executable::for_disc(&program)?, &packs, &license)?;
        Ok(Self {
            program,
            stand_alone,
            disc,
            rom,
        })
    }
}
