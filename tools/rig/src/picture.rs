//! A picture from the emulator, and sheets of them.

use std::fmt;
use std::path::Path;

use anyhow::Result;

/// An image in 24-bit colour.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Picture {
    /// Its width in pixels.
    pub width: usize,
    /// Its height in pixels.
    pub height: usize,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// A picture with the colour that `colour(x, y)` gives at each pixel.
    pub fn from_fn(width: usize, height: usize, colour: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        let pixels = (0..width * height)
            .map(|index| colour(index % width, index / width))
            .collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    /// The colour at a pixel.
    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// The part in the middle, which for a frame of video leaves out the borders.
    #[must_use]
    pub fn centre(&self, width: usize, height: usize) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let (left, top) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::from_fn(width, height, |x, y| self.at(left + x, top + y))
    }

    /// The picture with each pixel `factor` times as wide and as high.
    #[must_use]
    pub fn scaled(&self, factor: usize) -> Self {
        Self::from_fn(self.width * factor, self.height * factor, |x, y| {
            self.at(x / factor, y / factor)
        })
    }

    /// `frames` in rows of `columns`, with a line between them.
    pub fn filmstrip(frames: &[Self], columns: usize) -> Self {
        const GAP: usize = 2;
        const GREY: [u8; 3] = [96; 3];
        let cell_width = frames.iter().map(|frame| frame.width).max().unwrap_or(0) + GAP;
        let cell_height = frames.iter().map(|frame| frame.height).max().unwrap_or(0) + GAP;
        let columns = columns.min(frames.len()).max(1);
        let rows = frames.len().div_ceil(columns).max(1);
        Self::from_fn(
            columns * cell_width - GAP,
            rows * cell_height - GAP,
            |x, y| {
                let frame = frames.get(y / cell_height * columns + x / cell_width);
                let (x, y) = (x % cell_width, y % cell_height);
                frame
                    .filter(|frame| x < frame.width && y < frame.height)
                    .map_or(GREY, |frame| frame.at(x, y))
            },
        )
    }

    /// Copies `other` onto this, with its top-left corner at `left` and `top`. It must fit.
    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for (y, row) in other.pixels.chunks(other.width).enumerate() {
            self.pixels[(top + y) * self.width + left..][..other.width].copy_from_slice(row);
        }
    }

    /// How many different colours it has.
    pub fn colours(&self) -> usize {
        self.pixels
            .iter()
            .collect::<std::collections::HashSet<_>>()
            .len()
    }

    /// Writes a PNG file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        image::host::write(path.as_ref(), bytes)
    }
}

/// A summary, so that a failed comparison does not print every pixel.
impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "a {}x{} picture of {} colours",
            self.width,
            self.height,
            self.colours()
        )
    }
}
