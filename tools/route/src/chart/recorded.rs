//! The game as the recordings know it, so that a room which is still being drawn fails no test.

use std::collections::BTreeSet;

use hawser::data::{Name, Place};

use super::{Chart, Portal, Room, Spot};
use crate::draft::{Draft, Visit};

impl Chart<'_> {
    /// Sets aside each room that none of `drafts` visits. Where one of them went straight from door
    /// to door and such a room now stands between, the two doors are joined again. Any other door
    /// into it is left out, with the legs that use that door.
    pub fn as_recorded(mut self, drafts: &[Draft]) -> Self {
        let visits = drafts.iter().flat_map(|draft| &draft.visits);
        let known: BTreeSet<_> = visits.map(|visit| visit.room.clone()).collect();
        let is_known = |room: &Room| known.contains(&room.path());
        let new_rooms = self.rooms.iter().filter(|room| !is_known(room));
        let new_rooms: Vec<_> = new_rooms.map(|it| it.ends[Room::START].place).collect();
        let is_new = |to: Place| new_rooms.contains(&Place::start_of(to.area, to.room));

        for pair in drafts.iter().flat_map(|draft| draft.visits.windows(2)) {
            let exit = self.spot_of(&pair[0], pair[0].to.as_deref());
            let Some((exit, entrance)) = exit.zip(self.spot_of(&pair[1], Some(&pair[1].from)))
            else {
                continue;
            };
            for (door, beyond) in [(exit, entrance), (entrance, exit)] {
                let place = self.end(beyond).place;
                match &mut self.rooms[door.room].ends[door.end].portal {
                    Portal::Door(to) if is_new(*to) => {
                        self.bypasses.push((std::mem::replace(to, place), place));
                    }
                    _ => {}
                }
            }
        }

        let set_aside: Vec<_>;
        (self.rooms, set_aside) = self.rooms.into_iter().partition(is_known);
        self.new_rooms.extend(set_aside);
        (self.rooms.iter_mut()).for_each(|room| room.leave_out_doors(is_new));
        self
    }

    fn spot_of(&self, visit: &Visit, end: Option<&str>) -> Option<Spot> {
        let room = self.rooms.iter().position(|it| it.path() == visit.room)?;
        let mut ends = self.rooms[room].ends.iter();
        let end = ends.position(|it| Some(it.name.as_str()) == end)?;
        Some(Spot { room, end })
    }

    /// Where a door that the maps lead `to` comes out.
    pub fn bypass(&self, to: Place) -> Place {
        let bypass = self.bypasses.iter().find(|(new, _)| *new == to);
        bypass.map_or(to, |&(_, beyond)| beyond)
    }

    /// The facts that stand for the rooms which are set aside, and for what is placed in them.
    pub fn new_facts(&self) -> impl Iterator<Item = Name> {
        self.new_rooms.iter().flat_map(|room| {
            let things = room.things.iter().map(|thing| thing.placed.id);
            things.chain([Name::of(room.area).join(Name::of(room.name))])
        })
    }
}

/// Takes out each room that is aside and has a door, and the doors into it. The search has one pad.
pub(super) fn leave_out_rooms_for_two(rooms: &mut Vec<Room>) {
    let is_for_two = |room: &Room| {
        let mut records = room.assets.area.rooms.iter();
        records.any(|it| it.name == Name::of(room.name) && it.aside != 0 && !it.stands_alone())
    };
    let gone = rooms.iter().filter(|room| is_for_two(room));
    let gone = Vec::from_iter(gone.map(|room| room.ends[Room::START].place));
    rooms.retain(|room| !is_for_two(room));
    for room in rooms {
        room.leave_out_doors(|to| gone.contains(&Place::start_of(to.area, to.room)));
    }
}

impl Room<'_> {
    fn leave_out_doors(&mut self, leads_away: impl Fn(Place) -> bool) {
        for end in (0..self.ends.len()).rev() {
            if matches!(self.ends[end].portal, Portal::Door(to) if leads_away(to)) {
                self.leave_out(end);
            }
        }
    }

    fn leave_out(&mut self, end: usize) {
        self.ends.remove(end);
        self.legs.retain(|leg| leg.from != end && leg.to != end);
        for leg in &mut self.legs {
            leg.from -= usize::from(leg.from > end);
            leg.to -= usize::from(leg.to > end);
        }
    }
}
