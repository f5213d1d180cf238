//! What the Receiver's controls do, whoever is at them. Attack fires a fan of bolts, or with up held
//! pours red ink; with down held it is for the [hands](super::arm). Jump rams.

use super::{Phase, SPEED};
use crate::actors::counting_house::ink;
use crate::actors::{effects, shots};
use crate::input::{Actions, stick_speed};
use crate::math::{Angle, Fx, Vec2, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Jolt};

const RAM_SPEED: Fx = px(4);
const RAM_TICKS: u16 = 54;
const RAM_DAMAGE: i16 = 3;
const BOLT_SPEED: Fx = ratio(9, 4);
const FAN: Angle = Angle::degrees(24);
const COOLDOWN: u8 = 14;

pub(super) fn obey(me: &mut Actor, cx: &mut Context, home: Vec2) {
    let steer = me.input.travel();
    me.velocity = Vec2::new(stick_speed(steer.x, SPEED), stick_speed(steer.y, SPEED));
    me.face(me.input.side());
    let way = me.input.steer.eight_way().1;
    if me.input.buttons.pressed(Actions::JUMP) {
        me.begin(Phase::Ramming);
        cx.sound(name!("bell"), me.position);
    } else if way > 0 || !me.attacks(COOLDOWN) {
    } else if way < 0 {
        ink::pour(me, home, cx);
    } else {
        let mut aim = me.input.direction_or_ahead(me.facing) - FAN;
        for _ in 0..3 {
            cx.shoot(me, &shots::BOLT, me.position, Vec2::polar(aim, BOLT_SPEED));
            aim = aim + FAN;
        }
        cx.sound(name!("bolt"), me.position);
    }
}

/// Runs across like a typewriter's carriage, for its time or until it is steered back.
pub(super) fn ram(me: &mut Actor, cx: &mut Context) {
    me.velocity.x = me.ahead(RAM_SPEED);
    let hit = cx.hit_from(me, RAM_DAMAGE, Vec2::new(me.velocity.x, px(-4)));
    cx.strike(me.bounds(), me.faction, hit);
    if me.age % 4 == 0 {
        effects::scatter(cx, &effects::SPARK, me.feet(), 1, px(2));
    }
    if me.age >= RAM_TICKS || me.input.side() == -i32::from(me.facing) {
        me.begin(Phase::Fighting);
        cx.feel(Jolt::THUD);
    }
}
