//! Hawser's file: the options and three games.
//!
//! Sectors 0 to 3 of the block hold the title and icon, 4 to 9 the options (two homes of 3), and 10
//! to 63 the slots (two homes of 9 each). A slot that outgrows its home is scattered over sectors
//! that no newest copy is in.

use engine::card::{
    CardJob, Found, Layout, Record, Reply, Request, Socket, Status, Stored, Trouble,
};

use super::fields::{self, OPTIONS_BYTES, PILOT_BYTES};
use super::{Options, follow_renames};
use crate::data::Bundle;
use crate::world::Pilot;

/// Saved games in a file.
pub const SLOTS: usize = 3;

/// Raised only for a change that an older game could not skip over. New fields do not raise it.
const VERSION: u8 = 2;

/// Record 0 is the options, and the slots follow. Players' cards fix the name and the homes.
static FILE: Layout = {
    const OPTIONS: Record = Record::new(OPTIONS_BYTES).with_home(3);
    const SLOT: Record = Record::new(PILOT_BYTES).with_home(9);
    Layout::new("BAHWSR-00001HAWSER", "HAWSER", &[OPTIONS, SLOT, SLOT, SLOT]).with_version(VERSION)
};

/// A card's contents, as far as they concern the game.
#[derive(Clone, Debug, Default)]
pub struct Card {
    /// The options.
    pub options: Stored<Options>,
    /// The saved games.
    pub slots: [Stored<Pilot>; SLOTS],
    /// Why it must not be saved to, if it must not.
    pub obstacle: Option<Trouble>,
    has_file: bool,
    /// The order in which the slots were saved.
    serials: [u32; SLOTS],
}

impl Card {
    /// Whether Hawser has a file on it.
    pub fn has_file(&self) -> bool {
        self.has_file
    }

    /// The loadable slot that was saved last.
    #[inline(never)]
    pub fn latest_slot(&self) -> Option<usize> {
        (0..SLOTS)
            .filter(|&slot| self.slots[slot].good().is_some())
            .max_by_key(|&slot| self.serials[slot])
    }

    #[inline(never)]
    fn take(&mut self, found: &Found, shared: &Bundle) -> bool {
        if found.contents.good().is_some() && found.version != VERSION {
            return false;
        }
        let Some(slot) = found.record.checked_sub(1) else {
            return found.decode(&mut self.options, fields::read_options);
        };
        if !found.decode(&mut self.slots[slot], fields::read_pilot) {
            return false;
        }
        self.serials[slot] = found.serial;
        if let Stored::Good(pilot) = &mut self.slots[slot] {
            follow_renames(pilot, shared);
        }
        true
    }
}

/// A [`CardJob`] for Hawser's file, with what it last read.
#[derive(Debug)]
pub struct Saves {
    job: CardJob,
    card: Card,
}

impl Saves {
    /// Starts reading the card in `socket`, dropping any other job.
    pub fn look(&mut self, socket: Socket) {
        self.job.look(socket);
    }

    /// If idle, looks again should a card have come or gone.
    pub fn glance(&mut self) {
        self.job.glance();
    }

    /// Drops a look or a glance that nobody is waiting for.
    pub fn stop_looking(&mut self) {
        self.job.stop_looking();
    }

    /// Starts formatting the card just looked at, if it is unformatted.
    pub fn format(&mut self) {
        self.job.format();
    }

    /// The socket last looked at.
    pub fn socket(&self) -> Socket {
        self.job.socket()
    }

    /// How the last job stands.
    pub fn status(&self) -> Status {
        self.job.status()
    }

    /// How many of a save's or a format's sectors are written, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        self.job.progress()
    }

    /// The card as it was when last read, or why that is not known.
    pub fn card(&self) -> Result<&Card, Trouble> {
        self.job.summary().map(|_| &self.card)
    }

    /// Starts saving a game in a slot, the options or both, on the card just looked at.
    #[inline(never)]
    pub fn save(&mut self, game: Option<(usize, &Pilot)>, options: Option<&Options>) {
        let (mut game_bytes, mut options_bytes) = ([0; PILOT_BYTES], [0; OPTIONS_BYTES]);
        let mut records = heapless::Vec::<_, 2>::new();
        if let Some((slot, pilot)) = game {
            let length = fields::write_pilot(pilot, &mut game_bytes);
            records.extend([(1 + slot, &game_bytes[..length])]);
        }
        if let Some(options) = options {
            let length = fields::write_options(options, &mut options_bytes);
            records.extend([(0, &options_bytes[..length])]);
        }
        self.job.save(&records);
    }

    /// Takes this tick's `reply`, if any, and perhaps asks for more. The `shared` bundle has the
    /// icon, and says what things in older saves are called now.
    pub fn tick(&mut self, reply: Option<&Reply>, shared: &Bundle) -> Option<Request> {
        let Self { job, card } = self;
        let request = job.tick(reply, shared.card_icon, &mut |it| card.take(it, shared));
        if let (Some(_), Ok(summary)) = (reply, job.summary()) {
            (card.has_file, card.obstacle) = (summary.has_file, summary.obstacle);
        }
        request
    }
}

impl Default for Saves {
    fn default() -> Self {
        Self {
            job: CardJob::new(&FILE),
            card: Card::default(),
        }
    }
}
