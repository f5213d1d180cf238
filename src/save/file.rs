//! The layout of Hawser's block.
//!
//! | Sectors | Hold |
//! |---|---|
//! | 0 | the title and palette that the console's card manager shows |
//! | 1 to 3 | the icon's frames |
//! | 4 to 9 | two copies of the options, 3 sectors each |
//! | 10 to 63 | two copies of each of the three slots, 9 sectors each |

use super::directory::BLOCK_SECTORS;
use crate::console::card::{SECTOR_BYTES, Sector};

/// Saved games in a file.
pub const SLOTS: usize = 3;
/// Sectors that the card manager reads: the title, then the icon's frames.
pub const LABEL_SECTORS: u16 = 4;
/// Sectors in one copy of a slot, which is the largest record.
pub const SLOT_SECTORS: u16 = 9;
const OPTIONS_SECTORS: u16 = 3;

const _: () =
    assert!(LABEL_SECTORS + 2 * (OPTIONS_SECTORS + SLOTS as u16 * SLOT_SECTORS) == BLOCK_SECTORS);

/// `SC`, three frames, one block, and "HAWSER" in full-width Shift-JIS.
const TITLE: &[u8] = b"SC\x13\x01\x82\x67\x82\x60\x82\x76\x82\x72\x82\x64\x82\x71";
const PALETTE_BYTES: usize = 32;

/// Whether `sector` is the first of a block that Hawser wrote.
pub fn is_own_title(sector: &Sector) -> bool {
    sector.starts_with(TITLE)
}

/// Sector `index` of the label, from an `icon` of 16 colours followed by its frames.
pub fn label(index: u16, icon: &[u8]) -> Sector {
    let mut sector = [0; SECTOR_BYTES];
    let (space, from) = match usize::from(index) {
        0 => {
            sector[..TITLE.len()].copy_from_slice(TITLE);
            (&mut sector[SECTOR_BYTES - PALETTE_BYTES..], 0)
        }
        frame => (&mut sector[..], PALETTE_BYTES + (frame - 1) * SECTOR_BYTES),
    };
    for (byte, &value) in space.iter_mut().zip(icon.iter().skip(from)) {
        *byte = value;
    }
    sector
}

/// Something that is saved as a whole: 0 is the options, and 1 to 3 are the slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record(pub u8);

impl Record {
    /// How many records a file has.
    pub const COUNT: usize = 1 + SLOTS;
    /// The options.
    pub const OPTIONS: Self = Self(0);

    /// The record of a slot, counted from 0.
    pub fn of_slot(slot: usize) -> Self {
        Self(slot as u8 + 1)
    }

    /// Which slot this is, unless it is the options.
    pub fn slot(self) -> Option<usize> {
        usize::from(self.0).checked_sub(1)
    }

    /// Sectors in each of its copies.
    pub fn sectors(self) -> u16 {
        self.slot().map_or(OPTIONS_SECTORS, |_| SLOT_SECTORS)
    }

    /// The card's sector where `copy`, 0 or 1, begins when the file is in `block`.
    pub fn start(self, block: u16, copy: u8) -> u16 {
        let before: u16 = (0..self.0).map(|earlier| 2 * Self(earlier).sectors()).sum();
        block * BLOCK_SECTORS + LABEL_SECTORS + before + u16::from(copy) * self.sectors()
    }
}
