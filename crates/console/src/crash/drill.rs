//! Faults on demand, so that the crash screen is tested in the very program that ships.
//!
//! A test writes a [`Drill`] to the word `CONSOLE_DRILL` in the emulator's RAM, and the next frame
//! commits that fault.

/// A fault to commit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Drill {
    /// Index past the end of an array.
    Panic = 1,
    /// Load a word from an odd address.
    BadAddress,
    /// Recurse until the stack has run well into `.bss`, and return as if nothing had happened.
    StackOverflow,
}

#[cfg(target_os = "psx")]
pub use faults::poll;

#[cfg(target_os = "psx")]
mod faults {
    use core::hint::black_box;

    use super::Drill;
    use crate::stack;

    const ODD_ADDRESS: u32 = 0x8001_0001;
    const OVERFLOW_BYTES: u32 = 4096;

    #[unsafe(no_mangle)]
    static mut CONSOLE_DRILL: u32 = 0;

    /// Commits the fault that was asked for, if any. Call it just before `stack::check`.
    #[inline]
    pub fn poll() {
        // SAFETY: there is one thread and no interrupts; volatile, as the writer is outside the program.
        let drill = unsafe { (&raw const CONSOLE_DRILL).read_volatile() };
        if drill != 0 {
            commit(drill);
        }
    }

    #[cold]
    #[inline(never)]
    fn commit(drill: u32) {
        if drill == Drill::Panic as u32 {
            black_box(element(&[0; 2], black_box(2)));
        } else if drill == Drill::BadAddress as u32 {
            // SAFETY: the CPU refuses the load, and the exception handler never returns.
            unsafe { (black_box(ODD_ADDRESS) as *const u32).read_volatile() };
        } else if drill == Drill::StackOverflow as u32 {
            descend(stack::limit() - OVERFLOW_BYTES);
        }
    }

    #[inline(always)]
    fn element(array: &[u32], index: usize) -> u32 {
        array[index]
    }

    #[inline(never)]
    fn descend(floor: u32) {
        let ballast = black_box([floor; 16]);
        if ballast.as_ptr() as u32 > floor {
            descend(floor);
        }
        black_box(&ballast);
    }
}
