//! What Hawser keeps on a memory card. `docs/saves.md` says what is promised.
//!
//! The engine's [`card`](engine::card) keeps records safe, whatever is in them. `saves` says which
//! records Hawser has, `fields` and `facts` what is in each, and `renames` how a game that another
//! release saved is fitted to this one's world.

mod bests;
mod facts;
mod fields;
mod options;
mod renames;
mod saves;

pub use bests::{Best, Bests};
pub use engine::card::{
    Access, CARD_SECTORS, Fault, Reply, Request, SECTOR_BYTES, Sector, Socket, Status, Stored,
    Transfer, Trouble, parity,
};
pub use engine::console::gpu::{Standard, Video};
pub use options::Options;
pub use renames::follow_renames;
pub use saves::{Card, SLOTS, Saves};
