//! The lines that the Dredge runs along. Every part of it is on the same line, a fixed distance
//! behind the head, so nothing has to remember where the head has been.

use crate::math::{Angle, Vec2, px};

/// Half the width of the arena, from wall to wall.
pub const HALF_ARENA: i32 = 128;
/// A breach goes straight up this far, and then over a half circle of this radius.
const RISE: i32 = 48;
const RADIUS: i32 = 56;
const ARC: i32 = RADIUS * 22 / 7;
/// How far it stands out of the floor when it rears.
pub const REARED: i32 = 84;
/// The heights of the two runs from wall to wall. A weave leaves room for the wheel, and no more.
const TRAWL_HEIGHT: i32 = 15;
const WEAVE_HEIGHT: i32 = 51;
const WEAVE_SWING: i32 = 16;

/// One way of coming out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    /// Up through the floor, over and down again.
    Breach,
    /// Out of a wall and along the floor: get on a shelf.
    Trawl,
    /// Out of a wall, thrashing, with its jaws shut: be a wheel.
    Weave,
    /// Up through the floor, to spit acid and go back.
    Rear,
}

impl Track {
    /// Whether it starts in a wall, and not in the floor.
    pub fn crosses(self) -> bool {
        matches!(self, Self::Trawl | Self::Weave)
    }

    /// How far above the floor it comes out.
    pub fn height(self) -> i32 {
        match self {
            Self::Trawl => TRAWL_HEIGHT,
            Self::Weave => WEAVE_HEIGHT,
            Self::Breach | Self::Rear => 0,
        }
    }

    /// How much of it is in the open.
    pub fn length(self) -> i32 {
        match self {
            Self::Breach => 2 * RISE + ARC,
            Self::Trawl | Self::Weave => 2 * HALF_ARENA,
            Self::Rear => REARED,
        }
    }

    /// The place `distance` along it from where it comes out, and the heading there, for a track
    /// that goes to the right. Those that thrash do so by the `clock`.
    pub fn at(self, distance: i32, clock: u32) -> (Vec2, Angle) {
        let wave = Angle::degrees(2).times((distance as u32).wrapping_add(clock.wrapping_mul(3)));
        let lean =
            |degrees: i32| Angle::degrees(1).times((wave.cos() * degrees).to_num::<i32>() as u32);
        match self {
            Self::Trawl => (Vec2::px(distance, 0), Angle::RIGHT),
            Self::Weave => (Vec2::new(px(distance), wave.sin() * WEAVE_SWING), lean(28)),
            Self::Rear => (
                Vec2::new(wave.sin() * 4, px(-distance)),
                Angle::UP + lean(8),
            ),
            Self::Breach if distance < RISE => (Vec2::px(0, -distance), Angle::UP),
            Self::Breach if distance < RISE + ARC => {
                let turned = const { Angle::turns(1, 2 * ARC) }.times((distance - RISE) as u32);
                let spoke = Vec2::polar(Angle::LEFT + turned, px(RADIUS));
                (Vec2::px(RADIUS, -RISE) + spoke, Angle::UP + turned)
            }
            Self::Breach => (Vec2::px(2 * RADIUS, distance - self.length()), Angle::DOWN),
        }
    }
}
