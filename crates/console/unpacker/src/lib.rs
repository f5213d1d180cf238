//! Unpacks a program in place, so that fewer bytes go down the serial cable.
//!
//! The packed and the unpacked program together are larger than RAM. So the packed one is first
//! moved to the top, and the output then grows from the bottom into input that has been used up.
//! This half is plain Rust, which the host tests too; `main.rs` is the console's half.

#![no_std]

use bytemuck::{Pod, Zeroable};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

/// What comes before the packed program, which is one raw DEFLATE stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Manifest {
    checksum: u32,
    entry: u32,
    words: u32,
}

impl Manifest {
    const WORDS: usize = size_of::<Self>() / 4;

    /// Describes the stream `packed`, of a program that starts running at `entry`.
    pub fn new(packed: &[u32], entry: u32) -> Self {
        // A loader checks only the sum of the bytes, in which two errors may cancel.
        let add = |sum: u32, &word| sum.rotate_left(5).wrapping_add(word);
        Self {
            checksum: packed.iter().fold(entry, add),
            entry,
            words: packed.len() as u32,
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
    if Manifest::new(rest.get(..words)?, manifest.entry) != manifest {
        return None;
    }
    let (from, to) = (start + Manifest::WORDS, ram.len() - words);
    ram.copy_within(from..from + words, to);
    inflate(bytemuck::cast_slice_mut(ram), to * 4).map(|()| manifest.entry)
}

/// Inflates `ram[read..]` to the start of `ram`.
fn inflate(ram: &mut [u8], mut read: usize) -> Option<()> {
    let flags = TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let mut tables = DecompressorOxide::new();
    let mut written = 0;
    loop {
        let (output, input) = ram.split_at_mut_checked(read)?;
        let (status, taken, given) = decompress(&mut tables, input, output, written, flags);
        (read, written) = (read + taken, written + given);
        match status {
            TINFLStatus::Done => return Some(()),
            TINFLStatus::HasMoreOutput if taken + given > 0 => {}
            _ => return None,
        }
    }
}
