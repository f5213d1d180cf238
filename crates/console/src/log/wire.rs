//! What the log looks like on the cable: lines of printable text.
//!
//! ```text
//! Triangle build 5d1c09e7      plain text, for anyone with a terminal
//! ~2a0007000000f1              a defmt frame: `~`, its bytes in hexadecimal, their checksum
//! ```
//!
//! Binary would be half the size, but the monitor of nops takes a zero byte for an escape and the
//! text `HLTD` for a halted console, and neither can be spelt in lower-case hexadecimal. Text also
//! survives an emulator's log window, and a listener that joins late finds its feet at the next line.

/// Starts a line that holds a `defmt` frame.
pub const FRAME_START: u8 = b'~';
/// Ends every line.
pub const LINE_END: &[u8] = b"\r\n";
/// In the first line of a run, what lies between the program's name and its build, which is
/// written as by [`word_digits`].
pub const GREETING: &str = " build ";

/// The two hexadecimal digits of `byte`.
pub fn byte_digits(byte: u8) -> [u8; 2] {
    [byte >> 4, byte & 0xF].map(|digit| b"0123456789abcdef"[usize::from(digit)])
}

/// The eight hexadecimal digits of `word`.
pub fn word_digits(word: u32) -> [u8; 8] {
    bytemuck::cast(word.to_be_bytes().map(byte_digits))
}

/// A running checksum of a frame's bytes. Any one changed byte changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(pub u8);

impl Checksum {
    /// The checksum of no bytes. It is not zero, so that a lost leading zero is noticed.
    pub const START: Self = Self(0x5A);

    /// The checksum after one more byte.
    #[must_use]
    pub fn with(self, byte: u8) -> Self {
        Self(self.0.rotate_left(1).wrapping_add(byte))
    }
}
