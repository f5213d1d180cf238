//! A service hatch that looks after one machine, so that no puzzle is spoilt by losing it.
//!
//! If the machine blows up, or has been left far off when Hawser comes back to the hatch, another
//! is sent up, parked.

use crate::actors::machines::stalled;
use crate::actors::{CAST, effects};
use crate::data::{Class, Name};
use crate::gfx::Canvas;
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Context, Kind, Link, Mood, Pose, Traits};
use crate::{name, phases, state};

/// A machine farther off than this, on either axis, has strayed.
const STRAYED: Vec2 = Vec2::px(96, 40);
/// Hawser recalls it by coming this near, in pixels.
const CALL: i32 = 12;
/// The shutter takes this long to go up, and as long to come down.
const SHUTTER_TICKS: u16 = 32;

phases! {
    /// What it is doing.
    enum Phase {
        New,
        Minding,
        Sending,
    }
}

state! {
    struct State {
        /// The machine that it looks after.
        machine: Link,
        /// The kind that its machine is when working.
        kind: Name,
        /// How far its shutter is up, in ticks.
        shutter: u16,
    }
}

/// The hatch. It adopts the machine placed nearest to it.
pub static KIND: Kind = Kind {
    traits: Traits::SLEEPLESS,
    area: super::AREA,
    update,
    draw,
    ..Kind::new("dumbwaiter", Class::Fixture, [32, 44])
};

fn update(me: &mut Actor, cx: &mut Context) {
    match Phase::of(me) {
        Phase::New => adopt(me, cx),
        Phase::Minding => mind(me, cx),
        Phase::Sending => send(me, cx),
    }
    if let Some(machine) = State::of(me).machine.get() {
        cx.keep_awake(machine);
    }
}

fn adopt(me: &mut Actor, cx: &Context) {
    let nearest = cx
        .actors(Class::Machine)
        .min_by_key(|machine| (machine.position - me.position).taxicab());
    if let Some(machine) = nearest {
        let state = State::of_mut(me);
        (state.machine, state.kind) = (machine.handle.into(), stalled::working_kind(machine).id);
        me.set_phase(Phase::Minding);
    }
}

fn mind(me: &mut Actor, cx: &mut Context) {
    State::of_mut(me).shutter = State::of(me).shutter.saturating_sub(1);
    let state = State::of(me);
    let whole = |machine: &&Actor| machine.kind.id == state.kind || *machine.kind == stalled::KIND;
    if let Some(machine) = cx.linked(state.machine).filter(whole) {
        let way = machine.position - me.position;
        let strayed = way.x.abs() > STRAYED.x || way.y.abs() > STRAYED.y;
        let idle = machine.health > 0 && machine.mind.mood == Mood::Calm;
        let calls = |player: &Actor| {
            cx.seat.body() == Some(player.handle)
                && me.bounds().grown(CALL).overlaps(player.bounds())
        };
        if !(strayed && idle && cx.player().is_some_and(calls)) {
            return;
        }
        let (handle, position) = (machine.handle, machine.position);
        effects::puff(cx, &effects::BURST, position, Vec2::ZERO);
        cx.remove(handle);
    }
    State::of_mut(me).machine = Link::NONE;
    me.set_phase(Phase::Sending);
    cx.sound(name!("lift"), me.position);
}

fn send(me: &mut Actor, cx: &mut Context) {
    if State::of(me).shutter < SHUTTER_TICKS {
        State::of_mut(me).shutter += 1;
        return;
    }
    let Some(kind) = CAST.kind(State::of(me).kind) else {
        return;
    };
    let position = me.feet() - Vec2::new(Fx::ZERO, kind.half.y);
    if let Some(machine) = stalled::spawn_parked(kind, position, cx) {
        State::of_mut(me).machine = machine.into();
        me.set_phase(Phase::Minding);
        cx.sound(name!("bell"), me.position);
        effects::scatter(cx, &effects::DUST, position, 4, px(1));
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    canvas.animate(
        name!("dumbwaiter/opening"),
        State::of(me).shutter,
        pose.feet(me),
        pose.style,
    );
}
