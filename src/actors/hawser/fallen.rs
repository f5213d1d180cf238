//! Hawser in pieces, until he is put back together at the door he came in by.

use crate::actors::effects;
use crate::actors::items::purse;
use crate::data::Class;
use crate::math::{Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Driver, Jolt, Kind, Traits, Trigger};

/// With the freeze before it and the fade after, this makes less than a second.
const TICKS: u16 = 36;

/// What is left of him.
pub static KIND: Kind = Kind {
    traits: Traits::GLOWS,
    update,
    draw: |_, _, _| {},
    ..Kind::new("fallen", Class::Player, [14, 14])
};

/// Blows `me` apart, and spills some of his scrap.
pub(super) fn fall(me: &mut Actor, cx: &mut Context) {
    cx.transform(me, &KIND);
    // Pieces frob nothing, not even what he was about to.
    (me.velocity, me.driver, me.trigger) = (Vec2::ZERO, Driver::Nobody, Trigger::Idle);
    cx.feel(Jolt::BLAST);
    cx.sound(name!("die"), me.position);
    effects::puff(cx, &effects::EXPLOSION, me.position, Vec2::ZERO);
    effects::scatter(cx, &effects::DEBRIS, me.position, 8, px(3));
    purse::spill(cx);
}

fn update(me: &mut Actor, cx: &mut Context) {
    if me.age == TICKS {
        cx.sounds.cue(name!("respawn"), 0);
        cx.room.travel(cx.room.entrance);
    }
}
