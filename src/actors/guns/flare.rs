//! The flare gun, which lobs over cover and lights the way.

use super::{Art, Gun, SINGLE};
use crate::actors::shots;
use crate::data::Class;
use crate::math::{Fx, ratio};
use crate::name;
use crate::world::{Force, Gear, Kind};

/// A flare is thrown this much higher than it is aimed.
const LOFT: Fx = ratio(-5, 2);

/// The flare gun.
pub static GUN: Gun = Gun {
    word: "flare",
    gear: Gear::gun(3),
    title: "Flare gun",
    about: "Lobs over cover, bursts, and lights the way.",
    take: "Take flare gun",
    buy: "Buy flare gun",
    art: Art::named("flare"),
    sound: name!("flare"),
    cooldown: 38,
    shot: &FLARE,
    speed: ratio(7, 2),
    fan: SINGLE,
};

/// The flare. It arcs over cover and bursts, but breaks no rubble.
pub static FLARE: Kind = Kind {
    gravity: ratio(1, 8),
    update: |me, cx| {
        if me.age == 1 {
            me.velocity.y += LOFT;
        }
        shots::lob(me, cx, Force::Shot);
    },
    ..shots::shot("flare", Class::PlayerShot, 3)
};

