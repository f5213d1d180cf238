//! Reading a card, one sector at a time. It ends within 200 sectors whatever they hold.

use super::copy::Image;
use super::directory::{self, BLOCK_SECTORS, Blocks, Directory, LAST_BLOCK, first_of};
use super::layout::{Layout, MOST_RECORDS};
use super::wear::{self, WearList};
use super::{Found, Sector, Stored, Summary, Trouble};
use crate::math::hash_of;

/// Is told of each record, and says whether its bytes made sense.
pub type Reader<'a> = &'a mut dyn FnMut(&Found) -> bool;

/// The sector to read next.
#[derive(Clone, Copy, Debug)]
enum Step {
    Signature,
    Wear { sector: u16 },
    Entry { block: u16 },
    Title { untried: Blocks },
    Copy { record: u8, copy: u8, index: u16 },
    Done,
}

/// Which of a record's two copies is in force.
#[derive(Clone, Copy, Debug)]
pub struct Newest {
    pub copy: u8,
    pub serial: u32,
}

/// The bit that stands for `copy` of `record` in [`Scan::claims`].
pub fn claim(record: usize, copy: u8) -> u32 {
    1 << (2 * record + usize::from(copy))
}

/// A reading of a card, finished or not.
#[derive(Debug)]
pub struct Scan {
    pub summary: Summary,
    /// The block that the game's file is in, or would go in.
    pub block: u16,
    /// Whether the file's title is as it should be.
    pub labelled: bool,
    /// The newest whole copy of each record.
    pub newest: [Option<Newest>; MOST_RECORDS],
    /// For each sector of the block, the whole copies that lie in it.
    pub claims: [u32; BLOCK_SECTORS as usize],
    /// A hash of every sector that was read, which tells this card from another.
    pub fingerprint: u32,
    pub directory: Directory,
    pub wear: WearList,
    step: Step,
    image: Image,
}

impl Scan {
    /// A scan that has read nothing.
    pub fn new() -> Self {
        Self {
            summary: Summary::default(),
            block: 0,
            labelled: false,
            newest: [None; MOST_RECORDS],
            claims: [0; BLOCK_SECTORS as usize],
            fingerprint: 0,
            directory: Directory::UNREAD,
            wear: WearList::EMPTY,
            step: Step::Signature,
            image: Image::BLANK,
        }
    }

    /// Whether it has read all that it wants.
    pub fn is_finished(&self) -> bool {
        matches!(self.step, Step::Done)
    }

    /// The sector that is wanted, if any.
    pub fn wanted(&self, layout: &Layout) -> Option<u16> {
        let start = self.block * BLOCK_SECTORS;
        Some(match self.step {
            Step::Signature => 0,
            Step::Wear { sector } | Step::Entry { block: sector } => sector,
            Step::Title { .. } => start,
            Step::Copy {
                record,
                copy,
                index,
            } => start + self.image.place(layout.home(record.into(), copy), index),
            Step::Done => return None,
        })
    }

    /// Takes the sector that was wanted.
    pub fn take(&mut self, layout: &Layout, data: &Sector, reader: Reader) {
        self.fingerprint = hash_of(&(self.fingerprint, data));
        self.step = match self.step {
            Step::Signature => self.take_signature(layout, data, reader),
            Step::Wear { sector } => {
                self.wear.set(sector, data);
                match sector {
                    wear::LAST_SECTOR => Step::Entry { block: 1 },
                    _ => Step::Wear { sector: sector + 1 },
                }
            }
            Step::Entry { block } => self.take_entry(layout, block, data),
            Step::Title { untried } => self.take_title(layout, untried, data),
            Step::Copy {
                record,
                copy,
                index,
            } => {
                self.image.0[usize::from(index)] = *data;
                self.follow_copy(layout, record, copy, index + 1, reader)
            }
            Step::Done => Step::Done,
        };
    }

    fn stop(&mut self, obstacle: Trouble) -> Step {
        self.summary.obstacle = Some(obstacle);
        Step::Done
    }

