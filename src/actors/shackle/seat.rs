//! How Shackle comes and goes: joining, being lost or left behind, and boarding machines.
//!
//! While it drives a machine it has no slot, and is only a picture on top of that.

use super::KIND;
use crate::actors::effects;
use crate::actors::machines::stalled;
use crate::input::Actions;
use crate::math::{Bounds, Fx, Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Driver, Faction, Handle, Jolt, Traits, Trigger};

/// How long it takes to come back after it is lost.
pub const AWAY_TICKS: u8 = 3 * 60;
/// How long it can bear Hawser, until he next stands on something.
pub const STRENGTH: u8 = 3 * 60;
/// How long it may be out of view before it is brought back, by itself and in a machine.
const STRAY_TICKS: [u8; 2] = [15, 120];
/// It cannot be hurt for this long after it appears.
const MERCY_TICKS: u8 = 45;
/// Where it likes to appear, from Hawser, if he faces right.
pub const SHOULDER: Vec2 = Vec2::px(-20, -26);

/// Whether Hawser's rope could hang from `actor`, which the second player is driving.
pub fn can_bear(actor: &Actor, cx: &Context) -> bool {
    actor.traits.contains(Traits::FLIES) && cx.seat.second.strain < STRENGTH
}

/// Notes that it has been destroyed. It comes back whole.
pub(super) fn lose(cx: &mut Context) {
    let seat = &mut cx.seat.second;
    (seat.unit, seat.away, seat.wear) = (None, AWAY_TICKS, 0);
}

/// Gives the second pad to `machine`, from `unit`.
pub fn board(machine: &mut Actor, unit: Handle, cx: &mut Context) {
    if let Some(unit) = cx.get(unit) {
        (machine.input, machine.trigger) = (unit.input, Trigger::Idle);
    }
    vacate(cx);
    (machine.driver, machine.faction) = (Driver::SecondPad, Faction::Crew);
    (machine.hurt, machine.velocity.y) = (0, Fx::ZERO);
    (cx.seat.second.unit, cx.seat.second.is_borrowing) = (Some(machine.handle), true);
    cx.feel_in(machine, Jolt::CLUNK);
    cx.sound(name!("board"), machine.position);
    effects::scatter(cx, &effects::SPARK, machine.position, 6, px(2));
}

/// Gives up the unit: a machine flies on by itself, and the drone is put away.
#[inline(never)]
fn vacate(cx: &mut Context) {
    let was_borrowing = core::mem::take(&mut cx.seat.second.is_borrowing);
    if let Some(unit) = cx.seat.second.unit.take() {
        cx.with(unit, |unit, cx| match unit.driver {
            Driver::SecondPad if was_borrowing => stalled::abandon(unit, cx),
            Driver::SecondPad => unit.remove(),
            _ => {}
        });
    }
}

/// Ends a tick for the second seat.
pub fn attend(cx: &mut Context) {
    let Some(is_standing) = cx.player().map(Actor::is_grounded) else {
        return;
    };
    let (unit, view) = (cx.second().copied(), cx.room.camera.view());
    let is_laden = unit.is_some_and(|unit| cx.seat.hangs_from(&unit));
    let seat = &mut cx.seat.second;
    seat.away = seat.away.saturating_sub(1);
    seat.strain = match is_standing {
        true => 0,
        false => seat.strain.saturating_add(is_laden.into()),
    };
    let is_playing = seat.pad.is_some();
    let mut left_at = None;
    if let Some(unit) = &unit {
        let is_astray = !view.contains(unit.position) && !is_laden;
        seat.strayed = if is_astray { seat.strayed + 1 } else { 0 };
        let is_behind = seat.strayed > STRAY_TICKS[usize::from(seat.is_borrowing)];
        let wants_out = if seat.is_borrowing {
            left_at = Some(unit.position).filter(|_| !is_astray);
            unit.input.buttons.pressed(Actions::MORPH) || unit.driver != Driver::SecondPad
        } else {
            seat.wear = KIND.health - unit.health;
            // Something may have turned solid round it.
            (unit.input.buttons.pressed(Actions::ROPE) && !is_laden)
                || !cx.room.terrain.fits(unit.bounds())
        };
        if is_playing && !is_behind && !wants_out {
            if is_laden {
                cx.feel_in(unit, Jolt::TAP);
            }
            return;
        }
        effects::puff(cx, &effects::HEAL, unit.position, Vec2::ZERO);
        cx.sound(name!("eject"), unit.position);
    }
    vacate(cx);
    if is_playing && cx.seat.second.away == 0 {
        appear(left_at, unit.as_ref(), cx);
    }
}

/// Puts the drone where it was `left_at`, or else by Hawser, as soon as there is room.
#[inline(never)]
fn appear(left_at: Option<Vec2>, last: Option<&Actor>, cx: &mut Context) {
    let Some(hawser) = cx.player() else { return };
    let (terrain, facing) = (&cx.room.terrain, hawser.facing);
    let shoulder = hawser.position + Vec2::new(hawser.ahead(SHOULDER.x), SHOULDER.y);
    let shoulder = Some(shoulder).filter(|&at| terrain.is_clear(hawser.position, at));
    let beside = hawser.position + Vec2::new(Fx::ZERO, hawser.half.y - KIND.half.y);
    let mut places = [left_at, shoulder, Some(beside)].into_iter().flatten();
    let place = places.find(|&at| terrain.fits(Bounds::around(at, KIND.half)));
    let wear = cx.seat.second.wear;
    let Some(me) = place.and_then(|at| cx.spawn(&KIND, at)) else {
        return;
    };
    (me.driver, me.facing, me.hurt) = (Driver::SecondPad, facing, MERCY_TICKS);
    me.health -= wear;
    if let Some(last) = last {
        // Its buttons are still down, and calling itself back is no way to be safe.
        me.input = last.input;
        me.velocity.y = px(-3) * i32::from(left_at.is_some());
        if *last.kind == KIND {
            me.hurt = last.hurt;
        }
    }
    let (handle, at) = (me.handle, me.position);
    (cx.seat.second.unit, cx.seat.second.strayed) = (Some(handle), 0);
    effects::scatter(cx, &effects::SPARK, at, 4, px(2));
    cx.sound(name!("warp"), at);
}
