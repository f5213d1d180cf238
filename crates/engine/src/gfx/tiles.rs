//! Tile layers.

use super::list::{op, xy};
use super::{Canvas, Colour, SCREEN};
use crate::data::{Layer, Shape, TILE, Tile};
use crate::math::Point;

impl Canvas<'_> {
    /// Draws the part of `layer` that is seen from `camera`, which must be inside the room.
    #[inline(never)]
    pub fn tiles(&mut self, layer: Layer, camera: Point) {
        self.tiles_with(layer, camera, |_| op::UNTINTED);
    }

    /// Likewise, with one tint for tiles that have no shape and another for those that have.
    #[inline(never)]
    pub fn tinted_tiles(&mut self, layer: Layer, camera: Point, [scenery, shaped]: [Colour; 2]) {
        self.tiles_with(layer, camera, |tile| {
            match tile.shape == Shape::Empty as u16 {
                true => scenery.0,
                false => shaped.0,
            }
        });
    }

    #[inline(always)]
    fn tiles_with(&mut self, layer: Layer, camera: Point, light: impl Fn(&Tile) -> u32) {
        if layer.0.is_empty() {
            return;
        }
        let tiles = self.assets.area.tiles;
        let first = |camera: i32| (camera.max(0) / TILE) as usize;
        let end = |camera: i32, screen: i32| first(camera + screen + TILE - 1);
        let (left, right) = (first(camera.x), end(camera.x, SCREEN.x));
        self.list.batch(|list| {
            for row in first(camera.y)..end(camera.y, SCREEN.y) {
                for run in layer.row(row).take_while(|run| run.column < right) {
                    let column = run.column.max(left);
                    let seen = column - run.column..run.cells.len().min(right - run.column);
                    let mut at = Point::new(column as i32 * TILE, row as i32 * TILE) - camera;
                    for &cell in run.cells.get(seen).unwrap_or_default() {
                        if let Some(tile) = tiles.get(run.base + usize::from(cell)) {
                            let command = op::SPRITE_16 | light(tile);
                            list.push_on_page(tile.page, [command, xy(at), tile.texel]);
                        }
                        at.x += TILE;
                    }
                }
            }
        });
    }
}
