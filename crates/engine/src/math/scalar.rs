//! The 20.12 number, and the few things done to it that `fixed` has no word for.

/// A position, speed or acceleration: 20 bits of pixels and 12 of fraction.
///
/// Overflow wraps, on the host as on the console.
///
/// ```
/// use engine::math::{Fx, px, ratio};
/// assert_eq!(px(10) / px(4), ratio(5, 2));
/// assert_eq!(Fx::MAX + Fx::DELTA, Fx::MIN);
/// ```
pub type Fx = fixed::types::I20F12;

/// A whole number of pixels.
///
/// ```
/// assert_eq!(engine::math::px(3).to_bits(), 3 * 4096);
/// ```
#[inline]
pub const fn px(pixels: i32) -> Fx {
    Fx::from_bits(pixels << Fx::FRAC_NBITS)
}

/// `numerator / denominator`, the way to write a constant with a fraction.
///
/// ```
/// assert_eq!(engine::math::ratio(9, 4), 2.25);
/// ```
#[inline]
pub const fn ratio(numerator: i32, denominator: i32) -> Fx {
    scale(px(1), numerator, denominator)
}

/// `value * numerator / denominator`, rounded towards zero. It multiplies first, so no fraction
/// is lost on the way; that product must fit in 20.12.
///
/// ```
/// use engine::math::{px, scale};
/// assert_eq!(scale(px(5), 12, 10), px(6));
/// ```
#[inline]
pub const fn scale(value: Fx, numerator: i32, denominator: i32) -> Fx {
    Fx::from_bits(value.to_bits().wrapping_mul(numerator) / denominator)
}

/// The pixel that `value` lies in. Cutting towards zero instead would make pixel 0 twice as wide
/// as the others.
///
/// ```
/// use engine::math::{floor, ratio};
/// assert_eq!(floor(ratio(1, 4)), 0);
/// assert_eq!(floor(ratio(-1, 4)), -1);
/// ```
#[inline]
pub const fn floor(value: Fx) -> i32 {
    value.to_bits() >> Fx::FRAC_NBITS
}

/// Moves `value` towards `target` by at most `step`, without passing it.
///
/// ```
/// use engine::math::{approach, px};
/// assert_eq!(approach(px(0), px(5), px(2)), px(2));
/// assert_eq!(approach(px(4), px(5), px(2)), px(5));
/// ```
#[inline]
pub fn approach(value: Fx, target: Fx, step: Fx) -> Fx {
    if value < target {
        (value + step).min(target)
    } else {
        (value - step).max(target)
    }
}
