//! The graph of places and upgrades, whose every edge is a leg that has been played.
//!
//! It starts with each door, station and logbook, once for each set of upgrades from the first
//! that gets there to the last. Legs add what they lead to, such as a door that is reached by
//! walking past an upgrade. Ways back are searched for only where the drawn legs leave a dead end.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use hawser::data::{Name, Place};
use hawser::world::Gear;

use crate::campaign::Observer;
use crate::chart::{Chart, Deed, Leg, Portal, Spot, UPGRADES, all_upgrades, gear_words};
use crate::course::Course;
use crate::improvise::{exits, improvise};
use crate::kit::{Kit, upgrades_through};
use crate::solver::{Solver, Standard};
use crate::survey::{Survey, begins_at};

/// A key, among the signals that a leg needs and gives.
const KEY: Name = Name::of("a key");

/// Somewhere to be, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// The bits of the upgrades. It comes first, so that the poorest player's legs are found first.
    gear: u32,
    spot: Spot,
    /// Whether the player has brought a machine.
    riding: bool,
}

/// A leg that has been played.
struct Edge {
    /// Where it leads; or `None`, to the ending.
    to: Option<State>,
    needs: Vec<Name>,
    gives: Vec<Name>,
}

pub struct Graph<'a> {
    chart: &'a Chart<'a>,
    chosen: &'a [bool],
    survey: &'a Survey,
    edges: BTreeMap<State, Vec<Edge>>,
    /// States whose drawn legs have not been played.
    fresh: BTreeSet<State>,
    /// Improvised legs that have been tried.
    tried: BTreeSet<(State, usize)>,
    /// Legs that could not be played from a state.
    failed: Vec<(State, Kit, Leg)>,
    /// States from which the ending is known to be reachable.
    safe: BTreeSet<State>,
}

impl<'a> Graph<'a> {
    pub fn new(chart: &'a Chart<'a>, chosen: &'a [bool], survey: &'a Survey) -> Self {
        let mut graph = Self {
            chart,
            chosen,
            survey,
            edges: BTreeMap::new(),
            fresh: BTreeSet::new(),
            tried: BTreeSet::new(),
            failed: Vec::new(),
            safe: BTreeSet::new(),
        };
        for spot in chart.spots().filter(|spot| chosen[spot.room]) {
            let first = match chart.end(spot).portal {
                Portal::Elevator(_) => continue,
                Portal::Start if !survey.arrivals.contains_key(&spot) => continue,
                // It can be signed on the first visit, whatever the leg that starts beside it needs.
                Portal::Logbook => {
                    let kits = survey.kits.iter().filter(|(id, _)| id.0 == spot.room);
                    let gears = kits.map(|(_, kit)| kit.gear);
                    gears.min_by_key(Gear::bits).unwrap_or_default()
                }
                _ => graph.first_kit(spot).gear,
            };
            // The first release gave the splice in the Hulk, so its saves may lack it until there.
            let is_logbook = matches!(chart.end(spot).portal, Portal::Logbook);
            let room = &chart.rooms[spot.room];
            if is_logbook && (room.area == "slipway" || room.path() == "hulk/lobby") {
                graph.add(State {
                    gear: (first - Gear::SPLICE).bits(),
                    spot,
                    riding: false,
                });
            }
            for later in UPGRADES.map(upgrades_through).into_iter().chain([first]) {
                let gear = (first | later).bits();
                graph.add(State {
                    gear,
                    spot,
                    riding: false,
                });
            }
        }
        graph
    }

    fn add(&mut self, state: State) {
        if let Entry::Vacant(entry) = self.edges.entry(state) {
            entry.insert(Vec::new());
            self.fresh.insert(state);
        }
    }

    /// What is held on first being at `spot`. Where no drawn leg arrives, that is what the leg which
    /// leaves there has gathered, or else the room's first.
    fn first_kit(&self, spot: Spot) -> Kit {
        let (room, survey) = (&self.chart.rooms[spot.room], self.survey);
        let legs = survey.order.iter().filter(|id| id.0 == spot.room);
        let leg = legs.min_by_key(|id| {
            let leg = &room.legs[id.1];
            (leg.to != spot.end, !begins_at(self.chart, leg, spot))
        });
        let is_door = matches!(self.chart.end(spot).portal, Portal::Door(_));
        let gathered = leg.map(|id| match &room.legs[id.1] {
            leg if is_door && leg.to == spot.end => survey.kits[id].after(room, leg),
            _ => survey.kits[id].clone(),
        });
        let kit = survey.arrivals.get(&spot).cloned().or(gathered);
        kit.unwrap_or_default()
    }

