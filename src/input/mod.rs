//! From a pad's buttons to the [`Controls`] that drive a machine.

mod bindings;
mod controls;
mod edges;
mod pad;
pub mod recording;
mod rumble;
mod stick;

pub use bindings::Bindings;
pub use controls::{Actions, Controls};
pub use edges::Edges;
pub use pad::{Buttons, Pad};
pub use rumble::Rumble;
pub use stick::{Stick, stick_speed};
