//! The image of the boot ROM in `tools/bootrom`, and its variants.

use anyhow::Result;

use crate::scan;
use crate::toolchain::{self, Toolchain};

/// Emulators accept a ROM of exactly this size.
pub const SIZE: usize = 512 * 1024;
/// The letter by which programs tell a European console from the others.
const REGION_OFFSET: usize = 0x7_FF52;

/// The boot ROM. As built, it is that of a clean American console.
#[derive(Clone)]
pub struct BootRom {
    bytes: Vec<u8>,
    junk_seed_offset: usize,
}

impl BootRom {
    /// Compiles and scans the ROM.
    pub fn build(toolchain: &Toolchain) -> Result<Self> {
        let program = toolchain.link(toolchain::BOOT_ROM)?;
        scan::check(&program)?;
        let (address, mut bytes) = program.resident();
        bytes.resize(SIZE, 0);
        Ok(Self {
            bytes,
            junk_seed_offset: (program.address("JUNK_SEED")? - address) as usize,
        })
    }

    /// The ROM of a European console.
    #[must_use]
    pub fn european(mut self) -> Self {
        self.bytes[REGION_OFFSET] = b'E';
        self
    }

    /// A ROM that first fills memories and registers with junk made from `seed`, unless that is 0.
    #[must_use]
    pub fn with_junk(mut self, seed: u32) -> Self {
        self.bytes[self.junk_seed_offset..][..4].copy_from_slice(&seed.to_le_bytes());
        self
    }

    /// The image.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}
