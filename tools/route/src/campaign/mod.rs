//! The campaign: one unbroken game, made of legs and rides in the lift.

mod errands;
mod plan;
mod shopping;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use hawser::math::hash_of;
use hawser::world::World;

pub(crate) use self::plan::{Planner, Way};
use self::shopping::with_shopping;
use crate::chart::{Chart, Portal, Spot, gear_words};
use crate::course::Course;
use crate::draft::Draft;
use crate::run::Run;
use crate::search::Stuck;
use crate::session::{Mark, Session};
use crate::solver::{Found, Solver, Standard, replay};
use crate::survey::EITHER_ORDER;

/// A plan with more steps than this is going round in circles.
pub(crate) const MOST_STEPS: usize = 3000;
/// When a drawn leg is too much for a player who comes to it hurt, this many steps before it are
/// played again with more care: at first, and if that is not enough.
const RETREATS: [usize; 2] = [3, 10];

/// How much of the game to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The drawn legs of one area, as far as its elevator.
    Area,
    /// Drawn legs, for as long as one leads to another.
    Onward,
    /// The plainest way towards the elevator, until this many ticks have been played.
    Opening(u32),
    /// Every door and every prize, going back for them by the lift.
    Everything(Order),
    /// Every prize, and no more doors than that takes.
    Prizes(Order),
}

/// Which of the two areas that may come in either order is beaten before the other is entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Whichever is nearer.
    Either,
    /// The Sump.
    SumpFirst,
    /// The Smelter.
    SmelterFirst,
}

impl Scope {
    fn order(self) -> Option<Order> {
        match self {
            Self::Everything(order) | Self::Prizes(order) => Some(order),
            _ => None,
        }
    }
}

impl Order {
    /// The first area and the second.
    fn areas(self) -> Option<[&'static str; 2]> {
        let [sump, smelter] = EITHER_ORDER;
        match self {
            Self::Either => None,
            Self::SumpFirst => Some([sump, smelter]),
            Self::SmelterFirst => Some([smelter, sump]),
        }
    }
}

/// Is told of each leg that is tried: where it began, and how it went.
pub type Observer<'a> = dyn FnMut(&Run, &Course, Result<&Found, &Stuck>) + 'a;

/// How a campaign ended.
#[derive(Debug)]
pub struct Outcome {
    /// Where it had nothing more to do, unless it finished the game or the one area.
    pub stopped_at: Option<Spot>,
    /// The legs that it found no way through, then or later: each one's key, and what happened.
    pub failed: BTreeMap<String, String>,
}

impl Outcome {
    /// Where it stopped, and each leg that failed, in words.
    pub fn troubles(&self, chart: &Chart) -> Vec<String> {
        let stop = self
            .stopped_at
            .map(|it| format!("it goes no further than {}", chart.describe(it)));
        stop.into_iter()
            .chain(self.failed.values().cloned())
            .collect()
    }
}

