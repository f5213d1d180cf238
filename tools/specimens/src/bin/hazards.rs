//! A program that is never run. It has one of each fault that the scan looks for, so that a test
//! can see them found in a real ELF file, linked by the game's own script.

#![cfg_attr(target_os = "psx", no_std, no_main, feature(asm_experimental_arch))]
#![forbid(unsafe_code)]

#[cfg(target_os = "psx")]
mod faults {
    use core::hint::black_box;

    use console::Console;

    console::entry!("Hazards", run);
    console::plant_hazards!();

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

    fn run(_: Console) -> ! {
        black_box((through_table(), direct_caller(), black_box(1.5_f32) * 3.0));
        loop {
            core::hint::spin_loop();
        }
    }
}

#[cfg(not(target_os = "psx"))]
fn main() {
    eprintln!("This program is only for the hazard scan's test to read.");
}
