//! The shots of Hawser's that steer themselves.

use crate::actors::effects;
use crate::actors::shots::{self, shot};
use crate::data::Class;
use crate::math::{Angle, Fx, Vec2, px, ratio};
use crate::world::{Actor, Context, Force, Kind, Relation, Traits};

/// The disc goes out for this long, slowing by `DISC_PULL` a tick, and then comes home.
const DISC_OUT_TICKS: u16 = 34;
const DISC_PULL: Fx = ratio(1, 6);
const DISC_SPEED: Fx = px(6);
const RETURNING: u8 = 1;
/// A flare is thrown this much higher than it is aimed.
const FLARE_LOFT: Fx = ratio(-5, 2);
const SEEKER_TURN: Angle = Angle::degrees(7);
const SEEKER_SPEED: Fx = px(4);
/// A dart picks its mark once in this many ticks.
const SEEKER_LOOKS_EVERY: u16 = 8;

/// The saw's disc. It cuts on its way out and on its way back, which is behind a shield.
pub static SAW: Kind = Kind {
    half: Vec2::px(7, 7),
    life: 120,
    update: circle_back,
    ..shot("saw", Class::PlayerShot, 2)
};
/// The flare. It arcs over cover and bursts, but breaks no rubble.
pub static FLARE: Kind = Kind {
    gravity: ratio(1, 8),
    update: |me, cx| {
        if me.age == 1 {
            me.velocity.y += FLARE_LOFT;
        }
        shots::lob(me, cx, Force::Shot);
    },
    ..shot("flare", Class::PlayerShot, 3)
};
/// The seeker's dart. Its `link` is what it is after.
pub static SEEKER: Kind = Kind {
    life: 100,
    update: seek,
    ..shots::pointing(shot("seeker", Class::PlayerShot, 2))
};

fn circle_back(me: &mut Actor, cx: &mut Context) {
    shots::cut_through(me, cx, false);
    if me.phase == RETURNING {
        // Walls do not stop it now, or it would be lost round every corner.
        let home = cx.player().map(|player| player.position - me.position);
        match home.filter(|way| !way.is_within(px(12)) && me.age < me.kind.life) {
            Some(way) => me.velocity = me.velocity.lerp(way.with_length(DISC_SPEED), ratio(1, 8)),
            None => me.remove(),
        }
    } else if me.age >= DISC_OUT_TICKS || cx.room.terrain.blocks(me.position + me.velocity) {
        (me.phase, me.link, me.velocity) = (RETURNING, None, Vec2::ZERO);
    } else {
        me.velocity -= me.velocity.with_length(DISC_PULL);
    }
}

fn seek(me: &mut Actor, cx: &mut Context) {
    if me.age % SEEKER_LOOKS_EVERY == 1 {
        let view = cx.room.camera.view();
        let enemies = cx.actors(Class::Machine).filter(|other| {
            other.traits.contains(Traits::TARGET)
                && me.faction.regards(other.faction) == Relation::Enemy
                && view.contains(other.position)
        });
        let nearest = enemies.min_by_key(|other| (other.position - me.position).taxicab());
        me.link = nearest.map(|other| other.handle);
        effects::puff(cx, &effects::DUST, me.position, Vec2::ZERO);
    }
    if let Some(mark) = me.link.and_then(|mark| cx.get(mark)) {
        let wanted = (mark.position - me.position).angle();
        me.velocity = Vec2::polar(
            me.velocity.angle().towards(wanted, SEEKER_TURN),
            SEEKER_SPEED,
        );
    }
    shots::fly(me, cx);
}
