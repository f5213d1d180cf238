//! Which slot a game belongs to, and what it has gained since it was there.
//!
//! A console has no clock to make a game's name from, and a name would be copied with the file. So
//! a game knows its slot by what is in it: exactly what it last loaded or saved. That holds if the
//! card moves to the other socket, and fails if the card is another, or was played on elsewhere.

use super::Play;
use super::progress::{Progress, knows};
use crate::data::{Bundle, Goal, Itinerary};
use crate::math::hash_of;
use crate::save::{Card, Socket};
use crate::world::Pilot;

/// How long a pilot has played, and how much it has of each thing that can be lost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gains {
    /// Time played.
    pub ticks: u32,
    /// In the order of [`Gains::NAMES`].
    pub counts: [u32; 6],
    /// Whether the ending is among them.
    pub finished: bool,
}

impl Gains {
    /// What each count is of.
    pub const NAMES: [&str; 6] = ["Bosses", "Gear", "Secrets", "Crew", "Rooms", "Scrap"];

    fn of(pilot: &Pilot, shared: &Bundle) -> Self {
        let is_beaten = |goal: &&Goal| goal.task == Goal::BOSS && knows(pilot, goal.place.spot);
        let is_lent = pilot.checkpoint.area == Play::WORKSHOP.area;
        let found = Progress::of(pilot, shared);
        Self {
            ticks: pilot.ticks,
            finished: pilot.finished,
            counts: [
                Itinerary::of(shared).goals.iter().filter(is_beaten).count() as u32,
                if is_lent {
                    0
                } else {
                    pilot.gear.bits().count_ones() + u32::from(pilot.plating)
                },
                found.secrets.found,
                found.crew.found,
                found.rooms.found,
                pilot.wealth().into(),
            ],
        }
    }
}

/// One save of this game, and where it was.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    socket: Socket,
    slot: usize,
    hash: u32,
    gains: Gains,
}

impl Stamp {
    /// The stamp of `pilot`, in `slot` of the card in `socket`.
    #[inline(never)]
    pub fn new(socket: Socket, slot: usize, pilot: &Pilot, shared: &Bundle) -> Self {
        Self {
            socket,
            slot,
            hash: hash_of(pilot),
            gains: Gains::of(pilot, shared),
        }
    }

    #[inline(never)]
    fn is_on(&self, card: &Card) -> bool {
        let saved = card.slots[self.slot].good();
        saved.is_some_and(|pilot| hash_of(pilot) == self.hash)
    }
}

/// The slot of the game being played. A new game has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct OwnSlot {
    saved: Option<Stamp>,
    /// A save that was not seen to finish. A card pulled at the last moment has it all the same.
    tried: Option<Stamp>,
}

impl OwnSlot {
    /// The slot that a game was loaded from.
    pub fn loaded(stamp: Stamp) -> Self {
        Self {
            saved: Some(stamp),
            tried: None,
        }
    }

    /// The socket that the game was last loaded from or saved to, if it ever was.
    pub fn socket(&self) -> Option<Socket> {
        self.saved.map(|stamp| stamp.socket)
    }

    /// Which slot of `card` is the game's, if one is.
    pub fn find(&self, card: &Card) -> Option<usize> {
        let mut stamps = self.tried.iter().chain(&self.saved);
        Some(stamps.find(|stamp| stamp.is_on(card))?.slot)
    }

    /// Notes that `stamp` is about to be written to `card`.
    pub fn begin_save(&mut self, card: &Card, stamp: Stamp) {
        self.saved = self.tried.filter(|tried| tried.is_on(card)).or(self.saved);
        self.tried = Some(stamp);
    }

    /// Notes that it has been written, and read back.
    pub fn end_save(&mut self) {
        self.saved = self.tried.take();
    }

    /// What `pilot` has that its last save has not.
    pub fn unsaved(&self, pilot: &Pilot, shared: &Bundle) -> Gains {
        let then = self.saved.map(|stamp| stamp.gains).unwrap_or_default();
        let mut gains = Gains::of(pilot, shared);
        gains.ticks = gains.ticks.saturating_sub(then.ticks);
        gains.finished &= !then.finished;
        for (count, kept) in gains.counts.iter_mut().zip(then.counts) {
            *count = count.saturating_sub(kept);
        }
        gains
    }
}
