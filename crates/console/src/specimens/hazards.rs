//! Faulty machine code, for the build's scan to find.

/// Adds one of each fault of the pipeline to the program, each under a label of its own. Nothing
/// leads to them, so they never run; they are in the section that the linker always keeps.
#[macro_export]
macro_rules! plant_hazards {
    () => {
        core::arch::global_asm!(
            ".set noreorder",
            ".section .text.entry, \"ax\"",
            "nop",
            "early_use:  lw $t0, 0($a0); addiu $t0, $t0, 1",
            "late_load:  bnez $a0, 1f; lw $t0, 0($a0); nop; 1: addiu $t0, $t0, 1",
            "two_jumps:  jr $ra; jr $ra; nop",
            "early_mult: mtc0 $a0, $12; mflo $v0; mult $a0, $a1",
            "too_new:    .word 0x0000000F", // sync
            ".set reorder",
        );
    };
}
