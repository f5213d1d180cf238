//! The spitter: vermin that is rooted to the spot, and lobs acid at where its prey stands.

use crate::actors::effects;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::machine::{self, Looks};
use crate::actors::parts::vermin;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::input::{Controls, Stick, stick_speed};
use crate::math::{Fx, Vec2, floor, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Kind, Mind, Pose, Traits};

const GRAVITY: Fx = ratio(1, 8);
/// A gob rises for half of this many ticks, and falls for the rest.
const FLIGHT_TICKS: i32 = 52;
/// How far it lobs with its aim fully over, in pixels.
const RANGE: i32 = 160;
const MOUTH: Vec2 = Vec2::px(0, -12);
const COOLDOWN: u8 = 30;
const TEMPO: Tempo = Tempo::new(30, 2, 80);
const LOOKS: Looks = Looks::of("spitter", COOLDOWN);

/// The spitter. It has no body, so no blow or current shifts it.
pub static KIND: Kind = Kind {
    traits: Traits::TARGET
        .union(Traits::SELECTABLE)
        .union(Traits::SPIKY)
        .union(Traits::HEAVY),
    area: super::AREA,
    update,
    draw,
    ai: Some(think),
    ..vermin::kind("spitter", [16, 22], 5)
};

/// A gob of acid.
pub static GOB: Kind = Kind {
    harm: 2,
    gravity: GRAVITY,
    traits: Traits::PLAIN.union(Traits::GLOWS),
    area: super::AREA,
    update: fall,
    ..Kind::new("gob", Class::EnemyShot, [8, 8])
};

/// Where one landed.
pub static SPLASH: Kind = Kind {
    art: name!("gob/splash"),
    area: super::AREA,
    ..effects::effect("splash", 15)
};

fn update(me: &mut Actor, cx: &mut Context) {
    me.face(me.input.side());
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let across = stick_speed(me.input.aim.x, const { ratio(RANGE, FLIGHT_TICKS) });
        let velocity = Vec2::new(across, -GRAVITY * (FLIGHT_TICKS / 2));
        cx.shoot(me, &GOB, me.position + MOUTH, velocity);
        cx.sound(name!("drip"), me.position);
    }
}

fn fall(me: &mut Actor, cx: &mut Context) {
    me.velocity.y = (me.velocity.y + GRAVITY).min(px(5));
    let victim = cx.victim_in(me.bounds(), me.faction, None);
    if let Some(victim) = victim {
        cx.deal(victim, cx.hit_from(me, me.kind.harm, me.velocity / 4));
    }
    if victim.is_some() || cx.room.terrain.blocks(me.position + me.velocity) {
        effects::puff(cx, &SPLASH, me.position, Vec2::ZERO);
        cx.sound(name!("splash"), me.position);
        me.remove();
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let ready = ai::has_target_within(mind, me, Vec2::px(RANGE, 80));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    if buttons.is_empty() {
        return Controls::NEUTRAL;
    }
    let distance = floor(mind.goal.x - me.position.x).clamp(-RANGE, RANGE);
    Controls {
        aim: Stick {
            x: (distance * Stick::FULL / RANGE) as i8,
            y: 0,
        },
        ..Controls::NEUTRAL.with(buttons)
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.feet(me));
}
