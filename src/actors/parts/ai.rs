//! Habits that AIs share. Each only looks at the world and returns controls.

use crate::actors::folk::repairbot;
use crate::data::Shape;
use crate::input::{Actions, Controls, Stick};
use crate::math::{Fx, Vec2, px};
use crate::world::{Actor, Contacts, Context, Mind, Mood, THINK_EVERY};

/// No attack is announced for fewer ticks than this.
pub const MIN_WIND_UP: u8 = 20;
/// How far an AI sees, along either axis.
pub const SIGHT: Fx = px(168);
/// A drop deeper than this is a ledge.
const SAFE_DROP: Fx = px(17);
/// An AI looks for a ledge this many ticks of travel ahead, which is room to stop in.
const BRAKING_TICKS: i32 = 9;
/// How far a hurt machine will go for repairs.
const ERRAND_RANGE: Vec2 = Vec2::px(160, 32);

/// The rhythm of an AI's attack.
pub struct Tempo {
    wind_up: u8,
    strike_until: u8,
    rest_until: u8,
}

impl Tempo {
    /// Ticks spent announcing the attack, holding the button, and then doing neither.
    pub const fn new(wind_up: u8, strike: u8, rest: u8) -> Self {
        assert!(wind_up >= MIN_WIND_UP, "the player needs time to react");
        // It is counted in thoughts, each of which lasts more than a tick.
        let (wind_up, strike) = (wind_up.div_ceil(THINK_EVERY), strike.div_ceil(THINK_EVERY));
        Self {
            wind_up,
            strike_until: wind_up + strike,
            rest_until: wind_up + strike + rest.div_ceil(THINK_EVERY),
        }
    }

    /// The buttons for this tick. An attack begins when the AI is `ready` and on screen, and is
    /// then seen through.
    #[inline]
    pub fn buttons(&self, mind: &mut Mind, me: &Actor, cx: &Context, ready: bool) -> Actions {
        if mind.attack == 0 && !ready {
            Actions::empty()
        } else {
            self.attack(mind, me, cx)
        }
    }

    #[inline(never)]
    fn attack(&self, mind: &mut Mind, me: &Actor, cx: &Context) -> Actions {
        if mind.attack == 0 && !cx.room.camera.view().contains(me.position) {
            return Actions::empty();
        }
        mind.attack = if mind.attack < self.rest_until {
            mind.attack + 1
        } else {
            0
        };
        match mind.attack {
            0 => Actions::empty(),
            tick if tick <= self.wind_up => Actions::WIND_UP,
            tick if tick <= self.strike_until => Actions::ATTACK,
            _ => Actions::empty(),
        }
    }
}

/// Whether the AI can see an enemy that is no farther off than `range` on each axis.
#[inline]
pub fn has_target_within(mind: &Mind, me: &Actor, range: Vec2) -> bool {
    let way = mind.goal - me.position;
    mind.mood == Mood::Hunting && way.is_inside(range)
}

/// The side that `goal` is on: -1 or 1.
#[inline]
pub fn side_of(me: &Actor, goal: Vec2) -> i32 {
    if goal.x < me.position.x { -1 } else { 1 }
}

/// Standing still, turned to `side`.
#[inline]
pub fn facing(side: i32) -> Controls {
    Controls::steering(side, 0).with(Actions::AIM)
}

/// Whether there is safe footing `distance` beyond `me`'s edge on `side`.
#[inline(never)]
pub fn has_footing(me: &Actor, cx: &Context, side: i32, distance: Fx) -> bool {
    let reach = me.half.x + distance;
    let ahead = me.position + Vec2::new(if side < 0 { -reach } else { reach }, me.half.y);
    let terrain = &cx.room.terrain;
    let level =
        terrain.is_level_ground(ahead) && terrain.shape_at(ahead - Vec2::px(0, 1)) != Shape::Hazard;
    level || has_uneven_footing(me, cx, ahead)
}

#[inline(never)]
fn has_uneven_footing(me: &Actor, cx: &Context, ahead: Vec2) -> bool {
    const LOOK_DOWN: Fx = px(64);
    if let Some(carrier) = me.carrier {
        return cx
            .get(carrier)
            .is_some_and(|lift| lift.bounds().spans(ahead.x));
    }
    let terrain = &cx.room.terrain;
    terrain
        .floor_below(ahead - Vec2::px(0, 1), LOOK_DOWN)
        .is_some_and(|ground| {
            let gentle = ground - ahead.y <= SAFE_DROP
                || me.sink > 0
                || terrain.shape_at(Vec2::new(ahead.x, ground)).is_sloped();
            gentle && terrain.shape_at(Vec2::new(ahead.x, ground - px(1))) != Shape::Hazard
        })
}

