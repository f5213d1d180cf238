//! The scripts in `launcher/`, which open the game in DuckStation. Players run them from the zip,
//! with no Rust, and `scripts/play` runs the same ones.
//!
//! They follow DuckStation's source of August 2026. The Windows one is tested only where `pwsh` is
//! on `PATH`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use image::host;

/// Each file's name in the zip, and in `launcher/`. macOS runs a `.command` on a double click.
const FILES: [(&str, &str); 6] = [
    ("play.sh", "play.sh"),
    ("play.command", "play.sh"),
    ("play.cmd", "play.cmd"),
    ("play.ps1", "play.ps1"),
    ("duckstation.ini", "duckstation.ini"),
    ("mouse.ini", "mouse.ini"),
];

/// The files that go in the zip.
pub fn files() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let read = |(name, source)| Ok((name, host::read(&path(source))?));
    FILES.into_iter().map(read).collect()
}

/// Succeeds if DuckStation is installed, and otherwise says how to get it.
pub fn find_duckstation() -> Result<()> {
    host::capture(script().arg(if cfg!(windows) { "-Find" } else { "--find" })).map(drop)
}

/// Plays `game`, which has `bootrom.bin` beside it, until DuckStation is closed. Only a disc can be
/// played with the `mouse`, since DuckStation finds a game's own settings by its disc.
pub fn open(game: &Path, mouse: bool) -> Result<()> {
    host::run(&mut command(game, mouse))
}

/// What [`open`] runs.
pub fn command(game: &Path, mouse: bool) -> Command {
    let flag = if cfg!(windows) { "-Mouse" } else { "--mouse" };
    let mut command = script();
    command.args(mouse.then_some(flag)).arg(game);
    command
}

fn script() -> Command {
    let mut command = Command::new(if cfg!(windows) { "powershell" } else { "sh" });
    if cfg!(windows) {
        command.args(["-NoProfile", "-ExecutionPolicy", "Bypass", "-File"]);
    }
    command.arg(path(if cfg!(windows) { "play.ps1" } else { "play.sh" }));
    command
}

fn path(name: &str) -> PathBuf {
    host::root().join("tools/package/launcher").join(name)
}
