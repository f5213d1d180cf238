//! A beaten boss, which stalls as any machine does. It has no fuse: it waits to be boarded, is the
//! player's for half a minute, and only then goes up.
//!
//! Its signal brings down any bulkhead still standing, as does coming back to the room, so no order
//! of play and no older save is shut in.

use super::{boss, gait};
use crate::actors::effects;
use crate::actors::hawser::rider;
use crate::actors::machines::stalled;
use crate::data::{Class, Name};
use crate::math::Vec2;
use crate::name;
use crate::world::{
    Actor, Context, Driver, Frob, Gear, Handle, Input, Kind, Mind, Traits, Trigger,
};

/// How long a boss can be driven.
pub const SPREE_TICKS: u16 = 30 * 60;

/// A stalled boss. Its `former` kind is the boss that it is, whose state it keeps.
pub static KIND: Kind = Kind {
    traits: Traits::UNPLACED.union(Traits::SLEEPLESS),
    art: Name::NONE,
    update,
    draw: stalled::draw,
    frob: Some(&Frob {
        public: false,
        offer: stalled::offer,
        act: take_over,
    }),
    ..Kind::new("beaten", Class::Machine, [14, 14])
};

/// Stalls the boss `me`, which will be `dying` once it has been driven. One that cannot be driven,
/// for want of a splice or of controls, goes up at once.
pub(super) fn stall(me: &mut Actor, cx: &mut Context, dying: &'static Kind) {
    let can_be_driven = cx.pilot.gear.contains(Gear::SPLICE) && me.kind.ai.is_some();
    if can_be_driven && cx.room.doom.is_none() {
        cx.room.doom = Some(dying);
        cx.sounds.cue(name!("boss_stall"), 0);
        turn_off(me, cx, &KIND);
    } else {
        turn_off(me, cx, dying);
    }
}

/// Sets off the boss `me`, which the player has finished with.
pub fn set_off(me: &mut Actor, cx: &mut Context) {
    cx.seat.spree = 0;
    let dying = cx.room.doom.take().unwrap_or(&boss::DYING);
    turn_off(me, cx, dying);
}

#[inline(never)]
fn turn_off(me: &mut Actor, cx: &mut Context, kind: &'static Kind) {
    let (half, body) = (me.half, me.traits & Traits::BODY);
    cx.transform_keeping_state(me, kind);
    // The resident kinds stand in for any boss, so they take its size and weight.
    if kind.area.is_none() {
        (me.half, me.traits) = (half, me.traits | body);
    }
    (me.driver, me.input, me.trigger) = (Driver::Nobody, Input::NEUTRAL, Trigger::Idle);
    (me.mind, me.velocity, me.health) = (Mind::BLANK, Vec2::ZERO, 0);
}

fn update(me: &mut Actor, cx: &mut Context) {
    gait::coast(me);
    if me.age % 8 == 0 {
        effects::rise_from(cx, &effects::SMOKE, me);
    }
}

fn take_over(me: &mut Actor, _: Handle, cx: &mut Context) {
    boss::raise(me, cx, "boarded");
    cx.transform_keeping_state(me, me.former);
    (me.health, me.cooldown) = (me.kind.health, 0);
    me.traits.remove(Traits::PLATED);
    rider::board(me, cx);
    cx.seat.spree = SPREE_TICKS;
}
