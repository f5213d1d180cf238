//! Shackle's spark: short, weak, and stunning.

use crate::actors::machines::toppled;
use crate::actors::shots;
use crate::data::Class;
use crate::math::{Bounds, Fx, Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Handle, Hit, Jolt, Kind, Relation, Traits};

const SPEED: Fx = px(6);

/// The spark.
pub static KIND: Kind = Kind {
    art: name!("shackle/spark"),
    update,
    ..shots::bullet("zap", Class::PlayerShot, 1, 15)
};

/// Fires one for `me`, the way that it is aiming.
pub(super) fn fire(me: &Actor, cx: &mut Context) {
    let velocity = Vec2::polar(me.aim, SPEED);
    cx.shoot(me, &KIND, me.position + velocity, velocity);
    cx.sound(name!("arc"), me.position);
}

fn update(me: &mut Actor, cx: &mut Context) {
    let next = me.position + me.velocity;
    let victim = cx.victim_in(Bounds::around(next, me.half), me.faction, None);
    if let Some(victim) = victim {
        stun(me, victim, false, cx);
    }
    if victim.is_some() || me.age >= KIND.life || cx.room.terrain.blocks(next) {
        shots::spend(me, cx);
    }
}

/// Has `me` hit `victim`, and topple it if it is light and the hit lands. It does nothing to what
/// is no enemy, since a target or a crate may be all that keeps a gate shut.
#[inline(never)]
pub(super) fn stun(me: &Actor, victim: Handle, piercing: bool, cx: &mut Context) {
    let is_enemy = |it: &Actor| me.faction.regards(it.faction) == Relation::Enemy;
    if !cx.get(victim).is_some_and(is_enemy) {
        return;
    }
    let hit = Hit {
        piercing,
        // It is the second pad that feels it, and the first player is not held up.
        by_player: false,
        ..cx.hit_from(me, KIND.harm, me.velocity / 6)
    };
    if cx.hit(victim, hit) {
        cx.seat.second.feel(Jolt::TAP);
        cx.with(victim, |it, cx| {
            let is_light = it.kind.traits & (Traits::BODY | Traits::HEAVY) == Traits::BODY;
            if is_light && it.health > 0 && is_enemy(it) {
                toppled::topple(it, cx);
            }
        });
    }
}
