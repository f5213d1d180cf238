//! `cargo xtask route`: finds inputs that play through rooms, so that recordings can be remade
//! when a map or a tuning number changes.

mod course;
mod moves;
mod search;

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use hawser::data::Name;
use hawser::input::recording::Hold;
use hawser::input::{Buttons, Pad};
use hawser::scenes::{Game, Inputs, Requests};
use hawser_assets::{Compiled, Options};

use self::course::Course;
use self::moves::Run;

/// How long the title screen is looked at.
const TITLE_TICKS: usize = 60;

/// Searches the real simulation for a way through each room in turn, and writes it as a recording.
///
/// It follows the polylines of class `route` in the maps, frobbing or shooting whatever stands at
/// their corners, until the game ends or it reaches a room with no route left. It plays as a person
/// could: with a digital pad, and holding nothing for less than six ticks.
#[derive(clap::Args)]
pub struct Route {
    /// The room to start in with all gear, as ROOM or AREA/ROOM [default: a new game]
    room: Option<String>,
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
        let (mut run, mut text) = self.begin(&assets)?;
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

    /// The game as play begins, and the recording that gets it there.
    fn begin(&self, assets: &Compiled) -> Result<(Run, String)> {
        let mut game = Box::new(Game::new());
        let mut text = String::from("# Made by `cargo xtask route`.\n");
        if let Some(room) = &self.room {
            let (area, room) = assets.find_room(room).map_err(|error| anyhow!(error))?;
            game.start_in(Name::of(area), Name::of(room));
            writeln!(text, "room {area}/{room}")?;
        }
        let mut holds = Vec::new();
        while game.play().is_none() {
            ensure!(holds.len() < 10 * TITLE_TICKS, "Start did not begin a game");
            let pressing =
                holds.len() / TITLE_TICKS == 1 && holds.len() % TITLE_TICKS < moves::BEAT as usize;
            let pad = Pad::holding(if pressing {
                Buttons::START
            } else {
                Buttons::empty()
            });
            let assets = assets
                .assets(game.area())
                .context("the title's area does not exist")?;
            game.tick(
                &Inputs { pad, card: None },
                &assets,
                &mut Requests::default(),
            );
            holds.push(Hold { ticks: 1, pad });
        }
        write_holds(&mut text, &holds);
        Ok((
            Run::new(Box::new(game.play().context("no game began")?.clone())),
            text,
        ))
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
