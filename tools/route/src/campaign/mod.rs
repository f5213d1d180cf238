//! The campaign: one unbroken game, made of legs and rides in the lift.

mod plan;

use anyhow::{Context, Result, bail, ensure};
use hawser::math::hash_of;

use self::plan::{Planner, Way};
use crate::chart::{Chart, Corner, Deed, Leg, Portal, Spot};
use crate::course::Course;
use crate::run::Run;
use crate::search::Stuck;
use crate::session::Session;
use crate::solver::{Found, Solver, Standard};

/// A plan with more steps than this is going round in circles.
const MOST_STEPS: usize = 1500;

/// How much of the game to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The drawn legs of one area, as far as its elevator.
    Area,
    /// Drawn legs, for as long as one leads to another.
    Onward,
    /// Every door and every prize, going back for them by the lift.
    Everything,
}

/// Is told of each leg that is tried: where it began, and how it went.
pub type Observer<'a> = dyn FnMut(&Run, &Course, Result<&Found, &Stuck>) + 'a;

/// Plays on from where `session` is, until the game ends or `scope` holds nothing more that can be
/// done. Returns whether the game, or the one area, was finished.
pub fn play(
    session: &mut Session,
    chart: &Chart,
    solver: &mut Solver,
    scope: Scope,
    observer: &mut Observer,
) -> Result<bool> {
    let mut planner = Planner::new(chart, scope);
    let first = chart.find(session.world()?.pilot.checkpoint);
    let mut spot = first.context("the game begins in a room that does not exist")?;
    for _ in 0..MOST_STEPS {
        let start = Run::new(Box::new(session.world()?.clone()));
        let gear = start.world.pilot.gear;
        let Some(way) = planner.next(spot, &start.world) else {
            return Ok(false);
        };
        let Some(leg) = planner.leg(spot, way, gear) else {
            if let Way::Lift(to) = way {
                session.remark(&format!("the lift to {}", chart.describe(to)));
                session.ride(chart.end(to).place)?;
                spot = to;
            }
            continue;
        };
        let course = Course::new(
            &chart.rooms[spot.room],
            &on_foot_if_need_be(leg, way, &start),
        );
        let found = solver.solve(&start, &course, Standard::Healthy);
        observer(&start, &course, found.as_ref());
        let Ok(found) = found else {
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
                return Ok(true);
            }
        }
    }
    bail!(
        "the plan goes round in circles, near {}",
        chart.describe(spot)
    )
}

/// Improvised legs are for Hawser himself.
fn on_foot_if_need_be(mut leg: Leg, way: Way, start: &Run) -> Leg {
    if crate::is_riding(&start.world) && matches!(way, Way::Improvised(_)) {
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
