//! Shots. One takes the side of whoever fires it, and deals its kind's `harm`.

use super::effects;
use crate::data::{Class, Name};
use crate::gfx::{Canvas, Style};
use crate::math::{Bounds, Fx, Vec2, px, ratio};
use crate::world::{Actor, Coasting, Context, Force, Handle, Hit, Jolt, Kind, Link, Pose, Traits};
use crate::{name, state};

/// A shot this far outside the view is spent, so nothing is hit unseen.
const STRAY_MARGIN: i32 = 24;
/// How far a blast reaches.
const BLAST_REACH: Vec2 = Vec2::px(26, 26);

/// What Bailiffs fire: slow enough to jump.
pub static BOLT: Kind = bullet("bolt", Class::EnemyShot, 2, 150);
/// The tank's: it arcs, trails smoke and bursts.
pub static SHELL: Kind = Kind {
    gravity: ratio(1, 16),
    update: |me, cx| lob(me, cx, Force::Shell),
    ..pointing(shot("shell", Class::EnemyShot, 4))
};
/// The flyer's: it drops and bursts.
pub static BOMB: Kind = Kind {
    gravity: ratio(1, 8),
    update: |me, cx| lob(me, cx, Force::Blast),
    ..shot("bomb", Class::EnemyShot, 2)
};

/// A shot that does nothing yet, whose picture is `shots/NAME`.
pub const fn shot(name: &'static str, class: Class, damage: i16) -> Kind {
    Kind {
        harm: damage,
        traits: Traits::PLAIN.union(Traits::GLOWS),
        art: Name::of("shots/").then(name),

        ..Kind::new(name, class, [8, 8])
    }
}

/// A shot that flies straight for `life` ticks.
pub const fn bullet(name: &'static str, class: Class, damage: i16, life: u16) -> Kind {
    let shot = shot(name, class, damage);
    Kind {
        coasting: Coasting::Bullet,
        life,
        update: fly,
        ..shot
    }
}

/// Has `shot` drawn turned the way that it is going.
pub const fn pointing(shot: Kind) -> Kind {
    Kind {
        traits: shot.traits.difference(Traits::PLAIN),
        draw: draw_pointing,
        ..shot
    }
}

fn draw_pointing(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let frame = canvas.frame(me.kind.art, me.age);
    canvas.rotated(frame, pose.centre, me.velocity.angle(), Style::PLAIN);
}

/// The hit that `me` deals: it pushes the way that it is going.
fn hit(me: &Actor, cx: &Context) -> Hit {
    cx.hit_from(me, me.kind.harm, me.velocity / 6)
}

/// What a shot hurts twice as much.
#[derive(Clone, Copy)]
pub enum Suits {
    /// Nothing.
    Nothing,
    /// What is heavy.
    Heavy,
    /// What is off the ground. Something heavy that is has been bolted there, or is a boss.
    Aloft,
}

impl Suits {
    fn applies_to(self, victim: &Actor) -> bool {
        let is_heavy = victim.traits.contains(Traits::HEAVY);
        match self {
            Self::Nothing => false,
            Self::Heavy => is_heavy,
            Self::Aloft => !is_heavy && !victim.is_grounded(),
        }
    }
}

/// Deals `me`'s hit to `victim`, and twice as hard if it is of the sort that the shot `suits`.
#[inline(never)]
pub fn wound(me: &Actor, cx: &mut Context, victim: Handle, piercing: bool, suits: Suits) {
    let mut hit = Hit {
        piercing,
        ..hit(me, cx)
    };
    hit.damage <<= u32::from(cx.get(victim).is_some_and(|it| suits.applies_to(it)));
    cx.deal(victim, hit);
}

/// Whether `me` has left the view, and so should be spent.
#[inline]
pub fn has_strayed(me: &Actor, cx: &Context) -> bool {
    !cx.room
        .camera
        .view()
        .grown(STRAY_MARGIN)
        .contains(me.position)
}

/// Flies straight for its kind's `life`, and is spent on the first thing that it meets.
pub fn fly(me: &mut Actor, cx: &mut Context) {
    let next = me.position + me.velocity;
    let victim = cx.victim_in(Bounds::around(next, me.half), me.faction, None);
    if victim.is_some() || cx.room.terrain.blocks(next) {
        land(me, cx, victim);
    } else if me.age >= me.kind.life || has_strayed(me, cx) {
        me.remove();
    }
}

fn land(me: &mut Actor, cx: &mut Context, victim: Option<Handle>) {
    match victim {
        Some(victim) => cx.deal(victim, hit(me, cx)),
        None => cx.sound(name!("ricochet"), me.position),
    }
    spend(me, cx);
}

/// Ends `me` in a spark.
pub fn spend(me: &mut Actor, cx: &mut Context) {
    effects::puff(
        cx,
        &effects::SPARK,
        me.position + me.velocity / 2,
        Vec2::ZERO,
    );
    me.remove();
}

state! {
    /// It is for a shot that goes on through what it hits.
    pub struct Cutting {
        /// What it hit last, which it does not hit twice running.
        pub last_victim: Link,
        /// The age before which it hits nothing else.
        pub blunt_until: u16,
    }
}

/// [Wounds](wound) each thing that `me` passes through. It keeps a [`Cutting`] as its state.
pub fn cut_through(me: &mut Actor, cx: &mut Context, piercing: bool, suits: Suits) {
    const BLUNT_TICKS: u16 = 6;
    let (state, age) = (Cutting::of(me), me.age);
    let victim = cx.victim_in(me.bounds(), me.faction, state.last_victim.get());
    if let Some(victim) = victim.filter(|_| age >= state.blunt_until) {
        let state = Cutting::of_mut(me);
        (state.last_victim, state.blunt_until) = (victim.into(), age + BLUNT_TICKS);
        wound(me, cx, victim, piercing, suits);
    }
}

/// Falls by its kind's gravity, and bursts with `force` on the first thing that it meets.
pub fn lob(me: &mut Actor, cx: &mut Context, force: Force) {
    me.velocity.y = (me.velocity.y + me.kind.gravity).min(px(6));
    if me.age % 6 == 0 {
        effects::puff(cx, &effects::SMOKE, me.position, Vec2::ZERO);
    }
    if cx.victim_in(me.bounds(), me.faction, None).is_some()
        || cx.room.terrain.blocks(me.position + me.velocity)
    {
        burst(me, cx, force);
    } else if me.velocity.y > Fx::ZERO
        && me.position.y > cx.room.camera.view().max.y + px(STRAY_MARGIN)
    {
        me.remove();
    }
}

/// Hits everything near `me`, shields or no, and turns `me` into the explosion.
pub fn blast(me: &mut Actor, cx: &mut Context) {
    burst(me, cx, Force::Blast);
}

/// Hits everything near `me` with `force`, shields or no, and turns `me` into the explosion.
pub fn burst(me: &mut Actor, cx: &mut Context, force: Force) {
    let hit = Hit {
        piercing: true,
        force,
        ..cx.hit_from(me, me.kind.harm, Vec2::px(0, -3))
    };
    cx.strike(Bounds::around(me.position, BLAST_REACH), me.faction, hit);
    cx.sound(name!("explode"), me.position);
    cx.feel_at(me.position, Jolt::THUD);
    cx.transform(me, &effects::SPENT_SHOT);
    me.velocity = Vec2::ZERO;
}
