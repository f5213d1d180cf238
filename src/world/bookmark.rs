//! Putting a game by while the world is used for something else, and taking it up again.

use super::left::Waiting;
use super::travel::RoomChange;
use super::{Pilot, World};
use crate::data::{Name, Place};

/// All of a game that outlasts its room.
#[derive(Clone)]
pub struct Bookmark {
    pilot: Pilot,
    waiting: Waiting,
    place: Place,
    health: i16,
    weapon: u8,
}

impl Bookmark {
    /// Of no game. All its bytes are zero.
    pub const NONE: Self = {
        let place = Place::start_of(Name::NONE, Name::NONE);
        Self {
            pilot: Pilot::new(place),
            waiting: Waiting::new(),
            place,
            health: 0,
            weapon: 0,
        }
    };
}

impl World {
    /// Leaves the game in `mark`, to be taken up at `spot` in this room. Another must be started.
    #[inline(never)]
    pub fn put_by(&mut self, mark: &mut Bookmark, spot: Name) {
        mark.place = Place {
            spot,
            ..self.room.entrance
        };
        self.leave_behind(None, mark.place.area);
        if let Some(hero) = self.player() {
            (mark.health, mark.weapon) = (hero.health, hero.weapon);
        }
        self.trade_with(mark);
    }

    /// Goes back to the game in `mark`. The next tick enters its room.
    #[inline(never)]
    pub fn take_up(&mut self, mark: &mut Bookmark) {
        self.room.change = RoomChange::arriving(mark.place);
        self.seat.vacate();
        self.trade_with(mark);
    }

    /// After that tick, gives the hero the health and the gun that he had.
    #[inline(never)]
    pub fn restore_hero(&mut self, mark: &Bookmark) {
        if let Some(hero) = self
            .seat
            .body()
            .and_then(|it| self.slots.get_mut(it.slot()))
        {
            (hero.health, hero.weapon) = (mark.health, mark.weapon);
            self.room.entry_health = mark.health;
        }
    }

    #[inline(never)]
    fn trade_with(&mut self, mark: &mut Bookmark) {
        core::mem::swap(&mut self.pilot, &mut mark.pilot);
        core::mem::swap(&mut self.waiting, &mut mark.waiting);
    }
}
