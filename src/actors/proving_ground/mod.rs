//! The Proving Ground's overlay: three prototypes, the weather, the guns of the range, and its
//! boss, the Gunship.

pub mod airdrop;
pub mod barrage;
pub mod bombardier;
pub mod bomber;
pub mod escort;
pub mod gunship;
pub mod kite;
pub mod lightning;
pub mod mortar;
pub mod tank_drop;
pub mod wind;

/// The area that this module's code is loaded with.
const AREA: Option<&str> = Some("proving_ground");
