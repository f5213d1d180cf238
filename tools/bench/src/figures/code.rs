//! The size of the code, and how much of it does nothing.

use image::program::Program;

use super::{Key, Reading};

pub fn measure(program: &Program) -> [Reading; 2] {
    let kib = |bytes: usize| bytes as f64 / 1024.0;
    let window = program.overlays().values().map(Vec::len).max().unwrap_or(0);
    let all = program.instructions().count();
    let nops = program.instructions().filter(|&word| word == 0).count();
    [
        Reading::new(
            Key::ResidentCodeKib,
            kib(program.code_in_ram()),
            format!("of which the overlay window is {:.1}", kib(window)),
        ),
        Reading::new(
            Key::NopPercent,
            100.0 * nops as f64 / all as f64,
            format!("{nops} of {all} instructions"),
        ),
    ]
}
