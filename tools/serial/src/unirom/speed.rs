//! Unirom's three speeds, and the way back down when a line cannot carry a high one.
//!
//! A four-letter command changes the speed, with no reply. Unirom hears commands only between
//! transfers, so the line is tried with `PING` before a transfer is begun. If it fails later, in
//! the middle of one, only resetting the console gets Unirom's attention back.

use std::str::FromStr;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};

use super::{Event, Session, Token};

/// The commands, and the speeds that they choose.
const SPEEDS: [(&Token, u32); 3] = [(b"SLOW", 115_200), (b"MEDI", 414_720), (b"FAST", 518_400)];
/// The two ends' clocks may differ by one part in this many.
const TOLERANCE: u32 = 25;
/// A line is trusted once it has carried this many exchanges without a fault.
const PINGS: u32 = 64;
/// `SLOW` has to cross the bad line, so it is repeated. Once one is heard, the rest are noise.
const SLOWS: u32 = 8;
/// Unirom may take a frame to empty its queue of eight bytes.
const COMMAND_TIME: Duration = Duration::from_millis(20);
/// The wait for someone to reset the console is this many times that for a reply.
const RESET_PATIENCE: u32 = 24;

/// A speed for the computer's port that Unirom has a match for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    /// Bits a second.
    pub baud: u32,
    command: &'static Token,
}

impl Speed {
    /// The speed at which Unirom starts.
    pub const SLOW: Self = Self {
        baud: 115_200,
        command: b"SLOW",
    };
    /// The highest, a little under Unirom's own figure, which some adapters overshoot.
    pub const FAST: Self = Self {
        baud: 510_000,
        command: b"FAST",
    };

    /// The largest executable that crosses the wire in `seconds`.
    pub fn bytes_in(self, seconds: u32) -> usize {
        /// A start bit, eight of data and two to stop.
        const BITS: usize = 11;
        /// `CHEK`, the sum and `MORE`.
        const EXCHANGE: usize = 12;
        let bytes = self.baud as usize * seconds as usize / BITS;
        bytes / (super::CHUNK + EXCHANGE) * super::CHUNK
    }

    fn is_raised(self) -> bool {
        self.command != Self::SLOW.command
    }
}

impl FromStr for Speed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let matched = text.parse().ok().and_then(|baud: u32| {
            let is_near = |(_, own): &(_, u32)| own.abs_diff(baud) <= own / TOLERANCE;
            let (command, _) = SPEEDS.into_iter().find(is_near)?;
            Some(Self { baud, command })
        });
        matched
            .context("Unirom runs at 115200, 414720 or 518400 baud: give a number within 4% of one")
    }
}

impl Session<'_> {
    /// Sends the executable at `speed`, or failing that at [`Speed::SLOW`].
    pub(super) fn transfer_at(&mut self, speed: Speed) -> Result<()> {
        if !speed.is_raised() {
            self.link.set_baud(speed.baud)?;
            self.progress.baud = speed.baud;
        } else if !self.speed_up(speed)? {
            self.slow_down()?;
        } else {
            match self.shake_hands().and_then(|()| self.transfer()) {
                Err(error) if error.is::<super::BadLine>() => self.slow_down()?,
                outcome => return outcome,
            }
            return self.await_reset().and_then(|()| self.transfer());
        }
        self.shake_hands().and_then(|()| self.transfer())
    }

    /// Returns whether the line works at `speed`.
    fn speed_up(&mut self, speed: Speed) -> Result<bool> {
        // The console is not told of a speed that the adapter could not follow it to.
        if self.link.set_baud(speed.baud).is_err() {
            return Ok(false);
        }
        self.link.set_baud(Speed::SLOW.baud)?;
        self.send(speed.command)?;
        self.change_speed(speed.baud)?;
        self.link.discard_input()?;
        for _ in 0..PINGS {
            self.send(b"PING")?;
            if self.wait_for(|token| token == b"PONG")?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn slow_down(&mut self) -> Result<()> {
        (self.report)(Event::SlowingDown);
        for _ in 0..SLOWS {
            self.send(Speed::SLOW.command)?;
            thread::sleep(COMMAND_TIME);
        }
        self.change_speed(Speed::SLOW.baud)
    }

    /// Shakes hands, as soon as Unirom is listening again.
    fn await_reset(&mut self) -> Result<()> {
        let deadline = Instant::now() + self.patience * RESET_PATIENCE;
        let mut has_asked = false;
        loop {
            match self.shake_hands() {
                Err(error) if error.is::<super::BadLine>() && Instant::now() < deadline => {}
                outcome => return outcome,
            }
            if !std::mem::replace(&mut has_asked, true) {
                (self.report)(Event::NeedsReset);
            }
        }
    }
}
