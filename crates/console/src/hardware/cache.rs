//! The instruction cache, which neither stores nor DMA keep up to date.

use core::arch::global_asm;

// With the cache in tag mode and isolated from RAM, a store to a line invalidates it. The routine
// runs from its uncached address and touches no stack, as RAM is out of reach meanwhile.
// It leaves the status register at zero, as it always is: the build checks that no code could
// turn interrupts on, and a saved and restored value would defeat that check.
global_asm!(
    ".section .text.console_flush_cache, \"ax\"",
    ".globl console_flush_cache",
    ".type console_flush_cache, @function",
    ".set push",
    ".set noreorder",
    "console_flush_cache:",
    "    la    $t0, 1f",
    "    lui   $t1, 0xA000",
    "    or    $t0, $t0, $t1",
    "    jr    $t0",
    "    nop",
    "1:  lui   $t0, 0xFFFE",
    "    mtc0  $zero, $12",
    "    li    $t1, {tag_mode}",
    "    sw    $t1, 0x130($t0)",
    "    li    $t1, {isolate}",
    "    mtc0  $t1, $12",
    "    li    $t2, {bytes}",
    "    nop",
    "2:  addiu $t2, $t2, -{line}",
    "    bnez  $t2, 2b",
    "    sw    $zero, 0($t2)",
    "    mtc0  $zero, $12",
    "    li    $t1, {normal_mode}",
    "    sw    $t1, 0x130($t0)",
    "    jr    $ra",
    "    nop",
    ".set pop",
    ".size console_flush_cache, . - console_flush_cache",
    tag_mode = const 0x0001_E90C,
    normal_mode = const 0x0001_E988,
    isolate = const 0x0001_0000,
    bytes = const 4096,
    line = const 16,
);

// SAFETY: the routine above keeps to the C calling convention and changes no memory.
unsafe extern "C" {
    safe fn console_flush_cache();
}

/// Empties the instruction cache. Needed after any code has been loaded or patched.
pub fn flush_instruction_cache() {
    console_flush_cache();
}
