//! Which stance and face show what the Foreman is doing.

use super::moves::ALIGHTS_AT;
use super::tactics::{Move, next_move};
use super::{KIND, Phase, REST_TICKS, State};
use crate::actors::hulk::rigger::{self, Figure, Stance};
use crate::gfx::Canvas;
use crate::math::ratio;
use crate::name;
use crate::world::{Actor, Driver, Pose, Traits};

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let phase = Phase::of(me);
    // Each move has its own wind-up, so the player can tell which is coming.
    let coming = (me.wind_up > 0).then(|| next_move(me));
    let is_down = phase == Phase::Down || me.health == 0;
    let hanging = Stance::Hanging(pose.lens.project(State::of(me).anchor));
    let stance = match (phase, coming) {
        (Phase::Waiting | Phase::Hauling | Phase::Swinging, _) => hanging,
        (Phase::Arriving, _) if me.age < ALIGHTS_AT => hanging,
        (Phase::Riding, _) => Stance::Slumped,
        _ if !me.is_grounded() => Stance::Airborne,
        _ if is_down => Stance::Slumped,
        (Phase::Roaring, _) | (_, Some(Move::Swing)) => Stance::Reaching,
        (_, Some(Move::Jump | Move::Board)) => Stance::Crouching(i32::from(me.wind_up) / 2),
        _ if me.velocity.x.abs() > ratio(1, 4) => Stance::Running,
        _ if me.age < REST_TICKS && me.driver == Driver::Ai => {
            Stance::Crouching(i32::from(REST_TICKS - me.age) / 3)
        }
        _ => Stance::Standing,
    };
    let face = match () {
        () if is_down => name!("foreman/dazed"),
        () if coming.is_some() || phase == Phase::Roaring => name!("foreman/angry"),
        () => name!("foreman/calm"),
    };
    let figure = Figure {
        stance,
        face,
        aim: (coming == Some(Move::Fire) || me.cooldown > 0).then_some(me.aim),
        plated: *me.kind == KIND,
        shielded: me.traits.contains(Traits::PLATED),
        age: me.age,
    };
    rigger::draw(canvas, pose.feet(me), pose.style, &figure);
}
