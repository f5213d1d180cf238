//! Which stance and face show what the Foreman is doing.

use super::{DYING, KIND, Phase, SHOULDER, State, next_move};
use crate::actors::hulk::rigger::{self, Figure, Stance};
use crate::gfx::{Canvas, Style};
use crate::math::ratio;
use crate::name;
use crate::world::{Actor, Pose};

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    if Phase::of(me) == Phase::Riding {
        let over_the_machine = pose.feet(me).offset(0, -50);
        canvas.animate(
            name!("foreman/spark"),
            me.age,
            over_the_machine,
            Style::PLAIN,
        );
        return;
    }
    let winding_up = me.wind_up > 0;
    let dazed = Phase::of(me) == Phase::Dazed || *me.kind == DYING;
    // Each move has its own wind-up, so the player can tell which is coming.
    let stance = match (Phase::of(me), next_move(me)) {
        (Phase::Hauling | Phase::Swinging, _) => {
            Stance::Hanging(pose.lens.project(State::of(me).anchor))
        }
        _ if !me.is_grounded() => Stance::Airborne,
        _ if dazed => Stance::Slumped,
        (Phase::Firing, _) => Stance::Aiming(me.aim),
        (Phase::Walking, Phase::Firing) if winding_up => {
            Stance::Aiming((me.mind.goal - me.position - SHOULDER).angle())
        }
        (Phase::Walking, Phase::Hauling) if winding_up => Stance::Reaching,
        (Phase::Walking, _) if winding_up => Stance::Crouching(i32::from(me.wind_up) / 2),
        (Phase::Roaring, _) => Stance::Reaching,
        (Phase::Resting, _) => Stance::Crouching(10 - i32::from(me.age) / 2),
        _ if me.velocity.x.abs() > ratio(1, 4) => Stance::Running,
        _ => Stance::Standing,
    };
    let face = match Phase::of(me) {
        _ if dazed => name!("foreman/dazed"),
        _ if winding_up || Phase::of(me) == Phase::Roaring => name!("foreman/angry"),
        _ => name!("foreman/calm"),
    };
    let figure = Figure {
        stance,
        face,
        plated: *me.kind == KIND,
        age: me.age,
    };
    rigger::draw(canvas, pose.feet(me), pose.style, &figure);
}
