//! The trials: twelve courses, the boss rush and the arena.
//!
//! A trial is played by a pilot of its own, while the story's waits in the [`Locker`], so nothing
//! that happens in one can reach a save. This file lists them, [`attempt`] has their rules, and
//! `director/trial.rs` runs one.

mod arena;
mod attempt;
mod ghost;
mod locker;
mod medal;
mod menu;

pub use arena::MACHINES;
pub use attempt::{Attempt, Phase};
pub use ghost::{Ghost, Trace};
pub(super) use locker::Locker;
pub use medal::Medals;
pub(super) use menu::{Board, Interval};

use super::progress::Progress;
use crate::data::{Bundle, Itinerary, Name, Par, Place};
use crate::name;
use crate::save::Bests;
use crate::world::{Gear, Kind, Pilot};

/// What the trials take from one area.
struct Venue {
    area: Name,
    /// What its courses are run with, besides the winch and the splice.
    gear: Gear,
    /// The door into its boss's room, and the signal of that boss's being beaten.
    lair: Place,
    beaten: Name,
}

const fn venue(area: &str, gear: Gear, [room, door, beaten]: [&str; 3]) -> Venue {
    Venue {
        area: Name::of(area),
        gear: gear.union(Gear::WINCH).union(Gear::SPLICE),
        lair: Place {
            area: Name::of(area),
            room: Name::of(room),
            spot: Name::of(door),
        },
        beaten: Name::of(beaten).as_signal_in(Name::of(area)),
    }
}

const LATE_GEAR: Gear = Gear::WHEEL.union(Gear::LONG_LINE);

#[rustfmt::skip]
static VENUES: [Venue; 6] = [
    venue("slipway", Gear::empty(), ["shear", "west", "shear_down"]),
    venue("hulk", Gear::empty(), ["foreman", "west", "foreman_down"]),
    venue("sump", Gear::WHEEL, ["dredge", "west", "dredge"]),
    venue("smelter", Gear::WHEEL, ["crucible", "west", "crucible_down"]),
    venue("proving_ground", LATE_GEAR, ["pad", "west", "gunship"]),
    venue("counting_house", LATE_GEAR, ["receiver", "up", "receiver_down"]),
];

/// The plates that the boss rush is begun with.
const RUSH_PLATING: u8 = 5;

/// One trial, by the number that [`Bests`] keeps its result under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial(pub usize);

impl Trial {
    /// The board that they are all begun from.
    pub const BOARD: Place = {
        let (area, room) = (name!("slipway"), name!("home"));
        let spot = area.join(room).join(name!("trials"));
        Place { area, room, spot }
    };
    /// The boss rush.
    pub const RUSH: Self = Self(Bests::RUSH);
    /// How many there are: the courses, the rush, and the arena once for each machine.
    pub const COUNT: usize = Bests::ARENA + MACHINES.len();

    /// Whether it is a course.
    pub fn is_course(self) -> bool {
        self.0 < Bests::RUSH
    }

    /// The machine that it is played in, if it is the arena.
    #[inline(never)]
    pub fn machine(self) -> Option<&'static Kind> {
        MACHINES.get(self.0.wrapping_sub(Bests::ARENA)).copied()
    }

    /// Where it is played. For the rush, that is the last boss's area.
    #[inline(never)]
    fn venue(self) -> &'static Venue {
        let Some(machine) = self.machine() else {
            return &VENUES[(self.0 / 2).min(VENUES.len() - 1)];
        };
        // A machine's code and art may be only in its own area, so each area has an arena.
        let home = machine.area.map(Name::of);
        (VENUES.iter().find(|venue| Some(venue.area) == home)).unwrap_or(&VENUES[0])
    }

    /// Where it begins, or for the rush where the fight numbered `stage` does.
    #[inline(never)]
    pub fn place(self, stage: usize) -> Place {
        if self == Self::RUSH {
            return VENUES[stage].lair;
        }
        let room = match self.0 % 2 {
            _ if !self.is_course() => name!("trial_arena"),
            0 => name!("trial_1"),
            _ => name!("trial_2"),
        };
        Place::start_of(self.venue().area, room)
    }

    /// The gear and the plates that it is played with, whatever the story has given.
    fn kit(self) -> (Gear, u8) {
        match self {
            Self::RUSH => (Gear::ON_TRIAL.difference(Gear::PERMIT), RUSH_PLATING),
            _ if self.is_course() => (self.venue().gear, 0),
            _ => (Gear::empty(), 0),
        }
    }

    /// Whether it waits for its area's boss, as an area's second course does.
    fn awaits_boss(self) -> bool {
        self == Self::RUSH || (self.is_course() && self.0 % 2 == 1)
    }

    /// Whether the story has opened it to `pilot`: each opens with its area and its gear.
    #[inline(never)]
    pub fn is_open(self, pilot: &Pilot, shared: &Bundle) -> bool {
        let venue = self.venue();
        let gear = if self.is_course() {
            venue.gear
        } else {
            Gear::SPLICE
        };
        pilot.finished
            || (Progress::in_area(pilot, shared, venue.area).rooms.found > 0
                && pilot.gear.contains(gear)
                && (!self.awaits_boss() || pilot.facts.has(venue.beaten)))
    }

    /// The run that the route search found for it, if it is a course.
    #[inline(never)]
    pub fn par<'a>(self, shared: &Bundle<'a>) -> Option<&'a Par> {
        let Place { area, room, .. } = self.place(0);
        (Itinerary::of(shared).pars.iter()).find(|par| par.room == area.join(room))
    }
}

const _: () = assert!(Trial::COUNT == Bests::COUNT && 2 * VENUES.len() == Bests::RUSH);

/// Which ghosts are raced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ghosts {
    /// Both of these.
    Both,
    /// The run that the gold time comes from.
    Gold,
    /// The player's best since power-on.
    Own,
    /// Neither.
    Off,
}

impl Ghosts {
    /// Whether that takes in the ghost that `is_gold`, or else the player's own.
    pub fn shows(self, is_gold: bool) -> bool {
        self == Self::Both || self == if is_gold { Self::Gold } else { Self::Own }
    }
}

/// What the menus know of the trials.
#[derive(Clone, Copy, Debug)]
pub struct Trials {
    /// The one being played.
    pub attempt: Option<Attempt>,
    /// Whether the story had opened each when the board was last read at the dock.
    pub open: [bool; Trial::COUNT],
    /// Whether a tool has opened them all.
    pub all_are_open: bool,
    /// Which ghosts are raced.
    pub ghosts: Ghosts,
    /// Whether a best has been set since saving was last offered.
    pub has_news: bool,
}

impl Default for Trials {
    fn default() -> Self {
        Self {
            attempt: None,
            open: [false; Trial::COUNT],
            all_are_open: false,
            ghosts: Ghosts::Both,
            has_news: false,
        }
    }
}
