//! What every boss has in common: its row, its entrance, its health bar, and how it goes up.

use super::{beaten, machine};
use crate::actors::effects;
use crate::actors::items::scrap;
use crate::data::{Class, Name, Remembered};
use crate::math::{Bounds, Vec2, px, ratio};
use crate::world::{Actor, Context, Faction, Hit, Jolt, Kind, Traits};
use crate::{name, properties};

/// How long the chain of explosions lasts.
pub const DYING_TICKS: u16 = 160;
const BLAST_EVERY: u16 = 8;

properties! {
    pub struct Properties {
        optional signal: Raises,
        optional boarded: Raises,
    }
}

/// A boss of `area` that stays beaten, raises its map's `boarded` when it is, and its `signal`
/// when it has gone up. It is to be completed with an update, a draw and an AI.
pub const fn kind(
    name: &'static str,
    size: [i32; 2],
    health: i16,
    area: Option<&'static str>,
) -> Kind {
    Kind {
        health,
        faction: Faction::Bailiff,
        traits: Traits::TARGET
            .union(Traits::SELECTABLE)
            .union(Traits::SPIKY)
            .union(Traits::HEAVY)
            .union(Traits::SLEEPLESS),
        properties: Properties::LIST,
        remembered: &Remembered::Always,
        area,
        place: stay_beaten,
        damage,
        ..Kind::new(name, Class::Machine, size)
    }
}

/// `boss` as it blows up: harmless, and running `update`.
pub const fn dying(boss: Kind, update: fn(&mut Actor, &mut Context)) -> Kind {
    Kind {
        faction: Faction::Contractor,
        traits: Traits::SLEEPLESS.union(Traits::UNPLACED),
        update,
        ai: None,
        ..boss
    }
}

/// A beaten boss that has no death of its own. It is drawn as its `former` kind, in that kind's
/// first phase, while it blows up.
pub static DYING: Kind = Kind {
    draw: |me, canvas, pose| pose.draw_as_former(me, canvas),
    ..dying(kind("boss_dying", [32, 32], 1, None), |me, cx| {
        explode_along(me, cx, me.position)
    })
};

/// Takes a hit, and at the last is [defeated](defeat), to go up as [`DYING`].
pub fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    if machine::wound(me, cx, hit) {
        defeat(me, cx, &DYING);
    }
    true
}

/// Removes `me` if it was beaten on an earlier visit. Its signal is raised too, in case the player
/// left before the last blast.
pub fn stay_beaten(me: &mut Actor, cx: &mut Context) {
    if cx.is_remembered(me) {
        raise(me, cx, "signal");
        me.remove();
    }
}

/// Stalls `me`, to be boarded and then to turn into its `dying` kind. It is beaten for good from
/// this tick, however the room is left.
pub fn defeat(me: &mut Actor, cx: &mut Context, dying: &'static Kind) {
    cx.remember(me);
    beaten::stall(me, cx, dying);
    cx.feel(Jolt::BLAST);
    effects::scatter(cx, &effects::EXPLOSION, me.position, 3, px(1));
}

/// Raises the signal that `me`'s map gives as `property`.
#[inline(never)]
pub(super) fn raise(me: &Actor, cx: &mut Context, property: &str) {
    // Once beaten it is another kind, which need not know its properties.
    if let Some(placed) = me.placed(cx.assets) {
        cx.raise(Name(me.former.property(placed, property)));
    }
}

/// Sounds the klaxon and shows `me`'s title. Call it once, as the boss makes its entrance.
pub fn enter(me: &Actor, cx: &mut Context) {
    cx.output.entering = Some(me.kind);
    cx.sounds.cue(name!("boss_enter"), 0);
    cx.feel(Jolt::THUD);
}

/// Whether the fight should start: the player `is_near`, and nobody is talking.
pub fn is_challenged(cx: &Context, is_near: impl FnOnce(&Actor) -> bool) -> bool {
    cx.player().is_some_and(is_near) && !cx.room.conversation.is_running()
}

/// Shows `me`'s health and plays the boss's tune, for this tick.
pub fn engage(me: &Actor, cx: &mut Context) {
    cx.output.boss = Some(me.handle);
}

/// One tick of a chain of explosions that runs from `me` to `end`, timed by `me.age`. After
/// [`DYING_TICKS`] it calls [`finish`].
pub fn explode_along(me: &mut Actor, cx: &mut Context, end: Vec2) {
    engage(me, cx);
    if me.age % BLAST_EVERY == 0 {
        let random = &mut cx.room.effect_random;
        let jitter = Vec2::new(random.spread(px(24)), random.spread(px(24)));
        let at = me
            .position
            .lerp(end, ratio(me.age.into(), DYING_TICKS.into()))
            + jitter;
        effects::puff(cx, &effects::EXPLOSION, at, Vec2::ZERO);
        effects::scatter(cx, &effects::DEBRIS, at, 2, px(3));
        cx.sound(name!("explode"), at);
        cx.feel(Jolt::THUD);
        me.hurt = BLAST_EVERY as u8;
    }
    if me.age >= DYING_TICKS {
        finish(me, cx, end);
    }
}

/// The last blast, all the way from `me` to `end`, where its scrap falls out. It raises the
/// boss's signal, and removes it for good.
pub fn finish(me: &mut Actor, cx: &mut Context, end: Vec2) {
    raise(me, cx, "signal");
    cx.remember(me);
    cx.feel(Jolt::BLAST);
    cx.sounds.cue(name!("explode_big"), 0);
    for at in [me.position, me.position.lerp(end, ratio(1, 2)), end] {
        effects::scatter(cx, &effects::EXPLOSION, at, 5, px(2));
        effects::scatter(cx, &effects::DEBRIS, at, 6, px(4));
    }
    if cx.room.terrain.fits(Bounds::around(end, scrap::KIND.half)) {
        for piece in -3..=3 {
            if let Some(scrap) = cx.spawn(&scrap::KIND, end) {
                scrap.velocity = Vec2::new(ratio(piece - 2, 2), px(-4));
            }
        }
    }
    me.remove();
}