/// Whether `me` can go on towards `side` without leaving a ledge.
#[inline]
fn can_go(me: &Actor, cx: &Context, side: i32) -> bool {
    has_footing(
        me,
        cx,
        side,
        px(1) + (me.velocity.x * side).max(Fx::ZERO) * BRAKING_TICKS,
    )
}

/// Goes towards `side`, but stops at a ledge.
#[inline(never)]
pub fn advance(me: &Actor, cx: &Context, side: i32) -> Controls {
    if can_go(me, cx, side) {
        Controls::steering(side, 0)
    } else {
        facing(side)
    }
}

/// Strolls to and fro between walls and ledges, with pauses.
#[inline(never)]
pub fn patrol(me: &Actor, cx: &Context) -> Controls {
    const STROLL: i32 = 80;
    let ahead = i32::from(me.facing);
    let pausing = (cx.room.clock + me.handle.slot() as u32 * 53) % 256 >= 208;
    let side = if pausing {
        0
    } else if !me.contacts.contains(Contacts::WALL) && can_go(me, cx, ahead) {
        ahead
    } else {
        -ahead * i32::from(can_go(me, cx, -ahead))
    };
    Controls {
        steer: Stick {
            x: (side * STROLL) as i8,
            y: 0,
        },
        ..Controls::NEUTRAL
    }
}

/// Patrols when calm, closes to `distance` from an enemy that it can see, and goes to look for
/// one that it has lost.
#[inline(never)]
pub fn stalk(mind: &Mind, me: &Actor, cx: &Context, distance: Fx) -> Controls {
    let (side, gap) = (side_of(me, mind.goal), (mind.goal.x - me.position.x).abs());
    match mind.mood {
        Mood::Calm => patrol(me, cx),
        Mood::Hunting if gap > distance => advance(me, cx, side),
        Mood::Hunting => facing(side),
        Mood::Searching if gap > me.half.x => advance(me, cx, side),
        Mood::Searching => facing(if mind.glances % 8 < 4 { 1 } else { -1 }),
    }
}

/// Flies towards `goal`, easing off as it gets near.
#[inline(never)]
pub fn fly_to(me: &Actor, goal: Vec2) -> Controls {
    const FULL_STICK_AT: i32 = 24;
    let way = (goal - me.position).floor();
    let axis = |pixels: i32| {
        (pixels.clamp(-FULL_STICK_AT, FULL_STICK_AT) * Stick::FULL / FULL_STICK_AT) as i8
    };
    Controls {
        steer: Stick {
            x: axis(way.x),
            y: axis(way.y),
        },
        ..Controls::NEUTRAL
    }
}

/// If `me` is badly hurt and something nearby would serve it, walks there and frobs it, with the
/// same button as anyone else.
#[inline]
pub fn seek_repair(mind: &mut Mind, me: &Actor, cx: &Context) -> Option<Controls> {
    if mind.attack > 0 || me.health == me.kind.health {
        mind.errand = None;
        return None;
    }
    go_for_repair(mind, me, cx)
}

#[inline(never)]
fn go_for_repair(mind: &mut Mind, me: &Actor, cx: &Context) -> Option<Controls> {
    if mind.errand.is_none() && me.health <= me.kind.health / 2 && cx.is_turn_of(me, 32) {
        let public = cx.room.frobs.rows().iter().filter(|(_, frob)| frob.public);
        mind.errand = public.map(|&(handle, _)| handle).find(|&handle| {
            let way = cx.get(handle).map(|server| server.position - me.position);
            way.is_some_and(|way| way.is_inside(ERRAND_RANGE))
        });
    }
    run_errand(me, cx, cx.get(mind.errand?)?)
}

#[inline(never)]
fn run_errand(me: &Actor, cx: &Context, server: &Actor) -> Option<Controls> {
    let side = side_of(me, server.position);
    if repairbot::is_serving(server, me) {
        return Some(Controls::NEUTRAL);
    }
    if !me.bounds().grown(6).overlaps(server.bounds()) {
        return (can_go(me, cx, side) && !me.contacts.contains(Contacts::WALL))
            .then(|| Controls::steering(side, 0));
    }
    // Turn to it first, and press only when that is sure to be a frob and not an unannounced shot.
    let turned = facing(side);
    if me.input.steer != turned.steer || me.input.buttons.held(Actions::ATTACK) {
        return Some(turned);
    }
    cx.frob_target(me).map(|_| turned.with(Actions::ATTACK))
}
