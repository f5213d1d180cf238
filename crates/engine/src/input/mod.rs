//! What a pad reports, and what a game makes of it: presses, speeds and recordings.

mod edges;
pub mod recording;
mod steering;

pub use console::pad::{Buttons, Pad, Rumble, Stick};
pub use edges::Edges;
pub use steering::{stick_angle, stick_speed, stick_towards};
