//! Tilesets: each tile's picture, collision shape and terrain.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use hawser::data::{Shape, TILE};

use super::terrain::Terrain;
use super::{Properties, collision};
use crate::picture::{Picture, Rectangle};
use crate::read::files::{Files, plain};
use crate::read::png;
use problem::{Notes, Problem, Site};

const SIDE: usize = TILE as usize;

#[derive(Clone)]
pub struct Tile {
    pub picture: Picture,
    pub shape: Shape,
    /// Its image and its number. Tiles go into VRAM in this order, as neighbours pack best.
    pub order: (PathBuf, u32),
    pub(super) terrain: Option<Terrain>,
    pub(super) is_turned: bool,
    /// What is to be said if it is placed.
    pub(super) notes: Notes,
    /// Why it cannot be placed on `main`.
    pub(super) shape_fault: Option<Problem>,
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

/// The tiles of one tileset that can go in a layer. A fault counts only where a tile is placed.
#[derive(Default)]
pub struct Tileset {
    pub tiles: BTreeMap<u32, Result<Arc<Tile>, Problem>>,
    /// The fault of each tile that belongs to a terrain, with that terrain's name.
    pub faulty_members: Vec<(String, Problem)>,
}

/// The tilesets read so far from files of their own, and the files that could not be.
#[derive(Default)]
pub struct Tilesets {
    read: HashMap<PathBuf, Result<Arc<Tileset>, Problem>>,
    /// The fault of each tileset or image that is missing or unreadable, by its path.
    pub broken: HashMap<PathBuf, Problem>,
}

impl Tilesets {
    pub fn get(&mut self, files: Files, tileset: &tiled::Tileset) -> Result<Arc<Tileset>, Problem> {
        let path = plain(&tileset.source);
        if let Some(fault) = self.broken.get(&path) {
            return Err(fault.clone());
        }
        let site = Site::new(&path).at(format_args!("tileset `{}`", tileset.name));
        let read = || read(files, tileset, &site, &self.broken).map(Arc::new);
        if path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("tmx"))
        {
            return read();
        }
        self.read.entry(path).or_insert_with(read).clone()
    }
}

/// A tileset's picture, with what is to be said of both if any of it is used.
struct Source {
    path: PathBuf,
    picture: Picture,
    notes: Notes,
}

fn read(
    files: Files,
    tileset: &tiled::Tileset,
    site: &Site,
    broken: &HashMap<PathBuf, Problem>,
) -> Result<Tileset, Problem> {
    let load = |image: &tiled::Image| {
        let path = plain(&image.source);
        if let Some(fault) = broken.get(&path) {
            return Err(fault.clone());
        }
        check_grid(tileset, site)?;
        let key = (image.transparent_colour).map(|key| [key.red, key.green, key.blue]);
        let mut notes = Notes::default();
        let picture = png::read(files, &path, key, &mut notes)?;
        let properties = Properties::default().with(&tileset.properties);
        properties.note_others(&[], site, &mut notes);
        Ok(Source {
            path,
            picture,
            notes,
        })
    };
    let tiles: BTreeMap<_, _> = tileset.tiles().collect();
    let mut set = Tileset::default();
    let mut add = |id, tile: &tiled::Tile, read: Result<Tile, Problem>| {
        let properties = Properties::default().with(&tile.properties);
        let fault = (read.as_ref()).map_or_else(Some, |tile| tile.shape_fault.as_ref());
        if let (Some(family), Some(fault)) = (properties.get("terrain"), fault) {
            set.faulty_members.push((family.to_owned(), fault.clone()));
        }
        set.tiles.insert(id, read.map(Arc::new));
    };
    if let Some(image) = &tileset.image {
        let source = load(image)?;
        check_sheet(image, &source.picture, site)?;
        let corner = |index: u32| {
            (u64::from(tileset.margin)
                + u64::from(index) * u64::from(tileset.spacing + TILE as u32)) as usize
        };
        for (&id, tile) in tiles.range(..tileset.tilecount) {
            let at = [id % tileset.columns, id / tileset.columns].map(corner);
            add(id, tile, read_tile(id, tile, &source, at, site));
        }
    } else {
        // In a collection of images, what is not the size of a tile is there to be placed as an object.
        for (&id, tile) in &tiles {
            let (Some(image), Some(part)) = (&tile.image, tile.image_rect) else {
                continue;
            };
            if [part.width, part.height] == [TILE; 2] {
                let at = [part.x, part.y].map(|at| at.max(0) as usize);
                let read = load(image).and_then(|source| read_tile(id, tile, &source, at, site));
                add(id, tile, read);
            }
        }
    }
    Ok(set)
}

fn check_grid(tileset: &tiled::Tileset, site: &Site) -> Result<(), Problem> {
    let is_square = [tileset.tile_width, tileset.tile_height] == [TILE as u32; 2];
    if [tileset.offset_x, tileset.offset_y] != [0; 2]
        || tileset.image.is_some() && (!is_square || tileset.columns == 0)
    {
        let fault = format!("its tiles are not {TILE} x {TILE}, or are drawn with an offset");
        return Err(site.problem(
            fault,
            "correct the tileset; larger pictures are props, from a collection of images",
        ));
    }
    Ok(())
}

fn check_sheet(image: &tiled::Image, picture: &Picture, site: &Site) -> Result<(), Problem> {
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
    source: &Source,
    [x, y]: [usize; 2],
    site: &Site,
) -> Result<Tile, Problem> {
    let site = site.at(format_args!("tile {id}"));
    if tile.animation.is_some() {
        return Err(site.problem(
            "the game does not animate tiles",
            "remove the animation, and place a prop over the tile",
        ));
    }
    let mut notes = source.notes.clone();
    let properties = Properties::default().with(&tile.properties);
    let terrain = Terrain::read(&properties, tile.probability, &site)?;
    properties.note_others(&Terrain::PROPERTIES, &site, &mut notes);
    let picture = source.picture.crop(Rectangle {
        x,
        y,
        width: SIDE,
        height: SIDE,
    });
    let shape = read_shape(tile, &site, &mut notes);
    Ok(Tile {
        picture: picture.in_one_palette(&source.path, &mut notes),
        shape: shape.clone().unwrap_or_default(),
        order: (source.path.clone(), id),
        terrain,
        is_turned: false,
        notes,
        shape_fault: shape.err(),
    })
}

/// A tile collides as its class says, or else as it is drawn in the collision editor.
fn read_shape(tile: &tiled::Tile, site: &Site, notes: &mut Notes) -> Result<Shape, Problem> {
    let classes = &Shape::ALL.map(|(shape, class)| (class, shape))[1..];
    let drawn = (tile.collision.as_ref())
        .map(|layer| layer.object_data())
        .filter(|shapes| !shapes.is_empty())
        .map(collision::shape_of);
    match (tile.user_type.trim(), drawn) {
        ("", None) => Ok(Shape::Empty),
        ("", Some(drawn)) => drawn.ok_or_else(|| {
            let names: Vec<&str> = classes.iter().map(|&(class, _)| class).collect();
            site.problem(
                "its collision shape is not a whole tile, a slope or a ramp",
                format!("give the tile a class: {}", names.join(", ")),
            )
        }),
        (class, drawn) => {
            let shape = site.choose("tile class", class, classes)?;
            let outline = if shape.is_solid() {
                Shape::Solid
            } else {
                shape
            };
            if drawn.is_some_and(|drawn| drawn != Some(shape) && drawn != Some(outline)) {
                let text = format!("went by the class `{class}`, and not by the collision shape");
                notes.add(&site.file, text);
            }
            Ok(shape)
        }
    }
}
