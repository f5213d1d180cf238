//! A clumsy player, whose wounds say how hard each room is.
//!
//! On the move it knows the way but takes no notice of enemies, beyond firing at one that is in
//! its sights. It mistimes each change of the pad, dithers, and looks again only every few seconds.
//! In a fight it acts on what it saw a while ago, and sometimes presses the wrong thing.
//! It is mended as it goes, so that a death does not cut the count short; and where it finds
//! no way on, it is helped past one corner.

use hawser::actors::CAST;
use hawser::audio::Sounds;
use hawser::input::Buttons;
use hawser::math::Random;

use crate::BEAT;
use crate::course::Course;
use crate::hands::Hands;
use crate::run::{Fate, Run};
use crate::search::{Style, fight, travel};

/// Each change of the pad is up to this many ticks early or late.
const JITTER: u32 = 3;
/// It plays a plan for this long, and then until it has a footing.
const ATTENTION: usize = 120;
/// Before each plan it stands for up to this long.
const DITHER: u32 = 40;
/// A fight is put back by no more than this.
const BOUT: u32 = 5 * 60;
/// One round of a fight in this many is a blunder.
const BLUNDERS: u32 = 6;
/// It is helped past a corner that takes it this long, and a fight that takes it this long.
const LONGEST_STEP: u32 = 30 * 60;
const LONGEST_FIGHT: u32 = 4 * 60 * 60;
const HEEDLESS: Style = Style {
    patience: 30_000,
    scruple: 8_000,
    damage: 0,
    fragility: 0,
    luck: 0,
};

/// How one clumsy try at a leg went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outing {
    /// Health lost, by Hawser and by what he drove.
    pub damage: u32,
    /// How long it took.
    pub ticks: u32,
    /// How many corners it had to be helped past.
    pub helps: u32,
}

/// Plays `course` from `start`, with `guide` as pads that get to its end. The same `seed` makes
/// the same mistakes.
pub fn play(start: &Run, course: &Course, guide: &[Buttons], seed: u32) -> Outing {
    let (mut run, mut random) = (start.clone(), Random::new(seed));
    let (mut outing, mut before, mut since) = (Outing::default(), start.clone(), 0);
    while run.tally.fate != Fate::Arrived {
        before.copy(&run);
        let is_fight = course.fight(&run).is_some();
        let has_a_way = is_fight || stumble(&mut run, course, &mut random);
        if is_fight {
            brawl(&mut run, course, &mut random);
        }
        let (old, new) = (before.tally, run.tally);
        outing.damage += new.damage + new.wear - old.damage - old.wear;
        outing.ticks += new.ticks - old.ticks;
        if new.step > old.step {
            since = outing.ticks;
        }
        let patience = if is_fight {
            LONGEST_FIGHT
        } else {
            LONGEST_STEP
        };
        if !has_a_way || outing.ticks > since + patience {
            help_past(old.step, &mut run, start, course, guide);
            (outing.helps, since) = (outing.helps + 1, outing.ticks);
        } else if new.fate == Fate::Spoilt {
            run.copy(&before);
            // A try takes time even if it is over at once.
            outing.ticks += BEAT;
        }
    }
    outing
}

/// Puts `run` where `guide` first stands after `step`.
fn help_past(step: usize, run: &mut Run, start: &Run, course: &Course, guide: &[Buttons]) {
    run.copy(start);
    for &buttons in guide {
        if run.tally.step <= step || !run.is_standing() {
            run.tick(course, buttons);
        }
    }
}

fn mend(run: &mut Run, course: &Course) {
    let (full, hero) = ((CAST.full_health)(&run.world.pilot), run.world.seat.body());
    let sounds = &mut Sounds::default();
    let mut cx = run.world.context(&course.room.assets, sounds);
    if let Some(hero) = hero.and_then(|hero| cx.get_mut(hero)) {
        hero.health = full;
    }
}

/// Plans a little way ahead, and plays the plan badly. Returns false if there is no way on.
fn stumble(run: &mut Run, course: &Course, random: &mut Random) -> bool {
    if run.is_standing() && !run.world.is_between_rooms() {
        Hands::new(run, course).hold(Buttons::empty(), random.below(DITHER));
    }
    mend(run, course);
    let step = run.tally.step;
    let is_goal = |run: &Run| {
        let is_ahead = run.tally.step > step
            && run.is_standing()
            && run.tally.seat.is_none_or(|seat| run.ride() == Some(seat));
        !run.is_playing() || course.fight(run).is_some() || is_ahead
    };
    let Ok(plan) = travel::travel(run, course, HEEDLESS, &is_goal) else {
        return false;
    };
    let (mut played, mut lag) = (0, 0);
    for hold in plan.chunk_by(PartialEq::eq) {
        let next_lag = random.below(2 * JITTER + 1) as i32 - JITTER as i32;
        for _ in 0..(hold.len() as i32 + next_lag - lag).max(1) {
            run.tick(course, hold[0]);
        }
        mend(run, course);
        (played, lag) = (played + hold.len(), next_lag);
        if played > ATTENTION && run.is_standing() && run.tally.step > step {
            break;
        }
    }
    true
}

/// Fights for a while, choosing each round by how it would have gone a round ago.
fn brawl(run: &mut Run, course: &Course, random: &mut Random) {
    let (mut seen, mut trial) = (run.clone(), run.clone());
    let until = run.tally.ticks + BOUT;
    while run.is_playing() && course.fight(run).is_some() && run.tally.ticks < until {
        // It feels its rope bite at once, or its next throw would only let go again.
        if run.is_hanging() && !seen.is_hanging() {
            seen.copy(run);
        }
        let rounds = fight::choices(&seen, course);
        let best = rounds.iter().copied().min_by_key(|&round| {
            trial.copy(&seen);
            fight::play_round(&mut trial, course, round);
            fight::play_round(&mut trial, course, round);
            fight::cost(&trial, course, Style::CAREFUL)
        });
        let blunder = rounds[random.below(rounds.len() as u32) as usize];
        let round = best
            .filter(|_| random.below(BLUNDERS) > 0)
            .unwrap_or(blunder);
        seen.copy(run);
        fight::play_round(run, course, round);
        mend(run, course);
    }
}
