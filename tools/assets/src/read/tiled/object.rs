//! Objects, whatever their shape, as boxes with a class and properties.

use std::collections::BTreeSet;

use tiled::{ObjectAlignment, ObjectShape};

use super::Properties;
use crate::picture::Rectangle;
use crate::read::files::{plain, stem};
use crate::world::{DOOR, PROP, ROUTE, START};
use problem::{Problem, Site};

#[derive(Clone)]
pub struct Object {
    pub site: Site,
    /// Its number in Tiled.
    pub id: u32,
    pub name: String,
    pub class: String,
    /// Its top left corner, in the room.
    pub corner: [i32; 2],
    /// Zero for a point.
    pub size: [i32; 2],
    /// Whether it is a tile object, flipped left to right.
    pub mirrored: bool,
    /// What it shows, if it is a tile object from a collection of images.
    pub image: Option<TileImage>,
    pub properties: Properties,
}

#[derive(Clone)]
pub struct TileImage {
    /// The name of the image's file.
    pub sheet: String,
    /// The part of the image that the tile is.
    pub part: Rectangle,
}

impl Object {
    /// Reads an object whose layer is moved by `shift`. A route, or text with no class, gives nothing.
    pub fn read(
        object: tiled::Object,
        shift: [f32; 2],
        layer: &Properties,
        site: &Site,
    ) -> Result<Option<Self>, Problem> {
        let name = object.name.trim().to_owned();
        let site = site.at(if name.is_empty() {
            format!("object {}", object.id())
        } else {
            format!("object {} (`{name}`)", object.id())
        });
        let placed = object.get_tile();
        let lost = || {
            site.problem(
                "its tile is in none of the map's tilesets",
                "delete the object and place it again",
            )
        };
        let tile = placed
            .map(|placed| placed.get_tile().ok_or_else(lost))
            .transpose()?;
        let inherited = tile.as_ref().map_or("", |tile| &tile.user_type);
        let class = if object.user_type.trim().is_empty() {
            inherited
        } else {
            &object.user_type
        }
        .trim()
        .to_owned();

        let size = match object.shape {
            ObjectShape::Text { .. } if class.is_empty() => return Ok(None),
            ObjectShape::Polyline { .. } if class == ROUTE => return Ok(None),
            ObjectShape::Point(..) => [0.0; 2],
            ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height }
                if width >= 0.0 && height >= 0.0 =>
            {
                [width, height]
            }
            _ => {
                return Err(site.problem(
                    "the game has no use for this shape",
                    "use a point, a rectangle or a tile",
                ));
            }
        };
        if object.rotation % 360.0 != 0.0
            || placed.is_some_and(|placed| placed.flip_v || placed.flip_d)
        {
            return Err(site.problem(
                "it is rotated or upside down",
                "set it upright: objects can only be flipped left to right",
            ));
        }

        let mut corner = [object.x + shift[0], object.y + shift[1]];
        if let Some(tileset) = placed.map(|placed| placed.get_tileset()) {
            let (anchor, offset) = (
                anchor(tileset.object_alignment),
                [tileset.offset_x, tileset.offset_y],
            );
            corner =
                [0, 1].map(|axis| corner[axis] - anchor[axis] * size[axis] + offset[axis] as f32);
        }
        // Edges are rounded, and not sizes, so that feet stay on the floor that they were put on.
        let far = [0, 1].map(|axis| (corner[axis] + size[axis]).round() as i32);
        let corner = corner.map(|at| at.round() as i32);
        let image = tile.as_ref().and_then(|tile| {
            let (image, part) = (tile.image.as_ref()?, tile.image_rect?);
            let [x, y, width, height] =
                [part.x, part.y, part.width, part.height].map(|value| value.max(0) as usize);
            Some(TileImage {
                sheet: stem(&plain(&image.source)),
                part: Rectangle {
                    x,
                    y,
                    width,
                    height,
                },
            })
        });
        let properties = (tile.iter().map(|tile| &tile.properties))
            .chain([&object.properties])
            .fold(Properties::default(), Properties::with)
            .on_layer(layer);
        let (size, mirrored) = (
            [far[0] - corner[0], far[1] - corner[1]],
            placed.is_some_and(|placed| placed.flip_h),
        );
        Ok(Some(Self {
            site,
            id: object.id(),
            name,
            class,
            corner,
            size,
            mirrored,
            image,
            properties,
        }))
    }

    pub fn is_prop(&self) -> bool {
        self.class == PROP || self.class.is_empty() && self.image.is_some()
    }

    /// The middle of its bottom edge.
    pub fn feet(&self) -> [i32; 2] {
        [
            self.corner[0] + self.size[0] / 2,
            self.corner[1] + self.size[1],
        ]
    }
}

/// A copy of an actor, or another from its template, comes with the same name. The oldest keeps it,
/// so that saves still know that one, and the rest go by their numbers. Doors must all be named.
pub fn unname_copies(objects: &mut [Object]) {
    let named = (objects.iter_mut()).filter(|object| !object.is_prop() && object.class != START);
    let mut named: Vec<_> = named.collect();
    named.sort_by_key(|object| (object.class != DOOR, object.id));
    let mut taken = BTreeSet::new();
    for object in named {
        if !taken.insert(object.name.clone()) && object.class != DOOR {
            object.name.clear();
        }
    }
}

/// Which point of a tile object its position gives, in fractions of its size.
fn anchor(alignment: ObjectAlignment) -> [f32; 2] {
    match alignment {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::Unspecified | ObjectAlignment::BottomLeft => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    }
}
