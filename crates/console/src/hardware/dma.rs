//! The DMA controller.
//!
//! Each channel has an address, a block count and a control word whose bit 24 starts the transfer
//! and stays set until it ends. Addresses are words of main RAM; the scratchpad is out of reach.

use core::marker::PhantomData;

use psx::dma::{BlockMode, Direction, TransferMode};
use psx::hw::Register;
use psx::hw::dma::{
    BlockControl, ChannelControl, GlobalControl, Interrupt, MemoryAddress, Name, cdrom, gpu,
    mdec_in, mdec_out, otc, pio, spu,
};

use super::{Timers, barrier, drain};
use crate::clock::{Clock, Cycles, TimedOut};

const POWER_ON_PRIORITIES: u32 = 0x0765_4321;
const CLEAR_AND_DISABLE_INTERRUPTS: u32 = 0x7F00_0000;

/// Far longer than any transfer that is waited for.
const TRANSFER_LIMIT: Cycles = Cycles::millis(100);

/// Words in a block: the depth of the GPU's and of the SPU's queue.
pub const BLOCK_WORDS: usize = 16;

/// Commands and pictures for the GPU.
pub const GPU: Channel<gpu::Address, gpu::Block, gpu::Control> = Channel(PhantomData);
/// Sectors from the drive.
pub const CD: Channel<cdrom::Address, cdrom::Block, cdrom::Control> = Channel(PhantomData);
/// Samples for sound RAM.
pub const SPU: Channel<spu::Address, spu::Block, spu::Control> = Channel(PhantomData);

/// Stops whatever an earlier program left running and enables the channels in use.
pub fn reset() {
    stop::<mdec_in::Control>();
    stop::<mdec_out::Control>();
    stop::<gpu::Control>();
    stop::<cdrom::Control>();
    stop::<spu::Control>();
    stop::<pio::Control>();
    stop::<otc::Control>();
    Interrupt::from_bits(CLEAR_AND_DISABLE_INTERRUPTS).store();
    let mut channels = GlobalControl::from_bits(POWER_ON_PRIORITIES);
    for name in [Name::GPU, Name::CDROM, Name::SPU, Name::OTC] {
        channels.enable(name);
    }
    channels.store();
}

fn stop<C: ChannelControl>() {
    C::skip_load().stop().store();
}

/// One of the seven channels, by the types of its three registers.
pub struct Channel<A, B, C>(PhantomData<(A, B, C)>);

impl<A: MemoryAddress, B: BlockControl, C: ChannelControl> Channel<A, B, C> {
    /// Whether a transfer is under way.
    #[inline]
    pub fn is_busy(&self) -> bool {
        drain();
        C::new().busy()
    }

    /// Abandons the transfer under way, if any.
    pub fn stop(&self) {
        stop::<C>();
        drain();
    }

    /// Sends whole blocks to the device, and returns when the last has left RAM.
    pub fn send(&self, blocks: &[[u32; BLOCK_WORDS]]) -> Result<(), TimedOut> {
        if blocks.is_empty() {
            return Ok(());
        }
        let (mode, start) = (TransferMode::Request, blocks.as_ptr().cast());
        let count = [BLOCK_WORDS, blocks.len()];
        // SAFETY: a transfer to a device writes no RAM.
        unsafe { Self::start(start, count, Direction::FromMemory, mode) };
        self.finish()
    }

    /// Fills `words`, which must be in main RAM, from the device in one burst.
    pub fn receive(&self, words: &mut [u32]) -> Result<(), TimedOut> {
        // A count of zero would mean 65,536.
        if words.len() as u16 == 0 {
            return Ok(());
        }
        let (mode, count) = (TransferMode::Immediate, [words.len(), 1]);
        // SAFETY: only `words` is written, and `finish` ends the transfer within the borrow.
        unsafe { Self::start(words.as_mut_ptr(), count, Direction::ToMemory, mode) };
        self.finish()
    }

    /// Starts sending the linked list that begins `list`, and returns at once.
    ///
    /// The channel only reads, so a list that changes meanwhile spoils a picture and no memory.
    pub fn start_list(&self, list: &[u32]) {
        let mode = TransferMode::LinkedList;
        // SAFETY: a transfer to a device writes no RAM.
        unsafe { Self::start(list.as_ptr(), [0; 2], Direction::FromMemory, mode) };
    }

    fn finish(&self) -> Result<(), TimedOut> {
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
    #[inline(always)]
    unsafe fn start(address: *const u32, count: [usize; 2], way: Direction, mode: TransferMode) {
        let address = address.expose_provenance() as u32 & 0x00FF_FFFF;
        let [words, blocks] = count.map(|count| count as u16);
        barrier();
        A::from_bits(address).store();
        if let Ok(count) = B::skip_load().set_block(BlockMode::Multi { words, blocks }) {
            count.store();
        }
        let mut control = C::skip_load();
        control.set_direction(way).set_mode(mode).start().store();
    }
}
