//! Opens the game in the user's own DuckStation, with the user's own settings.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use image::{bootrom, host};

const PROGRAMS: [&str; 5] = [
    "duckstation-qt",
    "duckstation",
    "DuckStation-x64.AppImage",
    "DuckStation-arm64.AppImage",
    "duckstation-qt-x64-ReleaseLTCG",
];
const MAC_PROGRAM: &str = "/Applications/DuckStation.app/Contents/MacOS/DuckStation";
const FLATPAK: &str = "org.duckstation.DuckStation";
/// Where its settings may be, from the home folder.
const DATA_FOLDERS: [&str; 5] = [
    ".local/share/duckstation",
    ".var/app/org.duckstation.DuckStation/config/duckstation",
    "Library/Application Support/DuckStation",
    "AppData/Local/DuckStation",
    "Documents/DuckStation",
];

/// The command that starts DuckStation.
pub struct DuckStation(Command);

pub fn find() -> Option<DuckStation> {
    let program = env::var_os("HAWSER_DUCKSTATION")
        .map(PathBuf::from)
        .or_else(|| PROGRAMS.into_iter().find_map(host::find_program))
        .or_else(|| Some(PathBuf::from(MAC_PROGRAM)).filter(|path| path.exists()));
    if let Some(program) = program {
        return Some(DuckStation(Command::new(program)));
    }
    host::capture(Command::new("flatpak").args(["info", FLATPAK])).ok()?;
    let mut flatpak = Command::new("flatpak");
    flatpak.args([
        "run",
        &format!("--filesystem={}:ro", host::root().display()),
        FLATPAK,
    ]);
    Some(DuckStation(flatpak))
}

impl DuckStation {
    pub fn open(mut self, rom: &Path, content: &Path) -> Result<()> {
        supply_bios(rom)?;
        println!("Opening DuckStation. Its keys are under Settings, Controllers.");
        host::run(self.0.args(["-batch", "--"]).arg(content))
    }
}

/// DuckStation comes with no BIOS. If the user has none either, ours goes in its folder.
fn supply_bios(rom: &Path) -> Result<()> {
    let home = env::home_dir().unwrap_or_default();
    let folders = DATA_FOLDERS.map(|folder| home.join(folder).join("bios"));
    let Some(folder) = folders.iter().find(|folder| folder.is_dir()) else {
        println!("If DuckStation asks for a BIOS, give it {}.", rom.display());
        return Ok(());
    };
    let is_bios = |file: fs::DirEntry| {
        fs::metadata(file.path()).is_ok_and(|file| file.len() >= bootrom::SIZE as u64)
    };
    if !fs::read_dir(folder)?.flatten().any(is_bios) {
        let copy = folder.join("hawser-bootrom.bin");
        host::write(&copy, host::read(rom)?)?;
        println!(
            "DuckStation had no BIOS, so ours is now {}. It starts no other game.",
            copy.display()
        );
    }
    Ok(())
}
