//! The end of the road: a panic or a CPU exception becomes a screen and a line in the log.
//!
//! A panic is compiled to a `break` instruction, so both arrive at the exception vector. The handler
//! assumes that the stack, `.bss` and VRAM are ruined and that any driver may have been cut short. It
//! has a stack and a [`font`](crate::font) of its own, and draws the [`screen`] in flat rectangles by writing to
//! the GPU directly. `cargo xtask where` turns the address it shows into a file and line.

pub mod drill;
#[cfg(target_os = "psx")]
mod handler;
#[cfg(target_os = "psx")]
mod output;
mod report;
pub mod screen;

#[cfg(target_os = "psx")]
pub use handler::{install, note_overlay};
pub use report::{Cause, Report};
