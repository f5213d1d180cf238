//! The Foreman's own attacks: the volley, the jump and the swing.

use super::{ARENA, GAIT, KIND, Phase, ROUTINES, SHOCK, SHOULDER, State, hijack, next_move};
use crate::actors::{effects, shots};
use crate::data::Class;
use crate::math::{Angle, Fx, Vec2, floor, px, ratio};
use crate::name;
use crate::world::{Actor, Contacts, Context, Jolt};

/// The height of his arena's roof.
const ROOF: Fx = px(160);
/// How long a jump keeps him in the air.
const AIR_TICKS: i32 = 49;
const ROPE: Fx = px(128);
/// A swing starts this far from straight down, in degrees.
const SWING_DEGREES: i32 = 58;
const HAUL_TICKS: u16 = 36;
const SWING_TICKS: u16 = 60;
/// Half his height with his knees up.
const TUCKED: Fx = px(16);
/// The length of his gun.
const BARREL: Fx = px(30);
const BOLT_SPEED: Fx = ratio(11, 4);
const TICKS_A_BOLT: u16 = 7;
const VOLLEY_TICKS: u16 = 3 * TICKS_A_BOLT;
const SHOCK_SPEED: Fx = ratio(9, 4);

pub(super) fn start_move(me: &mut Actor, cx: &mut Context) {
    let mut phase = next_move(me);
    State::of_mut(me).moves = (State::of(me).moves + 1) % ROUTINES[0].len() as u8;
    let (home, mut goal) = (me.home(cx.assets), me.mind.goal);
    if phase == Phase::Boarding {
        let idle = cx
            .actors(Class::Machine)
            .filter(|other| hijack::is_idle(other));
        match idle.min_by_key(|other| (other.position.x - me.position.x).abs()) {
            Some(other) => {
                State::of_mut(me).machine = other.handle.into();
                goal = other.position;
            }
            None => phase = Phase::Jumping,
        }
    }
    me.begin(phase);
    let within = |reach: Fx| goal.x.min(home.x + reach).max(home.x - reach);
    match phase {
        Phase::Firing => {
            me.velocity.x = Fx::ZERO;
            me.aim = (goal - me.position - SHOULDER).angle();
        }
        Phase::Hauling => {
            let anchor = Vec2::new(within(ARENA - ROPE + px(12)), home.y - ROOF);
            State::of_mut(me).anchor = anchor;
            me.face((anchor.x - me.position.x).to_bits());
            (me.half.y, me.velocity) = (TUCKED, Vec2::ZERO);
            cx.sound(name!("hook_bite"), me.position);
        }
        _ => {
            let across = (within(ARENA) - me.position.x) / AIR_TICKS;
            me.velocity = Vec2::new(across, -GAIT.jump_speed);
            me.face(across.to_bits());
            cx.sound(name!("hop"), me.position);
            effects::kick_dust(cx, me);
        }
    }
}

/// Three bolts along one line, close enough together for one jump to clear.
pub(super) fn fire(me: &mut Actor, cx: &mut Context) {
    if me.age > VOLLEY_TICKS {
        me.begin(Phase::Resting);
    } else if me.age % TICKS_A_BOLT == 1 {
        let muzzle = me.position + SHOULDER + Vec2::polar(me.aim, BARREL);
        cx.shoot(me, &shots::BOLT, muzzle, Vec2::polar(me.aim, BOLT_SPEED));
        cx.sound(name!("bolt"), muzzle);
    }
}

pub(super) fn stamp(me: &mut Actor, cx: &mut Context) {
    me.begin(Phase::Resting);
    me.velocity.x = Fx::ZERO;
    cx.feel(Jolt::THUD);
    cx.sound(name!("boss_slam"), me.position);
    effects::kick_dust(cx, me);
    let push = Vec2::new(me.ahead(px(2)), px(-3));
    cx.strike(me.bounds(), me.faction, cx.hit_from(me, 2, push));
    for side in [-1, 1] {
        let start = me.feet() + Vec2::px(side * 14, -6);
        cx.shoot(me, &SHOCK, start, Vec2::new(SHOCK_SPEED * side, Fx::ZERO));
    }
}

/// Reels up to one end of a pendulum that hangs from his anchor, and swings to the other.
pub(super) fn swing(me: &mut Actor, cx: &mut Context) {
    let elapsed = if Phase::of(me) == Phase::Swinging {
        me.age
    } else {
        0
    };
    let beat = Angle::turns(1, 2 * SWING_TICKS as i32).times(elapsed.into());
    let tenths = floor(me.ahead(beat.cos()) * (SWING_DEGREES * 10));
    let lean = Angle::turns(1, 3600).times(tenths as u32);
    let way = State::of(me).anchor + Vec2::polar(Angle::DOWN + lean, ROPE) - me.position;
    if Phase::of(me) == Phase::Hauling {
        me.velocity = way / i32::from(HAUL_TICKS.saturating_sub(me.age) / 2 + 1);
        if me.age % 8 == 0 {
            cx.sound(name!("reel"), me.position);
        }
        if me.age >= HAUL_TICKS {
            me.begin(Phase::Swinging);
        }
    } else if me.age >= SWING_TICKS {
        (me.half, me.velocity) = (KIND.half, Vec2::ZERO);
        me.contacts = Contacts::empty();
        me.begin(if *me.kind == KIND {
            Phase::Resting
        } else {
            Phase::Jumping
        });
        cx.sound(name!("release"), me.position);
    } else {
        me.velocity = way;
        let kick = cx.hit_from(me, 2, Vec2::new(me.ahead(px(2)), px(-3)));
        if let Some(victim) = cx.victim_in(me.bounds().grown(-2), me.faction, None) {
            cx.deal(victim, kick);
        }
    }
}
