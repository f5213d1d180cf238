//! Compiles again after only rooms have been saved. Reading is most of a compilation's time, and
//! nearly all of it can then be spared.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use problem::Problems;

use crate::names::Names;
use crate::read::area::read_rooms;
use crate::read::files::{Files, stem};
use crate::world::{DOOR, World};
use crate::{Compiled, Options, compile, lay_out};

/// The area and the room whose map is `path`, within the asset folder.
pub fn room_of(path: &Path) -> Option<(String, String)> {
    let parts: Vec<_> = path.iter().collect();
    let is_map = path.extension()?.eq_ignore_ascii_case("tmx");
    match parts[..] {
        [areas, area, rooms, _] if is_map && areas == "areas" && rooms == "rooms" => {
            Some((stem(area.as_ref()), stem(path)))
        }
        _ => None,
    }
}

impl Compiled {
    /// What [`compile`] would give, with the same `options` as before, now that the files in
    /// `changed` have been saved, added or removed. Notes on the others may be left out.
    pub fn again(&self, changed: &BTreeSet<PathBuf>, options: &Options) -> Result<Self, Problems> {
        let (fresh, cut_art) = (self.reread(changed, options)?, self.cut_art.clone());
        Ok(Self { cut_art, ..fresh })
    }

    fn reread(&self, changed: &BTreeSet<PathBuf>, options: &Options) -> Result<Self, Problems> {
        let log = RefCell::default();
        let files = Files {
            root: &self.world.root,
            extra: &options.extra,
            log: &log,
        };
        let is_same_room = |path: &PathBuf| {
            let is_there = files.has_optional(path).is_ok_and(|found| found);
            room_of(path).is_some() && self.sources.contains(path) && is_there
        };
        if !changed.iter().all(is_same_room) {
            return compile(files.root, options);
        }

        let (mut world, mut problems) = (self.world.clone(), Problems::default());
        let mut untouched = Vec::new();
        for (area, contents) in world.areas.iter_mut().zip(&self.areas) {
            // An area's rooms are read together, since they share their tiles.
            if changed.iter().any(|path| path.starts_with(&area.folder)) {
                let maps = files.list(&area.folder.join("rooms"), "tmx");
                area.rooms = read_rooms(files, &maps, &mut problems);
            } else {
                untouched.push(contents);
            }
        }
        if landmarks(&world) != landmarks(&self.world) {
            untouched.clear();
        }
        let sources = &self.sources | &log.take().opened;
        lay_out(world, self.bank.clone(), sources, &untouched, problems)
    }
}

/// All that one area may name in another: its rooms, their doors, and its signals.
fn landmarks(world: &World) -> Vec<String> {
    let mut paths = Vec::new();
    for area in &world.areas {
        for (room, map) in &area.rooms {
            let objects = map.iter().flat_map(|map| &map.objects);
            let doors = objects.filter(|it| it.class == DOOR).map(|it| &it.name);
            paths.push(format!("{}/{room}/{:?}", area.name, Vec::from_iter(doors)));
        }
        let signals = world.signals([area], &mut Problems::default());
        let signals = signals.iter().flat_map(Names::texts);
        paths.extend(signals.map(|signal| format!("{}:{signal}", area.name)));
    }
    paths
}
