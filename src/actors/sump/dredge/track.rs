//! The lines that the Dredge's AI steers along.

use crate::math::{Angle, Vec2, px};

/// Half the width of the arena, from wall to wall.
pub const HALF_ARENA: i32 = 128;
/// A leap goes straight up, and then over a half circle of this radius.
const RADIUS: i32 = 56;
const ARC: i32 = RADIUS * 22 / 7;
const BREACH_RISE: i32 = 48;
const VAULT_RISE: i32 = 80;
/// The heights of the two runs from wall to wall. At its lowest, a weave leaves room for the wheel
/// and no more.
const TRAWL_HEIGHT: i32 = 15;
const WEAVE_HEIGHT: i32 = 44;
const WEAVE_SWING: i32 = 16;

/// One way of coming out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    /// Up through the floor, over and down again.
    Breach,
    /// Out of a wall and along the floor: get on a shelf.
    Trawl,
    /// Out of a wall, in waves, with its jaws shut: be a wheel.
    Weave,
    /// A higher breach, behind a fountain of acid.
    Vault,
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
            Self::Breach | Self::Vault => 0,
        }
    }

    /// The place `distance` along it from where it comes out, for a track that goes to the right.
    pub fn at(self, distance: i32) -> Vec2 {
        let rise = match self {
            Self::Trawl => return Vec2::px(distance, 0),
            Self::Weave => {
                let wave = Angle::degrees(3).times(distance as u32);
                return Vec2::new(px(distance), wave.sin() * WEAVE_SWING);
            }
            Self::Breach => BREACH_RISE,
            Self::Vault => VAULT_RISE,
        };
        match distance - rise {
            ..0 => Vec2::px(0, -distance),
            over @ 0..ARC => {
                let turned = const { Angle::turns(1, 2 * ARC) }.times(over as u32);
                Vec2::px(RADIUS, -rise) + Vec2::polar(Angle::LEFT + turned, px(RADIUS))
            }
            over => Vec2::px(2 * RADIUS, over - ARC - rise),
        }
    }
}
