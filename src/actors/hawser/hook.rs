//! The hook. It flies from Hawser's winch, and when it bites it takes over: he goes inactive, and
//! the hook reads the pad, swings him and collides for him until it lets go.

use super::gun;
use crate::actors::effects;
use crate::data::{Class, Shape};
use crate::gfx::{Canvas, Style};
use crate::input::{Actions, stick_speed};
use crate::math::{Angle, Fx, Point, Vec2, approach, floor, px, ratio};
use crate::world::{
    Actor, Contacts, Context, Driver, Gear, Handle, Input, Kind, Link, LiveRoom, Pose, Status,
    Traits, body,
};
use crate::{name, phases, state};

/// The most rope there is, without the long line.
pub const RANGE: Fx = px(STEP * STEPS);
/// The hook flies in steps of this many pixels, looking at each.
const STEP: i32 = 6;
const STEPS: i32 = 22;
const LONG_STEPS: i32 = 35;
const STEPS_A_TICK: u16 = 3;
/// The aim is tried first, and then these angles off it, to forgive a near miss.
const ASSIST: [i32; 11] = [0, -5, 5, -10, 10, -15, 15, -20, 20, -26, 26];
/// Where the rope leaves him, from his middle.
const HAND: Vec2 = Vec2::px(0, -11);
/// Where it is drawn to: the winch, which he holds up behind his head.
const DRUM: Point = Point::new(-5, -23);
/// The least rope that can be reeled in to.
const SHORTEST: Fx = px(22);
const REEL_SPEED: Fx = ratio(3, 2);
/// What steering adds to the swing each tick.
const PUMP: Fx = ratio(1, 14);
/// Steering adds nothing beyond this speed.
const PUMP_LIMIT: Fx = ratio(11, 2);
/// A swing loses one part in this many of its speed each tick.
const DRAG: i32 = 256;
/// Letting go with jump gives at least this much upward speed.
const HOP: Fx = ratio(7, 2);
/// The length of one link's picture.
const LINK: i32 = 8;

phases! {
    /// What it is doing.
    enum Phase {
        Flying,
        Bitten,
        Returning,
    }
}

state! {
    struct State {
        /// How far it has been thrown.
        steps_flown: u16,
    }
}

/// The hook. Hawser is its owner.
pub static KIND: Kind = Kind {
    traits: Traits::SLEEPLESS,
    update,
    draw,
    ..Kind::new("hook", Class::Player, [6, 6])
};

/// What the hook meets at a point.
enum Touch {
    Air,
    Wall,
    /// Something to bite, and the actor it is part of, if any.
    Grip(Option<Handle>),
}

fn touch(room: &LiveRoom, point: Vec2) -> Touch {
    let mut hoists = room
        .platforms()
        .iter()
        .filter(|platform| platform.traits.contains(Traits::GRIP));
    if let Some(hoist) = hoists.find(|hoist| hoist.bounds.grown(2).contains(point)) {
        return Touch::Grip(Some(hoist.handle));
    }
    match room.terrain.shape_at(point) {
        Shape::Empty => Touch::Air,
        Shape::Grip => Touch::Grip(None),
        _ if room.terrain.blocks(point) => Touch::Wall,
        _ => Touch::Air,
    }
}

/// How many steps of rope the pilot has.
fn steps(cx: &Context) -> i32 {
    if cx.pilot.gear.contains(Gear::LONG_LINE) {
        LONG_STEPS
    } else {
        STEPS
    }
}

/// Where a hook thrown from `from` along `aim` would bite.
fn trace(cx: &Context, from: Vec2, aim: Angle) -> Option<Vec2> {
    let (step, mut point) = (Vec2::polar(aim, px(STEP)), from);
    for _ in 0..steps(cx) {
        point += step;
        match touch(cx.room, point) {
            Touch::Air => {}
            Touch::Wall => break,
            Touch::Grip(_) => return Some(point),
        }
    }
    None
}

