//! The interrupt controller, used only as a set of latches.
//!
//! A device's request sets its bit whether it is masked or not, so it can be polled with CPU
//! interrupts off. Acknowledge here first and at the device second: the other order can lose an
//! edge and silence the source for good.

use psx::hw::Register;
pub use psx::hw::irq::IRQ;
use psx::hw::irq::{Mask, Status};

use super::drain;

/// Masks every source and clears every latch.
pub fn reset() {
    Mask::skip_load().disable_all().store();
    Status::skip_load().ack_all().store();
}

/// Whether `source` has raised a request since it was last acknowledged.
#[inline]
pub fn requested(source: IRQ) -> bool {
    drain();
    Status::new().requested(source)
}

/// Clears the latch of `source`, and no other: writing a one leaves a latch as it is.
#[inline]
pub fn acknowledge(source: IRQ) {
    Status::skip_load().set_all().ack(source).store();
}
