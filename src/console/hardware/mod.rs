//! The real machine: registers, timers and DMA. Built for the console only.

pub mod dma;
pub mod interrupts;
mod register;
mod timers;

pub use psx::hw::mmio::MemRegister;
pub use register::{Mmio, barrier, io};
pub use timers::Timers;
