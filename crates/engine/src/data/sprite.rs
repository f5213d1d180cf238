//! Sprites and the font: where pictures are in video memory, and how they animate.

use bytemuck::{Pod, Zeroable};

use super::Name;
use crate::math::Point;

/// One picture, kept as the words that the GPU wants.
///
/// Its `u` and width are even. It has a transparent texel all round it, inside its page, which
/// mirrored and rotated quads may touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Frame {
    /// `palette << 16 | v << 8 | u`.
    pub texel: u32,
    /// `height << 16 | width`.
    pub size: u32,
    /// The top-left corner, from the drawing position.
    pub offset: [i16; 2],
    /// Texture page, blend mode and depth, as bits 0 to 8 of GPU command E1h, and
    /// [`Frame::BLENDED`].
    pub page: u16,
    /// Where the next part attaches, from the drawing position.
    pub mount: [i8; 2],
}

impl Frame {
    /// Set in `page` when the picture blends with what is behind it.
    pub const BLENDED: u16 = 1 << 15;

    /// A picture of nothing.
    pub const BLANK: Self = Self {
        texel: 0,
        size: 0,
        offset: [0; 2],
        page: 0,
        mount: [0; 2],
    };

    /// Width and height.
    #[inline]
    pub const fn extent(&self) -> Point {
        Point::new((self.size & 0xFFFF) as i32, (self.size >> 16) as i32)
    }

    /// The top-left corner, from the drawing position.
    #[inline]
    pub fn corner(&self) -> Point {
        // Each load from RAM stalls the CPU, so both halves are read as one word.
        let both: i32 = bytemuck::cast(self.offset);
        Point::new((both as i16).into(), both >> 16)
    }
}

/// A run of frames with a name, `sheet/animation`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Animation {
    /// [`Name::NONE`] in a free slot.
    pub name: Name,
    /// Its first frame in the bundle.
    pub first: u16,
    /// How many frames; never 0.
    pub count: u16,
    /// Its speed, from [`Animation::rate`].
    pub rate: u16,
    /// 1 if it holds its last frame, 0 if it loops.
    pub once: u16,
}

impl Animation {
    /// Slots in a bundle's table. A quarter of them should stay free, to keep searches short.
    pub const SLOTS: usize = 512;

    /// The rate for a frame every `ticks` ticks: a reciprocal, which saves a divide.
    pub const fn rate(ticks: u16) -> u16 {
        0x8000_u16.div_ceil(ticks)
    }

    /// The slots to try for `name`, in order. It goes in the first that is free.
    #[inline]
    pub fn slots(name: Name) -> impl Iterator<Item = usize> {
        (0..Self::SLOTS).map(move |probe| (name.0 as usize % Self::SLOTS + probe) % Self::SLOTS)
    }

    /// The animation called `name` in a bundle's `table`.
    #[inline(always)]
    pub(crate) fn find(table: &[Self], name: Name) -> Option<&Self> {
        let mut slot = name.0;
        loop {
            let entry = table.get(slot as usize % Self::SLOTS)?;
            if entry.name == name {
                return Some(entry).filter(|_| name != Name::NONE);
            }
            slot = slot.wrapping_add(1);
            if entry.name == Name::NONE || slot == name.0.wrapping_add(Self::SLOTS as u32) {
                return None;
            }
        }
    }

    /// A copy of it that costs two loads, where its fields would cost four.
    #[inline(always)]
    pub(crate) fn fetch(&self) -> Self {
        let &[_, frames, timing]: &[u32; 3] = bytemuck::cast_ref(self);
        Self {
            name: self.name,
            first: frames as u16,
            count: (frames >> 16) as u16,
            rate: timing as u16,
            once: (timing >> 16) as u16,
        }
    }

    /// How many frames have gone by after `age` ticks, at this `rate`.
    #[inline(always)]
    pub fn steps(rate: u16, age: u16) -> u32 {
        (u32::from(age) * u32::from(rate)) >> 15
    }

    /// Which of its frames shows `age` ticks after it began.
    #[inline(always)]
    pub fn index_at(&self, age: u16) -> usize {
        let step = Self::steps(self.rate, age);
        let count = u32::from(self.count);
        let index = match self.once {
            _ if step < count => step,
            _ if count == 0 => 0,
            // A divide takes 36 cycles, and most loops are a power of two long.
            0 if count & (count - 1) == 0 => step & (count - 1),
            0 => step % count,
            _ => count - 1,
        };
        index as usize
    }
}

/// A character of the font. Its frame's offset is from the top-left corner of its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Glyph {
    /// Its Unicode number.
    pub character: u32,
    /// Its frame in the bundle. That of a space has no size.
    pub frame: u16,
    /// How far the pen moves on.
    pub advance: u16,
}

impl Glyph {
    /// From the top of one line of text to the top of the next.
    pub const LINE_HEIGHT: i32 = 13;

    /// The glyph for `character` in a font that is sorted and starts with the space.
    #[inline(always)]
    pub fn find(font: &[Self], character: char) -> Option<&Self> {
        let code = u32::from(character);
        let ascii = font.get(code.wrapping_sub(u32::from(' ')) as usize);
        ascii
            .filter(|glyph| glyph.character == code)
            .or_else(|| Self::search(font, code))
    }

    #[cold]
    #[inline(never)]
    fn search(font: &[Self], code: u32) -> Option<&Self> {
        font.get(
            font.binary_search_by_key(&code, |glyph| glyph.character)
                .ok()?,
        )
    }
}
