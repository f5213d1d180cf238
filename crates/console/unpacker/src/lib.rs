//! Unpacks a program in place, so that fewer bytes go down the serial cable.
//!
//! The packed and the unpacked program together are larger than RAM. So the packed one is first
//! moved to the top, and the output then grows from the bottom into input that has been used up.
//! This half is plain Rust, which the host tests too; `main.rs` is the console's half.

#![no_std]

mod sorting;

use bytemuck::{Pod, Zeroable};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};
pub use sorting::Sorted;

/// What comes before the packed program, which is one raw DEFLATE stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Manifest {
    checksum: u32,
    entry: u32,
    words: u32,
    sorted: [Sorted; 2],
}

impl Manifest {
    const WORDS: usize = size_of::<Self>() / 4;

    /// Describes the stream `packed`, of a program that starts running at `entry` and has two
    /// parts `sorted`.
    pub fn new(packed: &[u32], entry: u32, sorted: [Sorted; 2]) -> Self {
        // A loader checks only the sum of the bytes, in which two errors may cancel.
        let add = |sum: u32, &word| sum.rotate_left(5).wrapping_add(word);
        let parts = bytemuck::cast_slice(&sorted).iter().fold(entry, add);
        Self {
            checksum: packed.iter().fold(parts, add),
            entry,
            words: packed.len() as u32,
            sorted,
        }
    }
}

/// Unpacks, to the start of `ram`, the program whose [`Manifest`] is `start` words into it. Returns
/// the address at which to enter it, or `None` if it is damaged or does not fit.
pub fn unpack(ram: &mut [u32], start: usize) -> Option<u32> {
    let (manifest, rest) = ram
        .get(start..)?
        .split_first_chunk::<{ Manifest::WORDS }>()?;
    let manifest: Manifest = bytemuck::cast(*manifest);
    let words = manifest.words as usize;
    if Manifest::new(rest.get(..words)?, manifest.entry, manifest.sorted) != manifest {
        return None;
    }
    let (from, to) = (start + Manifest::WORDS, ram.len() - words);
    ram.copy_within(from..from + words, to);
    let bytes = inflate(bytemuck::cast_slice_mut(ram), to * 4)?;

    let (program, spare) = bytemuck::cast_slice_mut::<_, u16>(ram).split_at_mut(bytes.div_ceil(2));
    for part in manifest.sorted {
        let length = part.length as usize;
        let place = program.get_mut(part.start as usize..)?.get_mut(..length)?;
        let copy = spare.get_mut(..length)?;
        copy.copy_from_slice(place);
        part.restore(copy, place);
    }
    Some(manifest.entry)
}

/// Inflates `ram[read..]` to the start of `ram`, and returns how many bytes that made.
fn inflate(ram: &mut [u8], mut read: usize) -> Option<usize> {
    let flags = TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let mut tables = DecompressorOxide::new();
    let mut written = 0;
    loop {
        let (output, input) = ram.split_at_mut_checked(read)?;
        let (status, taken, given) = decompress(&mut tables, input, output, written, flags);
        (read, written) = (read + taken, written + given);
        match status {
            TINFLStatus::Done => return Some(written),
            TINFLStatus::HasMoreOutput if taken + given > 0 => {}
            _ => return None,
        }
    }
}
