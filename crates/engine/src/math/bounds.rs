//! Upright boxes, for hits, views and doors.

use super::{Fx, Vec2, px};

/// A box that holds its left and top edges but not its right and bottom ones, so boxes that
/// only touch do not overlap.
///
/// ```
/// use engine::math::{Bounds, Vec2, px};
/// let tile = Bounds::sized(Vec2::ZERO, Vec2::px(16, 16));
/// assert_eq!(tile, Bounds::around(tile.centre(), Vec2::px(8, 8)));
/// assert!(tile.spans(px(0)) && !tile.spans(px(16)));
/// assert!(!tile.contains(tile.max) && tile.grown(1).contains(tile.max));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Bounds {
    /// The box with its top-left corner at `min`.
    #[inline]
    pub fn sized(min: Vec2, size: Vec2) -> Self {
        Self {
            min,
            max: min + size,
        }
    }

    /// The box that reaches `half` each way from `centre`.
    #[inline]
    pub fn around(centre: Vec2, half: Vec2) -> Self {
        Self {
            min: centre - half,
            max: centre + half,
        }
    }

    /// The middle.
    #[inline]
    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2
    }

    /// This box with `margin` pixels added on every side.
    #[inline]
    pub fn grown(self, margin: i32) -> Self {
        let margin = Vec2::new(px(margin), px(margin));
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// The point of it that is nearest to `point`.
    #[inline]
    pub fn nearest(self, point: Vec2) -> Vec2 {
        Vec2::new(
            point.x.max(self.min.x).min(self.max.x),
            point.y.max(self.min.y).min(self.max.y),
        )
    }

    /// Whether `point` is inside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.spans(point.x) && self.min.y <= point.y && point.y < self.max.y
    }

    /// Whether `x` is between the left and right edges.
    #[inline]
    pub fn spans(self, x: Fx) -> bool {
        self.min.x <= x && x < self.max.x
    }

    /// Whether the two share any area.
    ///
    /// ```
    /// use engine::math::{Bounds, Vec2};
    /// let tile = |x| Bounds::sized(Vec2::px(x, 0), Vec2::px(16, 16));
    /// assert!(tile(0).overlaps(tile(15)));
    /// assert!(!tile(0).overlaps(tile(16)));
    /// ```
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }
}
