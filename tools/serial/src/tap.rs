//! The log of a game in an emulator that has no serial port.

use anyhow::Result;
use hawser::console::log::Ring;
use image::program::Program;

const SYMBOL: &str = "CONSOLE_LOG";
const RAM_BYTES: u32 = 0x20_0000;

/// Reads the game's [`Ring`] out of RAM, and so gets the very bytes that a cable would carry.
#[derive(Clone, Copy, Debug)]
pub struct Tap {
    offset: usize,
    read: u32,
}

impl Tap {
    /// A tap on `program`, which has yet to log anything.
    pub fn new(program: &Program) -> Result<Self> {
        Ok(Self::at(program.address(SYMBOL)?))
    }

    /// A tap on the ring at `address`.
    pub fn at(address: u32) -> Self {
        Self {
            offset: (address % RAM_BYTES) as usize,
            read: 0,
        }
    }

    /// The bytes logged since the last call, given all of RAM once the program has been loaded. If
    /// the ring has been overwritten meanwhile, a line of text says so.
    pub fn read(&mut self, ram: &[u8]) -> Vec<u8> {
        let ring = &ram[self.offset..];
        let written = u32::from_le_bytes(std::array::from_fn(|i| ring[Ring::WRITTEN_OFFSET + i]));
        // The count goes back when the emulator is returned to a saved state.
        let unread = self.read.min(written)..written;
        self.read = written;

        let lost = unread.len().saturating_sub(Ring::CAPACITY);
        let byte = |position: u32| ring[Ring::BYTES_OFFSET + position as usize % Ring::CAPACITY];
        let bytes = unread.skip(lost).map(byte);
        if lost == 0 {
            return bytes.collect();
        }
        let notice = format!("({lost} bytes of the log were overwritten before they were read)");
        notice
            .bytes()
            .chain(bytes.skip_while(|&byte| byte != b'\n'))
            .collect()
    }
}
