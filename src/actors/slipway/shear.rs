//! The Shear: a demolition crane, and the test of tearing a plate off.
//!
//! Nothing gets through the visor over its eye. Each slam leaves it dazed with the visor sprung,
//! and then the rope tears that off. When it has lost a third of its health it fits another.

use super::{crane, fallout, operator};
use crate::actors::effects;
use crate::actors::parts::{boss, machine};
use crate::input::{Actions, Controls, stick_speed};
use crate::math::{Angle, Bounds, Fx, Vec2, approach, px, ratio};
use crate::world::{Actor, Context, Hit, Jolt, Kind, Traits};
use crate::{name, phases, state};

/// The health that it can lose for each visor.
pub const HEALTH_A_VISOR: i16 = 28;
const HEALTH: i16 = 3 * HEALTH_A_VISOR;
/// What it loses with the visor itself.
const TEAR_DAMAGE: i16 = 4;
/// Hawser says what to do once it has been dazed this often with its first visor on.
const HINT_AFTER: u8 = 3;
/// It wakes when the player comes this near its tracks.
const WAKES_AT: Fx = px(208);
/// The heights of its head above the floor.
pub(super) const HOVER: Fx = px(124);
pub(super) const GROUNDED: Fx = px(20);
/// Lower than this, its jaws would be in the floor if they pointed down.
const JAW_REACH: Fx = px(72);
/// Nearer to its tracks than this, its head has to rise over its body.
pub(super) const NEAREST: Fx = px(76);
/// Its head keeps this far from the door that Hawser came in by.
const DOORWAY: Fx = px(64);
const TRACKS_HALF_WIDTH: Fx = px(52);
const TOP_SPEED: Fx = px(3);
const THRUST: Fx = ratio(1, 4);
const SLAM_SPEED: Fx = px(7);
const SWEEP_SPEED: Fx = px(4);
const WAVE_SPEED: Fx = px(2);
/// A sweep lasts for as long as attack is held, up to this.
const SWEEP_TICKS: u16 = 48;
/// Neither a sweep nor a daze can be cut shorter than this.
const LEAST_TICKS: u16 = 12;
/// It is safe to touch for this long as it comes up off the floor, and to hang from.
const RISING_TICKS: u16 = 24;
const STIRRING_TICKS: u16 = 40;
/// How far into a roar the new visor is on, and how long the roar lasts.
pub(super) const FITTED_AT: u16 = 64;
const ROAR_TICKS: u16 = 90;

phases! {
    /// What it is doing.
    pub(super) enum Phase {
        Hovering,
        Buried,
        Stirring,
        Roaring,
        Slamming,
        Dazed,
        Sweeping,
    }
}

state! {
    pub(super) struct State {
        /// How far its head is tipped down from looking ahead.
        pub tilt: Angle,
        /// How many attacks it has made.
        pub attacks: u8,
        /// Whether it has a visor on.
        pub visored: bool,
    }
}

/// The Shear. Place it where its tracks stand, at the right of its arena.
pub static KIND: Kind = Kind {
    place,
    ..shear("shear", Traits::empty())
};
/// In its last visor: its slams bring the roof down.
pub static ENRAGED: Kind = shear("shear_enraged", Traits::UNPLACED);
/// Going up in a chain of explosions.
pub static DYING: Kind = boss::dying(shear("shear_dying", Traits::empty()), die);

const fn shear(name: &'static str, traits: Traits) -> Kind {
    let boss = boss::kind(name, [36, 30], HEALTH, super::AREA);
    Kind {
        traits: boss.traits.union(Traits::BODY).union(traits),
        gravity: Fx::ZERO,
        plate: name!("shear_visor/loose"),
        title: "The Shear\nCuts to size",
        moves: "{jump} Slam   {attack} Bite   {morph} Leave",
        update,
        draw: crane::draw,
        damage,
        ai: Some(operator::think),
        ..boss
    }
}

fn place(me: &mut Actor, cx: &mut Context) {
    boss::stay_beaten(me, cx);
    me.teleport(me.home(cx.assets) - Vec2::new(px(100), GROUNDED));
    me.begin(Phase::Buried);
}

