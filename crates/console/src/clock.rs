//! Time in CPU cycles, and waits that always end.

use core::ops::Add;

/// CPU cycles in a second, the same in every region.
pub const CYCLES_PER_SECOND: u32 = 33_868_800;

/// A length of time in CPU cycles, up to two minutes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cycles(pub u32);

impl Cycles {
    /// At least this many microseconds. Meant for constants: it divides 64-bit numbers.
    pub const fn micros(micros: u32) -> Self {
        Self((micros as u64 * CYCLES_PER_SECOND as u64).div_ceil(1_000_000) as u32)
    }

    /// At least this many milliseconds. Meant for constants, like [`Cycles::micros`].
    pub const fn millis(millis: u32) -> Self {
        Self::micros(millis * 1000)
    }
}

/// A reading of a cycle counter that wraps every 127 seconds. Only differences mean anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Instant(pub u32);

impl Instant {
    /// The time from `earlier` to this instant.
    pub const fn since(self, earlier: Self) -> Cycles {
        Cycles(self.0.wrapping_sub(earlier.0))
    }

    /// Whether this instant is at or after `deadline`. The two must be within a minute.
    pub const fn has_reached(self, deadline: Self) -> bool {
        self.0.wrapping_sub(deadline.0) as i32 >= 0
    }
}

impl Add<Cycles> for Instant {
    type Output = Self;

    fn add(self, time: Cycles) -> Self {
        Self(self.0.wrapping_add(time.0))
    }
}

/// A device did not answer in the time allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedOut;

/// A source of time: the console's timers, or a test's simulated clock.
pub trait Clock {
    /// The present.
    fn now(&self) -> Instant;

    /// Polls `ready` until it holds, for at most `limit`.
    ///
    /// `ready` is asked once more after the limit has passed, so a stall of the CPU (by DMA, say)
    /// is never mistaken for a silent device.
    fn wait(&self, limit: Cycles, mut ready: impl FnMut() -> bool) -> Result<(), TimedOut> {
        if ready() {
            return Ok(());
        }
        let start = self.now();
        loop {
            let expired = self.now().since(start) >= limit;
            if ready() {
                return Ok(());
            }
            if expired {
                return Err(TimedOut);
            }
        }
    }

    /// Lets a tenth of a millisecond or less go by, between two polls that are in no hurry.
    fn rest(&self) {}

    /// Does nothing for at least `time`.
    fn delay(&self, time: Cycles) {
        let start = self.now();
        while self.now().since(start) <= time {}
    }
}

impl<C: Clock> Clock for &C {
    fn now(&self) -> Instant {
        C::now(self)
    }
}

/// Joins two 16-bit hardware counters into one 32-bit count of cycles.
///
/// The fine counter steps every 8 cycles and wraps in 15.5 ms, which is less than a frame. The
/// count of scanlines is too coarse to time anything, but it tells how often the fine one has
/// wrapped. The result is exact as long as it is read at least once a second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counters {
    fine: u16,
    scanlines: u16,
    now: Instant,
}

impl Counters {
    /// Cycles in one step of the fine counter.
    const FINE_CYCLES: u32 = 8;
    /// Fine steps in a scanline: within 0.6% for either standard on either crystal.
    const FINE_PER_SCANLINE: u32 = 270;

    /// The state for counters that have just been zeroed.
    pub const fn new() -> Self {
        Self {
            fine: 0,
            scanlines: 0,
            now: Instant(0),
        }
    }

    /// Takes new readings of both counters and returns the time.
    #[inline]
    pub fn advance(&mut self, fine: u16, scanlines: u16) -> Instant {
        let remainder = u32::from(fine.wrapping_sub(self.fine));
        let estimate = u32::from(scanlines.wrapping_sub(self.scanlines)) * Self::FINE_PER_SCANLINE;
        let wraps = (estimate + 0x8000).saturating_sub(remainder) & !0xFFFF;
        *self = Self {
            fine,
            scanlines,
            now: self.now + Cycles((wraps + remainder) * Self::FINE_CYCLES),
        };
        self.now
    }
}