    /// Plays legs until every state reaches the ending, or nothing is left to try.
    pub fn explore(&mut self, solver: &mut Solver, observer: &mut Observer) {
        loop {
            while let Some(state) = self.fresh.pop_first() {
                self.play_drawn(state, solver, observer);
            }
            self.find_safe();
            let stranded: Vec<_> = self.stranded().collect();
            // Any way to safety will do. Failing that, any way at all may lead to one.
            let mut is_moving = false;
            for to_safety in [true, false] {
                for &state in &stranded {
                    if !self.safe.contains(&state) && (to_safety || !is_moving) {
                        is_moving |= self.play_improvised(state, to_safety, solver, observer);
                    }
                }
            }
            if !is_moving {
                return;
            }
        }
    }

    /// Tries again, with other luck, the legs that failed from states which are still stranded.
    pub fn persevere(&mut self, solver: &mut Solver, observer: &mut Observer) {
        const ROUNDS: usize = 2;
        for _ in 0..ROUNDS {
            solver.change_luck();
            for (state, kit, leg) in std::mem::take(&mut self.failed) {
                if !self.safe.contains(&state)
                    && self.play(state, &kit, &leg, false, solver, observer)
                {
                    self.explore(solver, observer);
                }
            }
        }
    }

    fn play_drawn(&mut self, state: State, solver: &mut Solver, observer: &mut Observer) {
        let (chart, gear) = (self.chart, Gear::from_bits_retain(state.gear));
        let room = &chart.rooms[state.spot.room];
        for (index, leg) in room.legs.iter().enumerate() {
            let drawn_for = &self.survey.kits[&(state.spot.room, index)];
            // A player who has walked past one upgrade may well get further without it.
            let lacks = (drawn_for.gear - gear).bits().count_ones();
            let is_hopeless = lacks > 1 || !gear.contains(leg.needs.gear);
            let ride = drawn_for.ride.filter(|_| state.riding);
            let is_suited = if state.riding {
                ride.is_some()
            } else {
                leg.suits_a_walker(drawn_for.ride)
            };
            if !begins_at(chart, leg, state.spot) || is_hopeless || !is_suited {
                continue;
            }
            let mut kit = Kit {
                gear,
                ride,
                ..drawn_for.clone()
            };
            let missed = room
                .things
                .iter()
                .filter(|thing| !gear.contains(thing.gear()));
            missed.for_each(|thing| _ = kit.spent.remove(&thing.placed.id));
            let mut leg = Leg {
                from: state.spot.end,
                ..leg.clone()
            };
            self.play(state, &kit, &leg, lacks > 0, solver, observer);

            let is_upgrade = |deed: &Deed| {
                deed.thing()
                    .is_some_and(|it| !gear.contains(it.gear() & all_upgrades()))
            };
            if leg.deeds().any(is_upgrade) {
                let corners = leg.corners.iter_mut().filter(|it| is_upgrade(&it.deed));
                corners.for_each(|corner| corner.deed = Deed::Pass);
                leg.name += ", past the upgrade";
                self.play(state, &kit, &leg, true, solver, observer);
            }
        }
    }

    /// Tries the ways out of `state` that nobody drew, until one works. Says whether one did.
    fn play_improvised(
        &mut self,
        state: State,
        to_safety: bool,
        solver: &mut Solver,
        observer: &mut Observer,
    ) -> bool {
        let (chart, gear) = (self.chart, Gear::from_bits_retain(state.gear));
        let room = &chart.rooms[state.spot.room];
        let mut legs: Vec<_> = exits(room)
            .map(|to| improvise(room, state.spot.end, to, gear))
            .collect();
        legs.sort_by_key(Leg::length);
        let kit = Kit {
            gear,
            ride: None,
            ..self.first_kit(state.spot)
        };
        legs.iter().any(|leg| {
            let to = self.after(state, leg, gear, false);
            let is_safe = to.is_none_or(|to| self.safe.contains(&to));
            let is_worth_trying =
                to != Some(state) && (is_safe || !to_safety) && self.tried.insert((state, leg.to));
            let works = is_worth_trying && self.play(state, &kit, leg, false, solver, observer);
            if works && is_safe {
                self.safe.insert(state);
            }
            works
        })
    }

