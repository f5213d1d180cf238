//! Checks and unpacks a pack, a chunk at a time.

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::{
    TINFL_FLAG_HAS_MORE_INPUT, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
};
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use super::format::Codec;
use super::{Buffer, Chunk, Destination, Error, Header};

// The most work done between two calls of `service`, which must come every 3 ms.
const SUM_STEP_WORDS: usize = 2048;
const INFLATE_STEP_PACKED_BYTES: usize = 256;
/// A chunk opens with its Huffman tables, and building those is a step by itself.
const TABLES_STEP_PACKED_BYTES: usize = 16;
const INFLATE_STEP_UNPACKED_BYTES: usize = 1024;

/// A place in a pack. It borrows nothing, so the pack may arrive piece by piece.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    header: Header,
    position: usize,
}

impl Reader {
    /// Starts on a pack, given at least its first [`Header::WORDS`] words.
    pub fn new(start: &[u32]) -> Result<Self, Error> {
        Ok(Self {
            header: Header::read(start)?,
            position: Header::WORDS,
        })
    }

    /// The pack's lengths. A loader compares them with its own buffers before it reads a chunk.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// How many words into the pack the next chunk starts.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Whether every chunk has been read.
    pub fn is_finished(&self) -> bool {
        self.position >= self.header.words as usize
    }

    /// How many words the next chunk takes, given at least its first [`Chunk::WORDS`]. The answer
    /// is never more than [`MAX_CHUNK_WORDS`](super::MAX_CHUNK_WORDS), nor past the pack's end.
    pub fn next_length(&self, rest: &[u32]) -> Result<usize, Error> {
        let words = Chunk::read(rest)?.words();
        if self.position + words <= self.header.words as usize {
            Ok(words)
        } else {
            Err(Error::Malformed)
        }
    }

    /// Checks and unpacks the chunk at the start of `rest`, the pack from [`Self::position`] on,
    /// calling `service` often. After an error the reader has not moved, so the same chunk can be
    /// fetched and tried again. Unpacking takes about 11 KiB of stack.
    pub fn next_chunk<'a>(
        &mut self,
        rest: &'a [u32],
        buffer: &'a mut Buffer,
        service: &mut dyn FnMut(),
    ) -> Result<(Destination, &'a [u32]), Error> {
        let length = self.next_length(rest)?;
        let chunk = Chunk::read(rest)?;
        let contents = rest.get(Chunk::WORDS..length).ok_or(Error::Truncated)?;

        let mut checksum = chunk.sum_description(self.position);
        for step in contents.chunks(SUM_STEP_WORDS) {
            checksum = checksum.with(step);
            service();
        }
        if checksum != chunk.checksum {
            return Err(Error::Checksum);
        }

        let destination = chunk.destination(&self.header).ok_or(Error::Malformed)?;
        let words = match chunk.codec() {
            Codec::Stored => contents,
            Codec::Deflate => {
                let unpacked = &mut buffer[..usize::from(chunk.unpacked_words)];
                inflate(
                    bytemuck::cast_slice(contents),
                    bytemuck::cast_slice_mut(unpacked),
                    service,
                )?;
                unpacked
            }
        };
        self.position += length;
        Ok((destination, words))
    }
}

/// Fills `unpacked` exactly. Out of line, so that its tables are on the stack only meanwhile.
#[inline(never)]
fn inflate(mut packed: &[u8], unpacked: &mut [u8], service: &mut dyn FnMut()) -> Result<(), Error> {
    const FLAGS: u32 = TINFL_FLAG_HAS_MORE_INPUT | TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let mut tables = DecompressorOxide::new();
    // Clearing the tables and filling them from the first bytes are a step's work each.
    service();
    let mut filled = 0;
    loop {
        let step = if filled == 0 {
            TABLES_STEP_PACKED_BYTES
        } else {
            INFLATE_STEP_PACKED_BYTES
        };
        let input = &packed[..packed.len().min(step)];
        let limit = unpacked.len().min(filled + INFLATE_STEP_UNPACKED_BYTES);
        let (status, read, written) =
            decompress(&mut tables, input, &mut unpacked[..limit], filled, FLAGS);
        packed = &packed[read..];
        filled += written;
        service();
        match status {
            TINFLStatus::Done if filled == unpacked.len() => return Ok(()),
            TINFLStatus::NeedsMoreInput | TINFLStatus::HasMoreOutput if read + written > 0 => {}
            _ => return Err(Error::Malformed),
        }
    }
}
