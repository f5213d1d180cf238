//! Hawser in a machine's seat. He is still in his own slot, with his own health, and it is he who
//! watches for the button that leaves it.

use super::wheel;
use crate::actors::effects;
use crate::actors::machines::{crawler, stalled};
use crate::actors::parts::beaten;
use crate::actors::parts::machine::MERCY_TICKS;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::input::Actions;
use crate::math::{Bounds, Fx, Vec2, floor, px};
use crate::name;
use crate::world::{
    Actor, Contacts, Context, Driver, Faction, Jolt, Kind, Pose, Traits, Trigger, body,
};

/// How long he takes to climb in. The machine answers from the first.
pub const CLIMB_TICKS: u16 = 16;
/// How far his head is above the seat. Under a machine that is on the ceiling, he hangs by so much.
const SEATED_HEIGHT: i32 = 16;

/// The driver. The machine that he is in is the seat's unit.
pub static KIND: Kind = Kind {
    faction: Faction::Crew,
    traits: Traits::GLOWS,
    update,
    draw,
    ..Kind::new("rider", Class::Player, [14, 14])
};

/// Gives the pad to `machine`, from whichever unit had it. Nothing else about the machine
/// changes but its side, and that it stops falling.
pub fn board(machine: &mut Actor, cx: &mut Context) {
    let Some(hero) = cx.seat.body() else { return };
    cx.with(hero, |hawser, cx| {
        if *hawser.kind == KIND {
            vacate(cx);
        }
        cx.transform(hawser, &KIND);
        hawser.teleport(machine.position);
        (hawser.velocity, hawser.half) = (Vec2::ZERO, machine.half);
        (machine.input, machine.trigger) = (hawser.input, Trigger::Idle);
    });
    (machine.driver, machine.faction) = (Driver::Pad, Faction::Crew);
    (machine.hurt, machine.velocity.y) = (0, Fx::ZERO);
    cx.seat.drive(machine.handle);
    cx.feel(Jolt::CLUNK);
    cx.sound(name!("board"), machine.position);
    effects::scatter(cx, &effects::SPARK, machine.position, 6, px(2));
}

fn update(me: &mut Actor, cx: &mut Context) {
    let Some(machine) = cx.player() else {
        return step_out(me, cx, Vec2::ZERO);
    };
    (me.position, me.half, me.facing) = (machine.position, machine.half, machine.facing);
    let (speed, is_lost) = (machine.velocity, machine.health == 0);
    if is_lost {
        step_out(me, cx, speed);
        me.hurt = MERCY_TICKS;
    } else if me.input.buttons.pressed(Actions::MORPH) || cx.seat.spree == 1 {
        vacate(cx);
        step_out(me, cx, speed);
    } else if cx.seat.spree > 0 {
        cx.seat.spree -= 1;
        cx.output.alarm = Some(cx.seat.spree);
    }
}

/// Leaves the unit to itself: a machine flies on, and a boss goes up.
#[inline(never)]
fn vacate(cx: &mut Context) {
    if let Some(unit) = cx.seat.unit() {
        cx.with(unit, |unit, cx| match cx.seat.spree {
            0 => stalled::abandon(unit, cx),
            _ => beaten::set_off(unit, cx),
        });
    }
}

/// Turns back into Hawser, with the machine's `speed` and a jump.
fn step_out(me: &mut Actor, cx: &mut Context, speed: Vec2) {
    // From the seat if there is headroom, and else level with its head or with its feet. The wheel
    // fits wherever a machine with a body does.
    let slack = me.half.y - super::KIND.half.y;
    let upright = [-me.half.y, -slack, slack]
        .into_iter()
        .map(|drop| me.position + Vec2::new(Fx::ZERO, drop))
        .find(|at| cx.room.terrain.fits(Bounds::around(*at, super::KIND.half)));
    cx.transform(me, upright.map_or(&wheel::KIND, |_| &super::KIND));
    me.teleport(upright.unwrap_or(me.position));
    (me.carrier, me.contacts, me.airborne) = (None, Contacts::empty(), u8::MAX);
    let rise = (speed.y.min(Fx::ZERO) - super::GAIT.jump_speed).max(-body::SPEED_LIMIT);
    (me.velocity, me.trigger) = (Vec2::new(speed.x, rise), Trigger::Idle);
    cx.seat.drive(me.handle);
    cx.seat.spree = 0;
    cx.sound(name!("eject"), me.position);
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let world = pose.lens.world;
    let animation = match me.age {
        0..CLIMB_TICKS => name!("hawser_seat/climb"),
        _ if world.seat.spree > 0 => name!("hawser_seat/cheer"),
        _ => name!("hawser_seat/sit"),
    };
    // Under a low roof he ducks down into it.
    let top = me.position - Vec2::new(Fx::ZERO, me.half.y);
    let is_clear = |rise: &i32| !world.room.terrain.blocks(top - Vec2::px(0, *rise));
    let duck = [12, 8, 4]
        .into_iter()
        .find(is_clear)
        .map_or(12, |rise| 12 - rise);
    let hangs = |machine| crawler::is_upside_down(&world.room.terrain, machine);
    let seat = match world.player().is_some_and(hangs) {
        true => pose.centre.offset(0, floor(me.half.y) + SEATED_HEIGHT),
        false => pose.centre.offset(0, duck - floor(me.half.y)),
    };
    canvas.animate(animation, me.age, seat, pose.style);
}
