//! The Sump's overlay: the digger, three kinds of vermin, and the Dredge, which first gives chase
//! and is then fought.

pub mod digger;
pub mod dowser;
pub mod dredge;
pub mod gnat;
pub mod leech;
pub mod pursuit;
pub mod spitter;
mod worm;

/// The area that this module's code is loaded with.
const AREA: Option<&str> = Some("sump");
