//! The screens of the game, and the switch between them.

mod game;
mod play;

pub use game::{Game, Inputs, Requests};
pub use play::{FrameLoad, Outcome, Play, View};
