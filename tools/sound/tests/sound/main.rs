//! The sound compiler, and the game's player on what it makes.

mod areas;
mod chip;
mod effects;
mod encoder;
mod game;
mod problems;
mod studio;
mod tunes;
mod waves;
