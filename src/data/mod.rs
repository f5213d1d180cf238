//! What Hawser adds to the engine's formats: its kinds as maps see them, and its story.

mod blueprint;
mod gazetteer;
mod history;
mod itinerary;

pub use blueprint::{Blueprint, Class, Lock, Property, Remembered, Value};
pub use engine::data::*;
pub use gazetteer::{Gazetteer, Leaf, Mark, Plot, Region, Sign, Way};
pub use history::{Legacy, Move, Rename};
pub use itinerary::{Beat, Chapter, Goal, Itinerary, Par, Station};
