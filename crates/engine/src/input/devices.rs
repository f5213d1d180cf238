//! All that is in the players' hands.

use super::{Mouse, Pad};

/// One tick's reading of both sockets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Devices {
    /// The player's pad.
    pub pad: Pad,
    /// A second pad, from when it presses Start until the game has no more use for it.
    pub second: Option<Pad>,
    /// The mouse, if there is one.
    pub mouse: Option<Mouse>,
}

impl From<Pad> for Devices {
    fn from(pad: Pad) -> Self {
        Self {
            pad,
            second: None,
            mouse: None,
        }
    }
}
