//! One folder under `areas/`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::ByName;
use super::backdrop::{Backdrop, BackdropTable};
use super::dialogue::{self, Page};
use super::files::{Files, stem};
use super::shared::Shared;
use super::sheet::{self, Sheet};
use super::text::Toml;
use super::tiled::{Map, MapReader};
use crate::names::Names;
use problem::{Problems, Site};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AreaFile {
    title: Spanned<String>,
    tune: Option<Spanned<String>>,
    boss_tune: Option<Spanned<String>>,
    start: Spanned<String>,
    place: Option<[i8; 2]>,
    #[serde(default)]
    backdrop: BTreeMap<String, BackdropTable>,
}

/// What `area.toml` says. Each word comes with the place that it was written.
#[derive(Clone)]
pub struct Settings {
    pub title: (String, Site),
    pub tune: Option<(String, Site)>,
    pub boss_tune: Option<(String, Site)>,
    pub start: (String, Site),
    /// Which way it lies from the middle of the yard: east, and down.
    pub place: Option<[i8; 2]>,
    pub backdrops: ByName<Backdrop>,
}

#[derive(Clone)]
pub struct Area {
    pub name: String,
    pub folder: PathBuf,
    pub settings: Option<Settings>,
    pub sheets: ByName<Sheet>,
    /// Its own and the shared ones.
    pub animations: Names,
    pub scripts: Option<ByName<Vec<Page>>>,
    pub rooms: ByName<Map>,
}

impl Area {
    pub fn read(files: Files, folder: &Path, shared: &Shared, problems: &mut Problems) -> Self {
        let sprites = folder.join("sprites");
        let mut animations = shared.animations.clone();
        let sheets = sheet::read_folder(
            files,
            &sprites,
            &[],
            &shared.sheets,
            &mut animations,
            problems,
        );
        for name in sheets
            .keys()
            .filter(|name| shared.sheets.contains_key(*name))
        {
            let site = Site::new(&sprites.join(format!("{name}.png")));
            problems.add(site.problem(
                format!("there is a shared sheet `{name}` too"),
                "rename one of them",
            ));
        }
        let rooms = folder.join("rooms");
        let maps = files.list(&rooms, "tmx");
        for stray in files.list(folder, "tmx") {
            problems.add(Site::new(&stray).problem(
                "this map would be left out of the game",
                "save it in the area's `rooms` folder",
            ));
        }
        // An export that is kept beside its map is fine.
        let is_export = |path: &PathBuf| maps.iter().any(|map| stem(map) == stem(path));
        let json = ["tmj", "json"].map(|extension| files.list(&rooms, extension));
        for path in json.iter().flatten().filter(|path| !is_export(path)) {
            problems.add(Site::new(path).problem(
                "the build does not read maps in JSON",
                format!(
                    "in Tiled, choose File > Save As, the type \"Tiled map files\", and the name {}.tmx",
                    stem(path)
                ),
            ));
        }
        Self {
            name: stem(folder),
            folder: folder.to_owned(),
            settings: read_settings(files, &folder.join("area.toml"), problems),
            sheets,
            scripts: dialogue::read(
                files,
                &folder.join(dialogue::FILE),
                shared,
                &animations,
                problems,
            ),
            rooms: read_rooms(files, &maps, problems),
            animations,
        }
    }
}

pub fn read_rooms(files: Files, paths: &[PathBuf], problems: &mut Problems) -> ByName<Map> {
    let mut reader = MapReader::new(files);
    let mut names = Names::default();
    let read = |path: &PathBuf| {
        problems.keep(names.claim("room", &stem(path), &Site::new(path)));
        (stem(path), reader.read(path, problems))
    };
    paths.iter().map(read).collect()
}

fn read_settings(files: Files, path: &Path, problems: &mut Problems) -> Option<Settings> {
    let (file, toml) = problems.keep(Toml::read::<AreaFile>(files, path))?;
    let located = |word: Spanned<String>| (word.get_ref().trim().to_owned(), toml.at(word.span()));
    let mut names = Names::default();
    let backdrops = file.backdrop.iter().map(|(name, table)| {
        problems.keep(names.claim("backdrop", name, &toml.site));
        (name.clone(), Backdrop::read(files, table, &toml, problems))
    });
    Some(Settings {
        backdrops: backdrops.collect(),
        title: located(file.title),
        tune: file.tune.map(located),
        boss_tune: file.boss_tune.map(located),
        start: located(file.start),
        place: file.place,
    })
}
