//! The mortar: it waddles, and lobs bombs over whatever is in the way. Jump fires a blank at the
//! ground and throws it high; a second blank, in the air, throws it as high again.

use crate::actors::machines::stalled;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::Gait;
use crate::actors::parts::machine::{self, Looks};
use crate::actors::{effects, shots};
use crate::data::Name;
use crate::gfx::Canvas;
use crate::input::{Actions, Controls, Stick, stick_towards};
use crate::math::{Angle, Fx, Vec2, px, ratio};
use crate::world::{Actor, Context, Jolt, Kind, Mind, Mood, Pose, Relation};
use crate::{name, state};

/// Its jump is the recoil of a blank.
const GAIT: Gait = Gait {
    top_speed: ratio(5, 4),
    grip: ratio(1, 6),
    air_grip: ratio(1, 8),
    jump_speed: ratio(15, 2),
};
/// How many blanks it can fire between landings.
const BLANKS: u8 = 2;
/// The tube's pivot, from its middle.
const PIVOT: Vec2 = Vec2::px(0, -4);
const TUBE: Fx = px(18);
/// The tube's limits and rate of turn, as if it faced right.
const STEEPEST: Angle = Angle::degrees(-84);
const FLATTEST: Angle = Angle::degrees(-58);
const TURN: Angle = Angle::degrees(4);
const BOMB_SPEED: Fx = px(5);
/// Aimed at a point this far above its target, a bomb comes down on that target.
const AIM_OFF: Fx = px(350);
const RANGE: Vec2 = Vec2::px(176, 80);
const COOLDOWN: u8 = 30;
const TEMPO: Tempo = Tempo::new(36, 1, 110);
const ART: Art = Art::of("mortar");

state! {
    struct State {
        /// How many blanks it has fired since it last stood.
        blanks: u8,
    }
}

/// The mortar.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw,
    ai: Some(think),
    moves: "{jump} Blast off, twice   {attack} Lob   {morph} Leave",
    ..machine::kind("mortar", [22, 20], 5)
};

/// `aim` as it would be if it pointed to the right, and within the tube's limits.
fn elevation(aim: Angle) -> Angle {
    let rightwards = if aim.cos() < Fx::ZERO {
        aim.mirrored()
    } else {
        aim
    };
    Angle(
        rightwards
            .signed()
            .clamp(STEEPEST.signed(), FLATTEST.signed()) as u32,
    )
}

/// One tick, which a variant runs too.
pub(super) fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    if me.is_grounded() {
        State::of_mut(me).blanks = 0;
    }
    if me.input.buttons.pressed(Actions::JUMP) && State::of(me).blanks < BLANKS {
        State::of_mut(me).blanks += 1;
        me.velocity.y = -GAIT.jump_speed;
        effects::puff(cx, &effects::BURST, me.feet(), Vec2::px(0, 1));
        cx.sound(name!("cannon"), me.position);
        cx.feel_at(
            me.position,
            Jolt {
                freeze: 0,
                ..Jolt::TAP
            },
        );
    }
    if me.velocity.y < Fx::ZERO && me.age % 4 == 0 {
        effects::puff(cx, &effects::SMOKE, me.feet(), Vec2::ZERO);
    }

    let wanted = elevation(me.input.direction_or_ahead(me.facing));
    let raised = elevation(me.aim).towards(wanted, TURN);
    me.aim = match cx.lobbed(me, &shots::BOMB, me.position + PIVOT) {
        Some(velocity) => velocity.angle(),
        None if me.facing < 0 => raised.mirrored(),
        None => raised,
    };
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let muzzle = lob(me, cx, Fx::ZERO);
        cx.sound(name!("flare"), muzzle);
    }
}

/// Fires a bomb, with `drift` added to its speed across, and returns where from.
#[inline(never)]
pub(super) fn lob(me: &Actor, cx: &mut Context, drift: Fx) -> Vec2 {
    let muzzle = me.position + PIVOT + Vec2::polar(me.aim, TUBE);
    let velocity = cx.lobbed(me, &shots::BOMB, muzzle);
    let velocity = velocity.unwrap_or(Vec2::polar(me.aim, BOMB_SPEED));
    cx.shoot(
        me,
        &shots::BOMB,
        muzzle,
        velocity + Vec2::new(drift, Fx::ZERO),
    );
    effects::puff(cx, &effects::SMOKE, muzzle, Vec2::ZERO);
    muzzle
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    if let Some(controls) = ai::seek_repair(mind, me, cx) {
        return controls;
    }
    // It has a spotter, so cover does not hide the player from it.
    let spotted = cx
        .player()
        .filter(|player| me.faction.regards(player.faction) == Relation::Enemy)
        .map(|player| player.position);
    let target = (mind.mood == Mood::Hunting)
        .then_some(mind.goal)
        .or(spotted);
    let way = target
        .map(|target| target - me.position)
        .filter(|way| way.is_inside(RANGE));
    let controls = Controls {
        aim: way.map_or(Stick::CENTRE, |way| {
            stick_towards(Vec2::new(way.x, -AIM_OFF))
        }),
        ..Controls::NEUTRAL
    };
    controls.with(TEMPO.buttons(mind, me, cx, way.is_some()))
}

/// The animations that it is drawn with.
pub(super) struct Art {
    looks: Looks,
    jump: Name,
    tube: Name,
}

impl Art {
    /// Those of `sheet`.
    pub(super) const fn of(sheet: &str) -> Self {
        Self {
            looks: Looks::of(sheet, COOLDOWN),
            jump: Name::of(sheet).then("/jump"),
            tube: Name::of(sheet).then("/tube"),
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    draw_with(me, canvas, pose, &ART, &[Angle::RIGHT]);
}

/// Draws `me` with `art`, and with a tube at each of the angles in `splay`.
#[inline(never)]
pub(super) fn draw_with(me: &Actor, canvas: &mut Canvas, pose: &Pose, art: &Art, splay: &[Angle]) {
    let is_blasting = me.velocity.y < Fx::ZERO;
    let tilt = if is_blasting {
        Angle::DOWN
    } else if *me.kind == stalled::KIND && me.health == 0 {
        Angle::degrees(-25)
    } else {
        elevation(me.aim)
    };
    let recoil = i32::from(me.cooldown.saturating_sub(COOLDOWN - 6));
    let pivot = pose.feet(me).offset(0, recoil - 14);
    let tube = canvas.frame(art.tube, 0);
    for &off in splay {
        canvas.rotated(tube, pivot, tilt + off, pose.style);
    }
    if is_blasting {
        canvas.animate(art.jump, 0, pose.feet(me), pose.style);
    } else {
        art.looks.draw(me, canvas, pose, pose.feet(me));
    }
}
