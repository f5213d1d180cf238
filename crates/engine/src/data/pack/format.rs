//! The words of a pack, for its writer and its reader alike.

use bytemuck::{Pod, Zeroable};

use super::{CHUNK_BYTES, Error};

pub(super) const VRAM_WIDTH: u32 = 1024;
pub(super) const VRAM_HEIGHT: u32 = 512;
const SOUND_RAM_BYTES: u32 = 512 * 1024;

/// Fletcher's two running sums, over whole words: one load and two additions for four bytes,
/// where a CRC would read a table from uncached memory for every byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Checksum {
    sum: u32,
    sum_of_sums: u32,
}

impl Checksum {
    /// Starts the sums for the words at `position` in a pack. Starting from the position exposes
    /// an undamaged chunk that was read from the wrong place.
    pub const fn at(position: usize) -> Self {
        Self {
            sum: position as u32 + 1,
            sum_of_sums: 0,
        }
    }

    /// The sums after `words` as well.
    #[must_use]
    pub fn with(mut self, words: &[u32]) -> Self {
        for &word in words {
            self.sum = self.sum.wrapping_add(word);
            // Rotating keeps two faults in the top bit from cancelling each other.
            self.sum_of_sums = self.sum_of_sums.rotate_left(1).wrapping_add(self.sum);
        }
        self
    }
}

/// The start of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    magic: u32,
    /// The length of the whole pack in words, this header included.
    pub words: u32,
    /// How many resident bytes the pack fills. No chunk reaches past them.
    pub resident_bytes: u32,
    /// How many bytes of the overlay window the pack fills. No chunk reaches past them.
    pub overlay_bytes: u32,
    checksum: Checksum,
}

impl Header {
    /// The header's length.
    pub const WORDS: usize = size_of::<Self>() / 4;
    const MAGIC: u32 = u32::from_le_bytes(*b"PCK2");

    /// The header of a pack with these lengths.
    pub fn new(words: u32, resident_bytes: u32, overlay_bytes: u32) -> Self {
        let checksum = Checksum::at(0).with(&[words, resident_bytes, overlay_bytes]);
        Self {
            magic: Self::MAGIC,
            words,
            resident_bytes,
            overlay_bytes,
            checksum,
        }
    }

    /// Reads and checks the header at the start of `pack`.
    pub fn read(pack: &[u32]) -> Result<Self, Error> {
        let header: Self = bytemuck::cast(
            *pack
                .first_chunk::<{ Self::WORDS }>()
                .ok_or(Error::Truncated)?,
        );
        if header.magic != Self::MAGIC {
            Err(Error::NotAPack)
        } else if header != Self::new(header.words, header.resident_bytes, header.overlay_bytes) {
            Err(Error::Checksum)
        } else if (header.words as usize) < Self::WORDS {
            Err(Error::Malformed)
        } else {
            Ok(header)
        }
    }
}

/// Where a chunk's bytes belong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum Destination {
    /// The pack's resident bytes in main RAM.
    Resident {
        /// Bytes from their start, a multiple of 4.
        offset: u32,
    },
    /// The same, for a table whose records are stored by columns, where like is next to like: the
    /// first byte of each, then the second, and so on.
    Records {
        /// Bytes from the start of the resident bytes, a multiple of 4.
        offset: u32,
        /// The bytes in a record.
        size: u16,
    },
    /// The window that an area's code runs in.
    Overlay {
        /// Bytes from its start, a multiple of 4.
        offset: u32,
    },
    /// Sound RAM.
    Sound {
        /// The byte address, a multiple of 8.
        address: u32,
    },
    /// A rectangle of VRAM, which the chunk fills exactly.
    Vram {
        /// The left edge, in halfwords.
        x: u16,
        /// The top edge.
        y: u16,
        /// The width, in halfwords.
        width: u16,
        /// The height.
        height: u16,
    },
    /// Many rectangles of VRAM, for [`Piece::unpack`](super::Piece::unpack) to check and take apart.
    Pieces {
        /// How many.
        count: u32,
    },
}

/// How a chunk's contents are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Codec {
    /// As they are.
    Stored,
    /// As a raw DEFLATE stream (RFC 1951), padded to a whole word.
    Deflate,
}

