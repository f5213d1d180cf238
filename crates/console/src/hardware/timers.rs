//! The console's clock, made of hardware timers 1 (scanlines) and 2 (cycles / 8).

use core::hint::black_box;

use super::{MemRegister, Mmio, io};
use crate::clock::{Clock, Counters, Instant};

type SpareMode = MemRegister<u16, { io(0x1104) }>;
type Scanlines = MemRegister<u16, { io(0x1110) }>;
type ScanlinesMode = MemRegister<u16, { io(0x1114) }>;
type Fine = MemRegister<u16, { io(0x1120) }>;
type FineMode = MemRegister<u16, { io(0x1124) }>;

const COUNT_SCANLINES: u16 = 0x0100;
const COUNT_EIGHTHS: u16 = 0x0200;

static mut COUNTERS: Counters = Counters::new();

/// The console's [`Clock`], with a resolution of 8 cycles. All copies tell the same time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timers;

impl Timers {
    /// Zeroes the hardware counters and sets them running. Called once, at start-up.
    pub fn reset() {
        SpareMode::write(0);
        ScanlinesMode::write(COUNT_SCANLINES);
        FineMode::write(COUNT_EIGHTHS);
    }
}

impl Clock for Timers {
    /// The CPU cannot halt, but it can stall on its divider. That leaves the bus to the GPU's DMA,
    /// and is far less work for an emulator than polling.
    #[inline(never)]
    fn rest(&self) {
        /// Each takes about 40 cycles.
        const DIVISIONS: u32 = 64;
        black_box((0..DIVISIONS).fold(black_box(3), |divisor: u32, _| u32::MAX / (divisor | 1)));
    }

    #[inline(never)]
    fn now(&self) -> Instant {
        // Scanlines are counted on the GPU's clock, so a read can catch the count changing. It
        // changes once in 2,000 cycles: if two reads differ, a third is safe.
        let mut scanlines = Scanlines::read();
        if scanlines != Scanlines::read() {
            scanlines = Scanlines::read();
        }
        let counters = &raw mut COUNTERS;
        // SAFETY: there is one thread and no interrupts, and the borrow ends within this call.
        unsafe { (*counters).advance(Fine::read(), scanlines) }
    }
}
