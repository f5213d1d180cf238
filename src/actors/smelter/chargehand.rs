//! The chargehand: a white-hot stoker behind a cowcatcher, which it never lowers. It charges with
//! its torch lit, and the floor burns where it has been.

use super::stoker;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::machine::{self, Looks};
use crate::actors::parts::variant;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::input::{Actions, Controls};
use crate::math::{Fx, Vec2, px};
use crate::name;
use crate::world::{Actor, Context, Hit, Kind, Mind, Pose, Traits};

/// It drops a fire in the first half of every so many ticks, which is at every other lick.
const FIRE_EVERY: u16 = 2 * stoker::COOLDOWN as u16;
/// It charges only while there is floor this far ahead.
const BRAKING: [Fx; 3] = [px(2), px(16), px(30)];
const TEMPO: Tempo = Tempo::new(40, 76, 100);
const LOOKS: Looks = Looks::of("chargehand", stoker::COOLDOWN);

/// The chargehand.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw,
    damage,
    ai: Some(think),
    moves: "{jump} Jump   {attack} Torch and trail   {morph} Leave",
    ..variant::plated(variant::of(&stoker::KIND, "chargehand", 14))
};

/// A patch of burning floor.
pub static FIRE: Kind = Kind {
    harm: 2,
    life: 130,
    traits: Traits::PLAIN.union(Traits::GLOWS),
    art: name!("chargehand_trim/fire"),
    area: super::AREA,
    update: stoker::burn,
    gravity: Fx::ZERO,
    ..Kind::new("trail_fire", Class::EnemyShot, [14, 12])
};

fn update(me: &mut Actor, cx: &mut Context) {
    let licks = variant::attacks_in(stoker::update, me, cx);
    let is_running = me.is_grounded() && me.velocity.x.abs() > px(1);
    if licks && is_running && me.age % FIRE_EVERY < FIRE_EVERY / 2 {
        cx.shoot(
            me,
            &FIRE,
            me.feet() - Vec2::new(Fx::ZERO, FIRE.half.y),
            Vec2::ZERO,
        );
    }
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    !variant::glances(me, cx, hit, 1) && machine::damage(me, cx, hit)
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let ahead = i32::from(me.facing);
    let ready =
        ai::side_of(me, mind.goal) == ahead && ai::has_target_within(mind, me, Vec2::px(120, 36));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    if buttons == Actions::ATTACK {
        // It is slow to stop, so it looks farther ahead than others do.
        let is_sound = |&distance: &Fx| ai::has_footing(me, cx, ahead, distance);
        Controls::steering(ahead * i32::from(BRAKING.iter().all(is_sound)), 0).with(buttons)
    } else if mind.attack > 0 {
        Controls::NEUTRAL.with(buttons)
    } else {
        stoker::amble(mind, me, cx)
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let feet = pose.feet(me);
    let belly = LOOKS.draw(me, canvas, pose, feet);
    canvas.play(name!("chargehand_trim/whistles"), 0, belly, pose.style);
    variant::draw_plate(me, canvas, pose, KIND.plate, feet, [15, -8]);
}
