//! The writes that save to a card or format it, in an order that is safe to stop anywhere.
//!
//! A record never goes over the newest copy of any record, so that stands until there is a better.
//! A copy's header goes last, and so do a new file's directory entry and the signature of a format:
//! until then, nothing has happened as far as any reader can tell.

use heapless::Vec;

use super::copy::{self, Header, MOST_SECTORS, Places};
use super::directory::{self, BLOCK_SECTORS};
use super::layout::{LABEL_SECTORS, Layout, MOST_RECORDS};
use super::scan::{Scan, claim};
use super::{SECTOR_BYTES, Sector, wear};

/// The first save of the largest file, which is longer than a format.
const MOST_WRITES: usize = LABEL_SECTORS as usize + 2 * MOST_RECORDS + MOST_SECTORS + 1;

/// What a sector is to hold.
#[derive(Clone, Copy, Debug)]
enum Contents {
    Formatted,
    Label,
    Blank,
    /// One of [`Plan::copies`].
    Copy(u8),
    Entry,
}

/// A list of writes, and how far it has got.
#[derive(Debug, Default)]
pub struct Plan {
    writes: Vec<(u16, Contents), MOST_WRITES>,
    done: usize,
    /// The sectors of the copies that are being saved.
    copies: Vec<Sector, MOST_SECTORS>,
}

impl Plan {
    /// Plans to format a card.
    pub fn format(&mut self) {
        self.clear();
        for sector in (0..=wear::LAST_SECTOR).rev() {
            self.push(sector, Contents::Formatted);
        }
    }

    /// Plans to put `records` on the card of `scan`, making the file if there is none.
    pub fn save(&mut self, layout: &Layout, scan: &Scan, records: &[(usize, &[u8])]) {
        self.clear();
        let start = scan.block * BLOCK_SECTORS;
        if !scan.labelled {
            for index in (0..LABEL_SECTORS).rev() {
                self.push(start + index, Contents::Label);
            }
        }
        let (mut space, mut serial) = (Space::of(scan), 1);
        for record in 0..layout.records.len() {
            for copy in 0..2 {
                let home = layout.home(record, copy);
                space.take(home);
                // The block may hold a deleted file of the game's, whose saves must stay deleted.
                if !scan.summary.has_file {
                    self.push(start + home, Contents::Blank);
                }
            }
            if let Some(newest) = scan.newest[record] {
                space.in_force |= claim(record, newest.copy);
                serial = serial.max(newest.serial.saturating_add(1));
            }
        }
        for &(record, bytes) in records {
            let header = Header {
                record,
                serial,
                version: layout.version,
            };
            self.push_copy(layout, scan, &mut space, header, bytes);
        }
        if !scan.directory.lists(scan.block) {
            self.push(scan.block, Contents::Entry);
        }
    }

    /// The next sector to write, and its data.
    #[inline(never)]
    pub fn next(&self, layout: &Layout, icon: &[u8]) -> Option<(u16, Sector)> {
        let &(sector, contents) = self.writes.get(self.done)?;
        let data = match contents {
            Contents::Formatted => directory::formatted(sector),
            Contents::Label => layout.label(sector % BLOCK_SECTORS, icon),
            Contents::Blank => [0; SECTOR_BYTES],
            Contents::Copy(index) => self.copies[usize::from(index)],
            Contents::Entry => directory::file_entry(layout.name),
        };
        Some((sector, data))
    }

    /// Ticks off the write that [`Plan::next`] gave.
    pub fn advance(&mut self) {
        self.done += 1;
    }

    /// How many writes are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.writes.len())
    }

    fn clear(&mut self) {
        self.writes.clear();
        self.copies.clear();
        self.done = 0;
    }

    fn push_copy(
        &mut self,
        layout: &Layout,
        scan: &Scan,
        space: &mut Space,
        header: Header,
        bytes: &[u8],
    ) {
        let (record, limits) = (header.record, layout.records[header.record]);
        let most = copy::most_sectors_for(bytes.len());
        assert!(
            most <= usize::from(limits.sectors),
            "the record is too long"
        );
        let older = scan.newest[record].map_or(0, |newest| 1 - newest.copy);
        let home = layout.home(record, older);

        let length = copy::sectors_for(bytes.len(), false) as u16;
        let scattered = length > limits.home || !(1..length).all(|it| space.is_spare(home + it));
        let count = copy::sectors_for(bytes.len(), scattered);
        let mut places: Places = [home as u8; MOST_SECTORS];
        for (index, place) in (0..).zip(&mut places[..count]).skip(1) {
            let sector = match scattered {
                true => space.find(home, claim(record, older)),
                false => home + index,
            };
            space.take(sector);
            *place = sector as u8;
        }
        // By the time that another record is written, this one's last copy is the older.
        space.in_force &= !claim(record, 1 - older);

        let first = self.copies.len();
        let grown = self.copies.resize(first + count, [0; SECTOR_BYTES]);
        assert!(grown.is_ok(), "the records are too long to save together");
        let list = scattered.then_some(&places);
        copy::write(&mut self.copies[first..], header, list, bytes);
        for index in (0..count).rev() {
            let sector = scan.block * BLOCK_SECTORS + u16::from(places[index]);
            self.push(sector, Contents::Copy((first + index) as u8));
        }
    }

    #[inline(never)]
    fn push(&mut self, sector: u16, contents: Contents) {
        let pushed = self.writes.push((sector, contents));
        assert!(pushed.is_ok(), "no plan is longer than MOST_WRITES");
    }
}

/// Which sectors of the block a new copy may go in.
struct Space {
    /// As in the scan.
    claims: [u32; BLOCK_SECTORS as usize],
    /// The claims that must be respected.
    in_force: u32,
}

impl Space {
    /// The claim of the label, the headers and whatever has been planned.
    const TAKEN: u32 = 1 << 31;

    fn of(scan: &Scan) -> Self {
        let mut claims = scan.claims;
        claims[..LABEL_SECTORS.into()].fill(Self::TAKEN);
        Self {
            claims,
            in_force: Self::TAKEN,
        }
    }

    fn take(&mut self, sector: u16) {
        self.claims[usize::from(sector)] = Self::TAKEN;
    }

    fn is_spare(&self, sector: u16) -> bool {
        self.claims[usize::from(sector)] & self.in_force == 0
    }

    /// The first spare sector from `home` round. Older copies are what a record falls back on, so
    /// all but the one being `replaced` are kept for as long as there is room.
    fn find(&self, home: u16, replaced: u32) -> u16 {
        let found = [!replaced, self.in_force].iter().find_map(|respected| {
            let mut round = (home..home + BLOCK_SECTORS).map(|sector| sector % BLOCK_SECTORS);
            round.find(|&sector| self.claims[usize::from(sector)] & respected == 0)
        });
        found.expect("a layout leaves room for its longest record")
    }
}
