//! Saved games and options on memory cards.

mod options;
mod sector;

pub use options::{Options, Standard, Video};
pub use sector::{
    Access, CARD_SECTORS, Fault, Reply, Request, SECTOR_BYTES, Sector, Socket, Transfer, parity,
};
