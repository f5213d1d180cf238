//! The computer that runs the build: its folders and its programs.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Cargo sets this when it runs a tool or a test, so a checkout that was moved still works.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut folders = Path::new(&package).ancestors();
    let root = folders.find(|folder| folder.join("mkpsxiso.xml").exists());
    root.unwrap_or(Path::new(".")).to_owned()
}

/// A folder under `target/`, created if need be.
pub fn work_folder(name: &str) -> Result<PathBuf> {
    created(root().join("target").join(name))
}

/// Where compressed chunks are kept, by everything that packs the assets.
pub fn pack_cache() -> Result<PathBuf> {
    work_folder("packs")
}

/// Where downloaded tools are kept for every checkout: `HAWSER_CACHE`, or the user's cache.
pub fn cache() -> Result<PathBuf> {
    path_in("HAWSER_CACHE").map_or_else(|| user_folder("XDG_CACHE_HOME", ".cache"), created)
}

/// The project's part of the folder that `variable` names, or else of `usual` in the home folder.
pub fn user_folder(variable: &str, usual: &str) -> Result<PathBuf> {
    let folder = path_in(variable)
        .or_else(|| path_in("LOCALAPPDATA"))
        .or_else(|| Some(env::home_dir()?.join(usual)));
    created(
        folder
            .with_context(|| format!("there is no home folder: set {variable}"))?
            .join("hawser"),
    )
}

fn path_in(variable: &str) -> Option<PathBuf> {
    std::path::absolute(env::var_os(variable)?).ok()
}

/// Creates `folder` if need be, and returns it.
pub fn created(folder: PathBuf) -> Result<PathBuf> {
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder)
}

/// Reads a file, naming it in any error.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a file of text, naming it in any error.
pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file, naming it in any error.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Keeps other processes and threads that lock `path` waiting until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let locked = File::create(path).and_then(|file| file.lock().map(|()| file));
    locked.with_context(|| format!("cannot lock {}", path.display()))
}

/// Looks for a program on `PATH`, and in the folder where Debian keeps emulators.
pub fn find_program(name: &str) -> Option<PathBuf> {
    find_file(&format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// Looks for a file where [`find_program`] looks, by its whole name.
pub(crate) fn find_file(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain([PathBuf::from("/usr/games")]);
    folders
        .map(|folder| folder.join(name))
        .find(|program| program.is_file())
}

/// Whether this process runs as root. Unix only.
pub fn is_root() -> Result<bool> {
    Ok(capture(Command::new("id").arg("-u"))? == "0")
}

/// The host's cargo, at the top of the checkout. `arguments` have single spaces between them.
pub fn cargo(arguments: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root()).args(arguments.split(' '));
    cargo
}

/// Runs a command with its output shown, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    let status = command
        .status()
        .with_context(|| format!("cannot start {name}"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}

/// Runs a command and returns what it printed, which on failure goes into the error.
pub fn capture(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command
        .output()
        .with_context(|| format!("cannot start {name}"))?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "{name} failed ({}):\n{printed}{complaint}",
        output.status
    );
    Ok(printed.trim().to_owned())
}
