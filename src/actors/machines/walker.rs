//! The walker: a slow Bailiff behind a shield, which it lowers to fire.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::actors::shots;
use crate::data::Name;
use crate::gfx::Canvas;
use crate::input::Controls;
use crate::math::{Fx, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Kind, Mind, Pose, Traits};

const GAIT: Gait = Gait {
    top_speed: px(1),
    grip: ratio(1, 6),
    air_grip: ratio(1, 12),
    jump_speed: ratio(9, 2),
};
const COOLDOWN: u8 = 28;
const MUZZLE: Vec2 = Vec2::px(16, -18);
const BOLT_SPEED: Fx = ratio(5, 2);
/// The shield when it is not guarding. Turning it as it is drawn would cost a crowd too much.
const LOWERED: Name = name!("plate/shield_lowered");
const TEMPO: Tempo = Tempo::new(34, 1, 60);
const LOOKS: Looks = Looks::of("walker", COOLDOWN);

/// The walker.
pub static KIND: Kind = {
    let machine = machine::kind("walker", [18, 30], 6);
    Kind {
        traits: machine.traits.union(Traits::PLATED),
        plate: name!("plate/shield"),
        update,
        draw,
        ai: Some(think),
        moves: "{jump} Jump   {attack} Fire   {morph} Leave",
        ..machine
    }
};

fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    GAIT.hop(me, cx);
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let muzzle = me.feet() + Vec2::new(me.ahead(MUZZLE.x), MUZZLE.y);
        let ahead = Vec2::new(me.ahead(BOLT_SPEED), Fx::ZERO);
        cx.shoot(me, &shots::BOLT, muzzle, cx.aimed(me, muzzle, ahead));
        cx.sound(name!("bolt"), muzzle);
    }
}

fn is_guarding(me: &Actor) -> bool {
    me.wind_up == 0 && me.cooldown == 0 && me.health > 0
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    if let Some(errand) = ai::seek_repair(mind, me, cx) {
        return errand;
    }
    let facing_it = ai::side_of(me, mind.goal) == i32::from(me.facing);
    let buttons = TEMPO.buttons(
        mind,
        me,
        cx,
        facing_it && ai::has_target_within(mind, me, Vec2::px(150, 40)),
    );
    // It is rooted until it has recovered, which is the time to get behind it.
    if !buttons.is_empty() || me.cooldown > 0 {
        Controls::NEUTRAL.with(buttons)
    } else {
        ai::stalk(mind, me, cx, px(80))
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let feet = pose.feet(me);
    let hand = if me.cooldown > 0 && me.health > 0 {
        // It holds the last frame for as long as it is open to a shot.
        let age = COOLDOWN.saturating_sub(me.cooldown);
        canvas.animate(name!("walker/attack"), age.into(), feet, pose.style)
    } else if me.airborne > 3 && me.age > 1 && is_guarding(me) {
        canvas.animate(name!("walker/jump"), 0, feet, pose.style)
    } else {
        LOOKS.draw(me, canvas, pose, feet)
    };
    if me.traits.contains(Traits::PLATED) {
        let shield = if is_guarding(me) { KIND.plate } else { LOWERED };
        canvas.play(shield, 0, hand, pose.style);
    }
}
