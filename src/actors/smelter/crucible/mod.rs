//! The Crucible: a ladle on two arms, and the test of sending mines by belt and lift.
//!
//! It flings slag, pours it and drops on the player, and then goes behind the bars of its hearth
//! to be filled. Its shell turns shots unless it is tipped. While it fills, its stopper hangs open
//! over a lift, and the floor is a belt that leads there. Once cracked, it runs the belt backwards
//! whenever it is out.

mod attacks;
mod look;
mod tactics;

use super::belt;
use crate::actors::effects;
use crate::actors::parts::ai;
use crate::actors::parts::{boss, machine};
use crate::input::stick_speed;
use crate::math::{Angle, Fx, Vec2, approach, px, ratio};
use crate::world::{Actor, Context, Force, Hit, Jolt, Kind, Traits};
use crate::{name, phases, state};

const HEALTH: i16 = 120;
/// It wakes when the player comes this near its hearth.
const WAKES_AT: Fx = px(180);
/// The heights of its trunnions above the floor.
const HOVER: Fx = px(116);
const HEARTH: Fx = px(100);
const GROUNDED: Fx = px(35);
/// It fights between these distances to the left of its hearth.
const NEAREST: Fx = px(96);
const FARTHEST: Fx = px(300);
const TOP_SPEED: Fx = px(2);
const THRUST: Fx = ratio(1, 6);
/// It waits no longer than this to get into place.
const PATIENCE: u16 = 120;

/// Tipped farther than this, it can be shot.
const EXPOSED: Angle = Angle::degrees(25);
const POUR_TILT: Angle = Angle::degrees(72);
const TIPPING_TICKS: u16 = 16;
const RESTING_TICKS: u16 = 40;
const ROAR_TICKS: u16 = 70;
const FILL_TICKS: u16 = 380;
/// The hint covers the belt, so it does not stay.
const HINT_TICKS: u16 = 120;
/// Each mine that reaches its stopper cuts a filling short by this many ticks.
const FLINCH_TICKS: u16 = 40;
/// Once cracked, it spits this often while it fills.
const SPIT_EVERY: u32 = 100;

/// What it does in turn, whole and then cracked.
const ROUNDS: [&[Phase]; 2] = [
    &[
        Phase::Flinging,
        Phase::Pouring,
        Phase::Dropping,
        Phase::Returning,
    ],
    &[
        Phase::Dropping,
        Phase::Flinging,
        Phase::Pouring,
        Phase::Dropping,
        Phase::Flinging,
        Phase::Returning,
    ],
];

phases! {
    /// What it is doing.
    pub enum Phase {
        Roaring,
        Asleep,
        Hovering,
        Pouring,
        Flinging,
        Dropping,
        Resting,
        Returning,
        /// Mines can reach its stopper.
        Filling,
    }
}

state! {
    struct State {
        /// How far it is tipped forwards.
        tilt: Angle,
        /// How far it is through its round.
        moves: u8,
    }
}

/// The Crucible. Place it on the floor of its hearth, at the right of its arena; it raises
/// `signal` when it is destroyed.
pub static KIND: Kind = Kind {
    place,
    ..crucible("crucible", Traits::empty())
};
/// At half health: quicker, and with more slag to throw.
pub static CRACKED: Kind = crucible("crucible_cracked", Traits::UNPLACED);
/// Going up in a chain of explosions.
pub static DYING: Kind = boss::dying(crucible("crucible_dying", Traits::empty()), die);

const fn crucible(name: &'static str, traits: Traits) -> Kind {
    let base = boss::kind(name, [64, 58], HEALTH, super::AREA);
    Kind {
        traits: base.traits.union(traits),
        update,
        draw: look::draw,
        damage,
        ai: Some(tactics::think),
        ..base
    }
}

fn place(me: &mut Actor, cx: &mut Context) {
    boss::stay_beaten(me, cx);
    me.teleport(me.home(cx.assets) - Vec2::new(Fx::ZERO, HEARTH));
    me.set_phase(Phase::Asleep);
    me.facing = -1;
}

/// How far `me`'s ladle is tipped forwards.
pub fn tilt(me: &Actor) -> Angle {
    State::of(me).tilt
}

fn stop_and_begin(me: &mut Actor, phase: Phase) {
    me.velocity = Vec2::ZERO;
    me.begin(phase);
}

fn is_cracked(me: &Actor) -> bool {
    *me.kind != KIND
}

fn next_move(me: &Actor) -> Phase {
    let round = ROUNDS[usize::from(is_cracked(me))];
    round
        .get(usize::from(State::of(me).moves))
        .copied()
        .unwrap_or(Phase::Returning)
}

