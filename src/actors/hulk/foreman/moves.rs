//! The Foreman's moves: the gun, the stamp and the swing. They read only his controls.

use super::{Phase, SHOCK, State, hijack};
use crate::actors::parts::boss;
use crate::actors::parts::gait::Gait;
use crate::actors::{effects, shots};
use crate::input::Actions;
use crate::math::{Angle, Bounds, Fx, Vec2, floor, px, ratio};
use crate::name;
use crate::world::{Actor, Contacts, Context, Jolt, Status};

pub(super) const GAIT: Gait = Gait {
    top_speed: ratio(7, 2),
    grip: ratio(1, 3),
    air_grip: ratio(1, 3),
    jump_speed: px(7),
};
/// His gun is this far above his middle, and this long.
pub(super) const SHOULDER: Vec2 = Vec2::px(0, -10);
const BARREL: Fx = px(30);
const BOLT_SPEED: Fx = ratio(11, 4);
const TICKS_A_BOLT: u8 = 7;
const SHOCK_SPEED: Fx = ratio(9, 4);
/// The height of his arena's roof.
const ROOF: Fx = px(160);
const ROPE: Fx = px(128);
/// A swing starts this far from straight down, in degrees, which is this far short of its anchor.
const SWING_DEGREES: i32 = 58;
const THROW: Fx = px(108);
/// He hauls himself up for at least the first of these, and while the button is held, the second.
const HAUL_TICKS: [u16; 2] = [12, 40];
const SWING_TICKS: u16 = 60;
/// His entrance lets go of the rope this far into the swing.
pub(super) const ALIGHTS_AT: u16 = 42;

/// Runs, jumps, fires and throws his rope.
pub(super) fn go(me: &mut Actor, cx: &mut Context) {
    let buttons = me.input.buttons;
    if me.contacts.contains(Contacts::LANDED) {
        finish_move(me);
        stamp(me, cx);
        if hijack::board(me, cx) {
            return;
        }
    } else if buttons.released(Actions::ATTACK) {
        finish_move(me);
    }
    GAIT.run(me);
    GAIT.hop(me, cx);
    me.aim = me.input.direction_or_ahead(me.facing);
    if me.attacks(TICKS_A_BOLT) {
        let muzzle = me.position + SHOULDER + Vec2::polar(me.aim, BARREL);
        let velocity = Vec2::polar(me.aim, BOLT_SPEED) + Vec2::new(me.velocity.x, Fx::ZERO);
        cx.shoot(me, &shots::BOLT, muzzle, velocity);
        cx.sound(name!("bolt"), muzzle);
    }
    if buttons.pressed(Actions::ROPE) {
        fix_rope(me, cx, me.position.x + me.ahead(THROW));
        me.begin(Phase::Hauling);
        cx.sound(name!("hook_bite"), me.position);
    }
}

fn finish_move(me: &mut Actor) {
    me.age = 0;
    State::of_mut(me).moves = State::of(me).moves.wrapping_add(1);
}

/// The noise and dust of his coming down.
#[inline(never)]
pub(super) fn thud(me: &Actor, cx: &mut Context) {
    cx.feel(Jolt::THUD);
    cx.sound(name!("boss_slam"), me.position);
    effects::kick_dust(cx, me);
}

/// Hits what is within `half` of `at`.
#[inline(never)]
fn kick(me: &Actor, cx: &mut Context, at: Vec2, half: Vec2) {
    let hit = cx.hit_from(me, 2, Vec2::new(me.ahead(px(2)), px(-3)));
    cx.strike(Bounds::around(at, half), me.faction, hit);
}

fn stamp(me: &Actor, cx: &mut Context) {
    thud(me, cx);
    kick(me, cx, me.feet(), Vec2::px(12, 12));
    for side in [-1, 1] {
        let start = me.feet() + Vec2::px(side * 14, -6);
        cx.shoot(me, &SHOCK, start, Vec2::new(SHOCK_SPEED * side, Fx::ZERO));
    }
}

/// Fixes his rope to the roof at `x`.
pub(super) fn fix_rope(me: &mut Actor, cx: &Context, x: Fx) {
    State::of_mut(me).anchor = Vec2::new(x, me.home(cx.assets).y - ROOF);
}

/// Where he is `ticks` into a swing.
#[inline(never)]
pub(super) fn on_rope(me: &Actor, ticks: u16) -> Vec2 {
    let beat = Angle::turns(1, 2 * SWING_TICKS as i32).times(ticks.into());
    let tenths = floor(me.ahead(beat.cos()) * (SWING_DEGREES * 10));
    let lean = Angle::turns(1, 3600).times(tenths as u32);
    State::of(me).anchor + Vec2::polar(Angle::DOWN + lean, ROPE)
}

/// Reels up to one end of a pendulum that hangs from his anchor, and swings to the other.
pub(super) fn swing(me: &mut Actor, cx: &mut Context) {
    let buttons = me.input.buttons;
    me.status = Status::WEIGHTLESS;
    if Phase::of(me) == Phase::Hauling {
        me.velocity = (on_rope(me, 0) - me.position) / 6;
        if me.age % 8 == 0 {
            cx.sound(name!("reel"), me.position);
        }
        if me.age >= HAUL_TICKS[usize::from(buttons.held(Actions::ROPE))] {
            me.begin(Phase::Swinging);
        }
        return;
    }
    let boots = me.position + Vec2::new(me.ahead(px(8)), Fx::ZERO);
    kick(me, cx, boots, Vec2::px(12, 14));
    let is_stopped = me.contacts.contains(Contacts::WALL) && me.age > SWING_TICKS / 4;
    if me.age >= SWING_TICKS || is_stopped || buttons.pressed(Actions::JUMP) {
        me.begin(Phase::Afoot);
        cx.sound(name!("release"), me.position);
    } else {
        me.velocity = on_rope(me, me.age) - me.position;
    }
}

/// His entrance: he swings in from the far end, and drops to the deck.
pub(super) fn arrive(me: &mut Actor, cx: &mut Context) {
    if me.age < ALIGHTS_AT {
        me.status = Status::WEIGHTLESS;
        me.velocity = on_rope(me, me.age) - me.position;
        if me.age > SWING_TICKS / 3 {
            effects::scatter(cx, &effects::SPARK, me.feet(), 1, px(2));
        }
    } else if me.age == ALIGHTS_AT {
        me.velocity = Vec2::px(0, -5);
        cx.sound(name!("release"), me.position);
    } else if me.is_grounded() {
        thud(me, cx);
        effects::scatter(cx, &effects::DEBRIS, me.feet(), 6, px(3));
        boss::enter(me, cx);
        me.begin(Phase::Roaring);
    }
}
