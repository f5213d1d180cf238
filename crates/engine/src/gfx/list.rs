//! The draw list: GPU commands, linked so that DMA can walk them.
//!
//! Each node is a header, `word count << 24 | address of the next node`, and then as many whole
//! commands as the GPU's queue holds: four sprites, or five tiles. Nodes are laid end to end and
//! drawn in that order, so what is added later is on top, and no ordering table is needed.

use core::cell::Cell;

use crate::math::Point;

/// The GPU's queue holds this many words. DMA sends a node whole, and what does not fit in the
/// queue overwrites what is waiting there.
const MAX_NODE_WORDS: usize = 16;
/// DMA addresses have 24 bits. All of them set ends the list.
pub(super) const ADDRESS: u32 = 0x00FF_FFFF;
/// No picture has this `page`.
const UNKNOWN_PAGE: u32 = u32::MAX;

/// A draw list being written into a buffer.
#[derive(Debug)]
pub struct DrawList<'a> {
    /// The buffer, from the header of the last node on. That header is not yet written.
    node: &'a [Cell<u32>],
    /// The part of that node which is free.
    room: &'a [Cell<u32>],
    /// The `page` of the last sprite or tile, if the GPU will still have it.
    page: u32,
    buffer: &'a [Cell<u32>],
    dropped: u32,
}

impl<'a> DrawList<'a> {
    /// A buffer of this many words holds any frame of the game.
    pub const WORDS: usize = 12 * 1024;
    /// How many there are while a menu is open.
    pub const MENU_WORDS: usize = Self::WORDS / 2;

    /// An empty list at the start of `buffer`.
    ///
    /// # Panics
    ///
    /// If the buffer is empty.
    pub fn new(buffer: &'a mut [u32]) -> Self {
        Self::empty(Cell::from_mut(buffer).as_slice_of_cells())
    }

    fn empty(node: &'a [Cell<u32>]) -> Self {
        Self {
            node,
            room: &node[1..node.len().min(1 + MAX_NODE_WORDS)],
            page: UNKNOWN_PAGE,
            buffer: node,
            dropped: 0,
        }
    }

    /// Adds whole polygons, two-point lines, rectangles or settings, if there is room for them.
    #[inline(never)]
    pub fn push<const N: usize>(&mut self, words: [u32; N]) {
        self.push_in_line(words);
    }

    /// The same, for shapes that come by the hundred.
    #[inline(always)]
    pub(super) fn push_in_line<const N: usize>(&mut self, words: [u32; N]) {
        self.page = UNKNOWN_PAGE;
        self.append(words);
    }

    /// Adds a textured rectangle, after the command that chooses its `page` if that has changed.
    #[inline(always)]
    pub(super) fn push_on_page<const N: usize>(&mut self, page: u16, words: [u32; N]) {
        let page = u32::from(page);
        if page != self.page {
            if !self.append([op::MODE | (page & op::PAGE)]) {
                return;
            }
            self.page = page;
        }
        self.append(words);
    }

    /// Says whether there was room.
    #[inline(always)]
    fn append<const N: usize>(&mut self, words: [u32; N]) -> bool {
        const { assert!(N <= MAX_NODE_WORDS) };
        if self.room.len() < N {
            // This node, the next, and their headers.
            if self.node.len() < 2 * (1 + MAX_NODE_WORDS) {
                rarely();
                self.dropped += 1;
                return false;
            }
            let used = MAX_NODE_WORDS - self.room.len();
            let next = &self.node[1 + used..];
            self.node[0].set(((used as u32) << 24) | (next.as_ptr().addr() as u32 & ADDRESS));
            (self.node, self.room) = (next, &next[1..=MAX_NODE_WORDS]);
        }
        let slots;
        (slots, self.room) = self.room.split_at(N);
        // Built for size, a loop here would stay a loop, and copy the words through the stack.
        macro_rules! store {
            ($($index:literal)*) => {$(
                if let Some(&word) = words.get($index) {
                    slots[$index].set(word);
                }
            )*};
        }
        store!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        true
    }

    /// Lends the list to a tight loop as a local value, which the compiler can keep in
    /// registers. With no data cache, that is worth a third of the loop.
    #[inline(always)]
    pub fn batch(&mut self, fill: impl FnOnce(&mut Self)) {
        let mut local = self.lend();
        fill(&mut local);
        *self = local;
    }

    /// The list by value. This one is of no use until that is assigned back to it.
    #[inline(always)]
    pub(super) fn lend(&mut self) -> Self {
        Self { ..*self }
    }

    /// Forgets all that has been added, unless `words` are still free. Says whether it did.
    pub fn clear_for(&mut self, words: usize) -> bool {
        let is_short = self.node.len() < words;
        if is_short {
            *self = Self::empty(self.buffer);
        }
        is_short
    }

    /// How many commands did not fit.
    pub fn dropped(&self) -> u32 {
        self.dropped
    }

    /// Ends the list, and returns how many words of the buffer it takes.
    pub fn finish(self) -> usize {
        self.written().len()
    }

    /// The list so far, ended.
    pub(super) fn written(&self) -> &'a [Cell<u32>] {
        let used = self.node.len().min(1 + MAX_NODE_WORDS) - 1 - self.room.len();
        self.node[0].set(((used as u32) << 24) | ADDRESS);
        &self.buffer[..self.buffer.len() - self.node.len() + 1 + used]
    }
}

/// Tells the compiler to lay the path that calls this out of the way.
#[cold]
#[inline(always)]
pub(super) fn rarely() {}

/// The GPU's commands, as the top byte of their first word.
pub(super) mod op {
    pub const QUAD: u32 = 0x28 << 24;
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
