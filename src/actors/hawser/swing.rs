//! Hanging on the rope: the pendulum, the winch, and the weight on whatever bears it.
//!
//! He falls freely, and is pulled back to the end of the rope, which can only take energy away.

use super::hook::{HAND, reach};
use crate::input::stick_speed;
use crate::math::{Fx, Vec2, approach, floor, px, ratio};
use crate::name;
use crate::world::{Actor, Contacts, Context, Gear, Input, LiveRoom, Traits, body};

/// The least rope that can be reeled in to.
const SHORTEST: Fx = px(22);
const REEL_SPEED: Fx = ratio(3, 2);
const RATCHET_SPEED: Fx = ratio(5, 2);
/// What steering adds to the swing each tick.
const PUMP: Fx = ratio(1, 14);
/// Steering adds nothing beyond this speed.
const PUMP_LIMIT: Fx = ratio(11, 2);
/// A swing loses one part in this many of its speed each tick.
const DRAG: i32 = 256;
/// How fast he drags a flyer down, times the area of its hit box.
const LOAD: Fx = px(96);
/// For this many ticks after the bite, it dips four times as fast.
const DIP_TICKS: u16 = 12;

/// One tick of a pendulum: fall freely, then be pulled back to the end of the rope. The pull is
/// towards the pivot and only ever takes speed away.
pub(super) fn swing(input: Input, hawser: &mut Actor, cx: &mut Context) {
    let out = hawser.position + HAND - cx.seat.rope.pivot();
    let mut velocity = hawser.velocity - hawser.velocity / DRAG;
    if hawser.is_grounded() {
        velocity.x = approach(
            velocity.x,
            stick_speed(input.travel().x, super::GAIT.top_speed),
            super::GAIT.grip,
        );
    } else if out.y > Fx::ZERO && velocity.is_within(PUMP_LIMIT) {
        velocity.x += stick_speed(input.travel().x, PUMP);
    }
    velocity.y += hawser.kind.gravity;
    if !(out + velocity).is_within(cx.seat.rope.free) {
        velocity = (out + velocity).with_length(cx.seat.rope.free) - out;
    }

    hawser.velocity = velocity;
    body::move_by_velocity(hawser, cx.room);
    if hawser.contacts.contains(Contacts::WALL) {
        hawser.velocity.x = -velocity.x / 2;
        if velocity.x.abs() > px(1) {
            cx.sound(name!("bump"), hawser.position);
        }
    }
}

/// Winds the rope in or out. The winch moves him without throwing him.
pub(super) fn reel(input: Input, hawser: &mut Actor, cx: &mut Context) {
    let rope = &cx.seat.rope;
    let (out, direction) = (
        hawser.position + HAND - rope.pivot(),
        input.travel().eight_way().1,
    );
    let longest = (reach(cx) - rope.wrapped()).max(rope.free);
    let speed = match cx.pilot.gear.contains(Gear::RATCHET) {
        true => RATCHET_SPEED,
        false => REEL_SPEED,
    };
    let mut free = (rope.free + speed * direction)
        .min(longest)
        .max(SHORTEST.min(rope.free));
    let taut = !out.is_within(rope.free - px(1));
    if free != rope.free && taut {
        nudge(hawser, out.with_length(free) - out, cx.room);
        if direction < 0 {
            (hawser.contacts, hawser.sink) = (Contacts::empty(), 0);
        }
        if hawser.age % 8 == 0 {
            cx.sound(name!("reel"), hawser.position);
        }
    }
    // Where a wall has held him back, the winch gives, so that no tension is stored up.
    let out = hawser.position + HAND - cx.seat.rope.pivot();
    if !out.is_within(free + ratio(1, 2)) || (direction < 0 && !taut) {
        free = out.length();
    }
    cx.seat.rope.free = free;
}

/// Lets a flying `anchor` feel his weight, `ticks` after the bite. It can still go where it likes
/// sideways, but all its lift goes on holding him, and the smaller it is the faster it sinks.
pub(super) fn weigh_on(anchor: &mut Actor, ticks: u16, room: &LiveRoom) {
    if anchor.traits.contains(Traits::BODY | Traits::FLIES) {
        let sag = LOAD / (4 * floor(anchor.half.x) * floor(anchor.half.y)).max(1);
        let sag = if ticks < DIP_TICKS { sag * 4 } else { sag };
        anchor.velocity.y = Fx::ZERO;
        nudge(anchor, Vec2::new(Fx::ZERO, sag), room);
    }
}

/// Moves `actor` by `shift`, or until it meets a wall, and changes nothing else about it.
#[inline(never)]
fn nudge(actor: &mut Actor, shift: Vec2, room: &LiveRoom) {
    let mut moved = *actor;
    (moved.velocity, moved.carrier) = (shift, None);
    body::move_by_velocity(&mut moved, room);
    actor.position = moved.position;
}
