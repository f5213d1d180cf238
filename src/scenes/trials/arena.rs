//! The arena: one machine against a crowd that comes ever faster.

use crate::actors::hawser::rider;
use crate::actors::machines::{
    chaser, crawler, flyer, hopper, stalled, tank, turret, walker, wreck,
};
use crate::actors::{counting_house, effects, hulk, proving_ground, slipway, smelter, sump};
use crate::data::Class;
use crate::math::{Fx, Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Kind};

/// The machines that can be picked. Saves keep their results in this order.
pub const MACHINES: [&Kind; 24] = [
    &walker::KIND,
    &hopper::KIND,
    &flyer::KIND,
    &crawler::KIND,
    &turret::KIND,
    &chaser::KIND,
    &tank::KIND,
    &slipway::piledriver::KIND,
    &hulk::lifter::KIND,
    &hulk::scrubber::KIND,
    &hulk::steward::KIND,
    &hulk::head_steward::KIND,
    &sump::digger::KIND,
    &sump::dowser::KIND,
    &smelter::bellows::KIND,
    &smelter::stoker::KIND,
    &smelter::chargehand::KIND,
    &proving_ground::bomber::KIND,
    &proving_ground::kite::KIND,
    &proving_ground::mortar::KIND,
    &proving_ground::bombardier::KIND,
    &counting_house::auditor::KIND,
    &counting_house::clerk::KIND,
    &counting_house::senior_auditor::KIND,
];

/// Who comes. The first is alone for a while, and each of the others joins in its turn.
static CROWD: [&Kind; 5] = [
    &hopper::KIND,
    &chaser::KIND,
    &flyer::KIND,
    &walker::KIND,
    &crawler::KIND,
];
const JOIN_EVERY: u32 = 8 * 60;
/// The ticks between two arrivals: at first, and at the least, which they reach in a minute and a half.
const FIRST_GAP: u32 = 170;
const LEAST_GAP: u32 = 20;
const TICKS_A_TICK_SOONER: u32 = 36;
/// The crowd grows no larger, so that the frame holds.
const MOST: usize = 64;
/// What the picked machine has over its usual health.
const SPARE_HEALTH: i16 = 8;
/// Each time that this many have been stalled, it gets a point of that back.
const STALLS_A_POINT: u32 = 3;
/// Where the mouths of every arena's four chutes are.
const HATCHES: [Fx; 4] = [px(56), px(152), px(264), px(360)];
const HATCH_Y: Fx = px(72);

/// Passed as a pointer, a routine adds no copy of [`Context::with`] to the resident code.
type Routine = fn(&mut Actor, &mut Context);

/// Puts the player in a machine of `kind`, where he stands.
#[inline(never)]
pub fn seat(kind: &'static Kind, cx: &mut Context) -> Option<()> {
    let feet = cx.player()?.feet();
    let machine = cx.spawn(kind, feet - Vec2::new(Fx::ZERO, kind.half.y))?;
    machine.health += SPARE_HEALTH;
    let handle = machine.handle;
    cx.with(handle, rider::board as Routine)
}

/// How a bout in the arena stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bout {
    /// The tick of the next arrival.
    due: u32,
    /// How many machines have been stalled.
    pub stalled: u32,
}

/// Runs the arena, `ticks` into an attempt.
#[inline(never)]
pub fn tick(ticks: u32, Bout { due, stalled }: &mut Bout, cx: &mut Context) -> Option<()> {
    // Nobody has a splice here, so a stalled machine would only be in the way.
    let spent = cx
        .actors(Class::Machine)
        .find(|it| *it.kind == stalled::KIND);
    if let Some(spent) = spent.map(|it| it.handle) {
        cx.with(spent, wreck::blow_up as Routine);
        *stalled += 1;
        let unit = cx.get_mut(cx.seat.unit()?)?;
        if *stalled % STALLS_A_POINT == 0 && unit.health < unit.kind.health + SPARE_HEALTH {
            unit.health += 1;
            cx.sounds.cue(name!("kit"), 0);
        }
    }
    if ticks < *due || cx.room.count(Class::Machine) > MOST {
        return None;
    }
    *due = ticks
        + FIRST_GAP
            .saturating_sub(ticks / TICKS_A_TICK_SOONER)
            .max(LEAST_GAP);

    let player = cx.player()?.position.x;
    let mut hatch = cx.room.random.below(HATCHES.len() as u32) as usize;
    // Nothing drops on the player's head.
    if (HATCHES[hatch % HATCHES.len()] - player).abs() < px(40) {
        hatch += 2;
    }
    let x = HATCHES[hatch % HATCHES.len()];
    let joined = (1 + ticks / JOIN_EVERY).min(CROWD.len() as u32);
    let (kind, at) = (
        CROWD[cx.room.random.below(joined) as usize],
        Vec2::new(x, HATCH_Y),
    );
    effects::puff(cx, &effects::BURST, at, Vec2::ZERO);
    cx.spawn(kind, at).map(drop)
}
