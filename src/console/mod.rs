//! The console layer: drivers, loading and the frame loop.
//!
//! Every driver is in two parts. Its logic is safe code, generic over a small *port* trait that
//! names the device's registers, and over a [`clock::Clock`]. That part also compiles on the host,
//! where `tests/drivers` runs it against strict, timed models of the devices. The port's
//! implementation on the real registers is a few lines, built for the console only, on top of the
//! `hardware` module.
//!
//! CPU interrupts stay off and the BIOS is never called: devices are polled, and every wait has a
//! time limit.

#![cfg_attr(target_os = "psx", allow(unsafe_code))]

pub mod cd;
pub mod clock;
pub mod crash;
pub mod gpu;
#[cfg(target_os = "psx")]
pub mod hardware;
pub mod loader;
pub mod loading_screen;
pub mod log;
pub mod pacing;
#[cfg(target_os = "psx")]
pub mod platform;
pub mod serial;
pub mod sio0;
#[cfg(all(target_os = "psx", feature = "specimens"))]
pub mod specimens;
pub mod spu;
pub mod stack;
pub mod storage;
