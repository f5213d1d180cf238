//! The chart: every room, with its things, its ends and the legs that are drawn in its map.

mod deed;
mod leg;
mod needs;
mod recorded;
mod room;

use anyhow::{Context, Result};
use hawser::data::{Itinerary, Name, Place};
use hawser_assets::Compiled;

pub use self::deed::{Deed, Fight};
pub use self::leg::{Corner, Leg};
pub(crate) use self::needs::all_upgrades;
pub use self::needs::{Needs, Signal, UPGRADES, gear_words, key_in};
pub use self::room::{End, Portal, Room, Thing, kind_called};

/// The name of the door that a boss opens, back towards the start of its area. It is on no map.
pub const SHORT_CUT: &str = "shortcut";

/// The whole game, as the search sees it.
#[derive(Clone)]
pub struct Chart<'a> {
    /// Every room, in order of area and name.
    pub rooms: Vec<Room<'a>>,
    /// The rooms that stand alone, as the trials' do. They are not among those.
    pub alone: Vec<Room<'a>>,
    /// What the game plays from.
    pub compiled: &'a Compiled,
    /// The rooms that [`Chart::as_recorded`] has set aside.
    pub new_rooms: Vec<Room<'a>>,
    /// Doors into those, each with the place beyond that it leads to instead.
    bypasses: Vec<(Place, Place)>,
}

/// One end of one room, by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// The room, in the chart.
    pub room: usize,
    /// The end, in the room.
    pub end: usize,
}

impl<'a> Chart<'a> {
    /// Reads the legs of the maps that `compiled` was made from.
    pub fn read(compiled: &'a Compiled) -> Result<Self> {
        let rooms = compiled.rooms().map(|(area, name)| {
            Room::new(compiled, area, name).with_context(|| format!("{area}/{name}"))
        });
        let mut rooms: Vec<_> = rooms.collect::<Result<_>>()?;
        recorded::leave_out_rooms_for_two(&mut rooms);
        let (alone, rooms) = rooms.into_iter().partition(Room::stands_alone);
        Ok(Self {
            rooms,
            alone,
            compiled,
            new_rooms: Vec::new(),
            bypasses: Vec::new(),
        })
    }

    /// Where the game puts a player who travels to `place`.
    pub fn find(&self, place: Place) -> Option<Spot> {
        let called = |name: Name| {
            let wanted = Place::start_of(place.area, name);
            let mut rooms = self.rooms.iter();
            rooms.position(|room| room.ends[Room::START].place == wanted)
        };
        let first = || called(self.compiled.assets(place.area)?.area.area.first()?.start);
        let room = called(place.room).or_else(first)?;
        let mut ends = self.rooms[room].ends.iter();
        let end = ends.position(|end| end.place.spot == place.spot);
        Some(Spot {
            room,
            end: end.unwrap_or(Room::START),
        })
    }

    /// The end at `spot`.
    pub fn end(&self, spot: Spot) -> &End {
        &self.rooms[spot.room].ends[spot.end]
    }

    /// Where the player is after leaving by `spot`; or `None` if that ends the game.
    pub fn beyond(&self, spot: Spot) -> Option<Spot> {
        match self.end(spot).portal {
            Portal::Door(to) | Portal::Elevator(Some(to)) => self.find(to),
            Portal::Elevator(None) => None,
            Portal::Start | Portal::Station | Portal::Logbook => Some(spot),
        }
    }

    /// Whether `spot` is a door that leads to itself, until the area beyond it is drawn.
    pub fn is_placeholder(&self, spot: Spot) -> bool {
        let end = self.end(spot);
        end.portal == Portal::Door(end.place)
    }

    /// The fact of the boss of `area` being beaten, which is what its elevator waits for.
    pub fn victory(&self, area: &str) -> Option<Name> {
        let mut rooms = self.rooms.iter().filter(|room| room.area == area);
        rooms.find_map(|room| {
            let mut cages = room.things.iter().filter(|it| it.kind.name == "elevator");
            Some(room.fact(cages.find_map(Thing::awaits)?))
        })
    }

    /// Every drawn leg, by the indices of its room and itself.
    pub fn legs(&self) -> impl Iterator<Item = (usize, usize)> {
        let rooms = self.rooms.iter().enumerate();
        rooms.flat_map(|(room, it)| (0..it.legs.len()).map(move |leg| (room, leg)))
    }

    /// The areas from a new game to the ending, in order.
    pub fn story(&self) -> Vec<&'a str> {
        let areas = self.compiled.areas.iter().map(|area| area.name.as_str());
        let chapters = Itinerary::of(&self.compiled.shared.bundle())
            .chapters
            .iter();
        chapters
            .filter_map(|it| areas.clone().find(|&name| Name::of(name) == it.area))
            .collect()
    }

    /// Every end of every room.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let rooms = self.rooms.iter().enumerate();
        rooms.flat_map(|(room, it)| (0..it.ends.len()).map(move |end| Spot { room, end }))
    }

    /// `spot` in words.
    pub fn describe(&self, spot: Spot) -> String {
        format!("{} {}", self.rooms[spot.room].path(), self.end(spot).name)
    }
}
