//! Where things are on the map, and which of them the pilot knows of.

use crate::actors::items::equipment;
use crate::actors::parts::goods::Goods;
use crate::data::{Assets, Goal, Itinerary, Name, Placement, Room, TILE};
use crate::math::{Point, floor};
use crate::scenes::Play;
use crate::scenes::progress::{self, knows};
use crate::world::World;

/// The loaded area, as far as the pilot knows it.
pub struct Survey<'a> {
    /// The game.
    pub world: &'a World,
    /// What is loaded.
    pub assets: &'a Assets<'a>,
    /// Which area it is.
    pub area: Name,
    /// Pixels a tile.
    pub zoom: i32,
}

impl<'a> Survey<'a> {
    /// The area that `world` is in.
    pub fn new(world: &'a World, assets: &'a Assets<'a>, zoom: i32) -> Self {
        Self {
            world,
            assets,
            area: world.area(),
            zoom,
        }
    }

    /// A distance in a room, as it is on the map.
    #[inline(never)]
    pub fn reduce(&self, [x, y]: [i16; 2]) -> Point {
        Point::new(
            i32::from(x) * self.zoom / TILE,
            i32::from(y) * self.zoom / TILE,
        )
    }

    /// How large `room` is on the map.
    pub fn size(&self, room: &Room) -> Point {
        let [columns, rows] = room.size.map(i32::from);
        Point::new(columns * self.zoom, rows * self.zoom)
    }

    /// Whether the pilot knows `fact`.
    pub fn knows(&self, fact: Name) -> bool {
        knows(&self.world.pilot, fact)
    }

    /// Whether the player is in `room`.
    #[inline(never)]
    pub fn is_here(&self, room: Name) -> bool {
        let entrance = &self.world.room.entrance;
        (entrance.area, entrance.room) == (self.area, room)
    }

    /// The Workshop's rooms do not fit together, so there only the player's is shown.
    #[inline(never)]
    pub fn shows(&self, room: Name) -> bool {
        let fits = self.area != Play::WORKSHOP.area;
        self.is_here(room) || (fits && self.knows(self.area.join(room)))
    }

    /// The top-left corner of `room` on the map.
    #[inline(never)]
    pub fn corner(&self, room: Name) -> Point {
        let fact = self.area.join(room);
        let plot = Itinerary::of(&self.assets.shared)
            .plots
            .iter()
            .find(|plot| plot.fact == fact);
        let [x, y] = plot.map_or([0; 2], |plot| plot.corner);
        Point::new(i32::from(x) * self.zoom, i32::from(y) * self.zoom)
    }

    /// The bottom-right corner of the map.
    pub fn far_corner(&self) -> Point {
        (self.assets.area.rooms.iter()).fold(Point::new(0, 0), |far, room| {
            let own = self.corner(room.name) + self.size(room);
            Point::new(far.x.max(own.x), far.y.max(own.y))
        })
    }

    /// Where the player is on the map.
    #[inline(never)]
    pub fn player(&self) -> Point {
        let corner = self.corner(self.world.room.map.name);
        self.world.player().map_or(corner, |player| {
            corner + self.reduce([player.position.x, player.position.y].map(|at| floor(at) as i16))
        })
    }

    /// The actor that a room of this area places as `id`.
    #[inline(never)]
    pub fn placed(&self, id: Name) -> Option<&'a Placement> {
        (self.assets.area.placements.iter()).find(|placed| placed.id == id)
    }

    /// What to do and where, in pieces.
    pub fn describe(&self, goal: &Goal) -> [&'a str; 3] {
        let (area, shared) = (&self.assets.area, &self.assets.shared);
        let room = area.rooms.iter().find(|room| room.name == goal.place.room);
        let (Some(placed), Some(room)) = (self.placed(goal.place.spot), room) else {
            return [
                "Ride the lift",
                ": ",
                progress::area_title(shared, goal.place.area),
            ];
        };
        let task = match goal.task {
            Goal::UPGRADE => Goods::chosen(equipment::KIND.property(placed, "goods") as usize).take,
            Goal::BOSS => "Clear the way",
            _ => "Ride the cage",
        };
        [task, ": ", area.text(room.title)]
    }
}
