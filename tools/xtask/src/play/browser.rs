//! Serves the game to a web browser, and opens one.

use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::Result;
use browser::{Emulator, Server};
use image::{Build, host};

/// The program that hands an address to the user's browser.
const OPENER: &str = if cfg!(windows) {
    "explorer"
} else if cfg!(target_os = "macos") {
    "open"
} else {
    "xdg-open"
};

pub fn open(room: Option<&str>, port: u16, mouse: bool) -> Result<()> {
    let emulator = Emulator::obtain()?;
    let build = Build::new(None)?;
    let disc = match room {
        Some(room) => build.disc_starting_in(build.find_room(room)?)?,
        None => build.disc,
    };
    let card = host::user_folder("XDG_DATA_HOME", ".local/share")?.join("browser.mcd");
    let server = Server::bind(port, emulator, disc, &card)?;
    let url = server.url();
    show(url, &card, mouse);
    server.serve();
    Ok(())
}

/// Prints the page's address, and hands it to the browser.
pub fn show(url: String, card: &Path, mouse: bool) {
    let url = url + if mouse { "#mouse" } else { "" };
    println!(
        "Open {url} to play. The memory card is {}.\nLeave this running meanwhile; Ctrl+C ends it.",
        card.display()
    );
    // Some openers last as long as the browser. If there is none, the address above will do.
    thread::spawn(move || {
        let mut opener = Command::new(OPENER);
        opener.arg(url).stdin(Stdio::null()).stdout(Stdio::null());
        opener.stderr(Stdio::null()).status().ok();
    });
}
