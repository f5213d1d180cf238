//! The drivers put together on the real machine, and the loop that runs the game on them.

mod entry;
mod frame;
mod loading;
mod memory;
mod probe;
mod services;

pub use frame::run;
pub use memory::Memory;

use super::cd::{CdRegisters, Disc, Sector};
use super::gpu::{self, Gpu, GpuRegisters, Mode, Screen};
use super::hardware::Timers;
use super::sio0::{self, Sio0};
use super::storage::Storage;
use crate::save::Standard;
use services::Services;

/// Every device that the game uses.
pub struct Platform {
    screen: Screen<GpuRegisters, Timers>,
    /// The console's own television standard.
    native: Standard,
    sio0: Sio0<sio0::Registers, Timers>,
    services: Services,
}

/// What lies between the program and its working memory.
pub enum Payload {
    /// In the stand-alone executable, the archive of packs.
    Archive(&'static [u32]),
    /// On a start from disc, nothing: the drive can read ahead into it.
    Spare(&'static mut [Sector]),
}

impl Platform {
    /// Resets every device, from whatever state a BIOS or a loader has left it in.
    pub fn new(payload: Payload) -> Self {
        let native = gpu::detect_standard();
        defmt::info!(
            "video: {=u8} Hz",
            if native == Standard::Pal { 50 } else { 60 }
        );
        let storage = match payload {
            Payload::Archive(archive) => {
                defmt::info!(
                    "data: {=usize} bytes in the executable",
                    size_of_val(archive)
                );
                Storage::Memory(archive)
            }
            Payload::Spare(ring) => {
                defmt::info!("data: on the disc");
                Storage::Disc(Disc::new(CdRegisters, Timers, ring))
            }
        };
        Self {
            services: Services::new(storage),
            screen: Screen::new(Gpu::new(GpuRegisters, Timers), Mode::centred(native)),
            native,
            sio0: Sio0::new(sio0::Registers, Timers),
        }
    }
}
