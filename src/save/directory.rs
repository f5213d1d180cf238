//! The card's own file system, which every game and the console's card manager share.
//!
//! A card is 16 blocks of 64 sectors. In block 0, sector 0 begins `MC`, sectors 1 to 15 are the
//! entries for blocks 1 to 15, and sectors 16 to 35 list worn-out sectors. A file is a chain of
//! entries. Nothing here trusts them: some cards are malformed on purpose, to boot a loader.

use crate::console::card::{CARD_SECTORS, SECTOR_BYTES, Sector, parity};

/// Sectors in a block.
pub const BLOCK_SECTORS: u16 = 64;
/// The last block. Block `n`'s entry is in sector `n`, from 1.
pub const LAST_BLOCK: u16 = 15;
/// The last sector of the list of worn sectors, which follows the entries.
pub const LAST_WEAR_SECTOR: u16 = 35;
/// A sector set aside for writing anything to.
pub const TEST_SECTOR: u16 = 63;

/// Region, product code and name. The code is no retail game's, and is the same in all regions.
const FILE_NAME: &[u8] = b"BAHWSR-00001HAWSER\0";
const SIGNATURE: &[u8] = b"MC";
const BLOCK_BYTES: u32 = 0x2000;

const FIRST: u32 = 0x51;
const MIDDLE: u32 = 0x52;
const LAST: u32 = 0x53;
const FREE: u32 = 0xA0;
const LAST_DELETED: u32 = 0xA3;
const NO_LINK: u16 = 0xFFFF;
const NOT_WORN: u32 = u32::MAX;
const NAME_AT: usize = 10;

/// Whether sector 0 is that of a formatted card.
pub fn is_formatted(sector: &Sector) -> bool {
    sector.starts_with(SIGNATURE)
}

/// What sector `number`, up to [`LAST_WEAR_SECTOR`], holds on a newly formatted card.
pub fn formatted(number: u16) -> Sector {
    match number {
        0 => sealed(&[SIGNATURE]),
        1..=LAST_BLOCK => entry(FREE, 0, &[]),
        _ => entry(NOT_WORN, 0, &[]),
    }
}

/// The entry of Hawser's file.
pub fn own_entry() -> Sector {
    entry(FIRST, BLOCK_BYTES, FILE_NAME)
}

/// The block that an item of the wear list spoils, by naming one of its sectors or its entry.
pub fn worn_block(item: &Sector) -> Option<u16> {
    match u16::try_from(word(item, 0)).ok()? {
        block @ 1..=LAST_BLOCK => Some(block),
        sector @ BLOCK_SECTORS..CARD_SECTORS => Some(sector / BLOCK_SECTORS),
        _ => None,
    }
}

fn entry(state: u32, size: u32, name: &[u8]) -> Sector {
    sealed(&[
        &state.to_le_bytes(),
        &size.to_le_bytes(),
        &NO_LINK.to_le_bytes(),
        name,
    ])
}

/// A sector of `parts`, then zeros, then the checksum that block 0 uses.
fn sealed(parts: &[&[u8]]) -> Sector {
    let mut sector = [0; SECTOR_BYTES];
    for (byte, &value) in sector.iter_mut().zip(parts.iter().copied().flatten()) {
        *byte = value;
    }
    sector[SECTOR_BYTES - 1] = parity(&sector);
    sector
}

fn word(sector: &Sector, at: usize) -> u32 {
    u32::from_le_bytes([sector[at], sector[at + 1], sector[at + 2], sector[at + 3]])
}

/// What an entry says of its block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Entry {
    /// Never used, or deleted.
    Free,
    /// The start of a file of this many blocks.
    First {
        blocks: u8,
        next: Option<u8>,
        own: bool,
    },
    /// A later block of a file.
    Later { next: Option<u8> },
    /// Nonsense, whatever the other entries say.
    #[default]
    Broken,
}

impl Entry {
    fn read(sector: &Sector) -> Self {
        let (state, size) = (word(sector, 0), word(sector, 4));
        let link = u16::from_le_bytes([sector[8], sector[9]]);
        let next = (link < LAST_BLOCK).then_some(link as u8);
        let whole_blocks = size % BLOCK_BYTES == 0 && size / BLOCK_BYTES <= u32::from(LAST_BLOCK);
        match state {
            _ if parity(sector) != 0 => Self::Broken,
            FREE..=LAST_DELETED => Self::Free,
            _ if next.is_none() && link != NO_LINK => Self::Broken,
            FIRST if whole_blocks && size > 0 => Self::First {
                blocks: (size / BLOCK_BYTES) as u8,
                next,
                own: sector[NAME_AT..].starts_with(FILE_NAME),
            },
            MIDDLE if next.is_some() => Self::Later { next },
            LAST if next.is_none() => Self::Later { next },
            _ => Self::Broken,
        }
    }

    fn next(self) -> Option<usize> {
        match self {
            Self::First { next, .. } | Self::Later { next } => next.map(usize::from),
            Self::Free | Self::Broken => None,
        }
    }
}

/// The entries of blocks 1 to 15.
#[derive(Clone, Debug, Default)]
pub struct Directory([Entry; LAST_BLOCK as usize]);

impl Directory {
    /// Takes in the entry of `block`.
    pub fn set(&mut self, block: u16, sector: &Sector) {
        self.0[usize::from(block - 1)] = Entry::read(sector);
    }

    /// Where Hawser's file is.
    pub fn own_block(&self) -> Option<u16> {
        self.blocks(|entry| matches!(entry, Entry::First { own: true, .. }))
            .next()
    }

    /// The blocks that are free.
    pub fn free_blocks(&self) -> impl Iterator<Item = u16> {
        self.blocks(|entry| entry == Entry::Free)
    }

    /// The first block whose entry makes no sense.
    pub fn broken_block(&self) -> Option<u16> {
        self.blocks(|entry| entry == Entry::Broken).next()
    }

    /// Whether every entry makes sense, every chain ends without meeting another, and every file
    /// is as long as it claims. A chain with no start is allowed: some tools delete that way.
    pub fn is_sound(&self) -> bool {
        self.0.iter().enumerate().all(|(index, &entry)| {
            let links_here = self.0.iter().filter(|other| other.next() == Some(index));
            match entry {
                Entry::Free => true,
                Entry::First { blocks, .. } => self.chain_length(entry) == Some(blocks),
                Entry::Later { .. } => {
                    self.chain_length(entry).is_some() && links_here.count() <= 1
                }
                Entry::Broken => false,
            }
        })
    }

    fn chain_length(&self, mut entry: Entry) -> Option<u8> {
        for length in 1..=LAST_BLOCK as u8 {
            let Some(next) = entry.next() else {
                return Some(length);
            };
            entry = self.0[next];
            if !matches!(entry, Entry::Later { .. }) {
                break;
            }
        }
        None
    }

    fn blocks(&self, wanted: fn(Entry) -> bool) -> impl Iterator<Item = u16> {
        let numbered = (1..).zip(self.0);
        numbered.filter_map(move |(block, entry)| wanted(entry).then_some(block))
    }
}
