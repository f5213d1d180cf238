//! The Slipway's overlay: its boss, the Shear.

mod crane;
pub mod fallout;
mod operator;
pub mod shear;

/// The area that this module's code is loaded with.
const AREA: Option<&str> = Some("slipway");
