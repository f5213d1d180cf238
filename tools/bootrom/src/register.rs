//! The hardware registers that the ROM touches after reset.

use core::marker::PhantomData;

/// A register that is read and written as a `T`.
#[derive(Clone, Copy)]
pub struct Register<T>(usize, PhantomData<T>);

impl<T> Register<T> {
    /// The register at `offset` in the I/O page, through the alias that skips the write queue.
    pub const fn at(offset: u16) -> Self {
        Self(0xBF80_0000 + offset as usize, PhantomData)
    }

    pub fn read(self) -> T {
        // SAFETY: the I/O page holds no Rust object.
        unsafe { (self.0 as *const T).read_volatile() }
    }

    pub fn write(self, value: T) {
        // SAFETY: the I/O page holds no Rust object, and the ROM's one DMA transfer only reads RAM.
        unsafe { (self.0 as *mut T).write_volatile(value) }
    }
}

pub const INTERRUPT_STATUS: Register<u32> = Register::at(0x1070);
pub const INTERRUPT_MASK: Register<u32> = Register::at(0x1074);
pub const GP0: Register<u32> = Register::at(0x1810);
pub const GP1: Register<u32> = Register::at(0x1814);
/// The progress display of development boards.
pub const POST: Register<u8> = Register::at(0x2041);

/// Polls until `ready`, giving up after some seconds.
pub fn wait(mut ready: impl FnMut() -> bool) -> Option<()> {
    const POLLS: u32 = 4_000_000;
    (0..POLLS).any(|_| ready()).then_some(())
}
