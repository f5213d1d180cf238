//! Typed access to memory-mapped registers.
//!
//! A register is a type. The `psx` crate has them for the GPU, DMA and interrupts, at cached
//! addresses. Stores there wait in a queue, in order, but a later load can overtake them: so those
//! types are written as they are, and read only after [`drain`].
//!
//! Other registers are declared at their uncached addresses, where every access empties the queue:
//! `type Status = MemRegister<u16, { io(0x1044) }>;`, read with `Status::read()`.

use core::arch::asm;

use psx::hw::Register;
use psx::hw::mmio::MemRegister;

/// The uncached address of the register at `1F800000h + offset`.
pub const fn io(offset: u32) -> u32 {
    0xBF80_0000 + offset
}

/// One volatile load or store, in the register's own width.
pub trait Mmio {
    /// The register's width.
    type Value;

    /// Reads the register.
    fn read() -> Self::Value;

    /// Writes the register.
    fn write(value: Self::Value);
}

macro_rules! implement_mmio {
    ($($width:ty),*) => {$(
        impl<const ADDRESS: u32> Mmio for MemRegister<$width, ADDRESS> {
            type Value = $width;

            #[inline(always)]
            fn read() -> $width {
                Self::new().to_bits()
            }

            #[inline(always)]
            fn write(value: $width) {
                Self::from_bits(value).store();
            }
        }
    )*};
}

implement_mmio!(u8, u16, u32);

/// Stops the compiler from moving ordinary loads and stores across this point.
///
/// Volatile accesses are ordered only among themselves, so memory that a device reads or writes
/// needs this on both sides of the transfer.
#[inline(always)]
pub fn barrier() {
    // SAFETY: the block is empty; leaving out `nomem` is what makes it a barrier.
    unsafe { asm!("", options(nostack, preserves_flags)) };
}

/// Waits until every earlier store has reached its device, by reading a harmless uncached register.
#[inline(always)]
pub fn drain() {
    MemRegister::<u32, { io(0x1074) }>::read();
}