/// The description in front of each chunk's contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Chunk {
    /// Covers the rest of the description, and the contents.
    pub(super) checksum: Checksum,
    memory: u16,
    /// The width of a rectangle, or the size of a record.
    width: u16,
    address: u32,
    pub(super) packed_words: u16,
    pub(super) unpacked_words: u16,
}

impl Chunk {
    /// The description's length.
    pub const WORDS: usize = size_of::<Self>() / 4;

    const RESIDENT: u16 = 0;
    const OVERLAY: u16 = 1;
    const SOUND: u16 = 2;
    const VRAM: u16 = 3;
    const PIECES: u16 = 4;
    const RECORDS: u16 = 5;

    /// Describes `contents`, for a chunk that starts `position` words into its pack. Contents
    /// shorter than `unpacked_words` are taken to be compressed.
    pub fn new(
        position: usize,
        destination: Destination,
        contents: &[u32],
        unpacked_words: u16,
    ) -> Self {
        let (memory, address, width) = match destination {
            Destination::Resident { offset } => (Self::RESIDENT, offset, 0),
            Destination::Records { offset, size } => (Self::RECORDS, offset, size),
            Destination::Overlay { offset } => (Self::OVERLAY, offset, 0),
            Destination::Sound { address } => (Self::SOUND, address, 0),
            Destination::Vram { x, y, width, .. } => {
                (Self::VRAM, (u32::from(y) << 16) | u32::from(x), width)
            }
            Destination::Pieces { count } => (Self::PIECES, count, 0),
        };
        let mut chunk = Self {
            checksum: Checksum::zeroed(),
            memory,
            width,
            address,
            packed_words: contents.len() as u16,
            unpacked_words,
        };
        chunk.checksum = chunk.sum_description(position).with(contents);
        chunk
    }

    /// Reads the description at the start of `words`. Only its lengths are checked.
    pub(super) fn read(words: &[u32]) -> Result<Self, Error> {
        let chunk: Self = bytemuck::cast(
            *words
                .first_chunk::<{ Self::WORDS }>()
                .ok_or(Error::Truncated)?,
        );
        let fits = chunk.packed_words <= chunk.unpacked_words
            && usize::from(chunk.unpacked_words) <= CHUNK_BYTES / 4;
        if fits && chunk.packed_words > 0 {
            Ok(chunk)
        } else {
            Err(Error::Malformed)
        }
    }

    /// The words that the chunk takes in the pack.
    pub(super) fn words(&self) -> usize {
        Self::WORDS + usize::from(self.packed_words)
    }

    pub(super) fn codec(&self) -> Codec {
        if self.packed_words < self.unpacked_words {
            Codec::Deflate
        } else {
            Codec::Stored
        }
    }

    pub(super) fn sum_description(&self, position: usize) -> Checksum {
        let words: [u32; Self::WORDS] = bytemuck::cast(*self);
        Checksum::at(position).with(&words[size_of::<Checksum>() / 4..])
    }

    /// Where the chunk belongs, provided that all of it lies inside that memory.
    pub(super) fn destination(&self, header: &Header) -> Option<Destination> {
        let address = self.address;
        let bytes = u32::from(self.unpacked_words) * 4;
        let fits = |alignment: u32, limit: u32| {
            address % alignment == 0 && address.checked_add(bytes).is_some_and(|end| end <= limit)
        };
        match self.memory {
            Self::RESIDENT if fits(4, header.resident_bytes) => {
                Some(Destination::Resident { offset: address })
            }
            Self::RECORDS if fits(4, header.resident_bytes) => {
                let (offset, size) = (address, self.width);
                (bytes.checked_rem(size.into())? == 0)
                    .then_some(Destination::Records { offset, size })
            }
            Self::OVERLAY if fits(4, header.overlay_bytes) => {
                Some(Destination::Overlay { offset: address })
            }
            Self::SOUND if fits(8, SOUND_RAM_BYTES) => Some(Destination::Sound { address }),
            Self::VRAM => {
                let (x, y, width) = (address & 0xFFFF, address >> 16, u32::from(self.width));
                let height = bytes.checked_div(width * 2)?;
                let fits = width * 2 * height == bytes
                    && x + width <= VRAM_WIDTH
                    && y + height <= VRAM_HEIGHT;
                fits.then_some(Destination::Vram {
                    x: x as u16,
                    y: y as u16,
                    width: self.width,
                    height: height as u16,
                })
            }
            Self::PIECES => Some(Destination::Pieces { count: address }),
            _ => None,
        }
    }
}
