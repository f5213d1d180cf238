//! What several kinds are built from.

pub mod ai;
pub mod gait;
pub mod goods;
pub mod machine;
