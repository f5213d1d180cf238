//! Tilesets: each tile's picture, collision shape and terrain.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use hawser::data::{Shape, TILE};

use super::Properties;
use super::terrain::Terrain;
use crate::picture::{Picture, Rectangle, check_colours};
use crate::read::files::{Files, plain};
use crate::read::png;
use problem::{Problem, Problems, Site};

const SIDE: usize = TILE as usize;

#[derive(Clone)]
pub struct Tile {
    pub picture: Picture,
    pub shape: Shape,
    /// Its image and its number. Tiles go into VRAM in this order, as neighbours pack best.
    pub order: (PathBuf, u32),
    pub(super) terrain: Option<Terrain>,
}

/// How a tile is turned in a layer. The diagonal flip comes first.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Flips {
    pub diagonal: bool,
    pub horizontal: bool,
    pub vertical: bool,
}

impl Tile {
    /// The GPU cannot be trusted to flip a rectangle, so a flipped tile is a tile of its own.
    /// Its shape is `None` if no shape is turned that way, as for a slope on a ceiling.
    pub(super) fn flipped(&self, flips: Flips) -> (Picture, Option<Shape>) {
        let mirror = |flip: bool, at: usize| if flip { SIDE - 1 - at } else { at };
        let picture = Picture::from_fn(SIDE, SIDE, |x, y| {
            let (x, y) = (mirror(flips.horizontal, x), mirror(flips.vertical, y));
            if flips.diagonal {
                self.picture.get(y, x)
            } else {
                self.picture.get(x, y)
            }
        });
        (picture, flipped_shape(self.shape, flips))
    }
}

fn flipped_shape(shape: Shape, flips: Flips) -> Option<Shape> {
    match shape {
        Shape::Empty | Shape::Hazard | Shape::Solid | Shape::Grip => Some(shape),
        Shape::SlopeUp | Shape::SlopeDown => {
            // Follow the solid corner, which starts at the bottom.
            let right = shape == Shape::SlopeUp;
            let (right, bottom) = if flips.diagonal {
                (true, right)
            } else {
                (right, true)
            };
            (bottom != flips.vertical).then_some(if right != flips.horizontal {
                Shape::SlopeUp
            } else {
                Shape::SlopeDown
            })
        }
        _ if flips.diagonal || flips.vertical => None,
        Shape::RampUpLow if flips.horizontal => Some(Shape::RampDownLow),
        Shape::RampUpHigh if flips.horizontal => Some(Shape::RampDownHigh),
        Shape::RampDownLow if flips.horizontal => Some(Shape::RampUpLow),
        Shape::RampDownHigh if flips.horizontal => Some(Shape::RampUpHigh),
        _ => Some(shape),
    }
}

/// The tiles of one tileset that can go in a layer, by number.
pub type Tileset = BTreeMap<u32, Arc<Tile>>;

/// The tilesets read so far from files of their own.
#[derive(Default)]
pub struct Tilesets(HashMap<PathBuf, Option<Arc<Tileset>>>);

impl Tilesets {
    pub fn get(
        &mut self,
        files: Files,
        tileset: &tiled::Tileset,
        problems: &mut Problems,
    ) -> Option<Arc<Tileset>> {
        let path = plain(&tileset.source);
        let site = Site::new(&path).at(format_args!("tileset `{}`", tileset.name));
        let mut read = || read(files, tileset, &site, problems).map(Arc::new);
        if path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("tmx"))
        {
            return read();
        }
        self.0.entry(path).or_insert_with(read).clone()
    }
}

fn read(
    files: Files,
    tileset: &tiled::Tileset,
    site: &Site,
    problems: &mut Problems,
) -> Option<Tileset> {
    let load = |image: &tiled::Image| {
        let key = image
            .transparent_colour
            .map(|key| [key.red, key.green, key.blue]);
        png::read(files, &plain(&image.source), key)
    };
    let tiles: BTreeMap<_, _> = tileset.tiles().collect();
    let mut results = Vec::new();
    if let Some(image) = &tileset.image {
        let picture = problems.keep(load(image))?;
        problems.keep(check_sheet(tileset, image, &picture, site))?;
        let corner = |index: u32| {
            (u64::from(tileset.margin)
                + u64::from(index) * u64::from(tileset.spacing + TILE as u32)) as usize
        };
        for (&id, tile) in tiles.range(..tileset.tilecount) {
            let part = Rectangle {
                x: corner(id % tileset.columns),
                y: corner(id / tileset.columns),
                width: SIDE,
                height: SIDE,
            };
            results.push((id, read_tile(id, tile, image, &picture, part, site)));
        }
    } else {
        // In a collection of images, what is not the size of a tile, or is classed as a prop or
        // an actor, is there to be placed as an object.
        for (&id, tile) in &tiles {
            let (Some(image), Some(part)) = (&tile.image, tile.image_rect) else {
                continue;
            };
            let part = Rectangle {
                x: part.x.max(0) as usize,
                y: part.y.max(0) as usize,
                width: part.width as usize,
                height: part.height as usize,
            };
            if (part.width, part.height) == (SIDE, SIDE) {
                let tile = load(image)
                    .and_then(|picture| read_tile(id, tile, image, &picture, part, site));
                results.extend(tile.ok().map(|tile| (id, Ok(tile))));
            }
        }
    }
    let kept: Vec<_> = results
        .into_iter()
        .map(|(id, tile)| Some((id, Arc::new(problems.keep(tile)?))))
        .collect();
    kept.into_iter().collect()
}

fn check_sheet(
    tileset: &tiled::Tileset,
    image: &tiled::Image,
    picture: &Picture,
    site: &Site,
) -> Result<(), Problem> {
    if [tileset.tile_width, tileset.tile_height] != [TILE as u32; 2]
        || [tileset.offset_x, tileset.offset_y] != [0; 2]
        || tileset.columns == 0
    {
        let fault = format!("its tiles are not {TILE} x {TILE}, or are drawn with an offset");
        return Err(site.problem(
            fault,
            "correct the tileset; larger pictures are props, from a collection of images",
        ));
    }
    if (image.width as usize, image.height as usize) != (picture.width, picture.height) {
        return Err(site.problem(
            format!(
                "its image was {} x {} pixels and is now {} x {}",
                image.width, image.height, picture.width, picture.height
            ),
            "open the tileset in Tiled, let it adjust the tiles, and save it",
        ));
    }
    Ok(())
}

fn read_tile(
    id: u32,
    tile: &tiled::Tile,
    image: &tiled::Image,
    picture: &Picture,
    part: Rectangle,
    site: &Site,
) -> Result<Tile, Problem> {
    let site = site.at(format_args!("tile {id}"));
    let image = plain(&image.source);
    check_colours(
        picture,
        part,
        &Site::new(&image).at(format_args!("tile {id}")),
    )?;
    if tile.animation.is_some() {
        return Err(site.problem(
            "the game does not animate tiles",
            "remove the animation, and place a prop over the tile",
        ));
    }
    let shape = match tile.user_type.trim() {
        "" => Shape::Empty,
        class => site.choose(
            "tile class",
            class,
            &Shape::ALL.map(|(shape, class)| (class, shape))[1..],
        )?,
    };
    let terrain = Terrain::read(
        &Properties::read([&tile.properties], &site)?,
        tile.probability,
        &site,
    )?;
    Ok(Tile {
        picture: picture.crop(part),
        shape,
        order: (image, id),
        terrain,
    })
}
