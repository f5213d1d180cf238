//! Obtains the pinned compiler, with clippy and the standard library's source.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::host;

/// The `psx` crate does not compile on current Rust.
pub const VERSION: &str = "1.85.1";

/// The compiler's folder, which is installed the first time.
///
/// It comes from rustup. Where rustup lacks it and micromamba is on `PATH`, it comes from
/// conda-forge instead, which serves machines that cannot reach Rust's own downloads.
pub fn obtain() -> Result<PathBuf> {
    let cache = host::cache()?;
    let _lock = host::lock(&cache.join("rust.lock"))?;
    match (in_rustup(), host::find_program("micromamba")) {
        (Ok(folder), _) if is_complete(&folder) => Ok(folder),
        (_, Some(micromamba)) => by_micromamba(&micromamba, &cache),
        (_, None) => by_rustup(),
    }
    .with_context(|| format!("the console build needs Rust {VERSION}"))
}

/// One of the programs of the compiler in `folder`.
pub fn program(folder: &Path, name: &str) -> PathBuf {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    folder.join("bin").join(file)
}

fn by_rustup() -> Result<PathBuf> {
    eprintln!("Installing Rust {VERSION} with rustup");
    let options = "--profile minimal --component rust-src,clippy --no-self-update";
    let mut rustup = Command::new("rustup");
    rustup.args(["toolchain", "install", VERSION]);
    host::run(rustup.args(options.split(' ')))
        .context("it takes rustup (https://rustup.rs), or micromamba on PATH, to install it")?;
    in_rustup()
}

fn by_micromamba(micromamba: &Path, cache: &Path) -> Result<PathBuf> {
    let prefix = cache.join(format!("rust-{VERSION}"));
    let folder = prefix.join(if cfg!(windows) { "Library" } else { "" });
    if !is_complete(&folder) {
        eprintln!("Installing Rust {VERSION} in {}", prefix.display());
        let mut create = Command::new(micromamba);
        create.args("create --yes --quiet --channel conda-forge --prefix".split(' '));
        let packages = ["rust", "rust-src"].map(|name| format!("{name}={VERSION}"));
        host::run(create.arg(&prefix).args(packages))?;
    }
    Ok(folder)
}

fn in_rustup() -> Result<PathBuf> {
    let mut rustup = Command::new("rustup");
    rustup.env("RUSTUP_AUTO_INSTALL", "0");
    let rustc = host::capture(rustup.args(["which", "--toolchain", VERSION, "rustc"]))?;
    let folder = Path::new(&rustc).ancestors().nth(2);
    Ok(folder.context("rustup named no compiler")?.to_owned())
}

fn is_complete(folder: &Path) -> bool {
    let has = |name| program(folder, name).exists();
    folder.join("lib/rustlib/src/rust/library/core").exists()
        && ["cargo", "rustc", "cargo-clippy"].into_iter().all(has)
}
