//! Pairs of coordinates. `x` grows to the right and `y` downwards.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::{Angle, Fx, floor, long, px};

/// A position or a velocity in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vec2 {
    /// Rightwards.
    pub x: Fx,
    /// Downwards.
    pub y: Fx,
}

impl Vec2 {
    /// The origin, or standing still.
    pub const ZERO: Self = Self::px(0, 0);

    /// A vector from its parts.
    #[inline]
    pub const fn new(x: Fx, y: Fx) -> Self {
        Self { x, y }
    }

    /// A vector of whole pixels.
    #[inline]
    pub const fn px(x: i32, y: i32) -> Self {
        Self::new(px(x), px(y))
    }

    /// The vector of `length` that points along `angle`.
    ///
    /// ```
    /// use engine::math::{Angle, Vec2, px};
    /// assert_eq!(Vec2::polar(Angle::DOWN, px(3)), Vec2::px(0, 3));
    /// ```
    pub fn polar(angle: Angle, length: Fx) -> Self {
        Self::new(angle.cos(), angle.sin()) * length
    }

    /// The pixel this position lies in.
    ///
    /// ```
    /// use engine::math::{Point, Vec2, ratio};
    /// assert_eq!(Vec2::new(ratio(3, 2), ratio(-3, 2)).floor(), Point::new(1, -2));
    /// ```
    #[inline]
    pub const fn floor(self) -> Point {
        Point::new(floor(self.x), floor(self.y))
    }

    /// The length, rounded down. The squares are summed in 64 bits, because in 20.12 the square
    /// of anything over 724 px overflows. A length that itself does not fit saturates.
    ///
    /// ```
    /// use engine::math::{Vec2, px};
    /// assert_eq!(Vec2::px(3000, -4000).length(), px(5000));
    /// ```
    #[inline(never)]
    pub fn length(self) -> Fx {
        let [x, y] = [self.x, self.y].map(|part| part.to_bits().unsigned_abs());
        let square = u64::from(x) * u64::from(x) + u64::from(y) * u64::from(y);
        Fx::from_bits(long::root(square, x.saturating_add(y).min(i32::MAX as u32)) as i32)
    }

    /// Whether the length is at most `limit`. Much cheaper than taking the root.
    ///
    /// ```
    /// use engine::math::{Vec2, px};
    /// assert!(Vec2::px(3, 4).is_within(px(5)) && !Vec2::px(4, 4).is_within(px(5)));
    /// ```
    #[inline]
    pub fn is_within(self, limit: Fx) -> bool {
        let square = |value: Fx| i64::from(value.to_bits()).pow(2) as u64;
        square(self.x) + square(self.y) <= square(limit)
    }

    /// Whether it is shorter than `range` along each axis.
    ///
    /// ```
    /// use engine::math::Vec2;
    /// let range = Vec2::px(100, 20);
    /// assert!(Vec2::px(-99, 19).is_inside(range) && !Vec2::px(0, 20).is_inside(range));
    /// ```
    #[inline]
    pub fn is_inside(self, range: Self) -> bool {
        self.x.abs() < range.x && self.y.abs() < range.y
    }

    /// Its length along the axes, which is enough to tell which of two things is nearer.
    ///
    /// ```
    /// use engine::math::{Vec2, px};
    /// assert_eq!(Vec2::px(30, -40).taxicab(), px(70));
    /// ```
    #[inline]
    pub fn taxicab(self) -> Fx {
        self.x.abs() + self.y.abs()
    }

    /// The same direction at another length. Zero stays zero, and a vector only a few 4096ths
    /// long comes out too long, since its own length is rounded down.
    ///
    /// ```
    /// use engine::math::{Vec2, px};
    /// assert_eq!(Vec2::px(30, -40).with_length(px(5)), Vec2::px(3, -4));
    /// ```
    #[inline(never)]
    pub fn with_length(self, length: Fx) -> Self {
        let old = self.length().to_bits();
        if old == 0 {
            return self;
        }
        let rescale = |part: Fx| Fx::from_bits(long::scale(part.to_bits(), length.to_bits(), old));
        Self::new(rescale(self.x), rescale(self.y))
    }

    /// The direction.
    ///
    /// ```
    /// use engine::math::{Angle, Vec2};
    /// assert_eq!(Vec2::px(0, -5).angle(), Angle::UP);
    /// ```
    #[inline(never)]
    pub fn angle(self) -> Angle {
        Angle::atan2(self.y, self.x)
    }

    /// The dot product: with a unit vector, how far `self` goes along it.
    ///
    /// ```
    /// use engine::math::Vec2;
    /// assert_eq!(Vec2::px(3, 4).dot(Vec2::px(0, 1)), 4);
    /// ```
    #[inline]
    pub fn dot(self, other: Self) -> Fx {
        self.x * other.x + self.y * other.y
    }

    /// The cross product in unscaled bits: positive when `other` is clockwise of `self`.
    ///
    /// ```
    /// use engine::math::Vec2;
    /// let (right, down) = (Vec2::px(1, 0), Vec2::px(0, 1));
    /// assert!(right.cross(down) > 0 && down.cross(right) < 0);
    /// ```
    pub fn cross(self, other: Self) -> i64 {
        let bits = |value: Fx| i64::from(value.to_bits());
        (bits(self.x) * bits(other.y)).wrapping_sub(bits(self.y) * bits(other.x))
    }

    /// Turned a quarter clockwise.
    ///
    /// ```
    /// use engine::math::Vec2;
    /// assert_eq!(Vec2::px(2, 0).perpendicular(), Vec2::px(0, 2));
    /// ```
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The point `fraction` of the way to `other`.
    ///
    /// ```
    /// use engine::math::{Vec2, ratio};
    /// assert_eq!(Vec2::ZERO.lerp(Vec2::px(8, -4), ratio(1, 4)), Vec2::px(2, -1));
    /// ```
    #[inline]
    pub fn lerp(self, other: Self, fraction: Fx) -> Self {
        self + (other - self) * fraction
    }
}

/// A whole pixel, in the world or on the screen.
///
/// ```
/// use engine::math::{Point, Vec2};
/// assert_eq!(Vec2::from(Point::new(3, 4).offset(1, -1)), Vec2::px(4, 3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Rightwards.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Point {
    /// A point from its parts.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// This point moved by `x` and `y`.
    #[inline]
    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }
}

impl From<Point> for Vec2 {
    #[inline]
    fn from(point: Point) -> Self {
        Self::px(point.x, point.y)
    }
}

/// Whole pixels, as maps store them.
impl From<[i16; 2]> for Vec2 {
    #[inline]
    fn from([x, y]: [i16; 2]) -> Self {
        Self::px(x.into(), y.into())
    }
}

macro_rules! add_and_subtract {
    ($($pair:ty),*) => {$(
        impl Add for $pair {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self::new(self.x + other.x, self.y + other.y)
            }
        }

        impl Sub for $pair {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::new(self.x - other.x, self.y - other.y)
            }
        }

        impl Neg for $pair {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self::new(-self.x, -self.y)
            }
        }

        impl AddAssign for $pair {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $pair {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    )*};
}
add_and_subtract!(Vec2, Point);

impl Mul<Fx> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: Fx) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Mul<i32> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<i32> for Vec2 {
    type Output = Self;
    #[inline]
    fn div(self, divisor: i32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}