fn update(me: &mut Actor, cx: &mut Context) {
    let home = me.home(cx.assets);
    if Phase::of(me) != Phase::Asleep {
        boss::engage(me, cx);
        cx.room.camera.lean_towards(me.position.x);
    }
    machine::announce(me, cx);
    match Phase::of(me) {
        Phase::Asleep => sleep(me, cx, home),
        Phase::Roaring => roar(me, cx),
        Phase::Hovering => hover(me, cx),
        Phase::Pouring => attacks::pour(me, cx, home),
        Phase::Flinging => attacks::fling(me, cx, home),
        Phase::Dropping => attacks::drop_down(me, cx, home),
        Phase::Resting if me.age >= RESTING_TICKS => stop_and_begin(me, Phase::Hovering),
        Phase::Returning => go_to_hearth(me, cx, home),
        Phase::Filling => fill(me, cx, home),
        _ => {}
    }
    let tilt = match Phase::of(me) {
        Phase::Pouring | Phase::Flinging => POUR_TILT,
        // It leans the way that it will pour, and rears back to fling.
        Phase::Hovering if me.wind_up > 0 && next_move(me) == Phase::Pouring => Angle::degrees(20),
        Phase::Hovering if me.wind_up > 0 && next_move(me) == Phase::Flinging => {
            Angle::degrees(-24)
        }
        _ => Angle::RIGHT,
    };
    let rate = if Phase::of(me) == Phase::Flinging {
        Angle::degrees(10)
    } else {
        Angle::degrees(4)
    };
    State::of_mut(me).tilt = State::of(me).tilt.towards(tilt, rate);
    me.velocity.y = me.velocity.y.min(home.y - GROUNDED - me.position.y);
}

fn sleep(me: &mut Actor, cx: &mut Context, home: Vec2) {
    let is_near = |player: &Actor| home.x - player.position.x < WAKES_AT;
    if boss::is_challenged(cx, is_near) {
        stop_and_begin(me, Phase::Roaring);
    }
}

fn roar(me: &mut Actor, cx: &mut Context) {
    if me.age == 1 {
        cx.sounds.cue(name!("boss_roar"), 0);
        cx.sounds.cue(name!("alarm"), 0);
    }
    cx.feel(Jolt {
        shake: 6,
        rumble: 8,
        ..Jolt::NONE
    });
    if me.age >= ROAR_TICKS {
        sally(me, cx);
    }
}

/// Starts a round of attacks.
fn sally(me: &mut Actor, cx: &mut Context) {
    State::of_mut(me).moves = 0;
    stop_and_begin(me, Phase::Hovering);
    if is_cracked(me) {
        belt::turn_all(cx, |_| -1);
        cx.sounds.cue(name!("switch"), 0);
    }
}

fn hover(me: &mut Actor, cx: &mut Context) {
    let steer = me.input.travel();
    me.velocity.x = approach(me.velocity.x, stick_speed(steer.x, TOP_SPEED), THRUST);
    me.velocity.y = approach(me.velocity.y, stick_speed(steer.y, TOP_SPEED), THRUST);
    if let Some(player) = cx
        .player()
        .filter(|_| me.wind_up == 0 && State::of(me).tilt == Angle::RIGHT)
    {
        // Once it has begun to lean, it is committed.
        me.face(ai::side_of(me, player.position));
    }
    if next_move(me) == Phase::Returning || me.attacks(1) {
        stop_and_begin(me, next_move(me));
        State::of_mut(me).moves += 1;
    }
}

fn go_to_hearth(me: &mut Actor, cx: &mut Context, home: Vec2) {
    belt::turn_all(cx, |_| 1);
    let way = home - Vec2::new(Fx::ZERO, HEARTH) - me.position;
    let limit = |distance: Fx| distance.max(-TOP_SPEED).min(TOP_SPEED);
    me.velocity = Vec2::new(limit(way.x), limit(way.y));
    if way == Vec2::ZERO || me.age > 2 * PATIENCE {
        stop_and_begin(me, Phase::Filling);
        me.facing = -1;
        cx.sound(name!("steam"), me.position);
    }
}

fn fill(me: &mut Actor, cx: &mut Context, home: Vec2) {
    if !is_cracked(me) && me.age < HINT_TICKS {
        cx.output.hint = name!("hint_stopper");
    }
    if is_cracked(me) && cx.room.clock % SPIT_EVERY == 0 {
        attacks::throw_at_player(me, cx, home, 0);
    }
    if me.age >= FILL_TICKS {
        sally(me, cx);
    }
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let is_tipped =
        State::of(me).tilt.signed() > EXPOSED.signed() && Phase::of(me) != Phase::Roaring;
    let reaches_stopper = Phase::of(me) == Phase::Filling && hit.force == Force::Blast;
    if !is_tipped && !reaches_stopper {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    if reaches_stopper {
        me.age += FLINCH_TICKS;
    }
    if machine::wound(me, cx, hit) {
        boss::defeat(me, cx, &DYING);
    } else if me.health <= HEALTH / 2 && !is_cracked(me) {
        cx.transform_keeping_state(me, &CRACKED);
        stop_and_begin(me, Phase::Roaring);
        effects::scatter(cx, &effects::BURST, me.position, 4, px(1));
    }
    true
}

/// It sags and lolls, while the chain runs up to the roof.
fn die(me: &mut Actor, cx: &mut Context) {
    let home = me.home(cx.assets);
    belt::turn_all(cx, |_| 1);
    me.velocity = Vec2::new(Fx::ZERO, ratio(1, 2).min(home.y - GROUNDED - me.position.y));
    State::of_mut(me).tilt = State::of(me)
        .tilt
        .towards(Angle::degrees(110), Angle::degrees(1));
    boss::explode_along(me, cx, Vec2::new(me.position.x, home.y - HOVER));
}
