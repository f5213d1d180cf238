//! The computer's end of the serial cable.
//!
//! [`unirom`] sends an executable to a console over a [`Link`]. A [`Decoder`] turns the log that
//! comes back into text, with the [`Symbols`] of the same build, which also turn a crash address
//! into a file and line. A [`Tap`] gets the same log out of an emulator's RAM. The [`commands`] put
//! these together for `cargo xtask`.

pub mod commands;
pub mod unirom;

mod decoder;
mod executable;
mod link;
mod symbols;
mod tap;

pub use decoder::{Decoder, Entry, Level};
pub use executable::Executable;
pub use link::Link;
pub use symbols::{Frame, Place, Symbols};
pub use tap::Tap;
