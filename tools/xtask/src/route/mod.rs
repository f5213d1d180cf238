//! `cargo xtask route`: finds inputs that play through rooms, so that recordings can be remade
//! when a map or a tuning number changes.

mod course;
mod moves;
mod search;

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use hawser::data::{Name, Place};
use hawser::input::Buttons;
use hawser::input::recording::Hold;
use hawser::scenes::Play;
use hawser::world::Pilot;
use hawser_assets::{Compiled, Options};

use self::course::Course;
use self::moves::Run;

/// Searches the real simulation for a way through each room in turn, and writes it as a recording.
///
/// It follows the polylines of class `route` in the maps, frobbing or shooting whatever stands at
/// their corners, until the game ends or it reaches a room with no route left. It plays as a person
/// could: with a digital pad, and holding nothing for less than six ticks.
#[derive(clap::Args)]
pub struct Route {
    /// The room to start in, as ROOM or AREA/ROOM
    room: String,
    /// The recording to write
    #[arg(short, long)]
    output: PathBuf,
}

impl Route {
    pub fn run(self) -> Result<()> {
        let root = image::host::root().join("assets");
        let assets = hawser_assets::compile(
            &root,
            &Options {
                sound: false,
                ..Options::default()
            },
        )?;
        let (area, room) = assets
            .find_room(&self.room)
            .map_err(|error| anyhow!(error))?;
        let mut play = Box::new(Play::new());
        play.start(Pilot::new(Place::start_of(Name::of(area), Name::of(room))));
        let mut run = Run::new(play);
        let mut text =
            format!("# Made by `cargo xtask route {area}/{room}`.\nroom {area}/{room}\n");
        write_holds(&mut text, &run.make(&assets, Buttons::empty(), moves::BEAT));

        let mut followed = HashSet::new();
        while !run.finished {
            let (area, room) = room_of(&run, &assets)?;
            let map = root.join(format!("areas/{area}/rooms/{room}.tmx"));
            let Some(course) = Course::next(&map, &run, &assets, &mut followed)? else {
                break;
            };
            let found = search::solve(run, &course, &assets).with_context(|| {
                let kept = self.output.with_extension("partial");
                let saved = fs::write(&kept, &text).map_or(String::new(), |()| {
                    format!(" (the way there is in {})", kept.display())
                });
                format!("no way through {area}/{room}{saved}")
            })?;
            let ticks: u32 = found.holds.iter().map(|hold| hold.ticks).sum();
            println!(
                "{room:<16} {ticks:>5} ticks, {:>2} damage, {:>5} states tried",
                found.damage, found.tried
            );
            writeln!(text, "# {room}")?;
            write_holds(&mut text, &found.holds);
            run = found.run;
        }
        fs::write(&self.output, text)
            .with_context(|| format!("cannot write {}", self.output.display()))
    }
}

fn room_of<'a>(run: &Run, assets: &'a Compiled) -> Result<(&'a str, &'a str)> {
    let place = run.world().stage.entrance;
    let found = assets
        .rooms()
        .find(|&(area, room)| (Name::of(area), Name::of(room)) == (place.area, place.room));
    found.context("the game is in a room that does not exist")
}

/// Writes a line for each run of equal holds.
fn write_holds(text: &mut String, holds: &[Hold]) {
    for same in holds.chunk_by(|a, b| a.pad == b.pad) {
        let ticks = same.iter().map(|hold| hold.ticks).sum();
        text.push_str(&format!("{}\n", Hold { ticks, ..same[0] }));
    }
}
