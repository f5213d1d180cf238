//! The original PlayStation: start-up, the GPU, sound, the disc, pads, cards and the serial port.
//!
//! A program names its first function with `entry!`, and is handed a `Console` with every device
//! reset. The programs in `examples/` each use one device, and `docs/learn.md` walks through them.
//!
//! Every driver is in two parts. Its logic is safe code, generic over a small *port* trait that
//! names the device's registers, and over a [`clock::Clock`]. That part also compiles on the host,
//! where tests run it against strict, timed models of the devices. The port's implementation on
//! the real registers is a few lines, built for the console only, on top of the `hardware` module.
//!
//! CPU interrupts stay off and the BIOS is never called: devices are polled, and every wait has a
//! time limit.

#![no_std]
#![cfg_attr(target_os = "psx", feature(asm_experimental_arch), allow(unsafe_code))]

pub mod card;
pub mod cd;
pub mod clock;
pub mod crash;
#[cfg(target_os = "psx")]
mod entry;
pub mod font;
pub mod gpu;
#[cfg(target_os = "psx")]
pub mod hardware;
pub mod log;
#[cfg(target_os = "psx")]
pub mod mailbox;
#[cfg(target_os = "psx")]
pub mod memory;
pub mod pad;
pub mod scratchpad;
pub mod serial;
pub mod sio0;
#[cfg(all(target_os = "psx", feature = "specimens"))]
pub mod specimens;
pub mod spu;
pub mod stack;
mod stick;

#[cfg(target_os = "psx")]
pub use entry::{Console, program_name};
#[cfg(target_os = "psx")]
pub use psx;

/// The symbol of the word that tells one build of a program from another, on the crash screen and
/// in the log. It is 0 unless a tool has patched it in the executable.
pub const BUILD_SYMBOL: &str = "CONSOLE_BUILD";
