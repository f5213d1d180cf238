//! The repairbot. Frobbing it is an order: it flies to whoever gave that, on whatever side,
//! repairs them, and goes back to its post.

use crate::actors::effects;
use crate::actors::parts::ai;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::input::{Controls, stick_speed};
use crate::math::{Angle, Fx, Vec2, approach, floor, px, ratio};
use crate::world::{Actor, Context, Frob, Handle, Kind, Link, Mind, Offer, Pose};
use crate::{name, state};

const TOP_SPEED: Fx = ratio(5, 2);
const THRUST: Fx = ratio(1, 5);
/// It can work on a patient this many pixels away.
const REACH: i32 = 12;
const TICKS_A_POINT: u16 = 12;
/// It gives up on a patient who gets this far from its post.
const LEASH: Fx = px(200);

state! {
    struct State {
        /// Who gave it its order.
        patient: Link,
        /// Ticks that it has spent at their side.
        work: u16,
    }
}

/// The repairbot.
pub static KIND: Kind = Kind {
    update,
    draw,
    ai: Some(think),
    frob: Some(&Frob {
        public: true,
        offer,
        act: take_order,
    }),
    ..Kind::new("repairbot", Class::Machine, [16, 16])
};

/// Whether `server` is a repairbot that has taken `patient`'s order.
pub fn is_serving(server: &Actor, patient: &Actor) -> bool {
    *server.kind == KIND && State::of(server).patient == patient.handle.into()
}

fn offer(me: &Actor, frobber: &Actor, cx: &Context) -> Offer {
    match State::of(me).patient.get() {
        Some(_) => Offer::refusal("Working"),
        None => Offer::when(
            frobber.health < cx.full_health(frobber),
            "Repair me",
            "Nothing to repair",
        ),
    }
}

/// Touches the unit that gave the order.
fn take_order(me: &mut Actor, frobber: Handle, cx: &mut Context) {
    State::of_mut(me).patient = frobber.into();
    cx.sound(name!("terminal"), me.position);
}

fn update(me: &mut Actor, cx: &mut Context) {
    let steer = me.input.travel();
    me.velocity.x = approach(me.velocity.x, stick_speed(steer.x, TOP_SPEED), THRUST);
    me.velocity.y = approach(me.velocity.y, stick_speed(steer.y, TOP_SPEED), THRUST);

    let post = me.home(cx.assets);
    let needs_work = |patient: &&Actor| {
        (1..cx.full_health(patient)).contains(&patient.health)
            && (patient.position - post).is_within(LEASH)
    };
    let Some(&patient) = cx.linked(State::of(me).patient).filter(needs_work) else {
        let state = State::of_mut(me);
        (state.patient, state.work) = (Link::NONE, 0);
        return super::turn_to_player(me, cx);
    };
    me.face((patient.position.x - me.position.x).to_bits());
    State::of_mut(me).work = if me.bounds().grown(REACH).overlaps(patient.bounds()) {
        State::of(me).work + 1
    } else {
        0
    };
    if State::of(me).work > 0 && State::of(me).work % TICKS_A_POINT == 0 {
        if let Some(patient) = cx.get_mut(patient.handle) {
            patient.health += 1;
        }
        cx.sound(name!("repair"), me.position);
        effects::rise_from(cx, &effects::HEAL, &patient);
    }
}

fn think(_: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    let goal = match cx.linked(State::of(me).patient) {
        Some(patient) => {
            patient.position
                - Vec2::new(
                    (patient.half.x + px(10)) * ai::side_of(me, patient.position),
                    px(6),
                )
        }
        None => me.home(cx.assets) - Vec2::new(Fx::ZERO, me.half.y),
    };
    ai::fly_to(me, goal)
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let art = match State::of(me).work {
        0 if me.velocity.x.abs() > ratio(1, 2) => name!("repairbot/move"),
        0 => me.kind.art,
        _ => name!("repairbot/repair"),
    };
    let bob = floor(Angle::degrees(5).times(me.age.into()).sin() * 2);
    canvas.animate(art, me.age, pose.centre.offset(0, bob), pose.style);
}
