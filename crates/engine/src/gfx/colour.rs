//! Colours and the ways they blend.

use crate::data::Frame;

/// A colour as the GPU takes it: `0x00BBGGRR`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

impl Colour {
    /// No light.
    pub const BLACK: Self = Self::grey(0);
    /// As a tint, it leaves a picture as it was painted.
    pub const NEUTRAL: Self = Self::grey(128);
    /// As a tint, it doubles a picture's brightness.
    pub const WHITE: Self = Self::grey(255);

    /// A colour from its parts.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_le_bytes([red, green, blue, 0]))
    }

    /// A grey.
    pub const fn grey(level: u8) -> Self {
        Self::rgb(level, level, level)
    }

    /// This colour at `level` 256ths of its brightness, up to 256.
    #[inline(never)]
    pub const fn dimmed(self, level: u32) -> Self {
        let red_and_blue = (((self.0 & 0xFF_00FF) * level) >> 8) & 0xFF_00FF;
        let green = (((self.0 & 0xFF00) * level) >> 8) & 0xFF00;
        Self(red_and_blue | green)
    }
}

/// How a shape combines with what is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// Half of each: glass and fog.
    Half,
    /// The sum: light.
    Add,
    /// What is behind, less the shape: shadow, and fading to black.
    Subtract,
    /// What is behind, and a quarter of the shape.
    Quarter,
    /// The shape alone.
    Opaque,
}

impl Blend {
    /// `frame`, blended this way. [`Blend::Opaque`] leaves it as it was painted.
    pub const fn applied_to(self, frame: &Frame) -> Frame {
        const MODE_SHIFT: u16 = 5;
        let page = match self {
            Self::Opaque => frame.page,
            _ => (frame.page & !(3 << MODE_SHIFT)) | ((self as u16) << MODE_SHIFT) | Frame::BLENDED,
        };
        Frame { page, ..*frame }
    }
}
