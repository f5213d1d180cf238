//! The Shear: a demolition crane, and the test of the rope.
//!
//! It hovers over the player and slams down, twice, and then sweeps along the floor. Its head is
//! armoured underneath, so from the ground it can only be hurt while it lies dazed after a slam;
//! from a rope, level with it, it can be hurt at any time, and the floor's shocks pass below.

use super::crane::{self, Head};
use super::fallout;
use crate::actors::effects;

use crate::actors::parts::ai::{self, Tempo};
use crate::actors::parts::{boss, machine};

use crate::gfx::Canvas;
use crate::input::{Controls, stick_speed};
use crate::math::{Angle, Bounds, Fx, Vec2, approach, px, ratio};
use crate::world::{Actor, Context, Hit, Jolt, Kind, Mind, Pose, Status, Traits};
use crate::{name, phases, state};

const HEALTH: i16 = 64;
/// It wakes when the player comes this near its tracks.
const WAKES_AT: Fx = px(230);
/// The heights of its head above the floor.
const HOVER: Fx = px(124);
const GROUNDED: Fx = px(20);
/// Lower than this, its jaws would be in the floor if they pointed down.
const JAW_REACH: Fx = px(72);
/// Its head comes no nearer to where it was placed than this, and goes no farther than that.
const NEAREST: Fx = px(76);
const FARTHEST: Fx = px(400);
const TRACKS_HALF_WIDTH: Fx = px(52);
const TOP_SPEED: Fx = ratio(7, 4);
const THRUST: Fx = ratio(1, 6);
const SLAM_SPEED: Fx = px(7);
const SWEEP_SPEED: Fx = px(4);
/// A sweep starts this far from the player, and lasts this long.
const RUN_UP: Fx = px(140);
/// It cannot get over a player who is on the rope, so it glares from this far.
const STAND_OFF: Fx = px(80);
const SWEEP_TICKS: u16 = 48;
const WAVE_SPEED: Fx = px(2);
const ROAR_TICKS: u16 = 70;
const DAZED_TICKS: u16 = 90;

phases! {
    /// What it is doing.
    enum Phase {
        Asleep,
        Roaring,
        Hovering,
        Slamming,
        Dazed,
        Sweeping,
    }
}

state! {
    struct State {
        /// How far its head is tipped down from looking ahead.
        tilt: Angle,
        /// How many times it has slammed since it last swept.
        slams: u8,
    }
}

/// The Shear. Place it where its tracks stand, at the right of its arena; it raises `signal` when
/// it is destroyed.
pub static KIND: Kind = Kind {
    place,
    ..shear("shear", Traits::empty())
};
/// At half health: quicker, and its slams bring the roof down.
pub static ENRAGED: Kind = shear("shear_enraged", Traits::UNPLACED);
/// Going up in a chain of explosions.
pub static DYING: Kind = boss::dying(shear("shear_dying", Traits::empty()), die);

const fn shear(name: &'static str, traits: Traits) -> Kind {
    let boss = boss::kind(name, [36, 30], HEALTH, super::AREA);
    Kind {
        traits: boss.traits.union(traits),
        update,
        draw,
        damage,
        ai: Some(think),
        ..boss
    }
}

fn place(me: &mut Actor, cx: &mut Context) {
    boss::stay_beaten(me, cx);
    me.teleport(me.home(cx.assets) - Vec2::new(px(100), GROUNDED));
}

fn sweeps_next(me: &Actor) -> bool {
    State::of(me).slams % 3 == 2
}

