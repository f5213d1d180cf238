//! The log: `defmt` messages, queued in RAM and sent by the serial port as time allows.
//!
//! Code built for the console logs with `defmt::info!` and its siblings. A message costs a few
//! bytes, since its text stays on the host in the ELF file. It is encoded as in [`wire`] and put in
//! the [`Ring`]; `service` then hands the port whatever it will take without waiting. When the ring
//! is full, whole messages are dropped, and a later message says how many.

#[cfg(target_os = "psx")]
mod logger;
mod ring;
pub mod wire;

#[cfg(target_os = "psx")]
pub use logger::{last_words, next_frame, service, start};
pub use ring::Ring;
