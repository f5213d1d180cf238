//! Saved games and options on memory cards. `docs/saves.md` gives the format.
//!
//! Nothing here waits. A [`Clerk`] is given a job, and each tick it takes the last [`Reply`] and
//! may make the next [`Request`], so menus keep moving and a test can be the card.
//!
//! From the bottom up: `directory` the card's own file system, `file`
//! the layout of Hawser's block, `record` one checksummed copy of a save and `fields` what is in
//! it. `survey` reads all that into a [`Card`], `plan` lists the writes that change it safely, and
//! `clerk` runs both.

mod card;
mod clerk;
mod directory;
mod facts;
mod fields;
mod file;
mod options;
mod plan;
mod record;
mod survey;

pub use crate::console::card::{
    Access, CARD_SECTORS, Fault, Reply, Request, SECTOR_BYTES, Sector, Socket, Transfer, parity,
};
pub use crate::console::gpu::{Standard, Video};
pub use card::{Card, Stored, Trouble};
pub use clerk::{Clerk, Status};
pub use file::SLOTS;
pub use options::Options;
