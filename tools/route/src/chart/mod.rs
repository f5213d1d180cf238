//! The chart: every room, with its things, its ends and the legs that are drawn in its map.

mod deed;
mod leg;
mod needs;
mod recorded;
mod room;

use std::path::Path;

use anyhow::{Context, Result};
use hawser::data::{Itinerary, Name, Place};
use hawser_assets::Compiled;

pub use self::deed::{Deed, Fight};
pub use self::leg::{Corner, Leg};
pub(crate) use self::needs::all_upgrades;
pub use self::needs::{Needs, UPGRADES, gear_words};
pub use self::room::{End, Portal, Room, Thing, kind_called};

/// The whole game, as the search sees it.
#[derive(Clone)]
pub struct Chart<'a> {
    /// Every room, in order of area and name.
    pub rooms: Vec<Room<'a>>,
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
    /// Reads the legs of the maps that `compiled` was made from. `read` gives a file's bytes by its
    /// path within the asset folder.
    pub fn read_with(
        compiled: &'a Compiled,
        read: impl Fn(&Path) -> std::io::Result<Vec<u8>>,
    ) -> Result<Self> {
        let mut loader =
            tiled::Loader::with_reader(|path: &Path| read(path).map(std::io::Cursor::new));
        let rooms = compiled.rooms().map(|(area, name)| {
            let path = format!("areas/{area}/rooms/{name}.tmx");
            let map = loader.load_tmx_map(&path);
            let map = map.with_context(|| format!("cannot read {path}"))?;
            Room::new(compiled, area, name, &map).context(path)
        });
        Ok(Self {
            rooms: rooms.collect::<Result<_>>()?,
            compiled,
            new_rooms: Vec::new(),
            bypasses: Vec::new(),
        })
    }

    /// Reads the legs of the maps in the asset folder `root`.
    pub fn read(compiled: &'a Compiled, root: &Path) -> Result<Self> {
        Self::read_with(compiled, |path| std::fs::read(root.join(path)))
    }

    /// Where the game puts a player who travels to `place`.
    pub fn find(&self, place: Place) -> Option<Spot> {
        let called = |name: Name| {
            let wanted = (place.area, name);
            let mut rooms = self.rooms.iter();
            rooms.position(|room| (Name::of(room.area), Name::of(room.name)) == wanted)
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
