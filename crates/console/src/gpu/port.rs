//! The GPU's real registers.

use psx::gpu::colors::BLACK;
use psx::gpu::{DMAMode, PackedVertex, Vertex, VideoMode};
use psx::hw::Register;
use psx::hw::gpu::{GP0, GP1, Status};

use super::{GpuPort, Rectangle, Standard, native_standard};
use crate::clock::TimedOut;
use crate::hardware::dma::{self, BLOCK_WORDS};
use crate::hardware::interrupts::{self, IRQ};
use crate::hardware::{MemRegister, Mmio, drain};

type RomRegionLetter = MemRegister<u8, 0xBFC7_FF52>;

/// The console's own standard. Call it before the GPU is reset, which forgets the mode.
pub fn detect_standard() -> Standard {
    native_standard(RomRegionLetter::read(), GpuRegisters.standard())
}

/// The console's [`GpuPort`].
pub struct GpuRegisters;

impl GpuRegisters {
    /// The standard that is on show.
    pub fn standard(&self) -> Standard {
        match status().video_mode() {
            VideoMode::NTSC => Standard::Ntsc,
            VideoMode::PAL => Standard::Pal,
        }
    }
}

fn status() -> Status {
    drain();
    Status::new()
}

impl GpuPort for GpuRegisters {
    fn is_ready_for_command(&mut self) -> bool {
        status().cmd_ready()
    }

    fn is_ready_for_block(&mut self) -> bool {
        status().dma_ready()
    }

    fn write_command(&mut self, word: u32) {
        GP0::from_bits(word).store();
    }

    fn black_out(&mut self, area: Rectangle) {
        let corner = Vertex(area.x as i16, area.y as i16);
        let size = Vertex(area.width as i16, area.height as i16);
        GP0::skip_load().fill_rectangle(BLACK, corner, size);
    }

    fn reset(&mut self) {
        GP1::skip_load().reset_gpu().dma_mode(Some(DMAMode::GP0));
    }

    fn discard_queue(&mut self) {
        GP1::skip_load().reset_buffer();
    }

    fn set_signal(&mut self, words: [u32; 3]) {
        for word in words {
            GP1::from_bits(word).store();
        }
    }

    fn show(&mut self, x: u16, y: u16) {
        if let Ok(corner) = PackedVertex::try_from(Vertex(x as i16, y as i16)) {
            GP1::skip_load().display_start(corner);
        }
    }

    fn enable_display(&mut self) {
        GP1::skip_load().enable_display(true);
    }

    fn start_list(&mut self, list: &[u32]) {
        dma::GPU.start_list(list);
    }

    fn send_blocks(&mut self, blocks: &[[u32; BLOCK_WORDS]]) -> Result<(), TimedOut> {
        dma::GPU.send(blocks)
    }

    fn dma_is_busy(&mut self) -> bool {
        dma::GPU.is_busy()
    }

    fn stop_dma(&mut self) {
        dma::GPU.stop();
    }

    fn take_vertical_blank(&mut self) -> bool {
        let began = interrupts::requested(IRQ::Vblank);
        if began {
            interrupts::acknowledge(IRQ::Vblank);
        }
        began
    }
}
