//! Tests that run the built game in an emulator. `scripts/test` runs them.

mod audio;
mod boot;
mod cable;
mod cards;
mod company;
mod controllers;
mod crash;
mod examples;
#[path = "../../../../tests/saves/fake_card.rs"]
mod fake_card;
mod files;
mod hazards;
mod loading;
mod lockstep;
mod log;
mod pads;
mod preview;
mod random;
mod sums;
mod trials;
mod video;
