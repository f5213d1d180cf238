//! The pad as menus read it. Menus ignore the player's bindings, so they can always be worked.

use crate::input::{Buttons, Edges, Pad};
use crate::math::Point;

/// Ticks that a direction is held before it repeats, and ticks between repeats.
const REPEAT_DELAY: u8 = 22;
const REPEAT_INTERVAL: u8 = 6;

const DIRECTIONS: Buttons = Buttons::UP
    .union(Buttons::DOWN)
    .union(Buttons::LEFT)
    .union(Buttons::RIGHT);

/// Presses, with held directions repeating.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keys {
    edges: Edges<Buttons>,
    /// The directions that have been pressed on this screen. Only they repeat.
    repeating: Buttons,
    /// Ticks until they do.
    countdown: u8,
    /// Whether there is no pad.
    pub unplugged: bool,
    /// Where the mouse's pointer is, if there is one.
    pub pointer: Option<Point>,
    /// The row that it has just been moved over or clicked on.
    pub row: Option<u8>,
    /// Those of the buttons held that are really the mouse's.
    pub clicks: Buttons,
}

impl Keys {
    /// The buttons that choose something.
    pub const ACCEPT: Buttons = Buttons::CROSS.union(Buttons::START);
    /// The buttons that go back.
    pub const BACK: Buttons = Buttons::TRIANGLE.union(Buttons::CIRCLE);
    /// The buttons that turn from one sheet to the other.
    pub const TURN: Buttons =
        (Buttons::L1.union(Buttons::R1)).union(Buttons::L2.union(Buttons::R2));

    /// Takes this tick's pad, and the buttons that `others` hold.
    pub fn update(&mut self, pad: &Pad, others: Buttons) {
        let (before, now) = (self.edges.now(), pad.menu_buttons() | others);
        self.edges.update(now);
        self.repeating = (self.repeating | (now - before)) & now & DIRECTIONS;
        self.unplugged = pad.unplugged;
        self.countdown = match self.countdown {
            _ if self.edges.pressed(DIRECTIONS) => REPEAT_DELAY,
            0 => REPEAT_INTERVAL - 1,
            ticks => ticks - 1,
        };
    }

    /// Keeps a direction that is held now from repeating, so that it does not work the next screen.
    pub fn stop_repeating(&mut self) {
        self.repeating = Buttons::empty();
    }

    /// Whether any of `buttons` went down this tick.
    pub fn pressed(&self, buttons: Buttons) -> bool {
        self.edges.pressed(buttons)
    }

    /// Whether any of `buttons` is down.
    pub fn held(&self, buttons: Buttons) -> bool {
        self.edges.held(buttons)
    }

    /// -1 for a step left, 1 for a step right, else 0.
    #[inline(never)]
    pub fn across(&self) -> i8 {
        self.step(Buttons::RIGHT) - self.step(Buttons::LEFT)
    }

    /// -1 for a step up, 1 for a step down, else 0.
    #[inline(never)]
    pub fn down(&self) -> i8 {
        self.step(Buttons::DOWN) - self.step(Buttons::UP)
    }

    fn step(&self, direction: Buttons) -> i8 {
        let repeats = self.repeating.contains(direction) && self.countdown == 0;
        i8::from(self.pressed(direction) || repeats)
    }
}
