//! The long chase. The Dredge comes through floor and wall alike, a fifth faster than Hawser runs,
//! so only the wheel keeps ahead of it. A mine left in its way makes it choke for a moment.

use super::worm;
use crate::actors::{effects, hawser};
use crate::data::{Class, Remembered};
use crate::gfx::Canvas;
use crate::math::{Angle, Bounds, Fx, Vec2, approach, floor, px, scale};
use crate::world::{Actor, Context, Faction, Kind, Pose, Traits};
use crate::{name, phases, properties, state};

/// How fast it gives chase.
pub const SPEED: Fx = scale(hawser::GAIT.top_speed, 12, 10);
/// It is never left farther behind than this, which keeps it in view.
pub const LEASH: Fx = px(132);
/// It never comes nearer than this, so there is no getting behind it.
const JAWS: Fx = px(24);
properties! {
    struct Properties {
        required across: Number(320, 16_000),
        optional signal: Raises,
    }
}

phases! {
    /// What it is doing.
    pub enum Phase {
        Buried,
        Chasing,
        Thwarted,
        Sinking,
    }
}

state! {
    struct State {
        /// Ticks until it moves on.
        halt: u16,
        /// Ticks until it can swallow another mine.
        sick: u8,
    }
}

/// It breaks out when the player is this far past it.
const HEAD_START: Fx = px(96);
const DEPTH: Fx = px(64);
const CLIMB: Fx = px(2);
const RISING_TICKS: u16 = 36;
const BITE: i16 = 2;
/// It stops for this long to chew what it has bitten, or a mine.
const CHEWING_TICKS: u16 = 60;
/// After a mine its jaws stay shut to another for this long.
const SICK_TICKS: u8 = 200;
const SINKING_TICKS: u16 = 90;

/// The Dredge in pursuit, to the right. Once the player is `across` pixels beyond where it was
/// placed it raises `signal`, and is gone for good.
pub static KIND: Kind = Kind {
    faction: Faction::Bailiff,
    traits: Traits::HEAVY.union(Traits::SLEEPLESS),
    properties: Properties::LIST,
    remembered: &Remembered::Always,
    area: super::AREA,
    place: |me, cx| {
        if cx.is_remembered(me) {
            me.remove();
        }
    },
    update,
    draw,
    damage: worm::shrug_off,
    ..Kind::new("dredge_hunting", Class::Machine, [30, 30])
};

fn update(me: &mut Actor, cx: &mut Context) {
    State::of_mut(me).sick = State::of(me).sick.saturating_sub(1);
    let Some(prey) = cx.player().map(|player| player.position) else {
        return;
    };
    let Properties { across, signal } = Properties::of(me, cx.assets);
    let home = me.home(cx.assets);
    let end = home.x + px(across);
    match Phase::of(me) {
        Phase::Buried if prey.x > home.x + HEAD_START => {
            me.set_phase(Phase::Chasing);
            State::of_mut(me).halt = RISING_TICKS;
            me.teleport(home + Vec2::new(Fx::ZERO, DEPTH));
            me.traits.insert(Traits::TARGET);
            cx.sounds.cue(name!("boss_roar"), 0);
            worm::break_through(cx, home);
        }
        Phase::Chasing if prey.x > end + JAWS => {
            me.set_phase(Phase::Thwarted);
            cx.raise(signal);
            cx.remember(me);
        }
        Phase::Chasing => chase(me, cx, prey),
        Phase::Thwarted if me.position.x < end - JAWS => me.position.x += SPEED * 2,
        Phase::Thwarted => {
            me.begin(Phase::Sinking);
            State::of_mut(me).sick = u8::MAX;
            worm::break_through(cx, me.position + Vec2::new(JAWS, Fx::ZERO));
        }
        Phase::Sinking if me.age < SINKING_TICKS => me.position += Vec2::new(-SPEED, px(1)),
        Phase::Sinking => me.remove(),
        _ => {}
    }
}

fn chase(me: &mut Actor, cx: &mut Context, prey: Vec2) {
    cx.output.tune = name!("chase");
    cx.room.camera.lean_towards(prey.x + JAWS);
    State::of_mut(me).halt = State::of(me).halt.saturating_sub(1);
    let speed = if State::of(me).halt == 0 {
        SPEED
    } else {
        Fx::ZERO
    };
    me.position = Vec2::new(
        (me.position.x + speed)
            .max(prey.x - LEASH)
            .min(prey.x - JAWS),
        approach(me.position.y, prey.y - px(10), CLIMB),
    );
    let jaws = me.position + Vec2::new(JAWS, Fx::ZERO);
    if me.age % 8 == 0 && cx.room.terrain.blocks(jaws) {
        effects::scatter(cx, &effects::DEBRIS, jaws, 2, px(3));
        cx.sound(name!("crush"), jaws);
    }
    if State::of(me).halt > 0 {
        return;
    }
    if State::of(me).sick == 0 && worm::swallow(me, cx, Bounds::around(prey, Vec2::ZERO)).is_some()
    {
        let state = State::of_mut(me);
        (state.halt, state.sick) = (CHEWING_TICKS, SICK_TICKS);
        me.hurt = 30;
    } else if let Some(victim) = cx.victim_in(Bounds::around(jaws, me.half), me.faction, None) {
        let bitten = cx.hit(victim, cx.hit_from(me, BITE, Vec2::px(3, -3)));
        if bitten && cx.seat.unit() == Some(victim) {
            State::of_mut(me).halt = CHEWING_TICKS;
            cx.sound(name!("boss_snip"), jaws);
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    if Phase::of(me) == Phase::Buried {
        return;
    }
    for number in (0..worm::BUCKETS).rev() {
        let behind = worm::behind_head(number);
        let wave = Angle::degrees(3).times((floor(me.position.x) - behind) as u32);
        let at = pose.centre.offset(-behind, floor(wave.sin() * 5));
        worm::draw_bucket(canvas, pose, number, at, Angle::RIGHT);
    }
    let choking = State::of(me).sick > 0;
    let face = if choking {
        name!("dredge/choking")
    } else {
        name!("dredge/head")
    };
    worm::draw_head(me, canvas, pose, face, !choking);
}
