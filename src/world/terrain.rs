//! The shape of the room: which tiles stop things, and where their surfaces are.

use core::hash::{Hash, Hasher};

use crate::data::{Bundle, Layer, Room, Shape, TILE};
use crate::math::{Bounds, Fx, Point, Vec2, px};

/// Shifts the bits of a position down to a tile's column or row.
const TILE_SHIFT: u32 = Fx::FRAC_NBITS + TILE.ilog2();
const SIDE: Fx = px(TILE);

/// The column or row that `position` is in.
#[inline(always)]
pub(super) fn tile_of(position: Fx) -> i32 {
    position.to_bits() >> TILE_SHIFT
}

/// Where a column or row begins.
#[inline(always)]
pub(super) fn edge_of(tile: i32) -> Fx {
    px(tile * TILE)
}

#[inline(always)]
fn index_in((columns, rows): (u32, u32), column: i32, row: i32) -> Option<usize> {
    let (column, row) = (column as u32, row as u32);
    (column < columns && row < rows).then(|| (row * columns + column) as usize % Room::MAX_CELLS)
}

/// The main layer of the room, as shapes. Everything outside it is solid.
#[derive(Clone)]
pub struct Terrain {
    /// Whether any tile is a hazard.
    pub(super) has_hazards: bool,
    columns: u32,
    rows: u32,
    shapes: [Shape; Room::MAX_CELLS],
}

impl Terrain {
    pub(super) const fn new() -> Self {
        Self {
            has_hazards: false,
            shapes: [Shape::Empty; Room::MAX_CELLS],
            columns: 0,
            rows: 0,
        }
    }

    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    pub(super) fn load(&mut self, room: &Room, area: &Bundle) {
        [self.columns, self.rows] = room.size.map(u32::from);
        // There are many more cells than tiles, so each tile's shape is worked out once.
        let mut shapes = [Shape::Empty; Layer::TILES];
        for (shape, tile) in shapes.iter_mut().zip(area.tiles) {
            *shape = Shape::of(tile);
        }
        let (main, mut has_hazards) = (area.layer(room.main), false);
        let rows = self.shapes.chunks_exact_mut(self.columns.max(1) as usize);
        for (index, row) in rows.take(self.rows as usize).enumerate() {
            row.fill(Shape::Empty);
            for run in main.row(index) {
                let covered = row.get_mut(run.column..).unwrap_or_default();
                for (shape, &cell) in covered.iter_mut().zip(run.cells) {
                    *shape = shapes[(run.base + usize::from(cell)) % Layer::TILES];
                    has_hazards |= *shape == Shape::Hazard;
                }
            }
        }
        self.has_hazards = has_hazards;
    }

    /// The room's width and height.
    pub fn size(&self) -> Vec2 {
        Vec2::new(edge_of(self.columns as i32), edge_of(self.rows as i32))
    }

    #[inline(always)]
    fn index(&self, column: i32, row: i32) -> Option<usize> {
        index_in((self.columns, self.rows), column, row)
    }

    /// The shape of a tile.
    #[inline(always)]
    pub fn shape(&self, column: i32, row: i32) -> Shape {
        self.index(column, row)
            .map_or(Shape::Solid, |index| self.shapes[index])
    }

    /// The shape of the tile that `point` is in.
    #[inline]
    pub fn shape_at(&self, point: Vec2) -> Shape {
        self.shape(tile_of(point.x), tile_of(point.y))
    }

    /// [`Terrain::shape_at`] for a tight loop, with the room's size already in registers.
    #[inline(always)]
    pub fn reader(&self) -> impl Fn(Vec2) -> Shape {
        let size = (self.columns, self.rows);
        move |point| {
            index_in(size, tile_of(point.x), tile_of(point.y))
                .map_or(Shape::Solid, |index| self.shapes[index])
        }
    }

    /// Changes the shape of a column of `height` tiles, from the one that `bottom` is in upwards.
    /// Gates and crates are solid this way, so that nothing else need know of them.
    pub fn set_column(&mut self, bottom: Vec2, height: i32, shape: Shape) {
        for above in 0..height {
            if let Some(index) = self.index(tile_of(bottom.x), tile_of(bottom.y) - above) {
                self.shapes[index] = shape;
            }
        }
    }

    /// Whether `point` is inside a wall, or under a slope.
    #[inline(never)]
    pub fn blocks(&self, point: Vec2) -> bool {
        is_inside(self.shape_at(point), point)
    }

    /// The highest surface that `area` reaches past, if there is one. Ledges count only if they
    /// are at `ledges_from` or lower.
    #[inline(always)]
    pub fn highest_surface(&self, area: Bounds, ledges_from: Fx) -> Option<Fx> {
        let (left, right) = (tile_of(area.min.x), tile_of(area.max.x - Fx::DELTA));
        let (mut row, last_row) = (tile_of(area.min.y), tile_of(area.max.y - Fx::DELTA));
        let (Some(mut first), Some(_)) = (self.index(left, row), self.index(right, row)) else {
            return Some(edge_of(row));
        };
        while row <= last_row {
            // Shapes are in order of how much they stop, so the greatest says what the row does.
            let shapes = (0..(right - left + 1) as usize)
                .map(|column| self.shapes[(first + column) % Room::MAX_CELLS] as u8);
            let greatest = if row < self.rows as i32 {
                shapes.fold(0, u8::max)
            } else {
                Shape::Solid as u8
            };
            if greatest >= Shape::Ledge as u8 {
                let top = edge_of(row);
                if greatest >= Shape::Solid as u8
                    || (greatest == Shape::Ledge as u8 && top >= ledges_from)
                {
                    return Some(top);
                }
                if greatest > Shape::Ledge as u8 {
                    let highest =
                        self.highest_among_slopes(row, area.min.x, area.max.x, top >= ledges_from);
                    if highest < area.max.y {
                        return Some(highest);
                    }
                }
            }
            (row, first) = (row + 1, first + self.columns as usize);
        }
        None
    }

