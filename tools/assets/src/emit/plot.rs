//! A room's picture on the map: one pixel for each tile.

use hawser::data::{Animation, Name, Plot, Shape, TILE};
use hawser::gfx::Blend;

use super::sprites::Sprites;
use crate::picture::{Colour, Picture, opaque};
use crate::read::sheet::Frame;
use crate::read::tiled::Map;

/// From one piece to the next. Small pieces fill the gaps that other art leaves in VRAM.
const PIECE: usize = 64;

const AIR: [u8; 3] = [40, 88, 152];
const SURFACE: [u8; 3] = [200, 224, 240];
const BULK: [u8; 3] = [24, 48, 96];
const LEDGE: [u8; 3] = [120, 168, 216];
const GRIP: [u8; 3] = [240, 200, 88];
const HAZARD: [u8; 3] = [232, 96, 80];

/// Adds the picture of the room called `name`.
pub fn emit(name: &str, map: &Map, sprites: &mut Sprites) {
    let mut pieces = Vec::new();
    for top in (0..map.rows).step_by(PIECE) {
        for left in (0..map.columns).step_by(PIECE) {
            // Each overlaps the next by a pixel: enlarged, its last column would be the margin's.
            let width = (PIECE + 1).min(map.columns - left);
            let height = (PIECE + 1).min(map.rows - top);
            pieces.push(Frame {
                picture: Picture::from_fn(width, height, |x, y| ink(map, left + x, top + y)),
                offset: [left as i32, top as i32],
                mount: [0; 2],
            });
        }
    }
    let span = sprites.add(pieces, Blend::Opaque);
    sprites.animations.push(Animation {
        name: Plot::picture(Name::of(name)),
        first: span.start as u16,
        count: span.len as u16,
        rate: Animation::rate(1),
        once: 1,
    });
}

fn ink(map: &Map, column: usize, row: usize) -> Colour {
    let shape = |across: isize, down: isize| {
        let column = column.saturating_add_signed(across).min(map.columns - 1);
        let row = row.saturating_add_signed(down).min(map.rows - 1);
        map.shape_at(column as i32 * TILE, row as i32 * TILE)
    };
    let beside = [shape(-1, 0), shape(1, 0), shape(0, -1), shape(0, 1)];
    let is_buried = |shape: &Shape| shape.is_solid() || shape.is_sloped();
    opaque(match shape(0, 0) {
        Shape::Empty => AIR,
        // Dotted, so that it is told from a grip by more than its colour.
        Shape::Hazard if (column + row) % 2 == 1 => AIR,
        Shape::Hazard => HAZARD,
        Shape::Ledge => LEDGE,
        Shape::Grip => GRIP,
        Shape::Solid if beside.iter().all(is_buried) => BULK,
        _ => SURFACE,
    })
}
