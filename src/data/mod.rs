//! What Hawser adds to the engine's formats: its kinds as maps see them, and its story.

mod blueprint;
mod history;
mod itinerary;

pub use blueprint::{Blueprint, Class, Property, Remembered, Value};
pub use engine::data::*;
pub use history::{Legacy, Move, Rename};
pub use itinerary::{Beat, Chapter, Goal, Itinerary, Plot, Station};
