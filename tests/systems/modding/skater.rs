//! The skater: quick, slippery, and armed.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::actors::shots;
use crate::gfx::Canvas;
use crate::input::Controls;
use crate::math::{Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Kind, Mind, Pose};

const GAIT: Gait = Gait {
    top_speed: px(2),
    grip: ratio(1, 8),
    air_grip: ratio(1, 16),
    jump_speed: px(6),
};
const COOLDOWN: u8 = 20;
const TEMPO: Tempo = Tempo::new(30, 1, 60);
const LOOKS: Looks = Looks::of("skater", COOLDOWN);

/// The skater.
pub static KIND: Kind = Kind {
    update,
    draw,
    ai: Some(think),
    ..machine::kind("skater", [16, 24], 4)
};

/// Obeys its controls, whoever wrote them.
fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    GAIT.jump(me, cx);
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let velocity = Vec2::new(me.ahead(px(3)), px(0));
        cx.shoot(me, &shots::BOLT, me.position, velocity);
        cx.sound(name!("bolt"), me.position);
    }
}

/// Writes its controls, when the player is not.
fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let ready = ai::has_target_within(mind, me, Vec2::px(140, 24));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    ai::stalk(mind, me, cx, px(70)).with(buttons)
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.feet(me));
}
