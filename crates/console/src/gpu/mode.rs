//! The video signal: its standard, and where the picture sits in it.

use crate::clock::Cycles;

/// How the picture reaches the television.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Video {
    /// The player's choice, or `None` for the one the console started in.
    pub standard: Option<Standard>,
    /// Pixels to move the picture right, up to [`Video::FARTHEST`] either way.
    pub shift_x: i8,
    /// Lines to move it down, likewise.
    pub shift_y: i8,
}

impl Video {
    /// How far the picture can be moved.
    pub const FARTHEST: i8 = 12;
}

/// A television standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    /// 60 Hz.
    Ntsc,
    /// 50 Hz.
    Pal,
}

impl Standard {
    /// Its frames a second, to the nearest ten.
    pub const fn hertz(self) -> u8 {
        match self {
            Self::Ntsc => 60,
            Self::Pal => 50,
        }
    }
}

/// The console's own standard, from the letter that ends its ROM's version text. A ROM with no
/// such letter leaves it to the one that the last program left `on_show`.
pub const fn native_standard(rom_letter: u8, on_show: Standard) -> Standard {
    match rom_letter {
        b'E' => Standard::Pal,
        b'A' | b'J' => Standard::Ntsc,
        _ => on_show,
    }
}

/// A 320x240 progressive signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    /// The television standard.
    pub standard: Standard,
    /// Pixels that the picture is moved to the right.
    pub shift_x: i8,
    /// Lines that the picture is moved down.
    pub shift_y: i8,
}

impl Mode {
    /// The mode that the player's options ask for, on a console whose own standard is `native`.
    pub fn chosen(video: &Video, native: Standard) -> Self {
        Self {
            standard: video.standard.unwrap_or(native),
            shift_x: video.shift_x,
            shift_y: video.shift_y,
        }
    }

    /// The length of a frame. On a console of the other region it differs by 0.9%.
    pub const fn frame(self) -> Cycles {
        match self.standard {
            Standard::Ntsc => Cycles(566_100),
            Standard::Pal => Cycles(680_600),
        }
    }

    /// The picture in the middle of the signal.
    pub const fn centred(standard: Standard) -> Self {
        Self {
            standard,
            shift_x: 0,
            shift_y: 0,
        }
    }

    /// The GP1 words that select this mode. They belong together: PAL's range of lines in an NTSC
    /// field ends past the last line, and then no vertical blank ever comes.
    pub fn control_words(self) -> [u32; 3] {
        const CLOCKS_PER_PIXEL: i32 = 8;
        const LEFT_CLOCK: i32 = 0x260;
        let (mode, first_line, last_line) = match self.standard {
            Standard::Ntsc => (0x0800_0001, 16, 260),
            Standard::Pal => (0x0800_0009, 43, 310),
        };
        let shift_x = self.shift_x.clamp(-Video::FARTHEST, Video::FARTHEST);
        let shift_y = self.shift_y.clamp(-Video::FARTHEST, Video::FARTHEST);
        let left = LEFT_CLOCK + i32::from(shift_x) * CLOCKS_PER_PIXEL;
        let right = left + 320 * CLOCKS_PER_PIXEL;
        let top = first_line + i32::from(shift_y);
        // Lines pushed past the end of the field are cut off; no television would show them.
        let bottom = (top + 240).min(last_line);
        [
            mode,
            0x0600_0000 | ((right << 12) | left) as u32,
            0x0700_0000 | ((bottom << 10) | top) as u32,
        ]
    }
}
