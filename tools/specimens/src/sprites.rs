//! What the sprite benchmark and the tool that runs it have to agree on.

use bytemuck::{Pod, Zeroable};

/// The sprites that Rust and C are compared on.
pub const COMPARED: usize = 1024;

/// What the program found, at the symbol [`Results::SYMBOL`]. Times are in cycles.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Results {
    /// Rust's mean time to move and list [`COMPARED`] sprites.
    pub rust_cycles: u32,
    /// C's.
    pub c_cycles: u32,
    /// The frames in which their lists differed.
    pub mismatches: u32,
    /// The most sprites that dropped no frame.
    pub most: u32,
    /// The CPU's longest frame with that many.
    pub worst_cpu: u32,
    /// The GPU's.
    pub worst_gpu: u32,
    /// 1 once the rest is filled in.
    pub finished: u32,
}

impl Results {
    /// Its name in the program's symbol table.
    pub const SYMBOL: &str = "SPRITE_RESULTS";
}

/// The music, as it follows the program: the bank's size, the bank, and the samples.
pub fn payload<'a>(bank: &'a [u8], samples: &'a [u8]) -> impl Iterator<Item = u8> + 'a {
    let padding = core::iter::repeat_n(0, bank.len().next_multiple_of(4) - bank.len());
    let size = (bank.len() as u32).to_le_bytes().into_iter();
    let head = size.chain(bank.iter().copied()).chain(padding);
    head.chain(samples.iter().copied())
}

/// The bank and the samples of a [`payload`].
pub fn unpack(payload: &[u32]) -> Option<(&[u8], &[u32])> {
    let (&size, rest) = payload.split_first()?;
    let (bank, samples) = rest.split_at_checked(size.div_ceil(4) as usize)?;
    Some((bytemuck::cast_slice(bank).get(..size as usize)?, samples))
}
