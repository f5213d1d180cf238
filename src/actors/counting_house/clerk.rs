//! The clerk: it cannot jump, but blinks a few tiles in any direction, even through a grille. Its
//! stamp breaks packed cargo.

use super::grille;
use crate::actors::effects;
use crate::actors::fixtures::jet;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::data::{Class, Name};
use crate::gfx::Canvas;
use crate::input::{Actions, Controls};
use crate::math::{Bounds, Fx, Vec2, px, ratio};
use crate::world::{
    Actor, Coasting, Contacts, Context, Force, Hit, Jolt, Kind, Mind, Mood, Pose, Status, Traits,
};
use crate::{name, state};

const GAIT: Gait = Gait {
    top_speed: ratio(7, 4),
    grip: ratio(1, 3),
    air_grip: ratio(1, 6),
    jump_speed: Fx::ZERO,
};
/// A blink is this many steps of [`STEP`] pixels along each axis that is steered.
const STEPS: i32 = 8;
const STEP: i32 = 8;
/// It can blink this often before it must land.
const BLINKS: u8 = 2;
/// It comes out of a blink rising this fast, which is time to steer or blink again.
const LIFT: Fx = px(-2);
const COOLDOWN: u8 = 26;
const DAMAGE: i16 = 3;
/// The middle of what the stamp hits, from the clerk's, and half its size.
const STAMP: Vec2 = Vec2::px(19, 2);
const STAMP_HALF: Vec2 = Vec2::px(13, 14);
const TEMPO: Tempo = Tempo::new(26, 1, 36);
/// Its AI blinks after an enemy who is farther off than this, so never onto one.
const BLINKS_FROM: Fx = px(108);
const LOOKS: Looks = Looks::of("clerk", COOLDOWN);

state! {
    struct State {
        /// How many times it has blinked since it last stood.
        blinks: u8,
    }
}

/// The clerk.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw,
    ai: Some(think),
    moves: "{jump} Blink   {attack} Stamp   {morph} Leave",
    ..machine::kind("clerk", [14, 28], 7)
};

/// What is left where it was.
pub static CARBON_COPY: Kind = Kind {
    traits: Traits::PLAIN.union(Traits::GLOWS),
    coasting: Coasting::Particle,
    gravity: Fx::ZERO,
    life: 16,
    art: Name::of("clerk/blink"),
    area: super::AREA,
    update: |me, _| me.remove(),
    ..Kind::new("carbon_copy", Class::Effect, [8, 8])
};

fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    if me.is_grounded() {
        State::of_mut(me).blinks = 0;
    }
    if me.input.buttons.pressed(Actions::JUMP) && State::of(me).blinks < BLINKS {
        match me.input.steer.eight_way() {
            (_, 1) if me.is_grounded() => me.status.insert(Status::DROPPING),
            (0, 0) => blink(me, cx, Vec2::px(STEP * i32::from(me.facing), 0)),
            (x, y) => blink(me, cx, Vec2::px(STEP * x, STEP * y)),
        }
    }
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        stamp(me, cx);
    }
}

/// Goes to the last place that it fits, before the first jet, or wall that is not a grille.
fn blink(me: &mut Actor, cx: &mut Context, step: Vec2) {
    let landing = (1..=STEPS)
        .map(|steps| me.position + step * steps)
        .take_while(|&point| !grille::is_walled(point, cx) && !jet::blows_at(point, cx))
        .filter(|&point| cx.room.terrain.fits(Bounds::around(point, me.half)))
        .last();
    let Some(landing) = landing else {
        return cx.sound(name!("refuse"), me.position);
    };
    for at in [me.position, me.position.lerp(landing, ratio(1, 2)), landing] {
        effects::puff(cx, &CARBON_COPY, at, Vec2::ZERO);
    }
    me.teleport(landing);
    State::of_mut(me).blinks += 1;
    me.velocity.y = LIFT;
    (me.carrier, me.contacts) = (None, Contacts::empty());
    cx.sound(name!("warp"), landing);
}

fn stamp(me: &Actor, cx: &mut Context) {
    let at = me.position + Vec2::new(me.ahead(STAMP.x), STAMP.y);
    let hit = Hit {
        piercing: true,
        force: Force::Crush,
        ..cx.hit_from(me, DAMAGE, Vec2::new(me.ahead(px(2)), px(-2)))
    };
    cx.strike(Bounds::around(at, STAMP_HALF), me.faction, hit);
    cx.feel_at(
        at,
        Jolt {
            shake: 4,
            ..Jolt::NONE
        },
    );
    cx.sound(name!("stamp"), at);
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    if let Some(errand) = ai::seek_repair(mind, me, cx) {
        return errand;
    }
    let side = ai::side_of(me, mind.goal);
    let ready = side == i32::from(me.facing) && ai::has_target_within(mind, me, Vec2::px(38, 28));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    if !buttons.is_empty() || me.cooldown > 0 {
        return Controls::NEUTRAL.with(buttons);
    }
    let blinks = mind.mood == Mood::Hunting
        && mind.glances % 8 == 4
        && me.is_grounded()
        && (mind.goal.x - me.position.x).abs() > BLINKS_FROM
        && ai::has_footing(me, cx, side, px(STEP * STEPS));
    if blinks {
        ai::facing(side).with(Actions::JUMP)
    } else {
        ai::stalk(mind, me, cx, px(32))
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    LOOKS.draw(me, canvas, pose, pose.feet(me));
}
