//! The proofs that the game can be finished, and that each of them can fail.

mod game;
mod mending;
mod rooms;
mod yard;
