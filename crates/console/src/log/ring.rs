//! The queue between the code that logs and the serial port.

use super::wire::{self, Checksum};
use crate::clock::Clock;
use crate::serial::{Refused, Serial, SerialPort};

/// Lines waiting to be sent. A line is queued whole or not at all.
///
/// Positions count bytes since the start and wrap at 2³². Sent bytes stay in place until they are
/// overwritten, so the emulator rig can read the log from RAM; the layout is fixed for its sake.
#[repr(C)]
pub struct Ring {
    /// The end of the last whole line.
    written: u32,
    bytes: [u8; Self::CAPACITY],
    sent: u32,
    /// The end of the line being written.
    cursor: u32,
    dropped: u32,
    checksum: Checksum,
    overflowed: bool,
}

impl Ring {
    /// Room for about a hundred messages, which take the line a third of a second.
    pub const CAPACITY: usize = 4096;
    /// Where in the struct the count of bytes written is: a little-endian `u32`.
    pub const WRITTEN_OFFSET: usize = core::mem::offset_of!(Self, written);
    /// Where in the struct the bytes are. Byte `n` of the log is at `n % CAPACITY`.
    pub const BYTES_OFFSET: usize = core::mem::offset_of!(Self, bytes);

    /// An empty ring.
    pub const fn new() -> Self {
        Self {
            written: 0,
            bytes: [0; Self::CAPACITY],
            sent: 0,
            cursor: 0,
            dropped: 0,
            checksum: Checksum::START,
            overflowed: false,
        }
    }

    /// Whether everything has been sent.
    pub fn is_empty(&self) -> bool {
        self.sent == self.written
    }

    /// Starts a line of plain text, abandoning any unfinished line.
    pub fn begin_line(&mut self) {
        self.cursor = self.written;
        self.overflowed = false;
    }

    /// Adds printable text to the line.
    #[inline(never)]
    pub fn push_text(&mut self, text: &[u8]) {
        for &byte in text {
            if self.cursor.wrapping_sub(self.sent) as usize >= Self::CAPACITY {
                self.overflowed = true;
                return;
            }
            self.bytes[self.cursor as usize % Self::CAPACITY] = byte;
            self.cursor = self.cursor.wrapping_add(1);
        }
    }

    /// Queues the line, or counts it as dropped if it did not fit.
    #[inline(never)]
    pub fn end_line(&mut self) {
        self.push_text(wire::LINE_END);
        if self.overflowed {
            self.dropped = self.dropped.saturating_add(1);
        } else {
            self.written = self.cursor;
        }
    }

    /// Starts a line that holds a `defmt` frame.
    pub fn begin_frame(&mut self) {
        self.begin_line();
        self.checksum = Checksum::START;
        self.push_text(&[wire::FRAME_START]);
    }

    /// Adds bytes to the frame.
    pub fn push_frame(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.checksum = self.checksum.with(byte);
            self.push_text(&wire::byte_digits(byte));
        }
    }

    /// Queues the frame, or counts it as dropped if it did not fit.
    pub fn end_frame(&mut self) {
        self.push_text(&wire::byte_digits(self.checksum.0));
        self.end_line();
    }

    /// Sends what the port will take at once. With no cable the queue is thrown away, so that
    /// whoever plugs one in later sees news and not history.
    pub fn drain<P: SerialPort, C: Clock>(&mut self, serial: &mut Serial<P, C>) {
        while !self.is_empty() {
            match serial.send(self.bytes[self.sent as usize % Self::CAPACITY]) {
                Ok(()) => self.sent = self.sent.wrapping_add(1),
                Err(Refused::Busy) => return,
                Err(Refused::NoCable) => self.sent = self.written,
            }
        }
    }

    /// How many lines were dropped since this last answered. It answers only once the ring is
    /// empty, when there is certain to be room to say so.
    pub fn take_dropped(&mut self) -> Option<u32> {
        (self.dropped != 0 && self.is_empty()).then(|| core::mem::take(&mut self.dropped))
    }
}

impl Default for Ring {
    fn default() -> Self {
        Self::new()
    }
}
