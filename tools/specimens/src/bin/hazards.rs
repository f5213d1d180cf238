//! A program that is never run. It has one of each fault that the scan looks for, so that a test
//! can see them found in a real ELF file, linked by the game's own script.

#![cfg_attr(target_os = "psx", no_std, no_main, feature(asm_experimental_arch))]

#[cfg(target_os = "psx")]
#[allow(unsafe_code)]
mod faults {
    use core::hint::black_box;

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

    pub mod slipway {
        #[inline(never)]
        pub fn boss() -> u32 {
            core::hint::black_box(1)
        }
    }

    pub mod hulk {
        #[inline(never)]
        pub fn borrower() -> u32 {
            super::slipway::boss() + 1
        }
    }

    static TABLE: [fn() -> u32; 2] = [slipway::boss, hulk::borrower];

    #[inline(never)]
    fn through_table() -> u32 {
        black_box(&TABLE)[0]()
    }

    #[inline(never)]
    fn direct_caller() -> u32 {
        slipway::boss() + 2
    }

    #[unsafe(no_mangle)]
    extern "C" fn hawser_entry() {
        black_box((through_table(), direct_caller(), black_box(1.5_f32) * 3.0));
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        loop {
            core::hint::spin_loop();
        }
    }
}

#[cfg(not(target_os = "psx"))]
fn main() {
    eprintln!("This program is only for the hazard scan's test to read.");
}
