//! The Receiver's body, which outlasts it and has a slot for the last payment.

use super::arm;
use crate::actors::effects;
use crate::data::Class;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::Vec2;
use crate::world::{Actor, Context, Conversation, Frob, Handle, Jolt, Kind, Offer, Pose, Traits};
use crate::{name, phases, properties};

/// From its feet to the middle of its picture, to its right shoulder, and to its collar.
const MIDDLE: Vec2 = Vec2::px(0, -52);
pub(super) const SHOULDER: Vec2 = Vec2::px(60, -88);
pub(super) const COLLAR: Vec2 = Vec2::px(0, -100);
/// It stands back from the fight in this light, and in that once it has stopped.
const WORKING: Colour = Colour::rgb(100, 100, 120);
const STOPPED: Colour = Colour::rgb(68, 68, 96);

properties! {
    struct Properties {
        required beaten: Awaits,
        required script: Script,
        required signal: Raises,
    }
}

phases! {
    /// How things stand with it.
    enum Phase {
        Running,
        Beaten,
        Paid,
    }
}

/// The engine. Place it where the Receiver is placed. Once that is `beaten` it can be paid, which
/// shows `script` and raises `signal`.
pub static KIND: Kind = Kind {
    traits: Traits::SLEEPLESS,
    properties: Properties::LIST,
    area: super::AREA,
    update,
    draw,
    ..Kind::new("engine", Class::Fixture, [22, 32])
};

static SLOT: Frob = Frob {
    public: false,
    offer: |_, _, _| Offer::verb("Pay one rivet"),
    act: pay,
};

fn update(me: &mut Actor, cx: &mut Context) {
    let Properties { beaten, signal, .. } = Properties::of(me, cx.assets);
    let phase = match (cx.has_happened(beaten), cx.has_happened(signal)) {
        (false, false) => Phase::Running,
        (true, true) => Phase::Paid,
        _ => Phase::Beaten,
    };
    if phase != Phase::of(me) {
        me.set_phase(phase);
        cx.room
            .frobs
            .set(me.handle, (phase == Phase::Beaten).then_some(&SLOT));
    }
    if phase >= Phase::Beaten && me.age % 16 == 0 {
        effects::puff(cx, &effects::SMOKE, me.feet() + COLLAR, Vec2::px(0, -1));
    }
    if phase == Phase::Paid && !cx.room.conversation.is_running() {
        cx.output.tune = name!("chase");
        if me.age % 64 == 0 {
            cx.feel(Jolt::THUD);
            cx.sounds.cue(name!("rumble"), 0);
        }
    }
}

/// Touches the pilot, who keeps the signal.
fn pay(me: &mut Actor, _: Handle, cx: &mut Context) {
    let Properties { script, signal, .. } = Properties::of(me, cx.assets);
    cx.room.conversation = Conversation::new(script, me.handle);
    cx.raise(signal);
    cx.sounds.cue(name!("bell"), 0);
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let (style, age) = match Phase::of(me) {
        Phase::Running => (Style::tinted(WORKING), me.age),
        _ => (Style::tinted(STOPPED), 0),
    };
    let (feet, shoulder) = (pose.feet(me), SHOULDER.floor());
    canvas.animate(
        name!("receiver_engine/idle"),
        0,
        feet + MIDDLE.floor(),
        style,
    );
    for x in [-shoulder.x, shoulder.x] {
        canvas.animate(
            name!("receiver/gear"),
            age,
            feet.offset(x, shoulder.y),
            style,
        );
    }
    arm::draw_bones(canvas, pose.lens, feet, style);
    if Phase::of(me) == Phase::Beaten && pose.lens.blink(me.age % 32 < 20) {
        canvas.animate(name!("effects/glow"), 0, pose.centre, Style::PLAIN);
    }
}
