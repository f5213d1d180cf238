//! The hook. It flies from Hawser's winch, and when it bites it takes over: he goes inactive, and
//! the hook reads the pad, swings him and collides for him until it lets go. What it does to a
//! machine is decided in [`catch`].

use super::{catch, gun, swing};
use crate::actors::effects;
use crate::actors::machines::{plate, toppled};
use crate::data::{Class, Shape};
use crate::gfx::{Canvas, Style};
use crate::input::{Actions, Stick};
use crate::math::{Angle, Bounds, Fx, Point, Vec2, approach, floor, px, ratio};
use crate::world::{
    Actor, Catch, Context, Gear, Handle, Kind, Link, LiveRoom, Pose, Status, Traits, body,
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
pub(super) const HAND: Vec2 = Vec2::px(0, -11);
/// Where it is drawn to: the winch, which he holds up behind his head.
const DRUM: Point = Point::new(-5, -23);
/// Letting go with jump gives at least this much upward speed.
const HOP: Fx = ratio(7, 2);
/// How fast the winch pulls him to a stalled machine, and for how long before it gives up.
const HAUL_SPEED: Fx = px(7);
const HAUL_TICKS: u16 = 60;
/// How fast the hook comes back empty, and with something on it.
const WIND_SPEED: Fx = px(24);
const FETCH_SPEED: Fx = px(8);
/// A throw at an actor has this many steps to spare, since that may be moving away.
const CHASE_STEPS: i32 = 5;
/// The length of one link's picture.
const LINK: i32 = 8;

phases! {
    /// What it is doing.
    enum Phase {
        Flying,
        Bitten,
        Hauling,
        Returning,
    }
}

state! {
    struct State {
        /// The machine or the item that it was thrown at, or has caught.
        quarry: Link,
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

/// How much rope the pilot has.
pub fn reach(cx: &Context) -> Fx {
    px(STEP * steps(cx))
}

/// Where a hook thrown from `from` along `aim` would bite.
fn trace(cx: &Context, from: Vec2, aim: Angle) -> Option<Vec2> {
    let (step, mut point) = (Vec2::polar(aim, px(STEP)), from);
    let (shape_at, is_bare) = (cx.room.terrain.reader(), cx.room.platforms().is_empty());
    for _ in 0..steps(cx) {
        point += step;
        // The assist traces hundreds of steps a tick, and most are in open air.
        if is_bare && shape_at(point) == Shape::Empty {
            continue;
        }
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
    let input = hawser.input;
    let mut upward = input.direction().filter(|aim| aim.sin() < Fx::ZERO);
    let (mut aim, hand) = (upward.unwrap_or(ahead), hawser.position + HAND);
    // A pointer is taken at its word: any angle, and the actor that it is over before any grip.
    if let Some(spot) = cx.pointer_of(hawser) {
        let hover = cx.seat.cursor.hover().and_then(|it| cx.get(it));
        let second = cx.second().filter(|it| it.bounds().grown(4).contains(spot));
        let is_over_prey = second
            .or(hover)
            .is_some_and(|it| catch::of(it, cx).is_some());
        aim = (spot - hand).angle();
        upward = Some(aim).filter(|_| !is_over_prey);
    }
    let mut tries = ASSIST
        .iter()
        .map(|&degrees| aim + Angle::degrees(1).times(degrees as u32));
    let grip = tries.find_map(|aim| Some((aim, trace(cx, hand, aim)?)));

    // A grip always wins, unless he has stopped to aim where no throw at a grip would go.
    let is_aiming = input.buttons.held(Actions::AIM) || input.aim != Stick::CENTRE;
    let last = super::State::of(hawser).quarry;
    let quarry = (grip.is_none() || (is_aiming && upward.is_none()))
        .then(|| catch::find(hawser, cx, is_aiming || upward.is_some(), last))
        .flatten();
    let link = quarry.map_or(Link::NONE, |(actor, _)| actor.into());
    super::State::of_mut(hawser).quarry = link;
    (cx.seat.bite, cx.seat.catch) = match quarry {
        Some((actor, catch)) => (cx.get(actor).map(|actor| actor.position), catch),
        None => (grip.map(|(_, bite)| bite), Catch::Grip),
    };

    if input.buttons.pressed(Actions::ROPE) {
        if let Some(hook) = cx.spawn(&KIND, hand) {
            (hook.aim, hook.owner) = (grip.map_or(aim, |(aim, _)| aim), Some(hawser.handle));
            State::of_mut(hook).quarry = link;
            super::State::of_mut(hawser).hook = hook.handle.into();
            cx.sound(name!("hook_fire"), hand);
        }
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    cx.seat.anchor = None;
    let held = me.owner.and_then(|hawser| {
        cx.with(hawser, |hawser, cx| {
            // He may have curled up, boarded a machine or been destroyed.
            *hawser.kind == super::KIND
                && match Phase::of(me) {
                    Phase::Flying => fly(me, hawser, cx),
                    Phase::Bitten | Phase::Hauling => hold(me, hawser, cx),
                    Phase::Returning => wind_in(me, hawser, cx),
                }
        })
    });
    if held != Some(true) {
        me.remove();
    }
}

/// Each phase's routine returns false when the hook is done with.
fn fly(me: &mut Actor, hawser: &mut Actor, cx: &mut Context) -> bool {
    let mut most_steps = steps(cx);
    // Thrown at an actor, it follows that and bites nothing else.
    let quarry = cx.linked(State::of(me).quarry).map(Actor::bounds);
    if let Some(quarry) = quarry {
        me.aim = (quarry.nearest(me.position) - me.position).angle();
        most_steps += CHASE_STEPS;
    }
    let step = Vec2::polar(me.aim, px(STEP));
    for _ in 0..STEPS_A_TICK {
        if let Some(quarry) = quarry.filter(|it| it.grown(STEP).contains(me.position)) {
            me.position = (me.position + quarry.centre() * 2) / 3;
            seize(me, hawser, cx);
            break;
        }
        State::of_mut(me).steps_flown += 1;
        match touch(cx.room, me.position + step) {
            Touch::Grip(carrier) if quarry.is_none() => {
                bite(me, hawser, cx, carrier);
                break;
            }
            Touch::Air | Touch::Grip(Some(_))
                if i32::from(State::of(me).steps_flown) <= most_steps =>
            {
                me.position += step
            }
            _ => {
                come_back(me);
                cx.sound(name!("hook_miss"), me.position);
                break;
            }
        }
    }
    true
}

fn come_back(me: &mut Actor) {
    me.set_phase(Phase::Returning);
    State::of_mut(me).quarry = Link::NONE;
}

/// What the hook would do to its quarry just now, if that is still there.
#[inline(never)]
fn catch_of(me: &Actor, cx: &Context) -> Option<(Handle, Catch)> {
    let quarry = cx.linked(State::of(me).quarry)?;
    Some((quarry.handle, catch::of(quarry, cx)?))
}

/// It has reached the actor that it was thrown at.
fn seize(me: &mut Actor, hawser: &mut Actor, cx: &mut Context) {
    match catch_of(me, cx) {
        Some((machine, Catch::Anchor | Catch::Board)) => bite(me, hawser, cx, Some(machine)),
        Some((_, Catch::Fetch)) => {
            me.set_phase(Phase::Returning);
            cx.sound(name!("hook_bite"), me.position);
        }
        Some((machine, catch)) => {
            cx.with(machine, |machine, cx| match catch {
                Catch::Tear => plate::tear_off(machine, hawser.position, cx),
                _ => toppled::yank(machine, hawser.position, cx),
            });
            come_back(me);
        }
        None => come_back(me),
    }
}

fn bite(me: &mut Actor, hawser: &mut Actor, cx: &mut Context, carrier: Option<Handle>) {
    me.begin(Phase::Bitten);
    me.carrier = carrier;
    (me.driver, me.input) = (hawser.driver, hawser.input);
    hawser.status = Status::INACTIVE;
    cx.seat.rope.fix(me.position, hawser.position + HAND);
    swing::swing(me.input, hawser, cx);
    cx.sound(name!("hook_bite"), me.position);
    effects::puff(cx, &effects::SPARK, me.position, Vec2::ZERO);
}

fn wind_in(me: &mut Actor, hawser: &Actor, cx: &mut Context) -> bool {
    let (hand, item) = (hawser.position + HAND, catch_of(me, cx));
    let speed = item.map_or(WIND_SPEED, |_| FETCH_SPEED);
    me.position = Vec2::new(
        approach(me.position.x, hand.x, speed),
        approach(me.position.y, hand.y, speed),
    );
    if let Some((item, _)) = item {
        cx.with(item, |item, cx| {
            // It is never left in a wall, wherever the hook is let go of.
            if (cx.room.terrain).fits(Bounds::around(me.position, item.half)) {
                (item.position, item.velocity) = (me.position, Vec2::ZERO);
            }
        });
        if me.position == hand {
            cx.frob(item, hawser.handle);
        }
    }
    me.position != hand
}

fn hold(me: &mut Actor, hawser: &mut Actor, cx: &mut Context) -> bool {
    let buttons = me.input.buttons;
    if buttons.pressed(Actions::JUMP) {
        hawser.velocity.y = hawser.velocity.y.min(-HOP);
    }
    let (is_in_machine, caught) = (State::of(me).quarry != Link::NONE, catch_of(me, cx));
    if buttons.pressed(Actions::JUMP | Actions::ROPE) || (is_in_machine && caught.is_none()) {
        return let_go(hawser, cx);
    }
    if let Some((machine, Catch::Anchor | Catch::Tear)) = caught {
        cx.seat.anchor = Some(machine);
        if !hawser.is_grounded() {
            cx.with(machine, |it, cx| swing::weigh_on(it, me.age, cx.room));
        }
    }
    if let Some(carrier) = me.carrier.and_then(|carrier| cx.get(carrier)) {
        me.position += carrier.position - carrier.previous;
        cx.seat.rope.move_hook(me.position);
    }
    // A machine that stalls while he hangs from it reels him in like any other.
    if let Some((machine, Catch::Board)) = caught {
        return haul(me, hawser, machine, cx);
    }
    let hand = hawser.position + HAND;
    swing::swing(me.input, hawser, cx);
    swing::reel(me.input, hawser, cx);
    cx.seat
        .rope
        .sweep(&cx.room.terrain, hand, hawser.position + HAND);
    gun::operate(hawser, cx);
    true
}

/// For an anchor that the hook slips along: moves it at `speed` towards `place`, where it is left
/// in `machine`. It is inlined so that only the overlays which use it hold its code.
#[inline(always)]
pub fn slide(cx: &mut Context, machine: Handle, place: Vec2, speed: Fx) {
    let hook = cx.actors(Class::Player).find(|it| *it.kind == KIND);
    if let Some(hook) = hook.map(|it| it.handle).and_then(|it| cx.get_mut(it)) {
        let way = place - hook.position;
        if way.is_within(speed) {
            (hook.position, hook.carrier) = (place, Some(machine));
            State::of_mut(hook).quarry = machine.into();
        } else {
            hook.position += way.with_length(speed);
        }
    }
}

/// Pulls him straight to `machine`, and boards it through its own frob when he gets there.
fn haul(me: &mut Actor, hawser: &mut Actor, machine: Handle, cx: &mut Context) -> bool {
    if Phase::of(me) != Phase::Hauling {
        me.begin(Phase::Hauling);
    }
    if me.age % 4 == 0 {
        cx.sound(name!("reel"), hawser.position);
    }
    hawser.velocity = (me.position - hawser.position).with_length(HAUL_SPEED);
    hawser.status.insert(Status::DROPPING);
    body::move_by_velocity(hawser, cx.room);
    hawser.status.remove(Status::DROPPING);
    let reach = hawser.bounds().grown(4);
    if cx
        .get(machine)
        .is_some_and(|it| it.bounds().overlaps(reach))
    {
        cx.frob(machine, hawser.handle);
    } else if me.age < HAUL_TICKS {
        return true;
    }
    let_go(hawser, cx)
}

fn let_go(hawser: &mut Actor, cx: &mut Context) -> bool {
    hawser.airborne = u8::MAX;
    super::State::of_mut(hawser).hook = Link::NONE;
    hawser.status.remove(Status::INACTIVE);
    cx.sound(name!("release"), hawser.position);
    false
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
