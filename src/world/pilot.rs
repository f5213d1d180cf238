//! The pilot: everything that follows the player from body to body, and goes in a save.

use bytemuck::{Pod, Zeroable};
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
        /// Standing in heat.
        const SHIELD = 1 << 3;
        /// A longer rope.
        const LONG_LINE = 1 << 4;
        /// Opening the Receiver's own gates.
        const MASTER_KEY = 1 << 5;
        /// Driving machines through doors.
        const PERMIT = 1 << 6;
        /// Scrap comes to the player.
        const MAGNET = 1 << 8;
        /// Every gun fires half as fast again.
        const GOVERNOR = 1 << 9;
        /// The map shows what is still hidden.
        const CHART = 1 << 10;
        /// A stalled machine lasts twice as long.
        const FUSE = 1 << 11;
        /// Boarding a stalled machine mends Hawser a little.
        const LEADS = 1 << 12;
        /// A borrowed machine takes half damage.
        const CLADDING = 1 << 13;
        /// A machine that is left in flight hits with a blast.
        const WARHEAD = 1 << 14;
        /// The rope reels faster.
        const RATCHET = 1 << 15;
        // The guns.
        const _ = 0xFFFF << Gear::FIRST_GUN;
    }
}

impl Gear {
    const FIRST_GUN: u32 = 16;

    /// The bit of the gun with this `number`, from 0 to 15.
    pub const fn gun(number: u32) -> Self {
        assert!(
            number < u32::BITS - Self::FIRST_GUN,
            "a gun's number is 15 at most"
        );
        Self::from_bits_retain(1 << (Self::FIRST_GUN + number))
    }

    /// What changes how the game plays, and opens nothing.
    pub const TUNINGS: Self = (Self::GOVERNOR.union(Self::MAGNET).union(Self::FUSE))
        .union(Self::LEADS.union(Self::CLADDING))
        .union(Self::WARHEAD.union(Self::RATCHET));

    /// What a room is tried out with: everything but the tunings.
    pub const ON_TRIAL: Self = Self::all().difference(Self::TUNINGS);
}

/// How hard the player is hit. Saves hold these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Difficulty {
    /// As the game is tuned.
    #[default]
    Normal,
    /// Every hit takes 1, and Hawser has 4 more health and drops no scrap.
    Easy,
    /// Every hit takes 1 more.
    Hard,
}

impl Difficulty {
    /// Each one, by its number.
    pub const ALL: [Self; 3] = [Self::Normal, Self::Easy, Self::Hard];

    /// What a hit of `damage` takes from the player.
    pub fn scale(self, damage: i16) -> i16 {
        match self {
            Self::Normal => damage,
            Self::Easy => damage.min(1),
            Self::Hard => damage + damage.signum(),
        }
    }

    /// What it adds to Hawser's health.
    pub fn spare_health(self) -> i16 {
        if self == Self::Easy { 4 } else { 0 }
    }
}

/// The scrap that Hawser dropped when he fell, and where. Saves hold it as it lies in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Purse {
    /// The room, as the fact of having visited it.
    pub room: Name,
    /// The ground that it lies on.
    pub feet: [i16; 2],
    /// How much is in it. With none, there is no purse.
    pub scrap: u32,
}

impl Purse {
    /// Whether there is a purse, and `room` is the fact of the room that it is in.
    pub fn lies_in(&self, room: Name) -> bool {
        self.scrap > 0 && self.room == room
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
    /// Money that is waiting to be fetched.
    pub purse: Purse,
    /// Keys not yet used.
    pub keys: u8,
    /// Plates of armour, each of which adds to Hawser's health.
    pub plating: u8,
    /// Time played, in ticks.
    pub ticks: u32,
    /// Chosen with the new game.
    pub difficulty: Difficulty,
    /// Whether the ending has been reached. The game goes on after it.
    pub finished: bool,
    /// Whether any of it was played slowed, or with no damage.
    pub assisted: bool,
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
            purse: bytemuck::zeroed(),
            keys: 0,
            plating: 0,
            ticks: 0,
            difficulty: Difficulty::Normal,
            finished: false,
            assisted: false,
            facts: Facts(Vec::new()),
        }
    }

    /// The scrap in hand and the scrap in the purse.
    pub fn wealth(&self) -> u16 {
        let wealth = self.purse.scrap.saturating_add(self.scrap.into());
        wealth.min(u16::MAX.into()) as u16
    }

    /// Takes back what is in the purse.
    #[inline(never)]
    pub fn recover_purse(&mut self) {
        (self.scrap, self.purse.scrap) = (self.wealth(), 0);
    }
}

/// Things that have happened for good, by name: the ids of placed actors, signals, and rooms.
///
/// Only 24 bits of each name are kept, so that a whole game's facts fit in a save.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Facts(Vec<Name, { Facts::CAPACITY }>);

impl Facts {
    /// The most facts that a save can hold.
    pub const CAPACITY: usize = 768;

    /// As much of `fact` as is kept. The asset compiler sees that no two are alike in it.
    pub const fn kept(fact: Name) -> Name {
        Name(fact.0 & 0x00FF_FFFF)
    }

    /// Whether `fact` is known.
    #[inline(never)]
    pub fn has(&self, fact: Name) -> bool {
        self.0.binary_search(&Self::kept(fact)).is_ok()
    }

    /// Remembers `fact`.
    ///
    /// # Panics
    /// If there is no room for it. The asset compiler refuses a world with too many facts, and a
    /// loaded game has room for them all, so only a fact that code makes up can bring that about.
    #[inline(never)]
    pub fn learn(&mut self, fact: Name) {
        let fact = Self::kept(fact);
        // A save is read in rising order, and should not cost a search a fact.
        let found = match self.0.last() {
            Some(&last) if last < fact => Err(self.0.len()),
            _ => self.0.binary_search(&fact),
        };
        if let Err(index) = found {
            let inserted = self.0.insert(index, fact);
            assert!(inserted.is_ok(), "there are more facts than a save holds");
        }
    }

    /// Forgets those that are not `wanted`, which is shown each in rising order.
    pub fn retain(&mut self, mut wanted: impl FnMut(Name) -> bool) {
        self.0.retain(|&fact| wanted(fact));
    }

    /// Every fact as it is kept, in rising order.
    pub fn as_slice(&self) -> &[Name] {
        &self.0
    }
}
