//! Binary angles, with sine, cosine and arctangent.

use core::ops::{Add, Neg, Sub};

use super::Fx;

/// A direction, clockwise from the right. A full turn is 2³², so angles wrap by themselves.
///
/// The sine table has only 4096 steps. The 20 bits below them are what lets a turret turn by
/// less than a step a tick and still get there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Angle(pub u32);

/// Steps of the sine table in a quarter turn.
const QUARTER: usize = 1024;
/// The bits of an angle that are finer than the table.
const FINE_BITS: u32 = 20;

impl Angle {
    /// Along `+x`.
    pub const RIGHT: Self = Self(0);
    /// Along `+y`: a quarter turn.
    pub const DOWN: Self = Self(1 << 30);
    /// Along `-x`: half a turn.
    pub const LEFT: Self = Self(2 << 30);
    /// Along `-y`.
    pub const UP: Self = Self(3 << 30);
    /// One step of the sine table.
    pub const STEP: Self = Self(1 << FINE_BITS);

    /// `numerator / denominator` of a full turn.
    ///
    /// ```
    /// use engine::math::Angle;
    /// assert_eq!(Angle::turns(1, 4), Angle::DOWN);
    /// ```
    pub const fn turns(numerator: i32, denominator: i32) -> Self {
        Self((((numerator as i64) << 32) / denominator as i64) as u32)
    }

    /// A whole number of degrees.
    ///
    /// ```
    /// use engine::math::Angle;
    /// assert_eq!(Angle::degrees(-90), Angle::UP);
    /// ```
    pub const fn degrees(degrees: i32) -> Self {
        Self::turns(degrees, 360)
    }

    /// The sine, at the nearest step of the table.
    ///
    /// ```
    /// use engine::math::Angle;
    /// assert_eq!(Angle::degrees(270).sin(), -1);
    /// ```
    #[inline(never)]
    pub fn sin(self) -> Fx {
        let step = (self.0.wrapping_add(Self::STEP.0 / 2) >> FINE_BITS) as usize;
        let (quadrant, along) = (step / QUARTER, step % QUARTER);
        let size = i32::from(
            SINE[if quadrant % 2 == 0 {
                along
            } else {
                QUARTER - along
            }],
        );
        Fx::from_bits(if quadrant < 2 { size } else { -size })
    }

    /// The cosine, at the nearest step of the table.
    ///
    /// ```
    /// use engine::math::Angle;
    /// assert_eq!(Angle::LEFT.cos(), -1);
    /// ```
    pub fn cos(self) -> Fx {
        (self + Self::DOWN).sin()
    }

    /// The direction of the vector (`x`, `y`), to within a quarter of a table step, and exactly
    /// along the axes and diagonals. The zero vector points right.
    ///
    /// ```
    /// use engine::math::{Angle, px};
    /// assert_eq!(Angle::atan2(px(7), px(-7)), Angle::degrees(135));
    /// ```
    pub fn atan2(y: Fx, x: Fx) -> Self {
        let (across, down) = (x.to_bits().unsigned_abs(), y.to_bits().unsigned_abs());
        let mut angle = if down <= across {
            octant(down, across)
        } else {
            Self::DOWN - octant(across, down)
        };
        if x.is_negative() {
            angle = angle.mirrored();
        }
        if y.is_negative() { -angle } else { angle }
    }

    /// Reflected left to right.
    ///
    /// ```
    /// use engine::math::Angle;
    /// assert_eq!(Angle::degrees(45).mirrored(), Angle::degrees(135));
    /// ```
    pub fn mirrored(self) -> Self {
        Self::LEFT - self
    }

    /// The angle as a number from minus to plus half a turn.
    ///
    /// ```
    /// use engine::math::Angle;
    /// assert!(Angle::UP.signed() < 0 && Angle::DOWN.signed() > 0);
    /// ```
    pub const fn signed(self) -> i32 {
        self.0 as i32
    }

    /// Whether `other` is at most `tolerance` away, either way round.
    ///
    /// ```
    /// use engine::math::Angle;
    /// assert!(Angle::degrees(355).is_near(Angle::degrees(5), Angle::degrees(15)));
    /// ```
    pub fn is_near(self, other: Self, tolerance: Self) -> bool {
        (other - self).signed().unsigned_abs() <= tolerance.0
    }

    /// Turned the short way towards `target` by at most `rate`.
    ///
    /// ```
    /// use engine::math::Angle;
    /// assert_eq!(Angle::RIGHT.towards(Angle::UP, Angle::degrees(45)), Angle::degrees(-45));
    /// ```
    pub fn towards(self, target: Self, rate: Self) -> Self {
        if self.is_near(target, rate) {
            target
        } else if (target - self).signed() < 0 {
            self - rate
        } else {
            self + rate
        }
    }

    /// This angle `count` times over: a rate of turn makes a phase.
    ///
    /// ```
    /// use engine::math::Angle;
    /// let (rate, ticks) = (Angle::turns(1, 64), 80);
    /// assert_eq!(rate.times(ticks), Angle::DOWN);
    /// ```
    pub const fn times(self, count: u32) -> Self {
        Self(self.0.wrapping_mul(count))
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

/// The arctangent of `small / large`, which is at most an eighth of a turn.
fn octant(mut small: u32, mut large: u32) -> Angle {
    /// An odd polynomial fitted to the arctangent, highest power first, in 2⁻¹⁸ of a turn.
    /// The terms add up to exactly an eighth.
    const TERMS: [i32; 4] = [-1571, 6020, -13366, 41685];
    const ONE: u32 = 15;
    // Make room to scale the quotient up without a 64-bit divide.
    while large >> (32 - ONE) != 0 {
        small >>= 2;
        large >>= 2;
    }
    let slope = (small << ONE).checked_div(large).unwrap_or(0) as i32;
    let square = (slope * slope) >> ONE;
    let sum = TERMS
        .iter()
        .fold(0, |sum, term| ((sum * square) >> ONE) + term);
    Angle((sum * slope) as u32 >> 1)
}

/// A quarter of a sine wave in 20.12 bits, worked out by the compiler from the Taylor series.
static SINE: [i16; QUARTER + 1] = {
    const ONE: u32 = 30;
    const HALF_PI: i64 = 1_686_629_713;
    let mut table = [0; QUARTER + 1];
    let mut step = 0;
    while step <= QUARTER {
        let x = HALF_PI * step as i64 / QUARTER as i64;
        let (mut term, mut sum, mut power) = (x, 0, 1);
        while term != 0 {
            sum += term;
            term = -((((term * x) >> ONE) * x) >> ONE) / ((power + 1) * (power + 2));
            power += 2;
        }
        let spare = ONE - Fx::FRAC_NBITS;
        table[step] = ((sum + (1 << (spare - 1))) >> spare) as i16;
        step += 1;
    }
    table
};
