//! The game in a web browser, for people with no emulator.
//!
//! A [`Server`] on loopback gives the browser the disc, the page in `page/`, and the [`Emulator`]:
//! PCSX-ReARMed compiled to WebAssembly, which has a BIOS of its own. The page sends the memory
//! card back whenever it changes.

mod card;
mod emulator;
mod game;
mod server;
mod site;

pub use emulator::Emulator;
pub use server::Server;