/// Shows where the hook would bite, and throws it when `hawser`'s controls ask.
pub(super) fn operate(hawser: &mut Actor, cx: &mut Context) {
    let hook = &mut super::State::of_mut(hawser).hook;
    if cx.linked(*hook).is_none() {
        *hook = Link::NONE;
    }
    if *hook != Link::NONE || !cx.pilot.gear.contains(Gear::WINCH) {
        return;
    }
    // Nobody wants a level rope: unless it is aimed upwards, it goes up and ahead.
    let ahead = if hawser.facing < 0 {
        Angle::degrees(-130)
    } else {
        Angle::degrees(-50)
    };
    let aim = hawser
        .input
        .direction()
        .filter(|aim| aim.sin() < Fx::ZERO)
        .unwrap_or(ahead);
    let hand = hawser.position + HAND;
    let mut tries = ASSIST
        .iter()
        .map(|&degrees| aim + Angle::degrees(1).times(degrees as u32));
    let found = tries.find_map(|aim| Some((aim, trace(cx, hand, aim)?)));
    cx.seat.bite = found.map(|(_, bite)| bite);

    if hawser.input.buttons.pressed(Actions::ROPE) {
        if let Some(hook) = cx.spawn(&KIND, hand) {
            (hook.aim, hook.owner) = (found.map_or(aim, |(aim, _)| aim), Some(hawser.handle));
            super::State::of_mut(hawser).hook = hook.handle.into();
            cx.sound(name!("hook_fire"), hand);
        }
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let held = me.owner.and_then(|hawser| {
        cx.with(hawser, |hawser, cx| {
            // He may have curled up, boarded a machine or been destroyed.
            *hawser.kind == super::KIND
                && match Phase::of(me) {
                    Phase::Flying => fly(me, hawser, cx),
                    Phase::Bitten => hold(me, hawser, cx),
                    Phase::Returning => wind_in(me, hawser),
                }
        })
    });
    if held != Some(true) {
        me.remove();
    }
}

/// Each of the three phases returns false when the hook is done with.
fn fly(me: &mut Actor, hawser: &mut Actor, cx: &mut Context) -> bool {
    let step = Vec2::polar(me.aim, px(STEP));
    for _ in 0..STEPS_A_TICK {
        State::of_mut(me).steps_flown += 1;
        match touch(cx.room, me.position + step) {
            Touch::Air if i32::from(State::of(me).steps_flown) <= steps(cx) => me.position += step,
            Touch::Grip(carrier) => {
                bite(me, hawser, cx, carrier);
                break;
            }
            _ => {
                me.set_phase(Phase::Returning);
                cx.sound(name!("hook_miss"), me.position);
                break;
            }
        }
    }
    true
}

fn bite(me: &mut Actor, hawser: &mut Actor, cx: &mut Context, carrier: Option<Handle>) {
    me.set_phase(Phase::Bitten);
    me.carrier = carrier;
    (me.driver, me.input) = (hawser.driver, hawser.input);
    hawser.status = Status::INACTIVE;
    cx.seat.rope.fix(me.position, hawser.position + HAND);
    swing(me.input, hawser, cx);
    cx.sound(name!("hook_bite"), me.position);
    effects::puff(cx, &effects::SPARK, me.position, Vec2::ZERO);
}

fn wind_in(me: &mut Actor, hawser: &Actor) -> bool {
    let (hand, speed) = (hawser.position + HAND, px(24));
    me.position = Vec2::new(
        approach(me.position.x, hand.x, speed),
        approach(me.position.y, hand.y, speed),
    );
    me.position != hand
}

fn hold(me: &mut Actor, hawser: &mut Actor, cx: &mut Context) -> bool {
    let buttons = me.input.buttons;
    if buttons.pressed(Actions::JUMP | Actions::ROPE) {
        if buttons.pressed(Actions::JUMP) {
            hawser.velocity.y = hawser.velocity.y.min(-HOP);
        }
        (me.driver, hawser.airborne) = (Driver::Nobody, u8::MAX);
        super::State::of_mut(hawser).hook = Link::NONE;
        hawser.status.remove(Status::INACTIVE);

        cx.sound(name!("release"), hawser.position);
        return false;
    }
    if let Some(hoist) = me.carrier.and_then(|hoist| cx.get(hoist)) {
        me.position += hoist.position - hoist.previous;
        cx.seat.rope.move_hook(me.position);
    }
    let hand = hawser.position + HAND;
    swing(me.input, hawser, cx);
    reel(me.input, hawser, cx);
    cx.seat
        .rope
        .sweep(&cx.room.terrain, hand, hawser.position + HAND);
    gun::operate(hawser, cx);
    true
}

/// One tick of a pendulum: fall freely, then be pulled back to the end of the rope. The pull is
/// towards the pivot and only ever takes speed away.
fn swing(input: Input, hawser: &mut Actor, cx: &mut Context) {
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
fn reel(input: Input, hawser: &mut Actor, cx: &mut Context) {
    let rope = &cx.seat.rope;
    let (out, direction) = (
        hawser.position + HAND - rope.pivot(),
        input.travel().eight_way().1,
    );
    let longest = (px(STEP * steps(cx)) - rope.wrapped()).max(rope.free);
    let mut free = (rope.free + REEL_SPEED * direction)
        .min(longest)
        .max(SHORTEST.min(rope.free));
    let taut = !out.is_within(rope.free - px(1));
    if free != rope.free && taut {
        let mut moved = *hawser;
        (moved.velocity, moved.carrier) = (out.with_length(free) - out, None);
        body::move_by_velocity(&mut moved, cx.room);
        hawser.position = moved.position;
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

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let lens = pose.lens;
    let Some(hawser) = me.owner.and_then(|hawser| lens.world.get(hawser)) else {
        return;
    };
    let style = Style::tinted(pose.style.tint);
    let corners = lens
        .world
        .seat
        .rope
        .points()
        .skip(1)
        .filter(|_| Phase::of(me) == Phase::Bitten);
    let drum = lens
        .locate(hawser)
        .offset(DRUM.x * i32::from(hawser.facing), DRUM.y);
    let mut from = pose.centre;
    for to in corners.map(|corner| lens.project(corner)).chain([drum]) {
        draw_line(canvas, from, to, style);
        from = to;
    }
    let hook = canvas.frame(name!("rope/hook"), me.age);
    canvas.rotated(hook, pose.centre, me.aim, style);
}

/// Finds the length and the angle of a stretch of rope, and lays links along it.
pub fn draw_line(canvas: &mut Canvas, from: Point, to: Point, style: Style) {
    let span = Vec2::from(to - from);
    let (links, angle) = ((floor(span.length()) + LINK - 1) / LINK, span.angle());
    let frame = canvas.frame(name!("rope/link"), 0);
    let step = span / links.max(1);
    let mut middle = Vec2::from(from) + step / 2;
    for _ in 0..links {
        canvas.rotated(frame, middle.floor(), angle, style);
        middle += step;
    }
}