    /// The state that `leg` leads to from `state`; or `None` if that is as good as the ending.
    fn after(&self, state: State, leg: &Leg, gear: Gear, riding: bool) -> Option<State> {
        let spot = self.chart.beyond(Spot {
            end: leg.to,
            ..state.spot
        })?;
        let gear = (gear & all_upgrades()).bits();
        self.chosen[spot.room].then_some(State { gear, spot, riding })
    }

    /// Adds the edge for `leg` if it can be played. One that `may_fail` is searched for briefly.
    fn play(
        &mut self,
        state: State,
        kit: &Kit,
        leg: &Leg,
        may_fail: bool,
        solver: &mut Solver,
        observer: &mut Observer,
    ) -> bool {
        let room = &self.chart.rooms[state.spot.room];
        // A broken proof strands hundreds of states, and a course is dear to prepare.
        if !solver.might_play(&leg.key(room)) {
            return false;
        }
        let (start, course) = (kit.enter(room, leg.from), Course::new(room, leg));
        let style = solver.style;
        if let Some(style) = solver.style.as_mut().filter(|_| may_fail) {
            style.patience /= 4;
        }
        let was_known = solver.recall(&start, &course, Standard::Any);
        let is_news = was_known.is_none();
        let found = was_known.map_or_else(|| solver.attempt(&start, &course, Standard::Any), Ok);
        solver.style = style;
        if is_news && (found.is_ok() || !may_fail) {
            observer(&start, &course, found.as_ref());
        }
        let Ok(found) = found else {
            self.failed.push((state, kit.clone(), leg.clone()));
            return false;
        };
        solver.note(&course, &found);

        let world = &found.run.world;
        let riding = crate::is_riding(world);
        let to = self.after(state, leg, world.pilot.gear, riding);
        let mut things = leg.deeds().filter_map(Deed::thing);
        let key = things.any(|thing| thing.kind.name == "key").then_some(KEY);
        let signals = room.things.iter().filter_map(|thing| thing.raises());
        let edge = Edge {
            to,
            needs: leg
                .needs
                .signals
                .iter()
                .copied()
                .chain(leg.needs.key.then_some(KEY))
                .collect(),
            gives: signals
                .filter(|&it| world.is_raised(it))
                .chain(key)
                .collect(),
        };
        self.edges.entry(state).or_default().push(edge);
        to.into_iter().for_each(|to| self.add(to));
        true
    }

    /// Whether the ending can be reached from `from`, gathering on the way what later legs need.
    fn reaches_the_ending(&self, from: State) -> bool {
        let kit = self.first_kit(from.spot);
        let mut held = kit.signals;
        held.extend((kit.keys > 0).then_some(KEY));
        let (mut seen, mut stack) = (BTreeSet::new(), vec![(from, held)]);
        while let Some((state, held)) = stack.pop() {
            let edges = self.edges[&state].iter();
            for edge in edges.filter(|edge| edge.needs.iter().all(|it| held.contains(it))) {
                let Some(to) = edge.to.filter(|to| !self.safe.contains(to)) else {
                    return true;
                };
                let held: BTreeSet<_> = held.iter().chain(&edge.gives).copied().collect();
                if seen.insert((to, held.clone())) {
                    stack.push((to, held));
                }
            }
        }
        false
    }

    fn find_safe(&mut self) {
        // From the end of the game backwards, so that most look only one leg ahead.
        for state in self.stranded().collect::<Vec<_>>().into_iter().rev() {
            if self.reaches_the_ending(state) {
                self.safe.insert(state);
            }
        }
    }

    fn stranded(&self) -> impl Iterator<Item = State> {
        self.edges
            .keys()
            .copied()
            .filter(|it| !self.safe.contains(it))
    }

    /// How many states and edges it has.
    pub fn size(&self) -> (usize, usize) {
        (self.edges.len(), self.edges.values().map(Vec::len).sum())
    }

    /// The places from which the ending can be reached on foot, each with the upgrades for it.
    pub fn safe_places(&self) -> Vec<(Place, Gear)> {
        let on_foot = self.safe.iter().filter(|state| !state.riding);
        let place = |it: &State| {
            (
                self.chart.end(it.spot).place,
                Gear::from_bits_retain(it.gear),
            )
        };
        on_foot.map(place).collect()
    }

    /// The states from which the ending cannot be reached, in words.
    pub fn dead_ends(&self) -> Vec<String> {
        let words = |state: State| {
            let gear = gear_words(Gear::from_bits_retain(state.gear));
            format!("{} with {gear}", self.chart.describe(state.spot))
        };
        self.stranded().map(words).collect()
    }
}
