//! The Receiver: the engine that keeps the yard's books. This is its head, which has the health
//! and gives the orders; the body is [`engine`] and the hands are [`arm`].
//!
//! Each third of its health is an [`Act`] that only one trick can end. Before each it stops to
//! reckon, and puts on a seal: nothing hurts it until the rope has torn that off. An act that has
//! been won stays won, and drops a repair kit.

mod attacks;
mod look;
mod tactics;

use super::{arm, auditor, engine, tube};
use crate::actors::effects;
use crate::actors::items::kit;
use crate::actors::parts::{boss, machine};
use crate::data::Name;
use crate::input::Actions;
use crate::math::{Angle, Bounds, Fx, Vec2, px, ratio};
use crate::world::{Actor, Context, Faction, Force, Hit, Jolt, Kind, Traits};
use crate::{name, phases, properties, state};

/// The health that each act takes.
pub const ACT_HEALTH: i16 = 48;
/// What its own hand takes in the first act, a beam in the second, and a mine in the third.
const SLAP_DAMAGE: i16 = 6;
const BEAM_DAMAGE: i16 = 10;
const MINE_DAMAGE: i16 = 12;

/// The heights of its middle: out of a jump's reach, level with an auditor, and on its carriage.
const HIGH: Fx = px(122);
const LEVEL: Fx = px(36);
const RUNNING: Fx = px(22);
/// How far from the engine its neck lets it go, which is as far as the walls.
const TETHER: Fx = px(156);
const SPEED: Fx = ratio(5, 2);
const RECKONING_TICKS: u16 = 170;
/// This far into a reckoning its eyes light, and it puts on a seal.
const SEALS_AT: u16 = 84;
/// It lies this long after a slap, and flashes this long, proof, after a beam or a mine.
const FLOORED_TICKS: u16 = 110;
const MERCY_TICKS: u8 = 120;
/// Long enough for the player to drop in and land.
const WAKING_TICKS: u16 = 60;
/// A player who has not hurt it for this long is given a hint.
const HINT_AFTER: u16 = 15 * 60;

/// A third of the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// It stays high and sets the floor alight. A hand that sticks as it stamps can be yanked, and
    /// springs back into its face; that floors it, and then shots hurt.
    Hand,
    /// It hides behind glass that only a borrowed auditor's beam goes through.
    Glass,
    /// It rams along the floor, and only a blast gets under its ploughs.
    Carriage,
}

impl Act {
    /// The act that `head` is in.
    pub fn of(head: &Actor) -> Self {
        match head.health {
            health if health > 2 * ACT_HEALTH => Self::Hand,
            health if health > ACT_HEALTH => Self::Glass,
            _ => Self::Carriage,
        }
    }

    fn hint(self) -> Name {
        match self {
            Self::Hand => name!("hint_hand_act"),
            Self::Glass => name!("hint_glass_act"),
            Self::Carriage => name!("hint_carriage_act"),
        }
    }
}

properties! {
    struct Properties {
        optional signal: Raises,
        optional glass: Raises,
        optional carriage: Raises,
        optional boarded: Raises,
    }
}

phases! {
    /// What it is doing.
    enum Phase {
        Fighting,
        Ramming,
        Floored,
        Reckoning,
        Asleep,
    }
}

state! {
    struct State {
        /// Ticks since it was last hurt.
        unhurt: u16,
        /// How many attacks it has made.
        attacks: u8,
        /// Whether it has made its entrance.
        has_entered: bool,
    }
}

const HEAD: Kind = boss::kind("receiver", [44, 40], 3 * ACT_HEALTH, super::AREA);

/// The Receiver. Place it on the floor in the middle of an arena 22 tiles wide, with an `engine`.
/// It raises `glass` and `carriage` as those acts begin, and `signal` when it is destroyed.
pub static KIND: Kind = Kind {
    // Only its attacks hurt: a rope or an auditor has to come close.
    traits: HEAD.traits.difference(Traits::SPIKY),
    plate: name!("receiver/seal"),
    title: "The Receiver\nAll sales are final",
    moves: "{attack} Fire, Up Ink, Down Stamp   {jump} Ram",
    properties: Properties::LIST,
    place,
    update,
    draw: look::draw,
    damage,
    ai: Some(tactics::think),
    ..HEAD
};

