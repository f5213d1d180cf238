//! The compiler's result: every pack's contents, and what may be asked about them.

use std::collections::BTreeSet;
use std::path::PathBuf;

use hawser::data::{Assets, Bundle, Name};
use hawser::scenes::Play;

use crate::budget::Budget;
use crate::emit::vram::Upload;
use crate::lasting::Lasting;
use crate::layout::{Layout, Misfit};
use crate::pack::CutArt;
use crate::read::renamed::Fate;
use crate::read::tiled::{Map, Route};
use crate::world::World;
use problem::{Notes, Problem, Site};

/// What one pack puts in the console's memories, sound and code aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// The area's name, or `shared`.
    pub name: String,
    /// What stays in main RAM.
    pub resident: Vec<u32>,
    /// What goes to video memory.
    pub uploads: Vec<Upload>,
    /// How near it is to its limits.
    pub budgets: Vec<Budget>,
}

impl Contents {
    /// The resident tables, as the game reads them.
    ///
    /// # Panics
    /// If `resident` is no longer what the compiler wrote.
    pub fn bundle(&self) -> Bundle<'_> {
        Bundle::read(bytemuck::cast_slice(&self.resident))
            .expect("the compiler writes whole bundles")
    }

    /// Where the area's rooms lie, fitted together by their doors.
    pub fn layout(&self) -> Layout {
        Layout::of(&self.bundle())
    }
}

/// All the assets, checked and laid out, and not yet compressed.
pub struct Compiled {
    /// What is always loaded.
    pub shared: Contents,
    /// The areas, in order of name.
    pub areas: Vec<Contents>,
    /// Everything that a save can name, in order of path.
    pub lasting: Vec<Lasting>,
    /// What goes to sound RAM; nothing if sound was left out.
    pub samples: Vec<u8>,
    /// Every file that was read, sound aside, by its path within the asset folder.
    pub sources: BTreeSet<PathBuf>,
    /// What was changed or left out, a line for each file.
    pub notes: Notes,
    pub(crate) bank: sound::Bank,
    pub(crate) cut_art: CutArt,
    pub(crate) world: World,
    pub(crate) shared_art: crate::emit::Placed,
}

impl Compiled {
    /// The area whose folder is called `name`.
    pub fn area(&self, name: &str) -> Option<&Contents> {
        self.areas.iter().find(|area| area.name == name)
    }

    /// What the game sees while `area` is loaded.
    pub fn assets(&self, area: Name) -> Option<Assets<'_>> {
        let area = self
            .areas
            .iter()
            .find(|contents| Name::of(&contents.name) == area)?;
        Some(Assets {
            shared: self.shared.bundle(),
            area: area.bundle(),
        })
    }

    /// Every room, as the name of its area and its own.
    pub fn rooms(&self) -> impl Iterator<Item = (&str, &str)> {
        self.world.areas.iter().flat_map(|area| {
            area.rooms
                .keys()
                .map(|room| (area.name.as_str(), room.as_str()))
        })
    }

    fn map(&self, area: &str, room: &str) -> Option<&Map> {
        let area = self.world.areas.iter().find(|it| it.name == area)?;
        area.rooms.get(room)?.as_ref()
    }

    /// The routes that are drawn in a room.
    pub fn routes(&self, area: &str, room: &str) -> &[Route] {
        self.map(area, room).map_or(&[], |map| &map.routes)
    }

    /// The word that an object of a room has its `name` from.
    pub fn spelling(&self, area: &str, room: &str, name: Name) -> Option<&str> {
        let mut words = self
            .map(area, room)?
            .objects
            .iter()
            .map(|it| it.name.as_str());
        words.find(|word| Name::of(word) == name)
    }

    /// What `renamed.toml` says has become of the thing whose [`Lasting::path`] was `path`.
    pub fn fate(&self, path: &str) -> Fate {
        self.world.renamed.fate(path)
    }

    /// What does not stop a build, but spoils a map: rooms that do not fit together. The Workshop's
    /// are not meant to.
    pub fn warnings(&self) -> Vec<Problem> {
        let mut warnings = Vec::new();
        for (area, contents) in self.world.areas.iter().zip(&self.areas) {
            if Name::of(&area.name) == Play::WORKSHOP.area {
                continue;
            }
            let records = contents.bundle().rooms;
            for Misfit { rooms, overlap, by } in contents.layout().misfits {
                let [first, second] = rooms.map(|room| {
                    let mut names = area.rooms.keys();
                    let name = names.find(|name| Name::of(name) == records[room].name);
                    name.map_or("", String::as_str)
                });
                let how = if overlap {
                    "overlaps"
                } else {
                    "has a door that misses"
                };
                let file = self
                    .world
                    .root
                    .join(&area.folder)
                    .join(format!("rooms/{first}.tmx"));
                warnings.push(Site::new(&file).problem(
                    format!("on the area's map it {how} `{second}` by {} x {} pixels", by[0], by[1]),
                    "move a door or resize a room: side doors meet at their bottom edges, hatches at their middles",
                ));
            }
        }
        warnings
    }

    /// Finds a room written as `room` or `area/room`, or says why not.
    pub fn find_room(&self, wanted: &str) -> Result<(&str, &str), String> {
        let path = |(area, room): (&str, &str)| format!("{area}/{room}");
        let found: Vec<_> = self
            .rooms()
            .filter(|&place| place.1 == wanted || path(place) == wanted)
            .collect();
        match found[..] {
            [place] => Ok(place),
            [] => {
                let known = self.rooms().map(|place| {
                    if wanted.contains('/') {
                        path(place)
                    } else {
                        place.1.to_owned()
                    }
                });
                Err(format!(
                    "there is no room `{wanted}`: {}",
                    crate::suggest(wanted, known)
                ))
            }
            _ => Err(format!(
                "several areas have a room `{wanted}`: {}",
                crate::suggest("", found.into_iter().map(path))
            )),
        }
    }
}
