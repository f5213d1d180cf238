//! The real machine: registers, timers and DMA. Built for the console only.

mod cache;
mod copy;
pub mod dma;
pub mod interrupts;
mod register;
mod timers;

pub use cache::flush_instruction_cache;
pub use psx::hw::mmio::MemRegister;
pub use register::{Mmio, barrier, drain, io};
pub use timers::Timers;