    fn take_signature(&mut self, layout: &Layout, data: &Sector, reader: Reader) -> Step {
        for record in 0..layout.records.len() {
            reader(&Found {
                record,
                ..Found::default()
            });
        }
        match directory::is_formatted(data) {
            true => Step::Wear {
                sector: wear::FIRST_SECTOR,
            },
            false => self.stop(Trouble::Unformatted),
        }
    }

    fn take_entry(&mut self, layout: &Layout, block: u16, data: &Sector) -> Step {
        self.directory.set(block, data, layout.name);
        if block < LAST_BLOCK {
            return Step::Entry { block: block + 1 };
        }
        // Power lost while the file's entry was being written leaves it torn, with the file whole
        // behind it. The block's title will show whether that is what happened.
        let own = self.directory.own_block();
        self.try_titles(own.map_or(self.directory.torn(), |block| 1 << block))
    }

    fn try_titles(&mut self, blocks: Blocks) -> Step {
        let Some(block) = first_of(blocks) else {
            return self.find_room();
        };
        self.block = block;
        Step::Title {
            untried: blocks & !(1 << block),
        }
    }

    /// Chooses the block for a new file, one with no worn sector if it can. A BIOS reads the
    /// directory before the wear list, so it would not see an entry that was in a stand-in.
    fn find_room(&mut self) -> Step {
        let (unlistable, worn) = self.wear.blocks();
        let [free, orphans] = self.directory.vacant();
        let choices = [free & !worn, orphans & !worn, free | orphans];
        match choices.iter().find_map(|it| first_of(it & !unlistable)) {
            Some(block) => {
                self.block = block;
                Step::Done
            }
            None if self.directory.is_in_doubt() => self.stop(Trouble::Damaged),
            None => self.stop(Trouble::Full),
        }
    }

    fn take_title(&mut self, layout: &Layout, untried: Blocks, data: &Sector) -> Step {
        self.labelled = layout.is_title(data);
        if !self.labelled && self.directory.own_block().is_none() {
            return self.try_titles(untried);
        }
        self.summary = Summary {
            has_file: true,
            obstacle: (!self.directory.may_write(self.block)).then_some(Trouble::Damaged),
        };
        Self::start_of(layout, 0, 0)
    }

    fn start_of(layout: &Layout, record: u8, copy: u8) -> Step {
        match usize::from(record) < layout.records.len() {
            true => Step::Copy {
                record,
                copy,
                index: 0,
            },
            false => Step::Done,
        }
    }

    /// What comes after the first `index` sectors of a copy.
    fn follow_copy(
        &mut self,
        layout: &Layout,
        record: u8,
        copy: u8,
        index: u16,
        reader: Reader,
    ) -> Step {
        let fits = self.image.sectors() <= layout.records[usize::from(record)].sectors;
        if fits && index < self.image.sectors() {
            return Step::Copy {
                record,
                copy,
                index,
            };
        }
        if !self.image.is_blank() {
            self.weigh(layout, record.into(), copy, fits, reader);
        }
        Self::start_of(layout, record + copy, 1 - copy)
    }

    /// Tells `reader` of the copy just read, if it is better than any before it.
    fn weigh(&mut self, layout: &Layout, record: usize, copy: u8, fits: bool, reader: Reader) {
        let newest = &mut self.newest[record];
        if let Some(mut found) = self.image.open(record).filter(|_| fits) {
            let (home, serial) = (layout.home(record, copy), found.serial);
            for index in 0..self.image.sectors() {
                self.claims[usize::from(self.image.place(home, index))] |= claim(record, copy);
            }
            if found.version > layout.version {
                found.contents = Stored::TooNew;
            }
            if newest.is_none_or(|other| serial > other.serial) && reader(&found) {
                *newest = Some(Newest { copy, serial });
            }
        }
        if newest.is_none() {
            reader(&Found {
                record,
                contents: Stored::Damaged,
                ..Found::default()
            });
        }
    }
}
