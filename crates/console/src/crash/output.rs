//! Takes the GPU and the sound away from their drivers, in whatever state those left them.

use super::Report;
use super::screen::{self, Rectangle};
use crate::clock::{Clock, Cycles};
use crate::gpu::{GpuPort, GpuRegisters, Mode};
use crate::hardware::{MemRegister, Mmio, Timers, dma, io};

type VolumeLeft = MemRegister<u16, { io(0x1D80) }>;
type VolumeRight = MemRegister<u16, { io(0x1D82) }>;
type ReverbLeft = MemRegister<u16, { io(0x1D84) }>;
type ReverbRight = MemRegister<u16, { io(0x1D86) }>;

/// Twice what the largest rectangle takes.
const READY_LIMIT: Cycles = Cycles::millis(3);

/// Allow drawing to the area on show, and clip to 320 x 240 at the corner of VRAM.
const DRAWING_AREA: [u32; 3] = [0xE100_0400, 0xE300_0000, 0xE403_BD3F];
const FLAT_RECTANGLE: u8 = 0x60;

/// Stops every transfer, and every note that would otherwise drone on.
pub fn silence() {
    dma::reset();
    VolumeLeft::write(0);
    VolumeRight::write(0);
    ReverbLeft::write(0);
    ReverbRight::write(0);
}

/// Resets the GPU and shows the report, in the video standard that was in use.
pub fn show(report: &Report) {
    let mode = Mode::centred(GpuRegisters.standard());
    GpuRegisters.reset();
    GpuRegisters.set_signal(mode.control_words());
    for word in DRAWING_AREA {
        command(&[word]);
    }
    screen::draw(crate::program_name(), report, &mut fill);
    GpuRegisters.enable_display();
}

fn fill(rectangle: Rectangle) {
    let [red, green, blue] = rectangle.colour;
    let pair = |[x, y]: [u32; 2]| (y << 16) | x;
    command(&[
        u32::from_le_bytes([red, green, blue, FLAT_RECTANGLE]),
        pair(rectangle.corner),
        pair(rectangle.size),
    ]);
}

fn command(words: &[u32]) {
    // A GPU that stays busy after a reset is past helping, and the log is still to be sent.
    let _ = Timers.wait(READY_LIMIT, || GpuRegisters.is_ready_for_command());
    for &word in words {
        GpuRegisters.write_command(word);
    }
}
