//! Simulated time, shared between a driver and the model of its device.

use std::cell::Cell;
use std::rc::Rc;

use hawser::console::clock::{Clock, Instant};

/// What one reading of the clock costs, so that every polling loop moves time on.
const READING_CYCLES: u64 = 40;
/// The driver's 32-bit view of time wraps this soon after the start, in the middle of most tests.
const CYCLES_TO_WRAP: u32 = 100_000;

/// A count of CPU cycles. Clones share it.
#[derive(Clone, Default)]
pub struct Time(Rc<Cell<u64>>);

impl Time {
    /// Cycles since the test began. Looking costs nothing.
    pub fn cycles(&self) -> u64 {
        self.0.get()
    }

    /// Lets `cycles` pass.
    pub fn advance(&self, cycles: u64) {
        self.0.set(self.0.get() + cycles);
    }
}

impl Clock for Time {
    fn now(&self) -> Instant {
        self.advance(READING_CYCLES);
        Instant((self.cycles() as u32).wrapping_sub(CYCLES_TO_WRAP))
    }
}
