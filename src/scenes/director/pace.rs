//! Playing at less than full speed. The world's ticks are the same, and some of the game's are
//! let go by without one, so the music, the menus and every recording are as they were.

use crate::input::Buttons;
use crate::math::Fx;
use crate::save::Options;

/// Shares the world's ticks out among the game's, and keeps the presses that fall between them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// How many tenths of a tick the world is ahead of the picture.
    ahead: u8,
    /// The buttons as last read, and as the world last saw them.
    read: Buttons,
    seen: Buttons,
    /// Presses that it has yet to see.
    waiting: Buttons,
}

impl Pace {
    /// Takes the buttons `held`. If the world is to tick now, gives those that it should see.
    pub fn step(&mut self, held: Buttons, speed: u8) -> Option<Buttons> {
        self.waiting |= held - self.read;
        self.read = held;
        if let Some(ahead) = self.ahead.checked_sub(speed) {
            self.ahead = ahead;
            return None;
        }
        self.ahead = match speed {
            Options::FULL_SPEED => 0,
            _ => self.ahead + Options::FULL_SPEED - speed,
        };
        // A button that was let go and pressed again must first be seen to come up.
        let pressed = self.waiting - self.seen;
        self.seen = (held - self.waiting) | pressed;
        self.waiting -= pressed;
        Some(self.seen)
    }

    /// How far through the world's last tick to draw, when that is `fraction` of the game's.
    pub fn fraction(&self, fraction: Fx, speed: u8) -> Fx {
        let behind = Fx::ONE * i32::from(self.ahead) + (Fx::ONE - fraction) * i32::from(speed);
        (Fx::ONE - behind / i32::from(Options::FULL_SPEED)).max(Fx::ZERO)
    }
}