fn update(me: &mut Actor, cx: &mut Context) {
    let home = me.home(cx.assets);
    if Phase::of(me) != Phase::Asleep {
        boss::engage(me, cx);
        cx.room
            .camera
            .lean_towards(crane::base(me.position, home).x);
    }
    machine::announce(me, cx);
    match Phase::of(me) {
        Phase::Asleep => {
            let near = cx
                .player()
                .is_some_and(|player| home.x - player.position.x < WAKES_AT);
            if (near || me.health < HEALTH) && !cx.room.conversation.is_running() {
                me.begin(Phase::Roaring);
                cx.sounds.cue(name!("boss_roar"), 0);
                cx.sounds.cue(name!("alarm"), 0);
            }
        }
        Phase::Roaring => {
            me.velocity = Vec2::new(Fx::ZERO, -TOP_SPEED);
            cx.feel(Jolt {
                shake: 6,
                rumble: 8,
                ..Jolt::NONE
            });
            if me.age >= ROAR_TICKS {
                me.begin(Phase::Hovering);
            }
        }
        Phase::Hovering => hover(me, cx),
        Phase::Slamming if me.position.y >= home.y - GROUNDED => land(me, cx, home),
        Phase::Slamming => bite(me, cx, Vec2::px(0, 20), Vec2::px(16, 24)),
        Phase::Dazed if me.age >= DAZED_TICKS => me.begin(Phase::Hovering),
        Phase::Sweeping if me.age >= SWEEP_TICKS => me.begin(Phase::Hovering),
        Phase::Sweeping => bite(me, cx, Vec2::px(-26, 6), Vec2::px(22, 10)),
        _ => {}
    }
    // It is safe to walk up to while it lies dazed.
    me.traits.set(
        Traits::SPIKY,
        !matches!(Phase::of(me), Phase::Asleep | Phase::Dazed),
    );
    let looks_down =
        Phase::of(me) == Phase::Slamming || (Phase::of(me) == Phase::Hovering && !sweeps_next(me));
    let jaws_clear_floor = me.position.y < home.y - JAW_REACH;
    State::of_mut(me).tilt = State::of(me).tilt.towards(
        if looks_down && jaws_clear_floor {
            Angle::degrees(80)
        } else {
            Angle::RIGHT
        },
        Angle::degrees(7),
    );
    keep_in_reach(me, home);
    bar_the_way(me, cx, home);
}

/// Nothing gets past its tracks, over them or through them.
fn bar_the_way(me: &Actor, cx: &mut Context, home: Vec2) {
    let front = crane::base(me.position, home).x - TRACKS_HALF_WIDTH;
    let player = cx.seat.unit().and_then(|player| cx.get_mut(player));
    if let Some(player) = player.filter(|player| player.bounds().max.x > front) {
        player.velocity.x = player.velocity.x.min(-TOP_SPEED);
    }
}

fn hover(me: &mut Actor, cx: &mut Context) {
    let steer = me.input.travel();
    me.velocity.x = approach(me.velocity.x, stick_speed(steer.x, TOP_SPEED), THRUST);
    me.velocity.y = approach(me.velocity.y, stick_speed(steer.y, TOP_SPEED), THRUST);
    if me.attacks(1) {
        let (phase, velocity) = match sweeps_next(me) {
            true => (Phase::Sweeping, Vec2::new(-SWEEP_SPEED, Fx::ZERO)),
            false => (Phase::Slamming, Vec2::new(Fx::ZERO, SLAM_SPEED)),
        };
        me.velocity = velocity;
        State::of_mut(me).slams = (State::of(me).slams + 1) % 3;
        me.begin(phase);
        cx.sound(name!("boss_snip"), me.position);
    }
}

/// Hits what is between its jaws, which are `offset` from its head.
fn bite(me: &Actor, cx: &mut Context, offset: Vec2, half: Vec2) {
    cx.strike(
        Bounds::around(me.position + offset, half),
        me.faction,
        cx.hit_from(me, 2, Vec2::px(-2, -3)),
    );
    if Phase::of(me) == Phase::Sweeping && me.age % 16 == 15 {
        cx.sound(name!("boss_snip"), me.position);
    }
}

fn land(me: &mut Actor, cx: &mut Context, home: Vec2) {
    me.begin(Phase::Dazed);
    me.velocity = Vec2::ZERO;
    let floor = Vec2::new(me.position.x, home.y - fallout::WAVE.half.y);
    cx.feel(Jolt {
        shake: 20,
        ..Jolt::THUD
    });
    cx.sound(name!("boss_slam"), floor);
    effects::scatter(cx, &effects::DEBRIS, floor, 5, px(3));
    for side in [-1, 1] {
        cx.shoot(
            me,
            &fallout::WAVE,
            floor + Vec2::px(side * 16, 0),
            Vec2::new(WAVE_SPEED * side, Fx::ZERO),
        );
    }
    if *me.kind == ENRAGED {
        let roof = cx.room.camera.view().min.y + px(10);
        for offset in [-150, -80, 64] {
            let at = Vec2::new(
                me.position.x + px(offset) + cx.room.random.spread(px(16)),
                roof,
            );
            if let Some(girder) = cx.spawn(&fallout::GIRDER, at) {
                girder.faction = me.faction;
            }
        }
    }
}