fn update(me: &mut Actor, cx: &mut Context) {
    let home = me.home(cx.assets);
    me.face((me.position.x - home.x).to_bits());
    machine::announce(me, cx);
    let is_holding = me.input.buttons.held(Actions::ATTACK) && me.age < SWEEP_TICKS;
    match Phase::of(me) {
        Phase::Buried => {
            if boss::is_challenged(cx, |player| home.x - player.position.x < WAKES_AT) {
                me.begin(Phase::Stirring);
                cx.sounds.cue(name!("rumble"), 0);
            }
        }
        Phase::Stirring => stir(me, cx),
        Phase::Roaring => roar(me, cx),
        Phase::Hovering => hover(me, cx),
        Phase::Slamming => slam(me, cx, home),
        Phase::Dazed => lie_dazed(me, cx),
        Phase::Sweeping if is_holding || me.age < LEAST_TICKS => {
            bite(
                me,
                cx,
                Vec2::new(me.ahead(px(24)), Fx::ZERO),
                Vec2::px(22, 16),
            );
            if me.age % 16 == 15 {
                cx.sound(name!("boss_snip"), me.position);
            }
        }
        Phase::Sweeping => {
            me.begin(Phase::Hovering);
            me.cooldown = 6;
        }
    }
    let phase = Phase::of(me);
    if phase != Phase::Buried {
        boss::engage(me, cx);
    }
    let is_dazed = phase == Phase::Dazed;
    let is_dangerous = match phase {
        Phase::Hovering => me.age >= RISING_TICKS && !cx.seat.hangs_from(me),
        _ => matches!(phase, Phase::Slamming | Phase::Sweeping),
    };
    me.traits.set(Traits::SPIKY, is_dangerous);
    me.traits.set(Traits::TARGET, phase != Phase::Buried);
    me.traits
        .set(Traits::PLATED, is_dazed && State::of(me).visored);

    let looks_down = phase == Phase::Slamming || me.input.steer.eight_way().1 > 0;
    let tilt = match looks_down && me.position.y < home.y - JAW_REACH {
        true => Angle::degrees(80),
        false => Angle::RIGHT,
    };
    State::of_mut(me).tilt = State::of(me).tilt.towards(tilt, Angle::degrees(7));
    keep_in_reach(me, home);
    bar_the_way(me, cx, home);
}

/// The heap that it lies under shakes, and bursts.
fn stir(me: &mut Actor, cx: &mut Context) {
    cx.feel(RATTLE);
    if me.age % 4 == 0 {
        effects::rise_from(cx, &effects::DUST, me);
    }
    if me.age >= STIRRING_TICKS {
        for across in [-36, 0] {
            let at = me.position + Vec2::px(across, 0);
            effects::scatter(cx, &effects::DEBRIS, at, 7, px(4));
            effects::scatter(cx, &effects::SMOKE, at, 5, px(1));
        }
        cx.sound(name!("crush"), me.position);
        boss::enter(me, cx);
        me.begin(Phase::Roaring);
    }
}

const RATTLE: Jolt = Jolt {
    shake: 6,
    rumble: 8,
    ..Jolt::NONE
};

/// It rears up, and a new visor is run out along its arm.
fn roar(me: &mut Actor, cx: &mut Context) {
    me.velocity = Vec2::new(Fx::ZERO, -TOP_SPEED);
    match me.age {
        8 => cx.sounds.cue(name!("boss_roar"), 0),
        ..FITTED_AT => cx.feel(RATTLE),
        FITTED_AT => {
            State::of_mut(me).visored = true;
            cx.sound(name!("stamp"), me.position);
            effects::scatter(cx, &effects::SPARK, me.position, 6, px(2));
        }
        ROAR_TICKS.. => me.begin(Phase::Hovering),
        _ => {}
    }
}

/// Nothing gets past its tracks, over them or through them. The player is pushed back; when the
/// player is driving, whatever they roll into is crushed.
fn bar_the_way(me: &Actor, cx: &mut Context, home: Vec2) {
    let base = crane::base(me.position, home);
    match cx.seat.unit().and_then(|player| cx.get_mut(player)) {
        Some(player) => {
            if player.bounds().max.x > base.x - TRACKS_HALF_WIDTH {
                player.velocity.x = player.velocity.x.min(px(-2));
            }
            if Phase::of(me) != Phase::Buried {
                cx.room.camera.lean_towards(base.x);
            }
        }
        None => {
            let middle = base - Vec2::px(0, 72) - me.position;
            bite(me, cx, middle, Vec2::new(TRACKS_HALF_WIDTH, px(70)));
            cx.room
                .camera
                .lean_towards(me.position.lerp(base, ratio(1, 3)).x);
        }
    }
}

