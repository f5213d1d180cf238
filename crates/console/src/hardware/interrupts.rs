//! The interrupt controller, used only as a set of latches.
//!
//! A device's request sets its bit whether it is masked or not, so it can be polled with CPU
//! interrupts off. Acknowledge here first and at the device second: the other order can lose an
//! edge and silence the source for good.

pub use psx::hw::irq::IRQ;
use psx::hw::irq::Requested;

use super::{MemRegister, Mmio, io};

type Status = MemRegister<u32, { io(0x1070) }>;
type Mask = MemRegister<u32, { io(0x1074) }>;

/// Masks every source and clears every latch.
pub fn reset() {
    Mask::write(0);
    Status::write(0);
}

/// Whether `source` has raised a request since it was last acknowledged.
#[inline]
pub fn requested(source: IRQ) -> bool {
    Requested::new(Status::read() as u16).contains(source)
}

/// Clears the latch of `source`, and no other.
#[inline]
pub fn acknowledge(source: IRQ) {
    Status::write(!(1 << source as u32));
}
