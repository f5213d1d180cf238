//! What things were called in earlier releases, from `assets/renamed.toml`.

use bytemuck::{Pod, Zeroable};

use super::{Name, Place};

/// A fact that has another name now. Both are as a save keeps them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub struct Rename {
    /// What older saves call it.
    pub was: Name,
    /// What this game does.
    pub now: Name,
}

/// A logbook that has another name now, or has given way to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Move {
    /// The id that it had.
    pub was: Name,
    /// Where a game that was saved at it begins.
    pub now: Place,
}

/// Gear that an older save is owed, for having taken what lay there before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Legacy {
    /// The old fact.
    pub fact: Name,
    /// Its bits of `Gear`.
    pub gear: u32,
}
