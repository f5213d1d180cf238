//! The card's own file system, which every game and the console's card manager share.
//!
//! A card is 16 blocks of 64 sectors. In block 0, sector 0 begins `MC`, and sectors 1 to 15 are the
//! entries for blocks 1 to 15. A file is a chain of entries.
//!
//! Card managers and power cuts leave faults in them, and other games save on such cards all the
//! same. So a fault costs only the blocks that it throws doubt on, and nothing is ever repaired.
//!
//! Middle or last blocks that no file reaches are taken if none is free, unless some file is short
//! of a block. A new file takes a worn block last, and never one whose entry is worn. If the write
//! of its entry is torn, the file is known by its title, and the next save writes the entry again.

use super::{SECTOR_BYTES, Sector, parity};

/// Sectors in a block.
pub const BLOCK_SECTORS: u16 = 64;
/// The last block. Block `n`'s entry is in sector `n`, from 1.
pub const LAST_BLOCK: u16 = 15;
/// A sector set aside for writing anything to.
pub const TEST_SECTOR: u16 = 63;
/// The most characters in a file's name.
pub const LONGEST_NAME: usize = 20;

const SIGNATURE: &[u8] = b"MC";
const BLOCK_BYTES: u32 = 0x2000;

const FIRST: u32 = 0x51;
const MIDDLE: u32 = 0x52;
const LAST: u32 = 0x53;
const FREE: u32 = 0xA0;
const FIRST_DELETED: u32 = 0xA1;
const LAST_DELETED: u32 = 0xA3;
const NO_LINK: u16 = 0xFFFF;
const NOT_WORN: u32 = u32::MAX;
const NAME_AT: usize = 10;
const LOADER_NAME: &[u8] = b"FreePSXBoot";

/// Some blocks: bit `n` stands for block `n`.
pub type Blocks = u16;

/// The first of `blocks`.
#[inline(never)]
pub fn first_of(blocks: Blocks) -> Option<u16> {
    (blocks > 1).then(|| (blocks & !1).trailing_zeros() as u16)
}

/// Whether sector 0 is that of a formatted card.
pub fn is_formatted(sector: &Sector) -> bool {
    sector.starts_with(SIGNATURE)
}

/// What sector `number`, up to the end of the wear list, holds on a newly formatted card.
pub fn formatted(number: u16) -> Sector {
    match number {
        0 => sealed(&[SIGNATURE]),
        1..=LAST_BLOCK => entry(FREE, 0, &[]),
        _ => entry(NOT_WORN, 0, &[]),
    }
}

/// The entry of a file of one block.
pub fn file_entry(name: &str) -> Sector {
    entry(FIRST, BLOCK_BYTES, name.as_bytes())
}

#[inline(never)]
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
    let (mut sector, mut end) = ([0; SECTOR_BYTES], 0);
    for part in parts {
        sector[end..][..part.len()].copy_from_slice(part);
        end += part.len();
    }
    sector[SECTOR_BYTES - 1] = parity(&sector);
    sector
}

/// The 32 bits from byte `at` on.
pub fn word(sector: &Sector, at: usize) -> u32 {
    u32::from_le_bytes([sector[at], sector[at + 1], sector[at + 2], sector[at + 3]])
}

/// What the entries of blocks 1 to 15 say.
#[derive(Debug)]
pub struct Directory {
    /// Where a live file begins, or may do: any entry that is neither free nor soundly a later one.
    heads: Blocks,
    /// The middle and last blocks of files.
    later: Blocks,
    /// Those never used, and those deleted.
    free: Blocks,
    /// Entries of no known state, and live ones with a wrong checksum.
    faulty: Blocks,
    /// Those of no known state.
    unknown: Blocks,
    /// Where a file of the game's name begins.
    own: Blocks,
    /// Entries that are malformed on purpose, to make a BIOS run a loader.
    loaders: Blocks,
    /// The block that each links to, or 0.
    next: [u8; 16],
    /// The blocks that each says are in its file.
    lengths: [u8; 16],
}

