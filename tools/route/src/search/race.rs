//! A search for the fastest way along a course, given one that gets there.
//!
//! It goes through time a beat at a time. Of the states that moves have reached by each beat, the
//! few with least left to go are moved on from. None may be hurt, or make a jump with no slack.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use hawser::input::Buttons;
use hawser::math::floor;

use super::choices::choices;
use super::travel::{neighbourhood, situation};
use crate::course::Course;
use crate::hands::Hands;
use crate::moves::Move;
use crate::run::{Fate, Run};
use crate::{BEAT, tolerance};

/// A state's speed counts as this many ticks of the way already gone.
const MOMENTUM: i32 = 10;
/// Moves that are more doubtful than this are not tried.
const MOST_DOUBT: i32 = 16;
/// Each neighbourhood is moved on from at most this often in a beat, so that no trap takes it all.
const CROWDING: usize = 2;

/// A state that has been moved on from.
struct Stage {
    run: Run,
    pads: Vec<Buttons>,
    /// The last one at which the player stood or hung, unless that is this.
    footing: Option<Rc<Stage>>,
}

/// A state that a move has reached.
struct Entrant {
    from: Rc<Stage>,
    pads: Vec<Buttons>,
    left: i32,
    situation: u32,
    neighbourhood: u32,
}

impl Entrant {
    fn new(from: &Rc<Stage>, pads: Vec<Buttons>, run: &Run, course: &Course) -> Self {
        let speed = run
            .world
            .player()
            .map_or(0, |me| floor(me.velocity.length() * MOMENTUM));
        let left = match run.tally.fate {
            Fate::Arrived => i32::MIN + run.tally.ticks as i32,
            _ => course.remaining(run) - speed + 3 * (run.tally.ticks % BEAT) as i32,
        };
        Self {
            from: from.clone(),
            pads,
            left,
            situation: situation(run, 0),
            neighbourhood: neighbourhood(run),
        }
    }

    /// Plays it, unless the flight that it ends has a press with no slack.
    fn play(&self, course: &Course) -> Option<Rc<Stage>> {
        let (mut run, pads) = (
            self.from.run.clone(),
            [&self.from.pads[..], &self.pads].concat(),
        );
        run.play(course, &self.pads);
        let take_off = self.from.footing.as_ref().unwrap_or(&self.from);
        if run.is_anchored() {
            let jumps = tolerance::jumps(&take_off.run, course, &pads[take_off.pads.len()..]);
            if jumps.iter().any(|jump| jump.fault.is_some()) {
                return None;
            }
        }
        let footing = (!run.is_anchored()).then(|| take_off.clone());
        Some(Rc::new(Stage { run, pads, footing }))
    }
}

/// Looks for a way that is faster than `known` and `is_good`, keeping `width` states a beat.
pub fn race(
    start: &Run,
    course: &Course,
    known: &[Buttons],
    width: usize,
    is_good: impl Fn(&[Buttons]) -> bool,
) -> Option<Vec<Buttons>> {
    let beat_of = |run: &Run| (run.tally.ticks / BEAT) as usize;
    let mut beats = Vec::from_iter(known.chunks(BEAT as usize).map(|_| Vec::<Entrant>::new()));
    let first = Rc::new(Stage {
        run: start.clone(),
        pads: Vec::new(),
        footing: None,
    });
    // The known way is always in the running, so a search that goes astray is brought back.
    let (mut seeds, mut spare) = (HashMap::from([(0, first.clone())]), start.clone());
    for (played, &pad) in known.iter().enumerate() {
        spare.tick(course, pad);
        if spare.is_playing() && spare.is_anchored() && spare.tally.held_for >= BEAT {
            seeds.entry(beat_of(&spare)).or_insert_with(|| {
                Rc::new(Stage {
                    run: spare.clone(),
                    pads: known[..=played].to_vec(),
                    footing: None,
                })
            });
        }
    }

    let mut seen = HashSet::new();
    for beat in 0..beats.len() {
        let mut entrants = std::mem::take(&mut beats[beat]);
        entrants.sort_by_key(|entrant| entrant.left);
        let (mut stages, mut crowds) = (Vec::from_iter(seeds.remove(&beat)), HashMap::new());
        for entrant in entrants {
            let crowd = crowds.entry(entrant.neighbourhood).or_insert(0);
            if stages.len() >= width || *crowd >= CROWDING || seen.contains(&entrant.situation) {
                continue;
            }
            match entrant.play(course) {
                Some(stage) if stage.run.is_playing() => {
                    *crowd += 1;
                    seen.insert(entrant.situation);
                    stages.push(stage);
                }
                Some(end) if end.pads.len() < known.len() && is_good(&end.pads) => {
                    return Some(end.pads.clone());
                }
                _ => {}
            }
        }
        for stage in stages {
            for (doubt, choice) in choices(&stage.run, course) {
                if doubt > MOST_DOUBT || matches!(choice, Move::Wait(_) | Move::Fire(..)) {
                    continue;
                }
                spare.copy(&stage.run);
                let mut hands = Hands::new(&mut spare, course);
                choice.make(&mut hands);
                let (pads, tally) = (hands.pads, spare.tally);
                let is_whole = tally.damage + tally.scalds == 0 && tally.fate != Fate::Spoilt;
                let later = beats.get_mut(beat_of(&spare).max(beat + 1));
                if let Some(later) = later.filter(|_| is_whole && !pads.is_empty()) {
                    later.push(Entrant::new(&stage, pads, &spare, course));
                }
            }
        }
    }
    None
}
