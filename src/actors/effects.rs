//! Smoke, sparks and debris. They touch nothing, so when there is no room they are simply
//! not made. Whatever places or throws one takes its chance from `effect_random`.
//!
//! Whether there is room depends on counts and never on time, so it is the same on every machine.

use crate::data::{Class, Name};

use crate::math::{Fx, Vec2, px, ratio};
use crate::world::{Actor, Coasting, Context, Kind, Particles, Traits};

/// Room that a shower of effects leaves, for the single ones that tell the player something.
const RESERVE: usize = 8;

const SIMPLE: Traits = Traits::PLAIN.union(Traits::GLOWS);

/// A ball of fire.
pub static EXPLOSION: Kind = effect("explosion", 30);
/// A small one.
pub static BURST: Kind = effect("burst", 18);
/// Where a shot struck.
pub static SPARK: Kind = effect("spark", 12);
/// A puff.
pub static SMOKE: Kind = effect("smoke", 30);
/// Kicked up by feet.
pub static DUST: Kind = effect("dust", 16);
/// A repair taking hold.
pub static HEAL: Kind = effect("heal", 20);
/// A spark that is thrown, and burns out slowly as it falls.
pub static EMBER: Kind = Kind {
    gravity: ratio(1, 8),
    ..effect("ember", 64)
};
/// A tumbling piece of something that blew up.
pub static DEBRIS: Kind = Kind {
    gravity: ratio(1, 5),
    ..effect("debris", 44)
};

/// What a bomb or a shell turns into. It keeps the shot's slot, so unlike an [`EXPLOSION`] its
/// life is a rule of play.
pub static SPENT_SHOT: Kind = remains("spent_shot", "explosion", 30);
/// What vermin turn into. It keeps the creature's slot, so unlike a [`BURST`] its life is a rule of
/// play.
pub static SPENT_VERMIN: Kind = remains("spent_vermin", "burst", 18);

const fn remains(name: &'static str, look: &'static str, life: u16) -> Kind {
    Kind {
        art: effect(look, life).art,
        ..effect(name, life)
    }
}

/// An effect that plays the animation `effects/NAME` for `life` ticks.
pub const fn effect(name: &'static str, life: u16) -> Kind {
    Kind {
        traits: SIMPLE,
        coasting: Coasting::Particle,
        gravity: Fx::ZERO,
        update: |me, _| me.remove(),
        life,
        art: Name::of("effects/").then(name),
        ..Kind::new(name, Class::Effect, [8, 8])
    }
}

/// Makes one effect: a particle, or an actor if its kind needs its update called.
#[inline(never)]
pub fn puff(cx: &mut Context, kind: &'static Kind, position: Vec2, velocity: Vec2) {
    if kind.coasting == Coasting::Particle {
        cx.room.particles.add(kind, position, velocity);
    } else if let Some(effect) = cx.spawn(kind, position) {
        effect.velocity = velocity;
    }
}

/// Throws `count` effects outwards and upwards at up to `speed`, if there is room for them all.
#[inline(never)]
pub fn scatter(cx: &mut Context, kind: &'static Kind, position: Vec2, count: usize, speed: Fx) {
    if cx.room.particles.count() + count + RESERVE <= Particles::CAPACITY {
        for _ in 0..count {
            let random = &mut cx.room.effect_random;
            let velocity = Vec2::new(random.spread(speed), random.spread(speed) - speed / 2);
            puff(cx, kind, position, velocity);
        }
    }
}

/// Makes one effect somewhere inside `actor`, drifting up.
#[inline(never)]
pub fn rise_from(cx: &mut Context, kind: &'static Kind, actor: &Actor) {
    let random = &mut cx.room.effect_random;
    let offset = Vec2::new(random.spread(actor.half.x), random.spread(actor.half.y));
    puff(
        cx,
        kind,
        actor.position + offset,
        Vec2::new(Fx::ZERO, const { ratio(-1, 2) }),
    );
}

/// Kicks up dust on both sides of `actor`'s feet.
#[inline(never)]
pub fn kick_dust(cx: &mut Context, actor: &Actor) {
    for side in [-1, 1] {
        let at = actor.feet() + Vec2::new(actor.half.x * side, px(-3));
        puff(cx, &DUST, at, Vec2::new(ratio(side, 2), Fx::ZERO));
    }
}
