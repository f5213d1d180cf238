//! An analogue stick, and its dead zone.

/// A worn stick can rest 44 away from centre.
const DEAD_ZONE: i32 = 48;
/// A worn stick may travel only 109, so a little less than that counts as all the way.
const FULL_TRAVEL: i32 = 104;
/// Past the dead zone, how far an axis must go to count as a d-pad direction.
const DIRECTION_THRESHOLD: i32 = 36;

/// A deflection on two axes, each from `-FULL` to `FULL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stick {
    /// Rightwards.
    pub x: i8,
    /// Downwards.
    pub y: i8,
}

impl Stick {
    /// At rest.
    pub const CENTRE: Self = Self { x: 0, y: 0 };
    /// The greatest deflection.
    pub const FULL: i32 = 127;

    /// Fully over on each axis that is not zero, as a d-pad would be.
    #[inline]
    pub const fn digital(x: i32, y: i32) -> Self {
        Self {
            x: (x.signum() * Self::FULL) as i8,
            y: (y.signum() * Self::FULL) as i8,
        }
    }

    /// A raw reading with the dead zone cut out and the rest stretched back over the full range,
    /// so that speed rises from nothing with no step.
    pub fn without_dead_zone(self) -> Self {
        let axis = |raw: i8| {
            let travel = i32::from(raw).abs().clamp(DEAD_ZONE, FULL_TRAVEL) - DEAD_ZONE;
            (travel * Self::FULL / (FULL_TRAVEL - DEAD_ZONE)) as i8 * raw.signum()
        };
        Self {
            x: axis(self.x),
            y: axis(self.y),
        }
    }

    /// A raw reading as an aim: centred inside the dead zone and untouched outside it, since
    /// rescaling each axis would bend the direction.
    pub fn as_aim(self) -> Self {
        if self.without_dead_zone() == Self::CENTRE {
            Self::CENTRE
        } else {
            self
        }
    }

    /// The nearest d-pad direction, as -1, 0 or 1 on each axis.
    #[inline]
    pub fn eight_way(self) -> (i32, i32) {
        let axis = |value: i8| {
            i32::from(i32::from(value) >= DIRECTION_THRESHOLD)
                - i32::from(i32::from(value) <= -DIRECTION_THRESHOLD)
        };
        (axis(self.x), axis(self.y))
    }
}
