//! The Receiver: the engine that keeps the yard's books. This is its head, which has the health
//! and gives the orders; the body is [`engine`] and the hands are [`arm`].
//!
//! Each third of its health is an [`Act`] that only one of Hawser's tools can end. Between acts it
//! stops to reckon, and drops a repair kit. An act that has been won stays won.

mod attacks;
mod look;

use super::{arm, auditor, engine, tube};
use crate::actors::effects;
use crate::actors::items::kit;
use crate::actors::parts::{boss, machine};
use crate::data::Name;
use crate::math::{Angle, Fx, Vec2, px, ratio};
use crate::world::{Actor, Context, Force, Hit, Jolt, Kind, Traits};
use crate::{name, phases, properties, state};

/// The health that each act takes.
pub const ACT_HEALTH: i16 = 48;
/// What a shot takes over its usual in the first act.
const EXPOSED_BONUS: i16 = 1;
/// What a beam takes in the second act, and a mine in the third.
const BEAM_DAMAGE: i16 = 8;
const MINE_DAMAGE: i16 = 10;

/// The heights of its middle: out of a jump's reach, level with an auditor, and on its carriage.
const HIGH: Fx = px(122);
const LEVEL: Fx = px(36);
const RUNNING: Fx = px(24);
/// How far from the engine it goes when high, and when low. The corners are out of its way.
const HIGH_REACH: Fx = px(64);
const LOW_REACH: Fx = px(108);
const SPEED: Fx = ratio(5, 2);
const RECKONING_TICKS: u16 = 170;
const DAZED_TICKS: u16 = 40;
/// Long enough for the player to drop in and land.
const WAKING_TICKS: u16 = 60;
/// A shot that glances off shows the act's hint for this long.
const HINT_TICKS: u8 = 90;

/// A third of the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// It stays high, armoured from below, and sets the floor alight.
    Rope,
    /// It hides behind glass that only a borrowed auditor's beam goes through.
    Glass,
    /// It rams along the floor, and only a blast gets under its ploughs.
    Carriage,
}

impl Act {
    /// The act that `head` is in.
    pub fn of(head: &Actor) -> Self {
        match head.health {
            health if health > 2 * ACT_HEALTH => Self::Rope,
            health if health > ACT_HEALTH => Self::Glass,
            _ => Self::Carriage,
        }
    }

    fn hint(self) -> Name {
        match self {
            Self::Rope => name!("hint_rope_act"),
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
    }
}

phases! {
    /// What it is doing.
    pub(super) enum Phase {
        Asleep,
        Reckoning,
        Dazed,
        /// It is going over the player's head to the side that it faces.
        Crossing,
        Fighting,
        Ramming,
    }
}

state! {
    struct State {
        /// Ticks left of glaring, before it attacks.
        glare: u16,
        /// Ticks left of showing its act's hint.
        hinting: u8,
    }
}

const HEAD: Kind = boss::kind("receiver", [44, 40], 3 * ACT_HEALTH, super::AREA);

/// The Receiver. Place it on the floor in the middle of an arena 22 tiles wide, with an `engine`.
/// It raises `glass` and `carriage` as those acts begin, and `signal` when it is destroyed.
pub static KIND: Kind = Kind {
    // Only its attacks hurt: a rope or an auditor has to come close.
    traits: HEAD.traits.difference(Traits::SPIKY),
    properties: Properties::LIST,
    place,
    update,
    draw: look::draw,
    damage,
    ..HEAD
};

/// Going up in a chain of explosions.
pub static DYING: Kind = Kind {
    draw: look::draw,
    ..boss::dying(
        boss::kind("receiver_dying", [44, 40], 1, super::AREA),
        |me, cx| {
            let collar = me.home(cx.assets) + engine::COLLAR;
            me.velocity = glide(me, collar, px(1));
            boss::explode_along(me, cx, collar + Vec2::px(0, 60));
        },
    )
};

/// Whether `head` is in a state to give its hands orders.
pub(super) fn is_fighting(head: &Actor) -> bool {
    Phase::of(head) > Phase::Reckoning
}

/// The velocity that takes `part` to `goal`, easing in, at up to `speed` along each axis.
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
    me.teleport(me.home(cx.assets) - Vec2::new(Fx::ZERO, HIGH));
    let Properties {
        glass, carriage, ..
    } = Properties::of(me, cx.assets);
    for act in [glass, carriage] {
        me.health -= ACT_HEALTH * i16::from(cx.has_happened(act));
    }
    arm::fit(me, cx);
}

/// Goes on to `phase`, and gives up any glare.
fn begin(me: &mut Actor, phase: Phase) {
    State::of_mut(me).glare = 0;
    me.begin(phase);
}

