//! What Hawser adds to the engine's formats: its kinds as maps see them, and its story.

mod blueprint;
mod itinerary;

pub use blueprint::{Blueprint, Class, Property, Value};
pub use engine::data::*;
pub use itinerary::{Beat, Chapter, Goal, Itinerary, Plot, Station};
