//! The CD drive.
//!
//! The drive has a controller of its own behind four byte-wide, banked registers. A command is
//! answered by numbered interrupts, one at a time, each waiting for the last to be acknowledged:
//! "accepted", for slow commands "finished", and while reading one "sector" every 6.7 ms. The drive
//! does not wait for the CPU and has no overrun flag, so sectors are read with their headers, and
//! every address is checked.
//!
//! Nothing here blocks. [`Drive`] streams sectors into a ring as it is polled and recovers from
//! faults by itself, and [`iso9660`] finds files in them.

mod controller;
mod drive;
pub mod iso9660;
#[cfg(target_os = "psx")]
mod port;
mod ring;

pub use controller::CdPort;
pub use drive::Drive;
#[cfg(target_os = "psx")]
pub use port::CdRegisters;

/// Words of data in a sector.
pub const SECTOR_WORDS: usize = 512;

/// The data of one sector.
pub type Sector = [u32; SECTOR_WORDS];

/// A fault that retries have not cured, and that the player should be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum Trouble {
    /// The lid is open.
    LidOpen,
    /// The drive is empty, or refuses its disc.
    NoDisc,
    /// The disc is not the one the game was started from.
    WrongDisc,
    /// Reading keeps failing, or the drive is silent.
    Unreadable,
}
