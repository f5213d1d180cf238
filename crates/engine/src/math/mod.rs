//! Scaled coordinates: 20.12 numbers, vectors, boxes, angles and random numbers.
//!
//! The console has no floating point. A position is a 32-bit integer that counts 4096ths of a
//! pixel, and it becomes whole pixels only when it is drawn.

mod angle;
mod bounds;
mod hash;
mod least;
mod long;
mod random;
mod scalar;
mod vector;

pub use angle::Angle;
pub use bounds::Bounds;
pub use hash::hash_of;
pub use least::least_by;
pub use random::Random;
pub use scalar::{Fx, approach, floor, px, ratio, scale};
pub use vector::{Point, Vec2};
