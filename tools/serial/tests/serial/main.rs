//! The serial tools, used as a person would use them.
//!
//! What needs the real game, such as decoding its log, is among the emulator tests.

// The mock console sits on a pseudo-terminal, and only Linux lets one have a speed.
#![cfg(target_os = "linux")]

mod files;
mod mock;
mod upload;
