//! The Gunship: a duel, and the test of the tank and the long line.
//!
//! While it has its plating only shells hurt it, and only a few from a tank that stays
//! put; one in the teeth turns its charge. Stripped, it wrecks the tank and calls in an [`escort`]. Then only a machine that is thrown at it hurts.

mod airframe;
mod attacks;
mod tactics;

use super::{escort, tank_drop};
use crate::actors::effects;
use crate::actors::machines::wreck;
use crate::actors::parts::{ai, boss, machine};
use crate::data::Class;
use crate::input::Actions;
use crate::math::{Fx, Vec2, px, ratio};
use crate::world::{Actor, Contacts, Context, Faction, Force, Hit, Jolt, Kind, Traits};
use crate::{name, phases, properties, state};

const HEALTH: i16 = 152;
/// At this much health it quickens.
const ANGRY_AT: i16 = 112;
/// At this much it loses its plating.
pub const STRIPPED_AT: i16 = 64;
/// What a thrown machine then takes.
pub const MISSILE_DAMAGE: i16 = 16;
/// It wakes when the player comes this near its pad.
const WAKES_AT: Fx = px(170);
/// How far above the floor its middle can go, likes to be, and must be.
const CEILING: Fx = px(152);
const ALTITUDE: Fx = px(108);
const DECK: Fx = px(26);
/// It waits this far under the floor.
const LAIR: Fx = px(64);
/// It keeps this far from the ends of the room.
const MARGIN: Fx = px(112);
/// It rises unlit for this long, and then shows itself until the second.
const UNLIT_TICKS: u16 = 72;
const RISING_TICKS: u16 = 170;
const ROAR_TICKS: u16 = 100;
const REELING_TICKS: u16 = 60;
/// A player who has not hurt it for this long is given a hint.
const HINT_AFTER: u16 = 15 * 60;
/// After this many shells from one place it has the range, and turns the rest.
pub const MOST_SITTING_HITS: u8 = 3;

properties! {
    struct Properties {
        optional signal: Raises,
        optional stripped: Raises,
        optional boarded: Raises,
    }
}

phases! {
    /// What it is doing.
    enum Phase {
        Hovering,
        Charging,
        Reeling,
        Roaring,
        Rising,
        Asleep,
    }
}

state! {
    struct State {
        /// Ticks since it was last hurt.
        unhurt: u16,
        /// How many attacks it has made in this form.
        attacks: u8,
        /// The side of the player that it was last shelled on: -1, 1, or 0 for neither.
        shelled_on: i8,
        /// The shells that have hit it since the player last moved.
        sitting_hits: u8,
    }
}

/// The Gunship. Place it on the floor of a room that is all arena, with tiles on the layer `front`
/// for it to rise behind. It raises `stripped` when it loses its plating, and is met like that from
/// then on; and `signal` when it is destroyed.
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
        title: "The Gunship\nPassed every trial but one",
        moves: "{attack} Guns   Down {attack} Rockets   {jump} Ram",
        properties: Properties::LIST,
        update,
        draw: airframe::draw,
        damage,
        ai: Some(tactics::think),
        ..boss
    }
}

fn place(me: &mut Actor, cx: &mut Context) {
    boss::stay_beaten(me, cx);
    me.teleport(me.home(cx.assets) + Vec2::new(Fx::ZERO, LAIR));
    let stripped = Properties::of(me, cx.assets).stripped;
    if !cx.is_remembered(me) && cx.has_happened(stripped) {
        cx.transform(me, &STRIPPED);
        me.health = STRIPPED_AT;
    }
    me.traits.remove(Traits::TARGET);
    me.set_phase(Phase::Asleep);
}

fn update(me: &mut Actor, cx: &mut Context) {
    let floor = me.home(cx.assets).y;
    if Phase::of(me) == Phase::Asleep {
        let is_near = |player: &Actor| (me.position.x - player.position.x).abs() < WAKES_AT;
        if boss::is_challenged(cx, is_near) {
            me.begin(Phase::Rising);
            cx.sounds.cue(name!("rumble"), 0);
        }
        return;
    }
    if me.faction == Faction::Bailiff {
        oppose(me, cx);
    }
    if me.health == 0 {
        // With its rotors stopped it drops on to the pad, to be boarded.
        me.traits.insert(Traits::BODY);
        return boss::defeat(me, cx, &DYING);
    }
    if cx.room.clock % 16 == 0 {
        cx.sound(name!("rotor"), me.position);
    }
    machine::announce(me, cx);
    if me.input.buttons.released(Actions::ATTACK | Actions::JUMP) {
        State::of_mut(me).attacks = State::of(me).attacks.wrapping_add(1);
    }
    match Phase::of(me) {
        Phase::Rising => return rise(me, cx, floor),
        Phase::Roaring => roar(me, cx, floor),
        Phase::Hovering => attacks::hover(me, cx),
        Phase::Charging => attacks::charge(me, cx),
        _ if me.age >= REELING_TICKS => me.begin(Phase::Hovering),
        _ => me.velocity -= me.velocity / 32,
    }
    if me.health <= ANGRY_AT && cx.room.clock % 12 == 0 {
        effects::rise_from(cx, &effects::SMOKE, me);
    }
    let next = me.position + me.velocity;
    let x = next.x.min(cx.room.terrain.size().x - MARGIN).max(MARGIN);
    // Boarded where it fell, it lifts off gently.
    let lowest = (floor - DECK).max(me.position.y - px(1));
    me.velocity = Vec2::new(x, next.y.min(lowest).max(floor - CEILING)) - me.position;
    me.contacts = Contacts::empty();
}

