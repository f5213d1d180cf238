//! The formats that the asset compiler writes and the game reads.

pub mod pack;
