//! The Slipway's overlay: its boss, the Shear, and home.

mod crane;
pub mod fallout;
pub mod home;
mod operator;
pub mod piledriver;
pub mod shear;

/// The area that this module's code is loaded with.
const AREA: Option<&str> = Some("slipway");
