//! Between a stick's deflection and a speed or a direction.

use super::Stick;
use crate::math::{Angle, Fx, Vec2, px, scale};

/// The speed that one axis of a stick asks for: `value * top_speed / 127`, multiplied first so
/// that the smallest step still moves.
///
/// ```
/// use engine::{input::stick_speed, math::px};
/// assert_eq!(stick_speed(1, px(2)).to_bits(), 64); // one pixel in 64 ticks
/// assert_eq!(stick_speed(-127, px(2)), px(-2));
/// ```
#[inline]
pub const fn stick_speed(value: i8, top_speed: Fx) -> Fx {
    scale(top_speed, value as i32, Stick::FULL)
}

/// A stick pushed along `direction` until one axis is fully over.
pub fn stick_towards(direction: Vec2) -> Stick {
    let (x, y) = (direction.x.to_bits() >> 8, direction.y.to_bits() >> 8);
    let longest = x.abs().max(y.abs()).max(1);
    Stick {
        x: (x * Stick::FULL / longest) as i8,
        y: (y * Stick::FULL / longest) as i8,
    }
}

/// The way that `stick` points, unless it is centred.
pub fn stick_angle(stick: Stick) -> Option<Angle> {
    (stick != Stick::CENTRE).then(|| Angle::atan2(px(stick.y.into()), px(stick.x.into())))
}
