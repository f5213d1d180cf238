//! A program with none of the usual start-up: it has a stack, and RAM for its answers.

use core::slice;

use crate::mailbox::Mailbox;

// SAFETY: the program's linker script defines these, and only their addresses are used.
unsafe extern "C" {
    static mut __answers_start: i32;
    static mut __answers_end: i32;
}

/// Names the `fn() -> !` that runs first, for a linker script with `ENTRY(bare_entry)`. Nothing
/// has cleared `.bss` or reset a device.
#[macro_export]
macro_rules! bare_entry {
    ($main:path) => {
        #[unsafe(no_mangle)]
        extern "C" fn bare_entry() -> ! {
            $main()
        }
    };
}

/// The words that the linker script sets aside for answers. No program links without them.
pub fn answers() -> &'static [Mailbox<i32>] {
    let (start, end) = (&raw mut __answers_start, &raw mut __answers_end);
    let words = (end.addr() - start.addr()) / size_of::<i32>();
    // SAFETY: the script keeps this aligned RAM free, and mailboxes may be shared.
    unsafe { slice::from_raw_parts(start.addr() as *const Mailbox<i32>, words) }
}
