//! Pictures in the console's colours.

use std::collections::BTreeSet;

use problem::{Problem, Site};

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

/// Checks that a part of `picture` fits one palette. The fault points at its rarest colour,
/// which is most often the stray one.
pub fn check_colours(picture: &Picture, part: Rectangle, site: &Site) -> Result<(), Problem> {
    let cropped = picture.crop(part);
    let colours = cropped.colours();
    if colours.len() <= MOST_COLOURS {
        return Ok(());
    }
    let mut uses = vec![0_usize; 1 << 16];
    cropped
        .pixels
        .iter()
        .for_each(|&pixel| uses[usize::from(pixel)] += 1);
    let (x, y) = cropped
        .ink()
        .min_by_key(|&(x, y)| uses[usize::from(cropped.get(x, y))])
        .unwrap_or_default();
    Err(site.problem(
        format!(
            "has {} colours, and one palette holds {MOST_COLOURS}",
            colours.len()
        ),
        format!(
            "reduce it to {MOST_COLOURS} colours; the rarest is at pixel {}, {}",
            part.x + x,
            part.y + y
        ),
    ))
}
