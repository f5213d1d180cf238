//! The nailer: two nails at once, one a little high and one a little low.

use crate::actors::guns::{Art, Gun};
use crate::actors::shots;
use crate::data::Class;
use crate::math::{Angle, px};
use crate::name;
use crate::world::{Gear, Kind};

/// The nailer.
pub static GUN: Gun = Gun {
    word: "nailer",
    gear: Gear::gun(15),
    title: "Nailer",
    about: "Two nails at once.",
    take: "Take the nailer",
    buy: "Buy the nailer",
    art: Art::named("scatter"),
    sound: name!("shoot"),
    cooldown: 16,
    shot: &NAIL,
    speed: px(6),
    fan: &[Angle::degrees(-4), Angle::degrees(4)],
};

/// It deals 1, and flies for 40 ticks.
static NAIL: Kind = Kind {
    art: name!("shots/rivet"),
    ..shots::pointing(shots::bullet("nail", Class::PlayerShot, 1, 40))
};
