//! One copy of a record: a header that vouches for the bytes after it.
//!
//! | Bytes | Hold, little-endian |
//! |---|---|
//! | 0 to 3 | CRC-32 of everything after it |
//! | 4 to 7 | serial number: of two whole copies, the higher is the newer |
//! | 8 | version |
//! | 9 | which record this is, plus 80h if it is scattered |
//! | 10, 11 | length of the rest |
//!
//! A copy's sectors follow one another, unless it is scattered. Then the rest begins with 16 bytes
//! that give the place of each in the block.
//!
//! A copy whose first 12 bytes are zero was never written. The CRC is that of zip.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::directory::BLOCK_SECTORS;
use super::{Found, SECTOR_BYTES, Sector, Stored};

/// The most sectors in a copy.
pub const MOST_SECTORS: usize = 16;

/// Its table takes 1 KiB. With none, checking the longest copy takes much of a frame.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const HEADER_BYTES: usize = 12;
const SCATTERED: u8 = 0x80;

/// Where in the block each sector of a scattered copy is.
pub type Places = [u8; MOST_SECTORS];

/// The sectors that a copy of `bytes` bytes takes.
pub const fn sectors_for(bytes: usize, scattered: bool) -> usize {
    let list = if scattered { size_of::<Places>() } else { 0 };
    (HEADER_BYTES + list + bytes).div_ceil(SECTOR_BYTES)
}

/// The same at worst. A copy of one sector is never scattered.
pub const fn most_sectors_for(bytes: usize) -> usize {
    sectors_for(bytes, sectors_for(bytes, false) > 1)
}

/// What a copy says of itself.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub record: usize,
    pub serial: u32,
    pub version: u8,
}

/// Lays out a copy of `bytes` in `out`, which is all zero and long enough.
pub fn write(out: &mut [Sector], header: Header, places: Option<&Places>, bytes: &[u8]) {
    let (list, mark) = places.map_or((&[][..], 0), |places| (places, SCATTERED));
    let [low, high] = ((list.len() + bytes.len()) as u16).to_le_bytes();
    let rest = [header.version, header.record as u8 | mark, low, high];
    let (out, mut end) = (out.as_flattened_mut(), 4);
    for part in [&header.serial.to_le_bytes(), &rest, list, bytes] {
        out[end..][..part.len()].copy_from_slice(part);
        end += part.len();
    }
    let crc = CRC.checksum(&out[4..end]);
    out[..4].copy_from_slice(&crc.to_le_bytes());
}

/// A copy as it is read from the card. Nothing in it is trusted until [`Image::open`].
#[derive(Debug)]
pub struct Image(pub [Sector; MOST_SECTORS]);

impl Image {
    /// A copy that has never been written.
    pub const BLANK: Self = Self([[0; SECTOR_BYTES]; MOST_SECTORS]);

    /// Whether the header is that of a copy never written.
    pub fn is_blank(&self) -> bool {
        self.0[0][..HEADER_BYTES] == [0; HEADER_BYTES]
    }

    /// How many sectors the header claims.
    pub fn sectors(&self) -> u16 {
        self.len().div_ceil(SECTOR_BYTES) as u16
    }

    /// Where in the block sector `index` is, if sector 0 has been read from `home`.
    pub fn place(&self, home: u16, index: u16) -> u16 {
        let place = match index > 0 && self.is_scattered() {
            true => self.0[0][HEADER_BYTES + usize::from(index)].into(),
            false => home + index,
        };
        place % BLOCK_SECTORS
    }

    /// Its contents, if it is a whole copy of `record`.
    pub fn open(&self, record: usize) -> Option<Found<'_>> {
        let [c0, c1, c2, c3, s0, s1, s2, s3, version, which, ..] = self.0[0];
        let whole = self.0.as_flattened().get(..self.len())?;
        let list = usize::from(self.is_scattered()) * size_of::<Places>();
        let bytes = whole.get(HEADER_BYTES + list..)?;
        let intact = CRC.checksum(&whole[4..]) == u32::from_le_bytes([c0, c1, c2, c3]);
        (intact && usize::from(which & !SCATTERED) == record).then_some(Found {
            record,
            contents: Stored::Good(bytes),
            version,
            serial: u32::from_le_bytes([s0, s1, s2, s3]),
        })
    }

    fn is_scattered(&self) -> bool {
        self.0[0][9] & SCATTERED != 0
    }

    fn len(&self) -> usize {
        HEADER_BYTES + usize::from(u16::from_le_bytes([self.0[0][10], self.0[0][11]]))
    }
}
