//! The arc gun, whose slow bolt goes through shields and machines alike, and hurts heavy
//! ones twice as much.

use super::{Art, Gun, SINGLE};
use crate::actors::shots;
use crate::data::Class;
use crate::math::{Vec2, ratio};
use crate::name;
use crate::world::{Actor, Context, Gear, Kind};

/// The arc gun.
pub static GUN: Gun = Gun {
    word: "arc",
    gear: Gear::gun(1),
    title: "Arc gun",
    about: "Passes shields. Twice as hard on the heavy.",
    take: "Take arc gun",
    buy: "Buy arc gun, for heavy machines",
    art: Art::named("arc"),
    sound: name!("arc"),
    cooldown: 30,
    shot: &BOLT,
    speed: ratio(5, 2),
    fan: SINGLE,
};

/// What it fires.
pub static BOLT: Kind = Kind {
    half: Vec2::px(7, 7),
    update,
    ..shots::shot("arc", Class::PlayerShot, 3)
};

fn update(me: &mut Actor, cx: &mut Context) {
    shots::cut_through(me, cx, true, shots::Suits::Heavy);
    if cx.room.terrain.blocks(me.position) || shots::has_strayed(me, cx) {
        shots::spend(me, cx);
    }
}
