//! From the end of `entry.s` to the unpacked program's first instruction.

use core::panic::PanicInfo;
use core::slice;

core::arch::global_asm!(include_str!("entry.s"), options(raw));

// SAFETY: the linker script defines the statics, and only their addresses are used.
unsafe extern "C" {
    static mut __loaded_at: u32;
    static mut __unpacker_start: u32;
    static mut __unpacker_end: u32;
    /// Empties the instruction cache, and jumps to `address`.
    fn flush_and_jump(address: u32) -> !;
}

#[unsafe(no_mangle)]
extern "C" fn unpack_and_run() -> ! {
    let [bottom, start, end] = [
        &raw mut __loaded_at,
        &raw mut __unpacker_start,
        &raw mut __unpacker_end,
    ];
    let words = |from: *mut u32, to: *mut u32| (to.addr() - from.addr()) / 4;
    // SAFETY: this program and its stack lie above that RAM, and nothing else is running.
    let ram = unsafe { slice::from_raw_parts_mut(bottom.addr() as *mut u32, words(bottom, start)) };
    match unpacker::unpack(ram, words(start, end)) {
        // SAFETY: the program is whole and in place, and the machine is its own from here on.
        Some(entry) => unsafe { flush_and_jump(entry) },
        None => give_up(),
    }
}

/// Turns the screen dark red. Otherwise the GPU is left alone, since the game may need to see
/// which video standard the loader was using.
fn give_up() -> ! {
    const GP0: usize = 0xBF80_1810;
    const GP1: usize = 0xBF80_1814;
    for (port, word) in [
        (GP1, 0x0100_0000_u32), // drop any command that is half sent
        (GP1, 0x0500_0000),     // show the corner of VRAM
        (GP1, 0x0300_0000),     // display on
        (GP0, 0x0200_0060),     // fill the largest picture that there can be
        (GP0, 0),
        (GP0, (511 << 16) | 640),
    ] {
        // SAFETY: these are the GPU's ports, and its queue has room for three words.
        unsafe { (port as *mut u32).write_volatile(word) };
    }
    loop {
        core::hint::spin_loop();
    }
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    give_up()
}
