//! Tests that run the built game in an emulator. `scripts/test` runs them.

mod audio;
mod boot;
mod crash;
mod files;
mod hazards;
mod loading;
mod lockstep;
mod log;
mod sums;
mod video;
