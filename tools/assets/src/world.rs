//! Everything that has been read, in which one file's references to another are looked up.

use std::path::{Path, PathBuf};

use hawser::data::{Beat, Blueprint, Name, Place, Value};

use crate::names::Names;
use crate::read::area::Area;
use crate::read::files::Files;
use crate::read::renamed::Renamed;
use crate::read::shared::Shared;
use crate::read::{demo, pars};
use problem::{Problem, Problems, Site};

/// The classes of object that are not kinds of actor.
pub const DOOR: &str = "door";
pub const PROP: &str = "prop";
pub const START: &str = "start";
/// A line along the way through a room. It is for tools, and the game never sees it.
pub const ROUTE: &str = "route";
/// The property that turns any actor or prop round.
pub const LEFT: &str = "left";
/// The tune that is silence.
const NO_TUNE: &str = "none";

#[derive(Clone)]
pub struct World {
    /// The asset folder.
    pub root: PathBuf,
    pub kinds: Vec<Blueprint>,
    pub shared: Shared,
    pub areas: Vec<Area>,
    pub demo: Option<(Place, Vec<Beat>)>,
    pub pars: Vec<pars::Run>,
    pub renamed: Renamed,
    /// The tunes, when sound is compiled.
    pub tunes: Option<Vec<String>>,
}

impl World {
    pub fn read(
        files: Files,
        kinds: &[Blueprint],
        tunes: Option<Vec<String>>,
        problems: &mut Problems,
    ) -> Self {
        let shared = Shared::read(files, problems);
        let folders = files.folders(Path::new("areas"));
        let areas: Vec<Area> = folders
            .iter()
            .map(|folder| Area::read(files, folder, &shared, problems))
            .collect();
        let mut names = Names::default();
        for area in &areas {
            problems.keep(names.claim("area", &area.name, &Site::new(&area.folder)));
        }
        Self {
            root: files.root.to_owned(),
            kinds: kinds.to_vec(),
            pars: problems.keep(pars::read(files, &areas)).unwrap_or_default(),
            demo: problems.keep(demo::read(files, &areas)).flatten(),
            renamed: Renamed::read(files, problems),
            shared,
            areas,
            tunes,
        }
    }

    pub fn tune(&self, name: &str, site: &Site) -> Result<Name, Problem> {
        match &self.tunes {
            _ if name == NO_TUNE => Ok(Name::NONE),
            Some(tunes) if !tunes.iter().any(|tune| tune == name) => {
                Err(site.unknown("tune", name, tunes))
            }
            _ => Ok(Name::of(name)),
        }
    }

    pub fn title(&self, text: &str, site: &Site) -> Result<String, Problem> {
        self.shared
            .font
            .as_ref()
            .map_or(Ok(String::new()), |font| font.title(text, site))
    }

    /// Every signal that an actor raises in `areas`, unless a room could not be read.
    pub fn signals<'a>(
        &self,
        areas: impl IntoIterator<Item = &'a Area>,
        problems: &mut Problems,
    ) -> Option<Names> {
        let mut signals = Names::default();
        for map in areas.into_iter().flat_map(|area| area.rooms.values()) {
            for object in &map.as_ref()?.objects {
                let properties = self
                    .kinds
                    .iter()
                    .filter(|kind| kind.name == object.class)
                    .flat_map(|kind| kind.properties);
                let raised = properties.filter(|property| property.value == Value::Raises);
                for signal in raised.filter_map(|property| object.properties.get(property.name)) {
                    problems.keep(signals.share("signal", signal, &object.site));
                }
            }
        }
        Some(signals)
    }
}
