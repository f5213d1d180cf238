//! A clumsy player, whose wounds say how hard each room is.
//!
//! On the move it knows the way but takes no notice of enemies, beyond firing at one that is in
//! its sights. It mistimes each change of the pad, dithers, and looks again only every few seconds.
//! In a fight it acts on what it saw a while ago, and sometimes presses the wrong thing.
//! It is mended as it goes, so that a death does not cut the count short; and when it loses
//! a machine that it needs, or leaves by the wrong door, it is put back a little way.

use hawser::actors::CAST;
use hawser::audio::Sounds;
use hawser::input::Buttons;
use hawser::math::Random;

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
/// It gives up when it has been put back this often, or has played for this long.
const RETRIES: u32 = 8;
const LONGEST: u32 = 4 * 60 * 60;
const HEEDLESS: Style = Style {
    patience: 80_000,
    scruple: 20_000,
    damage: 0,
    fragility: 0,
};

/// How one clumsy try at a leg went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outing {
    /// Health lost, by Hawser and by what he drove.
    pub damage: u32,
    /// How long it took.
    pub ticks: u32,
    /// How often it was put back, having lost its machine or its way.
    pub retries: u32,
    /// Whether it got to the end.
    pub arrived: bool,
}

/// Plays `course` from `start`. The same `seed` makes the same mistakes.
pub fn play(start: &Run, course: &Course, seed: u32) -> Outing {
    let (mut run, mut random) = (start.clone(), Random::new(seed));
    let mut outing = Outing::default();
    let mut fallbacks = vec![start.clone()];
    while run.tally.fate != Fate::Arrived && outing.ticks < LONGEST && outing.retries < RETRIES {
        let before = run.tally;
        let has_a_way = if course.fight(&run).is_some() {
            brawl(&mut run, course, &mut random);
            true
        } else {
            stumble(&mut run, course, &mut random)
        };
        outing.damage += run.tally.damage + run.tally.wear - before.damage - before.wear;
        outing.ticks += run.tally.ticks - before.ticks;
        if has_a_way && run.tally.fate != Fate::Spoilt {
            fallbacks.push(run.clone());
        } else {
            // With no way on, the mistake was made earlier.
            if !has_a_way {
                fallbacks.truncate(fallbacks.len().saturating_sub(2).max(1));
            }
            run.copy(&fallbacks[fallbacks.len() - 1]);
            outing.retries += 1;
        }
    }
    outing.arrived = run.tally.fate == Fate::Arrived;
    outing
}

fn mend(run: &mut Run, course: &Course) {
    let (full, hero) = (
        (CAST.full_health)(&run.world.stage.pilot),
        run.world.stage.hero,
    );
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
