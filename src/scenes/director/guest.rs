//! The second player's pad: joining, leaving, and sharing the menus.

use crate::input::{Buttons, Pad};

/// A second player, if there is one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guest {
    /// Their pad, while they are in the game, less the buttons that are spent.
    pub pad: Option<Pad>,
    /// Buttons that have joined the game or closed a menu, until they are let go.
    spent: Buttons,
    /// Whether a menu had the pad on the last tick.
    was_in_menu: bool,
}

impl Guest {
    /// Takes this tick's reading of the `second` pad. Start joins and Select leaves, if that is
    /// `allowed` just now; being unplugged always leaves.
    #[inline(never)]
    pub fn update(&mut self, second: Option<Pad>, allowed: bool, in_menu: bool) {
        let held = second.map_or(Buttons::empty(), |pad| pad.buttons);
        let asks = |button| allowed && held.contains(button);
        if self.pad.is_none() || (self.was_in_menu && !in_menu) {
            self.spent = held;
        }
        (self.spent, self.was_in_menu) = (self.spent & held, in_menu);
        let leaves = asks(Buttons::SELECT) && !self.spent.contains(Buttons::SELECT);
        let is_in = (self.pad.is_some() || asks(Buttons::START)) && !leaves;
        self.pad = second.filter(|_| is_in).map(|pad| Pad {
            buttons: held - self.spent,
            ..pad
        });
    }

    /// What they add to the buttons that menus read. The map is the first player's to open.
    pub fn menu_buttons(&self) -> Buttons {
        self.pad.map_or(Buttons::empty(), |pad| pad.menu_buttons()) - Buttons::SELECT
    }
}
