//! The player's settings.

use super::Bests;
use crate::console::gpu::Video;
use crate::input::{Bindings, Buttons};

/// Everything that the options screen changes, and the trials' results, which are saved with it.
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
    /// How fast the game runs, in tenths, from [`Options::SLOWEST`] to [`Options::FULL_SPEED`].
    pub speed: u8,
    /// Whether hits take nothing from the player.
    pub no_damage: bool,
    /// Whether one press starts firing and the next stops it.
    pub toggle_fire: bool,
    /// Whether one press locks the aim and the next frees it.
    pub toggle_aim: bool,
    /// Whether both speakers play the same.
    pub mono: bool,
    /// Whether all is dimmed but what can be stood on or can hurt.
    pub high_contrast: bool,
    /// How fast a pointer moves, from 1 to [`Options::FASTEST_POINTER`].
    pub pointer_speed: u8,
    /// Whether the time played is shown.
    pub clock: bool,
    /// The best result of each trial.
    pub bests: Bests,
}

impl Options {
    /// The top of the volume scale.
    pub const LOUDEST: u8 = 10;
    /// The game's own speed.
    pub const FULL_SPEED: u8 = 10;
    /// Half of it.
    pub const SLOWEST: u8 = 5;
    /// The top of the pointer's scale.
    pub const FASTEST_POINTER: u8 = 5;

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
        speed: Self::FULL_SPEED,
        no_damage: false,
        toggle_fire: false,
        toggle_aim: false,
        mono: false,
        high_contrast: false,
        pointer_speed: 3,
        clock: false,
        bests: Bests::NONE,
    };

    /// The buttons that an action can be put on: the face and shoulder buttons.
    pub const BINDABLE: Buttons = Buttons::from_bits_retain(0xFF00);

    /// Whether play under these is marked.
    pub fn is_assisted(&self) -> bool {
        self.speed < Self::FULL_SPEED || self.no_damage
    }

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
