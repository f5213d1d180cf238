//! Packs textures of any size into pages.
//!
//! They go on shelves, tallest first, and the gap under a short one is a shelf too. A pack stores
//! them in the order given, in which the compressor finds what an animation's frames have in common.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::palette::Texture;
use super::vram::{PAGE_SIDE, Spot, Vram};

/// Transparent texels round every texture, which mirrored and rotated quads may sample. There
/// are two at the side, to keep `u` even.
const MARGIN_U: usize = 2;
const MARGIN_V: usize = 1;
/// A lower gap than this is not worth looking in.
const LEAST_GAP: usize = 4;

struct Shelf {
    /// Where the next texture goes.
    next: Spot,
    height: usize,
    /// Where it ends, margin included.
    end: usize,
}

/// Paints `textures` under any tiles and into new pages, the same ones only once, and says where each is.
pub fn pack(textures: &[Texture], vram: &mut Vram) -> Vec<Spot> {
    let mut order: Vec<&Texture> = textures.iter().collect();
    order.sort_by_key(|texture| Reverse(texture.height()));
    let mut shelves: Vec<Shelf> = Vec::new();
    // Where the next shelf would start, on each page.
    let mut floors = Vec::from_iter(vram.floor().map(|it| Spot { u: MARGIN_U, ..it }));
    let mut spots = HashMap::new();
    for texture in order {
        spots.entry(texture).or_insert_with(|| {
            let (width, height) = (texture.width, texture.height());
            let has_room = |shelf: &Shelf| {
                height <= shelf.height && shelf.next.u + width + MARGIN_U <= shelf.end
            };
            let shelf = shelves.iter().position(has_room).unwrap_or_else(|| {
                let floor = floors
                    .iter()
                    .position(|floor| floor.v + height + MARGIN_V <= PAGE_SIDE)
                    .unwrap_or_else(|| {
                        floors.push(Spot {
                            page: vram.add_page(),
                            u: MARGIN_U,
                            v: MARGIN_V,
                        });
                        floors.len() - 1
                    });
                shelves.push(Shelf {
                    next: floors[floor],
                    height,
                    end: PAGE_SIDE,
                });
                floors[floor].v += height + MARGIN_V;
                shelves.len() - 1
            });
            let spot = shelves[shelf].next;
            shelves[shelf].next.u += width + MARGIN_U;
            let gap = shelves[shelf].height.saturating_sub(height + MARGIN_V);
            if gap >= LEAST_GAP {
                let v = spot.v + height + MARGIN_V;
                shelves.push(Shelf {
                    next: Spot { v, ..spot },
                    height: gap,
                    end: shelves[shelf].next.u,
                });
            }
            vram.paint(spot, texture);
            spot
        });
    }
    let mut listed = HashSet::new();
    for texture in textures.iter().filter(|&it| listed.insert(it)) {
        vram.list(spots[texture], texture);
    }
    textures.iter().map(|texture| spots[texture]).collect()
}
