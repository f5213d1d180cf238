//! An armoured switch, which only a blast will throw.

use crate::actors::effects;
use crate::data::{Class, Name};
use crate::gfx::Canvas;
use crate::math::px;
use crate::world::{Actor, Context, Faction, Force, Hit, Jolt, Kind, Pose, Traits};
use crate::{name, properties};

properties! {
    struct Properties {
        required signal: Raises,
    }
}

/// A latch, which raises `signal` when it is burst. It never sleeps, so a mine that has been
/// carried out of sight still finds it.
pub static KIND: Kind = Kind {
    faction: Faction::Junk,
    traits: Traits::TARGET.union(Traits::SLEEPLESS),
    properties: Properties::LIST,
    area: super::AREA,
    place,
    draw,
    damage,
    ..Kind::new("latch", Class::Fixture, [18, 22])
};

fn signal(me: &Actor, cx: &Context) -> Name {
    Properties::of(me, cx.assets).signal
}

fn place(me: &mut Actor, cx: &mut Context) {
    if cx.is_raised(signal(me, cx)) {
        me.traits = Traits::empty();
    }
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    if hit.force == Force::Shot {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    if cx.disallows(me, hit) {
        return false;
    }
    me.traits = Traits::empty();
    cx.raise(signal(me, cx));
    cx.feel(Jolt::TAP);
    cx.sounds.cue(name!("target"), 0);
    effects::scatter(cx, &effects::DEBRIS, me.position, 4, px(2));
    true
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let art = if me.traits.contains(Traits::TARGET) {
        name!("works/latch")
    } else {
        name!("works/latch_burst")
    };
    canvas.animate(art, me.age, pose.feet(me), pose.style);
}
