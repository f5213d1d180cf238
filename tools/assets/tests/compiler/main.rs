//! The asset compiler, tested as it is used: files in, packs or messages out.

mod faults;
mod game;
mod layout;
mod packs;
mod pictures;
mod project;
mod rooms;
mod variants;
mod vram;
