//! From a pad's buttons to the [`Controls`] that drive a machine, on top of the engine's input.

mod bindings;
mod controls;

pub use bindings::Bindings;
pub use controls::{Actions, Controls};
pub use engine::input::*;
