//! The mouse. It needs no setting up, and counts its steps from one poll to the next.

use super::bus::{Bus, Sio0Port};
use super::pad::MISSES_TO_LOSE;
use super::report::{Report, Slot};
use crate::clock::Clock;
use crate::pad::Mouse;

/// A mouse that has answered.
#[derive(Debug)]
pub struct MouseLink {
    /// Where it is.
    pub slot: Slot,
    mouse: Mouse,
    misses: u8,
}

impl MouseLink {
    /// The mouse in `slot`.
    pub fn new(slot: Slot) -> Self {
        Self {
            slot,
            mouse: Mouse::default(),
            misses: 0,
        }
    }

    /// Reads it, unless it has been unplugged. Through a spoilt packet its buttons stay as they
    /// were, but it does not move: the last steps would count twice.
    pub fn poll<P: Sio0Port, C: Clock>(&mut self, bus: &mut Bus<P, C>) -> Option<Mouse> {
        match Report::poll(bus, self.slot).and_then(|report| report.mouse()) {
            Some(mouse) => (self.mouse, self.misses) = (mouse, 0),
            None => (self.mouse.steps, self.misses) = ([0; 2], self.misses + 1),
        }
        (self.misses < MISSES_TO_LOSE).then_some(self.mouse)
    }
}
