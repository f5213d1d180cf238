//! Jolts: how the player is made to feel a hit.

use super::Context;
use crate::input::Rumble;
use crate::math::Vec2;

/// How hard something hits, as the player feels it. Each part is a number of ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Jolt {
    /// The world stands still.
    pub freeze: u8,
    /// The screen shakes.
    pub shake: u8,
    /// The pad shakes.
    pub rumble: u8,
    /// The screen flashes.
    pub flash: u8,
}

impl Jolt {
    /// Nothing.
    pub const NONE: Self = Self {
        freeze: 0,
        shake: 0,
        rumble: 0,
        flash: 0,
    };
    /// A shot of the player's lands.
    pub const TAP: Self = Self {
        freeze: 2,
        rumble: 4,
        ..Self::NONE
    };
    /// Something heavy goes off, or comes down.
    pub const THUD: Self = Self {
        shake: 10,
        rumble: 10,
        ..Self::NONE
    };
    /// The player is hit, or finishes something off.
    pub const BLOW: Self = Self {
        freeze: 5,
        shake: 10,
        rumble: 14,
        flash: 0,
    };
    /// The player takes a machine over.
    pub const CLUNK: Self = Self {
        freeze: 8,
        shake: 4,
        rumble: 22,
        flash: 0,
    };
    /// The player or a boss goes up.
    pub const BLAST: Self = Self {
        freeze: 6,
        shake: 24,
        rumble: 30,
        flash: 10,
    };

    /// How the pad's motors should run: the small one for a tap, the large for anything more.
    pub fn motors(self) -> Rumble {
        let heavy = self.rumble > Self::TAP.rumble;
        Rumble {
            small: self.rumble > 0,
            large: if heavy {
                120 + self.rumble.min(27) * 5
            } else {
                0
            },
        }
    }

    pub(super) fn fade(&mut self) {
        for part in [
            &mut self.freeze,
            &mut self.shake,
            &mut self.rumble,
            &mut self.flash,
        ] {
            *part = part.saturating_sub(1);
        }
    }
}

impl Context<'_> {
    /// Lets the player feel `jolt`. Jolts do not add up: the greater of each part wins.
    #[inline(never)]
    pub fn feel(&mut self, jolt: Jolt) {
        let old = self.output.jolt;
        self.output.jolt = Jolt {
            freeze: old.freeze.max(jolt.freeze),
            shake: old.shake.max(jolt.shake),
            rumble: old.rumble.max(jolt.rumble),
            flash: old.flash.max(jolt.flash),
        };
    }

    /// Lets the player feel `jolt`, if `position` is in view.
    pub fn feel_at(&mut self, position: Vec2, jolt: Jolt) {
        if self.room.camera.view().contains(position) {
            self.feel(jolt);
        }
    }
}
