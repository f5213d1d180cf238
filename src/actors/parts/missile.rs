//! What a machine or a plate does when it is thrown: it hurts what it meets.

use crate::actors::effects;
use crate::actors::fixtures::barrier;
use crate::actors::machines::stalled;
use crate::math::{Bounds, Fx, Vec2, floor, px};
use crate::name;
use crate::world::{Actor, Context, Faction, Force, Gear, Handle, Hit, Jolt, Status, Traits};

/// Anything slower than this is harmless.
const SLOWEST: Fx = px(1);
/// Each this much of weight times speed is a point of damage.
const MOMENTUM_A_POINT: i32 = 256;
/// What a warhead does to all that is within this many pixels of its machine.
const WARHEAD_DAMAGE: i16 = 5;
const WARHEAD_REACH: i32 = 32;

/// The area of `me`'s hit box, and twice that if it is heavy when it is working.
#[inline(never)]
pub fn weight(me: &Actor) -> i32 {
    let heavy = i32::from(stalled::working_kind(me).traits.contains(Traits::HEAVY));
    (4 * floor(me.half.x) * floor(me.half.y)) << heavy
}

/// The damage that `me` would do at its present speed.
pub fn blow(me: &Actor) -> i16 {
    1 + (floor(me.velocity.length() * weight(me)) / MOMENTUM_A_POINT) as i16
}

/// One tick of the flight of `me`, if it is [`Status::THROWN`]. It is no longer once it has come
/// to rest, or has hit an enemy and bounced off.
#[inline]
pub fn fly(me: &mut Actor, cx: &mut Context) {
    if me.status.contains(Status::THROWN) {
        hurtle(me, cx);
    }
}

#[inline(never)]
fn hurtle(me: &mut Actor, cx: &mut Context) {
    if me.velocity.is_within(SLOWEST - Fx::DELTA) {
        return me.status.set(Status::THROWN, !me.is_grounded());
    }
    let was_left = me.status.contains(Status::LEFT);
    let force = if was_left { Force::Ram } else { Force::Fling };
    let victim = cx.victim_in(me.bounds(), Faction::Crew, Some(me.handle));
    let Some(victim) = victim.or_else(|| barrier_ahead(me, force, cx)) else {
        return;
    };
    let hit = Hit {
        damage: blow(me),
        push: me.velocity / 2,
        piercing: true,
        force,
        by_player: true,
        is_smuggled: me.is_smuggled(),
    };
    cx.hit(victim, hit);
    if was_left && cx.pilot.gear.contains(Gear::WARHEAD) {
        let blast = Hit {
            damage: WARHEAD_DAMAGE,
            force: Force::Blast,
            ..hit
        };
        cx.strike(me.bounds().grown(WARHEAD_REACH), Faction::Crew, blast);
        cx.sound(name!("explode"), me.position);
        effects::puff(cx, &effects::EXPLOSION, me.position, Vec2::ZERO);
    }
    cx.feel(Jolt::THUD);
    cx.sound(name!("ram"), me.position);
    effects::puff(cx, &effects::BURST, me.position, Vec2::ZERO);
    me.velocity = Vec2::new(-me.velocity.x / 4, px(-2));
    me.status.remove(Status::THROWN);
}

/// A barrier that `me` is about to meet, and would break. Being solid, one is never overlapped.
fn barrier_ahead(me: &Actor, force: Force, cx: &Context) -> Option<Handle> {
    let next = Bounds::around(me.position + me.velocity, me.half).grown(1);
    let found = cx.victim_in(next, Faction::Crew, Some(me.handle))?;
    barrier::yields_to(cx.get(found)?, force, cx.assets).then_some(found)
}

/// Throws `me` in an arc that comes down just short of `to`, as a tug on the rope would.
#[inline(never)]
pub fn tug(me: &mut Actor, to: Vec2, cx: &mut Context) {
    const TICKS: i32 = 26;
    const SHORT: Fx = px(30);
    let way = to - me.position;
    let across = way.x - way.x.max(-SHORT).min(SHORT);
    me.velocity = Vec2::new(across / TICKS, way.y / TICKS - me.kind.gravity * TICKS / 2);
    me.carrier = None;
    me.status.insert(Status::THROWN);
    cx.feel(Jolt::BLOW);
    effects::scatter(cx, &effects::SPARK, me.position, 4, px(2));
}
