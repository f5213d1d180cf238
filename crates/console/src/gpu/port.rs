//! The GPU's real registers.

use super::{GpuPort, Standard, native_standard};
use crate::clock::TimedOut;
use crate::hardware::dma::{BLOCK_WORDS, Channel};
use crate::hardware::interrupts::{self, IRQ};
use crate::hardware::{MemRegister, Mmio, io};

type Gp0 = MemRegister<u32, { io(0x1810) }>;
type Gp1 = MemRegister<u32, { io(0x1814) }>;
type Status = MemRegister<u32, { io(0x1814) }>;
type RomRegionLetter = MemRegister<u8, 0xBFC7_FF52>;

/// The console's own standard. Call it before the GPU is reset, which forgets the mode.
pub fn detect_standard() -> Standard {
    native_standard(RomRegionLetter::read(), Status::read())
}

/// The console's [`GpuPort`].
pub struct GpuRegisters;

impl GpuPort for GpuRegisters {
    fn status(&mut self) -> u32 {
        Status::read()
    }

    fn write_command(&mut self, word: u32) {
        Gp0::write(word);
    }

    fn write_control(&mut self, word: u32) {
        Gp1::write(word);
    }

    fn start_list(&mut self, list: &[u32]) {
        Channel::GPU.start_list(list);
    }

    fn send_blocks(&mut self, blocks: &[[u32; BLOCK_WORDS]]) -> Result<(), TimedOut> {
        Channel::GPU.send(blocks)
    }

    fn dma_is_busy(&mut self) -> bool {
        Channel::GPU.is_busy()
    }

    fn stop_dma(&mut self) {
        Channel::GPU.stop();
    }

    fn take_vertical_blank(&mut self) -> bool {
        let began = interrupts::requested(IRQ::Vblank);
        if began {
            interrupts::acknowledge(IRQ::Vblank);
        }
        began
    }
}
