//! The player's settings.

use crate::console::gpu::Video;
use crate::input::{Bindings, Buttons};

/// Everything that the options screen changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The music's volume, from 0 to [`Options::LOUDEST`].
    pub music: u8,
    /// The effects' volume, likewise.
    pub effects: u8,
    /// Whether the pad may rumble.
    pub rumble: bool,
    /// Whether the screen may shake.
    pub shake: bool,
    /// Whether it may flash.
    pub flashes: bool,
    /// Which buttons do what.
    pub bindings: Bindings,
    /// The picture.
    pub video: Video,
}

impl Options {
    /// The top of the volume scale.
    pub const LOUDEST: u8 = 10;

    /// The settings until the player changes them or a card has others.
    pub const STANDARD: Self = Self {
        music: Self::LOUDEST,
        effects: Self::LOUDEST,
        rumble: true,
        shake: true,
        flashes: true,
        bindings: Bindings::STANDARD,
        video: Video {
            standard: None,
            shift_x: 0,
            shift_y: 0,
        },
    };

    /// The buttons that an action can be put on: the face and shoulder buttons.
    pub const BINDABLE: Buttons = Buttons::from_bits_retain(0xFF00);

    /// Puts `action`, an index into [`Bindings::ACTIONS`], on `button` alone. An action that this
    /// would leave with no button gets the ones that `action` had.
    pub fn bind(&mut self, action: usize, button: Buttons) {
        let freed = self.bindings.0[action].difference(button);
        for buttons in &mut self.bindings.0 {
            buttons.remove(button);
            if buttons.is_empty() {
                *buttons = freed;
            }
        }
        self.bindings.0[action] = button;
    }

    /// Takes `bindings` if they can be played with: every action on buttons of its own.
    pub fn bind_all(&mut self, bindings: Bindings) {
        let mut unused = Self::BINDABLE;
        for buttons in bindings.0 {
            if buttons.is_empty() || !unused.contains(buttons) {
                return;
            }
            unused.remove(buttons);
        }
        self.bindings = bindings;
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::STANDARD
    }
}
