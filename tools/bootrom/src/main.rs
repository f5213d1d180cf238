//! A boot ROM for emulators, so that nobody needs Sony's.
//!
//! It sets the machine up, lets the emulator start a bare executable if it has one, and otherwise
//! starts the disc's. It has no kernel: a program that makes a BIOS call will not run under it.
//! For tests it can first fill the machine with junk, as a serial loader would leave it.

#![cfg_attr(target_os = "psx", no_std, no_main, feature(asm_experimental_arch))]
#![allow(unsafe_code)]

#[cfg(target_os = "psx")]
mod boot;
#[cfg(target_os = "psx")]
mod drive;
#[cfg(target_os = "psx")]
mod junk;
#[cfg(target_os = "psx")]
mod register;

#[cfg(not(target_os = "psx"))]
fn main() {
    eprintln!("The boot ROM runs in an emulator: `cargo xtask build` writes dist/bootrom.bin.");
}
