//! Hawser inside a machine. He is a spark over its head, still in his own slot and with his own
//! health, and it is he who watches for the button that leaves it.

use super::wheel;
use crate::actors::machines::stalled;
use crate::actors::parts::machine::MERCY_TICKS;
use crate::data::Class;
use crate::gfx::{Canvas, Colour, Style};
use crate::input::Actions;
use crate::math::{Angle, Bounds, Fx, Vec2, floor, px};
use crate::name;
use crate::world::{
    Actor, Contacts, Context, Driver, Faction, Handle, Input, Kind, Pose, Traits, Trigger,
};

/// How fast he comes out of the top of a machine.
const EJECT_SPEED: Fx = px(-4);

const AURA: Colour = Colour::rgb(16, 84, 112);

/// The spark. The machine that he is in is the seat's unit.
pub static KIND: Kind = Kind {
    faction: Faction::Crew,
    traits: Traits::GLOWS,
    update,
    draw,
    ..Kind::new("rider", Class::Player, [14, 14])
};

/// Gives the pad to `machine`, from whichever unit had it. Nothing else about the machine
/// changes but its side.
pub fn board(machine: &mut Actor, cx: &mut Context) {
    let Some(hero) = cx.seat.body() else { return };
    cx.with(hero, |hawser, cx| {
        if *hawser.kind == KIND {
            cx.seat.unit().and_then(|last| cx.with(last, stalled::park));
        }
        cx.transform(hawser, &KIND);
        hawser.velocity = Vec2::ZERO;
        (machine.input, machine.trigger) = (hawser.input, Trigger::Idle);
    });
    (machine.driver, machine.faction) = (Driver::Pad, Faction::Crew);
    cx.seat.drive(machine.handle);
    cx.sound(name!("board"), machine.position);
}

fn update(me: &mut Actor, cx: &mut Context) {
    let Some(machine) = cx.player() else {
        return step_out(me, cx, None);
    };
    (me.position, me.half, me.facing) = (machine.position, machine.half, machine.facing);
    if machine.health == 0 {
        step_out(me, cx, None);
        me.hurt = MERCY_TICKS;
    } else if me.input.buttons.pressed(Actions::MORPH) {
        step_out(me, cx, Some(machine.handle));
    }
}

/// Turns back into Hawser, and parks `machine` if there is anything left of it.
fn step_out(me: &mut Actor, cx: &mut Context, machine: Option<Handle>) {
    if let Some(machine) = machine {
        cx.with(machine, |machine, cx| {
            machine.input = Input::NEUTRAL;
            stalled::park(machine, cx);
        });
    }
    // Level with its feet, or else with its head. The wheel fits wherever a machine does.
    let slack = Vec2::new(Fx::ZERO, me.half.y - super::KIND.half.y);
    let fits = |at: &Vec2| cx.room.terrain.fits(Bounds::around(*at, super::KIND.half));
    let upright = [me.position + slack, me.position - slack]
        .into_iter()
        .find(fits);
    cx.transform(
        me,
        if upright.is_some() {
            &super::KIND
        } else {
            &wheel::KIND
        },
    );
    me.teleport(upright.unwrap_or(me.position));
    (me.carrier, me.contacts, me.airborne) = (None, Contacts::empty(), u8::MAX);
    (me.velocity, me.trigger) = (Vec2::new(Fx::ZERO, EJECT_SPEED), Trigger::Idle);
    cx.seat.drive(me.handle);
    cx.sound(name!("eject"), me.position);
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    // Among machines that look just like it, his is the one that is lit.
    canvas.animate(name!("effects/halo"), 0, pose.centre, Style::tinted(AURA));
    let bob = floor(Angle::degrees(6).times(me.age.into()).sin() * 2);
    canvas.animate(
        name!("hawser_spark/fly"),
        me.age,
        pose.centre.offset(0, bob - floor(me.half.y) - 9),
        Style::PLAIN,
    );
}
