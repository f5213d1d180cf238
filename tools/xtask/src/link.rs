//! `cargo xtask link`

use anyhow::Result;
use image::bootrom::BootRom;
use image::scan;
use image::toolchain::{self, Toolchain};

/// Compile the console's code and scan it for hazards, without the assets
#[derive(clap::Args)]
pub struct Link {}

impl Link {
    pub fn run(self) -> Result<()> {
        let toolchain = Toolchain::obtain()?;
        BootRom::build(&toolchain)?;
        let program = toolchain.link(toolchain::GAME)?;
        scan::check(&program)?;
        for section in &program.sections {
            println!(
                "{:08x} {:>7} {}",
                section.address, section.size, section.name
            );
        }
        Ok(())
    }
}
