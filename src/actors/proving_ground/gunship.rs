//! The Gunship: a duel, and the test of the tank and the long line.
//!
//! While it has its plating only shells hurt it. It strafes a spot that it has sighted on, brackets
//! the player with ranging shots, and charges at the height of a tank's gun, where a shell in the
//! teeth throws it back. Stripped, it wrecks the tank and stays high. Its belly is still proof, so
//! it must be shot from a rope, level with it or above.

use super::{airframe, barrage, tactics, tank_drop};
use crate::actors::machines::wreck;
use crate::actors::parts::{boss, machine};
use crate::actors::{effects, shots};
use crate::data::Class;
use crate::input::stick_speed;
use crate::math::{Angle, Fx, Vec2, approach, px, ratio};
use crate::world::{Actor, Context, Force, Hit, Jolt, Kind, Traits};
use crate::{name, phases, properties, state};

const HEALTH: i16 = 184;
/// At this much health it quickens, and at that it loses its plating.
pub(super) const ANGRY_AT: i16 = 128;
const STRIPPED_AT: i16 = 64;
/// It wakes when the player comes this near its pad.
const WAKES_AT: Fx = px(190);
/// The highest that its middle goes above the floor, and the lowest.
const CEILING: Fx = px(124);
pub(super) const DECK: Fx = px(26);
/// It keeps this far from the ends of the room.
pub(super) const MARGIN: Fx = px(64);
const TOP_SPEED: Fx = px(2);
const THRUST: Fx = ratio(1, 10);
const POD_TURN: Angle = Angle::degrees(5);
const BOLT_SPEED: Fx = px(4);
const BOLT_EVERY: u16 = 6;
const STRAFE_TICKS: u16 = 36;
/// A salvo's shots fall this far apart, which leaves room for a tank between them.
const BRACKET: Fx = px(144);
const CHARGE_SPEED: Fx = px(3);
const CHARGE_TICKS: u16 = 90;
/// Longer than its AI holds the button, so that one press is one attack.
const COOLDOWN: u8 = 8;
const RAM_DAMAGE: i16 = 3;
const ROAR_TICKS: u16 = 100;
const REELING_TICKS: u16 = 60;

/// One of its attacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attack {
    /// Both pods fire along the line that they have been showing.
    Strafe,
    /// Ranging shots fall on the player and to either side.
    Salvo,
    /// It flies straight at the player.
    Charge,
}

properties! {
    struct Properties {
        optional signal: Raises,
        optional stripped: Raises,
    }
}

phases! {
    /// What it is doing.
    pub(super) enum Phase {
        Asleep,
        Roaring,
        Hovering,
        Strafing,
        Charging,
        Reeling,
    }
}

state! {
    struct State {
        /// How many attacks it has made in this form.
        attacks: u8,
    }
}

/// The Gunship. Place it on the floor of a room that is all arena. It raises `stripped` when it
/// loses its plating, and is met like that from then on; and `signal` when it is destroyed.
pub static KIND: Kind = Kind {
    place,
    ..gunship("gunship", Traits::empty())
};
/// Without its plating.
pub static STRIPPED: Kind = gunship("gunship_stripped", Traits::UNPLACED);
/// Coming down in flames.
pub static DYING: Kind = boss::dying(gunship("gunship_dying", Traits::empty()), die);

const fn gunship(name: &'static str, traits: Traits) -> Kind {
    let boss = boss::kind(name, [92, 34], HEALTH, super::AREA);
    Kind {
        // Only a charge hurts to touch, so a swing may pass through it.
        traits: boss.traits.difference(Traits::SPIKY).union(traits),
        properties: Properties::LIST,
        update,
        draw: airframe::draw,
        damage,
        ai: Some(tactics::think),
        ..boss
    }
}

/// The attack that it will make next.
pub(super) fn next_attack(me: &Actor) -> Attack {
    use Attack::{Charge, Salvo, Strafe};
    const CALM: [Attack; 4] = [Strafe, Salvo, Strafe, Charge];
    const ANGRY: [Attack; 4] = [Salvo, Charge, Strafe, Charge];
    const BARE: [Attack; 4] = [Salvo, Strafe, Strafe, Charge];
    let order = match me.health {
        health if health <= STRIPPED_AT => BARE,
        health if health <= ANGRY_AT => ANGRY,
        _ => CALM,
    };
    order[usize::from(State::of(me).attacks) % order.len()]
}

