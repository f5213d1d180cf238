//! Hawser curled into a wheel: low, fast, faster downhill and slow to stop. He lays mines instead
//! of shooting.

use super::mine;
use crate::actors::parts::gait::Gait;
use crate::data::{Class, Shape};
use crate::gfx::{Canvas, Style};
use crate::input::Actions;
use crate::math::{Bounds, Fx, Vec2, floor, px, ratio};
use crate::name;
use crate::world::{Actor, Context, Gear, Kind, Pose};

const GAIT: Gait = Gait {
    top_speed: ratio(13, 4),
    grip: ratio(1, 8),
    air_grip: ratio(1, 10),
    jump_speed: ratio(4, 1),
};
/// Rolling down a slope it gains this much speed each tick, up to that.
const DOWNHILL_GAIN: Fx = ratio(3, 16);
const DOWNHILL_SPEED: Fx = px(5);
const TICKS_A_MINE: u8 = 30;
const CURLING_TICKS: u16 = 8;
/// It rolls this many pixels for each frame of its picture.
const PIXELS_A_FRAME: i32 = 5;

/// The wheel.
pub static KIND: Kind = Kind {
    faction: super::KIND.faction,
    traits: super::KIND.traits,
    update,
    draw,
    damage: super::damage,
    ..Kind::new("wheel", Class::Player, [14, 14])
};

/// Where `me`'s middle would be as `kind`, with its feet where they are.
fn standing_as(me: &Actor, kind: &Kind) -> Vec2 {
    me.position + Vec2::new(Fx::ZERO, me.half.y - kind.half.y)
}

fn change_into(me: &mut Actor, cx: &mut Context, kind: &'static Kind) {
    let position = standing_as(me, kind);
    me.previous += position - me.position;
    me.position = position;
    cx.transform(me, kind);
}

/// Turns Hawser into the wheel.
pub(super) fn curl_up(me: &mut Actor, cx: &mut Context) {
    change_into(me, cx, &KIND);
    cx.sound(name!("wheel"), me.position);
}

fn gather_speed(me: &mut Actor, cx: &Context) {
    let downhill = match cx.room.terrain.shape_at(me.feet()) {
        Shape::SlopeDown | Shape::RampDownHigh | Shape::RampDownLow => 1,
        Shape::SlopeUp | Shape::RampUpHigh | Shape::RampUpLow => -1,
        _ => return,
    };
    let speed = me.velocity.x * downhill;
    if me.is_grounded() && speed > Fx::ZERO && speed < DOWNHILL_SPEED {
        me.velocity.x += DOWNHILL_GAIN * downhill;
    }
}

fn update(me: &mut Actor, cx: &mut Context) {
    GAIT.run(me);
    gather_speed(me, cx);
    GAIT.hop(me, cx);
    // Without the upgrade he is only a wheel because he was thrown out somewhere cramped.
    let equipped = cx.pilot.gear.contains(Gear::WHEEL);
    if equipped && me.attacks(TICKS_A_MINE) {
        mine::lay(me, cx);
    }
    if me.input.buttons.pressed(Actions::MORPH) || !equipped {
        if cx.room.terrain.fits(Bounds::around(
            standing_as(me, &super::KIND),
            super::KIND.half,
        )) {
            change_into(me, cx, &super::KIND);
            me.cooldown = 0;
            cx.sound(name!("unwheel"), me.position);
        } else if equipped {
            cx.sound(name!("refuse"), me.position);
        }
    }
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let hub = pose.centre.offset(0, me.sink.into());
    if me.age < CURLING_TICKS {
        canvas.animate(name!("hawser_wheel/curl"), me.age, hub, pose.style);
    } else {
        let frame = canvas.frame_number(
            name!("hawser_wheel/roll"),
            (floor(me.position.x) / PIXELS_A_FRAME) as usize,
        );
        canvas.sprite(frame, hub, Style::tinted(pose.style.tint));
    }
}
