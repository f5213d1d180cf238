//! A muster: one side's share of a battle, and the tube that makes good its losses.

use heapless::Vec;

use super::tube;
use crate::actors::fixtures;
use crate::actors::machines::{chaser, flyer, hopper, mite, walker};
use crate::data::Class;
use crate::gfx::{Canvas, Style};
use crate::math::{Fx, Vec2, floor, px};
use crate::world::{Actor, Context, Driver, Faction, Handle, Kind, Pose, Status, Traits};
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
/// Troops are in action within this many pixels of the view.
const FIELD_MARGIN: i32 = 4;
/// No part of a tube is further than this from its mouth, in pixels.
const TUBE_REACH: i32 = 64;
/// About this many are looked at in a tick, to see whether they are.
const INSPECTED: usize = 24;
/// What one that is out of action goes without, so that nothing need look at it.
const NOTICEABLE: Traits = Traits::TARGET.union(Traits::SELECTABLE);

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
        /// Whether it is the room's first, which sees to the whole battle.
        is_marshal: bool,
    }
}

/// A rectangle from a ceiling to a floor, in which `strength` of the `troops` stand when the room is
/// entered. They keep their slots, stand easy while out of view, and drop no scrap. Their tube is at the end behind them, and works
/// `until` a signal. With `crew` set they fight for Hawser, and each carries a pennant.
pub static KIND: Kind = Kind {
    traits: Traits::SLEEPLESS,
    properties: Properties::LIST,
    area: super::AREA,
    place,
    update,
    draw,
    ..Kind::new("muster", Class::Fixture, [160, 96])
};

fn mouth(me: &Actor) -> Vec2 {
    me.position - Vec2::new(me.ahead(me.half.x - px(16)), me.half.y - px(16))
}

fn place(me: &mut Actor, cx: &mut Context) {
    fixtures::fill_rectangle(me, cx);
    let first = cx.actors(Class::Fixture).find(|it| *it.kind == KIND);
    State::of_mut(me).is_marshal = first.is_none_or(|first| first.handle == me.handle);
}

fn is_easy(troop: &Actor) -> bool {
    troop.status.contains(Status::INACTIVE)
}

/// Stands easy those that have gone out of view, and sends in those that have come into it. Two
/// ticks of a hundred in action would not fit in a frame at 50 Hz.
#[inline(never)]
fn marshal(cx: &mut Context) {
    let field = cx.room.camera.view().grown(FIELD_MARGIN);
    let mut changing = Vec::<Handle, INSPECTED>::new();
    for troop in cx.actors_in_turn(Class::Machine, INSPECTED) {
        let is_troop = troop.owner.is_some() && (troop.driver == Driver::Ai || is_easy(troop));
        let is_wanted = || field.contains(troop.position) || cx.seat.hangs_from(troop);
        if is_troop && is_wanted() == is_easy(troop) {
            changing.push(troop.handle).ok();
        }
    }
    for &handle in &changing {
        if let Some(troop) = cx.get_mut(handle) {
            troop.driver = if is_easy(troop) {
                Driver::Ai
            } else {
                Driver::Nobody
            };
            troop.status.toggle(Status::INACTIVE);
            troop.traits.toggle(NOTICEABLE);
        }
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    if State::of(me).is_marshal {
        marshal(cx);
    }
    let is_new = cx.room.clock < FALLING_IN;
    if cx.is_turn_of(me, if is_new { 2 } else { ROLL_CALL }) {
        call_roll(me, cx, is_new);
    }
}

#[inline(never)]
fn call_roll(me: &mut Actor, cx: &mut Context, is_new: bool) {
    let muster = Properties::of(me, cx.assets);
    if cx.has_happened(muster.until) {
        return;
    }
    let kind = TROOPS[muster.troops % TROOPS.len()];
    let present = match is_new {
        true => State::of(me).present.into(),
        false => {
            let own = cx
                .actors(Class::Machine)
                .filter(|it| it.owner == Some(me.handle));
            let fit = own.filter(|it| it.health > 0);
            fit.take(muster.strength as usize).count() as i32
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
    if lens
        .world
        .room
        .camera
        .view()
        .grown(TUBE_REACH)
        .contains(mouth(me))
    {
        let at = lens.project(mouth(me));
        canvas.animate(name!("fittings/tube"), 0, at, pose.style);
    }
    if State::of(me).is_marshal {
        let pennant = canvas.frame(name!("fittings/pennant"), me.age);
        let is_ours = |it: &&Actor| it.driver == Driver::Ai && it.faction == Faction::Crew;
        for troop in lens.world.actors(Class::Machine).filter(is_ours) {
            let top = lens.locate(troop).offset(0, -floor(troop.half.y));
            canvas.sprite(pennant, top, Style::PLAIN);
        }
    }
}
