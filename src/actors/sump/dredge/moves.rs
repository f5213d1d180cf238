//! What the Dredge does with its controls, whoever has them: it swims, bites and spits.

use super::{KIND, State, TOP_SPEED, digest};
use crate::actors::effects;
use crate::actors::sump::{spitter, worm};
use crate::input::{Actions, stick_speed};
use crate::math::{Angle, Bounds, Fx, Vec2, approach, floor, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Traits};

const THRUST: Fx = ratio(1, 2);
const TURN: Angle = Angle::degrees(9);
/// Working its jaws adds this to its speed.
const LUNGE: Fx = ratio(3, 2);
/// With the stick let go in the open, it noses down at this speed.
const DROOP: Vec2 = Vec2::px(0, 2);
const BITE: i16 = 2;
const JAWS: Fx = px(18);
/// A mine this near the player is crushed on the way to the better meal.
const TOO_NEAR: Vec2 = Vec2::px(20, 64);
const SPIT_SPEED: Fx = px(6);
const SPIT_COOLDOWN: u8 = 24;
/// The fan has gaps to stand in.
const FAN: [i32; 4] = [-15, -5, 5, 15];
/// The player's view ends with the room, so their head stays this far inside it.
const MARGIN: i32 = 44;

pub(super) fn swim(me: &mut Actor, cx: &mut Context) {
    let is_buried = cx.room.terrain.blocks(me.position);
    me.traits.set(Traits::TARGET, !is_buried);
    let gone = floor(steer(me, is_buried)) as u16;
    let buried = &mut State::of_mut(me).buried;
    let was_buried = *buried > 0;
    *buried = if is_buried {
        buried.saturating_add(gone).max(1)
    } else {
        0
    };
    if was_buried != is_buried && me.age > 1 {
        worm::break_through(cx, me.position);
    }
    if cx.is_player(me) {
        keep_in_sight(me, cx);
    }
    if is_buried && gone > 0 && me.age % 4 == 0 {
        // It grinds whatever it swims through.
        strike(me, cx, me.position, 1);
        effects::scatter(cx, &effects::DUST, me.position, 1, px(1));
    }
    if State::of(me).is_sick && me.age % 6 == 0 {
        effects::puff(cx, &effects::SMOKE, me.position, Vec2::ZERO);
    }
    if me.input.buttons.held(Actions::JUMP) && me.cooldown == 0 {
        spit(me, cx);
    }
    if is_biting(me) {
        bite(me, cx, is_buried);
    }
}

pub(super) fn is_biting(me: &Actor) -> bool {
    me.input.buttons.held(Actions::ATTACK) && !State::of(me).is_sick
}

/// Turns towards the stick, and returns its speed.
fn steer(me: &mut Actor, is_buried: bool) -> Fx {
    let stick = me.input.travel();
    let mut wish = Vec2::new(
        stick_speed(stick.x, TOP_SPEED),
        stick_speed(stick.y, TOP_SPEED),
    );
    let lunge = if is_biting(me) { LUNGE } else { Fx::ZERO };
    if wish == Vec2::ZERO && lunge == Fx::ZERO && !is_buried {
        wish = DROOP;
    }
    if wish != Vec2::ZERO {
        me.aim = me.aim.towards(wish.angle(), TURN);
    }
    let speed = approach(
        me.velocity.length(),
        wish.length().min(TOP_SPEED) + lunge,
        THRUST,
    );
    me.velocity = Vec2::polar(me.aim, speed);
    me.face(floor(me.velocity.x + ratio(1, 2)));
    speed
}

/// Keeps the player's Dredge where it can be seen, and backs it out of the brick as he gets off.
fn keep_in_sight(me: &mut Actor, cx: &Context) {
    let terrain = &cx.room.terrain;
    let inside = Bounds::sized(Vec2::ZERO, terrain.size()).grown(-MARGIN);
    let next = me.position + me.velocity;
    let x = next.x.max(inside.min.x).min(inside.max.x);
    me.position = Vec2::new(x, next.y.max(inside.min.y).min(inside.max.y)) - me.velocity;
    if terrain.fits(me.bounds()) {
        State::of_mut(me).hole = me.position;
    }
    if me.input.buttons.pressed(Actions::MORPH) || cx.seat.spree == 1 {
        me.position = State::of(me).hole - me.velocity;
    }
}

fn strike(me: &Actor, cx: &mut Context, at: Vec2, reach: i32) {
    let hit = cx.hit_from(me, BITE, Vec2::new(me.ahead(px(2)), px(-4)));
    cx.strike(Bounds::around(at, Vec2::px(reach, reach)), me.faction, hit);
}

fn bite(me: &mut Actor, cx: &mut Context, is_buried: bool) {
    strike(me, cx, me.position + Vec2::polar(me.aim, JAWS), 12);
    if is_buried {
        return;
    }
    if me.age % 12 == 0 {
        cx.sound(name!("boss_snip"), me.position);
    }
    let prey = cx.player().filter(|_| *me.kind == KIND);
    let prey = prey.map(|prey| Bounds::around(prey.position, TOO_NEAR));
    if let Some(meal) = prey.and_then(|prey| worm::swallow(me, cx, prey)) {
        digest(me, cx, meal);
    }
}

fn spit(me: &mut Actor, cx: &mut Context) {
    me.cooldown = SPIT_COOLDOWN;
    for degrees in FAN {
        let heading = me.aim + Angle::degrees(1).times(degrees as u32);
        let velocity = Vec2::polar(heading, SPIT_SPEED);
        cx.shoot(me, &spitter::GOB, me.position + velocity * 4, velocity);
    }
    cx.sound(name!("splash"), me.position);
}
