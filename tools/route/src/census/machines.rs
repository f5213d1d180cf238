//! How much the rooms need machines, by the method of [`necessity`](crate::necessity).

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use hawser::actors::KINDS;
use hawser::actors::parts::machine::is_machine;
use hawser::data::Name;
use rayon::prelude::*;

use crate::chart::{Chart, Deed, Leg};
use crate::necessity::{Aid, examine, family};
use crate::solver::Solver;
use crate::survey::Survey;

/// What some rooms need.
#[derive(Clone, Debug, Default)]
pub struct Demand {
    /// For each lock that only a machine from another room opens, a leg that passes it.
    pub fetched_locks: Vec<String>,
    /// For each machine, the rooms that need it or a variant of it.
    pub rooms_by_machine: BTreeMap<&'static str, BTreeSet<String>>,
    /// The rooms that need the rope on a machine.
    pub rooms_with_rope: BTreeSet<String>,
}

impl Demand {
    /// Tries every leg of the `chosen` rooms without its machines, on every core.
    pub fn of(chart: &Chart, solver: &mut Solver, chosen: &[bool]) -> Result<Self> {
        let survey = Survey::new(chart);
        let rooms = (0..chosen.len()).into_par_iter().filter(|&it| chosen[it]);
        let examined = rooms.map(|index| {
            let (room, mut solver) = (&chart.rooms[index], solver.clone());
            let needs = room.legs.iter().enumerate().map(|(number, leg)| {
                let findings = examine(room, leg, &survey.kits[&(index, number)], &mut solver);
                let findings =
                    findings.with_context(|| format!("no way through {}", leg.title(room)))?;
                let needed = findings.into_iter().filter(|it| it.way_round.is_none());
                Ok(Vec::from_iter(needed.map(|it| (leg, it.aid))))
            });
            (
                room,
                needs.collect::<Result<Vec<_>>>(),
                solver.used,
                solver.failures,
            )
        });
        let examined: Vec<_> = examined.collect();
        for (_, _, used, failures) in &examined {
            solver.used.merge(used);
            solver.failures.merge(failures);
        }

        let mut demand = Self::default();
        let machines = KINDS.iter().filter(|kind| is_machine(kind));
        (demand.rooms_by_machine).extend(machines.map(|it| (family(it).name, BTreeSet::new())));
        for (room, needs, ..) in examined {
            let mut locks: Vec<&Leg> = Vec::new();
            for (leg, aid) in needs?.concat() {
                let rooms = match aid {
                    Aid::RopeOnMachine => Some(&mut demand.rooms_with_rope),
                    // A boss's helper may be roped too, but is none of the machines.
                    Aid::Fetched(kind) | Aid::Machine(kind) => {
                        demand.rooms_by_machine.get_mut(family(kind).name)
                    }
                };
                if let Some(rooms) = rooms {
                    rooms.insert(room.path());
                }
                if matches!(aid, Aid::Fetched(_)) && !locks.iter().any(|it| is_same_lock(it, leg)) {
                    locks.push(leg);
                }
            }
            (demand.fetched_locks).extend(locks.iter().map(|leg| leg.title(room)));
        }
        Ok(demand)
    }

    /// The fewest rooms that any machine is needed in.
    pub fn fewest_rooms(&self) -> usize {
        self.rooms_by_machine
            .values()
            .map(BTreeSet::len)
            .min()
            .unwrap_or(0)
    }
}

/// Whether two legs of one room come in the same machine, or are after the same thing.
fn is_same_lock(one: &Leg, other: &Leg) -> bool {
    let goal = |leg: &Leg| {
        let things = leg.deeds().filter_map(Deed::thing).map(|it| it.placed.id);
        let goals = BTreeSet::<Name>::from_iter(things.chain(leg.deeds().filter_map(Deed::raises)));
        (goals, BTreeSet::from([leg.from, leg.to]))
    };
    let ((goals, ends), (others, other_ends)) = (goal(one), goal(other));
    one.needs.ride.map(family) == other.needs.ride.map(family)
        || !goals.is_disjoint(&others)
        || (goals.is_empty() && others.is_empty() && ends == other_ends)
}
