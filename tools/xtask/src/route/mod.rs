//! `cargo xtask route`: finds inputs that play the game. `docs/routes.md` is its manual.

mod census;
mod check;
mod clumsy;
mod needs;
mod prove;
mod record;
mod remake;
mod report;
mod trials;
mod workspace;

use std::path::PathBuf;

use anyhow::Result;
use route::campaign::{Order, Scope};
use route::chart::Chart;

use self::workspace::Workspace;

/// The jobs other than `--output`. Its flags name these as conflicts, since clap waives `requires`
/// when what is required conflicts with something that was given.
const OTHER_JOBS: [&str; 7] = [
    "census", "check", "needs", "trials", "prove", "clumsy", "remake",
];

/// Search the real simulation for ways through rooms, to check maps and to remake recordings
///
/// It follows the polylines of class `route` in the maps, frobbing or shooting whatever stands at
/// their corners, until the game ends or it reaches a room with no route left. It plays as a person
/// could: with a digital pad, and holding nothing for less than six ticks.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("job").required(true))]
pub struct Route {
    /// The room to start in with all gear, as ROOM or AREA/ROOM [default: a new game]
    #[arg(requires = "output", conflicts_with_all = OTHER_JOBS)]
    room: Option<String>,
    /// Mend every recording, the demo and the proof, searching only the legs that no longer work
    #[arg(long, group = "job")]
    remake: bool,
    /// Find the run that each course of the trials takes its medals and its ghost from, and a
    /// faster one for those named
    #[arg(long, group = "job", value_name = "AREA[/ROOM]", num_args = 0..)]
    trials: Option<Vec<String>>,
    /// The recording to write
    #[arg(short, long, group = "job", value_name = "FILE")]
    output: Option<PathBuf>,
    /// Stop at the first elevator
    #[arg(long, requires = "output", conflicts_with_all = OTHER_JOBS)]
    one_area: bool,
    /// Go back for every door, upgrade, secret and captive before the last boss
    #[arg(long, requires = "output", conflicts_with_all = OTHER_JOBS)]
    #[arg(conflicts_with_all = ["room", "one_area"])]
    everything: bool,
    /// Solve each drawn leg of these areas or rooms by itself
    #[arg(long, group = "job", value_name = "AREA[/ROOM]", num_args = 1..)]
    check: Vec<String>,
    /// With --check or --trials, also save a filmstrip of each leg, with a picture every so many ticks
    #[arg(long, conflicts_with_all = ["output", "needs", "prove", "clumsy", "remake", "census"])]
    #[arg(value_name = "TICKS", value_parser = clap::value_parser!(u32).range(1..))]
    film: Option<u32>,
    /// Find what each leg of these areas or rooms cannot be played without
    #[arg(long, group = "job", value_name = "AREA[/ROOM]", num_args = 1..)]
    needs: Vec<String>,
    /// Prove that these areas have no dead end; with none named, prove the game for the tests
    #[arg(long, group = "job", value_name = "AREA", num_args = 0..)]
    prove: Option<Vec<String>>,
    /// Table the damage that a clumsy player takes in these areas or rooms, or in all
    #[arg(long, group = "job", value_name = "AREA[/ROOM]", num_args = 0..)]
    clumsy: Option<Vec<String>>,
    /// Measure the design by playing it; with areas or rooms named, only what is in them
    #[arg(long, group = "job", value_name = "AREA[/ROOM]", num_args = 0..)]
    census: Option<Vec<String>>,
    /// With --census, print the figures as one JSON object
    #[arg(long, requires = "census", conflicts_with_all = ["output", "check", "needs", "trials", "prove", "clumsy", "remake"])]
    json: bool,
    /// Search N times as long before giving up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    effort: u8,
    /// Search again, whatever was found before
    #[arg(long)]
    fresh: bool,
}

impl Route {
    pub fn run(self) -> Result<()> {
        let compiled = crate::assets::compile()?;
        let chart = Chart::read(&compiled)?;
        let mut workspace = Workspace::open(&chart, self.effort, self.fresh)?;
        let scope = match (self.everything, self.one_area) {
            (true, _) => Scope::Everything(Order::Either),
            (_, true) => Scope::Area,
            _ => Scope::Onward,
        };
        let outcome = match (&self.output, &self.prove, &self.clumsy) {
            _ if self.census.is_some() => {
                census::run(&mut workspace, &self.census.unwrap_or_default(), self.json)
            }
            _ if !self.needs.is_empty() => needs::run(&mut workspace, &self.needs),
            _ if self.trials.is_some() => trials::run(
                &mut workspace,
                &self.trials.unwrap_or_default(),
                self.effort,
                self.film,
            ),
            _ if self.remake => {
                trials::run(&mut workspace, &[], 1, None).and_then(|()| remake::run(&mut workspace))
            }
            (Some(output), ..) => record::run(&mut workspace, self.room.as_deref(), scope, output),
            (_, Some(areas), _) => prove::run(&mut workspace, areas),
            (.., Some(areas)) => clumsy::run(&mut workspace, areas),
            _ => check::run(&mut workspace, &self.check, self.film),
        };
        workspace.save().and(outcome)
    }
}
