//! Pictures in the console's colours.

use std::collections::BTreeSet;
use std::path::Path;

use problem::Notes;

/// The colours of a 4-bit palette, beside the transparent one.
pub const MOST_COLOURS: usize = 15;

/// A pixel as a palette holds it: five bits each of red, green and blue, from the lowest up.
///
/// Zero is transparent, and every other pixel has the top bit set. That keeps black opaque, and
/// leaves it to the drawing command whether the picture blends.
pub type Colour = u16;

pub const TRANSPARENT: Colour = 0;
pub const OPAQUE: Colour = 0x8000;

pub fn opaque([red, green, blue]: [u8; 3]) -> Colour {
    OPAQUE | (u16::from(blue >> 3) << 10) | (u16::from(green >> 3) << 5) | u16::from(red >> 3)
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rectangle {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// Rows of pixels, top to bottom.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
}

impl Picture {
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Colour) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height)
                .map(|at| pixel(at % width, at / width))
                .collect(),
        }
    }

    /// The pixel at a place; transparent beyond the edges.
    pub fn get(&self, x: usize, y: usize) -> Colour {
        if x < self.width && y < self.height {
            self.pixels[y * self.width + x]
        } else {
            TRANSPARENT
        }
    }

    pub fn crop(&self, part: Rectangle) -> Self {
        Self::from_fn(part.width, part.height, |x, y| {
            self.get(part.x + x, part.y + y)
        })
    }

    /// One cell of a grid of cells.
    pub fn cell(&self, [width, height]: [usize; 2], column: usize, row: usize) -> Self {
        self.crop(Rectangle {
            x: column * width,
            y: row * height,
            width,
            height,
        })
    }

    /// The place of every pixel that is not transparent.
    pub fn ink(&self) -> impl Iterator<Item = (usize, usize)> {
        let inked = self
            .pixels
            .iter()
            .enumerate()
            .filter(|(_, pixel)| **pixel != TRANSPARENT);
        inked.map(|(at, _)| (at % self.width, at / self.width))
    }

    /// The smallest rectangle that holds all the ink.
    pub fn ink_bounds(&self) -> Option<Rectangle> {
        let corners = self.ink().map(|(x, y)| (x, y, x, y));
        let (left, top, right, bottom) =
            corners.reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3))?;
        Some(Rectangle {
            x: left,
            y: top,
            width: right - left + 1,
            height: bottom - top + 1,
        })
    }

    pub fn is_blank(&self) -> bool {
        self.pixels.iter().all(|&pixel| pixel == TRANSPARENT)
    }

    pub fn is_opaque(&self) -> bool {
        !self.pixels.contains(&TRANSPARENT)
    }

    pub fn colours(&self) -> BTreeSet<Colour> {
        colours(std::iter::once(self))
    }

    /// This picture with no more colours than a palette holds. If that changes it, a note on `file`
    /// says so. There is no dither, which would crawl from frame to frame.
    pub fn in_one_palette(mut self, file: &Path, notes: &mut Notes) -> Self {
        if self.colours().len() > MOST_COLOURS {
            self.quantise().expect("the buffers are sized to the ink");
            notes.add(
                file,
                format!("reduced its colours to {MOST_COLOURS} a palette"),
            );
        }
        self
    }

    fn quantise(&mut self) -> Result<(), quantizr::Error> {
        // Each level stands for the middle of its range, so that cutting an average rounds it.
        let level = |colour: Colour, shift: u16| ((colour >> shift) as u8) << 3 | 4;
        let ink = self
            .pixels
            .iter_mut()
            .filter(|pixel| **pixel != TRANSPARENT);
        let ink: Vec<&mut Colour> = ink.collect();
        let bytes: Vec<u8> = (ink.iter())
            .flat_map(|&&mut colour| {
                [
                    level(colour, 0),
                    level(colour, 5),
                    level(colour, 10),
                    u8::MAX,
                ]
            })
            .collect();
        let image = quantizr::Image::new(&bytes, ink.len(), 1)?;
        let mut options = quantizr::Options::default();
        options.set_max_colors(MOST_COLOURS as i32)?;
        let mut result = quantizr::QuantizeResult::quantize(&image, &options);
        result.set_dithering_level(0.0)?;
        let mut indices = vec![0; ink.len()];
        result.remap_image(&image, &mut indices)?;
        for (pixel, index) in ink.into_iter().zip(indices) {
            let entry = result.get_palette().entries[usize::from(index)];
            *pixel = opaque([entry.r, entry.g, entry.b]);
        }
        Ok(())
    }
}

/// Every colour in `pictures`, the transparent one aside.
pub fn colours<'a>(pictures: impl IntoIterator<Item = &'a Picture>) -> BTreeSet<Colour> {
    let mut colours = BTreeSet::new();
    for picture in pictures {
        colours.extend(picture.pixels.chunk_by(|a, b| a == b).map(|run| run[0]));
    }
    colours.remove(&TRANSPARENT);
    colours
}
