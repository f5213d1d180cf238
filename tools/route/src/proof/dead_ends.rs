//! Why states cannot reach the ending, in words.

use std::collections::{BTreeMap, BTreeSet};

use super::explorer::{Explorer, Way};
use super::graph::{State, Target};
use crate::chart::{Spot, gear_words};

/// One place from which the ending cannot be reached.
#[derive(Debug)]
pub struct DeadEnd {
    /// The place, and the least gear with which that is so.
    pub state: String,
    /// What becomes of each way out of it. It is empty if they only lead to other dead ends.
    pub reasons: Vec<String>,
}

impl Explorer<'_> {
    /// One dead end for each spot that has any. The causes come before those that lead to them.
    pub fn dead_ends(&self) -> Vec<DeadEnd> {
        let mut spots: BTreeMap<Spot, Vec<State>> = BTreeMap::new();
        let stranded = self
            .graph
            .stranded()
            .into_iter()
            .filter(|it| it.ride.is_none());
        stranded.for_each(|state| spots.entry(state.spot).or_default().push(state));
        let mut spots = Vec::from_iter(spots.into_values());
        spots.sort_by_cached_key(|states| self.graph.onward(states[0]).len());
        let dead_end = |states: Vec<State>| DeadEnd {
            state: match states.len() - 1 {
                0 => self.describe(states[0]),
                more => format!("{}, and with {more} other sets", self.describe(states[0])),
            },
            reasons: self.reasons(states[0]),
        };
        spots.into_iter().map(dead_end).collect()
    }

    /// What stops a player who begins at `start`, wherever he gets to.
    pub fn obstacles(&self, start: State) -> DeadEnd {
        let mut reasons = BTreeSet::new();
        for state in self.graph.onward(start) {
            let place = self.chart.describe(state.spot);
            reasons.extend(
                self.reasons(state)
                    .iter()
                    .map(|it| format!("from {place}, {it}")),
            );
        }
        DeadEnd {
            state: format!(
                "{}, unless the area is left by a door",
                self.describe(start)
            ),
            reasons: reasons.into_iter().collect(),
        }
    }

    fn describe(&self, state: State) -> String {
        let (place, gear) = (self.chart.describe(state.spot), gear_words(state.gear()));
        format!("{place} with {gear}")
    }

    fn reasons(&self, state: State) -> Vec<String> {
        let (room, mut reasons) = (&self.chart.rooms[state.spot.room], Vec::new());
        let awaited = BTreeSet::from_iter(self.graph.awaited(state));
        for lead in &self.leads[&state] {
            let way = match lead.way {
                Way::Drawn(leg) => format!("the leg `{}`", room.legs[leg].name),
                Way::Improvised(end) => format!("an undrawn way to `{}`", room.ends[end].name),
                Way::PastUpgrade(_) => continue,
            };
            let signals = lead
                .needs
                .signals
                .iter()
                .filter(|it| awaited.contains(&it.fact));
            let mut words = Vec::from_iter(signals.map(|it| it.word.as_str()));
            words.extend(lead.needs.key.then_some("key"));
            match lead.outcome {
                Some(false) => reasons.push(format!("the search fails on {way}")),
                Some(true) if !words.is_empty() => {
                    reasons.push(format!("{way} waits for `{}`", words.join(" ")));
                }
                _ if lead.to == Target::Away => reasons.push(format!("{way} leaves the area")),
                _ => {}
            }
        }
        for leg in room.legs.iter().filter(|leg| leg.from == state.spot.end) {
            let lacks = leg.gear_used(Default::default()) - state.gear();
            if !lacks.is_empty() {
                reasons.push(format!(
                    "the leg `{}` needs {}",
                    leg.name,
                    gear_words(lacks)
                ));
            }
        }
        reasons
    }
}
