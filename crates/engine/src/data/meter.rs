//! What the console measures about itself, laid out for the test rig to read from RAM.
//!
//! Times are CPU cycles, by the console's own timers.

use bytemuck::{Pod, Zeroable};

/// One picture of the game. Loading screens are not recorded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct FrameRecord {
    /// From the flip to the end of the next draw list: pad, ticks, music and drawing. Hashing for
    /// the rig is left out.
    pub cpu: u32,
    /// How long the GPU drew meanwhile. Its end is only noticed between the CPU's jobs, so this is
    /// an upper bound unless it exceeds `cpu` or [`Meter::time_gpu`] is set.
    pub gpu: u32,
    /// How many ticks it ran.
    pub ticks: u16,
    /// How many frames it took. More than one means that some were dropped.
    pub frames: u16,
}

/// The measurements, at the symbol [`Meter::SYMBOL`].
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Meter {
    /// Set by the rig: do not hash the world while a recording plays, as that can drop frames.
    pub skip_hashes: u32,
    /// Set by the rig: wait for the GPU before each frame's work, to time it exactly. That can drop
    /// frames too.
    pub time_gpu: u32,
    /// 1 at 50 Hz, 0 at 60 Hz.
    pub is_pal: u32,
    /// From start-up until the first area had loaded.
    pub boot: u32,
    /// How many packs have been loaded, the shared one included.
    pub loads: u32,
    /// How long the last took.
    pub last_load: u32,
    /// How long the menus' code last took to unpack.
    pub menus: u32,
    /// The longest that the drive, the serial port and the music went unserved in any load.
    pub longest_service_gap: u32,
    /// How many faults the drive has had to recover from.
    pub disc_faults: u32,
    /// What the loading screen is complaining of: 0 for nothing, else 1 + the index of a
    /// [`Trouble`](console::cd::Trouble).
    pub trouble: u32,
    /// How many frames have repeated the picture before, outside loads.
    pub dropped_frames: u32,
    /// All the time that has gone on playing tunes and effects.
    pub sound: u32,
    /// How many pictures have been recorded.
    pub pictures: u32,
    /// Picture `n` is at `n % Meter::RING`.
    pub records: [FrameRecord; Meter::RING],
}

impl Meter {
    /// Its name in the program's symbol table.
    pub const SYMBOL: &str = "ENGINE_METER";
    /// How many of the latest pictures are kept.
    pub const RING: usize = 256;
}
