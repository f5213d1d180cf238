//! `trials.toml`, where `cargo xtask route --trials` leaves the run that it found for each course.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::area::Area;
use super::files::Files;
use super::text::Toml;
use problem::Problem;

const FILE: &str = "trials.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    ticks: u16,
    ghost: Vec<[u8; 3]>,
}

/// One course's run.
#[derive(Clone, Debug)]
pub struct Run {
    pub area: String,
    pub room: String,
    pub title: String,
    pub ticks: u16,
    pub ghost: Vec<[u8; 3]>,
}

/// The runs, if there is a file of them. One whose room has gone is left out.
pub fn read(files: Files, areas: &[Area]) -> Result<Vec<Run>, Problem> {
    let path = Path::new(FILE);
    if !files.has_optional(path)? {
        return Ok(Vec::new());
    }
    let (table, _) = Toml::read::<BTreeMap<String, Entry>>(files, path)?;
    let runs = table.into_iter().filter_map(|(place, entry)| {
        let (area, room) = place.split_once('/')?;
        let map = areas
            .iter()
            .find(|it| it.name == area)?
            .rooms
            .get(room)?
            .as_ref()?;
        Some(Run {
            area: area.to_owned(),
            room: room.to_owned(),
            title: map.properties.get("title").unwrap_or_default().to_owned(),
            ticks: entry.ticks,
            ghost: entry.ghost,
        })
    });
    Ok(runs.collect())
}
