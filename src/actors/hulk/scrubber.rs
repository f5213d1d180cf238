//! The scrubber: a magnetic floor polisher that does ceilings too. Its jump button turns its
//! weight upside down, and it squirts suds along whichever it is on.

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::gait::{EARLY_JUMP_TICKS, Gait, LATE_JUMP_TICKS};
use crate::actors::parts::machine::{self, Looks};
use crate::actors::{effects, shots};
use crate::data::Class;
use crate::gfx::{Canvas, Style};
use crate::input::{Actions, Controls};
use crate::math::{Angle, Fx, Vec2, px, ratio};
use crate::world::{Actor, Contacts, Context, Kind, Mind, Mood, Pose, Status};
use crate::{name, phases, state};

const GAIT: Gait = Gait {
    top_speed: ratio(7, 4),
    grip: ratio(1, 4),
    air_grip: ratio(1, 4),
    jump_speed: Fx::ZERO,
};
/// It leaves a floor or a ceiling at this speed.
const PUSH_OFF: Fx = px(1);
/// It takes this many ticks to turn over.
const TURN_TICKS: u8 = 10;
const SUDS_SPEED: Fx = ratio(5, 2);
const COOLDOWN: u8 = 24;
const TEMPO: Tempo = Tempo::new(30, 1, 80);
const LOOKS: Looks = Looks::of("scrubber", COOLDOWN);

phases! {
    /// Which way up it is.
    enum Phase {
        Upright,
        /// It falls upwards. Stalled or parked it starts upright again, and so drops.
        Inverted,
    }
}

state! {
    struct State {
        /// Ticks left of turning over.
        turning: u8,
    }
}

/// The scrubber. One placed against a ceiling starts on it.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw,
    ai: Some(think),
    moves: "{jump} Flip over   {attack} Suds   {morph} Leave",
    ..machine::kind("scrubber", [18, 18], 4)
};

/// What it squirts.
pub static SUDS: Kind = Kind {
    art: name!("scrubber/suds"),
    area: super::AREA,
    ..shots::bullet("suds", Class::EnemyShot, 2, 44)
};

fn has_ceiling(me: &Actor, cx: &Context, across: Fx) -> bool {
    let overhead = Vec2::new(across, -me.half.y - px(3));
    cx.room.terrain.blocks(me.position + overhead)
}

fn update(me: &mut Actor, cx: &mut Context) {
    if me.age <= 1 && has_ceiling(me, cx, Fx::ZERO) {
        me.set_phase(Phase::Inverted);
    }
    if Phase::of(me) == Phase::Inverted && me.contacts.contains(Contacts::CEILING) {
        if me.airborne > LATE_JUMP_TICKS {
            cx.sound(name!("land"), me.position);
        }
        me.airborne = 0;
    }
    GAIT.run(me);
    flip(me, cx);
    if Phase::of(me) == Phase::Inverted {
        me.status.insert(Status::WEIGHTLESS);
        me.velocity.y = (me.velocity.y - Kind::GRAVITY).max(px(-6));
    }
    machine::announce(me, cx);
    if me.attacks(COOLDOWN) {
        let nozzle = me.position + Vec2::new(me.ahead(px(10)), Fx::ZERO);
        let speed = me.ahead(SUDS_SPEED + me.velocity.x.abs());
        let velocity = cx.aimed(me, nozzle, Vec2::new(speed, Fx::ZERO));
        cx.shoot(me, &SUDS, nozzle, velocity);
        cx.sound(name!("splash"), nozzle);
    }
}

/// Turns over if asked to, as forgivingly as a jump.
fn flip(me: &mut Actor, cx: &mut Context) {
    State::of_mut(me).turning = State::of(me).turning.saturating_sub(1);
    me.jump_buffer = if me.input.buttons.pressed(Actions::JUMP) {
        EARLY_JUMP_TICKS + 1
    } else {
        me.jump_buffer.saturating_sub(1)
    };
    if me.jump_buffer > 0 && me.airborne <= LATE_JUMP_TICKS {
        (me.jump_buffer, me.airborne) = (0, u8::MAX);
        State::of_mut(me).turning = TURN_TICKS;
        let (phase, push) = match Phase::of(me) {
            Phase::Upright => (Phase::Inverted, -PUSH_OFF),
            Phase::Inverted => (Phase::Upright, PUSH_OFF),
        };
        me.set_phase(phase);
        me.velocity.y = push;
        cx.sound(name!("hop"), me.position);
        effects::puff(cx, &effects::SPARK, me.position, Vec2::ZERO);
    }
}

/// On a ceiling it creeps over its target and drops. On a floor it stays, and squirts.
fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    mind.watch(me, cx, ai::SIGHT);
    let side = ai::side_of(me, mind.goal);
    let level = ai::has_target_within(mind, me, Vec2::px(104, 24));
    let overhead =
        Phase::of(me) == Phase::Inverted && ai::has_target_within(mind, me, Vec2::px(28, 168));
    let ready = overhead || (level && side == i32::from(me.facing));
    let buttons = TEMPO.buttons(mind, me, cx, ready);
    if buttons == Actions::ATTACK && Phase::of(me) == Phase::Inverted && !level {
        Controls::NEUTRAL.with(Actions::JUMP)
    } else if mind.attack > 0 {
        Controls::NEUTRAL.with(buttons)
    } else if Phase::of(me) != Phase::Inverted {
        ai::stalk(mind, me, cx, px(72))
    } else if mind.mood == Mood::Hunting && has_ceiling(me, cx, px(side * 28)) {
        Controls::steering(side, 0)
    } else {
        Controls::NEUTRAL
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let turning = State::of(me).turning;
    if Phase::of(me) != Phase::Inverted && turning == 0 {
        LOOKS.draw(me, canvas, pose, pose.centre.offset(0, me.sink.into()));
        return;
    }
    let inverted = Phase::of(me) == Phase::Inverted;
    let rest = if inverted { Angle::LEFT } else { Angle::RIGHT };
    let turn = rest - Angle::degrees(180 / TURN_TICKS as i32).times(turning.into());
    let (animation, age) = LOOKS.pick(me);
    let style = Style {
        mirrored: pose.style.mirrored != inverted,
        ..pose.style
    };
    let frame = canvas.frame(animation, age);
    canvas.rotated(frame, pose.centre, turn, style);
}
