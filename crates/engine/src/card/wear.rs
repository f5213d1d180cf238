//! The card's list of worn sectors.
//!
//! Each of sectors 16 to 35 may name a sector that has worn out. What belongs there is then kept in
//! a stand-in, 20 sectors after the one that names it.

use super::directory::{BLOCK_SECTORS, LAST_BLOCK, word};
use super::{CARD_SECTORS, Sector, parity};

/// The first sector of the list.
pub const FIRST_SECTOR: u16 = LAST_BLOCK + 1;
/// The last.
pub const LAST_SECTOR: u16 = FIRST_SECTOR + ITEMS - 1;
const ITEMS: u16 = 20;

/// The sector that each item names, or 0 for none.
#[derive(Debug)]
pub struct WearList([u16; ITEMS as usize]);

impl WearList {
    /// A list that names nothing.
    pub const EMPTY: Self = Self([0; ITEMS as usize]);

    /// Takes in the item in `sector`. As in a BIOS, one with a wrong checksum names nothing.
    pub fn set(&mut self, sector: u16, item: &Sector) {
        let named = u16::try_from(word(item, 0));
        if let (Ok(worn @ (1..=LAST_BLOCK | BLOCK_SECTORS..CARD_SECTORS)), 0) =
            (named, parity(item))
        {
            self.0[usize::from(sector - FIRST_SECTOR)] = worn;
        }
    }

    /// Where the data of `sector` really is.
    pub fn locate(&self, sector: u16) -> u16 {
        let item = self.0.iter().position(|&worn| worn == sector && worn != 0);
        item.map_or(sector, |item| LAST_SECTOR + 1 + item as u16)
    }

    /// The blocks whose directory entries are worn, and those with worn sectors: a bit for each.
    #[inline(never)]
    pub fn blocks(&self) -> (u16, u16) {
        let (mut entries, mut sectors) = (0, 0);
        for worn in self.0 {
            match worn / BLOCK_SECTORS {
                0 => entries |= 1 << worn,
                block => sectors |= 1 << block,
            }
        }
        (entries, sectors)
    }
}
