//! `memcpy`, which the compiler calls to move anything larger than a few words.
//!
//! This replaces the compiler's own, which spends longer getting ready than most copies take, and
//! then waits for each load in turn.

use core::arch::global_asm;

// It keeps to the C calling convention, and touches only the bytes that it is given.
global_asm!(
    ".section .text.memcpy, \"ax\"",
    ".globl memcpy",
    ".type memcpy, @function",
    ".set push",
    ".set noreorder",
    "memcpy:",
    "    addu  $a3, $a1, $a2", // the end of the source
    "    or    $t0, $a0, $a1",
    "    andi  $t0, $t0, 3",
    "    bnez  $t0, 2f",
    "    move  $v0, $a0",
    // Both are aligned: four words at a time.
    "    andi  $t0, $a2, 15",
    "    subu  $t4, $a3, $t0",
    "    beq   $a1, $t4, 2f",
    "    nop",
    "1:  lw    $t0, 0($a1)",
    "    lw    $t1, 4($a1)",
    "    lw    $t2, 8($a1)",
    "    lw    $t3, 12($a1)",
    "    addiu $a1, $a1, 16",
    "    sw    $t0, 0($a0)",
    "    sw    $t1, 4($a0)",
    "    sw    $t2, 8($a0)",
    "    sw    $t3, 12($a0)",
    "    bne   $a1, $t4, 1b",
    "    addiu $a0, $a0, 16",
    // Words, wherever they lie.
    "2:  andi  $t0, $a2, 3",
    "    subu  $t4, $a3, $t0",
    "    beq   $a1, $t4, 4f",
    "    nop",
    "3:  lwr   $t0, 0($a1)",
    "    lwl   $t0, 3($a1)",
    "    addiu $a1, $a1, 4",
    "    swr   $t0, 0($a0)",
    "    swl   $t0, 3($a0)",
    "    bne   $a1, $t4, 3b",
    "    addiu $a0, $a0, 4",
    // Bytes.
    "4:  beq   $a1, $a3, 6f",
    "    nop",
    "5:  lbu   $t0, 0($a1)",
    "    addiu $a1, $a1, 1",
    "    sb    $t0, 0($a0)",
    "    bne   $a1, $a3, 5b",
    "    addiu $a0, $a0, 1",
    "6:  jr    $ra",
    "    nop",
    ".set pop",
    ".size memcpy, . - memcpy",
);
