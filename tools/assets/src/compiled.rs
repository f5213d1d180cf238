//! The compiler's result, and the archive that is made from it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use hawser::data::pack::Directory;
use hawser::data::sound::{SAMPLES_END, SAMPLES_START};
use hawser::data::{Assets, Bundle, Name};
use hawser::scenes::Play;

use crate::budget::{Budget, Budgets, Unit};
use crate::emit::vram::Upload;
use crate::layout::{Layout, Misfit};
use crate::pack::{self, Compression, PackWriter};
use crate::problem::{Problem, Problems, Site};
use crate::world::World;

// The shares of the stand-alone executable, which must hold the whole game in 1.5 MiB.
const PACKED_SOUND_BYTES: usize = 250 * 1024;
const PACKED_SHARED_BYTES: usize = 160 * 1024;
const PACKED_AREA_BYTES: usize = 120 * 1024;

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

    fn writer(&self) -> PackWriter {
        let mut writer = PackWriter::default();
        writer.resident(bytemuck::cast_slice(&self.resident));
        for upload in &self.uploads {
            writer.vram(upload.x, upload.y, upload.width, &upload.halfwords);
        }
        writer
    }
}

/// All the assets, checked and laid out, and not yet compressed.
pub struct Compiled {
    /// What is always loaded.
    pub shared: Contents,
    /// The areas, in order of name.
    pub areas: Vec<Contents>,
    /// What goes to sound RAM; nothing if sound was left out.
    pub samples: Vec<u8>,
    /// Every file that was read, sound aside, by its path within the asset folder.
    pub sources: BTreeSet<PathBuf>,
    pub(crate) root: PathBuf,
    pub(crate) world: World,
    pub(crate) shared_pages: usize,
}

/// The game's one data file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Archive {
    /// A whole number of sectors.
    pub bytes: Vec<u8>,
    /// Every budget of every pack.
    pub budgets: Vec<Budget>,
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

    /// Packs everything, with each area's code from `overlays`, and holds the packs to their budgets.
    pub fn archive(
        &self,
        overlays: &BTreeMap<String, Vec<u8>>,
        compression: &Compression,
    ) -> Result<Archive, Problems> {
        const LESS_ART: &str =
            "remove some frames, or calm the noise and dither in the largest pictures";
        let mut problems = Problems::default();
        let mut all_budgets = Vec::new();
        let mut packs = Vec::new();
        let is_packed = matches!(compression, Compression::Best { .. });
        for (index, contents) in std::iter::once(&self.shared).chain(&self.areas).enumerate() {
            let is_shared = index == 0;
            let mut writer = contents.writer();
            if is_shared {
                writer.sound(SAMPLES_START, &self.samples);
            } else if let Some(code) = overlays.get(&contents.name) {
                writer.overlay(code);
            }
            let pack = writer.finish(compression);
            let bytes = pack.words.len() * 4 - pack.sound_bytes;
            all_budgets.extend(contents.budgets.iter().cloned());
            if is_packed && is_shared {
                let mut budgets = Budgets::new(&contents.name, Path::new(""), &mut problems);
                budgets.report(
                    "packed art",
                    bytes,
                    PACKED_SHARED_BYTES,
                    Unit::Bytes,
                    LESS_ART,
                );
                let less_sound = "shorten some sounds, or lower their sample rates";
                budgets.report(
                    "packed sound",
                    pack.sound_bytes,
                    PACKED_SOUND_BYTES,
                    Unit::Bytes,
                    less_sound,
                );
                budgets.note(
                    "sound RAM",
                    self.samples.len(),
                    (SAMPLES_END - SAMPLES_START) as usize,
                    Unit::Bytes,
                );
                all_budgets.extend(budgets.finish());
            } else if is_packed {
                let mut budgets = Budgets::new(
                    &contents.name,
                    &Path::new("areas").join(&contents.name),
                    &mut problems,
                );
                budgets.report("packed", bytes, PACKED_AREA_BYTES, Unit::Bytes, LESS_ART);
                all_budgets.extend(budgets.finish());
            }
            packs.push((
                if is_shared {
                    Directory::SHARED
                } else {
                    Name::of(&contents.name).0
                },
                pack,
            ));
        }

        let areas = Site::new(Path::new("areas"));
        for name in overlays.keys().filter(|name| self.area(name).is_none()) {
            problems.add(areas.problem(
                format!("the game has code for an area `{name}`, which has no folder"),
                "add the folder",
            ));
        }
        let bytes = pack::archive(
            &packs
                .iter()
                .map(|(name, pack)| (*name, pack))
                .collect::<Vec<_>>(),
        );
        if bytes.is_none() {
            problems.add(areas.problem(
                format!("there are more than {} areas", Directory::CAPACITY - 1),
                "join some",
            ));
        }
        problems.or(
            &self.root,
            bytes.map(|bytes| Archive {
                bytes,
                budgets: all_budgets,
            }),
        )
    }
}
