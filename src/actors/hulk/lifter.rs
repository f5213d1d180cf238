//! The lifter: slow, and too heavy to mind broken glass. Its punch goes through shields, and
//! through the walls that only a crushing blow can break.

use crate::actors::effects;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::gfx::Canvas;
use crate::input::Controls;
use crate::math::{Bounds, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Contacts, Context, Force, Hit, Jolt, Kind, Mind, Pose, Traits};

/// It can just get up a step of one tile.
const GAIT: Gait = Gait {
    top_speed: ratio(5, 4),
    grip: ratio(1, 8),
    air_grip: ratio(1, 10),
    jump_speed: ratio(15, 4),
};
const COOLDOWN: u8 = 34;
const PUNCH_DAMAGE: i16 = 3;
/// The middle of a punch is this far ahead, and it reaches `PUNCH_HALF` from there.
const PUNCH_REACH: i32 = 22;
const PUNCH_HALF: Vec2 = Vec2::px(16, 16);
const TICKS_A_STEP: u16 = 16;
const TEMPO: Tempo = Tempo::new(36, 1, 56);
const LOOKS: Looks = Looks::of("lifter", COOLDOWN);

/// The lifter.
pub static KIND: Kind = {
    let machine = machine::kind("lifter", [24, 38], 10);
    Kind {
        traits: machine.traits.union(Traits::HEAVY),
        area: super::AREA,
        update,
        draw,
        ai: Some(think),
        moves: "{jump} Jump   {attack} Crush cargo   {morph} Leave",
        ..machine
    }
};

fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    GAIT.hop(me, cx);
    if me.contacts.contains(Contacts::LANDED) && me.age > 2 {
        cx.sound(name!("bump"), me.position);
        cx.feel_at(me.position, Jolt::TAP);
        effects::kick_dust(cx, me);
    } else if me.is_grounded() && me.velocity.x.abs() > ratio(1, 2) && me.age % TICKS_A_STEP == 0 {
        cx.sound(name!("tread"), me.position);
    }
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        punch(me, cx);
    }
}

fn punch(me: &Actor, cx: &mut Context) {
    let fist = me.position + Vec2::new(me.ahead(px(PUNCH_REACH)), px(2));
    let hit = Hit {
        piercing: true,
        force: Force::Crush,
        ..cx.hit_from(me, PUNCH_DAMAGE, Vec2::new(me.ahead(px(3)), px(-3)))
    };
    cx.strike(Bounds::around(fist, PUNCH_HALF), me.faction, hit);
    cx.sound(name!("stamp"), fist);
    effects::puff(cx, &effects::DUST, fist, Vec2::new(me.ahead(px(2)), px(0)));
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    if let Some(errand) = ai::seek_repair(mind, me, cx) {
        return errand;
    }
    let facing_it = ai::side_of(me, mind.goal) == i32::from(me.facing);
    let in_reach = ai::has_target_within(mind, me, Vec2::px(48, 32));
    let buttons = TEMPO.buttons(mind, me, cx, facing_it && in_reach);
    if mind.attack > 0 {
        Controls::NEUTRAL.with(buttons)
    } else {
        ai::stalk(mind, me, cx, px(40))
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.feet(me));
}
