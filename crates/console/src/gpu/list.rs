//! A plain draw list, for programs that do without an engine.
//!
//! A list is a chain of nodes in RAM. Each is a word that holds a count of words and the address
//! of the next node, and then those words of commands. Here every command has a node of its own.

use core::fmt::{self, Write};

use psx::gpu::Color;
use psx::hw::gpu::GP0Command;

use crate::font;

/// DMA addresses have 24 bits. All of them set ends the list.
const ADDRESS: u32 = 0x00FF_FFFF;
/// The GPU's queue holds this many words, and a longer node can overrun it.
const MOST_WORDS: usize = 16;
const FLAT_RECTANGLE: u32 = 0x60 << 24;

/// A list being written into a buffer. What is added later is drawn on top, and what does not fit
/// is left out.
pub struct List<'a> {
    buffer: &'a mut [u32],
    used: usize,
}

impl<'a> List<'a> {
    /// An empty list.
    pub fn new(buffer: &'a mut [u32]) -> Self {
        Self { buffer, used: 0 }
    }

    /// Adds one of the `psx` crate's primitives.
    pub fn add<P: GP0Command>(&mut self, primitive: P) {
        // They are read as words, though their types ask only to be aligned as halfwords.
        #[repr(align(4))]
        struct Aligned<P>(P);
        self.add_words(Aligned(primitive).0.data());
    }

    /// Adds whole commands.
    ///
    /// # Panics
    ///
    /// If there are over 16 words.
    #[inline]
    pub fn add_words(&mut self, words: &[u32]) {
        assert!(words.len() <= MOST_WORDS);
        let end = self.used + 1 + words.len();
        if let Some([header, body @ .., next]) = self.buffer.get_mut(self.used..=end) {
            *header = ((words.len() as u32) << 24) | ((&raw const *next).addr() as u32 & ADDRESS);
            body.copy_from_slice(words);
            self.used = end;
        }
    }

    /// Adds a flat rectangle.
    pub fn rectangle(&mut self, corner: [i32; 2], size: [i32; 2], colour: Color) {
        let pair = |[x, y]: [i32; 2]| ((y as u32) << 16) | (x as u32 & 0xFFFF);
        self.add_words(&[FLAT_RECTANGLE | u32::from(colour), pair(corner), pair(size)]);
    }

    /// Covers the screen.
    pub fn clear(&mut self, colour: Color) {
        self.rectangle([0, 0], [320, 240], colour);
    }

    /// Adds a line of text in the built-in [`font`], with its top-left corner at `corner`.
    pub fn print(&mut self, corner: [i32; 2], colour: Color, text: fmt::Arguments) {
        // Writing to a list cannot fail.
        Pen(self, corner, colour).write_fmt(text).ok();
    }

    /// Ends the list, and returns it for [`Screen::draw`](super::Screen::draw).
    pub fn finish(self) -> &'a [u32] {
        self.buffer[self.used] = ADDRESS;
        &self.buffer[..=self.used]
    }
}

struct Pen<'a, 'b>(&'a mut List<'b>, [i32; 2], Color);

impl Write for Pen<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let Self(list, at, colour) = self;
        at[0] = font::write(text.as_bytes(), *at, 1, &mut |corner, size| {
            list.rectangle(corner, size, *colour);
        });
        Ok(())
    }
}
