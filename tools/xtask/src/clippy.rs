//! `cargo xtask clippy`

use anyhow::Result;
use image::examples::Example;
use image::toolchain::{self, Toolchain};

/// Lint the code as it is compiled for the console
#[derive(clap::Args)]
pub struct Clippy {}

impl Clippy {
    pub fn run(self) -> Result<()> {
        let toolchain = Toolchain::obtain()?;
        for binary in [
            toolchain::BOOT_ROM,
            toolchain::UNPACKER,
            toolchain::GAME,
            toolchain::ARITHMETIC,
            toolchain::HAZARDS,
            toolchain::SPRITES,
        ] {
            toolchain.clippy(binary)?;
        }
        for example in Example::all()? {
            toolchain.clippy(example.binary())?;
        }
        Ok(())
    }
}