/// Going up in a chain of explosions.
pub static DYING: Kind = Kind {
    draw: look::draw,
    ..boss::dying(
        boss::kind("receiver_dying", [44, 40], 1, super::AREA),
        |me, cx| {
            let collar = me.home(cx.assets) + engine::COLLAR;
            me.velocity = glide(me, collar, px(2));
            if me.age == boss::DYING_TICKS {
                // Its staff go with it, so that the bill is paid in peace.
                let blast = cx.hit_from(me, ACT_HEALTH, Vec2::ZERO);
                cx.strike(
                    Bounds::around(collar, Vec2::px(172, 100)),
                    Faction::Crew,
                    blast,
                );
            }
            boss::explode_along(me, cx, collar + Vec2::px(0, 60));
        },
    )
};

/// Whether `head` is in a state to give its hands orders.
pub(super) fn is_fighting(head: &Actor) -> bool {
    head.health > 0 && Phase::of(head) <= Phase::Ramming
}

/// Whether `head` has yet to be switched on.
pub(super) fn is_asleep(head: &Actor) -> bool {
    Phase::of(head) == Phase::Asleep
}

/// Whether a blow from its own hand would hurt `head`.
pub(super) fn is_slappable(head: &Actor) -> bool {
    Act::of(head) == Act::Hand
        && is_fighting(head)
        && head.faction == Faction::Bailiff
        && !head.traits.contains(Traits::PLATED)
}

/// Whether `head` calls the room to order just now, with the hand on `side`.
pub(super) fn drums(head: &Actor, side: i8) -> bool {
    Phase::of(head) == Phase::Reckoning && head.age == if side < 0 { 36 } else { 56 }
}

/// The velocity that takes `part` to `goal`, easing in, at up to `speed` along each axis.
#[inline(never)]
pub(super) fn glide(part: &Actor, goal: Vec2, speed: Fx) -> Vec2 {
    let way = (goal - part.position) / 4;
    Vec2::new(way.x.max(-speed).min(speed), way.y.max(-speed).min(speed))
}

/// A few pixels up or down, as it breathes.
pub(super) fn sway(clock: u32) -> Fx {
    Angle::degrees(3).times(clock).sin() * 4
}

fn place(me: &mut Actor, cx: &mut Context) {
    if cx.is_remembered(me) {
        return boss::stay_beaten(me, cx);
    }
    me.set_phase(Phase::Asleep);
    let Properties {
        glass, carriage, ..
    } = Properties::of(me, cx.assets);
    for act in [glass, carriage] {
        me.health -= ACT_HEALTH * i16::from(cx.has_happened(act));
    }
    arm::fit(me, cx);
}

fn update(me: &mut Actor, cx: &mut Context) {
    let (home, act) = (me.home(cx.assets), Act::of(me));
    machine::announce(me, cx);
    if me.input.buttons.released(Actions::ATTACK | Actions::JUMP) {
        State::of_mut(me).attacks = State::of(me).attacks.wrapping_add(1);
    }
    me.velocity = Vec2::ZERO;
    match Phase::of(me) {
        Phase::Asleep => {
            // A conversation that starts as he lands is heard out first.
            if cx.room.conversation.is_running() {
                me.age = 0;
            } else if me.age >= WAKING_TICKS {
                reckon(me, cx);
            }
            return;
        }
        Phase::Reckoning => {
            me.velocity = glide(me, home - Vec2::new(Fx::ZERO, HIGH), ratio(3, 2));
            if me.age == SEALS_AT {
                seal(me, cx);
            } else if me.age >= RECKONING_TICKS {
                me.begin(Phase::Fighting);
            }
        }
        Phase::Floored if me.age < FLOORED_TICKS => me.velocity.y = px(5),
        Phase::Floored => me.begin(Phase::Fighting),
        Phase::Fighting => attacks::obey(me, cx, home),
        Phase::Ramming => attacks::ram(me, cx),
    }
    let range = Bounds {
        min: home - Vec2::new(TETHER, HIGH),
        max: home + Vec2::new(TETHER, -RUNNING),
    };
    me.velocity = range.nearest(me.position + me.velocity) - me.position;
    if me.faction == Faction::Bailiff {
        oppose(me, cx, act, home);
    }
}

