//! Music and sound effects. Nothing here touches a register.

mod request;

pub use request::{Cue, Reverb, Sounds};
