//! The seeker gun, whose darts find their own way, and hurt twice as much off the ground.

use super::{Art, Gun, SINGLE};
use crate::actors::{effects, shots};
use crate::data::Class;
use crate::math::{Angle, Bounds, Fx, Vec2, least_by, ratio};
use crate::world::{Actor, Context, Gear, Kind, Link, Relation, Traits};
use crate::{name, state};

const TURN: Angle = Angle::degrees(7);
const SPEED: Fx = ratio(13, 4);
/// A dart picks its mark once in this many ticks.
const LOOKS_EVERY: u16 = 8;

/// The seeker gun.
pub static GUN: Gun = Gun {
    word: "seeker",
    gear: Gear::gun(4),
    title: "Seeker gun",
    about: "Homes in. Twice as hard on what flies.",
    take: "Take seeker gun",
    buy: "Buy seeker gun, for flyers",
    art: Art::named("seeker"),
    sound: name!("seeker"),
    cooldown: 24,
    shot: &DART,
    speed: SPEED,
    fan: SINGLE,
};

state! {
    struct State {
        /// What the dart is after.
        mark: Link,
    }
}

/// What it fires.
pub static DART: Kind = Kind {
    life: 100,
    update: seek,
    ..shots::pointing(shots::shot("seeker", Class::PlayerShot, 2))
};

fn seek(me: &mut Actor, cx: &mut Context) {
    if me.age % LOOKS_EVERY == 1 {
        let view = cx.room.camera.view();
        let enemies = cx.actors(Class::Machine).filter(|other| {
            other.traits.contains(Traits::TARGET)
                && me.faction.regards(other.faction) == Relation::Enemy
                && view.contains(other.position)
        });
        let nearest = least_by(enemies, |other| (other.position - me.position).taxicab());
        State::of_mut(me).mark = nearest.map(|other| other.handle).into();
        effects::puff(cx, &effects::DUST, me.position, Vec2::ZERO);
    }
    if let Some(mark) = cx.linked(State::of(me).mark) {
        let wanted = (mark.position - me.position).angle();
        me.velocity = Vec2::polar(me.velocity.angle().towards(wanted, TURN), SPEED);
    }
    match cx.victim_in(
        Bounds::around(me.position + me.velocity, me.half),
        me.faction,
        None,
    ) {
        Some(victim) => {
            shots::wound(me, cx, victim, false, shots::Suits::Aloft);
            shots::spend(me, cx);
        }
        None => shots::fly(me, cx),
    }
}
