//! The hopper: it cannot walk, only hop, but it jumps twice as high as Hawser. It attacks by
//! pouncing, and hits whatever it lands on.

use crate::actors::effects;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::{self, Gait};
use crate::actors::parts::machine::{self, Looks};
use crate::data::Name;
use crate::gfx::Canvas;
use crate::input::{Actions, Controls};
use crate::math::{Fx, Point, Vec2, px, ratio};
use crate::world::{Actor, Contacts, Context, Kind, Mind, Mood, Pose};
use crate::{name, phases};

const GAIT: Gait = Gait {
    top_speed: ratio(7, 4),
    grip: ratio(1, 2),
    air_grip: ratio(1, 5),
    jump_speed: px(8),
};
/// Steering alone makes little hops, at this upward speed.
const HOP_SPEED: Fx = ratio(5, 2);
/// How far one of those goes, at most.
const HOP_LENGTH: Fx = px(34);
const POUNCE: Vec2 = Vec2::new(ratio(5, 2), ratio(-9, 2));
/// How far round it a landing pounce hits, in pixels.
const STOMP_REACH: i32 = 8;
const COOLDOWN: u8 = 40;
const TEMPO: Tempo = Tempo::new(28, 1, 70);
const ART: Art = Art::of("hopper");

phases! {
    /// What it is doing.
    enum Phase {
        Hopping,
        Pouncing,
    }
}

/// The hopper.
pub static KIND: Kind = Kind {
    update,
    draw,
    ai: Some(think),
    moves: "{jump} Leap high   {attack} Pounce   {morph} Leave",
    ..machine::kind("hopper", [20, 18], 4)
};

/// Whether `me` has just come down from a pounce.
#[inline(always)]
pub(crate) fn is_stomping(me: &Actor) -> bool {
    Phase::of(me) == Phase::Pouncing && me.is_grounded()
}

/// One tick, which a variant runs too.
pub(crate) fn update(me: &mut Actor, cx: &mut Context) {
    machine::announce(me, cx);
    if Phase::of(me) == Phase::Pouncing {
        if !me.is_grounded() {
            return;
        }
        me.set_phase(Phase::Hopping);
        cx.strike(
            me.bounds().grown(STOMP_REACH),
            me.faction,
            cx.hit_from(me, 2, Vec2::new(me.ahead(px(1)), px(-2))),
        );
        cx.sound(name!("bump"), me.position);
        effects::kick_dust(cx, me);
    }
    GAIT.run(me);
    let jumped = GAIT.jump(me, cx);
    if me.is_grounded() && !jumped {
        if me.attacks(COOLDOWN) {
            me.set_phase(Phase::Pouncing);
            me.velocity = Vec2::new(me.ahead(POUNCE.x), POUNCE.y);
        } else if me.input.travel().x != 0 && !me.contacts.contains(Contacts::LANDED) {
            me.velocity.y = -HOP_SPEED;
        } else {
            gait::coast(me);
        }
    }
    if me.is_grounded() && me.velocity.y < Fx::ZERO {
        cx.sound(name!("hop"), me.position);
    }
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    if !me.is_grounded() {
        return Controls {
            steer: me.input.steer,
            ..Controls::NEUTRAL
        }
        .with(me.input.buttons.now() & Actions::AIM);
    }
    let side = if mind.mood == Mood::Calm {
        i32::from(me.facing)
    } else {
        ai::side_of(me, mind.goal)
    };
    let can_land = |distance| ai::has_footing(me, cx, side, distance);
    let in_range = ai::has_target_within(mind, me, Vec2::px(96, 48)) && can_land(px(72));
    let ready = in_range && side == i32::from(me.facing);
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    let pause = if mind.mood == Mood::Calm { 64 } else { 16 };
    if mind.attack > 0 || !cx.is_turn_of(me, pause) {
        Controls::NEUTRAL.with(buttons)
    } else if in_range {
        ai::facing(side)
    } else if can_land(HOP_LENGTH)
        && !cx
            .room
            .terrain
            .blocks(me.position + Vec2::px(side * 20, -8))
    {
        Controls::steering(side, 0)
    } else {
        ai::facing(if mind.mood == Mood::Calm { -side } else { side })
    }
}

/// The animations that it is drawn with.
pub(crate) struct Art {
    looks: Looks,
    jump: Name,
    fall: Name,
}

impl Art {
    /// Those of `sheet`.
    pub(crate) const fn of(sheet: &str) -> Self {
        Self {
            looks: Looks::of(sheet, COOLDOWN),
            jump: Name::of(sheet).then("/jump"),
            fall: Name::of(sheet).then("/fall"),
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    draw_with(me, canvas, pose, &ART);
}

/// Draws `me` with `art`, and returns where its back is.
#[inline(always)]
pub(crate) fn draw_with(me: &Actor, canvas: &mut Canvas, pose: &Pose, art: &Art) -> Point {
    if me.is_grounded() || me.health == 0 {
        art.looks.draw(me, canvas, pose, pose.feet(me))
    } else {
        let flight = if me.velocity.y < Fx::ZERO {
            art.jump
        } else {
            art.fall
        };
        let back = canvas.animate(flight, me.age, pose.feet(me), pose.style);
        machine::draw_mood(me, canvas, pose);
        back
    }
}
