//! The Crucible: a ladle on two arms, and the test of weight on a rope, and of belts and lifts.
//!
//! It flings slag, pours it and drops on the player, and its shell turns everything. Once it has
//! spent some of its load, a weight on its lip [tips it over](tipping). Then it lies open, and goes
//! behind the bars of its hearth to be filled. While it fills, its stopper hangs over a lift, and
//! the floor is a belt that leads there. Once cracked, it runs the belt backwards whenever it is out.

mod attacks;
mod look;
mod tactics;
mod tipping;

use super::belt;
use crate::actors::effects;
use crate::actors::fixtures::cargo;
use crate::actors::parts::{boss, machine};
use crate::input::stick_speed;
use crate::math::{Angle, Bounds, Fx, Vec2, approach, px, ratio};
use crate::world::{Actor, Context, Force, Hit, Jolt, Kind, Traits};
use crate::{name, phases, state};

const HEALTH: i16 = 72;
/// It wakes when the player comes this near its hearth.
const WAKES_AT: Fx = px(180);
/// The heights of its trunnions above the floor.
const HIGHEST: Fx = px(132);
const HOVER: Fx = px(116);
const HEARTH: Fx = px(100);
const GROUNDED: Fx = px(35);
/// It fights between these distances to the left of its hearth.
const NEAREST: Fx = px(104);
const FARTHEST: Fx = px(272);
const TOP_SPEED: Fx = ratio(5, 2);
const THRUST: Fx = ratio(1, 4);

/// In its entrance it is filled until the first of these ticks, and rages until the second.
const BRIMS_AT: u16 = 50;
const ROAR_TICKS: u16 = 130;
const FILL_TICKS: u16 = 280;
/// Each mine that reaches its stopper cuts a filling short by this many ticks.
const FLINCH_TICKS: u16 = 60;
/// Once cracked, it spits this often while it fills.
const SPIT_EVERY: u32 = 140;
/// A hint is given after this many attacks in a row.
const MOVES_BEFORE_HINT: u8 = 8;
const HINT_TICKS: u16 = 120;

/// Its attacks in turn, whole and then cracked. It is light enough to tip after one round of them.
const ROUNDS: [&[Phase]; 2] = [
    &[Phase::Flinging, Phase::Pouring, Phase::Dropping],
    &[Phase::Dropping, Phase::Pouring, Phase::Flinging],
];

phases! {
    /// What it is doing.
    pub enum Phase {
        Hovering,
        Asleep,
        Waking,
        Pouring,
        Flinging,
        Dropping,
        Resting,
        /// A weight is hauling its lip down.
        Straining,
        /// It is going over, whatever the weight now does.
        Toppling,
        /// It lies empty on its side, and anything hurts it.
        Spilt,
        Returning,
        /// Mines can reach its stopper.
        Filling,
        /// It is beaten, and sinking where it can be boarded.
        Foundering,
    }
}

state! {
    struct State {
        /// How far it is tipped forwards.
        tilt: Angle,
        /// How many attacks it has made since it was filled.
        moves: u8,
    }
}

/// The Crucible. Place it on the floor of its hearth, at the right of its arena; it raises
/// `signal` when it is destroyed.
pub static KIND: Kind = Kind {
    place,
    ..crucible("crucible", Traits::empty())
};
/// At half health: quicker, with more slag to throw, and harder to tip.
pub static CRACKED: Kind = crucible("crucible_cracked", Traits::UNPLACED);
/// Going up in a chain of explosions.
pub static DYING: Kind = boss::dying(crucible("crucible_dying", Traits::empty()), die);

const fn crucible(name: &'static str, traits: Traits) -> Kind {
    let base = boss::kind(name, [64, 58], HEALTH, super::AREA);
    Kind {
        traits: base.traits.union(traits),
        title: "The Crucible\nAll shapes are temporary",
        moves: "{attack} Fling   Down {attack} Pour   {jump} Slam",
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
    State::of_mut(me).tilt = tipping::EMPTIED;
}

/// How far `me`'s ladle is tipped forwards.
pub fn tilt(me: &Actor) -> Angle {
    State::of(me).tilt
}

/// Turns its ladle towards `goal`, by so many `degrees`.
#[inline(never)]
fn tip(me: &mut Actor, goal: Angle, degrees: u32) {
    State::of_mut(me).tilt = tilt(me).towards(goal, Angle::degrees(1).times(degrees));
}

fn stop_and_begin(me: &mut Actor, phase: Phase) {
    me.velocity = Vec2::ZERO;
    me.begin(phase);
}

fn is_cracked(me: &Actor) -> bool {
    *me.kind != KIND
}

fn round(me: &Actor) -> &'static [Phase] {
    ROUNDS[usize::from(is_cracked(me))]
}

fn next_move(me: &Actor) -> Phase {
    round(me)[usize::from(State::of(me).moves) % round(me).len()]
}

fn update(me: &mut Actor, cx: &mut Context) {
    let home = me.home(cx.assets);
    if Phase::of(me) != Phase::Asleep {
        boss::engage(me, cx);
        if !cx.is_player(me) {
            cx.room.camera.lean_towards(me.position.x);
        }
    }
    machine::announce(me, cx);
    match Phase::of(me) {
        Phase::Asleep => sleep(me, cx, home),
        Phase::Waking => wake(me, cx),
        Phase::Hovering => attacks::hover(me, cx),
        Phase::Pouring => attacks::pour(me, cx, home),
        Phase::Flinging => attacks::fling(me, cx, home),
        Phase::Dropping => attacks::drop_down(me, cx, home),
        Phase::Resting => attacks::rest(me),
        Phase::Straining => tipping::strain(me, cx),
        Phase::Toppling => tipping::topple(me, cx, home),
        Phase::Spilt => tipping::lie(me, cx, home),
        Phase::Returning => go_to_hearth(me, cx, home),
        Phase::Filling => fill(me, cx, home),
        Phase::Foundering => founder(me, cx, home),
    }
    tipping::feel_the_rope(me, cx);
    let room = |height: Fx| home.y - height - me.position.y;
    me.velocity.y = me.velocity.y.max(room(HIGHEST)).min(room(GROUNDED));
}

