//! The trials' courses: the fastest run that the search can find of each, which its medals are
//! measured against. It is a run that a person could make, as every leg is.

use hawser::actors::CAST;
use hawser::audio::Sounds;
use hawser::data::Assets;
use hawser::input::{Bindings, Buttons, Controls, Pad};
use hawser::scenes::trials::{Attempt, Phase, Trace, Trial};
use hawser::world::World;

use crate::BEAT;
use crate::chart::{Chart, Room};
use crate::course::Course;
use crate::run::Run;
use crate::search::race::race;
use crate::solver::{Found, Standard, replay};

/// Where the runs' inputs are kept, and where the game reads their times and their ghosts.
pub const TAKES: &str = "tests/routes/trials.txt";
/// Likewise.
pub const PARS: &str = "assets/trials.toml";

/// A run is raced against this many times, if each finds a faster one.
const ROUNDS: u32 = 2;

/// Each course that has a room in `chart`, with that room.
pub fn courses<'c, 'a>(chart: &'c Chart<'a>) -> impl Iterator<Item = (Trial, &'c Room<'a>)> {
    let trials = (0..).map(Trial).take_while(|trial| trial.is_course());
    trials.filter_map(move |trial| {
        let is_its = |room: &&Room| room.ends[Room::START].place == trial.place(0);
        Some((trial, chart.alone.iter().find(is_its)?))
    })
}

fn tick(attempt: &mut Attempt, world: &mut World, controls: Controls, assets: &Assets) {
    if let Some(controls) = attempt.admit(controls) {
        world.tick(controls, &CAST, assets, &mut Sounds::default());
        attempt.follow(world, assets, &mut Sounds::default());
    }
}

/// `trial` as it waits for the player's first move.
pub fn ready(trial: Trial, assets: &Assets) -> (Attempt, Run) {
    let (mut attempt, mut world) = (Attempt::new(trial, &assets.shared), Box::new(World::new()));
    world.start(attempt.begin());
    while attempt.phase == Phase::Arriving {
        tick(&mut attempt, &mut world, Controls::NEUTRAL, assets);
    }
    (attempt, Run::new(world))
}

/// The time and the ghost that the game would give to `pads`, if they finish `trial`.
pub fn trace(trial: Trial, assets: &Assets, pads: &[Buttons]) -> Option<Trace> {
    let ((mut attempt, mut run), mut trace) = (ready(trial, assets), Trace::EMPTY);
    trace.record(&run.world, 0);
    for &pad in pads {
        let controls = Bindings::STANDARD.controls(&Pad::holding(pad));
        tick(&mut attempt, &mut run.world, controls, assets);
        trace.record(&run.world, attempt.ticks);
    }
    (attempt.phase == Phase::Done && attempt.ticks as usize == pads.len()).then_some(trace)
}

/// `pads` as a run of `course`, if they are one. The clock starts with the first press, so a run
/// that would begin with none holds the button that changes guns, of which there is only one.
pub fn judge(start: &Run, course: &Course, pads: &[Buttons]) -> Option<Found> {
    let mut pads = pads.to_vec();
    let idle = pads.iter().take_while(|pad| pad.is_empty()).count();
    pads[..idle].fill(Buttons::L2);
    replay(start, course, &pads, Standard::Sturdy)
}

/// Makes `best` faster, never at the price of a jump's slack or of health, with searches that keep
/// `width` states a beat.
pub fn hurry(start: &Run, course: &Course, mut best: Found, width: usize) -> Found {
    let worth = |found: &Found| {
        (
            found.fragile().count(),
            found.run.tally.damage,
            found.pads.len(),
        )
    };
    let better = |best: &Found, pads: &[Buttons]| {
        judge(start, course, pads).filter(|found| worth(found) < worth(best))
    };
    for _ in 0..ROUNDS {
        let faster = race(start, course, &best.pads, width, |pads| {
            better(&best, pads).is_some()
        });
        match faster.and_then(|pads| better(&best, &pads)) {
            Some(found) => best = found,
            None => break,
        }
    }
    // Then whatever it can do without is left out, from the start of each hold.
    let mut at = 0;
    while at + (BEAT as usize) < best.pads.len() {
        let without = |ticks: usize| [&best.pads[..at], &best.pads[at + ticks..]].concat();
        match [BEAT as usize, 2]
            .into_iter()
            .find_map(|ticks| better(&best, &without(ticks)))
        {
            Some(found) => best = found,
            None => {
                at += best.pads[at..]
                    .iter()
                    .take_while(|&&pad| pad == best.pads[at])
                    .count()
            }
        }
    }
    best
}
