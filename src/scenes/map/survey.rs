//! Where things are on the map, and which of them the pilot knows of.

use crate::data::{Assets, Gazetteer, Name, Plot, Region, TILE};
use crate::gfx::Rect;
use crate::math::Point;
use crate::scenes::Play;
use crate::scenes::progress::knows;
use crate::world::World;

/// The yard or the present area, as far as the pilot knows it. Its points are pixels of the map.
pub struct Survey<'a> {
    /// The game.
    pub world: &'a World,
    /// What is loaded.
    pub assets: &'a Assets<'a>,
    /// The tables.
    pub yard: Gazetteer<'a>,
    /// The area that the player is in.
    pub here: Region,
    /// Whether the other areas are shown too.
    pub is_yard: bool,
    /// Pixels for [`TILE`] tiles.
    pub scale: i32,
}

/// The least rectangle round both.
fn union(one: Rect, other: Rect) -> Rect {
    let (far, end) = (one.at + one.size, other.at + other.size);
    let at = Point::new(one.at.x.min(other.at.x), one.at.y.min(other.at.y));
    let size = Point::new(far.x.max(end.x), far.y.max(end.y)) - at;
    Rect { at, size }
}

impl<'a> Survey<'a> {
    /// At a pixel a tile.
    #[inline(never)]
    pub fn new(world: &'a World, assets: &'a Assets<'a>, is_yard: bool) -> Self {
        let yard = Gazetteer::of(assets);
        let here = yard.regions.iter().find(|it| it.area == world.area());
        Self {
            world,
            assets,
            here: here.copied().unwrap_or_default(),
            yard,
            is_yard,
            scale: TILE,
        }
    }

    /// Where a tile of the yard is.
    #[inline(never)]
    pub fn project(&self, tile: [i16; 2]) -> Point {
        let [x, y] = tile.map(|at| i32::from(at) * self.scale / TILE);
        Point::new(x, y)
    }

    /// Where a block of tiles is. Blocks that touch still do.
    #[inline(never)]
    pub fn cover(&self, [x, y]: [i16; 2], [width, height]: [i16; 2]) -> Rect {
        let at = self.project([x, y]);
        let size = self.project([x + width, y + height]) - at;
        Rect { at, size }
    }

    /// Where a `pixel` of the room whose fact is `room` is, if that room is shown.
    #[inline(never)]
    pub fn locate(&self, room: Name, pixel: Point) -> Option<Point> {
        let index = self.yard.plots.iter().position(|it| it.fact == room)?;
        let within = Point::new(
            pixel.x * self.scale / (TILE * TILE),
            pixel.y * self.scale / (TILE * TILE),
        );
        Some(self.project(self.shown(index)?.corner) + within)
    }

    /// Whether the pilot knows `fact`.
    pub fn knows(&self, fact: Name) -> bool {
        knows(&self.world.pilot, fact)
    }

    /// Whether the player is in the Workshop, which is no part of the yard.
    pub fn is_apart(&self) -> bool {
        self.here.area == Play::WORKSHOP.area
    }

    /// Whether the plot at `index` is in the player's area.
    pub fn is_here(&self, index: usize) -> bool {
        let plots = self.here.plots;
        (index as u32).wrapping_sub(plots.start) < plots.len
    }

    /// The plot at `index`, if it is drawn. The Workshop's rooms do not fit together, so there only
    /// the player's is.
    #[inline(never)]
    pub fn shown(&self, index: usize) -> Option<&'a Plot> {
        let plot = self
            .yard
            .plots
            .get(index)
            .filter(|_| self.is_yard || self.is_here(index))?;
        match self.is_apart() {
            true => plot.fact == self.world.room.fact(),
            false => self.knows(plot.fact),
        }
        .then_some(plot)
    }

    /// The rooms of `region` that are drawn.
    pub fn rooms(&self, region: &Region) -> impl Iterator<Item = &'a Plot> {
        let plots = region.plots;
        (plots.start..plots.start + plots.len).filter_map(|index| self.shown(index as usize))
    }

    /// What those cover, if there are any.
    #[inline(never)]
    pub fn explored(&self, region: &Region) -> Option<Rect> {
        let rooms = self.rooms(region).map(|it| self.cover(it.corner, it.size));
        rooms.reduce(union)
    }

    /// All of each area that has a room drawn.
    #[inline(never)]
    pub fn extent(&self) -> Rect {
        let reached = (self.yard.regions.iter()).filter(|it| self.rooms(it).next().is_some());
        let here = self.cover(self.here.corner, self.here.size);
        reached.fold(here, |all, it| union(all, self.cover(it.corner, it.size)))
    }

    /// Where the player is.
    #[inline(never)]
    pub fn player(&self) -> Point {
        let at = self.world.player().map(|player| player.position.floor());
        let at = at.and_then(|at| self.locate(self.world.room.fact(), at));
        at.unwrap_or(self.project(self.here.corner))
    }
}