/// What goes with being the player's enemy: the health bar, the camera, its staff and the hint.
fn oppose(me: &mut Actor, cx: &mut Context, act: Act, home: Vec2) {
    boss::engage(me, cx);
    cx.room.camera.lean_towards(me.position.x);
    arm::spring_back(cx);
    let is_sealed = me.traits.contains(Traits::PLATED);
    State::of_mut(me).unhurt = State::of(me).unhurt.saturating_add(1);
    if State::of(me).unhurt > HINT_AFTER {
        cx.output.hint = if is_sealed {
            name!("hint_seal")
        } else {
            act.hint()
        };
    }
    let needs_auditor = act == Act::Glass && is_fighting(me) && !is_sealed;
    if needs_auditor && cx.is_turn_of(me, 64) && tube::count(&auditor::KIND, cx) == 0 {
        tube::deliver(&auditor::KIND, home + engine::COLLAR, cx);
    }
}

/// Opens an act.
#[inline(never)]
fn reckon(me: &mut Actor, cx: &mut Context) {
    me.begin(Phase::Reckoning);
    State::of_mut(me).attacks = 0;
    cx.feel(Jolt::THUD);
    cx.sounds.cue(name!("boss_roar"), 0);
}

/// Rings up a new seal, with a shower of small change.
fn seal(me: &mut Actor, cx: &mut Context) {
    me.traits.insert(Traits::PLATED);
    cx.sounds.cue(name!("bell"), 0);
    effects::scatter(cx, &effects::EMBER, me.position, 16, px(4));
    if !core::mem::replace(&mut State::of_mut(me).has_entered, true) {
        boss::enter(me, cx);
    }
}

/// What `hit` takes off it, if it is the kind of hit that its act is open to.
fn toll(me: &Actor, cx: &Context, hit: Hit) -> Option<i16> {
    match Act::of(me) {
        _ if Phase::of(me) == Phase::Floored => Some(hit.damage),
        _ if !is_fighting(me) || me.hurt > 0 || me.traits.contains(Traits::PLATED) => None,
        Act::Hand => (hit.force == Force::Crush).then_some(SLAP_DAMAGE),
        // The only machine to be borrowed here is an auditor.
        Act::Glass => (hit.piercing && cx.seat.is_borrowing()).then_some(BEAM_DAMAGE),
        Act::Carriage => (hit.force == Force::Blast).then_some(MINE_DAMAGE),
    }
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let act = Act::of(me);
    let Some(toll) = toll(me, cx, hit) else {
        cx.sound(name!("clank"), me.position);
        return false;
    };
    // No blow carries over into the next act.
    let damage = toll.min((me.health - 1) % ACT_HEALTH + 1);
    State::of_mut(me).unhurt = 0;
    if machine::wound(me, cx, Hit { damage, ..hit }) {
        boss::defeat(me, cx, &DYING);
    } else if Act::of(me) != act {
        let Properties {
            glass, carriage, ..
        } = Properties::of(me, cx.assets);
        cx.raise(if act == Act::Hand { glass } else { carriage });
        reckon(me, cx);
        effects::scatter(cx, &effects::EXPLOSION, me.position, 4, px(2));
        cx.spawn(&kit::KIND, me.position);
    } else if is_fighting(me) {
        match act {
            Act::Hand => me.begin(Phase::Floored),
            _ => me.hurt = MERCY_TICKS,
        }
        cx.feel(Jolt::BLOW);
        effects::scatter(cx, &effects::DEBRIS, me.position, 3, px(2));
    }
    true
}
