//! The draw list: GPU commands, linked so that DMA can walk them.
//!
//! Each node is a header, `word count << 24 | address of the next node`, and then whole
//! commands. Nodes are laid end to end and drawn in that order, so what is added later is on
//! top, and no ordering table is needed.

use crate::math::Point;

/// The GPU's queue holds this many words, and a longer node can overrun it.
const MAX_NODE_WORDS: usize = 16;
/// DMA addresses have 24 bits. All of them set ends the list.
const ADDRESS: u32 = 0x00FF_FFFF;

/// A draw list being written into a buffer.
#[derive(Debug)]
pub struct DrawList<'a> {
    free: &'a mut [u32],
    capacity: usize,
    dropped: u32,
}

impl<'a> DrawList<'a> {
    /// A buffer of this many words holds any frame of the game.
    pub const WORDS: usize = 12 * 1024;

    /// An empty list at the start of `buffer`.
    pub fn new(buffer: &'a mut [u32]) -> Self {
        Self {
            capacity: buffer.len(),
            free: buffer,
            dropped: 0,
        }
    }

    /// Adds one node of whole commands, if there is room for it and for the end of the list.
    #[inline(always)]
    pub fn push<const N: usize>(&mut self, words: [u32; N]) {
        const { assert!(N <= MAX_NODE_WORDS) };
        if self.free.len() < N + 2 {
            self.dropped += 1;
            return;
        }
        let (node, rest) = core::mem::take(&mut self.free).split_at_mut(N + 1);
        node[0] = ((N as u32) << 24) | (rest.as_ptr().addr() as u32 & ADDRESS);
        for (slot, word) in node[1..].iter_mut().zip(words) {
            *slot = word;
        }
        self.free = rest;
    }

    /// Lends the list to a tight loop as a local value, which the compiler can keep in
    /// registers. With no data cache, that is worth a third of the loop.
    #[inline(always)]
    pub fn batch(&mut self, fill: impl FnOnce(&mut Self)) {
        let mut local = Self {
            free: core::mem::take(&mut self.free),
            ..*self
        };
        fill(&mut local);
        *self = local;
    }

    /// How many nodes did not fit.
    pub fn dropped(&self) -> u32 {
        self.dropped
    }

    /// Ends the list, and returns how many words of the buffer it takes.
    pub fn finish(self) -> usize {
        let used = self.capacity - self.free.len();
        match self.free.first_mut() {
            Some(end) => {
                *end = ADDRESS;
                used + 1
            }
            None => used,
        }
    }

    /// The commands of each node of a finished list, for tests and tools.
    pub fn nodes(mut words: &[u32]) -> impl Iterator<Item = &[u32]> {
        core::iter::from_fn(move || {
            let (&header, rest) = words
                .split_first()
                .filter(|&(&header, _)| header != ADDRESS)?;
            let node;
            (node, words) = rest.split_at_checked((header >> 24) as usize)?;
            Some(node)
        })
    }
}

/// The GPU's commands, as the top byte of their first word.
pub(super) mod op {
    pub const TEXTURED_QUAD: u32 = 0x2C << 24;
    pub const SHADED_QUAD: u32 = 0x38 << 24;
    pub const LINE: u32 = 0x40 << 24;
    pub const RECTANGLE: u32 = 0x60 << 24;
    pub const SPRITE: u32 = 0x64 << 24;
    pub const SPRITE_16: u32 = 0x7C << 24;
    /// Added to a drawing command: blend with what is behind.
    pub const BLENDED: u32 = 2 << 24;
    /// Added to a textured command: ignore the tint.
    pub const UNTINTED: u32 = 1 << 24;
    /// Chooses the texture page and blend mode.
    pub const MODE: u32 = 0xE1 << 24;
    /// Added to `MODE`: dither shaded shapes.
    pub const DITHER: u32 = 1 << 9;
    /// The bits of `MODE` that a frame or tile supplies.
    pub const PAGE: u32 = 0x1FF;
}

/// A position or size as the GPU takes it.
#[inline(always)]
pub(super) fn xy(point: Point) -> u32 {
    ((point.y as u32) << 16) | (point.x as u32 & 0xFFFF)
}
