//! What the Gunship's controls do, whoever is at them. Attack fires the pods, or with down held a
//! salvo of rockets. Jump charges.

use super::{Phase, airframe};
use crate::actors::proving_ground::barrage;
use crate::actors::{effects, shots};
use crate::input::{Actions, stick_speed};
use crate::math::{Angle, Bounds, Fx, Vec2, approach, px, ratio};
use crate::name;
use crate::world::{Actor, Context};

const TOP_SPEED: Fx = ratio(9, 4);
const THRUST: Fx = ratio(1, 8);
const POD_TURN: Angle = Angle::degrees(9);
const BOLT_SPEED: Fx = px(4);
const BOLT_EVERY: u8 = 6;
const SALVO_EVERY: u8 = 44;
/// The middle rocket of a salvo falls this far ahead.
pub(super) const THROW: Fx = px(104);
/// The others fall this far from it, which leaves room for a tank between them.
const BRACKET: Fx = px(144);
const CHARGE_SPEED: Fx = px(4);
const CHARGE_TICKS: u16 = 72;
/// How far its nose sticks out of its hit box.
const NOSE: Fx = px(10);
const RAM_DAMAGE: i16 = 3;

pub(super) fn hover(me: &mut Actor, cx: &mut Context) {
    let steer = me.input.travel();
    me.velocity.x = approach(me.velocity.x, stick_speed(steer.x, TOP_SPEED), THRUST);
    me.velocity.y = approach(me.velocity.y, stick_speed(steer.y, TOP_SPEED), THRUST);
    let facing = me.facing;
    me.face(me.input.side());
    if me.facing != facing {
        me.aim = me.aim.mirrored();
    }
    me.aim = (me.aim).towards(me.input.direction_or_ahead(me.facing), POD_TURN);
    let lobs = me.input.steer.eight_way() == (0, 1);
    if me.input.buttons.pressed(Actions::JUMP) {
        me.begin(Phase::Charging);
        cx.sound(name!("boss_roar"), me.position);
    } else if lobs && me.attacks(SALVO_EVERY) {
        salvo(me, cx);
    } else if me.attacks(BOLT_EVERY) {
        let (muzzle, aim) = airframe::gun(me, usize::from(me.age / u16::from(BOLT_EVERY)));
        cx.shoot(me, &shots::BOLT, muzzle, Vec2::polar(aim, BOLT_SPEED));
        effects::puff(cx, &effects::SPARK, muzzle, Vec2::ZERO);
        cx.sound(name!("bolt"), muzzle);
    }
}

fn salvo(me: &Actor, cx: &mut Context) {
    let middle = Vec2::new(
        me.position.x + me.ahead(THROW),
        me.home(cx.assets).y - px(1),
    );
    for side in -1..=1 {
        let spot = middle + Vec2::new(BRACKET * side, Fx::ZERO);
        if !cx.room.terrain.blocks(spot) {
            cx.shoot(me, &barrage::RANGING_SHOT, spot, Vec2::ZERO);
        }
        effects::puff(cx, &effects::BURST, me.position, Vec2::px(side, -5));
    }
    cx.sound(name!("seeker"), me.position);
}

/// It can climb and dive as it goes, and steering back calls it off.
pub(super) fn charge(me: &mut Actor, cx: &mut Context) {
    let steer = me.input.travel();
    me.velocity.x = approach(me.velocity.x, me.ahead(CHARGE_SPEED), 2 * THRUST);
    me.velocity.y = stick_speed(steer.y, TOP_SPEED);
    let ram = cx.hit_from(me, RAM_DAMAGE, Vec2::new(me.velocity.x, px(-3)));
    let prow = Bounds::around(me.position + Vec2::new(me.ahead(NOSE), Fx::ZERO), me.half);
    cx.strike(prow.grown(-4), me.faction, ram);
    if me.age % 4 == 0 {
        effects::rise_from(cx, &effects::DUST, me);
    }
    if me.age >= CHARGE_TICKS || me.input.side() == -i32::from(me.facing) {
        me.begin(Phase::Hovering);
    }
}
