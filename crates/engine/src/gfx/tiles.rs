//! Tile layers.

use super::list::{op, xy};
use super::{Canvas, SCREEN};
use crate::data::TILE;
use crate::math::Point;

impl Canvas<'_> {
    /// Draws the part of a layer, `columns` wide, that is seen from `camera`.
    pub fn tiles(&mut self, cells: &[u16], columns: usize, camera: Point) {
        let tiles = self.assets.area.tiles;
        let first = |camera: i32| (camera.max(0) / TILE) as usize;
        let end = |camera: i32, screen: i32| first(camera + screen + TILE - 1);
        let (left, right) = (first(camera.x), end(camera.x, SCREEN.x).min(columns));
        self.list.batch(|list| {
            let mut page = u16::MAX;
            for row in first(camera.y)..end(camera.y, SCREEN.y) {
                let Some(seen) = cells.get(row * columns + left..row * columns + right) else {
                    break;
                };
                let mut at = Point::new(left as i32 * TILE, row as i32 * TILE) - camera;
                for &cell in seen {
                    if let Some(tile) = tiles.get(usize::from(cell)).filter(|_| cell != 0) {
                        if tile.page != page {
                            page = tile.page;
                            list.push([op::MODE | u32::from(page)]);
                        }
                        list.push([op::SPRITE_16 | op::UNTINTED, xy(at), tile.texel]);
                    }
                    at.x += TILE;
                }
            }
        });
    }
}
