//! The writes that save to a card or format it, in an order that is safe to stop anywhere.
//!
//! A record goes over its older copy, so the newer one is untouched until there is a better. A new
//! file's directory entry goes last, and so does the signature of a format: until then, nothing
//! has happened as far as any reader can tell.

use heapless::Deque;

use super::card::Card;
use super::directory::{self, BLOCK_SECTORS, LAST_WEAR_SECTOR};
use super::fields::{write_options, write_pilot};
use super::file::{self, LABEL_SECTORS, Record};
use super::options::Options;
use super::record::Image;
use crate::console::card::{SECTOR_BYTES, Sector};
use crate::world::Pilot;

/// A format is the longest plan.
const MOST_WRITES: usize = LAST_WEAR_SECTOR as usize + 1;

/// What a sector is to hold.
#[derive(Clone, Copy, Debug)]
enum Contents {
    Formatted,
    Label(u16),
    Blank,
    Game(u16),
    Options(u16),
    Entry,
}

/// The writes still to be made.
#[derive(Debug, Default)]
pub struct Plan {
    writes: Deque<(u16, Contents), MOST_WRITES>,
    game: Image,
    options: Image,
}

impl Plan {
    /// Plans to format a card.
    pub fn format(&mut self) {
        self.writes.clear();
        for sector in (0..=LAST_WEAR_SECTOR).rev() {
            self.push(sector, Contents::Formatted);
        }
    }

    /// Plans to put a game, the options or both on `card`, making the file if there is none.
    pub fn save(&mut self, card: &Card, game: Option<(usize, &Pilot)>, options: Option<&Options>) {
        self.writes.clear();
        let home = card.home;
        if !home.labelled {
            for index in (0..LABEL_SECTORS).rev() {
                self.push(home.block * BLOCK_SECTORS + index, Contents::Label(index));
            }
        }
        if !home.exists {
            // The block may hold a deleted file of Hawser's, whose saves must stay deleted.
            for record in (0..Record::COUNT as u8).map(Record) {
                self.push(record.start(home.block, 0), Contents::Blank);
                self.push(record.start(home.block, 1), Contents::Blank);
            }
        }
        let serials = card.newest.iter().flatten().map(|copy| copy.serial);
        let serial = serials.max().unwrap_or(0).saturating_add(1);
        if let Some((slot, pilot)) = game {
            let record = Record::of_slot(slot);
            self.game
                .fill(record, serial, |out| write_pilot(pilot, out));
            self.push_copy(card, record, self.game.sectors(), Contents::Game);
        }
        if let Some(options) = options {
            self.options
                .fill(Record::OPTIONS, serial, |out| write_options(options, out));
            self.push_copy(
                card,
                Record::OPTIONS,
                self.options.sectors(),
                Contents::Options,
            );
        }
        if !home.listed {
            self.push(home.block, Contents::Entry);
        }
    }

    /// The next sector to write, and its data.
    pub fn next(&self, icon: &[u8]) -> Option<(u16, Sector)> {
        let &(sector, contents) = self.writes.front()?;
        let data = match contents {
            Contents::Formatted => directory::formatted(sector),
            Contents::Label(index) => file::label(index, icon),
            Contents::Blank => [0; SECTOR_BYTES],
            Contents::Game(index) => self.game.sector(index),
            Contents::Options(index) => self.options.sector(index),
            Contents::Entry => directory::own_entry(),
        };
        Some((sector, data))
    }

    /// Ticks off the write that [`Plan::next`] gave.
    pub fn advance(&mut self) {
        self.writes.pop_front();
    }

    /// How many writes are left.
    pub fn remaining(&self) -> usize {
        self.writes.len()
    }

    /// The header's sector goes last, so that a slot that was empty stays so until it is whole.
    fn push_copy(&mut self, card: &Card, record: Record, sectors: u16, part: fn(u16) -> Contents) {
        let older = card.newest(record).map_or(0, |newest| 1 - newest.copy);
        let start = record.start(card.home.block, older);
        for index in (0..sectors).rev() {
            self.push(start + index, part(index));
        }
    }

    fn push(&mut self, sector: u16, contents: Contents) {
        let pushed = self.writes.push_back((sector, contents));
        assert!(pushed.is_ok(), "no plan is longer than a format");
    }
}
