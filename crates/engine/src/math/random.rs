//! Random numbers that repeat: the same seed gives the same game.

use super::{Angle, Fx};

/// A linear congruential generator. Only its high bits are used, as the low ones have short
/// periods.
///
/// ```
/// use engine::math::Random;
/// let (mut one, mut other) = (Random::new(7), Random::new(7));
/// assert_eq!(one.angle(), other.angle());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Random(u32);

impl Random {
    /// A generator; every seed is a good one.
    pub const fn new(seed: u32) -> Self {
        Self(seed)
    }

    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0
    }

    /// A number from 0 up to, but not including, `limit`.
    ///
    /// ```
    /// let mut random = engine::math::Random::new(7);
    /// assert!((0..100).all(|_| random.below(6) < 6));
    /// ```
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.next()) * u64::from(limit)) >> 32) as u32
    }

    /// A number from `-reach` to `reach`.
    ///
    /// ```
    /// use engine::math::{Random, px};
    /// assert!(Random::new(7).spread(px(3)).abs() <= 3);
    /// ```
    pub fn spread(&mut self, reach: Fx) -> Fx {
        Fx::from_bits(self.below(reach.to_bits() as u32 * 2 + 1) as i32) - reach
    }

    /// Any direction.
    pub fn angle(&mut self) -> Angle {
        Angle(self.next())
    }
}
