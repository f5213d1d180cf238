//! The mite: vermin that scuttles up to anything made of metal and springs at it.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::actors::parts::vermin;
use crate::gfx::Canvas;
use crate::input::Controls;
use crate::math::{Vec2, px, ratio};
use crate::world::{Actor, Context, Kind, Mind, Pose};

pub use vermin::damage;

const GAIT: Gait = Gait {
    top_speed: ratio(3, 2),
    grip: ratio(1, 4),
    air_grip: ratio(1, 32),
    jump_speed: px(4),
};
const SPRING: Vec2 = Vec2::px(2, -3);
const COOLDOWN: u8 = 30;
const TEMPO: Tempo = Tempo::new(22, 1, 45);
const LOOKS: Looks = Looks::of("mite", COOLDOWN);

/// The mite. It is not a machine, so it bursts instead of stalling, and cannot be taken over.
pub static KIND: Kind = Kind {
    update,
    draw,
    ai: Some(think),
    // Taller than its picture, so that a level shot hits it.
    ..vermin::kind("mite", [12, 14], 2)
};

fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    GAIT.jump(me, cx);
    machine::announce(me, cx);
    if vermin::spring(me, cx, SPRING, COOLDOWN) {
        bite(me, cx);
    }
}

fn bite(me: &mut Actor, cx: &mut Context) {
    if let Some(victim) = cx.victim_in(me.bounds(), me.faction, None) {
        let push = Vec2::new(me.ahead(px(1)), px(0));
        cx.deal(victim, cx.hit_from(me, 1, push));
        vermin::rebound(me);
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let side = ai::side_of(me, mind.goal);
    let ready = mind.attack == 0
        && ai::has_target_within(mind, me, Vec2::px(44, 32))
        && ai::has_footing(me, cx, side, px(36));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    if buttons.is_empty() {
        ai::stalk(mind, me, cx, px(28))
    } else {
        ai::facing(side).with(buttons)
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.feet(me));
}
