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
use crate::name;
use crate::world::{Actor, Context, Force, Hit, Jolt, Kind, Traits};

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

// Its phases. `age` is reset at each change.
const ROARING: u8 = 0;
const ASLEEP: u8 = 1;
const HOVERING: u8 = 2;
const POURING: u8 = 3;
const FLINGING: u8 = 4;
const DROPPING: u8 = 5;
const RESTING: u8 = 6;
const RETURNING: u8 = 7;
/// The phase in which mines can reach its stopper.
pub const FILLING: u8 = 8;

/// What it does in turn, whole and then cracked. `weapon` is its place in the list.
const ROUNDS: [&[u8]; 2] = [
    &[FLINGING, POURING, DROPPING, RETURNING],
    &[DROPPING, FLINGING, POURING, DROPPING, FLINGING, RETURNING],
];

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
    (me.phase, me.facing, me.aim) = (ASLEEP, -1, Angle::RIGHT);
}

fn stop_and_begin(me: &mut Actor, phase: u8) {
    me.velocity = Vec2::ZERO;
    me.begin(phase);
}

fn is_cracked(me: &Actor) -> bool {
    *me.kind != KIND
}

fn next_move(me: &Actor) -> u8 {
    let round = ROUNDS[usize::from(is_cracked(me))];
    round
        .get(usize::from(me.weapon))
        .copied()
        .unwrap_or(RETURNING)
}

fn update(me: &mut Actor, cx: &mut Context) {
    let home = me.home(cx.assets);
    if me.phase != ASLEEP {
        boss::engage(me, cx);
        cx.room.camera.lean_towards(me.position.x);
    }
    machine::announce(me, cx);
    match me.phase {
        ASLEEP => sleep(me, cx, home),
        ROARING => roar(me, cx),
        HOVERING => hover(me, cx),
        POURING => attacks::pour(me, cx, home),
        FLINGING => attacks::fling(me, cx, home),
        DROPPING => attacks::drop_down(me, cx, home),
        RESTING if me.age >= RESTING_TICKS => stop_and_begin(me, HOVERING),
        RETURNING => go_to_hearth(me, cx, home),
        FILLING => fill(me, cx, home),
        _ => {}
    }
    let tilt = match me.phase {
        POURING | FLINGING => POUR_TILT,
        // It leans the way that it will pour, and rears back to fling.
        HOVERING if me.timer > 0 && next_move(me) == POURING => Angle::degrees(20),
        HOVERING if me.timer > 0 && next_move(me) == FLINGING => Angle::degrees(-24),
        _ => Angle::RIGHT,
    };
    let rate = if me.phase == FLINGING {
        Angle::degrees(10)
    } else {
        Angle::degrees(4)
    };
    me.aim = me.aim.towards(tilt, rate);
    me.velocity.y = me.velocity.y.min(home.y - GROUNDED - me.position.y);
}

fn sleep(me: &mut Actor, cx: &mut Context, home: Vec2) {
    let is_near = |player: &Actor| home.x - player.position.x < WAKES_AT;
    if boss::is_challenged(cx, is_near) {
        stop_and_begin(me, ROARING);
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
    me.weapon = 0;
    stop_and_begin(me, HOVERING);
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
        .filter(|_| me.timer == 0 && me.aim == Angle::RIGHT)
    {
        // Once it has begun to lean, it is committed.
        me.face(ai::side_of(me, player.position));
    }
    if next_move(me) == RETURNING || me.attacks(1) {
        stop_and_begin(me, next_move(me));
        me.weapon += 1;
    }
}

fn go_to_hearth(me: &mut Actor, cx: &mut Context, home: Vec2) {
    belt::turn_all(cx, |_| 1);
    let way = home - Vec2::new(Fx::ZERO, HEARTH) - me.position;
    let limit = |distance: Fx| distance.max(-TOP_SPEED).min(TOP_SPEED);
    me.velocity = Vec2::new(limit(way.x), limit(way.y));
    if way == Vec2::ZERO || me.age > 2 * PATIENCE {
        stop_and_begin(me, FILLING);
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
    let is_tipped = me.aim.signed() > EXPOSED.signed() && me.phase != ROARING;
    let reaches_stopper = me.phase == FILLING && hit.force == Force::Blast;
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
        cx.transform(me, &CRACKED);
        stop_and_begin(me, ROARING);
        effects::scatter(cx, &effects::BURST, me.position, 4, px(1));
    }
    true
}

/// It sags and lolls, while the chain runs up to the roof.
fn die(me: &mut Actor, cx: &mut Context) {
    let home = me.home(cx.assets);
    belt::turn_all(cx, |_| 1);
    me.velocity = Vec2::new(Fx::ZERO, ratio(1, 2).min(home.y - GROUNDED - me.position.y));
    me.aim = me.aim.towards(Angle::degrees(110), Angle::degrees(1));
    boss::explode_along(me, cx, Vec2::new(me.position.x, home.y - HOVER));
}
