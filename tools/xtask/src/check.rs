//! `cargo xtask check`: validates the assets without building the game.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use hawser_assets::{Compiled, Compression, Options, Problem, Problems, project};
use image::host;

/// Check the assets, and print their budgets or everything that is wrong with them
#[derive(clap::Args)]
pub struct Check {
    /// Files or folders whose faults to list first; naming any skips compression
    files: Vec<PathBuf>,
    /// First write assets/hawser.tiled-project afresh, from the table of kinds
    #[arg(long)]
    write_project: bool,
    /// Print everything that a save can name, in place of the budgets
    #[arg(long, conflicts_with = "files")]
    lasting: bool,
}

impl Check {
    pub fn run(self) -> Result<()> {
        let root = host::root()
            .join("assets")
            .canonicalize()
            .context("cannot find the asset folder")?;
        let options = Options::default();
        if self.write_project {
            host::write(&root.join(project::FILE), project::text(&options.kinds))?;
        }
        let wanted = self
            .files
            .iter()
            .map(|file| within(&root, file))
            .collect::<Result<Vec<_>>>()?;

        // A file is right or wrong only beside those it refers to, so everything is compiled.
        let compiled = hawser_assets::compile(&root, &options);
        let compiled = compiled.map_err(|problems| report(&problems, &wanted))?;
        if self.lasting {
            compiled.lasting.iter().for_each(|it| println!("{it}"));
            return Ok(());
        }
        eprint!("{}", compiled.notes);
        for warning in compiled.warnings() {
            eprintln!("warning: {warning}\n");
        }
        for file in &wanted {
            ensure!(
                is_read(&compiled, file.strip_prefix(&root)?),
                "the build does not read {}: docs/assets.md says where it looks",
                file.display()
            );
        }
        if wanted.is_empty() {
            let cache = Some(host::pack_cache()?);
            let archive = compiled.archive(&BTreeMap::new(), &Compression::Best { cache });
            for budget in archive.map_err(|problems| report(&problems, &[]))?.budgets {
                println!("{budget}");
            }
        }
        println!("The assets are sound.");
        Ok(())
    }
}

/// Prints `problems`, those of the `wanted` files first, and sums them up.
fn report(problems: &Problems, wanted: &[PathBuf]) -> Error {
    // The fault of a file that was not asked about may be what stopped the others being checked.
    let is_wanted = |problem: &&Problem| {
        wanted.is_empty() || wanted.iter().any(|file| problem.file.starts_with(file))
    };
    let (own, others): (Vec<_>, Vec<_>) = problems.iter().partition(is_wanted);
    eprint!("{}", problems.notes);
    own.iter().for_each(|problem| eprintln!("{problem}\n"));
    if !others.is_empty() {
        eprintln!("Elsewhere in the assets:\n");
        others.iter().for_each(|problem| eprintln!("{problem}\n"));
    }
    anyhow!("{} in the assets", problems.summary())
}

/// The full path of a `file` that the build reads.
fn within(root: &Path, file: &Path) -> Result<PathBuf> {
    let path = file
        .canonicalize()
        .with_context(|| format!("cannot find {}", file.display()))?;
    if !path.starts_with(root) {
        bail!(
            "{} is not in {}: put it where docs/assets.md says that the build looks for it",
            file.display(),
            root.display()
        );
    }
    Ok(path)
}

fn is_read(compiled: &Compiled, path: &Path) -> bool {
    let is_sound = ["sounds", "instruments", "music"]
        .iter()
        .any(|folder| path.starts_with(folder));
    is_sound
        || path == Path::new(project::FILE)
        || compiled
            .sources
            .iter()
            .any(|source| source.starts_with(path))
}
