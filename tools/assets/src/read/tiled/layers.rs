//! A map's extent, and its tile layers piled into the three that the game has.

use std::collections::{BTreeSet, HashMap};
use std::panic;
use std::sync::Arc;

use hawser::data::Shape;
use tiled::{ChunkData, TileLayer};

use super::gather::{DEPTHS, Gathered, MAIN, Tiles};
use super::inspect::check_size;
use super::terrain::Painted;
use super::tileset::{Flips, Tileset};
use super::{Layer, Tile};
use crate::picture::{Picture, TRANSPARENT};
use problem::{Notes, Problem, Problems, Site};

/// A map's tilesets, in order.
type Tilesets = [Result<Arc<Tileset>, Problem>];

/// The part of Tiled's grid that is the room.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub columns: usize,
    pub rows: usize,
}

impl Gathered<'_> {
    /// An infinite map is as large as what is painted. One that was made infinite keeps the size
    /// it had, empty sky included, as long as its tiles still stand on its bottom edge.
    pub fn bounds(&self, map: &tiled::Map, site: &Site) -> Result<Bounds, Problem> {
        let declared = Bounds {
            left: 0,
            top: 0,
            columns: map.width as usize,
            rows: map.height as usize,
        };
        let corners = (self.tiles.iter())
            .filter(|_| map.infinite())
            .flat_map(Tiles::painted)
            .map(|(x, y)| (x, y, x + 1, y + 1));
        let bounds =
            match corners.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1), a.2.max(b.2), a.3.max(b.3))) {
                Some((left, top, right, bottom))
                    if left < 0
                        || top < 0
                        || right > map.width as i32
                        || bottom != map.height as i32 =>
                {
                    Bounds {
                        left,
                        top,
                        columns: (right - left) as usize,
                        rows: (bottom - top) as usize,
                    }
                }
                _ => declared,
            };
        check_size(bounds.columns, bounds.rows, site).map(|()| bounds)
    }

    /// The tiles at each depth; one that the map lacks is empty.
    pub fn pile(
        &self,
        bounds: Bounds,
        tilesets: &Tilesets,
        problems: &mut Problems,
    ) -> Option<[Layer; DEPTHS.len()]> {
        let mut piles = DEPTHS.map(|_| Layer::new());
        let mut is_sound = true;
        for tiles in &self.tiles {
            let layer = tiles.read(bounds, tilesets, &mut problems.notes);
            let (Some(layer), Some(depth)) = (problems.keep(layer), tiles.depth) else {
                is_sound = false;
                continue;
            };
            piles[depth] = match &piles[depth][..] {
                [] => layer,
                under => tiles.lay_over(under, layer, &mut problems.notes),
            };
        }
        is_sound.then_some(piles)
    }
}

