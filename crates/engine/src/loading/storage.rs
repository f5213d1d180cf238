//! Where the game's data comes from: the disc, or the end of the stand-alone executable.

use console::cd::{CdPort, Trouble};
use console::clock::Clock;

use super::Disc;
use crate::data::pack::{self, Directory};

/// The archive of packs. No method blocks: one that returns `None` is asked again after a
/// [`Storage::poll`].
#[expect(clippy::large_enum_variant, reason = "there is one value, and no heap")]
pub enum Storage<P, C> {
    /// The archive is in RAM, and the drive is never touched.
    Memory(&'static [u32]),
    /// The archive is a file on the disc.
    Disc(Disc<P, C>),
}

impl<P: CdPort, C: Clock + Clone> Storage<P, C> {
    /// Keeps data coming. While it is wanted, call this every 3 ms.
    pub fn poll(&mut self) {
        if let Self::Disc(disc) = self {
            disc.poll();
        }
    }

    /// The list of packs.
    pub fn directory(&mut self) -> Option<Result<Directory, pack::Error>> {
        match self {
            Self::Memory(archive) => Some(Directory::read(archive)),
            Self::Disc(disc) => disc.directory().map(Ok),
        }
    }

    /// Some of the words from `position` on: at least one, unless the archive ends there.
    pub fn words(&mut self, position: usize) -> Option<&[u32]> {
        match self {
            Self::Memory(archive) => Some(archive.get(position..).unwrap_or_default()),
            Self::Disc(disc) => disc.words(position),
        }
    }

    /// Stops reading ahead, and forgets what has been read: it will be read afresh if asked for.
    pub fn stop(&mut self) {
        if let Self::Disc(disc) = self {
            disc.stop();
        }
    }

    /// Whether reading the same words again could give something else.
    pub fn is_worth_rereading(&self) -> bool {
        matches!(self, Self::Disc(_))
    }

    /// Why nothing is arriving, if the player should be told.
    pub fn trouble(&self) -> Option<Trouble> {
        match self {
            Self::Memory(_) => None,
            Self::Disc(disc) => disc.trouble(),
        }
    }

    /// How many faults the drive has had to recover from.
    pub fn faults(&self) -> u32 {
        match self {
            Self::Memory(_) => 0,
            Self::Disc(disc) => disc.faults(),
        }
    }
}
