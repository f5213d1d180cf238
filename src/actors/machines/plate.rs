//! A shield or a plate that the rope has torn off. It spins through the air, hurts what it meets,
//! and lies where it falls for a moment.

use crate::actors::effects;
use crate::actors::parts::{gait, missile};
use crate::data::{Class, Name};
use crate::gfx::Canvas;
use crate::math::{Angle, Vec2};
use crate::world::{Actor, Context, Kind, Pose, Traits};
use crate::{name, state};

const LIFE: u16 = 150;
const SPIN: Angle = Angle::degrees(17);

state! {
    struct State {
        /// Its picture, which is that of the machine that it came from.
        art: Name,
    }
}

/// The loose plate.
pub static KIND: Kind = Kind {
    traits: Traits::BODY.union(Traits::UNPLACED),
    update,
    draw,
    ..Kind::new("torn_plate", Class::Machine, [10, 10])
};

/// Tears the plate off `machine`, with a rope that is held at `hand`.
pub fn tear_off(machine: &mut Actor, hand: Vec2, cx: &mut Context) {
    machine.traits.remove(Traits::PLATED);
    cx.sound(name!("tear"), machine.position);
    // The middle of a boss may be deep in the floor, and nothing is thrown from inside that.
    let inside = machine.bounds().grown(-5).nearest(hand);
    if let Some(plate) = cx.spawn(&KIND, inside).map(|plate| plate.handle) {
        cx.with(plate, |plate, cx| {
            State::of_mut(plate).art = machine.kind.plate;
            (plate.owner, plate.facing) = (Some(machine.handle), machine.facing);
            missile::tug(plate, hand, cx);
            if !cx.room.terrain.fits(plate.bounds()) {
                plate.remove();
            }
        });
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    gait::coast(me);
    me.aim = if me.is_grounded() {
        Angle::UP
    } else {
        me.aim + SPIN
    };
    // It starts inside its machine.
    let is_clear = (me.owner.and_then(|owner| cx.get(owner)))
        .is_none_or(|owner| !owner.bounds().overlaps(me.bounds()));
    if is_clear {
        missile::fly(me, cx);
    }
    if me.age >= LIFE {
        effects::puff(cx, &effects::DUST, me.position, Vec2::ZERO);
        me.remove();
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let frame = canvas.frame(State::of(me).art.some().unwrap_or(KIND.plate), 0);
    canvas.rotated(frame, pose.centre, me.aim, pose.style);
}