/// What goes with being the player's enemy: the health bar, the camera, the escort and the hint.
fn oppose(me: &mut Actor, cx: &mut Context) {
    boss::engage(me, cx);
    cx.room.camera.lean_towards(me.position.x);
    // Recoil is backwards, and does not count.
    if cx
        .player()
        .is_some_and(|it| it.ahead(it.velocity.x) > ratio(1, 2))
    {
        State::of_mut(me).sitting_hits = 0;
    } else if State::of(me).sitting_hits >= MOST_SITTING_HITS {
        cx.output.hint = name!("hint_range");
    }
    if *me.kind == STRIPPED && Phase::of(me) < Phase::Roaring {
        escort::supply(me, cx);
        State::of_mut(me).unhurt = State::of(me).unhurt.saturating_add(1);
        if State::of(me).unhurt > HINT_AFTER {
            cx.output.hint = match cx.seat.is_borrowing() {
                true => name!("hint_missile"),
                false => name!("hint_stripped"),
            };
        }
    }
}

/// Its entrance: it comes up from behind the pad as a shadow, and lightning shows what it is.
fn rise(me: &mut Actor, cx: &mut Context, floor: Fx) {
    // It stays low, under its name.
    me.velocity.y = ((floor - 2 * DECK - me.position.y) / 16).max(ratio(-7, 4));
    if me.age % 4 == 0 {
        let side = if me.age % 8 == 0 { 1 } else { -1 };
        let under = Vec2::new(me.position.x + px(24) * side, floor - px(4));
        effects::puff(cx, &effects::SMOKE, under, Vec2::px(3 * side, 0));
    }
    if me.age == UNLIT_TICKS {
        cx.feel(Jolt::BLAST);
        cx.sounds.cue(name!("thunder"), 0);
        boss::enter(me, cx);
    } else if me.age >= RISING_TICKS {
        me.traits.insert(Traits::TARGET);
        match *me.kind == STRIPPED {
            true => me.set_phase(Phase::Roaring),
            false => me.begin(Phase::Hovering),
        }
    }
}

/// Stripped, it climbs, and no tank outlasts that.
fn roar(me: &mut Actor, cx: &mut Context, floor: Fx) {
    me.velocity = Vec2::new(Fx::ZERO, (floor - ALTITUDE - me.position.y) / 32);
    if me.age < ROAR_TICKS {
        return;
    }
    let tank = cx
        .actors(Class::Machine)
        .find(|other| tank_drop::is_tank(other));
    match tank.map(|tank| (tank.handle, tank.position)) {
        Some((tank, at)) => {
            effects::scatter(cx, &effects::EXPLOSION, at, 3, px(1));
            cx.with(tank, wreck::blow_up);
        }
        None => me.begin(Phase::Hovering),
    }
}

fn damage(me: &mut Actor, cx: &mut Context, mut hit: Hit) -> bool {
    let is_plated = *me.kind == KIND;
    let is_open = is_plated && State::of(me).sitting_hits < MOST_SITTING_HITS;
    let gets_through =
        matches!(hit.force, Force::Ram | Force::Fling) || (is_open && hit.force == Force::Shell);
    if Phase::of(me) == Phase::Roaring || !gets_through {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    if !is_plated {
        (hit.damage, State::of_mut(me).unhurt) = (MISSILE_DAMAGE, 0);
    } else if let Some(player) = cx.player() {
        let side = ai::side_of(player, me.position) as i8;
        let state = State::of_mut(me);
        (state.shelled_on, state.sitting_hits) = (side, state.sitting_hits + 1);
    }
    if machine::wound(me, cx, hit) {
        // It stalls in its next update, once the escort that did this has gone off.
        cx.remember(me);
        me.traits.remove(Traits::TARGET);
    } else if is_plated && me.health <= STRIPPED_AT {
        cx.transform(me, &STRIPPED);
        me.set_phase(Phase::Roaring);
        me.health = STRIPPED_AT;
        cx.raise(Properties::of(me, cx.assets).stripped);
        cx.feel(Jolt::BLAST);
        cx.sounds.cue(name!("boss_roar"), 0);
        cx.sounds.cue(name!("alarm"), 0);
        effects::scatter(cx, &effects::DEBRIS, me.position, 10, px(4));
    } else if !is_plated || Phase::of(me) == Phase::Charging {
        me.begin(Phase::Reeling);
        me.velocity = Vec2::new(me.ahead(px(-2)), px(-1));
        cx.sound(name!("boss_slam"), me.position);
        effects::scatter(cx, &effects::DEBRIS, me.position, 4, px(3));
    }
    true
}

fn die(me: &mut Actor, cx: &mut Context) {
    let crash = Vec2::new(me.position.x, me.home(cx.assets).y - DECK);
    me.velocity = Vec2::new(Fx::ZERO, (crash.y - me.position.y).min(px(1)));
    let tail = me.position - Vec2::new(me.ahead(px(32)), Fx::ZERO);
    boss::explode_along(me, cx, tail);
}
