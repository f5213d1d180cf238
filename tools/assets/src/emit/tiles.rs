//! The tiles that an area's rooms really use, each picture stored once.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use hawser::data::{self, Shape, TILE};

use super::palette;
use super::vram::{PAGE_SIDE, Spot, Vram};
use crate::picture::Picture;
use crate::read::tiled::{Map, Tile};

/// Three texture pages.
pub const MOST_TILES: usize = 768;
const TILES_A_ROW: usize = PAGE_SIDE / TILE as usize;

/// The tiles in use. Each one's number is its place in `used`, plus one.
#[derive(Default)]
pub struct Tiles<'a> {
    used: Vec<(&'a Tile, Shape)>,
    by_look: HashMap<(&'a Picture, Shape), u16>,
    /// Saves hashing a picture for every cell.
    by_address: HashMap<(*const Tile, Shape), u16>,
}

impl<'a> Tiles<'a> {
    /// The tiles of `maps`, the commonest first, and the cells of each map's `back`, `main` and
    /// `front` layers. An empty `back` or `front` has none.
    pub fn of(maps: impl Iterator<Item = &'a Map>) -> (Self, Vec<[Vec<u16>; 3]>) {
        let mut tiles = Self::default();
        let mut rooms: Vec<_> = maps.map(|map| tiles.cells(map)).collect();
        let mut uses = vec![0; tiles.used.len() + 1];
        for &cell in rooms.iter().flatten().flatten() {
            uses[usize::from(cell)] += 1;
        }
        let mut order: Vec<usize> = (1..uses.len()).collect();
        order.sort_by_key(|&old| Reverse(uses[old]));
        let mut numbers = vec![0; uses.len()];
        for (index, &old) in order.iter().enumerate() {
            numbers[old] = (index + 1).try_into().unwrap_or(u16::MAX);
        }
        for cell in rooms.iter_mut().flatten().flatten() {
            *cell = numbers[usize::from(*cell)];
        }
        let tiles = Self {
            used: order.iter().map(|old| tiles.used[old - 1]).collect(),
            ..Self::default()
        };
        (tiles, rooms)
    }

    fn cells(&mut self, map: &'a Map) -> [Vec<u16>; 3] {
        let [back, main, front] = &map.layers;
        let is_hidden = |at: usize| {
            main[at]
                .as_ref()
                .is_some_and(|tile| tile.picture.is_opaque())
        };
        let back = back
            .iter()
            .enumerate()
            .map(|(at, tile)| {
                if is_hidden(at) {
                    0
                } else {
                    self.number(tile, false)
                }
            })
            .collect();
        let main = main.iter().map(|tile| self.number(tile, true)).collect();
        let front = front.iter().map(|tile| self.number(tile, false)).collect();
        let unless_empty = |cells: Vec<u16>| {
            if cells.iter().all(|&cell| cell == 0) {
                Vec::new()
            } else {
                cells
            }
        };
        [unless_empty(back), main, unless_empty(front)]
    }

    fn number(&mut self, tile: &'a Option<Arc<Tile>>, collides: bool) -> u16 {
        let Some(tile) = tile else { return 0 };
        let shape = if collides { tile.shape } else { Shape::Empty };
        *self
            .by_address
            .entry((Arc::as_ptr(tile), shape))
            .or_insert_with(|| {
                if shape == Shape::Empty && tile.picture.is_blank() {
                    return 0;
                }
                *self
                    .by_look
                    .entry((&tile.picture, shape))
                    .or_insert_with(|| {
                        self.used.push((tile, shape));
                        self.used.len().try_into().unwrap_or(u16::MAX)
                    })
            })
    }

    /// Puts the pictures in new pages of `vram`. Returns the table of tiles, and how many pictures there are.
    pub fn place(&self, vram: &mut Vram) -> (Vec<data::Tile>, usize) {
        let mut tiles: Vec<&Tile> = self.used.iter().map(|&(tile, _)| tile).collect();
        tiles.sort_by_key(|tile| (&tile.order, &tile.picture));
        let mut slots = HashMap::new();
        tiles.retain(|tile| {
            let next = slots.len();
            *slots.entry(&tile.picture).or_insert(next) == next
        });

        let (palettes, chosen) = palette::share(
            &tiles
                .iter()
                .map(|tile| tile.picture.colours())
                .collect::<Vec<_>>(),
        );
        let palette_bits: Vec<u32> = palettes
            .iter()
            .map(|palette| vram.add_palette(palette))
            .collect();
        let mut placed = Vec::new();
        for on_page in tiles.chunks(TILES_A_ROW * TILES_A_ROW) {
            let page = vram.add_page();
            for (at, tile) in on_page.iter().enumerate() {
                let spot = Spot {
                    page,
                    u: at % TILES_A_ROW * TILE as usize,
                    v: at / TILES_A_ROW * TILE as usize,
                };
                let palette = chosen[placed.len()];
                vram.paint(spot, &palettes[palette].index(&tile.picture));
                placed.push(data::Tile {
                    texel: palette_bits[palette] | spot.texel_bits(),
                    page: spot.page_bits(),
                    shape: 0,
                });
            }
        }
        let records = self.used.iter().map(|&(tile, shape)| data::Tile {
            shape: shape as u16,
            ..placed[slots[&tile.picture]]
        });
        (
            std::iter::once(data::Tile::default())
                .chain(records)
                .collect(),
            placed.len(),
        )
    }
}
