//! The GPU: drawing, uploads and the video signal.
//!
//! The GPU has two ports. GP0 feeds a 16-word queue of drawing commands, by hand or by DMA; GP1
//! sets up the display and acts at once. A frame is a linked list in RAM, which DMA channel 2 feeds
//! to the queue while the CPU builds the next. Drawing is over only when the channel has stopped
//! *and then* the GPU reports itself ready: the ready bit alone pulses between primitives, and the
//! channel alone stops with the last of them still queued.
//!
//! [`Gpu`] speaks that protocol, [`Screen`] swaps two frame buffers in the vertical blank, and
//! [`Mode`] describes the signal.

mod driver;
#[cfg(target_os = "psx")]
mod list;
mod mode;
#[cfg(target_os = "psx")]
mod port;
mod screen;

pub use driver::{Gpu, GpuPort, Rectangle};
#[cfg(target_os = "psx")]
pub use list::List;
pub use mode::{Mode, Standard, Video, native_standard};
#[cfg(target_os = "psx")]
pub use port::{GpuRegisters, detect_standard};
pub use screen::Screen;
