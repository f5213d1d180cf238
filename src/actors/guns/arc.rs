//! The arc gun, whose slow bolt goes through shields and machines alike.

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
    about: "A slow bolt that goes through shields.",
    take: "Take arc gun",
    buy: "Buy arc gun",
    art: Art::named("arc"),
    sound: name!("arc"),
    cooldown: 36,
    shot: &BOLT,
    speed: ratio(7, 2),
    fan: SINGLE,
};

/// What it fires.
pub static BOLT: Kind = Kind { half: Vec2::px(7, 7), update, ..shots::shot("arc", Class::PlayerShot, 3) };

fn update(me: &mut Actor, cx: &mut Context) {
    shots::cut_through(me, cx, true);
    if cx.room.terrain.blocks(me.position) || shots::has_strayed(me, cx) {
        shots::spend(me, cx);
    }
}