    /// Whether the tiles from the first of `columns` and of `rows` to the last are all in the room,
    /// and none stops more than `most` does.
    #[inline(always)]
    pub(super) fn is_at_most(
        &self,
        most: Shape,
        (left, right): (i32, i32),
        (top, bottom): (i32, i32),
    ) -> bool {
        let inside = (left | top) >= 0 && right < self.columns as i32 && bottom < self.rows as i32;
        if !inside {
            return false;
        }
        let (width, mut row) = (self.columns as i32, top);
        let mut start = top * width;
        loop {
            let mut column = left;
            loop {
                if self.shapes[(start + column) as usize % Room::MAX_CELLS] as u8 > most as u8 {
                    return false;
                }
                if column >= right {
                    break;
                }
                column += 1;
            }
            if row >= bottom {
                return true;
            }
            (row, start) = (row + 1, start + width);
        }
    }

    /// The highest surface between `left` and `right`, in a row that has a slope there.
    #[inline(never)]
    fn highest_among_slopes(&self, row: i32, left: Fx, right: Fx, ledges: bool) -> Fx {
        let depths = (tile_of(left)..tile_of(right - Fx::DELTA) + 1).map(|column| {
            match self.shape(column, row) {
                Shape::Ledge if ledges => Fx::ZERO,
                shape if shape.is_sloped() => {
                    slope_top(shape, left - edge_of(column), right - edge_of(column))
                }
                _ => SIDE,
            }
        });
        edge_of(row) + depths.fold(SIDE, Fx::min)
    }

    /// Whether `feet` is exactly on top of a solid tile or a ledge, which is the common case.
    #[inline(always)]
    pub fn is_level_ground(&self, feet: Vec2) -> bool {
        let shape = self.shape_at(feet);
        feet.y == edge_of(tile_of(feet.y)) && (shape.is_solid() || shape == Shape::Ledge)
    }

    /// Whether a body could be at `area`.
    #[inline(never)]
    pub fn fits(&self, area: Bounds) -> bool {
        self.highest_ground(area).is_none()
    }

    /// The highest surface in `area` that is not a ledge.
    #[inline(never)]
    pub fn highest_ground(&self, area: Bounds) -> Option<Fx> {
        self.highest_surface(area, Fx::MAX)
    }

    /// The first floor or ledge within `depth` below `point`.
    #[inline(never)]
    pub fn floor_below(&self, point: Vec2, depth: Fx) -> Option<Fx> {
        self.highest_surface(Bounds::sized(point, Vec2::new(Fx::DELTA, depth)), point.y)
    }

    /// Whether nothing solid lies between two points. It looks every half tile or less, so it
    /// can miss the very tip of a corner.
    #[inline(never)]
    #[cfg_attr(target_os = "psx", optimize(speed))]
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let span = to - from;
        let steps = tile_of(span.x.abs().max(span.y.abs()) * 2) + 1;
        let step = span / steps;
        let (shape_at, mut point) = (self.reader(), from);
        (1..steps).all(|_| {
            point += step;
            let shape = shape_at(point);
            shape as u8 <= Shape::Ledge as u8 || !is_inside(shape, point)
        })
    }

    /// If the top-left corner of this tile is an outside corner of a wall, the diagonal that
    /// points into the wall.
    pub(super) fn corner(&self, column: i32, row: i32) -> Option<Point> {
        let solid = |left: i32, up: i32| self.shape(column - left, row - up).is_solid();
        match [solid(1, 1), solid(0, 1), solid(1, 0), solid(0, 0)] {
            [true, false, false, false] => Some(Point::new(-1, -1)),
            [false, true, false, false] => Some(Point::new(1, -1)),
            [false, false, true, false] => Some(Point::new(-1, 1)),
            [false, false, false, true] => Some(Point::new(1, 1)),
            _ => None,
        }
    }
}

/// The shapes follow from the room and from the actors that change them.
impl Hash for Terrain {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.columns, self.rows).hash(hasher);
    }
}

/// Whether `point`, in a tile of `shape`, is in the part of it that stops things.
#[inline(always)]
fn is_inside(shape: Shape, point: Vec2) -> bool {
    let within = |position: Fx| position - edge_of(tile_of(position));
    shape.is_solid()
        || (shape.is_sloped()
            && within(point.y) >= slope_top(shape, within(point.x), within(point.x)))
}

/// How far down its tile a slope's highest point is, between `left` and `right` of the tile.
#[inline(never)]
fn slope_top(shape: Shape, left: Fx, right: Fx) -> Fx {
    let (from_left, from_right) = (left.max(Fx::ZERO), SIDE - right.min(SIDE));
    match shape {
        Shape::SlopeUp => from_right,
        Shape::RampUpLow => (SIDE + from_right) >> 1,
        Shape::RampUpHigh => from_right >> 1,
        Shape::RampDownHigh => from_left >> 1,
        Shape::RampDownLow => (SIDE + from_left) >> 1,
        _ => from_left,
    }
}
