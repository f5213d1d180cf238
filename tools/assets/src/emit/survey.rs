//! A compiled area, as the shared tables ask about it.

use hawser::actors::parts::goods::Goods;
use hawser::data::{Blueprint, Bundle, Name, Place, Placement, Property, Room, TILE};

use crate::compiled::Contents;
use crate::layout::Layout;

/// One area, with its actors in the order that a player comes to their rooms.
pub struct Survey<'a> {
    pub name: Name,
    pub bundle: Bundle<'a>,
    pub layout: Layout,
    /// Its top-left corner in the yard, in tiles.
    pub corner: [i32; 2],
    pub actors: Vec<(Place, &'a Placement)>,
    kinds: &'a [Blueprint],
}

impl<'a> Survey<'a> {
    pub fn of(kinds: &'a [Blueprint], area: &'a Contents) -> Self {
        let (name, bundle) = (Name::of(&area.name), area.bundle());
        let (layout, mut actors) = (Layout::of(&bundle), Vec::new());
        let rooms = layout.order.iter().map(|&index| &bundle.rooms[index]);
        for room in rooms.filter(|room| room.aside == 0) {
            for placed in room.placements.of(bundle.placements) {
                let (start, spot) = (Place::start_of(name, room.name), placed.id);
                actors.push((Place { spot, ..start }, placed));
            }
        }
        Self {
            name,
            bundle,
            layout,
            corner: [0; 2],
            actors,
            kinds,
        }
    }

    pub fn all(&self, kind: Name) -> impl Iterator<Item = &(Place, &'a Placement)> {
        (self.actors.iter()).filter(move |(_, placed)| placed.kind == kind)
    }

    pub fn kind(&self, placed: &Placement) -> Option<&'a Blueprint> {
        (self.kinds.iter()).find(|kind| Name::of(kind.name) == placed.kind)
    }

    /// Each property of `placed`'s kind, with its value.
    pub fn properties(&self, placed: &Placement) -> impl Iterator<Item = (&'a Property, u32)> {
        let list = self.kind(placed).map_or(&[][..], |kind| kind.properties);
        list.iter().zip(placed.properties)
    }

    pub fn property(&self, placed: &Placement, name: &str) -> u32 {
        let found = self.properties(placed).find(|(it, _)| it.name == name);
        found.map_or(0, |(_, value)| value)
    }

    pub fn goods(&self, placed: &Placement) -> &'static Goods {
        Goods::chosen(self.property(placed, "goods") as usize)
    }

    /// The room called `name`, or with no name the area's first.
    pub fn room(&self, name: Name) -> Option<&'a Room> {
        let name = name.some().or(self.bundle.area.first().map(|it| it.start));
        (self.bundle.rooms.iter()).find(|room| Some(room.name) == name)
    }

    pub fn title(&self, room: Name) -> &'a str {
        (self.room(room)).map_or("", |room| self.bundle.text(room.title))
    }

    /// The tile of the yard that has this `pixel` of `room`.
    pub fn locate(&self, room: Name, pixel: [i16; 2]) -> [i16; 2] {
        let index = self.bundle.rooms.iter().position(|it| it.name == room);
        let corner = index.map_or([0; 2], |index| self.layout.corners[index]);
        [0, 1]
            .map(|axis| (self.corner[axis] + (corner[axis] + i32::from(pixel[axis])) / TILE) as i16)
    }

    /// Where in the yard the mark of `placed` goes.
    pub fn middle(&self, place: Place, placed: &Placement) -> [i16; 2] {
        let rise = (placed.size[1] / 2).max(2 * TILE as u16) as i16;
        self.locate(place.room, [placed.feet[0], placed.feet[1] - rise])
    }
}
