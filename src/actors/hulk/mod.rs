//! The Hulk's overlay: the liner's staff, the hatches that they come out of, and the Foreman.

pub mod dumbwaiter;
pub mod foreman;
pub mod head_steward;
pub mod lifter;
mod rigger;
pub mod scrubber;
pub mod steward;

/// The area that this module's code is loaded with.
const AREA: Option<&str> = Some("hulk");
