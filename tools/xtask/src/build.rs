//! `cargo xtask build`

use std::path::PathBuf;

use anyhow::Result;
use image::{budget, dist};

/// Write the disc image, the stand-alone executable and the boot ROM to dist/
#[derive(clap::Args)]
pub struct Build {
    /// Licence sectors from a disc of your own, for a console whose BIOS checks them
    #[arg(long, value_name = "FILE")]
    license: Option<PathBuf>,
}

impl Build {
    pub fn run(self) -> Result<()> {
        let build = image::Build::new(self.license.as_deref())?;
        print!("{}", budget::table(&build.budgets));
        let folder = dist::folder();
        dist::replace(&folder, &build)?;
        println!(
            "Build {:08x} is in {}. The disc to open is hawser.cue, or hawser.iso.",
            build.program.build_id(),
            folder.display()
        );
        Ok(())
    }
}
