//! Compiles one area again with other rooms in it, for tests.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hawser::data::Bundle;

use crate::read::area::{Area, read_rooms};
use crate::read::dialogue;
use crate::read::files::{Files, stem};
use crate::{Compiled, Contents, Sketch, emit};
use problem::{Problems, Site};

impl Compiled {
    /// The area called `area`, with its own art and with these rooms in place of its own. The
    /// first is where it starts. Scripts in `dialogue` are added to the area's.
    pub fn sketched_area(
        &self,
        area: &str,
        rooms: &[Sketch],
        dialogue: &str,
    ) -> Result<Contents, Problems> {
        self.area_with_rooms(area, rooms.iter().flat_map(Sketch::files), dialogue)
    }

    /// As [`Self::sketched_area`], many times sooner and with no uploads: enough to run the game
    /// and to read its drawing commands, but not to see the picture.
    pub fn sketched_tables(
        &self,
        area: &str,
        rooms: &[Sketch],
        dialogue: &str,
    ) -> Result<Contents, Problems> {
        let art = self.area(area).map(Contents::bundle);
        self.rebuilt_area(area, art, rooms.iter().flat_map(Sketch::files), dialogue)
    }

    /// As [`Self::sketched_area`], for any files laid over the area's `rooms` folder. Its rooms
    /// are the `.tmx` files among them.
    pub fn area_with_rooms(
        &self,
        area: &str,
        files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>,
        dialogue: &str,
    ) -> Result<Contents, Problems> {
        self.rebuilt_area(area, None, files, dialogue)
    }

    fn rebuilt_area(
        &self,
        area: &str,
        art: Option<Bundle>,
        files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>,
        dialogue: &str,
    ) -> Result<Contents, Problems> {
        let mut problems = Problems::default();
        let Some(real) = self.world.areas.iter().find(|real| real.name == area) else {
            problems.add(Site::new(Path::new("areas")).unknown(
                "area",
                area,
                self.areas.iter().map(|area| &area.name),
            ));
            return problems.or(&self.world.root, None);
        };
        let script_path = real.folder.join(dialogue::FILE);
        let mut maps = Vec::new();
        let mut extra = BTreeMap::from([(script_path.clone(), dialogue.into())]);
        for (path, bytes) in files {
            let path = real.folder.join("rooms").join(path);
            maps.extend(
                path.extension()
                    .is_some_and(|extension| extension == "tmx")
                    .then(|| path.clone()),
            );
            extra.insert(path, bytes);
        }
        let files = Files {
            root: &self.world.root,
            extra: &extra,
            log: &RefCell::default(),
        };

        let mut area = Area {
            name: real.name.clone(),
            folder: real.folder.clone(),
            settings: real.settings.clone(),
            sheets: real.sheets.clone(),
            animations: real.animations.clone(),
            scripts: real.scripts.clone(),
            rooms: read_rooms(files, &maps, &mut problems),
        };
        if let (Some(settings), Some(first)) = (&mut area.settings, maps.first()) {
            settings.start.0 = stem(first);
        }
        let added = dialogue::read(
            files,
            &script_path,
            &self.world.shared,
            &real.animations,
            &mut problems,
        );
        area.scripts
            .get_or_insert_default()
            .extend(added.into_iter().flatten());
        // A test can raise a signal itself, so its rooms may wait for any that the game has.
        let everywhere = self.world.areas.iter().chain([&area]);
        let signals = self.world.signals(everywhere, &mut problems);
        let contents = emit::area::emit(
            &self.world,
            &area,
            signals.as_ref(),
            art,
            &sound::Bank::default(),
            &self.shared_art,
            &mut problems,
        );
        problems.or(&self.world.root, Some(contents))
    }
}