fn hover(me: &mut Actor, cx: &mut Context) {
    let steer = me.input.travel();
    me.velocity.x = approach(me.velocity.x, stick_speed(steer.x, TOP_SPEED), THRUST);
    me.velocity.y = approach(me.velocity.y, stick_speed(steer.y, TOP_SPEED), THRUST);
    let jumps = me.input.buttons.pressed(Actions::JUMP);
    if jumps || me.attacks(1) {
        let (phase, velocity) = match jumps || me.input.steer.eight_way() == (0, 1) {
            true => (Phase::Slamming, Vec2::new(Fx::ZERO, SLAM_SPEED)),
            false => (Phase::Sweeping, Vec2::new(me.ahead(SWEEP_SPEED), Fx::ZERO)),
        };
        me.velocity = velocity;
        State::of_mut(me).attacks = State::of(me).attacks.wrapping_add(1);
        me.begin(phase);
        cx.sound(name!("boss_snip"), me.position);
    }
}

/// Hits what is within `half` of a point `offset` from its head.
#[inline(never)]
fn bite(me: &Actor, cx: &mut Context, offset: Vec2, half: Vec2) {
    let hit = cx.hit_from(me, 2, Vec2::new(me.ahead(px(2)), px(-3)));
    cx.strike(Bounds::around(me.position + offset, half), me.faction, hit);
}

fn slam(me: &mut Actor, cx: &mut Context, home: Vec2) {
    bite(me, cx, Vec2::px(0, 20), Vec2::px(18, 24));
    if me.position.y < lowest(me.position.x, home) && !me.is_grounded() {
        me.velocity.y = SLAM_SPEED;
        return;
    }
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
        let velocity = Vec2::new(WAVE_SPEED * side, Fx::ZERO);
        cx.shoot(me, &fallout::WAVE, floor + Vec2::px(side * 16, 0), velocity);
    }
    if *me.kind == ENRAGED {
        let roof = cx.room.camera.view().min.y + px(10);
        for offset in [-150, -80, 64] {
            let x = me.position.x + px(offset) + cx.room.random.spread(px(16));
            cx.shoot(me, &fallout::GIRDER, Vec2::new(x, roof), Vec2::ZERO);
        }
    }
}

/// It lies where it hit until its controls are touched.
fn lie_dazed(me: &mut Actor, cx: &mut Context) {
    if State::of(me).visored && !me.traits.contains(Traits::PLATED) {
        State::of_mut(me).visored = false;
        me.age = 0;
        machine::wound(me, cx, cx.hit_from(me, TEAR_DAMAGE, Vec2::ZERO));
        cx.sounds.cue(name!("boss_roar"), 0);
        effects::scatter(cx, &effects::BURST, me.position, 3, px(1));
    } else if me.age >= LEAST_TICKS && me.input.controls() != Controls::NEUTRAL {
        me.begin(Phase::Hovering);
        me.velocity.y = px(-5);
    } else if State::of(me).visored && me.health == HEALTH && State::of(me).attacks > HINT_AFTER {
        cx.output.hint = name!("hint_visor");
    }
}

/// How low its head can go at `x`.
fn lowest(x: Fx, home: Vec2) -> Fx {
    let overhang = (NEAREST - (x - home.x).abs()).max(Fx::ZERO);
    home.y - (GROUNDED + overhang * 2).min(HOVER)
}

fn keep_in_reach(me: &mut Actor, home: Vec2) {
    let next = me.position + me.velocity;
    let y = next.y.min(lowest(next.x, home)).max(home.y - HOVER);
    me.velocity = Vec2::new(next.x.max(DOORWAY), y) - me.position;
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    if State::of(me).visored || matches!(Phase::of(me), Phase::Stirring | Phase::Roaring) {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    // No blow carries over into the next visor's share.
    let damage = hit.damage.min((me.health - 1) % HEALTH_A_VISOR + 1);
    if machine::wound(me, cx, Hit { damage, ..hit }) {
        State::of_mut(me).tilt = Angle::RIGHT;
        boss::defeat(me, cx, &DYING);
    } else if damage > 0 && me.health % HEALTH_A_VISOR == 0 {
        if me.health == HEALTH_A_VISOR {
            cx.transform_keeping_state(me, &ENRAGED);
        }
        me.begin(Phase::Roaring);
        (me.mind.attack, State::of_mut(me).attacks) = (0, 2);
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
