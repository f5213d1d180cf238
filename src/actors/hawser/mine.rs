//! The wheel's mine. It is a body like any other, so it falls, and rides lifts.

use crate::actors::parts::gait;
use crate::actors::shots;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::math::Vec2;
use crate::name;
use crate::world::{Actor, Context, Kind, Pose, Traits};

const ARMED_AFTER: u16 = 24;
/// It goes off by itself after this many ticks.
pub const FUSE: u16 = 180;
/// How near a victim must come, in pixels.
const SENSES: i32 = 4;

/// A mine.
pub static KIND: Kind = Kind {
    harm: 5,
    traits: Traits::BODY,
    update,
    draw,
    ..Kind::new("mine", Class::PlayerShot, [10, 8])
};

/// Drops a mine from the middle of `wheel`, which it fits inside.
pub(super) fn lay(wheel: &Actor, cx: &mut Context) {
    cx.shoot(wheel, &KIND, wheel.position, Vec2::ZERO);
    cx.sound(name!("mine_drop"), wheel.position);
}

fn update(me: &mut Actor, cx: &mut Context) {
    gait::coast(me);
    if me.age == ARMED_AFTER {
        cx.sound(name!("mine_arm"), me.position);
    }
    let tripped = me.age >= ARMED_AFTER
        && cx
            .victim_in(me.bounds().grown(SENSES), me.faction, None)
            .is_some();
    if tripped || me.age >= FUSE {
        shots::blast(me, cx);
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let art = if me.age < ARMED_AFTER {
        name!("shots/mine")
    } else {
        name!("shots/mine_armed")
    };
    canvas.animate(
        art,
        pose.lens.flicker(me.age),
        pose.centre.offset(0, me.sink.into()),
        pose.style,
    );
}
