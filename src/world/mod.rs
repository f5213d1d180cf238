//! The simulation.

mod pilot;

pub use pilot::{Facts, Gear, Pilot};
