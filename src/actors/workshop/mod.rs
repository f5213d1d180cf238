//! The Workshop's overlay.

pub mod champion;
pub mod ringmaster;

/// The area that this module's code is loaded with.
const AREA: Option<&str> = Some("workshop");