fn update(me: &mut Actor, cx: &mut Context) {
    let (home, act) = (me.home(cx.assets), Act::of(me));
    let Some(&player) = cx.player() else { return };
    let player_side = if player.position.x < home.x { -1 } else { 1 };
    if Phase::of(me) == Phase::Asleep {
        // A conversation that starts as he lands is heard out first.
        if cx.room.conversation.is_running() {
            me.begin(Phase::Asleep);
        } else if me.age >= WAKING_TICKS {
            reckon(me, cx);
        }
        return;
    }
    boss::engage(me, cx);
    cx.room.camera.lean_towards(me.position.x);
    if State::of(me).hinting > 0 {
        State::of_mut(me).hinting -= 1;
        cx.output.hint = act.hint();
    }
    let (reach, height) = match act {
        Act::Rope => (HIGH_REACH, HIGH + sway(cx.room.clock)),
        // Level with Hawser it would draw his fire, and he could not frob a stalled auditor.
        Act::Glass if !cx.seat.is_borrowing() => (LOW_REACH, HIGH),
        Act::Glass => (LOW_REACH, LEVEL + sway(cx.room.clock)),
        Act::Carriage => (LOW_REACH, RUNNING),
    };
    let post = home + Vec2::new(me.ahead(reach), -height);
    me.velocity = Vec2::ZERO;
    match Phase::of(me) {
        Phase::Reckoning => {
            me.velocity = glide(me, home - Vec2::new(Fx::ZERO, HIGH), SPEED);
            if me.age >= RECKONING_TICKS {
                cross(me, cx, -player_side, player_side);
            }
        }
        Phase::Dazed if me.age >= DAZED_TICKS => cross(me, cx, -i32::from(me.facing), player_side),
        Phase::Dazed => {}
        Phase::Crossing if (post - me.position).is_within(px(6)) => begin(me, Phase::Fighting),
        Phase::Crossing => {
            let far = (post.x - me.position.x).abs() > px(32);
            let goal = Vec2::new(post.x, if far { home.y - HIGH } else { post.y });
            me.velocity = glide(me, goal, SPEED);
        }
        Phase::Fighting => {
            me.velocity = glide(me, post, if act == Act::Rope { px(1) } else { SPEED });
            attacks::attack(me, cx, act, &player, player_side);
        }
        _ => attacks::ram(me, cx, home),
    }
    if act == Act::Glass && cx.is_turn_of(me, 64) && tube::count(&auditor::KIND, cx) == 0 {
        tube::deliver(&auditor::KIND, home + engine::COLLAR, cx);
    }
}

/// Sets off for its post on `side`, and sends a hand after the player meanwhile.
fn cross(me: &mut Actor, cx: &mut Context, side: i32, player_side: i32) {
    me.face(side);
    begin(me, Phase::Crossing);
    arm::order(player_side, cx);
}

/// Opens an act.
fn reckon(me: &mut Actor, cx: &mut Context) {
    begin(me, Phase::Reckoning);
    State::of_mut(me).hinting = u8::MAX;
    cx.feel(Jolt::THUD);
    cx.sounds.cue(name!("boss_roar"), 0);
}

/// What `hit` takes off it, if it is the kind of hit that its act is open to.
fn toll(me: &Actor, cx: &Context, hit: Hit) -> Option<i16> {
    match Act::of(me) {
        _ if Phase::of(me) <= Phase::Dazed => None,
        Act::Rope => (hit.push.y >= Fx::ZERO).then_some(hit.damage + EXPOSED_BONUS),
        _ if Phase::of(me) == Phase::Crossing => None,
        // The only machine to be borrowed here is an auditor.
        Act::Glass => (hit.piercing && cx.seat.is_borrowing()).then_some(BEAM_DAMAGE),
        Act::Carriage => (hit.force == Force::Blast).then_some(MINE_DAMAGE),
    }
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let act = Act::of(me);
    let Some(toll) = toll(me, cx, hit) else {
        if Phase::of(me) >= Phase::Fighting {
            State::of_mut(me).hinting = State::of(me).hinting.max(HINT_TICKS);
        }
        cx.sound(name!("clank"), me.position);
        return false;
    };
    // No blow carries over into the next act.
    let damage = toll.min((me.health - 1) % ACT_HEALTH + 1);
    State::of_mut(me).hinting = 0;
    if machine::wound(me, cx, Hit { damage, ..hit }) {
        boss::defeat(me, cx, &DYING);
    } else if Act::of(me) != act {
        let Properties {
            glass, carriage, ..
        } = Properties::of(me, cx.assets);
        cx.raise(if act == Act::Rope { glass } else { carriage });
        reckon(me, cx);
        effects::scatter(cx, &effects::EXPLOSION, me.position, 4, px(2));
        cx.spawn(
            &kit::KIND,
            me.home(cx.assets) - Vec2::new(me.ahead(px(40)), kit::KIND.half.y),
        );
    } else if act != Act::Rope {
        begin(me, Phase::Dazed);
        effects::scatter(cx, &effects::DEBRIS, me.position, 3, px(2));
    }
    true
}
