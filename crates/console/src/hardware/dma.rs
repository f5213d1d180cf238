//! The DMA controller.
//!
//! Each channel has an address, a block count and a control word whose bit 24 starts the transfer
//! and stays set until it ends. Addresses are words of main RAM; the scratchpad is out of reach.

use super::{MemRegister, Mmio, Timers, barrier, io};
use crate::clock::{Clock, Cycles, TimedOut};

type Priorities = MemRegister<u32, { io(0x10F0) }>;
type Interrupts = MemRegister<u32, { io(0x10F4) }>;

/// The power-on priorities, with the GPU, CD, SPU and ordering-table channels enabled.
const ENABLED_CHANNELS: u32 = 0x0F6D_CB21;
const CLEAR_AND_DISABLE_INTERRUPTS: u32 = 0x7F00_0000;

const BUSY: u32 = 1 << 24;
const BLOCKS_TO_DEVICE: u32 = 0x0100_0201;
const LIST_TO_DEVICE: u32 = 0x0100_0401;
const BURST_FROM_DEVICE: u32 = 0x1100_0000;

/// Far longer than any transfer that is waited for.
const TRANSFER_LIMIT: Cycles = Cycles::millis(100);

/// Words in a block: the depth of the GPU's and of the SPU's queue.
pub const BLOCK_WORDS: usize = 16;

/// Stops whatever an earlier program left running and enables the channels in use.
pub fn reset() {
    for number in 0..7 {
        Channel(number).stop();
    }
    Interrupts::write(CLEAR_AND_DISABLE_INTERRUPTS);
    Priorities::write(ENABLED_CHANNELS);
}

/// One of the seven channels.
#[derive(Clone, Copy, Debug)]
pub struct Channel(u32);

impl Channel {
    /// Commands and pictures for the GPU.
    pub const GPU: Self = Self(2);
    /// Sectors from the drive.
    pub const CD: Self = Self(3);
    /// Samples for sound RAM.
    pub const SPU: Self = Self(4);

    const ADDRESS: u32 = 0;
    const COUNT: u32 = 4;
    const CONTROL: u32 = 8;

    /// Whether a transfer is under way.
    #[inline]
    pub fn is_busy(self) -> bool {
        // SAFETY: the address is this channel's control register, and reading it changes nothing.
        unsafe { self.register(Self::CONTROL).read_volatile() & BUSY != 0 }
    }

    /// Abandons the transfer under way, if any.
    pub fn stop(self) {
        // SAFETY: the address is this channel's control register, and zero starts nothing.
        unsafe { self.register(Self::CONTROL).write_volatile(0) };
    }

    /// Sends whole blocks to the device, and returns when the last has left RAM.
    pub fn send(self, blocks: &[[u32; BLOCK_WORDS]]) -> Result<(), TimedOut> {
        if blocks.is_empty() {
            return Ok(());
        }
        let count = ((blocks.len() as u32) << 16) | BLOCK_WORDS as u32;
        // SAFETY: exactly `blocks` is read, and `finish` ends the transfer within the borrow.
        unsafe { self.start(blocks.as_ptr().cast(), count, BLOCKS_TO_DEVICE) };
        self.finish()
    }

    /// Fills `words`, which must be in main RAM, from the device in one burst.
    pub fn receive(self, words: &mut [u32]) -> Result<(), TimedOut> {
        if words.is_empty() {
            return Ok(());
        }
        let count = (1 << 16) | (words.len() as u32 & 0xFFFF);
        // SAFETY: only `words` is written, and `finish` ends the transfer within the borrow.
        unsafe { self.start(words.as_mut_ptr(), count, BURST_FROM_DEVICE) };
        self.finish()
    }

    /// Starts sending the linked list that begins `list`, and returns at once.
    ///
    /// The channel only reads, so a list that changes meanwhile spoils a picture and no memory.
    pub fn start_list(self, list: &[u32]) {
        // SAFETY: a transfer to a device writes no RAM.
        unsafe { self.start(list.as_ptr(), 0, LIST_TO_DEVICE) };
    }

    fn finish(self) -> Result<(), TimedOut> {
        let result = Timers.wait(TRANSFER_LIMIT, || !self.is_busy());
        if result.is_err() {
            self.stop();
        }
        barrier();
        result
    }

    /// # Safety
    ///
    /// RAM that the transfer writes must be the caller's alone until the transfer ends.
    unsafe fn start(self, address: *const u32, count: u32, control: u32) {
        let address = address.expose_provenance() as u32 & 0x00FF_FFFF;
        barrier();
        // SAFETY: these are this channel's registers; the caller vouches for the memory.
        unsafe {
            self.register(Self::ADDRESS).write_volatile(address);
            self.register(Self::COUNT).write_volatile(count);
            self.register(Self::CONTROL).write_volatile(control);
        }
    }

    fn register(self, offset: u32) -> *mut u32 {
        io(0x1080 + 0x10 * self.0 + offset) as *mut u32
    }
}