fn place(me: &mut Actor, cx: &mut Context) {
    boss::stay_beaten(me, cx);
    me.teleport(me.home(cx.assets) - Vec2::new(Fx::ZERO, DECK));
    let stripped = Properties::of(me, cx.assets).stripped;
    if !cx.is_remembered(me) && cx.has_happened(stripped) {
        cx.transform(me, &STRIPPED);
        me.health = STRIPPED_AT;
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    let floor = me.home(cx.assets).y;
    if Phase::of(me) != Phase::Asleep {
        boss::engage(me, cx);
        cx.room.camera.lean_towards(me.position.x);
        if cx.room.clock % 16 == 0 {
            cx.sound(name!("rotor"), me.position);
        }
    }
    machine::announce(me, cx);
    match Phase::of(me) {
        Phase::Asleep => sleep(me, cx),
        Phase::Roaring => roar(me, cx),
        Phase::Hovering => hover(me, cx),
        Phase::Strafing => strafe(me, cx),
        Phase::Charging => charge(me, cx),
        _ if me.age >= REELING_TICKS => me.begin(Phase::Hovering),
        _ => me.velocity -= me.velocity / 32,
    }
    if me.health <= ANGRY_AT && cx.room.clock % 12 == 0 {
        effects::rise_from(cx, &effects::SMOKE, me);
    }
    let is_on_foot = cx.player().is_some_and(Actor::is_grounded);
    if *me.kind == STRIPPED && me.health == STRIPPED_AT && is_on_foot {
        cx.output.hint = name!("hint_stripped");
    }
    let next = me.position + me.velocity;
    let x = next.x.min(cx.room.terrain.size().x - MARGIN).max(MARGIN);
    me.velocity = Vec2::new(x, next.y.min(floor - DECK).max(floor - CEILING)) - me.position;
}

fn sleep(me: &mut Actor, cx: &mut Context) {
    let is_near = |player: &Actor| (me.position.x - player.position.x).abs() < WAKES_AT;
    if boss::is_challenged(cx, is_near) {
        me.begin(Phase::Roaring);
    }
}

/// It climbs; and if it has just been stripped, no tank outlasts that.
fn roar(me: &mut Actor, cx: &mut Context) {
    me.velocity = Vec2::px(0, -1);
    if me.age <= 1 {
        cx.sounds.cue(name!("boss_roar"), 0);
        cx.sounds.cue(name!("alarm"), 0);
    }
    if me.age < ROAR_TICKS {
        return;
    }
    if *me.kind == STRIPPED {
        let tank = cx
            .actors(Class::Machine)
            .find(|other| tank_drop::is_tank(other));
        if let Some((tank, at)) = tank.map(|tank| (tank.handle, tank.position)) {
            effects::scatter(cx, &effects::EXPLOSION, at, 3, px(1));
            cx.with(tank, wreck::blow_up);
            return;
        }
    }
    me.begin(Phase::Hovering);
}

fn hover(me: &mut Actor, cx: &mut Context) {
    let steer = me.input.travel();
    me.velocity.x = approach(me.velocity.x, stick_speed(steer.x, TOP_SPEED), THRUST);
    me.velocity.y = approach(me.velocity.y, stick_speed(steer.y, TOP_SPEED), THRUST);
    me.face(me.input.side());
    me.aim = me
        .aim
        .towards(me.input.direction_or_ahead(me.facing), POD_TURN);
    if !me.attacks(COOLDOWN) {
        return;
    }
    match next_attack(me) {
        Attack::Strafe => me.begin(Phase::Strafing),
        Attack::Charge => {
            me.begin(Phase::Charging);
            cx.sound(name!("boss_roar"), me.position);
        }
        Attack::Salvo => {
            me.begin(Phase::Hovering);
            salvo(me, cx);
        }
    }
    State::of_mut(me).attacks = State::of(me).attacks.wrapping_add(1);
}

fn salvo(me: &Actor, cx: &mut Context) {
    let Some(x) = cx.player().map(|player| player.position.x) else {
        return;
    };
    let floor = me.home(cx.assets).y;
    for side in -1..=1 {
        cx.spawn(&barrage::RANGING_SHOT, Vec2::new(x + BRACKET * side, floor));
    }
    effects::puff(cx, &effects::BURST, me.position, Vec2::px(0, -3));
    cx.sound(name!("seeker"), me.position);
}

fn strafe(me: &mut Actor, cx: &mut Context) {
    me.velocity = Vec2::ZERO;
    if me.age % BOLT_EVERY == 0 {
        let (muzzle, aim) = airframe::gun(me, usize::from(me.age / BOLT_EVERY % 2));
        cx.shoot(me, &shots::BOLT, muzzle, Vec2::polar(aim, BOLT_SPEED));
        effects::puff(cx, &effects::SPARK, muzzle, Vec2::ZERO);
        cx.sound(name!("bolt"), muzzle);
    }
    if me.age >= STRAFE_TICKS {
        me.begin(Phase::Hovering);
    }
}

fn charge(me: &mut Actor, cx: &mut Context) {
    me.velocity.x = approach(me.velocity.x, me.ahead(CHARGE_SPEED), THRUST);
    me.velocity.y = Fx::ZERO;
    let ram = cx.hit_from(me, RAM_DAMAGE, Vec2::new(me.velocity.x, px(-3)));
    cx.strike(me.bounds().grown(-4), me.faction, ram);
    if me.age >= CHARGE_TICKS {
        me.begin(Phase::Hovering);
    }
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let gets_through = match *me.kind == KIND {
        true => hit.force == Force::Shell,
        false => cx
            .player()
            .is_some_and(|player| airframe::is_over_belly(me, player)),
    };
    if Phase::of(me) == Phase::Asleep {
        me.begin(Phase::Roaring);
    }
    if Phase::of(me) == Phase::Roaring || !gets_through {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    if machine::wound(me, cx, hit) {
        boss::defeat(me, cx, &DYING);
    } else if me.health <= STRIPPED_AT && *me.kind == KIND {
        cx.transform(me, &STRIPPED);
        me.set_phase(Phase::Roaring);
        (me.health, me.mind.attack) = (STRIPPED_AT, 0);
        cx.raise(Properties::of(me, cx.assets).stripped);
        cx.feel(Jolt::BLAST);
        effects::scatter(cx, &effects::DEBRIS, me.position, 10, px(4));
    } else if Phase::of(me) == Phase::Charging && hit.force == Force::Shell {
        me.begin(Phase::Reeling);
        me.velocity = Vec2::new(me.ahead(px(-2)), px(-3));
        cx.sound(name!("boss_slam"), me.position);
        effects::scatter(cx, &effects::DEBRIS, me.position, 4, px(3));
    }
    true
}

fn die(me: &mut Actor, cx: &mut Context) {
    let crash = Vec2::new(me.position.x, me.home(cx.assets).y - DECK);
    me.velocity = Vec2::new(Fx::ZERO, (crash.y - me.position.y).min(ratio(5, 8)));
    let tail = me.position - Vec2::new(me.ahead(MARGIN / 2), Fx::ZERO);
    boss::explode_along(me, cx, tail);
}
