//! Hawser on his own two legs. His other forms, and his tools, are the modules here.

pub mod catch;
pub mod fallen;
pub mod gun;
pub mod hook;
pub mod mine;
pub mod rider;
mod swing;
pub mod wheel;

use super::effects;
use super::items::purse;
use super::parts::gait::Gait;
use super::parts::machine::{self, MERCY_TICKS};
use crate::data::{Class, Name};
use crate::gfx::{Canvas, Style};
use crate::input::Actions;
use crate::math::{Fx, Vec2, px, ratio};
use crate::world::{
    Actor, Contacts, Context, Faction, Gear, Hit, Kind, Link, Pilot, Pose, Status, Traits, Trigger,
};
use crate::{name, state};

/// How he runs and jumps: about three and a half tiles up, and six across.
pub const GAIT: Gait = Gait {
    top_speed: ratio(9, 4),
    grip: ratio(1, 4),
    air_grip: ratio(3, 16),
    jump_speed: ratio(56, 10),
};

const BASE_HEALTH: i16 = 10;
const HEALTH_A_PLATE: i16 = 2;
/// As much as the gauge can show.
const MAX_HEALTH: i16 = 32;
/// A landing is shown for this many ticks.
const LANDING_TICKS: u16 = 8;
const SKIP_TICKS: u8 = 8;
const TICKS_A_STEP: u16 = 15;

state! {
    struct State {
        /// His hook, while it is out.
        hook: Link,
        /// The actor that it would catch.
        quarry: Link,
        /// Ticks left of showing a landing.
        landing: u16,
    }
}

/// Hawser.
pub static KIND: Kind = Kind {
    health: BASE_HEALTH,
    faction: Faction::Crew,
    traits: Traits::BODY.union(Traits::NIMBLE).union(Traits::TARGET),
    place: |_, cx| purse::set_out(cx),
    update,
    draw,
    damage,
    ..Kind::new("hawser", Class::Player, [14, 28])
};

/// His health when he is whole.
pub fn full_health(pilot: &Pilot) -> i16 {
    (BASE_HEALTH + pilot.difficulty.spare_health() + HEALTH_A_PLATE * i16::from(pilot.plating))
        .min(MAX_HEALTH)
}

fn update(me: &mut Actor, cx: &mut Context) {
    let was_skidding = is_skidding(me);
    GAIT.run(me);
    if GAIT.jump(me, cx) {
        cx.sound(name!("jump"), me.position);
        effects::kick_dust(cx, me);
    }
    footfalls(me, cx, was_skidding);
    gun::operate(me, cx);
    hook::operate(me, cx);
    if me.input.buttons.pressed(Actions::MORPH) && cx.pilot.gear.contains(Gear::WHEEL) {
        wheel::curl_up(me, cx);
    }
}

/// The sounds and dust of his feet.
fn footfalls(me: &mut Actor, cx: &mut Context, was_skidding: bool) {
    State::of_mut(me).landing = State::of(me).landing.saturating_sub(1);
    if me.contacts.contains(Contacts::LANDED) && me.age > 2 {
        State::of_mut(me).landing = LANDING_TICKS;
        cx.sound(name!("land"), me.position);
        effects::kick_dust(cx, me);
    } else if is_skidding(me) && !was_skidding {
        cx.sound(name!("skid"), me.position);
        effects::puff(
            cx,
            &effects::DUST,
            me.feet() - Vec2::px(0, 3),
            me.velocity / 3,
        );
    } else if me.is_grounded() && me.velocity.x.abs() > px(1) && me.age % TICKS_A_STEP == 0 {
        cx.sound(name!("step"), me.position);
    }
}

fn is_skidding(me: &Actor) -> bool {
    me.is_grounded()
        && me.input.travel().x != 0
        && me.ahead(me.velocity.x) < -px(1)
        && me.input.aim == Default::default()
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    // A hit lifts him off his feet, or grip would cancel its push at once.
    let push = Vec2::new(
        px(2) * hit.push.x.to_bits().signum() - me.velocity.x,
        hit.push.y.min(px(-2)),
    );
    if machine::wound(me, cx, Hit { push, ..hit }) {
        fallen::fall(me, cx);
    }
    true
}

/// Legs, torso and gun are separate sprites, each hung on the one before, so that he can run one
/// way and shoot another.
fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let feet = pose.feet(me);
    // Dragged along on the rope he skips, and his shadow should not blink.
    let is_skipping = me.status.contains(Status::INACTIVE) && me.airborne <= SKIP_TICKS;
    if me.is_grounded() || is_skipping {
        canvas.animate(name!("effects/shadow"), 0, feet, Style::PLAIN);
    }
    let (legs, age) = legs(me);
    let hip = canvas.animate(legs, age, feet, pose.style);
    let (torso, age) = torso(me, legs);
    let shoulder = canvas.animate(torso, age, hip, pose.style);
    gun::draw(me, canvas, shoulder, pose);
}

fn legs(me: &Actor) -> (Name, u16) {
    const APEX: Fx = ratio(3, 2);
    let animation = if !me.is_grounded() {
        match me.velocity.y {
            _ if me.status.contains(Status::INACTIVE) => name!("hawser_legs/hang"),
            speed if speed < -APEX => name!("hawser_legs/rise"),
            speed if speed < APEX => name!("hawser_legs/apex"),
            _ => name!("hawser_legs/fall"),
        }
    } else if is_skidding(me) {
        name!("hawser_legs/skid")
    } else if me.velocity.x.abs() > ratio(1, 8) {
        // With free aim he can face away from where he is going; the cycle then runs backwards.
        let backwards = me.ahead(me.velocity.x) < Fx::ZERO;
        return (
            name!("hawser_legs/run"),
            if backwards { !me.age } else { me.age },
        );
    } else if State::of(me).landing > 0 {
        return (
            name!("hawser_legs/land"),
            LANDING_TICKS - State::of(me).landing,
        );
    } else {
        name!("hawser_legs/idle")
    };
    (animation, me.age)
}

fn torso(me: &Actor, legs: Name) -> (Name, u16) {
    const STEEP: Fx = ratio(1, 2);
    let animation = match me.aim.sin() {
        _ if me.hurt > MERCY_TICKS - 14 => {
            return (name!("hawser_torso/hurt"), (MERCY_TICKS - me.hurt).into());
        }
        _ if State::of(me).hook != Link::NONE => name!("hawser_torso/rope"),
        _ if matches!(me.trigger, Trigger::Armed { .. }) => name!("hawser_torso/frob"),
        rise if rise < -STEEP => name!("hawser_torso/up"),
        rise if rise > STEEP => name!("hawser_torso/down"),
        _ if me.cooldown > 0 => {
            return (
                name!("hawser_torso/shoot"),
                gun::ticks_since_shot(me).into(),
            );
        }
        _ if legs == name!("hawser_legs/run") => name!("hawser_torso/run"),
        _ => name!("hawser_torso/idle"),
    };
    (animation, me.age)
}
