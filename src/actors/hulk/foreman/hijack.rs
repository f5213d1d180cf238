//! How the Foreman takes over a parked machine, rides it, and comes off it.

use super::{Phase, State};
use crate::actors::effects;
use crate::actors::machines::stalled;
use crate::data::Class;
use crate::math::{Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Driver, Link, Mood, Status};

/// He falls off a machine that gets this far from under him.
const GRIP: Vec2 = Vec2::px(40, 80);
/// He tires of a machine after this long.
const RIDE_TICKS: u16 = 300;

/// The parked machine that is nearest to him.
#[inline(never)]
pub(super) fn nearest_idle<'c>(me: &Actor, cx: &'c Context) -> Option<&'c Actor> {
    cx.actors(Class::Machine)
        .filter(|machine| *machine.kind == stalled::KIND && machine.health > 0)
        .min_by_key(|machine| (machine.position.x - me.position.x).abs())
}

/// Takes over a parked machine that he has landed on, and says whether there was one. The player
/// has one seat, and is in it.
pub(super) fn board(me: &mut Actor, cx: &mut Context) -> bool {
    let is_underfoot = |machine: &&Actor| me.bounds().grown(8).overlaps(machine.bounds());
    let machine = nearest_idle(me, cx).filter(is_underfoot);
    let Some(handle) = machine.map(|it| it.handle).filter(|_| !cx.is_player(me)) else {
        return false;
    };
    cx.with(handle, stalled::resume);
    State::of_mut(me).machine = handle.into();
    me.begin(Phase::Riding);
    cx.sound(name!("board"), me.position);
    effects::scatter(cx, &effects::SPARK, me.position, 6, px(2));
    true
}

/// His machine, if it is still running: not stalled, toppled or taken.
fn machine<'c>(me: &Actor, cx: &'c mut Context) -> Option<&'c mut Actor> {
    let machine = cx.get_mut(State::of(me).machine.get()?);
    machine.filter(|machine| machine.kind.ai.is_some() && machine.driver == Driver::Ai)
}

/// Sits on his machine and keeps it on the player's trail. He jumps clear if it stops.
pub(super) fn ride(me: &mut Actor, cx: &mut Context) {
    let quarry = cx.player().map(|player| player.position);
    let is_under = |machine: &&mut Actor| {
        (machine.position - me.position).is_inside(GRIP) && me.age < RIDE_TICKS
    };
    let Some(machine) = machine(me, cx).filter(is_under) else {
        leave(me, cx);
        me.begin(Phase::Afoot);
        me.velocity = Vec2::new(me.ahead(px(-2)), px(-5));
        return cx.sound(name!("eject"), me.position);
    };
    me.status = Status::WEIGHTLESS;
    me.velocity = machine.position - me.feet();
    me.velocity.y -= machine.half.y;
    me.facing = machine.facing;
    if let Some(quarry) = quarry.filter(|_| machine.mind.mood != Mood::Hunting) {
        (machine.mind.mood, machine.mind.goal) = (Mood::Searching, quarry);
        machine.mind.glances = 0;
    }
}

/// Parks his machine, if he has one, for whoever wants it next.
#[inline(never)]
pub(super) fn leave(me: &mut Actor, cx: &mut Context) {
    if let Some(handle) = machine(me, cx).map(|machine| machine.handle) {
        cx.with(handle, stalled::park);
    }
    State::of_mut(me).machine = Link::NONE;
}
