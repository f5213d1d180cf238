//! The Crucible's three attacks, whoever works its controls: it pours slag, flings it, and drops.

use super::{GROUNDED, Phase, State, is_cracked, next_move, steer, stop_and_begin, tip};
use crate::actors::effects;
use crate::actors::smelter::{rig, slag};
use crate::input::{Actions, Stick, stick_speed};
use crate::math::{Angle, Bounds, Fx, Vec2, approach, px};
use crate::name;
use crate::world::{Actor, Context, Hit, Jolt};

const POUR_TILT: Angle = Angle::degrees(72);
/// It takes this long to tip that far.
pub(super) const TIPPING_TICKS: u16 = 10;
/// A pour sends out surges this often, whole and then cracked.
const SURGE_EVERY: [u16; 2] = [240, 88];
const FLING_TICKS: u16 = 24;
/// How far it flings with its aim fully over, and when it is not aimed.
pub(super) const RANGE: i32 = 254;
const UNAIMED_RANGE: Fx = px(130);
/// Its gobs land this far apart, which leaves room to stand between them.
const FLING_PITCH: i32 = 60;
const DROP_SPEED: Fx = px(6);
const STREAM_DAMAGE: i16 = 2;
const DROP_DAMAGE: i16 = 3;
const RESTING_TICKS: u16 = 16;

pub(super) fn hover(me: &mut Actor, cx: &mut Context) {
    steer(me, cx);
    // It leans the way that it will pour, and rears back to fling. Then it is committed.
    let lean = match next_move(me) {
        Phase::Pouring if me.wind_up > 0 => Angle::degrees(20),
        Phase::Flinging if me.wind_up > 0 => Angle::degrees(-24),
        _ => Angle::RIGHT,
    };
    tip(me, lean, 5);
    let buttons = me.input.buttons;
    if buttons.pressed(Actions::JUMP) {
        stop_and_begin(me, Phase::Dropping);
    } else if me.attacks(1) {
        let is_down = me.input.steer.eight_way().1 > 0;
        me.begin(if is_down {
            Phase::Pouring
        } else {
            Phase::Flinging
        });
    } else if me.wind_up == 0 && !cx.seat.hangs_from(me) {
        me.face(me.input.side());
    }
}

fn finish(me: &mut Actor) {
    State::of_mut(me).moves = State::of(me).moves.saturating_add(1);
    me.begin(Phase::Hovering);
}

/// Hits whatever is in `area`, and throws it on ahead.
#[inline(never)]
fn strike(me: &Actor, cx: &mut Context, area: Bounds, damage: i16) {
    let hit = Hit {
        piercing: true,
        ..cx.hit_from(me, damage, Vec2::new(me.ahead(px(2)), Fx::ZERO))
    };
    cx.strike(area, me.faction, hit);
}

/// One tick of slag running from its lip to the floor, where it `surges` or not.
pub(super) fn stream(me: &Actor, cx: &mut Context, home: Vec2, surges: bool) {
    let lip = me.position + rig::lip(me);
    let foot = Vec2::new(lip.x, home.y);
    let half_width = Vec2::px(slag::STREAM_HALF_WIDTH, 0);
    let (min, max) = (lip - half_width, foot + half_width);
    strike(me, cx, Bounds { min, max }, STREAM_DAMAGE);
    if surges {
        slag::spill(me, cx, foot);
    }
}

/// It pours for as long as the button is held, and keeps its height meanwhile.
pub(super) fn pour(me: &mut Actor, cx: &mut Context, home: Vec2) {
    steer(me, cx);
    me.velocity.y = Fx::ZERO;
    tip(me, POUR_TILT, 8);
    if let Some(flowing) = me.age.checked_sub(TIPPING_TICKS) {
        stream(
            me,
            cx,
            home,
            flowing % SURGE_EVERY[usize::from(is_cracked(me))] == 0,
        );
        if flowing > TIPPING_TICKS && !me.input.buttons.held(Actions::ATTACK) {
            finish(me);
        }
    }
}

/// Throws a gob at `mark`, and one more for each of `spread` to either side.
pub(super) fn throw(me: &Actor, cx: &mut Context, mark: Vec2, spread: i32) {
    let lip = me.position + rig::lip(me);
    // Gobs would only fly over what its lip is right up against.
    if cx.room.terrain.blocks(lip) {
        strike(me, cx, Bounds::around(lip, slag::GOB.half), slag::GOB.harm);
    }
    for place in -spread..=spread {
        slag::throw(me, cx, lip, mark + Vec2::px(place * FLING_PITCH, 0));
    }
    cx.sound(name!("splash"), lip);
}

pub(super) fn fling(me: &mut Actor, cx: &mut Context, home: Vec2) {
    steer(me, cx);
    let swing = if me.age < FLING_TICKS / 2 {
        POUR_TILT
    } else {
        Angle::RIGHT
    };
    tip(me, swing, 10);
    if me.age == TIPPING_TICKS / 2 {
        let range = match me.input.aim {
            Stick::CENTRE => me.ahead(UNAIMED_RANGE),
            aim => stick_speed(aim.x, px(RANGE)),
        };
        throw(
            me,
            cx,
            Vec2::new(me.position.x + range, home.y),
            1 + i32::from(is_cracked(me)),
        );
    } else if me.age >= FLING_TICKS {
        finish(me);
    }
}

pub(super) fn drop_down(me: &mut Actor, cx: &mut Context, home: Vec2) {
    me.velocity.y = approach(me.velocity.y, DROP_SPEED, px(1) / 2);
    tip(me, Angle::RIGHT, 5);
    strike(me, cx, me.bounds().grown(2), DROP_DAMAGE);
    if me.position.y >= home.y - GROUNDED {
        stop_and_begin(me, Phase::Resting);
        let ground = Vec2::new(me.position.x, home.y);
        slag::spill(me, cx, ground);
        effects::scatter(cx, &effects::EMBER, me.position, 8, px(3));
        cx.sound(name!("boss_slam"), ground);
        cx.feel(Jolt {
            shake: 20,
            ..Jolt::THUD
        });
    }
}

pub(super) fn rest(me: &mut Actor) {
    if me.age >= RESTING_TICKS {
        finish(me);
    }
}
