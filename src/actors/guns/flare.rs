//! The flare gun, which lobs over cover and lights the way. It is slow, so a miss costs dear.

use super::{Art, Gun, SINGLE};
use crate::actors::shots;
use crate::data::Class;
use crate::math::{Fx, px, ratio};
use crate::name;
use crate::world::{Force, Gear, Kind};

/// A flare is thrown this much higher than it is aimed.
const LOFT: Fx = px(-3);

/// The flare gun.
pub static GUN: Gun = Gun {
    word: "flare",
    gear: Gear::gun(3),
    title: "Flare gun",
    about: "Lobs and bursts. Best on what keeps still.",
    take: "Take flare gun",
    buy: "Buy flare gun, for sitting targets",
    art: Art::named("flare"),
    sound: name!("flare"),
    cooldown: 46,
    shot: &FLARE,
    speed: px(4),
    fan: SINGLE,
};

/// The flare. It arcs over cover and bursts, but breaks no rubble.
pub static FLARE: Kind = Kind {
    gravity: ratio(3, 16),
    update: |me, cx| {
        if me.age == 1 {
            let hawser = cx.player();
            match hawser.and_then(|hawser| cx.lobbed(hawser, me.kind, me.position)) {
                Some(velocity) => me.velocity = velocity,
                None => me.velocity.y += LOFT,
            }
        }
        shots::lob(me, cx, Force::Shot);
    },
    ..shots::shot("flare", Class::PlayerShot, 5)
};
