//! Bringing packs into memory, from the disc or from the end of a stand-alone executable.
//!
//! [`Storage`] is either source, [`Disc`] finds the archive on a disc and finds it again whenever
//! the lid has been open, and [`load`] takes one pack to where its chunks belong.

mod disc;
mod loader;
mod storage;

pub use disc::Disc;
pub use loader::{LoadError, Machine, Progress, Staging, Targets, load};
pub use storage::Storage;

/// Which of a game's loads is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The shared pack, at start-up.
    Shared,
    /// The area that follows it.
    FirstArea,
    /// Any later area.
    Area,
}

/// What a loading screen has to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// Which load it is.
    pub phase: Phase,
    /// How it is going, or why it can never succeed.
    pub progress: Result<Progress, LoadError>,
    /// For how many frames it has gone on.
    pub frames: u32,
}