fn keep_in_reach(me: &mut Actor, home: Vec2) {
    let next = me.position + me.velocity;
    let x = next
        .x
        .min(home.x - NEAREST)
        .max((home.x - FARTHEST).max(px(56)));
    me.velocity = Vec2::new(x, next.y.min(home.y - GROUNDED).max(home.y - HOVER)) - me.position;
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    let from_below = hit.push.y < Fx::ZERO && !hit.piercing;
    if Phase::of(me) == Phase::Roaring || (from_below && Phase::of(me) != Phase::Dazed) {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    if machine::wound(me, cx, hit) {
        boss::defeat(me, cx, &DYING);
    } else if me.health <= HEALTH / 2 && *me.kind == KIND {
        cx.transform_keeping_state(me, &ENRAGED);
        effects::scatter(cx, &effects::BURST, me.position, 4, px(1));
    }
    true
}

fn die(me: &mut Actor, cx: &mut Context) {
    let home = me.home(cx.assets);
    let tracks = crane::base(me.position, home) - Vec2::px(0, 36);
    me.velocity = Vec2::new(Fx::ZERO, ratio(3, 4));
    keep_in_reach(me, home);
    boss::explode_along(me, cx, tracks);
}

fn think(mind: &mut Mind, me: &Actor, cx: &Context) -> Controls {
    const TEMPOS: [Tempo; 2] = [Tempo::new(44, 1, 50), Tempo::new(30, 1, 30)];
    let Some(player) = cx.player().filter(|_| Phase::of(me) == Phase::Hovering) else {
        return Controls::NEUTRAL;
    };
    let home = me.home(cx.assets);
    let mut goal = match sweeps_next(me) {
        true => Vec2::new(player.position.x + RUN_UP, home.y - GROUNDED),
        false if player.status.contains(Status::INACTIVE) => {
            Vec2::new(player.position.x + STAND_OFF, home.y - HOVER)
        }
        false => Vec2::new(player.position.x, home.y - HOVER),
    };
    goal.x = goal.x.min(home.x - NEAREST);
    // It does not wait for ever to get into place.
    let in_place = (goal - me.position).is_within(px(10))
        || (me.age > 180 && (goal.y - me.position.y).abs() < px(4));
    let buttons = TEMPOS[usize::from(*me.kind == ENRAGED)].buttons(mind, me, cx, in_place);
    if buttons.is_empty() {
        ai::fly_to(me, goal)
    } else {
        Controls::NEUTRAL.with(buttons)
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let winding_up = me.wind_up > 0;
    let face = match Phase::of(me) {
        Phase::Asleep | Phase::Dazed => name!("shear_head/dazed"),
        _ if winding_up || Phase::of(me) == Phase::Roaring || *me.kind == ENRAGED => {
            name!("shear_head/angry")
        }
        _ => name!("shear_head/idle"),
    };
    let gape = match Phase::of(me) {
        Phase::Hovering if winding_up => (6 + 2 * i32::from(me.wind_up)).min(38),
        Phase::Roaring => 34,
        Phase::Sweeping => 30 - (i32::from(me.age % 16) * 2),
        _ => 6,
    };
    let shiver = if winding_up || Phase::of(me) == Phase::Roaring {
        i32::from(me.age % 4 / 2) * 2 - 1
    } else {
        0
    };
    let head = Head {
        face,
        tilt: State::of(me).tilt,
        gape: Angle::degrees(1).times(gape as u32),
    };
    let base = crane::base(
        (pose.centre + pose.lens.camera).into(),
        me.home(canvas.assets),
    );
    crane::draw(
        canvas,
        pose,
        pose.lens.project(base),
        pose.centre.offset(shiver, 0),
        &head,
    );
}
