//! What a pad or a mouse reports, and what a pad's motors can be asked.

#![allow(missing_docs, reason = "each button is named as on the pad")]

pub use crate::stick::Stick;

bitflags::bitflags! {
    /// A pad's buttons, in the order it sends them. A set bit is a button held down.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Buttons: u16 {
        const SELECT = 1 << 0;
        const L3 = 1 << 1;
        const R3 = 1 << 2;
        const START = 1 << 3;
        const UP = 1 << 4;
        const RIGHT = 1 << 5;
        const DOWN = 1 << 6;
        const LEFT = 1 << 7;
        const L2 = 1 << 8;
        const R2 = 1 << 9;
        const L1 = 1 << 10;
        const R1 = 1 << 11;
        const TRIANGLE = 1 << 12;
        const CIRCLE = 1 << 13;
        const CROSS = 1 << 14;
        const SQUARE = 1 << 15;
    }
}

impl Buttons {
    /// What to print for the first of these buttons, face buttons before shoulder buttons.
    pub fn label(self) -> &'static str {
        const LABELS: [&str; 16] = [
            "Select", "L3", "R3", "Start", "↑", "→", "↓", "←", "L2", "R2", "L1", "R1", "△", "○",
            "✕", "□",
        ];
        self.bits()
            .checked_ilog2()
            .map_or("?", |bit| LABELS[bit as usize])
    }
}

/// One reading of a pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pad {
    /// The buttons held.
    pub buttons: Buttons,
    /// The left stick as it reads, less 128. A digital pad's is centred.
    pub left: Stick,
    /// The right stick, likewise.
    pub right: Stick,
    /// Whether there is no usable pad in the port.
    pub unplugged: bool,
}

impl Pad {
    /// A pad that nobody is touching.
    pub const IDLE: Self = Self::holding(Buttons::empty());

    /// A digital pad with `buttons` held.
    pub const fn holding(buttons: Buttons) -> Self {
        Self {
            buttons,
            left: Stick::CENTRE,
            right: Stick::CENTRE,
            unplugged: false,
        }
    }

    /// The direction asked for: the d-pad's if it is pressed, else the left stick's. Opposite
    /// directions held together, which some pads allow, cancel.
    pub fn steer(&self) -> Stick {
        let axis = |less, more| {
            i32::from(self.buttons.contains(more)) - i32::from(self.buttons.contains(less))
        };
        match Stick::digital(
            axis(Buttons::LEFT, Buttons::RIGHT),
            axis(Buttons::UP, Buttons::DOWN),
        ) {
            Stick::CENTRE => self.left.without_dead_zone(),
            d_pad => d_pad,
        }
    }

    /// The buttons, with the left stick standing in for the d-pad: what a menu reads.
    pub fn menu_buttons(&self) -> Buttons {
        let (x, y) = self.steer().eight_way();
        let mut buttons = self.buttons;
        buttons.set(Buttons::LEFT, x < 0);
        buttons.set(Buttons::RIGHT, x > 0);
        buttons.set(Buttons::UP, y < 0);
        buttons.set(Buttons::DOWN, y > 0);
        buttons
    }
}

/// One reading of a mouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mouse {
    /// The steps that it has moved across and down since the last reading.
    pub steps: [i8; 2],
    pub left: bool,
    pub right: bool,
}

/// The state of a DualShock's two motors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rumble {
    /// Whether the small motor buzzes.
    pub small: bool,
    /// The large motor's speed. It does not start below about 96.
    pub large: u8,
}
