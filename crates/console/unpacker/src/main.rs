//! The first code of the stand-alone executable. `unpacker.ld` shows where everything is.

#![cfg_attr(target_os = "psx", no_std, no_main, feature(asm_experimental_arch))]
#![allow(unsafe_code)]

#[cfg(target_os = "psx")]
mod start;

#[cfg(not(target_os = "psx"))]
fn main() {
    eprintln!("The unpacker runs on the console: `cargo xtask build` puts it before a program.");
}
