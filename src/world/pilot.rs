//! The pilot: everything that follows the player from body to body, and goes in a save.

use heapless::Vec;

use crate::data::{Name, Place};

bitflags::bitflags! {
    /// What the pilot has found or bought. Saves hold these bits, so none may ever move.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Gear: u32 {
        /// The rope.
        const WINCH = 1 << 0;
        /// Taking over stalled machines.
        const SPLICE = 1 << 1;
        /// The wheel form, with its mines.
        const WHEEL = 1 << 2;
        /// A gun that throws a fan of pellets a short way.
        const SCATTER = 1 << 16;
        /// A gun whose slow bolt goes through shields and machines alike.
        const ARC = 1 << 17;
    }
}

/// The player's progress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pilot {
    /// Where a loaded game begins.
    pub checkpoint: Place,
    /// Upgrades and weapons.
    pub gear: Gear,
    /// Money.
    pub scrap: u16,
    /// Keys not yet used.
    pub keys: u8,
    /// Plates of armour, each of which adds to Hawser's health.
    pub plating: u8,
    /// Time played, in ticks.
    pub ticks: u32,
    /// What was taken, opened, heard and visited.
    pub facts: Facts,
}

impl Pilot {
    /// A pilot with nothing, who begins at `checkpoint`.
    pub const fn new(checkpoint: Place) -> Self {
        Self {
            checkpoint,
            gear: Gear::empty(),
            scrap: 0,
            keys: 0,
            plating: 0,
            ticks: 0,
            facts: Facts(Vec::new()),
        }
    }
}

/// Things that have happened for good, by name: the ids of placed actors, signals, and rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Facts(Vec<Name, { Facts::CAPACITY }>);

impl Facts {
    /// The most facts that a save can hold.
    pub const CAPACITY: usize = 256;

    /// Whether `fact` is known.
    pub fn has(&self, fact: Name) -> bool {
        self.0.binary_search(&fact).is_ok()
    }

    /// Remembers `fact`. Returns false only if there is no room for it.
    pub fn learn(&mut self, fact: Name) -> bool {
        match self.0.binary_search(&fact) {
            Ok(_) => true,
            Err(index) => self.0.insert(index, fact).is_ok(),
        }
    }

    /// Every fact, in rising order.
    pub fn as_slice(&self) -> &[Name] {
        &self.0
    }
}
