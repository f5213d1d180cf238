//! Writes packs and the archive, in the format of [`hawser::data::pack`].

mod compress;
mod cut;
mod pieces;

pub use compress::Compression;
pub(crate) use cut::CutArt;
use hawser::data::pack::{CHUNK_BYTES, Chunk, Destination, Directory, Entry, Header};
use hawser::data::sound::UPLOAD_BLOCK;
use hawser::data::{Bundle, Frame};

use crate::emit::vram::Upload;

/// Gathers what one pack is to hold.
#[derive(Default)]
pub struct PackWriter {
    chunks: Vec<(Destination, Vec<u32>)>,
    resident_bytes: u32,
    overlay_bytes: u32,
}

/// A finished pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// All of it.
    pub words: Vec<u32>,
    /// How many of its bytes are bound for sound RAM.
    pub sound_bytes: usize,
}

impl PackWriter {
    /// Appends to the resident bytes, padded to a whole word.
    pub fn resident(&mut self, bytes: &[u8]) {
        let start = self.resident_bytes;
        self.resident_bytes +=
            self.linear(bytes, |at| Destination::Resident { offset: start + at });
    }

    /// Appends the bytes of a `bundle` to them. Its frames and its tunes pack better by columns.
    pub fn bundle(&mut self, mut bytes: &[u8], bundle: Bundle) {
        let frames = (bytemuck::cast_slice(bundle.frames), size_of::<Frame>());
        for (table, size) in [frames, (bundle.sound_bank, size_of::<u32>())] {
            let (before, rest) = bytes.split_at(table.as_ptr().addr() - bytes.as_ptr().addr());
            let records;
            (records, bytes) = rest.split_at(table.len() / size * size);
            self.resident(before);
            for part in records.chunks(CHUNK_BYTES) {
                let offset = self.resident_bytes;
                let words = bytemuck::pod_collect_to_vec(&by_columns(part, size));
                let size = size as u16;
                (self.chunks).push((Destination::Records { offset, size }, words));
                self.resident_bytes += part.len() as u32;
            }
        }
        self.resident(bytes);
    }

    /// Appends to the overlay's code, padded to a whole word.
    pub fn overlay(&mut self, bytes: &[u8]) {
        let start = self.overlay_bytes;
        self.overlay_bytes += self.linear(bytes, |at| Destination::Overlay { offset: start + at });
    }

    /// Adds samples for `address` in sound RAM, padded to a whole DMA block.
    pub fn sound(&mut self, address: u32, bytes: &[u8]) {
        let mut padded = bytes.to_vec();
        padded.resize(bytes.len().next_multiple_of(UPLOAD_BLOCK), 0);
        self.linear(&padded, |at| Destination::Sound {
            address: address + at,
        });
    }

    /// Adds a rectangle of VRAM whose top left corner is at `x`, `y`.
    ///
    /// # Panics
    /// If `width` is not even, or `halfwords` is not a whole number of rows.
    pub fn vram(&mut self, x: u16, y: u16, width: u16, halfwords: &[u16]) {
        let row = usize::from(width);
        assert!(
            row > 0 && row.is_multiple_of(2) && halfwords.len().is_multiple_of(row),
            "a VRAM rectangle is made of whole words"
        );
        let mut y = y;
        for rows in halfwords.chunks(CHUNK_BYTES / 2 / row * row) {
            let height = (rows.len() / row) as u16;
            self.chunks.push((
                Destination::Vram {
                    x,
                    y,
                    width,
                    height,
                },
                bytemuck::pod_collect_to_vec(rows),
            ));
            y += height;
        }
    }

    /// Adds texture pages, and the rows of palettes, which are wider than a piece may be.
    pub fn uploads(&mut self, uploads: &[Upload]) {
        let (pages, wide): (Vec<_>, Vec<_>) = uploads.iter().partition(|it| it.width <= 256);
        self.chunks.extend(pieces::chunks(&pages));
        for upload in wide {
            self.vram(upload.x, upload.y, upload.width, &upload.halfwords);
        }
    }

    /// Cuts `bytes` into chunks and returns their padded length.
    fn linear(&mut self, bytes: &[u8], destination: impl Fn(u32) -> Destination) -> u32 {
        for (index, part) in bytes.chunks(CHUNK_BYTES).enumerate() {
            self.chunks.push((
                destination((index * CHUNK_BYTES) as u32),
                bytemuck::pod_collect_to_vec(part),
            ));
        }
        bytes.len().next_multiple_of(4) as u32
    }

    /// Compresses the chunks and joins them.
    pub fn finish(&self, compression: &Compression) -> Pack {
        let mut words = vec![0; Header::WORDS];
        let mut sound_bytes = 0;
        for ((destination, unpacked), packed) in self
            .chunks
            .iter()
            .zip(compression.apply_to_all(&self.chunks))
        {
            let contents = packed.as_ref().unwrap_or(unpacked);
            let chunk = Chunk::new(words.len(), *destination, contents, unpacked.len() as u16);
            words.extend(bytemuck::cast::<_, [u32; Chunk::WORDS]>(chunk));
            words.extend(contents);
            if matches!(destination, Destination::Sound { .. }) {
                sound_bytes += (Chunk::WORDS + contents.len()) * 4;
            }
        }
        let header = Header::new(words.len() as u32, self.resident_bytes, self.overlay_bytes);
        words[..Header::WORDS].copy_from_slice(bytemuck::cast_slice(&[header]));
        Pack { words, sound_bytes }
    }
}

/// The first byte of each of `records`, which have `size` bytes, then the second, and so on.
fn by_columns(records: &[u8], size: usize) -> Vec<u8> {
    let column = |at| records.iter().skip(at).step_by(size).copied();
    (0..size).flat_map(column).collect()
}

/// Joins named packs behind a directory, unless they are more than it can list.
pub fn archive(packs: &[(u32, &Pack)]) -> Option<Vec<u8>> {
    let mut bytes = vec![0; Directory::SECTOR_BYTES];
    let mut entries = Vec::new();
    for &(name, pack) in packs {
        entries.push(Entry {
            name,
            sector: (bytes.len() / Directory::SECTOR_BYTES) as u32,
            words: pack.words.len() as u32,
        });
        bytes.extend(bytemuck::cast_slice(&pack.words));
        bytes.resize(bytes.len().next_multiple_of(Directory::SECTOR_BYTES), 0);
    }
    bytes[..size_of::<Directory>()].copy_from_slice(bytemuck::bytes_of(&Directory::new(&entries)?));
    Some(bytes)
}
