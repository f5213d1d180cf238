//! The seeker gun, whose darts find their own way.

use super::{Art, Gun, SINGLE};
use crate::actors::{effects, shots};
use crate::data::Class;
use crate::math::{Angle, Fx, Vec2, px};
use crate::{name, state};
use crate::world::{Actor, Context, Gear, Kind, Relation, Traits, Link};

const TURN: Angle = Angle::degrees(7);
const SPEED: Fx = px(4);
/// A dart picks its mark once in this many ticks.
const LOOKS_EVERY: u16 = 8;


/// The seeker gun.
pub static GUN: Gun = Gun {
    word: "seeker",
    gear: Gear::gun(4),
    title: "Seeker gun",
    about: "Its darts find their own way.",
    take: "Take seeker gun",
    buy: "Buy seeker gun",
    art: Art::named("seeker"),
    sound: name!("seeker"),
    cooldown: 24,
    shot: &DART,
    speed: px(3),
    fan: SINGLE,
};

state! {
    struct State {
        /// What the dart is after.
        mark: Link,
    }
}

/// What it fires.
pub static DART: Kind = Kind { life: 100, update: seek, ..shots::pointing(shots::shot("seeker", Class::PlayerShot, 2)) };

fn seek(me: &mut Actor, cx: &mut Context) {
    if me.age % LOOKS_EVERY == 1 {
        let view = cx.room.camera.view();
        let enemies = cx.actors(Class::Machine).filter(|other| {
            other.traits.contains(Traits::TARGET)
                && me.faction.regards(other.faction) == Relation::Enemy
                && view.contains(other.position)
        });
        let nearest = enemies.min_by_key(|other| (other.position - me.position).taxicab());
        State::of_mut(me).mark = nearest.map(|other| other.handle).into();
        effects::puff(cx, &effects::DUST, me.position, Vec2::ZERO);
    }
    if let Some(mark) = cx.linked(State::of(me).mark) {
        let wanted = (mark.position - me.position).angle();
        me.velocity = Vec2::polar(
            me.velocity.angle().towards(wanted, TURN),
            SPEED,
        );
    }
    shots::fly(me, cx);
}

