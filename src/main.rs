//! The console's executable: the library's game, wired to the library's drivers.

#![cfg_attr(target_os = "psx", no_std, no_main)]

#[cfg(target_os = "psx")]
use hawser::console::platform::{self, Memory, Payload, Platform};

#[cfg(target_os = "psx")]
hawser::entry!(main);

#[cfg(target_os = "psx")]
fn main(memory: Memory, payload: Payload) -> ! {
    platform::run(Platform::new(payload), memory)
}

#[cfg(not(target_os = "psx"))]
fn main() -> std::process::ExitCode {
    eprintln!("Hawser runs on a PlayStation, not on this computer.");
    eprintln!("  cargo xtask play    builds it and opens it in an emulator");
    eprintln!("  cargo xtask build   writes the disc image and the executable to dist/");
    std::process::ExitCode::FAILURE
}
