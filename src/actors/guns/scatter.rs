//! The scatter gun, which throws a fan of pellets a short way.

use super::{Art, Gun};
use crate::actors::shots;
use crate::data::Class;
use crate::math::{Angle, px};
use crate::name;
use crate::world::{Gear, Kind};

/// The scatter gun.
pub static GUN: Gun = Gun {
    word: "scatter",
    gear: Gear::gun(0),
    title: "Scatter gun",
    about: "A short fan. Best on what comes close.",
    take: "Take scatter gun",
    buy: "Buy scatter gun, for close work",
    art: Art::named("scatter"),
    sound: name!("scatter"),
    cooldown: 28,
    shot: &PELLET,
    speed: px(6),
    fan: &[
        Angle::degrees(-18),
        Angle::degrees(-9),
        Angle(0),
        Angle::degrees(9),
        Angle::degrees(18),
    ],
};

/// One of the fan.
pub static PELLET: Kind = shots::bullet("pellet", Class::PlayerShot, 1, 13);
