//! The tables of the map: where the areas and rooms lie, and the ways between them.

use hawser::data::{Door, Name, Place, Plot, Region, TILE, Way};
use hawser::name;

use super::survey::Survey;
use super::tables::{Gazette, append};
use crate::layout::{arrange, is_passage, threshold};

/// Gives each of `surveys` its corner, by the `place` that its area asks for, and fills the tables.
pub fn emit(surveys: &mut [Survey], places: &[Option<[i8; 2]>], gazette: &mut Gazette) {
    let sizes = surveys
        .iter()
        .map(|it| it.layout.size.map(|side| side / TILE));
    let wanted: Vec<_> = sizes.zip(places.iter().copied()).collect();
    for ((survey, corner), (size, _)) in surveys.iter_mut().zip(arrange(&wanted)).zip(&wanted) {
        survey.corner = corner;
        let rooms = survey.layout.order.iter();
        let plots = rooms.map(|&it| &survey.bundle.rooms[it]).map(|room| Plot {
            fact: survey.name.join(room.name),
            corner: survey.locate(room.name, [0; 2]),
            size: room.size.map(|side| side as i16),
        });
        gazette.regions.push(Region {
            area: survey.name,
            plots: append(&mut gazette.plots, plots),
            corner: corner.map(|at| at as i16),
            size: size.map(|side| side as i16),
        });
    }
    for survey in &*surveys {
        for room in survey.bundle.rooms {
            for door in room.doors.of(survey.bundle.doors) {
                let from = End::of_door(survey, room.name, door);
                let is_long = is_passage(door) || door.to.area != survey.name;
                let sort = if is_long { Way::PASSAGE } else { Way::DOOR };
                join(from, End::at(surveys, door.to), sort, gazette);
            }
        }
        for &(place, lift) in survey.all(name!("elevator")) {
            let from = End(survey.name.join(place.room), survey.middle(place, lift));
            let [area, room] = ["area", "room"].map(|it| Name(survey.property(lift, it)));
            let to = End::at(surveys, Place::start_of(area, room));
            join(from, to, Way::ELEVATOR, gazette);
        }
    }
}

/// The index of the room whose fact is `room`.
pub fn plot(gazette: &Gazette, room: Name) -> u16 {
    let index = gazette.plots.iter().position(|plot| plot.fact == room);
    index.unwrap_or_default() as u16
}

/// A room's fact, and a tile of the yard.
struct End(Name, [i16; 2]);

impl End {
    fn of_door(survey: &Survey, room: Name, door: &Door) -> Self {
        let mut middle = threshold(door).map(|at| at as i16);
        middle[1] -= door.size[1] / 2 * door.outward[0].abs();
        Self(survey.name.join(room), survey.locate(room, middle))
    }

    /// The door that `place` names, or else the start of its room.
    fn at(surveys: &[Survey], place: Place) -> Option<Self> {
        let survey = surveys.iter().find(|it| it.name == place.area)?;
        let room = survey.room(place.room)?;
        let mut doors = room.doors.of(survey.bundle.doors).iter();
        Some(match doors.find(|door| door.name == place.spot) {
            Some(door) => Self::of_door(survey, room.name, door),
            None => Self(
                survey.name.join(room.name),
                survey.locate(room.name, room.start),
            ),
        })
    }
}

/// Adds a way, unless it is there from the other side.
fn join(from: End, to: Option<End>, sort: u32, gazette: &mut Gazette) {
    let Some(to) = to else { return };
    let (plots, ends) = (
        [from.0, to.0].map(|room| plot(gazette, room)),
        [from.1, to.1],
    );
    let is_return = |way: &Way| {
        let is_in_line = way.ends[1] == from.1 || sort == Way::ELEVATOR;
        way.plots == [plots[1], plots[0]] && way.sort == sort && is_in_line
    };
    if !gazette.ways.iter().any(is_return) {
        gazette.ways.push(Way { plots, ends, sort });
    }
}
