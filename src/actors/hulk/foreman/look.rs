//! Which stance and face show what the Foreman is doing.

use super::{
    DAZED, DYING, FIRING, HAULING, KIND, RESTING, RIDING, ROARING, SHOULDER, SWINGING, WALKING,
    next_move,
};
use crate::actors::hulk::rigger::{self, Figure, Stance};
use crate::gfx::{Canvas, Style};
use crate::math::ratio;
use crate::name;
use crate::world::{Actor, Pose};

pub(super) fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    if me.phase == RIDING {
        let over_the_machine = pose.feet(me).offset(0, -50);
        canvas.animate(
            name!("foreman/spark"),
            me.age,
            over_the_machine,
            Style::PLAIN,
        );
        return;
    }
    let winding_up = me.timer > 0;
    let dazed = me.phase == DAZED || *me.kind == DYING;
    // Each move has its own wind-up, so the player can tell which is coming.
    let stance = match (me.phase, next_move(me)) {
        (HAULING | SWINGING, _) => Stance::Hanging(pose.lens.project(me.mind.goal)),
        _ if !me.is_grounded() => Stance::Airborne,
        _ if dazed => Stance::Slumped,
        (FIRING, _) => Stance::Aiming(me.aim),
        (WALKING, FIRING) if winding_up => {
            Stance::Aiming((me.mind.goal - me.position - SHOULDER).angle())
        }
        (WALKING, HAULING) if winding_up => Stance::Reaching,
        (WALKING, _) if winding_up => Stance::Crouching(i32::from(me.timer) / 2),
        (ROARING, _) => Stance::Reaching,
        (RESTING, _) => Stance::Crouching(10 - i32::from(me.age) / 2),
        _ if me.velocity.x.abs() > ratio(1, 4) => Stance::Running,
        _ => Stance::Standing,
    };
    let face = match me.phase {
        _ if dazed => name!("foreman/dazed"),
        _ if winding_up || me.phase == ROARING => name!("foreman/angry"),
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
