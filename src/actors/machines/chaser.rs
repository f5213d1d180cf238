//! The chaser: a saw on wheels, a fifth faster than Hawser. It gains slowly and visibly, and is
//! as slow to turn round as it is to get going.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::actors::{effects, hawser};
use crate::gfx::Canvas;
use crate::input::{Actions, Controls};
use crate::math::{Bounds, Vec2, px, ratio, scale};
use crate::name;
use crate::world::{Actor, Contacts, Context, Kind, Mind, Mood, Pose};

/// How it runs.
pub const GAIT: Gait = Gait {
    top_speed: scale(hawser::GAIT.top_speed, 12, 10),
    grip: ratio(1, 6),
    air_grip: ratio(1, 24),
    jump_speed: ratio(9, 2),
};
/// The saw, which is just ahead of it, bites once in this many ticks.
const COOLDOWN: u8 = 10;
const SAW: Vec2 = Vec2::px(12, 11);
const TEMPO: Tempo = Tempo::new(24, 50, 50);
const LOOKS: Looks = Looks::of("chaser", COOLDOWN);

/// The chaser.
pub static KIND: Kind = Kind {
    update,
    draw,
    ai: Some(think),
    moves: "{jump} Jump   {attack} Lunge   {morph} Leave",
    ..machine::kind("chaser", [26, 22], 5)
};

fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    GAIT.hop(me, cx);
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let saw = me.position + Vec2::new(me.ahead(me.half.x), px(0));
        cx.strike(
            Bounds::around(saw, SAW),
            me.faction,
            cx.hit_from(me, 2, Vec2::new(me.ahead(px(2)), px(-1))),
        );
        cx.sound(name!("saw"), saw);
        effects::scatter(cx, &effects::SPARK, saw + Vec2::px(0, 8), 1, px(2));
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT * 3 / 2);
    if let Some(errand) = ai::seek_repair(mind, me, cx) {
        return errand;
    }
    let buttons = TEMPO.buttons(
        mind,
        me,
        cx,
        ai::has_target_within(mind, me, Vec2::px(110, 40)),
    );
    // With the saw running it keeps going the way it was, and can be jumped.
    let sawing = buttons.contains(Actions::ATTACK);
    let mut controls = if sawing {
        ai::advance(me, cx, me.facing.into())
    } else {
        ai::stalk(mind, me, cx, px(44))
    };
    let blocked = me.contacts.contains(Contacts::WALL)
        && me.is_grounded()
        && !me.input.buttons.held(Actions::JUMP);
    if mind.mood != Mood::Calm && (blocked || me.velocity.y < px(0)) {
        controls = controls.with(Actions::JUMP);
    }
    controls.with(buttons)
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.feet(me));
}
