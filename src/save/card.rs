//! What was found on a card.

use super::file::{Record, SLOTS};
use super::options::Options;
use crate::world::Pilot;

/// Why a card cannot be read, or cannot be saved to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The socket is empty.
    NoCard,
    /// The card was taken out in the middle of the job.
    Pulled,
    /// It is not the card that the player was shown.
    Swapped,
    /// It answers, but not sensibly.
    Unreadable,
    /// What was written did not read back.
    WriteFailed,
    /// Its first sector was read correctly, and is not a formatted card's.
    Unformatted,
    /// It has no file of Hawser's, and no free block.
    Full,
    /// Its directory contradicts itself, so no block is known to be safe to write.
    Damaged,
}

/// What a record holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Stored<T> {
    /// Nothing was ever saved in it.
    #[default]
    Empty,
    /// Its newest whole copy.
    Good(T),
    /// Something was, but no copy is whole.
    Damaged,
    /// It was saved in a format that only a later game can read.
    TooNew,
}

impl<T> Stored<T> {
    /// The value, if it can be used.
    pub fn good(&self) -> Option<&T> {
        match self {
            Self::Good(value) => Some(value),
            _ => None,
        }
    }
}

/// A card's contents, as far as they concern the game.
#[derive(Clone, Debug, Default)]
pub struct Card {
    /// The options.
    pub options: Stored<Options>,
    /// The saved games.
    pub slots: [Stored<Pilot>; SLOTS],
    /// Why it must not be saved to, if it must not.
    pub obstacle: Option<Trouble>,
    pub(super) home: Home,
    /// The newest whole copy of each record.
    pub(super) newest: [Option<Newest>; Record::COUNT],
    /// A hash of every sector that was read, which tells this card from another.
    pub(super) fingerprint: u32,
}

impl Card {
    /// Whether Hawser has a file on it.
    pub fn has_file(&self) -> bool {
        self.home.exists
    }

    /// The loadable slot that was saved last.
    pub fn latest_slot(&self) -> Option<usize> {
        let serial = |&slot: &usize| self.newest(Record::of_slot(slot)).map(|copy| copy.serial);
        (0..SLOTS)
            .filter(|&slot| self.slots[slot].good().is_some())
            .max_by_key(serial)
    }

    pub(super) fn newest(&self, record: Record) -> Option<Newest> {
        self.newest[usize::from(record.0)]
    }
}

/// The block that Hawser's file is in, or would go in.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Home {
    pub block: u16,
    pub exists: bool,
    /// Whether its title is as it should be.
    pub labelled: bool,
    /// Whether its directory entry is.
    pub listed: bool,
}

/// Which of a record's two copies is in force.
#[derive(Clone, Copy, Debug)]
pub(super) struct Newest {
    pub copy: u8,
    pub serial: u32,
}
