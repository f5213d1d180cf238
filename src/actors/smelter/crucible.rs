//! The Crucible: a ladle on two arms, and the test of sending mines by belt and lift.
//!
//! It flings slag, pours it and drops on the player, and then goes behind the bars of its hearth
//! to be filled. Its shell turns shots unless it is tipped. While it fills, its stopper hangs open
//! over a lift, and the floor is a belt that leads there. Once cracked, it runs the belt backwards
//! whenever it is out.

use super::rig::{self, Look};
use super::{belt, plant, slag};
use crate::actors::effects;
use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::{boss, machine};
use crate::gfx::Canvas;
use crate::input::{Controls, stick_speed};
use crate::math::{Angle, Bounds, Fx, Vec2, approach, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Force, Hit, Jolt, Kind, Mind, Pose, Traits};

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
/// How far from the player it likes to be, to pour and to fling.
const POUR_RANGE: Fx = px(48);
const FLING_RANGE: Fx = px(96);
/// It waits no longer than this to get into place.
const PATIENCE: u16 = 120;

/// Tipped farther than this, it can be shot.
const EXPOSED: Angle = Angle::degrees(25);
const POUR_TILT: Angle = Angle::degrees(72);
const TIPPING_TICKS: u16 = 16;
const POUR_TICKS: u16 = 130;
/// It follows its own stream at this speed.
const POUR_CREEP: Fx = ratio(1, 2);
const FLING_TICKS: u16 = 60;
/// Its gobs land this far apart, which leaves room to stand between them.
const FLING_PITCH: i32 = 60;
const DROP_SPEED: Fx = px(6);
const DROP_DAMAGE: i16 = 3;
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
        draw,
        damage,
        ai: Some(think),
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
        cx.stage.camera.lean_towards(me.position.x);
    }
    machine::announce(me, cx);
    match me.phase {
        ASLEEP => sleep(me, cx, home),
        ROARING => roar(me, cx),
        HOVERING => hover(me, cx),
        POURING => pour(me, cx, home),
        FLINGING => fling(me, cx, home),
        DROPPING => drop_down(me, cx, home),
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
    cx.stage.feel(Jolt {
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

fn pour(me: &mut Actor, cx: &mut Context, home: Vec2) {
    if me.age < TIPPING_TICKS {
        return;
    }
    let lip = me.position + rig::lip(me);
    let foot = Vec2::new(lip.x, home.y);
    let half_width = Vec2::px(slag::STREAM_HALF_WIDTH, 0);
    let stream = Bounds {
        min: lip - half_width,
        max: foot + half_width,
    };
    slag::scald(me, cx, stream);
    if me.age == TIPPING_TICKS || (is_cracked(me) && me.age == POUR_TICKS - 2 * TIPPING_TICKS) {
        slag::spill(me, cx, foot);
    }
    let has_room =
        (home.x - FARTHEST..home.x - NEAREST).contains(&(me.position.x + me.ahead(px(32))));
    me.velocity.x = if has_room {
        me.ahead(POUR_CREEP)
    } else {
        Fx::ZERO
    };
    if me.age >= POUR_TICKS {
        stop_and_begin(me, HOVERING);
    }
}

/// Throws a gob at where the player is standing, and one more for each of `spread` to either side.
fn throw_at_player(me: &Actor, cx: &mut Context, home: Vec2, spread: i32) {
    let Some(x) = cx.player().map(|player| player.position.x) else {
        return;
    };
    let lip = me.position + rig::lip(me);
    for place in -spread..=spread {
        slag::throw(me, cx, lip, Vec2::new(x + px(place * FLING_PITCH), home.y));
    }
    cx.sound(name!("splash"), lip);
}

fn fling(me: &mut Actor, cx: &mut Context, home: Vec2) {
    if me.age == TIPPING_TICKS / 3 {
        throw_at_player(me, cx, home, 1 + i32::from(is_cracked(me)));
    } else if me.age >= FLING_TICKS {
        stop_and_begin(me, HOVERING);
    }
}

fn drop_down(me: &mut Actor, cx: &mut Context, home: Vec2) {
    me.velocity.y = approach(me.velocity.y, DROP_SPEED, ratio(1, 2));
    plant::harm(me, cx, me.bounds(), DROP_DAMAGE, Traits::empty());
    if me.position.y >= home.y - GROUNDED {
        stop_and_begin(me, RESTING);
        let ground = Vec2::new(me.position.x, home.y);
        slag::spill(me, cx, ground);
        effects::scatter(cx, &effects::EMBER, me.position, 8, px(3));
        cx.sound(name!("boss_slam"), ground);
        cx.stage.feel(Jolt {
            shake: 20,
            ..Jolt::THUD
        });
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
        cx.stage.hint = name!("hint_stopper");
    }
    if is_cracked(me) && cx.stage.clock % SPIT_EVERY == 0 {
        throw_at_player(me, cx, home, 0);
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
        cx.transform(me, &DYING);
        cx.stage.feel(Jolt::BLAST);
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

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    const TEMPOS: [Tempo; 2] = [Tempo::new(44, 1, 40), Tempo::new(32, 1, 24)];
    let is_free = me.phase == HOVERING && next_move(me) != RETURNING;
    let Some(player) = cx.player().filter(|_| is_free) else {
        return Controls::NEUTRAL;
    };
    let home = me.home(cx.assets);
    let range = match next_move(me) {
        POURING => POUR_RANGE,
        FLINGING => FLING_RANGE,
        _ => Fx::ZERO,
    };
    // It keeps to the side of the player on which there is more room.
    let middle = home.x - (NEAREST + FARTHEST) / 2;
    let x = player.position.x
        + if player.position.x < middle {
            range
        } else {
            -range
        };
    let goal = Vec2::new(
        x.max(home.x - FARTHEST).min(home.x - NEAREST),
        home.y - HOVER,
    );
    let way = goal - me.position;
    let in_place = way.is_within(px(12)) || (me.age > PATIENCE && way.y.abs() < px(4));
    let buttons = TEMPOS[usize::from(is_cracked(me))].buttons(mind, me, cx, in_place);
    if buttons.is_empty() {
        ai::fly_to(me, goal)
    } else {
        Controls::NEUTRAL.with(buttons)
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let is_angry = me.timer > 0 || me.phase == ROARING;
    let look = Look {
        shell: if is_cracked(me) {
            name!("crucible/cracked")
        } else {
            name!("crucible/pot")
        },
        eye: match me.phase {
            ASLEEP | FILLING | RESTING => name!("crucible_parts/shut"),
            POURING | FLINGING => name!("crucible_parts/wide"),
            _ if is_angry => name!("crucible_parts/angry"),
            _ => name!("crucible_parts/calm"),
        },
        shivers: me.phase == ROARING || (is_angry && next_move(me) == DROPPING),
        pours: me.phase == POURING && me.age >= TIPPING_TICKS,
        fills: me.phase == FILLING,
    };
    rig::draw(me, canvas, pose, &look);
}
