//! The screens of the game, and the switch between them.

mod cards;
mod colours;
mod demo;
mod director;
mod game;
mod gear;
mod heading;
mod inventory;
mod journal;
mod keys;
mod leave;
mod lift;
mod loading;
mod map;
mod menu;
mod options;
mod overlaid;
mod own_slot;
mod passage;
mod pause;
mod play;
mod progress;
mod screen;
mod settings;
mod slipway;
mod speech;
pub mod trials;
mod vista;

pub use engine::{FrameLoad, Inputs, Requests};
pub use game::{Game, Scene};
pub use play::{Outcome, Play, View};
pub use progress::{Progress, Tally, known_stations, next_goal};

/// The rate of play, on any television.
pub const TICKS_PER_SECOND: u16 = 60;
