//! Reading a card, one sector at a time. It ends within 100 sectors whatever they hold.

use super::card::{Card, Home, Newest, Stored, Trouble};
use super::directory::{self, BLOCK_SECTORS, Directory, LAST_BLOCK, LAST_WEAR_SECTOR};
use super::fields::{read_options, read_pilot};
use super::file::{self, Record};
use super::record::{Image, Opened, VERSION};
use crate::console::card::Sector;
use crate::math::hash_of;

/// The sector to read next.
#[derive(Clone, Copy, Debug, Default)]
enum Step {
    #[default]
    Signature,
    Entry {
        block: u16,
    },
    Wear {
        sector: u16,
    },
    Title,
    Copy {
        record: Record,
        copy: u8,
        index: u16,
    },
    Done,
}

/// A reading of a card, finished or not.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// What has been found so far.
    pub card: Card,
    step: Step,
    directory: Directory,
    /// A bit for each block that has a worn sector or entry.
    worn: u16,
    image: Image,
}

impl Survey {
    /// The sector that is wanted, or `None` when the survey is finished.
    pub fn wanted(&self) -> Option<u16> {
        let block = self.card.home.block;
        match self.step {
            Step::Signature => Some(0),
            Step::Entry { block: sector } | Step::Wear { sector } => Some(sector),
            Step::Title => Some(block * BLOCK_SECTORS),
            Step::Copy {
                record,
                copy,
                index,
            } => Some(record.start(block, copy) + index),
            Step::Done => None,
        }
    }

    /// Takes the sector that was wanted.
    pub fn take(&mut self, data: &Sector) {
        self.card.fingerprint = hash_of(&(self.card.fingerprint, data));
        self.step = match self.step {
            Step::Signature if directory::is_formatted(data) => Step::Entry { block: 1 },
            Step::Signature => self.stop(Trouble::Unformatted),
            Step::Entry { block } => self.take_entry(block, data),
            Step::Wear { sector } => self.take_wear(sector, data),
            Step::Title => self.take_title(data),
            Step::Copy {
                record,
                copy,
                index,
            } => self.take_copy(record, copy, index, data),
            Step::Done => Step::Done,
        };
    }

    fn stop(&mut self, obstacle: Trouble) -> Step {
        self.card.obstacle = Some(obstacle);
        Step::Done
    }

    fn take_entry(&mut self, block: u16, data: &Sector) -> Step {
        self.directory.set(block, data);
        if block < LAST_BLOCK {
            return Step::Entry { block: block + 1 };
        }
        let own = self.directory.own_block();
        // Power lost while the file's entry was being written leaves it broken, with the file
        // whole behind it. The block's title will show whether that is what happened.
        if let Some(block) = own.or(self.directory.broken_block()) {
            self.card.home = Home {
                block,
                listed: own.is_some(),
                ..Home::default()
            };
            Step::Title
        } else if self.directory.is_sound() {
            Step::Wear {
                sector: LAST_BLOCK + 1,
            }
        } else {
            self.stop(Trouble::Damaged)
        }
    }

    fn take_wear(&mut self, sector: u16, data: &Sector) -> Step {
        self.worn |= directory::worn_block(data).map_or(0, |block| 1 << block);
        if sector < LAST_WEAR_SECTOR {
            return Step::Wear { sector: sector + 1 };
        }
        let usable = self
            .directory
            .free_blocks()
            .find(|block| self.worn & (1 << block) == 0);
        let Some(block) = usable else {
            return self.stop(Trouble::Full);
        };
        self.card.home.block = block;
        Step::Done
    }

    fn take_title(&mut self, data: &Sector) -> Step {
        let home = &mut self.card.home;
        home.labelled = file::is_own_title(data);
        home.exists = home.listed || home.labelled;
        if !home.exists {
            return self.stop(Trouble::Damaged);
        }
        if !home.listed {
            self.directory.set(home.block, &directory::own_entry());
        }
        if !self.directory.is_sound() {
            self.card.obstacle = Some(Trouble::Damaged);
        }
        Step::Copy {
            record: Record::OPTIONS,
            copy: 0,
            index: 0,
        }
    }

    fn take_copy(&mut self, record: Record, copy: u8, index: u16, data: &Sector) -> Step {
        self.image.set_sector(index, data);
        if index + 1 < self.image.sectors().min(record.sectors()) {
            return Step::Copy {
                record,
                copy,
                index: index + 1,
            };
        }
        if !self.image.is_blank() {
            let opened = self.image.open(record);
            let newest = &mut self.card.newest[usize::from(record.0)];
            match record.slot() {
                Some(slot) => weigh(&mut self.card.slots[slot], newest, copy, opened, read_pilot),
                None => weigh(&mut self.card.options, newest, copy, opened, read_options),
            }
        }
        match (copy, Record(record.0 + 1)) {
            (0, _) => Step::Copy {
                record,
                copy: 1,
                index: 0,
            },
            (_, record) if usize::from(record.0) < Record::COUNT => Step::Copy {
                record,
                copy: 0,
                index: 0,
            },
            _ => Step::Done,
        }
    }
}

/// Lets `copy` of a record replace what is `stored`, if it is whole and newer.
fn weigh<T>(
    stored: &mut Stored<T>,
    newest: &mut Option<Newest>,
    copy: u8,
    opened: Option<Opened>,
    read: fn(&[u8]) -> Option<T>,
) {
    let whole = opened.and_then(|opened| match opened.version {
        ..=VERSION => Some((opened.serial, Stored::Good(read(opened.fields)?))),
        _ => Some((opened.serial, Stored::TooNew)),
    });
    match whole {
        Some((serial, value)) if newest.is_none_or(|other| serial > other.serial) => {
            *stored = value;
            *newest = Some(Newest { copy, serial });
        }
        None if newest.is_none() => *stored = Stored::Damaged,
        _ => {}
    }
}
