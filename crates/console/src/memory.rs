//! The RAM that a program does not fill, and large variables. `console.ld` has the map.

use core::slice;

use crate::mailbox::Mailbox;

// SAFETY: the linker script defines these, and only their addresses are used.
unsafe extern "C" {
    static mut __low_start: u32;
    static mut __image_start: u32;
    static mut __image_end: u32;
    static mut __working_start: u32;
    static mut __overlay_end: u32;
    safe static __tool_page: Mailbox<[u32; 1024]>;
}

/// Three stretches of RAM. Start-up clears none of them.
pub struct Memory {
    /// The 56 KiB below the program, where the BIOS lived.
    pub low: &'static mut [u32],
    /// From the end of the program to its working memory. Whatever was appended to the executable
    /// is at the start of it.
    pub spare: &'static mut [u32],
    /// The window that overlays run in; empty if the program has none. Flush the instruction cache
    /// after filling it.
    pub overlay: &'static mut [u32],
}

impl Memory {
    /// # Safety
    ///
    /// Call it only once.
    pub(crate) unsafe fn take() -> Self {
        let between = |start: *mut u32, end: *mut u32| {
            let words = (end.addr() - start.addr()) / size_of::<u32>();
            // SAFETY: the linker keeps each stretch aligned and free of data, and any bits make a word.
            unsafe { slice::from_raw_parts_mut(start.addr() as *mut u32, words) }
        };
        Self {
            low: between(&raw mut __low_start, &raw mut __image_start),
            spare: between(&raw mut __image_end, &raw mut __working_start),
            overlay: between(&raw mut __working_start, &raw mut __overlay_end),
        }
    }
}

/// The 4 KiB at 80001000h, which are kept for tools to pass a program data through.
pub fn tool_page() -> &'static Mailbox<[u32; 1024]> {
    &__tool_page
}

/// Makes a static variable, and gives the only reference to it: `singleton!([u32; 64] = [0; 64])`.
/// It is for what is too large for the stack, or must outlive it. A value that is all zeros takes
/// no room in the executable.
///
/// # Panics
///
/// If the same line runs twice.
#[macro_export]
macro_rules! singleton {
    ($type:ty = $value:expr) => {{
        const VALUE: $type = $value;
        static mut SINGLETON: $type = VALUE;
        static mut TAKEN: bool = false;
        // SAFETY: there is one thread and no interrupts, and the flag lets only one reference out.
        let only: &'static mut $type = unsafe {
            assert!(!(&raw mut TAKEN).replace(true));
            &mut *(&raw mut SINGLETON)
        };
        only
    }};
}
