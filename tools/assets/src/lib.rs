//! The asset compiler: turns the files under `assets/` into the game's packs.

pub mod pack;
