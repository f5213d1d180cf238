//! A muster: one side's share of a battle, and the tube that makes good its losses.

use super::tube;
use crate::actors::machines::{chaser, flyer, hopper, mite, walker};
use crate::data::Class;
use crate::gfx::{Canvas, SCREEN, Style};
use crate::math::{Fx, Vec2, floor, px};
use crate::world::{Actor, Context, Driver, Faction, Kind, Pose, Traits};
use crate::{name, properties, state};

static TROOPS: [&Kind; 5] = [
    &walker::KIND,
    &hopper::KIND,
    &chaser::KIND,
    &flyer::KIND,
    &mite::KIND,
];
/// It counts its troops, and sends one if they are short, once in this many ticks.
const ROLL_CALL: u32 = 16;
/// While the room is this new, and dark, they fall in where they stand and not from the tube.
const FALLING_IN: u32 = 32;

properties! {
    struct Properties {
        required troops: Choice(&["walker", "hopper", "chaser", "flyer", "mite"]),
        required strength: Number(1, 16),
        optional crew: Flag,
        optional until: Awaits,
    }
}

state! {
    struct State {
        /// How many have fallen in.
        present: u8,
    }
}

/// A rectangle from a ceiling to a floor, in which `strength` of the `troops` stand when the room is
/// entered. They never sleep, and drop no scrap. Their tube is at the end behind them, and works
/// `until` a signal. With `crew` set they fight for Hawser, and each carries a pennant.
pub static KIND: Kind = Kind {
    traits: Traits::SLEEPLESS,
    properties: Properties::LIST,
    area: super::AREA,
    place: crate::actors::fixtures::fill_rectangle,
    update,
    draw,
    ..Kind::new("muster", Class::Fixture, [160, 96])
};

fn mouth(me: &Actor) -> Vec2 {
    me.position - Vec2::new(me.ahead(me.half.x - px(16)), me.half.y - px(16))
}

fn is_fighting_for(me: &Actor, other: &Actor) -> bool {
    other.owner == Some(me.handle) && other.driver == Driver::Ai
}

fn update(me: &mut Actor, cx: &mut Context) {
    let muster = Properties::of(me, cx.assets);
    let is_new = cx.room.clock < FALLING_IN;
    if !cx.is_turn_of(me, if is_new { 2 } else { ROLL_CALL }) || cx.has_happened(muster.until) {
        return;
    }
    let kind = TROOPS[muster.troops % TROOPS.len()];
    let present = match is_new {
        true => State::of(me).present.into(),
        false => {
            let machines = cx.actors(Class::Machine);
            machines.filter(|it| is_fighting_for(me, it)).count() as i32
        }
    };
    if present >= muster.strength {
        return;
    }
    let post = if is_new {
        State::of_mut(me).present += 1;
        let across = (me.half.x - kind.half.x) * (2 * present + 1 - muster.strength);
        let down = match kind.traits.contains(Traits::FLIES) {
            true => Fx::ZERO,
            false => me.half.y - kind.half.y,
        };
        me.position + Vec2::new(across / muster.strength, down)
    } else {
        tube::cough(mouth(me) + tube::MOUTH, cx);
        mouth(me) + tube::MOUTH
    };
    // Nothing may appear in plain sight, except out of the tube.
    let is_seen = is_new && cx.room.camera.view().grown(24).contains(post);
    if let Some(recruit) = (!is_seen).then(|| cx.spawn(kind, post)).flatten() {
        (recruit.owner, recruit.facing) = (Some(me.handle), me.facing);
        recruit.traits.insert(Traits::SLEEPLESS);
        if muster.crew {
            recruit.faction = Faction::Crew;
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let lens = pose.lens;
    canvas.animate(
        name!("fittings/tube"),
        0,
        lens.project(mouth(me)),
        pose.style,
    );
    let is_near = (pose.centre.y - SCREEN.y / 2).abs() < SCREEN.y / 2 + floor(me.half.y);
    if is_near && Properties::of(me, canvas.assets).crew {
        let pennant = canvas.frame(name!("fittings/pennant"), me.age);
        let machines = lens.world.actors(Class::Machine);
        for troop in machines.filter(|it| is_fighting_for(me, it)) {
            let top = lens.locate(troop).offset(0, -floor(troop.half.y));
            canvas.sprite(pennant, top, Style::PLAIN);
        }
    }
}
