//! The first instructions, and the reset of everything that the drivers share.
//!
//! A BIOS, a serial loader and an emulator each leave the machine in a different state, so nothing
//! is assumed: not the stack pointer, not zeroed memory, not a quiet DMA controller.

use core::arch::global_asm;

use super::{Memory, Payload, memory, probe};
use crate::console::hardware::{self, MemRegister, Mmio, Timers, dma, interrupts, io};
use crate::console::{crash, log};

type SpuBusTiming = MemRegister<u32, { io(0x1014) }>;
type CdBusTiming = MemRegister<u32, { io(0x1018) }>;
type CommonBusTiming = MemRegister<u32, { io(0x1020) }>;

// The name is not `__start`, which the `psx` crate takes for a runtime that clears no memory.
global_asm!(
    ".section .text.entry, \"ax\"",
    ".globl hawser_entry",
    ".type hawser_entry, @function",
    ".set push",
    ".set noreorder",
    "hawser_entry:",
    "    mtc0  $zero, $12", // interrupts off, exception vector in RAM
    "    mtc0  $zero, $7",  // no hardware breakpoints, which cheat cartridges leave armed
    "    lui   $t0, 0xBF80",
    "    sw    $zero, 0x10F0($t0)", // no DMA, which could write behind the loop below
    "    la    $sp, __stack_top",
    "    la    $t0, __bss_start",
    "    la    $t1, __bss_end",
    "1:  sw    $zero, 0($t0)",
    "    sw    $zero, 4($t0)",
    "    sw    $zero, 8($t0)",
    "    addiu $t0, $t0, 16",
    "    bne   $t0, $t1, 1b",
    "    sw    $zero, -4($t0)",
    "    move  $fp, $zero",
    "    j     {start}",
    "    move  $ra, $zero",
    ".set pop",
    ".size hawser_entry, . - hawser_entry",
    start = sym start,
);

// SAFETY: `entry!` defines the function, with this signature.
unsafe extern "Rust" {
    safe fn hawser_main(memory: Memory, payload: Payload) -> !;
}

/// Names the function that the console runs: a `fn(Memory, Payload) -> !`.
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        #[unsafe(no_mangle)]
        fn hawser_main(
            memory: $crate::console::platform::Memory,
            payload: $crate::console::platform::Payload,
        ) -> ! {
            $main(memory, payload)
        }
    };
}

extern "C" fn start() -> ! {
    interrupts::reset();
    dma::reset();
    SpuBusTiming::write(0x2009_31E1);
    CdBusTiming::write(0x0002_0943);
    CommonBusTiming::write(0x0000_1325);
    Timers::reset();

    let boot = probe::boot();
    crash::install(boot.build_id);
    hardware::flush_instruction_cache();
    log::start(boot.build_id);

    // SAFETY: this function runs once, and the block is as the build wrote it.
    let (memory, payload) = unsafe { (Memory::take(), memory::take_payload(&boot)) };
    hawser_main(memory, payload)
}
