//! What several kinds are built from.

pub mod ai;
pub mod beaten;
pub mod boss;
pub mod gait;
pub mod goods;
pub mod limb;
pub mod machine;
pub mod missile;
pub mod variant;
pub mod vermin;
