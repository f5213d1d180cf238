//! The Smelter's overlay: belts and the things that mines are sent along them to, the plant that
//! scalds and stamps, three kinds that live in the heat, and the boss, the Crucible.

pub mod bellows;
pub mod belt;
pub mod chargehand;
pub mod chute;
pub mod cinder;
pub mod crucible;
pub mod grille;
pub mod ladle;
pub mod latch;
mod plant;
pub mod pour;
pub mod press;
mod rig;
pub mod slag;
pub mod stoker;

/// The area that this module's code is loaded with.
const AREA: Option<&str> = Some("smelter");
