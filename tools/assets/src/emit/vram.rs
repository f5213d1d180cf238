//! The plan of video memory. Every texture has 4 bits a texel.
//!
//! ```text
//!        0              320                                    1024
//!      0 +---------------+---+---+---+---+---+---+---+---+---+---+---+
//!        | frame buffer  | 0 | 1 | 2 |   texture pages: the shared   |
//!    240 +---------------+   |   |   |   ones first, then the        |
//!        |shared palettes|   |   |   |   area's                      |
//!    256 +---------------+---+---+---+---+---+---+---+---+---+---+---+
//!        | frame buffer  |11 |12 |13 |                           |21 |
//!    496 +---------------+   |   |   |                           |   |
//!        | area palettes |   |   |   |                           |   |
//!    512 +---------------+---+---+---+---+---+---+---+---+---+---+---+
//! ```

use hawser::console::gpu::Rectangle;
use hawser::gfx::SCREEN;

use super::palette::{Palette, Texture};

/// A texture page's side, in texels.
pub const PAGE_SIDE: usize = 256;
const TEXELS_A_HALFWORD: usize = 4;
const PAGE_HALFWORDS: usize = PAGE_SIDE / TEXELS_A_HALFWORD;
const FIRST_PAGE_COLUMN: usize = SCREEN.x as usize / PAGE_HALFWORDS;
const PAGES_A_ROW: usize = 16 - FIRST_PAGE_COLUMN;
/// The pages that the shared art and one area have between them.
pub const PAGES: usize = 2 * PAGES_A_ROW;

const PALETTE_HALFWORDS: usize = 16;
const PALETTES_A_ROW: usize = SCREEN.x as usize / PALETTE_HALFWORDS;
/// The palettes that each pack may have.
pub const PALETTES: usize = PALETTES_A_ROW * (PAGE_SIDE - SCREEN.y as usize);

/// A rectangle of video memory and what goes in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upload {
    /// The left edge, in halfwords.
    pub x: u16,
    /// The top edge.
    pub y: u16,
    /// The width, in halfwords.
    pub width: u16,
    /// The contents, row by row.
    pub halfwords: Vec<u16>,
    /// Its parts that are best stored by themselves, from its own corner, each with its turn.
    pub textures: Vec<(usize, Rectangle)>,
}

/// Where a texture is.
#[derive(Clone, Copy)]
pub struct Spot {
    pub page: usize,
    pub u: usize,
    pub v: usize,
}

/// One pack's share of video memory. It may be filled past its limits, for the budget to report.
pub struct Vram {
    first_page: usize,
    palette_y: usize,
    /// Each page's rows of halfwords, down to the last that is used.
    pages: Vec<Vec<u16>>,
    /// Textures and their pages, in the order in which they are best stored.
    textures: Vec<(usize, Rectangle)>,
    palettes: Vec<[u16; PALETTE_HALFWORDS]>,
}

impl Vram {
    pub fn shared() -> Self {
        Self {
            first_page: 0,
            palette_y: SCREEN.y as usize,
            pages: Vec::new(),
            textures: Vec::new(),
            palettes: Vec::new(),
        }
    }

    /// What is left for an area when the shared art takes `shared_pages`.
    pub fn area(shared_pages: usize) -> Self {
        Self {
            first_page: shared_pages,
            palette_y: PAGE_SIDE + SCREEN.y as usize,
            ..Self::shared()
        }
    }

    /// The number of the next free page.
    pub fn pages_used(&self) -> usize {
        self.first_page + self.pages.len()
    }

    pub fn palettes_used(&self) -> usize {
        self.palettes.len()
    }

    /// The first row that is free on the last page so far, if there is one.
    pub fn floor(&self) -> Option<Spot> {
        let v = self.pages.last()?.len() / PAGE_HALFWORDS;
        let page = self.pages_used() - 1;
        Some(Spot { page, u: 0, v })
    }

    pub fn add_page(&mut self) -> usize {
        self.pages.push(Vec::new());
        self.pages_used() - 1
    }

    /// Adds a palette, and returns its bits of a primitive's texel word.
    pub fn add_palette(&mut self, palette: &Palette) -> u32 {
        let (column, row) = (
            self.palettes.len() % PALETTES_A_ROW,
            self.palettes.len() / PALETTES_A_ROW,
        );
        self.palettes.push(palette.entries());
        ((((self.palette_y + row) << 6) | column) as u32) << 16
    }

    /// Writes `texture`, and sees that the row below it is uploaded too: it may be a margin.
    pub fn paint(&mut self, spot: Spot, texture: &Texture) {
        let page = &mut self.pages[spot.page - self.first_page];
        let rows = (spot.v + texture.height() + 1).min(PAGE_SIDE);
        page.resize(page.len().max(rows * PAGE_HALFWORDS), 0);
        for (at, &index) in texture.indices.iter().enumerate() {
            let texel = (spot.v + at / texture.width) * PAGE_SIDE + spot.u + at % texture.width;
            page[texel / TEXELS_A_HALFWORD] |= u16::from(index) << (texel % TEXELS_A_HALFWORD * 4);
        }
    }

    /// Says that `texture`, at `spot`, is best stored after the last one that was listed.
    pub fn list(&mut self, spot: Spot, texture: &Texture) {
        let left = spot.u / TEXELS_A_HALFWORD;
        let width = (spot.u + texture.width).div_ceil(TEXELS_A_HALFWORD) - left;
        let [x, y, width, height] = [left, spot.v, width, texture.height()].map(|it| it as u16);
        self.textures
            .push((spot.page, Rectangle::new(x, y, width, height)));
    }

    pub fn uploads(self) -> Vec<Upload> {
        let upload = |x: usize, y: usize, width: usize, halfwords| Upload {
            x: x as u16,
            y: y as u16,
            width: width as u16,
            halfwords,
            textures: Vec::new(),
        };
        let mut palettes = self.palettes.concat();
        palettes.resize(palettes.len().next_multiple_of(SCREEN.x as usize), 0);
        let pages = (self.first_page..)
            .zip(self.pages)
            .map(|(page, halfwords)| {
                let (column, row) = page_place(page);
                let (x, y) = (column * PAGE_HALFWORDS, row * PAGE_SIDE);
                let textures = self.textures.iter().enumerate();
                let own = textures.filter_map(|(turn, it)| (it.0 == page).then_some((turn, it.1)));
                Upload {
                    textures: own.collect(),
                    ..upload(x, y, PAGE_HALFWORDS, halfwords)
                }
            });
        pages
            .chain([upload(0, self.palette_y, SCREEN.x as usize, palettes)])
            .collect()
    }
}

impl Spot {
    /// The page's bits of GPU command E1h.
    pub fn page_bits(self) -> u16 {
        let (column, row) = page_place(self.page);
        ((row << 4) | column) as u16
    }

    /// The low half of a primitive's texel word.
    pub fn texel_bits(self) -> u32 {
        ((self.v << 8) | self.u) as u32
    }
}

fn page_place(page: usize) -> (usize, usize) {
    (FIRST_PAGE_COLUMN + page % PAGES_A_ROW, page / PAGES_A_ROW)
}
