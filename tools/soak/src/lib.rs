//! Seeded random play, in every room as every machine and in every menu, with a watch kept on
//! what must always hold; and damaged input for the parsers.
//! `cargo xtask soak` builds it with overflow checks and runs it.

mod card;
mod menus;
mod monkey;
mod parsers;
mod rooms;
mod watch;

pub use monkey::{devices, pads};

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Context, Result, anyhow, ensure};
use hawser::data::{Assets, Name};
use hawser::math::Random;
use hawser::world::Kind;
use hawser_assets::Compiled;

/// One stretch of random play.
#[derive(Clone, Copy, Debug)]
struct Trial<'a> {
    /// The area and the room that it starts in.
    room: (&'a str, &'a str),
    /// What it does there.
    way: Way,
}

/// The sorts of trial.
#[derive(Clone, Copy, Debug)]
enum Way {
    /// Play as Hawser.
    OnFoot,
    /// Play as this machine.
    Driving(&'static Kind),
    /// Play with a pointer and a second pilot, who is in this machine if any.
    Company(Option<&'static Kind>),
    /// Use every button, with a memory card that comes and goes.
    Menus,
}

/// Every trial: each room on foot, in the menus, as each machine that is loaded there, and in company.
fn trials<'a>(game: &'a Compiled) -> Vec<Trial<'a>> {
    let of_room = |room @ (area, name): (&'a str, &'a str)| {
        let ways = rooms::machines_in(area).map(Way::Driving);
        let company = rooms::machines_in(area)
            .skip(name.len() % 2)
            .step_by(2)
            .map(Some)
            .chain([None; 2]);
        let ways = ways.chain(company.map(Way::Company));
        let ways = ways.chain([Way::OnFoot, Way::OnFoot, Way::Menus, Way::Menus]);
        ways.map(move |way| Trial { room, way })
    };
    game.rooms().flat_map(of_room).collect()
}

impl Trial<'_> {
    /// Plays for `ticks`, and fails on the first thing that is wrong.
    fn run(&self, game: &Compiled, seed: u32, ticks: u32, seen: &mut menus::Seen) -> Result<()> {
        match self.way {
            Way::OnFoot => rooms::play(game, self.room, None, false, seed, ticks),
            Way::Driving(kind) => rooms::play(game, self.room, Some(kind), false, seed, ticks),
            Way::Company(kind) => rooms::play(game, self.room, kind, true, seed, ticks),
            Way::Menus => menus::play(game, self.room, seed, ticks, seen),
        }
        .with_context(|| format!("{self:?}"))
    }
}

/// Shares `ticks` among the trials of `area`, or else of every area and the parsers too.
pub fn run(game: &Compiled, ticks: u64, seed: u32, area: Option<&str>) -> Result<()> {
    if area.is_none() {
        fuzz(game, ticks, seed)?;
    }
    let trials = trials(game).into_iter().zip(seed.wrapping_mul(100_003)..);
    let trials: Vec<_> = trials
        .filter(|(trial, _)| area.iter().all(|&area| area == trial.room.0))
        .collect();
    ensure!(!trials.is_empty(), "there is no area {area:?}");
    let each = u32::try_from(ticks.div_ceil(trials.len() as u64))?;
    let (mut faults, mut seen) = (0, menus::Seen::default());
    for (trial, seed) in &trials {
        let outcome =
            panic::catch_unwind(AssertUnwindSafe(|| trial.run(game, *seed, each, &mut seen)));
        if let Err(fault) = outcome.unwrap_or_else(|_| Err(anyhow!("{trial:?}: it panicked"))) {
            eprintln!("{fault:#}");
            faults += 1;
        }
    }
    let count = trials.len();
    ensure!(faults == 0, "{faults} of {count} trials failed");
    let in_company = trials
        .iter()
        .filter(|it| matches!(it.0.way, Way::Company(_)));
    let in_company = in_company.count() as u64 * u64::from(each);
    println!("Ticks in rooms with a pointer and a second pilot: {in_company}");
    println!("Ticks in each menu: {seen:?}");
    if area.is_none() && ticks >= menus::ENOUGH_TICKS {
        menus::check_coverage(&seen)?;
    }
    println!(
        "{} ticks in {count} trials, and nothing was wrong.",
        u64::from(each) * count as u64
    );
    Ok(())
}

/// What the game sees while `area` is loaded.
fn loaded(game: &Compiled, area: Name) -> Result<Assets<'_>> {
    game.assets(area)
        .context("the game asks for an unknown area")
}

/// Gives each parser its share of damaged inputs.
fn fuzz(game: &Compiled, ticks: u64, seed: u32) -> Result<()> {
    /// With fewer inputs than this, all might be refused or accepted by chance.
    const FEWEST: u64 = 24;
    for (name, fuzzer, worth) in parsers::PARSERS {
        let (inputs, mut random, mut accepted) =
            ((ticks / worth).max(FEWEST), Random::new(seed), 0);
        for input in 0..inputs {
            accepted +=
                u64::from(fuzzer(game, &mut random).with_context(|| format!("{name} {input}"))?);
        }
        println!("{name}: {accepted} of {inputs} damaged inputs were accepted, and did no harm.");
        ensure!(
            0 < accepted && accepted < inputs,
            "that tests only one side of the parser"
        );
    }
    Ok(())
}
