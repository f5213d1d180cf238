//! The campaign: one unbroken game, made of legs and rides in the lift.

mod plan;

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use hawser::math::hash_of;
use hawser::world::World;

use self::plan::{Planner, Way};
use crate::chart::{Chart, Corner, Deed, Leg, Portal, Spot};
use crate::course::Course;
use crate::draft::Draft;
use crate::run::Run;
use crate::search::Stuck;
use crate::session::{Mark, Session};
use crate::solver::{Found, Solver, Standard, replay};

/// A plan with more steps than this is going round in circles.
const MOST_STEPS: usize = 1500;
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
    Everything,
}

/// Is told of each leg that is tried: where it began, and how it went.
pub type Observer<'a> = dyn FnMut(&Run, &Course, Result<&Found, &Stuck>) + 'a;

/// How a campaign ended.
#[derive(Debug)]
pub struct Outcome {
    /// Where it had nothing more to do, unless it finished the game or the one area.
    pub stopped_at: Option<Spot>,
    /// The keys of the legs that it found no way through, then or later.
    pub failed: Vec<String>,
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
    let mut planner = Planner::new(chart, scope);
    let first = chart.find(session.world()?.pilot.checkpoint);
    let mut spot = first.context("the game begins in a room that does not exist")?;
    let mut steps: Vec<(Mark, Planner, Spot)> = Vec::new();
    let (mut careful_until, mut retreats, mut failed) = (0, BTreeMap::new(), Vec::new());
    while steps.len() < MOST_STEPS {
        let start = Run::new(Box::new(session.world()?.clone()));
        let gear = start.world.pilot.gear;
        let is_enough = matches!(scope, Scope::Opening(ticks) if session.ticks >= ticks);
        let Some(way) = planner.next(spot, &start.world).filter(|_| !is_enough) else {
            session.remark(&chart.describe(spot));
            let stopped_at = Some(spot);
            return Ok(Outcome { stopped_at, failed });
        };
        steps.push((session.mark(), planner.clone(), spot));
        let Some(leg) = planner.leg(spot, way, gear) else {
            if let Way::Lift(to) = way {
                session.remark(&format!("the lift to {}", chart.describe(to)));
                session.ride(chart.end(to).place)?;
                spot = to;
            }
            continue;
        };
        let course = Course::new(&chart.rooms[spot.room], &on_foot_if_need_be(leg, &start));
        let is_drawn = matches!(way, Way::Drawn(_) | Way::AfterBoss(..));
        let found = if steps.len() <= careful_until {
            solver.solve(&start, &course, Standard::Unhurt)
        } else {
            let take = draft.take(&course.key());
            match take.and_then(|take| replay(&start, &course, &take, Standard::Any)) {
                Some(found) => Ok(found),
                None if is_drawn => solver.solve(&start, &course, Standard::Healthy),
                None => solver.attempt(&start, &course, Standard::Healthy),
            }
        };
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
        failed.retain(|key| *key != course.key());
        let Ok(found) = found else {
            failed.push(course.key());
            planner.block(spot, way, gear);
            continue;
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
    bail!(
        "the plan goes round in circles, near {}",
        chart.describe(spot)
    )
}

/// Whether Hawser, or the machine that he is in, is less than whole.
fn is_hurt(world: &World) -> bool {
    let is_worn = world.player().is_some_and(|it| it.health < it.kind.health);
    is_worn || crate::health(world) < world.seat.full_health()
}

/// Improvised legs are for Hawser himself.
fn on_foot_if_need_be(mut leg: Leg, start: &Run) -> Leg {
    if start.is_driving() && leg.needs.ride.is_none() {
        let (at, deed) = (leg.corners[0].at, Deed::Leave);
        leg.corners.insert(
            0,
            Corner {
                number: 0,
                at,
                deed,
            },
        );
    }
    leg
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
