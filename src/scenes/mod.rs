//! The screens of the game, and the switch between them.

mod cards;
mod director;
mod game;
mod menu;
mod options;
mod pause;
mod play;
mod screen;
mod settings;
mod title;
mod vista;

pub use game::{Game, Inputs, Requests};
pub use play::{FrameLoad, Outcome, Play, View};
