//! Home: where the rescued crew live, what each will do for Hawser, and what they make of the place.

pub mod board;
mod favour;
pub mod resident;
pub mod roll;
pub mod trimming;
