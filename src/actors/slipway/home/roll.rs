//! The twelve who were crated.
//!
//! For one called `NAME`, the Slipway has:
//!
//! - the animations `NAME/portrait`, `idle`, `talk`, `cheer` and `awning`;
//! - their talk: the scripts `NAME_home` at first, `NAME_late` once the last area is reached, and
//!   `NAME_after` after the ending;
//! - the scripts `NAME_done` for after their favour, `NAME_here` for the roll call, and
//!   `NAME_lost` for Dozen's directions;
//! - a stall, which is a `resident` whose `who` is `NAME`.

use super::favour::Favour;
use crate::data::Name;
use crate::world::Pilot;

/// One of them.
pub struct Hand {
    /// The name of their sheet, with which the names of their scripts begin.
    pub name: Name,
    /// The fact of their rescue: the id of their `captive`.
    pub rescue: Name,
    /// What they do at home.
    pub(super) favour: Favour,
}

const fn hand(name: &str, [area, room, captive]: [&str; 3], favour: Favour) -> Hand {
    Hand {
        name: Name::of(name),
        rescue: Name::of(area).join(Name::of(room)).join(Name::of(captive)),
        favour,
    }
}

/// All of them, in the order of the story.
#[rustfmt::skip]
pub static ROLL: [Hand; 12] = [
    hand("dolly", ["slipway", "tower", "captive"], Favour::Plating),
    hand("dozen", ["slipway", "plates", "captive"], Favour::FindCrew),
    hand("stowe", ["hulk", "hold", "stoker"], Favour::FetchPurse),
    hand("crease", ["hulk", "suite", "valet"], Favour::FindSecrets),
    hand("clinker", ["sump", "front", "stoker"], Favour::Stoke),
    hand("washer", ["sump", "larder", "plumber"], Favour::FindRooms),
    hand("burr", ["smelter", "skip", "fettler"], Favour::Governor),
    hand("cope", ["smelter", "ashpit", "moulder"], Favour::Spar),
    hand("trench", ["proving_ground", "dugout", "sapper"], Favour::LendTank),
    hand("salvo", ["proving_ground", "magazine", "gunner"], Favour::Guns),
    hand("docket", ["counting_house", "dead_letters", "captive"], Favour::Overtime),
    hand("brief", ["counting_house", "arbitration", "captive"], Favour::Sue),
];

impl Hand {
    /// Whether `pilot` has set them free.
    #[inline]
    pub fn is_home(&self, pilot: &Pilot) -> bool {
        pilot.facts.has(self.rescue)
    }
}

/// How many of them `pilot` has set free.
#[inline(never)]
pub fn at_home(pilot: &Pilot) -> usize {
    ROLL.iter().filter(|hand| hand.is_home(pilot)).count()
}
