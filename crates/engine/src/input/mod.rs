//! What a pad reports, and what a game makes of it: presses, speeds and recordings.

mod devices;
mod edges;
pub mod recording;
mod steering;

pub use console::pad::{Buttons, Mouse, Pad, Rumble, Stick};
pub use devices::Devices;
pub use edges::Edges;
pub use steering::{stick_angle, stick_speed, stick_towards};
