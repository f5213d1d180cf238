//! The back end: resolves the references between files, and lays out RAM and VRAM.

mod actor;
pub mod area;
mod atlas;
mod band;
mod door;
mod facts;
mod fence;
mod fill;
mod itinerary;
mod marks;
pub mod palette;
mod plot;
mod prop;
mod room;
pub mod shared;
mod sprites;
mod survey;
mod tables;
mod tiles;
pub mod vram;
mod yard;

pub use room::{MAP_PROPERTIES, NO_BACKDROP};
pub use sprites::{MOST_ANIMATIONS, Placed};
