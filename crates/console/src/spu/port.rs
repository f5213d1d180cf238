//! The real SPU.

use super::{Block, SpuPort};
use crate::clock::TimedOut;
use crate::hardware::dma;

/// The first register. Other devices are reached at their uncached addresses, but PCSX-ReARMed
/// knows the SPU only at this one. On a console, stores here pass in order through the CPU's write
/// queue, where a load can overtake them. That is harmless: the driver reads only the status, and
/// reads it until it shows the change.
const BASE: u32 = 0x1F80_1C00;

/// The SPU's registers and its DMA channel.
#[derive(Debug)]
pub struct SpuHardware;

/// Keeps any offset even and among the SPU's registers.
fn register(offset: u16) -> *mut u16 {
    (BASE + u32::from(offset & 0x1FE)) as *mut u16
}

impl SpuPort for SpuHardware {
    #[inline]
    fn read(&mut self, offset: u16) -> u16 {
        // SAFETY: the address is an aligned register of the SPU.
        unsafe { register(offset).read_volatile() }
    }

    #[inline]
    fn write(&mut self, offset: u16, value: u16) {
        // SAFETY: the address is an aligned register of the SPU, which cannot touch main RAM.
        unsafe { register(offset).write_volatile(value) }
    }

    fn send(&mut self, blocks: &[Block]) -> Result<(), TimedOut> {
        dma::SPU.send(blocks)
    }
}
