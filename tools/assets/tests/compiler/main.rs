//! The asset compiler, tested as it is used: files in, packs or messages out.

mod budgets;
mod conversion;
mod faults;
mod game;
mod layout;
mod packs;
mod pictures;
mod project;
mod recolour;
mod reread;
mod rooms;
mod tiled;
mod variants;
mod vram;
