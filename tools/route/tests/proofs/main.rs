//! The proofs that the game can be finished, and that each of them can fail.

#[path = "../../../../tests/saves/fake_card.rs"]
mod fake_card;
mod game;
mod loops;
mod mending;
mod needs;
mod rooms;
mod world;
mod yard;
