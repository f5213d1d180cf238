//! `cargo xtask package`

use anyhow::Result;
use image::{Build, dist, host};

/// Build, and write a zip for players to dist/: the game, its manual, licences and checksums
#[derive(clap::Args)]
pub struct Package {}

impl Package {
    pub fn run(self) -> Result<()> {
        let build = Build::new(None)?;
        let zip = package::zip(&build)?;
        let folder = dist::folder();
        dist::replace(&folder, &build)?;
        let path = folder.join(format!("{}.zip", package::NAME));
        host::write(&path, &zip)?;
        println!(
            "Build {:08x} is packaged as {} ({} KiB).",
            build.program.build_id(),
            path.display(),
            zip.len() >> 10
        );
        Ok(())
    }
}
