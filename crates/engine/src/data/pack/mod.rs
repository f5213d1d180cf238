//! Packs: how the game's data is stored on the disc and in the stand-alone executable.
//!
//! One archive holds a [`Directory`], the shared pack, and a pack for each area.
//!
//! A pack is a [`Header`] and a run of chunks, all in little-endian 32-bit words. Each [`Chunk`]
//! says where its bytes belong, is checked and unpacked on its own, and holds at most
//! [`CHUNK_BYTES`], so a pack of any size streams through two small buffers. Pictures, maps and code
//! are compressed with DEFLATE; sound hardly shrinks, and is stored as it is to save the time.
//!
//! ```
//! use engine::data::pack::{Buffer, Destination, Error, Reader};
//!
//! fn load(pack: &[u32], buffer: &mut Buffer, store: fn(Destination, &[u32])) -> Result<(), Error> {
//!     let mut reader = Reader::new(pack)?;
//!     while !reader.is_finished() {
//!         let rest = pack.get(reader.position()..).unwrap_or_default();
//!         let (destination, words) = reader.next_chunk(rest, buffer, &mut || {})?;
//!         store(destination, words);
//!     }
//!     Ok(())
//! }
//! ```

mod directory;
mod format;
mod pieces;
mod reader;

pub use directory::{Directory, Entry};
pub use format::{Checksum, Chunk, Destination, Header};
pub use pieces::{Order, Piece};
pub use reader::Reader;

/// The most that one chunk unpacks to. The loader fits one, packed and unpacked, in a draw list.
pub const CHUNK_BYTES: usize = 23 * 1024;

/// The most words that one chunk takes in a pack, its description included.
pub const MAX_CHUNK_WORDS: usize = Chunk::WORDS + CHUNK_BYTES / 4;

/// The RAM set aside for the resident bytes of the shared pack.
pub const SHARED_RESIDENT_BYTES: usize = 88 * 1024;

/// The RAM set aside for the resident bytes of one area.
pub const AREA_RESIDENT_BYTES: usize = 116 * 1024;

/// Room for one unpacked chunk.
pub type Buffer = [u32; CHUNK_BYTES / 4];

/// Why a pack cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum Error {
    /// The data does not start as a pack of this version does.
    NotAPack,
    /// The data ends in the middle of the header or of a chunk.
    Truncated,
    /// The words read are not the words that were written.
    Checksum,
    /// A chunk's description is impossible, or its contents do not unpack to the size it gives.
    Malformed,
}

impl Error {
    /// The cause, in words for the screen.
    pub const fn message(self) -> &'static str {
        match self {
            Self::NotAPack => "the data is not of this version of the game",
            Self::Truncated => "the data is cut short",
            Self::Checksum => "the data is damaged",
            Self::Malformed => "the data does not unpack",
        }
    }
}
