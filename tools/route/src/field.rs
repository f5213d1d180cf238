//! How far it is to one point from everywhere in a room, round the walls.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hawser::data::{Shape, TILE};
use hawser::math::Point;

use crate::chart::Room;

/// What a tile's travel counts as, in pixels. Climbing is harder than falling.
const ACROSS: i32 = 16;
const UP: i32 = 20;
const DOWN: i32 = 14;
/// Added for entering a hazard; and a wall, so that a corner drawn inside one is still found.
const HAZARD: i32 = 16;
const WALL: i32 = 600;
/// A body is looked up this far above its feet.
const SHINS: i32 = 8;
const SIDES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// The distances to one goal.
pub struct Field {
    goal: Point,
    size: Point,
    distances: Vec<i32>,
}

fn travel(way: Point) -> i32 {
    (way.x.abs() * ACROSS + way.y.abs() * if way.y < 0 { UP } else { DOWN }) / TILE
}

impl Field {
    /// The way to where feet at `goal` would be.
    pub fn new(room: &Room, goal: Point) -> Self {
        let mut field = Self {
            goal,
            size: room.size,
            distances: vec![i32::MAX / 2; (room.size.x * room.size.y) as usize],
        };
        let (column, mut row) = field.tile_of(goal);
        // A corner that is drawn a little into the floor means the floor.
        if room.shape(column, row).is_solid() && !room.shape(column, row - 1).is_solid() {
            row -= 1;
        }
        let mut queue = BinaryHeap::from([Reverse((0, column, row))]);
        field.distances[(row * room.size.x + column) as usize] = 0;
        while let Some(Reverse((distance, column, row))) = queue.pop() {
            for (x, y) in SIDES {
                let Some(index) = field.index(column + x, row + y) else {
                    continue;
                };
                let toll = match room.shape(column + x, row + y) {
                    Shape::Hazard => HAZARD,
                    shape if shape.is_solid() => WALL,
                    _ => 0,
                };
                let distance = distance + toll + travel(Point::new(-x * TILE, -y * TILE));
                if distance < field.distances[index] {
                    field.distances[index] = distance;
                    queue.push(Reverse((distance, column + x, row + y)));
                }
            }
        }
        field
    }

    fn tile_of(&self, feet: Point) -> (i32, i32) {
        (
            (feet.x / TILE).clamp(0, self.size.x - 1),
            ((feet.y - SHINS) / TILE).clamp(0, self.size.y - 1),
        )
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let inside = (0..self.size.x).contains(&column) && (0..self.size.y).contains(&row);
        inside.then(|| (row * self.size.x + column) as usize)
    }

    fn at(&self, (column, row): (i32, i32)) -> i32 {
        self.index(column, row)
            .map_or(i32::MAX / 2, |index| self.distances[index])
    }

    /// How far it is from `feet`.
    pub fn distance(&self, feet: Point) -> i32 {
        let (column, row) = self.tile_of(feet);
        if self.at((column, row)) <= UP {
            return travel(self.goal - feet);
        }
        let by = |(x, y): (i32, i32)| {
            let (column, row) = (column + x, row + y);
            let next = Point::new(column * TILE + TILE / 2, (row + 1) * TILE);
            self.at((column, row)) + travel(next - feet)
        };
        SIDES.into_iter().map(by).fold(i32::MAX, i32::min)
    }

    /// Which way the next few tiles lead from `feet`: -1, 0 or 1 on each axis.
    pub fn heading(&self, feet: Point) -> Point {
        const LOOK_AHEAD: usize = 4;
        let start = self.tile_of(feet);
        let mut tile = start;
        for _ in 0..LOOK_AHEAD {
            let downhill = SIDES.map(|(x, y)| (tile.0 + x, tile.1 + y));
            let mut downhill = downhill
                .into_iter()
                .filter(|&next| self.at(next) < self.at(tile));
            // Of two ways that are as good, take the one that has not been taken yet.
            let first = downhill.clone().next();
            let upright = downhill.find(|next| next.0 == tile.0 && tile.1 == start.1);
            match upright.or(first) {
                Some(next) => tile = next,
                None => {
                    let way = self.goal - feet;
                    return Point::new((way.x / 4).signum(), (way.y / 8).signum());
                }
            }
        }
        Point::new((tile.0 - start.0).signum(), (tile.1 - start.1).signum())
    }
}
