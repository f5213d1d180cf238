//! Tours: one pilot's way from a new game or a save to every prize, and then to the ending.
//!
//! Unlike the graph, a tour knows exactly what its pilot has done, and may ride the lift. Unlike a
//! recording, it enters each room whole and at rest, so the same inputs serve every tour.

use std::collections::BTreeMap;

use hawser::scenes::Play;
use hawser::world::{Kind, Pilot};

use crate::campaign::{MOST_STEPS, Observer, Order, Planner, Scope, Way};
use crate::chart::{Chart, Spot, gear_words};
use crate::course::Course;
use crate::kit::Kit;
use crate::solver::{Solver, Standard};

/// A game to be finished.
#[derive(Clone, Debug)]
pub struct Tour {
    /// What to call it.
    pub name: String,
    /// How it stands.
    pub pilot: Pilot,
    /// The order that it must keep to.
    pub order: Order,
}

impl Tour {
    /// A new game in each order, and then each of `saves`.
    pub fn all(saves: impl IntoIterator<Item = (String, Pilot)>) -> Vec<Self> {
        let new =
            [("Sump", Order::SumpFirst), ("Smelter", Order::SmelterFirst)].map(|(area, order)| {
                Self {
                    name: format!("a new game, with the {area} first"),
                    pilot: Pilot::new(Play::NEW_GAME),
                    order,
                }
            });
        let order = Order::Either;
        let saved = saves
            .into_iter()
            .map(|(name, pilot)| Self { name, pilot, order });
        new.into_iter().chain(saved).collect()
    }

    /// Plays it. Says what went wrong, if it misses the ending or a prize of the `chosen` rooms.
    pub fn play(
        &self,
        chart: &Chart,
        chosen: &[bool],
        solver: &mut Solver,
        observer: &mut Observer,
    ) -> Result<(), String> {
        let (mut pilot, mut failed) = (self.pilot.clone(), BTreeMap::new());
        let first = chart.find(pilot.checkpoint);
        let first = first.ok_or_else(|| format!("{}: its room is gone", self.name))?;
        let mut planner = Planner::new(chart, Scope::Prizes(self.order), first);
        let (mut place, mut ride) = (Some(first), None::<&Kind>);
        for _ in 0..MOST_STEPS {
            let next = |spot| Some((spot, planner.next(spot, ride.map(|it| it.id), &pilot)?));
            let Some((spot, way)) = place.and_then(next) else {
                break;
            };
            let Some(leg) = planner.leg(spot, way, pilot.gear, ride.is_some()) else {
                if let Way::Lift(to) = way {
                    place = Some(to);
                }
                continue;
            };
            let (room, kit) = (
                &chart.rooms[spot.room],
                Kit {
                    ride,
                    ..Kit::of(&pilot)
                },
            );
            let (start, course) = (kit.enter(room, leg.from), Course::new(room, &leg));
            let found = match way {
                Way::Drawn(_) | Way::AfterBoss(..) => solver.solve(&start, &course, Standard::Any),
                _ => solver.venture(&start, &course, 1),
            };
            if found
                .as_ref()
                .map_or_else(|it| !it.tried.is_empty(), |it| it.is_new)
            {
                observer(&start, &course, found.as_ref());
            }
            let Ok(found) = found else {
                failed.insert(leg.title(room), gear_words(kit.gear));
                planner.block(spot, way, &pilot);
                continue;
            };
            failed.remove(&leg.title(room));
            planner.note(spot, way, leg.to);
            (pilot, ride) = (found.run.world.pilot.clone(), leg.keeps);
            place = chart.beyond(Spot {
                end: leg.to,
                ..spot
            });
        }

        let gear = gear_words(pilot.gear);
        let stop =
            place.map(|it| format!("it goes no further than {} with {gear}", chart.describe(it)));
        let mut faults = Vec::from_iter(stop);
        for (room, _) in chart
            .rooms
            .iter()
            .zip(chosen)
            .filter(|(_, chosen)| **chosen)
        {
            let left = room.things.iter().filter(|it| it.is_left_for(&pilot));
            faults.extend(left.map(|it| format!("{} is left", it.describe(room))));
        }
        if faults.is_empty() {
            return Ok(());
        }
        const MOST_LISTED: usize = 8;
        faults.truncate(MOST_LISTED);
        let failed = failed
            .iter()
            .map(|(leg, gear)| format!("{leg} fails with {gear}"));
        faults.extend(failed.take(MOST_LISTED));
        Err(format!("{}:\n    {}", self.name, faults.join("\n    ")))
    }
}
