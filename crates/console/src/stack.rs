//! Watching the stack: overflow, and peak use.
//!
//! The stack grows down from the top of RAM towards `.bss`. There is no memory protection, so an
//! overflow would silently ruin the game's variables. At start-up the unused stack is filled with
//! [`PAINT`], and its lowest [`GUARD_BYTES`] are set aside as a guard, which is watched in two ways:
//!
//! - The CPU's data breakpoint traps the first store into it, so even endless recursion is stopped,
//!   at the guilty instruction.
//! - `check` looks at its paint once a frame, since emulators may lack that breakpoint.
//!
//! The lowest word that has lost its paint marks the peak.

use core::ops::Range;

/// What unused stack holds. It is odd and no address in RAM, so following it faults.
pub const PAINT: u32 = 0x57AC_57AD;
/// The size and alignment of the guard: a power of two, as the breakpoint matches by a mask.
pub const GUARD_BYTES: u32 = 512;
/// How much of the stack one frame searches for a new peak.
pub const SWEEP_BYTES: u32 = 128;

/// The CPU's data breakpoint, as the three registers of coprocessor 0 that describe it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakpoint {
    /// BDA: the address that is watched.
    pub address: u32,
    /// BDAM: the bits of an address that are compared with it.
    pub mask: u32,
    /// DCIC: which accesses count, and what follows.
    pub control: u32,
}

impl Breakpoint {
    /// Traps every store to the guard that begins at `address`.
    pub const fn on_guard(address: u32) -> Self {
        const ENABLE: u32 = 1 << 23;
        const ON_DATA: u32 = 1 << 25;
        const ON_STORE: u32 = 1 << 27;
        const IN_KERNEL_MODE: u32 = 1 << 29;
        /// The game never leaves kernel mode, but older descriptions make this a master switch.
        const IN_USER_MODE: u32 = 1 << 30;
        const TRAP: u32 = 1 << 31;
        Self {
            address,
            mask: !(GUARD_BYTES - 1),
            control: ENABLE | ON_DATA | ON_STORE | IN_KERNEL_MODE | IN_USER_MODE | TRAP,
        }
    }
}

/// The addresses of the guard, given the lowest that the linker left for the stack. The stack
/// proper runs from the guard's end to the top.
pub const fn guard(bottom: u32) -> Range<u32> {
    let start = bottom.next_multiple_of(GUARD_BYTES);
    start..start + GUARD_BYTES
}

#[cfg(target_os = "psx")]
pub use watch::{arm, check, has_overflowed, limit};

#[cfg(target_os = "psx")]
mod watch {
    use core::arch::asm;
    use core::ops::Range;

    use super::{Breakpoint, GUARD_BYTES, PAINT, SWEEP_BYTES};

    unsafe extern "C" {
        static __stack_bottom: u8;
        static __stack_top: u8;
    }

    /// The lowest address known to have been used.
    static mut DEEPEST: u32 = 0;
    /// Where the search for a lower one has got to. It climbs from the guard, over and over.
    static mut SWEEP: u32 = 0;

    /// Paints the unused stack and sets the breakpoint on the guard.
    #[inline(never)]
    pub fn arm() {
        let guard = guard();
        let breakpoint = Breakpoint::on_guard(guard.start);
        // SAFETY: the loop writes only from the guard up to the stack pointer, where nothing lives.
        // The breakpoint's handler is installed before anything can reach the guard.
        unsafe {
            asm!(
                ".set push",
                ".set noreorder",
                ".set noat",
                "move {cursor}, {guard}",
                "2:",
                "addiu {cursor}, {cursor}, 4",
                "bne {cursor}, $sp, 2b",
                "sw {paint}, -4({cursor})",
                "mtc0 {guard}, $5",
                "mtc0 {mask}, $9",
                "mtc0 {control}, $7",
                "nop",
                ".set pop",
                cursor = out(reg) _,
                guard = in(reg) breakpoint.address,
                paint = in(reg) PAINT,
                mask = in(reg) breakpoint.mask,
                control = in(reg) breakpoint.control,
            );
            DEEPEST = top();
            SWEEP = guard.end;
        }
    }

    /// Stops the game if the stack has overflowed, and logs each new peak. Call it once a frame.
    #[inline(never)]
    pub fn check() {
        // SAFETY: there is one thread and no interrupts, and these are copies.
        let (start, deepest) = unsafe { (SWEEP, DEEPEST) };
        // The guard is swept as well, from the top down. The crash handler searches all of it for
        // itself, and names the cause.
        let part = limit() - (start - limit()) % GUARD_BYTES;
        assert!(first_used(part - SWEEP_BYTES..part).is_none());

        let end = deepest.min(start + SWEEP_BYTES);
        let used = first_used(start..end);
        if let Some(address) = used {
            let (peak, size) = (top() - address, top() - limit());
            defmt::info!("stack peak: {=u32} of {=u32} bytes", peak, size);
        }
        let deepest = used.unwrap_or(deepest);
        let next = if end >= deepest { limit() } else { end };
        // SAFETY: as above.
        unsafe { (SWEEP, DEEPEST) = (next, deepest) };
    }

    /// Whether anything has been stored in the guard.
    pub fn has_overflowed() -> bool {
        first_used(guard()).is_some()
    }

    /// The lowest address that the stack may use.
    pub fn limit() -> u32 {
        guard().end
    }

    fn first_used(addresses: Range<u32>) -> Option<u32> {
        let mut address = addresses.start;
        while address < addresses.end {
            // SAFETY: callers pass aligned addresses within the stack's part of RAM.
            if unsafe { (address as *const u32).read_volatile() } != PAINT {
                return Some(address);
            }
            address += 4;
        }
        None
    }

    fn guard() -> Range<u32> {
        super::guard(&raw const __stack_bottom as u32)
    }

    fn top() -> u32 {
        &raw const __stack_top as u32
    }
}
