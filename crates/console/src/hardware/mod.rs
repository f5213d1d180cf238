//! The real machine: registers, timers and DMA. Built for the console only.
//!
//! The `psx` crate supplies the registers of the GPU, DMA and interrupts, and the primitives of
//! `gpu::List`. It has none for the SPU, the timers or the serial ports, and it does not compile
//! for the host, so code that is tested there, the engine included, cannot name its types. These
//! parts of it are not used:
//!
//! - `__start`, its panic handler, `sys`, `println!` and `Framebuffer` call the BIOS or wait with
//!   no limit, and its start-up neither clears `.bss` nor sets the stack.
//! - `hw::cop0` and `hw::gte` use a value straight after `mfc0`, one instruction too soon.
//! - Every `wait`, and `dma::Channel`, waits with no limit, and nothing holds a block to the 16
//!   words that the first GPU needs.
//! - `hw::cdrom` is at cached addresses, where the bank register makes every access's order matter.
//! - `DispEnv`, `DrawEnv` and `display_mode` have no PAL picture of 240 lines, and cannot move it.
//! - `Packet` reads its header through a pointer to three of its bytes, and `link_list` relies on
//!   `black_box`.
//! - `u32::from(Vertex)` lets a negative `x` overwrite `y`.
//! - `math` has 16-bit numbers; and the game has its own formats, and no heap.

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
