//! Shackle, the splice drone that a second player flies. It is quick and frail: it stuns, dashes,
//! boards machines, and can bear Hawser for a few seconds.

pub mod seat;
pub mod zap;

use super::effects;
use super::parts::machine;
use crate::data::Class;
use crate::gfx::{Canvas, Colour, Style};
use crate::input::{Actions, stick_speed};
use crate::math::{Angle, Fx, Vec2, approach, floor, px, ratio};
use crate::world::{Actor, Context, Faction, Hit, Jolt, Kind, Pose, Status, Traits};
use crate::{name, state};

const TOP_SPEED: Fx = px(3);
const LADEN_SPEED: Fx = ratio(7, 4);
/// How hard it can pull upwards under Hawser, whose weight takes about a third of that.
const HEAVE: Fx = px(1);
const THRUST: Fx = ratio(3, 8);
const DASH_SPEED: Fx = px(7);
const DASH_TICKS: u8 = 9;
/// From the start of one dash to the next.
const DASH_EVERY: u8 = 36;
const COOLDOWN: u8 = 18;
/// The edge of the view keeps it this many pixels inside, and sweeps it along at this speed.
const FENCE: i32 = 10;
const SWEEP: Fx = px(4);

state! {
    struct State {
        /// Ticks until it can dash again.
        winded: u8,
    }
}

/// Shackle. It is too tall for a gap that only the wheel should pass.
pub static KIND: Kind = Kind {
    health: 6,
    faction: Faction::Crew,
    traits: Traits::BODY
        .union(Traits::NIMBLE)
        .union(Traits::TARGET)
        .union(Traits::FLIES)
        .union(Traits::UNPLACED),
    update,
    draw,
    damage,
    moves: "{attack} Stun or board   {jump} Dash   {rope} Recall",
    ..Kind::new("shackle", Class::Machine, [14, 18])
};

fn is_dashing(me: &Actor) -> bool {
    State::of(me).winded > DASH_EVERY - DASH_TICKS
}

fn update(me: &mut Actor, cx: &mut Context) {
    me.status.insert(Status::WEIGHTLESS | Status::DROPPING);
    me.face(me.input.side());
    me.aim = me.input.direction_or_ahead(me.facing);
    let winded = State::of(me).winded;
    State::of_mut(me).winded = winded.saturating_sub(1);
    if me.input.buttons.pressed(Actions::JUMP) && winded == 0 {
        State::of_mut(me).winded = DASH_EVERY;
        me.velocity = Vec2::polar(me.aim, DASH_SPEED);
        cx.sound(name!("thrust"), me.position);
    }
    if is_dashing(me) {
        dash(me, cx);
    } else {
        fly(me, cx);
    }
    if me.attacks(COOLDOWN) {
        zap::fire(me, cx);
    }
}

fn fly(me: &mut Actor, cx: &Context) {
    let is_laden = cx.seat.hangs_from(me);
    let (steer, top) = (
        me.input.travel(),
        if is_laden { LADEN_SPEED } else { TOP_SPEED },
    );
    let fence = cx.room.camera.view().grown(-FENCE);
    let axis = |speed: Fx, stick: i8, at: Fx, least: Fx, most: Fx| {
        let speed = approach(speed, stick_speed(stick, top), THRUST);
        speed
            .max((least - at).min(SWEEP))
            .min((most - at).max(-SWEEP))
    };
    if is_laden {
        // The rope stops it afresh on every tick, so it has no speed to build on.
        me.velocity.y = stick_speed(steer.y, HEAVE - THRUST);
    }
    let (speed, at) = (me.velocity, me.position);
    me.velocity = Vec2::new(
        axis(speed.x, steer.x, at.x, fence.min.x, fence.max.x),
        axis(speed.y, steer.y, at.y, fence.min.y, fence.max.y),
    );
}

/// It goes on through what it meets, and stuns that through any shield.
fn dash(me: &Actor, cx: &mut Context) {
    effects::puff(cx, &effects::SPARK, me.position, Vec2::ZERO);
    if let Some(victim) = cx.victim_in(me.bounds().grown(2), me.faction, None) {
        if cx.get(victim).is_some_and(|it| it.hurt == 0) {
            zap::stun(me, victim, true, cx);
        }
    }
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    if is_dashing(me) {
        return false;
    }
    if machine::wound(me, cx, hit) {
        cx.feel_in(me, Jolt::BLAST);
        cx.sound(name!("explode"), me.position);
        effects::puff(cx, &effects::EXPLOSION, me.position, Vec2::ZERO);
        effects::scatter(cx, &effects::DEBRIS, me.position, 4, px(2));
        seat::lose(cx);
        me.remove();
    }
    true
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let art = match () {
        () if pose.lens.world.seat.hangs_from(me) => name!("shackle/heave"),
        () if is_dashing(me) => name!("shackle/dash"),
        () if me.cooldown > COOLDOWN / 2 => name!("shackle/fire"),
        () if me.ahead(me.velocity.x) > px(1) => name!("shackle/move"),
        () => me.kind.art,
    };
    let bob = floor(Angle::degrees(6).times(me.age.into()).sin() * 3 / 2);
    let at = pose.centre.offset(0, bob);
    let lamp = Style::tinted(Colour::rgb(16, 56, 72));
    canvas.animate(name!("effects/glow"), 0, at, lamp);
    canvas.animate(art, me.age, at, pose.style);
}
