//! The layout of a game's block.
//!
//! Sector 0 is the title and palette that the console's card manager shows, and 1 to 3 are the
//! icon's frames. After them each record has two homes, one for each of its copies. A copy always
//! begins at the start of its home, and the rest of it may lie in any sector that is spare.

use super::copy::{self, MOST_SECTORS};
use super::directory::{BLOCK_SECTORS, LONGEST_NAME};
use super::{SECTOR_BYTES, Sector};

/// Sectors that the card manager reads: the title, then the icon's frames.
pub const LABEL_SECTORS: u16 = 4;
/// The most records in a file.
pub const MOST_RECORDS: usize = 8;

/// What the title's sector begins with, less the count of frames that is added to its third byte.
const TITLE_MARK: [u8; 4] = *b"SC\x10\x01";
const TITLE_BYTES: usize = 64;
const PALETTE_BYTES: usize = 32;

/// Something that is saved as a whole, such as a game or the options.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// The most sectors that a copy takes.
    pub(super) sectors: u16,
    /// The sectors in each of its homes.
    pub(super) home: u16,
}

impl Record {
    /// A record of up to `bytes` bytes, which may be 2,020 at most.
    pub const fn new(bytes: usize) -> Self {
        let sectors = copy::most_sectors_for(bytes);
        assert!(sectors <= MOST_SECTORS, "the record is too long");
        Self {
            sectors: sectors as u16,
            home: sectors as u16,
        }
    }

    /// This record with homes of `sectors`, however long it is. A copy that outgrows its home
    /// borrows from others, so a record can grow in a later release while every home stays put.
    pub const fn with_home(self, sectors: u16) -> Self {
        assert!(sectors > 0, "a home has a sector at least");
        Self {
            home: sectors,
            ..self
        }
    }
}

/// A game's file. Make it a `static`, so that a mistake in it stops the build.
#[derive(Debug)]
pub struct Layout {
    pub(super) name: &'static str,
    title: [u8; TITLE_BYTES],
    pub(super) version: u8,
    pub(super) records: &'static [Record],
}

impl Layout {
    /// A file of up to 8 `records`, in version 1.
    ///
    /// `name` is `BA`, a product code shaped `AAAA-00000` that is no other game's, and up to eight
    /// characters more. `title` is what the card manager shows: up to 32 letters, digits and spaces.
    pub const fn new(name: &'static str, title: &str, records: &'static [Record]) -> Self {
        assert!(name.len() <= LONGEST_NAME, "the name is too long");
        assert!(records.len() <= MOST_RECORDS, "there are too many records");
        // A save must find room for its record while the newest copy of every record stands.
        let (mut homes, mut standing, mut longest, mut index) = (0, 0, 1, 0);
        while index < records.len() {
            let Record { sectors, home } = records[index];
            homes += 2 * home;
            standing += sectors + 1;
            longest = if sectors > longest { sectors } else { longest };
            index += 1;
        }
        let room = BLOCK_SECTORS - LABEL_SECTORS;
        assert!(
            homes <= room && standing + (longest - 1) <= room,
            "the records do not fit in a block"
        );
        Self {
            name,
            title: full_width(title),
            version: 1,
            records,
        }
    }

    /// This layout in `version`. A record that was saved with a higher one is
    /// [`TooNew`](super::Stored::TooNew).
    pub const fn with_version(self, version: u8) -> Self {
        Self { version, ..self }
    }

    /// The sector of the block where `copy`, 0 or 1, of `record` begins.
    #[inline(never)]
    pub(super) fn home(&self, record: usize, copy: u8) -> u16 {
        let before: u16 = self.records[..record].iter().map(|it| 2 * it.home).sum();
        LABEL_SECTORS + before + u16::from(copy) * self.records[record].home
    }

    /// Whether `sector` is the first of a block that this game wrote.
    pub(super) fn is_title(&self, sector: &Sector) -> bool {
        let (mark, title) = sector.split_at(TITLE_MARK.len());
        matches!(mark, [b'S', b'C', 0x11..=0x13, 1]) && title.starts_with(&self.title)
    }

    /// Sector `index` of the label, from an `icon` of 16 colours followed by one to three frames.
    pub(super) fn label(&self, index: u16, icon: &[u8]) -> Sector {
        let mut sector = [0; SECTOR_BYTES];
        let (space, from) = match usize::from(index) {
            0 => {
                sector[..TITLE_MARK.len()].copy_from_slice(&TITLE_MARK);
                sector[2] += (icon.len() / SECTOR_BYTES).clamp(1, 3) as u8;
                sector[TITLE_MARK.len()..][..TITLE_BYTES].copy_from_slice(&self.title);
                (&mut sector[SECTOR_BYTES - PALETTE_BYTES..], 0)
            }
            frame => (&mut sector[..], PALETTE_BYTES + (frame - 1) * SECTOR_BYTES),
        };
        for (byte, &value) in space.iter_mut().zip(icon.iter().skip(from)) {
            *byte = value;
        }
        sector
    }
}

/// `title` in the two-byte Shift-JIS that every card manager shows.
const fn full_width(title: &str) -> [u8; TITLE_BYTES] {
    assert!(2 * title.len() <= TITLE_BYTES, "the title is too long");
    let (mut bytes, mut index) = ([0; TITLE_BYTES], 0);
    while index < title.len() {
        [bytes[2 * index], bytes[2 * index + 1]] = match title.as_bytes()[index] {
            b' ' => [0x81, 0x40],
            digit @ b'0'..=b'9' => [0x82, 0x4F + (digit - b'0')],
            capital @ b'A'..=b'Z' => [0x82, 0x60 + (capital - b'A')],
            small @ b'a'..=b'z' => [0x82, 0x81 + (small - b'a')],
            _ => panic!("a title holds only letters, digits and spaces"),
        };
        index += 1;
    }
    bytes
}
