//! Signals: how a lever tells a gate. They are facts of the pilot's, so they last, and each area
//! has its own.

use super::{Context, LiveRoom, Pilot, World};
use crate::data::Name;

#[inline(never)]
fn is_raised(pilot: &Pilot, room: &LiveRoom, signal: Name) -> bool {
    pilot.facts.has(signal.as_signal_in(room.entrance.area))
}

impl Context<'_> {
    /// Whether `signal` has been raised.
    pub fn is_raised(&self, signal: Name) -> bool {
        is_raised(self.pilot, self.room, signal)
    }

    /// Whether an optional `signal` was given, and has been raised.
    pub fn has_happened(&self, signal: Name) -> bool {
        signal != Name::NONE && self.is_raised(signal)
    }

    /// Whether an optional `signal` was given, and is still to be raised.
    pub fn awaits(&self, signal: Name) -> bool {
        signal != Name::NONE && !self.is_raised(signal)
    }

    /// Raises `signal`, unless that is [`Name::NONE`].
    #[inline(never)]
    pub fn raise(&mut self, signal: Name) {
        if signal != Name::NONE {
            let fact = signal.as_signal_in(self.room.entrance.area);
            self.pilot.facts.learn(fact);
        }
    }
}

impl World {
    /// Whether `signal` has been raised.
    pub fn is_raised(&self, signal: Name) -> bool {
        is_raised(&self.pilot, &self.room, signal)
    }
}
