//! Doors: rectangles on a room's edge, each leading to another door.

use hawser::data::{Door, Fence, Name, Place, TILE};

use super::room::RoomWriter;
use crate::read::area::Area;
use crate::read::tiled::Object;
use crate::world::DOOR;
use problem::{Problem, Site};

impl RoomWriter<'_> {
    pub(super) fn door(&self, object: &Object) -> Result<Door, Problem> {
        let site = &object.site;
        self.check_properties(object)?;
        if object.name.is_empty() {
            return Err(site.problem(
                "the door has no name",
                "name it, so that another door can lead to it",
            ));
        }
        let room = self.map.size();
        let near = [0, 1].map(|axis| object.corner[axis].clamp(0, room[axis]));
        let far = [0, 1].map(|axis| (object.corner[axis] + object.size[axis]).clamp(0, room[axis]));
        let size = [far[0] - near[0], far[1] - near[1]];

        // In a corner it touches two edges, and lies along one of them.
        let edges = [
            ([-1, 0], near[0] == 0),
            ([1, 0], far[0] == room[0]),
            ([0, -1], near[1] == 0),
            ([0, 1], far[1] == room[1]),
        ];
        let touched = edges
            .into_iter()
            .filter(|&(_, touches)| touches && !size.contains(&0));
        let Some((outward, _)) =
            touched.max_by_key(|&([across, _], _)| if across == 0 { size[0] } else { size[1] })
        else {
            let remedy = format!(
                "draw it as a rectangle that reaches an edge: the room is {} x {} pixels",
                room[0], room[1]
            );
            return Err(site.problem("the door is not on an edge of the room", remedy));
        };
        let steps = |axis: usize| match outward[axis] {
            -1 => (0..1).step_by(1),
            1 => (room[axis] - 1..room[axis]).step_by(1),
            _ => (near[axis] / TILE * TILE..far[axis]).step_by(TILE as usize),
        };
        if steps(0).all(|x| steps(1).all(|y| self.map.shape_at(x, y).is_solid())) {
            return Err(site.problem(
                "the door is walled up",
                "erase the solid tiles at the room's edge",
            ));
        }
        let (corner, size) = (near.map(|at| at as i16), size.map(|side| side as i16));
        Ok(Door {
            name: Name::of(&object.name),
            to: self.destination(object)?,
            corner,
            size,
            outward,
            turnstile: object.properties.flag("turnstile", site)?.into(),
            fence: Fence::default(),
        })
    }

    fn destination(&self, object: &Object) -> Result<Place, Problem> {
        let site = &object.site;
        let parts: Vec<&str> = object
            .properties
            .get("to")
            .unwrap_or_default()
            .split(['/', '\\'])
            .map(str::trim)
            .collect();
        let (area, room, door) = match parts[..] {
            [room, door] => (self.area, room, door),
            [area, room, door] => (self.area_called(area, site)?, room, door),
            _ => {
                return Err(site.problem(
                    "the door leads nowhere",
                    "set its property `to` to room/door, or area/room/door",
                ));
            }
        };
        let map = area
            .rooms
            .get(room)
            .ok_or_else(|| site.unknown("room", room, area.rooms.keys()))?;
        if let Some(map) = map {
            let doors = map
                .objects
                .iter()
                .filter(|other| other.class == DOOR)
                .map(|other| &other.name);
            if !doors.clone().any(|name| name == door) {
                return Err(site.unknown(&format!("door in `{room}` called"), door, doors));
            }
        }
        Ok(Place {
            area: Name::of(&area.name),
            room: Name::of(room),
            spot: Name::of(door),
        })
    }

    pub(super) fn area_called(&self, name: &str, site: &Site) -> Result<&Area, Problem> {
        let areas = std::iter::once(self.area).chain(&self.world.areas);
        let mut found = areas.filter(|area| area.name == name);
        found.next().ok_or_else(|| {
            site.unknown("area", name, self.world.areas.iter().map(|area| &area.name))
        })
    }
}
