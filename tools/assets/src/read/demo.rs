//! The recording that the title plays when it is left alone.

use std::path::Path;

use hawser::data::{Beat, Name, Place};
use hawser::input::Pad;
use hawser::input::recording::Recording;
use hawser::scenes::Play;

use super::area::Area;
use super::files::Files;
use problem::{Problem, Site};

const FILE: &str = "demo.rec";

/// Where the demo begins and what the pad does, if there is one.
pub fn read(files: Files, areas: &[Area]) -> Result<Option<(Place, Vec<Beat>)>, Problem> {
    let path = Path::new(FILE);
    if !files.has_optional(path)? {
        return Ok(None);
    }
    let (text, site) = (files.text(path)?, Site::new(path));
    let recording = Recording::parse(&text)
        .map_err(|error| site.problem(error.to_string(), "mend that line"))?;
    let (area, room) = recording.room().ok_or_else(|| {
        site.problem(
            "it does not say where it starts",
            "begin it with `room AREA/ROOM`",
        )
    })?;
    let home = (areas.iter())
        .find(|home| home.name == area && Name::of(area) == Play::NEW_GAME.area)
        .ok_or_else(|| {
            site.problem(
                format!("it starts in `{area}`, which is not loaded on the title"),
                "record it in the area where a new game begins",
            )
        })?;
    if !home.rooms.contains_key(room) {
        return Err(site.unknown("room", room, home.rooms.keys()));
    }
    let beats = recording.holds().filter(|hold| hold.ticks > 0).map(|hold| {
        let buttons = hold.pad.buttons;
        let ticks = u16::try_from(hold.ticks).ok();
        let ticks = ticks
            .filter(|_| hold.pad == Pad::holding(buttons))
            .ok_or_else(|| {
                site.problem(
                    format!("a demo cannot hold the line `{hold}`"),
                    "use buttons and no sticks, for at most 65535 ticks a line",
                )
            })?;
        Ok(Beat {
            ticks,
            buttons: buttons.bits(),
        })
    });
    let start = Place::start_of(Name::of(area), Name::of(room));
    Ok(Some((start, beats.collect::<Result<_, _>>()?)))
}