impl Tiles<'_> {
    /// Where its tiles lie, once it is moved.
    fn painted(&self) -> impl Iterator<Item = (i32, i32)> {
        let [right, down] = self.offset;
        let cells = painted_cells(&self.layer).into_iter();
        cells.map(move |(x, y)| (x + right, y + down))
    }

    /// The layer with its tiles chosen by rule.
    fn read(
        &self,
        bounds: Bounds,
        tilesets: &Tilesets,
        notes: &mut Notes,
    ) -> Result<Layer, Problem> {
        let is_main = self.depth == Some(MAIN);
        let cells = (0..bounds.columns * bounds.rows).map(|at| {
            let x = bounds.left + (at % bounds.columns) as i32 - self.offset[0];
            let y = bounds.top + (at / bounds.columns) as i32 - self.offset[1];
            let site = || self.site.at(format_args!("column {x}, row {y}"));
            let placed = self.layer.get_tile(x, y);
            (placed.map(|placed| read_cell(&placed, tilesets, is_main, site))).transpose()
        });
        let cells: Layer = cells.collect::<Result<_, _>>()?;
        if self.offset != [0; 2] && cells.iter().flatten().count() < self.painted().count() {
            let text = format!(
                "cut off what the layer `{}` has outside the room",
                self.name
            );
            notes.add(&self.site.file, text);
        }

        // Any member of a terrain that is painted might be chosen, so each must be sound.
        let families: BTreeSet<&str> = (cells.iter().flatten())
            .filter_map(|tile| Some(tile.terrain.as_ref()?.family.as_str()))
            .collect();
        let tilesets = tilesets.iter().flatten();
        let mut faulty = tilesets.clone().flat_map(|tileset| &tileset.faulty_members);
        if let Some((_, fault)) = faulty.find(|(family, _)| families.contains(family.as_str())) {
            return Err(fault.clone());
        }
        let tiles = tilesets.flat_map(|tileset| tileset.tiles.values().flatten());
        let painted = Painted {
            cells: &cells,
            columns: bounds.columns,
            is_main,
        };
        let chosen = painted.resolve(&Vec::from_iter(tiles));
        (chosen.iter().flatten()).for_each(|tile| notes.extend(&tile.notes));
        Ok(chosen)
    }

    /// Where both have a tile, the two become one, which collides as the upper does if it does at all.
    fn lay_over(&self, under: &[Option<Arc<Tile>>], over: Layer, notes: &mut Notes) -> Layer {
        let file = &self.site.file;
        let mut join = |under: &Tile, over: &Tile| {
            let mut shapes = [over.shape, under.shape]
                .into_iter()
                .filter(|&it| it != Shape::Empty);
            let shape = shapes.next().unwrap_or_default();
            if self.depth == Some(MAIN) && shapes.any(|other| other != shape) {
                let text = format!(
                    "let the layer `{}` collide in place of what is under it",
                    self.name
                );
                notes.add(file, text);
            }
            let Picture { width, height, .. } = over.picture;
            let picture = Picture::from_fn(width, height, |x, y| match over.picture.get(x, y) {
                TRANSPARENT => under.picture.get(x, y),
                ink => ink,
            });
            Arc::new(Tile {
                picture: picture.in_one_palette(file, notes),
                shape,
                order: (file.clone(), 0),
                ..over.clone()
            })
        };
        let mut joined = HashMap::new();
        let cells = under.iter().zip(&over).map(|pair| match pair {
            (Some(under), Some(over)) => {
                let known = joined.entry([under, over].map(Arc::as_ptr));
                Some(known.or_insert_with(|| join(under, over)).clone())
            }
            (under, over) => over.as_ref().or(under.as_ref()).cloned(),
        });
        cells.collect()
    }
}

/// The crate does not count what it unpacks, and panics when it is asked for a tile past the end.
pub fn is_cut_short(layer: &TileLayer) -> bool {
    let [x, y] = [layer.width(), layer.height()].map(|side| side.unwrap_or(0) as i32 - 1);
    panic::catch_unwind(|| layer.get_tile(x, y).is_some()).is_err()
}

/// Where a layer has tiles.
pub fn painted_cells(layer: &TileLayer) -> Vec<(i32, i32)> {
    let TileLayer::Infinite(layer) = layer else {
        let [width, height] = [layer.width(), layer.height()].map(|side| side.unwrap_or(0) as i32);
        let places = (0..width * height).map(|at| (at % width, at / width));
        return Vec::from_iter(places.filter(|&(x, y)| layer.get_tile(x, y).is_some()));
    };
    let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
    let cells = layer.chunks().flat_map(|((column, row), chunk)| {
        let places = (0..width * height).map(move |at| (at % width, at / width));
        places
            .filter(move |&(x, y)| chunk.get_tile(x, y).is_some())
            .map(move |(x, y)| (column * width + x, row * height + y))
    });
    cells.collect()
}

/// The tile in the cell at `site`.
fn read_cell(
    placed: &tiled::LayerTile,
    tilesets: &Tilesets,
    is_main: bool,
    site: impl Fn() -> Site,
) -> Result<Arc<Tile>, Problem> {
    let tileset = tilesets[placed.tileset_index()].clone()?;
    let tile = tileset.tiles.get(&placed.id()).cloned().ok_or_else(|| {
        site().problem(
            "this tile is in none of the map's tilesets, or is a picture meant for objects",
            "erase it; place props on an object layer, with Insert Tile",
        )
    })??;
    if let Some(fault) = tile.shape_fault.as_ref().filter(|_| is_main) {
        return Err(fault.clone());
    }
    let flips = Flips {
        diagonal: placed.flip_d,
        horizontal: placed.flip_h,
        vertical: placed.flip_v,
    };
    if flips == Flips::default() {
        return Ok(tile);
    }
    let (picture, shape) = tile.flipped(flips);
    if is_main && shape.is_none() {
        return Err(site().problem(
            "this slope or ledge is turned so that nothing can stand on it",
            "flip it only left to right, or move it to `back`",
        ));
    }
    Ok(Arc::new(Tile {
        picture,
        shape: shape.unwrap_or_default(),
        is_turned: true,
        ..Tile::clone(&tile)
    }))
}
