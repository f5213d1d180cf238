//! One copy of a record: a header that vouches for the fields after it.
//!
//! | Bytes | Hold, little-endian |
//! |---|---|
//! | 0 to 3 | CRC-32 of everything after it |
//! | 4 to 7 | serial number: of two good copies, the higher is the newer |
//! | 8 | version |
//! | 9 | which record this is |
//! | 10, 11 | length of the fields |

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::file::{Record, SLOT_SECTORS};
use crate::console::card::{SECTOR_BYTES, Sector};

/// Raised only for a change that an older game could not skip over. New fields do not raise it.
pub const VERSION: u8 = 2;

const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const HEADER_BYTES: usize = 12;
const IMAGE_BYTES: usize = SLOT_SECTORS as usize * SECTOR_BYTES;
/// The most bytes of fields that a slot holds.
pub const CAPACITY: usize = IMAGE_BYTES - HEADER_BYTES;

/// A copy of a record as it lies on the card.
#[derive(Clone, Debug)]
pub struct Image([u8; IMAGE_BYTES]);

/// A copy that passed its checks.
#[derive(Clone, Copy, Debug)]
pub struct Opened<'a> {
    /// Its serial number.
    pub serial: u32,
    /// Its version.
    pub version: u8,
    /// Its fields.
    pub fields: &'a [u8],
}

impl Image {
    /// A copy that has never been written.
    pub const BLANK: Self = Self([0; IMAGE_BYTES]);

    /// Fills this with `record`. `write` puts the fields in a buffer and returns their length.
    pub fn fill(&mut self, record: Record, serial: u32, write: impl FnOnce(&mut [u8]) -> usize) {
        self.0.fill(0);
        let length = write(&mut self.0[HEADER_BYTES..][..CAPACITY]);
        self.0[4..8].copy_from_slice(&serial.to_le_bytes());
        self.0[8..10].copy_from_slice(&[VERSION, record.0]);
        self.0[10..12].copy_from_slice(&(length as u16).to_le_bytes());
        let crc = CRC.checksum(&self.0[4..HEADER_BYTES + length]);
        self.0[..4].copy_from_slice(&crc.to_le_bytes());
    }

    /// Checks that this is a whole copy of `record`.
    pub fn open(&self, record: Record) -> Option<Opened<'_>> {
        let [c0, c1, c2, c3, s0, s1, s2, s3, version, which, ..] = self.0;
        let covered = self.0.get(4..self.len())?;
        let intact = CRC.checksum(covered) == u32::from_le_bytes([c0, c1, c2, c3]);
        (intact && which == record.0 && self.sectors() <= record.sectors()).then(|| Opened {
            serial: u32::from_le_bytes([s0, s1, s2, s3]),
            version,
            fields: &self.0[HEADER_BYTES..self.len()],
        })
    }

    /// Whether the header is that of a copy never written.
    pub fn is_blank(&self) -> bool {
        self.0[..HEADER_BYTES] == [0; HEADER_BYTES]
    }

    /// How many sectors the header claims.
    pub fn sectors(&self) -> u16 {
        self.len().div_ceil(SECTOR_BYTES) as u16
    }

    /// One of its sectors.
    pub fn sector(&self, index: u16) -> Sector {
        core::array::from_fn(|byte| self.0[usize::from(index) * SECTOR_BYTES + byte])
    }

    /// Replaces one of its sectors.
    pub fn set_sector(&mut self, index: u16, sector: &Sector) {
        self.0[usize::from(index) * SECTOR_BYTES..][..SECTOR_BYTES].copy_from_slice(sector);
    }

    fn len(&self) -> usize {
        HEADER_BYTES + usize::from(u16::from_le_bytes([self.0[10], self.0[11]]))
    }
}

impl Default for Image {
    fn default() -> Self {
        Self::BLANK
    }
}
