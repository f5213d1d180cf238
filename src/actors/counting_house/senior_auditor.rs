//! The senior auditor: its beam stays on, and sweeps upwards from the line that it sighted, through
//! whoever jumped. A yank puts the beam out.

use super::auditor::{self, COOLDOWN, State};
use crate::actors::parts::machine::Looks;
use crate::actors::parts::variant;
use crate::gfx::Canvas;
use crate::math::Angle;
use crate::world::{Actor, Context, Kind, Pose};
use crate::{name, phases};

/// The beam turns by this much a tick, for this many ticks.
const TURN: Angle = Angle::degrees(2);
const SWEEP_TICKS: u8 = 24;
/// It bites once in this many ticks.
const BITE_EVERY: u8 = 4;
const LOOKS: Looks = Looks::of("senior_auditor", COOLDOWN);

phases! {
    /// Which way its beam is turning.
    enum Phase {
        Still,
        Clockwise,
        Anticlockwise,
    }
}

/// The senior auditor.
pub static KIND: Kind = Kind {
    area: super::AREA,
    update,
    draw,
    moves: "Hovers   {attack} Sweeping beam   {morph} Leave",
    ..variant::of(&auditor::KIND, "senior_auditor", 11)
};

fn update(me: &mut Actor, cx: &mut Context) {
    if variant::attacks_in(auditor::update, me, cx) {
        State::of_mut(me).sweep_left = SWEEP_TICKS;
        me.set_phase(if me.facing < 0 {
            Phase::Clockwise
        } else {
            Phase::Anticlockwise
        });
        return;
    }
    me.aim = match Phase::of(me) {
        Phase::Still => return,
        Phase::Clockwise => me.aim + TURN,
        Phase::Anticlockwise => me.aim - TURN,
    };
    // An auditor that has only just fired shows its beam, and leaves its aim alone.
    me.cooldown = COOLDOWN;
    auditor::sight(me, cx);
    State::of_mut(me).sweep_left -= 1;
    let left = State::of(me).sweep_left;
    if left % BITE_EVERY == 0 {
        auditor::fire(me, cx);
    }
    if left == 0 {
        me.set_phase(Phase::Still);
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let hat = auditor::draw_with(me, canvas, pose, &LOOKS);
    canvas.play(name!("senior_auditor_trim/quills"), 0, hat, pose.style);
}
