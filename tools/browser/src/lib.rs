//! The game in a web browser, for people with no emulator.
//!
//! A [`Server`] on loopback gives the browser the disc, the page in `page/`, and the [`Emulator`]:
//! PCSX-ReARMed compiled to WebAssembly, which has a BIOS of its own. The page sends the memory
//! card back whenever it changes.

mod card;
mod emulator;
mod server;

use std::process::Command;

use anyhow::{Context, Result};
use image::host;

pub use emulator::Emulator;
pub use server::Server;

/// A command that runs npm, which is installed if need be.
pub fn npm() -> Result<Command> {
    if cfg!(windows) {
        return Ok(Command::new("npm.cmd"));
    }
    let npm = host::obtain_program("npm", "npm");
    Ok(Command::new(
        npm.context("npm is needed on PATH; it comes with Node.js")?,
    ))
}
