//! The checkout's assets, for the verbs that play or draw on the host.

use anyhow::{Result, anyhow, ensure};
use hawser_assets::{Compiled, Options, suggest};
use image::host;

/// Compiles all but the sound.
pub fn compile() -> Result<Compiled> {
    let options = Options {
        sound: false,
        ..Options::default()
    };
    let compiled = hawser_assets::compile(&host::root().join("assets"), &options)?;
    eprint!("{}", compiled.notes);
    Ok(compiled)
}

/// The area and the room that `name` means. It is `AREA`, `ROOM` or `AREA/ROOM`.
pub fn find_place<'a>(compiled: &'a Compiled, name: &str) -> Result<(&'a str, Option<&'a str>)> {
    if let Some(area) = compiled.area(name) {
        return Ok((&area.name, None));
    }
    let areas = compiled.areas.iter().map(|area| area.name.as_str());
    let rooms = || compiled.rooms().map(|(_, room)| room);
    ensure!(
        name.contains('/') || rooms().any(|room| room == name),
        "there is no area or room `{name}`: {}",
        suggest(name, areas.chain(rooms()))
    );
    let (area, room) = compiled.find_room(name).map_err(|error| anyhow!(error))?;
    Ok((area, Some(room)))
}
