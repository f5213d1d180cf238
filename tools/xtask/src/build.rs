//! `cargo xtask build`

use std::path::PathBuf;

use anyhow::Result;
use image::examples::Example;
use image::toolchain::Toolchain;
use image::{budget, dist, host};

/// Write the disc image, the stand-alone executable and the boot ROM to dist/
#[derive(clap::Args)]
pub struct Build {
    /// Licence sectors from a disc of your own, for a console whose BIOS checks them
    #[arg(long, value_name = "FILE")]
    license: Option<PathBuf>,
    /// Write the examples to dist/examples/ instead
    #[arg(long, conflicts_with = "license")]
    examples: bool,
}

impl Build {
    pub fn run(self) -> Result<()> {
        if self.examples {
            return examples();
        }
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

fn examples() -> Result<()> {
    let toolchain = Toolchain::obtain()?;
    let folder = host::created(dist::folder().join("examples"))?;
    for example in Example::all()? {
        let path = folder.join(&example.name).with_extension("exe");
        host::write(&path, example.build(&toolchain)?)?;
        println!("{}", path.display());
    }
    Ok(())
}
