//! Darkening a picture at no cost to the GPU.
//!
//! A blend over the whole screen takes the first GPU a fifth of a frame. But every pixel is a sum
//! of colours and tinted texels, so scaling each colour in the list scales the picture alike.

use super::command::{self, Layout};
use super::list::op;
use super::{Canvas, Colour, DrawList};

const COLOUR: u32 = 0x00FF_FFFF;

impl Canvas<'_> {
    /// Darkens everything drawn so far, from not at all at 0 to black at 255. It costs the CPU a
    /// pass over the list.
    pub fn darken(&mut self, amount: u8) {
        if amount > 0 {
            // The eye sees a square as an even fade.
            let light = u32::from(u8::MAX - amount);
            self.list.dim((light * light) >> 8);
        }
    }
}

impl DrawList<'_> {
    /// Leaves every colour so far at `level` 256ths of its brightness.
    #[inline(never)]
    fn dim(&mut self, level: u32) {
        let dim = |word: u32| (word & !COLOUR) | Colour(word & COLOUR).dimmed(level).0;
        // Neighbours mostly begin with the same word, so each is worked out once for a run.
        let (mut old, mut new, mut layout) = (0, 0, Layout::of(0));
        let mut rest = self.written();
        while let Some((header, after)) = rest.split_first() {
            let mut node;
            (node, rest) = after.split_at((header.get() >> 24) as usize);
            while let Some(first) = node.first() {
                if first.get() != old {
                    old = first.get();
                    layout = Layout::of(old);
                    new = match command::draws(old) {
                        false => old,
                        true if layout.is_textured && old & op::UNTINTED != 0 => {
                            dim((old & !(op::UNTINTED | COLOUR)) | Colour::NEUTRAL.0)
                        }
                        true => dim(old),
                    };
                }
                first.set(new);
                let words;
                (words, node) = node.split_at(layout.length);
                if layout.is_shaded {
                    for colour in words.iter().step_by(layout.corner_words).skip(1) {
                        colour.set(dim(colour.get()));
                    }
                }
            }
        }
    }
}
