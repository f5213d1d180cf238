//! The saw gun, whose disc comes back, and so hits from behind a shield as well.

use super::{Art, Gun, SINGLE};
use crate::actors::shots;
use crate::data::Class;
use crate::math::{Fx, Vec2, px, ratio};
use crate::world::{Actor, Context, Gear, Kind, Link};
use crate::{name, phases};

/// The disc goes out for this long, slowing by `DISC_PULL` a tick, and then comes home.
const DISC_OUT_TICKS: u16 = 30;
const DISC_PULL: Fx = ratio(1, 8);
const DISC_SPEED: Fx = px(6);

/// The saw gun.
pub static GUN: Gun = Gun {
    word: "saw",
    gear: Gear::gun(2),
    title: "Saw gun",
    about: "Cuts out and back. Best at middle range.",
    take: "Take saw gun",
    buy: "Buy saw gun, for middle range",
    art: Art::named("saw"),
    sound: name!("saw_throw"),
    cooldown: 36,
    shot: &DISC,
    speed: px(5),
    fan: SINGLE,
};

phases! {
    /// Which way the disc is going.
    enum Phase {
        Outward,
        Returning,
    }
}

/// What it fires.
pub static DISC: Kind = Kind {
    half: Vec2::px(7, 7),
    life: 120,
    update: circle_back,
    ..shots::shot("saw", Class::PlayerShot, 3)
};

fn circle_back(me: &mut Actor, cx: &mut Context) {
    shots::cut_through(me, cx, false, shots::Suits::Nothing);
    if Phase::of(me) == Phase::Returning {
        // Walls do not stop it now, or it would be lost round every corner.
        let home = cx.player().map(|player| player.position - me.position);
        match home.filter(|way| !way.is_within(px(12)) && me.age < me.kind.life) {
            Some(way) => me.velocity = me.velocity.lerp(way.with_length(DISC_SPEED), ratio(1, 8)),
            None => me.remove(),
        }
    } else if me.age >= DISC_OUT_TICKS || cx.room.terrain.blocks(me.position + me.velocity) {
        me.set_phase(Phase::Returning);
        me.velocity = Vec2::ZERO;
        shots::Cutting::of_mut(me).last_victim = Link::NONE;
    } else {
        me.velocity -= me.velocity.with_length(DISC_PULL);
    }
}
