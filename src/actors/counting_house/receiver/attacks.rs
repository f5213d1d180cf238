//! What the Receiver does to the player in each act, and when.

use super::{Act, LOW_REACH, Phase, State, begin};
use crate::actors::counting_house::{arm, ink};
use crate::actors::parts::ai;
use crate::actors::{effects, shots};
use crate::math::{Angle, Fx, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Jolt};

const RAM_SPEED: Fx = px(4);
const RAM_DAMAGE: i16 = 2;
const BOLT_SPEED: Fx = ratio(7, 4);
const FAN: Angle = Angle::degrees(24);
/// It glares for this many ticks before it fires, and for this many before it rams.
const GLARE_TICKS: u16 = 36;
const RAM_WARNING_TICKS: u16 = 70;
/// The first act's round of attacks, and the second's, repeat after this many ticks.
const ROPE_ROUND: u16 = 500;
const GLASS_ROUND: u16 = 300;

/// Works through its act's timetable.
pub(super) fn attack(me: &mut Actor, cx: &mut Context, act: Act, player: &Actor, player_side: i32) {
    let home = me.home(cx.assets);
    match (act, me.age) {
        (Act::Rope, 90) | (Act::Glass, 150) => arm::order(player_side, cx),
        (Act::Rope, 20 | 400) | (Act::Glass, 60) => glare(me, cx, GLARE_TICKS),
        (Act::Rope, 200) => {
            let floor = home - Vec2::new(Fx::ZERO, ink::KIND.half.y);
            if let Some(ink) = cx.spawn(&ink::KIND, floor) {
                ink.owner = Some(me.handle);
            }
            cx.sounds.cue(name!("alarm"), 0);
        }
        (Act::Rope, 250 | 450) => me.facing = -me.facing,
        (Act::Rope, ROPE_ROUND) | (Act::Glass, GLASS_ROUND) => {
            me.begin(Phase::Fighting);
            arm::order(player_side, cx);
        }
        (Act::Carriage, 20) => glare(me, cx, RAM_WARNING_TICKS),
        _ => {}
    }
    if State::of(me).glare == 1 && act == Act::Carriage {
        begin(me, Phase::Ramming);
        cx.sound(name!("bell"), me.position);
    } else if State::of(me).glare == 1 {
        let aim = (player.position - me.position).angle();
        for angle in [aim - FAN, aim, aim + FAN] {
            cx.shoot(
                me,
                &shots::BOLT,
                me.position,
                Vec2::polar(angle, BOLT_SPEED),
            );
        }
        cx.sound(name!("bolt"), me.position);
    }
    State::of_mut(me).glare = State::of(me).glare.saturating_sub(1);
}

fn glare(me: &mut Actor, cx: &mut Context, ticks: u16) {
    const { assert!(GLARE_TICKS >= ai::MIN_WIND_UP as u16) };
    State::of_mut(me).glare = ticks;
    cx.sound(name!("windup"), me.position);
}

/// Runs to the other side like a typewriter's carriage.
pub(super) fn ram(me: &mut Actor, cx: &mut Context, home: Vec2) {
    me.velocity.x = me.ahead(-RAM_SPEED);
    let hit = cx.hit_from(me, RAM_DAMAGE, Vec2::new(me.velocity.x, px(-4)));
    cx.strike(me.bounds().grown(-2), me.faction, hit);
    if me.age % 4 == 0 {
        effects::scatter(cx, &effects::SPARK, me.feet(), 1, px(2));
    }
    if me.ahead(home.x - me.position.x) >= LOW_REACH {
        me.facing = -me.facing;
        begin(me, Phase::Fighting);
        cx.feel(Jolt::THUD);
        cx.sound(name!("clank"), me.position);
        arm::order(me.facing.into(), cx);
    }
}
