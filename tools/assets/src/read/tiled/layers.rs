//! Finds a map's layers in their groups, and its extent.

use std::panic;
use std::sync::Arc;

use tiled::{ChunkData, LayerType, TileLayer};

use super::inspect::check_size;
use super::terrain::Painted;
use super::tileset::{Flips, Tileset};
use super::{Layer, Tile};
use problem::{Problem, Problems, Site};

const TILE_LAYERS: [(&str, usize); 3] = [("back", 0), ("main", MAIN), ("front", 2)];
const MAIN: usize = 1;

/// The part of Tiled's grid that is the room.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub columns: usize,
    pub rows: usize,
}

/// A map's contents, out of their groups. Hiding a layer is an aid to editing, and changes nothing.
#[derive(Default)]
pub struct Gathered<'map> {
    tile_layers: [Option<(TileLayer<'map>, Site)>; 3],
    /// Each with the offset of its layer.
    pub objects: Vec<(tiled::Object<'map>, [f32; 2])>,
}

pub fn gather<'map>(
    map: &'map tiled::Map,
    site: &Site,
    problems: &mut Problems,
) -> Option<Gathered<'map>> {
    let mut gathered = Gathered::default();
    let mut faults = Vec::new();
    map.layers()
        .for_each(|layer| gathered.add(layer, [0.0; 2], site, &mut faults));
    if faults.is_empty() && gathered.tile_layers[MAIN].is_none() {
        faults.push(site.problem(
            "there is no tile layer `main`",
            "add it: it is the one that things stand on",
        ));
    }
    let is_sound = faults.is_empty();
    faults.into_iter().for_each(|fault| problems.add(fault));
    is_sound.then_some(gathered)
}

impl<'map> Gathered<'map> {
    fn add(
        &mut self,
        layer: tiled::Layer<'map>,
        offset: [f32; 2],
        map: &Site,
        faults: &mut Vec<Problem>,
    ) {
        let site = map.at(format_args!("layer `{}`", layer.name));
        let offset = [offset[0] + layer.offset_x, offset[1] + layer.offset_y];
        if [layer.parallax_x, layer.parallax_y] != [1.0; 2] || layer.tint_color.is_some() {
            faults.push(site.problem(
                "the game gives a layer no parallax or tint",
                "reset them; parallax is for the bands in area.toml",
            ));
        }
        match layer.layer_type() {
            LayerType::Group(group) => group
                .layers()
                .for_each(|layer| self.add(layer, offset, map, faults)),
            LayerType::Objects(layer) => self
                .objects
                .extend(layer.objects().map(|object| (object, offset))),
            LayerType::Image(_) if layer.visible => {
                faults.push(site.problem(
                    "the game draws no image layers",
                    "hide it if it is a guide, or make it a band in area.toml",
                ));
            }
            LayerType::Image(_) => {}
            LayerType::Tiles(tiles) => match map.choose(
                "tile layer",
                &layer.name.trim().to_lowercase(),
                &TILE_LAYERS,
            ) {
                Err(fault) => faults.push(fault),
                Ok(_) if offset != [0.0; 2] => faults.push(site.problem(
                    "the layer is moved off the grid",
                    "set its offset, and its groups', to 0",
                )),
                Ok(_) if is_cut_short(&tiles) => faults.push(site.problem(
                    "the layer holds fewer tiles than its size says",
                    "restore the file, and resize maps only with Map > Resize Map",
                )),
                Ok(index) if self.tile_layers[index].is_some() => {
                    faults.push(site.problem("there are two layers of this name", "merge them"))
                }
                Ok(index) => self.tile_layers[index] = Some((tiles, site)),
            },
        }
    }

    /// An infinite map is as large as what is painted. One that was made infinite keeps the size
    /// it had, empty sky included, as long as its tiles still stand on its bottom edge.
    pub fn bounds(&self, map: &tiled::Map, site: &Site) -> Result<Bounds, Problem> {
        let declared = Bounds {
            left: 0,
            top: 0,
            columns: map.width as usize,
            rows: map.height as usize,
        };
        let corners = self
            .tile_layers
            .iter()
            .flatten()
            .flat_map(|(layer, _)| painted_cells(layer))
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

    /// The three tile layers; one that the map lacks is empty.
    pub fn tiles(
        &self,
        bounds: Bounds,
        tilesets: &[Arc<Tileset>],
        problems: &mut Problems,
    ) -> Option<[Layer; 3]> {
        let all_tiles: Vec<_> = tilesets
            .iter()
            .flat_map(|tileset| tileset.values())
            .collect();
        let [back, main, front] = TILE_LAYERS.map(|(_, index)| {
            let Some((layer, site)) = &self.tile_layers[index] else {
                return Some(Layer::new());
            };
            let is_main = index == MAIN;
            let cells = (0..bounds.columns * bounds.rows).map(|at| {
                let (x, y) = (
                    bounds.left + (at % bounds.columns) as i32,
                    bounds.top + (at / bounds.columns) as i32,
                );
                let tile = layer
                    .get_tile(x, y)
                    .map(|placed| read_cell(&placed, tilesets, is_main))
                    .transpose();
                tile.map_err(|(fault, remedy)| {
                    site.at(format_args!("column {x}, row {y}"))
                        .problem(fault, remedy)
                })
            });
            let cells = problems.keep(cells.collect())?;
            Some(
                Painted {
                    cells: &cells,
                    columns: bounds.columns,
                    is_main,
                }
                .resolve(&all_tiles),
            )
        });
        Some([back?, main?, front?])
    }
}

/// The crate does not count what it unpacks, and panics when it is asked for a tile past the end.
fn is_cut_short(layer: &TileLayer) -> bool {
    let [x, y] = [layer.width(), layer.height()].map(|side| side.unwrap_or(0) as i32 - 1);
    panic::catch_unwind(|| layer.get_tile(x, y).is_some()).is_err()
}

/// Where an infinite layer has tiles. A finite layer gives none.
fn painted_cells(layer: &TileLayer) -> Vec<(i32, i32)> {
    let TileLayer::Infinite(layer) = layer else {
        return Vec::new();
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

/// The tile in a cell, or the fault and its remedy.
fn read_cell(
    placed: &tiled::LayerTile,
    tilesets: &[Arc<Tileset>],
    is_main: bool,
) -> Result<Arc<Tile>, (&'static str, &'static str)> {
    let tile = tilesets[placed.tileset_index()].get(&placed.id()).ok_or((
        "this tile is in none of the map's tilesets, or is a picture meant for objects",
        "erase it; place props on an object layer, with Insert Tile",
    ))?;
    let flips = Flips {
        diagonal: placed.flip_d,
        horizontal: placed.flip_h,
        vertical: placed.flip_v,
    };
    if flips == Flips::default() {
        return Ok(tile.clone());
    }
    let (picture, shape) = tile.flipped(flips);
    if is_main && shape.is_none() {
        return Err((
            "this slope or ledge is turned so that nothing can stand on it",
            "flip it only left to right, or move it to `back`",
        ));
    }
    Ok(Arc::new(Tile {
        picture,
        shape: shape.unwrap_or_default(),
        ..Tile::clone(tile)
    }))
}