impl Directory {
    /// A directory of which no entry has been read.
    pub const UNREAD: Self = Self {
        heads: 0,
        later: 0,
        free: 0,
        faulty: 0,
        unknown: 0,
        own: 0,
        loaders: 0,
        next: [0; 16],
        lengths: [0; 16],
    };

    /// Takes in the entry of `block`. The game's file is called `name`.
    pub fn set(&mut self, block: u16, sector: &Sector, name: &str) {
        let (state, length) = (word(sector, 0), word(sector, 4).div_ceil(BLOCK_BYTES));
        let link = u16::from_le_bytes([sector[8], sector[9]]);
        let (bit, intact, named) = (1 << block, parity(sector) == 0, &sector[NAME_AT..]);
        match state {
            FREE..=LAST_DELETED => self.free |= bit,
            MIDDLE | LAST if intact => self.later |= bit,
            FIRST if intact => self.heads |= bit,
            _ => (self.heads, self.faulty) = (self.heads | bit, self.faulty | bit),
        }
        if !matches!(state, FIRST..=LAST | FREE..=LAST_DELETED) {
            self.unknown |= bit;
        }
        if state == FIRST && named.starts_with(name.as_bytes()) && named[name.len()] == 0 {
            self.own |= bit;
        }
        // A BIOS follows a long file's link even off the card, which is how a loader gets to run.
        // The loader itself is in blocks that look free.
        let runs_away = intact && length > 1 && (LAST_BLOCK..NO_LINK).contains(&link);
        let says_so = named[..LOADER_NAME.len()].eq_ignore_ascii_case(LOADER_NAME);
        if matches!(state, FIRST | FIRST_DELETED) && (runs_away || says_so) {
            self.loaders |= bit;
        }
        self.next[usize::from(block)] = if link < LAST_BLOCK { link as u8 + 1 } else { 0 };
        self.lengths[usize::from(block)] = length.min(16) as u8;
    }

    /// Where the game's file is listed.
    pub fn own_block(&self) -> Option<u16> {
        first_of(self.own)
    }

    /// Whether the entry of `block` lists the game's file, with no fault.
    pub fn lists(&self, block: u16) -> bool {
        self.own & !self.faulty & (1 << block) != 0
    }

    /// The blocks whose entries may have been torn by a power cut, and that are in no other file.
    pub fn torn(&self) -> Blocks {
        self.faulty & !self.chains(0).claimed
    }

    /// Whether the game's file in `block` can be written with no harm to anything else.
    pub fn may_write(&self, block: u16) -> bool {
        self.loaders == 0 && self.chains(block).claimed & (1 << block) == 0
    }

    /// The blocks that a new file may take: the free ones, and then those of no file, which a BIOS
    /// also frees. While any file is missing a block, one of those could be it.
    pub fn vacant(&self) -> [Blocks; 2] {
        let chains = self.chains(0);
        let open = if self.loaders == 0 { !chains.linked } else { 0 };
        let orphans = if chains.is_short { 0 } else { self.later };
        [self.free & open, orphans & open]
    }

    /// Whether a lack of room may be the directory's fault.
    pub fn is_in_doubt(&self) -> bool {
        self.loaders | self.unknown != 0 || self.chains(0).is_short
    }

    /// Follows the links from every head but `except`.
    #[inline(never)]
    fn chains(&self, except: u16) -> Chains {
        let mut chains = Chains::default();
        for head in (1..=LAST_BLOCK).filter(|&head| head != except) {
            if self.heads & (1 << head) == 0 {
                continue;
            }
            let (mut block, mut seen) = (usize::from(head), 1 << head);
            for count in 1..=LAST_BLOCK as u8 {
                block = self.next[block].into();
                let bit = 1 << block;
                chains.linked |= bit;
                if count < self.lengths[usize::from(head)] {
                    chains.claimed |= bit;
                    chains.is_short |= (self.later | self.faulty) & !seen & bit == 0;
                }
                seen |= bit;
            }
        }
        chains
    }
}

/// The blocks that files reach, their first ones aside.
#[derive(Default)]
struct Chains {
    /// By any number of links.
    linked: Blocks,
    /// Within the lengths that they claim.
    claimed: Blocks,
    /// Whether any stops, loops or strays before that length.
    is_short: bool,
}