/// Moves as its stick says, until it meets a wall. It shoulders through crates.
#[inline(never)]
fn steer(me: &mut Actor, cx: &mut Context) {
    let stick = me.input.travel();
    me.velocity.x = approach(me.velocity.x, stick_speed(stick.x, TOP_SPEED), THRUST);
    me.velocity.y = approach(me.velocity.y, stick_speed(stick.y, TOP_SPEED), THRUST);
    let next = me.position + Vec2::new(me.velocity.x, Fx::ZERO);
    let ahead = Bounds::around(next, me.half);
    if !cx.room.terrain.fits(ahead) {
        me.velocity.x = Fx::ZERO;
        if me.age % 6 == 0 {
            // It is no blow of the driver's, so a barrier stands up to it.
            let shove = Hit {
                by_player: false,
                ..cx.hit_from(me, cargo::KIND.health, Vec2::ZERO)
            };
            cx.strike(ahead.grown(2), me.faction, shove);
        }
    }
}

/// Heads straight for `goal`, and says whether it is there.
#[inline(never)]
fn glide(me: &mut Actor, goal: Vec2) -> bool {
    let way = goal - me.position;
    let limit = |distance: Fx| distance.max(-TOP_SPEED).min(TOP_SPEED);
    me.velocity = Vec2::new(limit(way.x), limit(way.y));
    way == Vec2::ZERO
}

fn sleep(me: &mut Actor, cx: &mut Context, home: Vec2) {
    let is_near = |player: &Actor| home.x - player.position.x < WAKES_AT;
    if boss::is_challenged(cx, is_near) {
        stop_and_begin(me, Phase::Waking);
        cx.sound(name!("steam"), me.position);
    }
}

/// Its entrance: the cold ladle rights itself under the tap, sinks with its load, opens its eye and
/// boils over.
fn wake(me: &mut Actor, cx: &mut Context) {
    tip(me, Angle::RIGHT, 5);
    me.velocity.y = px(i32::from(me.age > BRIMS_AT / 2) * 2);
    if me.age == BRIMS_AT {
        boss::enter(me, cx);
        cx.sounds.cue(name!("boss_roar"), 0);
    }
    if me.age >= BRIMS_AT && me.age % 4 == 0 {
        effects::scatter(cx, &effects::EMBER, me.position - Vec2::px(0, 34), 3, px(3));
        cx.feel(Jolt::THUD);
    }
    if me.age >= ROAR_TICKS {
        sally(me, cx);
    }
}

/// Comes out full.
fn sally(me: &mut Actor, cx: &mut Context) {
    State::of_mut(me).moves = 0;
    stop_and_begin(me, Phase::Hovering);
    if is_cracked(me) {
        belt::turn_all(cx, |_| -1);
        cx.sounds.cue(name!("switch"), 0);
    }
}

fn go_to_hearth(me: &mut Actor, cx: &mut Context, home: Vec2) {
    tip(me, Angle::RIGHT, 4);
    if glide(me, home - Vec2::new(Fx::ZERO, HEARTH)) && tilt(me) == Angle::RIGHT {
        stop_and_begin(me, Phase::Filling);
        me.facing = -1;
        cx.sound(name!("steam"), me.position);
    }
}

fn fill(me: &mut Actor, cx: &mut Context, home: Vec2) {
    // The hint covers the belt, so it does not stay.
    if me.health < HEALTH * 3 / 4 && !is_cracked(me) && me.age < HINT_TICKS {
        cx.output.hint = name!("hint_stopper");
    }
    if is_cracked(me) && cx.room.clock % SPIT_EVERY == 0 {
        let prey = cx.player().map_or(home.x, |player| player.position.x);
        attacks::throw(me, cx, Vec2::new(prey, home.y), 0);
    }
    if me.age >= FILL_TICKS {
        sally(me, cx);
    }
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let phase = Phase::of(me);
    if phase == Phase::Filling && hit.force == Force::Blast {
        me.age += FLINCH_TICKS;
    } else if phase != Phase::Spilt {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    if machine::wound(me, cx, hit) {
        cx.remember(me);
        me.begin(Phase::Foundering);
    } else if me.health <= HEALTH / 2 && !is_cracked(me) {
        let age = me.age;
        cx.transform_keeping_state(me, &CRACKED);
        me.set_phase(phase);
        me.age = age;
        cx.sounds.cue(name!("boss_roar"), 0);
        effects::scatter(cx, &effects::BURST, me.position, 4, px(1));
    }
    true
}

/// It gets clear of the bars and down to the floor, and only then stalls.
fn founder(me: &mut Actor, cx: &mut Context, home: Vec2) {
    tip(me, Angle::degrees(16), 4);
    if glide(
        me,
        Vec2::new(me.position.x.min(home.x - NEAREST), home.y - GROUNDED),
    ) {
        boss::defeat(me, cx, &DYING);
    }
}

/// It sags and lolls, while the chain runs up to the roof.
fn die(me: &mut Actor, cx: &mut Context) {
    let home = me.home(cx.assets);
    me.velocity = Vec2::new(Fx::ZERO, ratio(1, 2).min(home.y - GROUNDED - me.position.y));
    tip(me, tipping::EMPTIED, 1);
    boss::explode_along(me, cx, Vec2::new(me.position.x, home.y - HOVER));
}