/// Plays on from where `session` is, until the game ends or `scope` holds nothing more that can be
/// done. Each leg is played as it is in `draft`, if that still arrives.
pub fn play(
    session: &mut Session,
    chart: &Chart,
    solver: &mut Solver,
    scope: Scope,
    mut draft: Draft,
    observer: &mut Observer,
) -> Result<Outcome> {
    let first = chart.find(session.world()?.pilot.checkpoint);
    let mut spot = first.context("the game begins in a room that does not exist")?;
    let (mut planner, mut shut_shops) = (Planner::new(chart, scope, spot), BTreeSet::new());
    let mut steps: Vec<(Mark, Planner, Spot)> = Vec::new();
    let (mut careful_until, mut retreats, mut failed) = (0, BTreeMap::new(), BTreeMap::new());
    while steps.len() < MOST_STEPS {
        let start = Run::new(Box::new(session.world()?.clone()));
        let pilot = &start.world.pilot;
        let is_enough = matches!(scope, Scope::Opening(ticks) if session.ticks >= ticks);
        let Some(way) = planner
            .next(spot, start.ride(), pilot)
            .filter(|_| !is_enough)
        else {
            session.remark(&chart.describe(spot));
            let stopped_at = Some(spot);
            return Ok(Outcome { stopped_at, failed });
        };
        steps.push((session.mark(), planner.clone(), spot));
        let Some(leg) = planner.leg(spot, way, pilot.gear, start.is_driving()) else {
            if let Way::Lift(to) = way {
                session.remark(&format!("the lift to {}", chart.describe(to)));
                session.ride(chart.end(to).place)?;
                spot = to;
            }
            continue;
        };
        let (room, is_careful) = (&chart.rooms[spot.room], steps.len() <= careful_until);
        let is_drawn = matches!(way, Way::Drawn(_) | Way::AfterBoss(..));
        let take = (!is_careful).then(|| draft.take(&leg.key(room))).flatten();
        let mut play = |course: &Course, is_sure: bool| match take
            .as_ref()
            .and_then(|take| replay(&start, course, take, Standard::Any))
        {
            Some(found) => Ok(found),
            None if is_careful => solver.solve(&start, course, Standard::Unhurt),
            None if is_sure => solver.solve(&start, course, Standard::Healthy),
            None => solver.attempt(&start, course, Standard::Healthy),
        };
        let is_shopping =
            matches!(scope, Scope::Everything(_)) && !shut_shops.contains(&(spot, way));
        let shopping = with_shopping(&leg, room, pilot).filter(|_| is_shopping);
        let shopped = shopping.and_then(|leg| {
            let course = Course::new(room, &leg);
            let found = play(&course, false).inspect_err(|_| _ = shut_shops.insert((spot, way)));
            Some((Ok(found.ok()?), course))
        });
        let (found, course) = shopped.unwrap_or_else(|| {
            let course = Course::new(room, &leg);
            (play(&course, is_drawn), course)
        });
        let is_worth_a_retreat = found.is_err() && is_drawn && is_hurt(&start.world);
        let made = retreats.entry((spot, way)).or_insert(0);
        if let Some(back) = RETREATS.get(*made).filter(|_| is_worth_a_retreat) {
            (*made, careful_until) = (*made + 1, steps.len());
            let mark;
            (mark, planner, spot) = steps
                .split_off(steps.len().saturating_sub(back + 1))
                .remove(0);
            session.rewind(mark)?;
            continue;
        }
        observer(&start, &course, found.as_ref());
        failed.remove(&course.key());
        let found = match found {
            Ok(found) => found,
            Err(stuck) => {
                failed.insert(
                    course.key(),
                    describe(&start, &course, &stuck, session.ticks),
                );
                planner.block(spot, way, pilot);
                continue;
            }
        };
        follow(session, &course, &found)?;
        planner.note(spot, way, course.leg.to);
        let leaves_area = matches!(course.exit().portal, Portal::Elevator(_));
        match chart.beyond(Spot {
            end: course.leg.to,
            ..spot
        }) {
            Some(next) if !(leaves_area && scope == Scope::Area) => spot = next,
            _ => {
                session.watch_the_ending();
                let stopped_at = None;
                return Ok(Outcome { stopped_at, failed });
            }
        }
    }
    let last = Vec::from_iter(
        steps
            .iter()
            .rev()
            .take(6)
            .map(|(.., it)| chart.describe(*it)),
    );
    let circle = format!("the plan goes round in circles, by {}", last.join(", "));
    failed.insert(chart.describe(spot), circle);
    let stopped_at = Some(spot);
    Ok(Outcome { stopped_at, failed })
}

/// Whether Hawser, or the machine that he is in, is less than whole.
fn is_hurt(world: &World) -> bool {
    let is_worn = world.player().is_some_and(|it| it.health < it.kind.health);
    is_worn || crate::health(world) < world.seat.full_health()
}

/// The leg that was not passed, how the game stood at `tick` when it was begun, and where it stuck.
fn describe(start: &Run, course: &Course, stuck: &Stuck, tick: u32) -> String {
    let (world, title) = (&start.world, course.leg.title(course.room));
    let machine = world.player().filter(|_| start.is_driving());
    let machine = machine.map(|it| format!(", in a {} with {}", it.kind.name, it.health));
    format!(
        "{title} fails at tick {tick}, with {} and {} health{}: {}",
        gear_words(world.pilot.gear),
        crate::health(world),
        machine.unwrap_or_default(),
        stuck.describe(start, course)
    )
}

/// Plays in the whole game what was found in its world alone.
fn follow(session: &mut Session, course: &Course, found: &Found) -> Result<()> {
    session.remark(&course.key());
    found
        .pads
        .iter()
        .for_each(|&buttons| session.hold(buttons, 1));
    let is_in_step = hash_of(session.world()?) == hash_of(&*found.run.world);
    ensure!(
        is_in_step,
        "in {} the game and its world went different ways",
        course.key()
    );
    Ok(())
}
