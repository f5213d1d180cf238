//! Playing as few legs as will show that every state of the graph reaches the ending.
//!
//! The states are each door, station and logbook, once for each set of upgrades from the least that
//! gets there to all of them. Legs add what they lead to, such as a door that is reached by walking
//! past an upgrade. A way back is searched for only where drawn legs and known inputs leave a dead end.
//!
//! A state has the signals that drawn legs gather on the way to it, and a leg that needs a signal
//! or a key counts only after one that gives it. The lift network is not used. With only some areas
//! chosen, other areas' signals are granted, and an area's start must reach its elevator; for any
//! other state, a door into another area will do.

use std::collections::{BTreeMap, BTreeSet};

use hawser::data::{Name, Place};
use hawser::world::Gear;

use super::graph::{Edge, Graph, State, Target};
use crate::campaign::Observer;
use crate::chart::{Chart, Deed, Leg, Needs, Portal, Spot, UPGRADES, all_upgrades, key_in};
use crate::course::Course;
use crate::improvise::{exits, improvise};
use crate::kit::Kit;
use crate::solver::{Solver, Standard};
use crate::survey::{Survey, begins_at};

/// A leg that is tried with too little gear is searched for with this fraction of the patience.
const BRIEFLY: u64 = 4;

/// A way to leave a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// The room's leg of this index.
    Drawn(usize),
    /// The same, leaving the upgrade that it takes.
    PastUpgrade(usize),
    /// An improvised leg to the room's end of this index.
    Improvised(usize),
}

/// A way from one state, and what it would come to.
#[derive(Clone)]
pub struct Lead {
    pub way: Way,
    pub to: Target,
    pub needs: Needs,
    /// Whether it is likely to fail: for want of gear, or for a lock that a drawn leg opens.
    is_doubtful: bool,
    pub outcome: Option<bool>,
    /// Whether the book has been tried for it.
    was_recalled: bool,
}

/// What is tried for states that are stranded, cheapest first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Resort {
    DrawnToSafety,
    AnyDrawn,
    KnownToSafety,
    AnyKnown,
    SearchedToSafety,
    AnySearched,
    Doubtful,
}

pub struct Explorer<'a> {
    pub chart: &'a Chart<'a>,
    chosen: &'a [bool],
    survey: &'a Survey,
    pub graph: Graph,
    pub leads: BTreeMap<State, Vec<Lead>>,
    /// States that have not been tried with less than their legs are drawn for.
    fresh: BTreeSet<State>,
    /// The facts that some leg needs.
    needed: BTreeSet<Name>,
    /// Those of them that only rooms which are not chosen give.
    granted: BTreeSet<Name>,
    /// The starts of areas from which the ending cannot be reached without leaving by a door.
    pub cut_off: Vec<State>,
}

impl<'a> Explorer<'a> {
    pub fn new(chart: &'a Chart<'a>, chosen: &'a [bool], survey: &'a Survey) -> Self {
        let (mut needed, mut outside) = (BTreeSet::new(), BTreeSet::new());
        for (room, &is_chosen) in chart.rooms.iter().zip(chosen) {
            for leg in &room.legs {
                needed.extend(leg.needs.facts(room.area));
                outside.extend(leg.gives(room).into_iter().filter(|_| !is_chosen));
            }
        }
        Self {
            chart,
            chosen,
            survey,
            graph: Graph::default(),
            leads: BTreeMap::new(),
            fresh: BTreeSet::new(),
            granted: &needed & &outside,
            needed,
            cut_off: Vec::new(),
        }
    }

    /// Plays legs until every state reaches the ending, or nothing is left to try.
    pub fn explore(&mut self, solver: &mut Solver, observer: &mut Observer) {
        let (chart, story) = (self.chart, self.chart.story());
        let mut rooms = chart.rooms.iter().zip(self.chosen);
        if rooms.any(|(room, &chosen)| !chosen && story.contains(&room.area)) {
            // A door to another area is a way out of a corner, but not a way through this area.
            let starts = story
                .iter()
                .map(|it| Place::start_of(Name::of(it), Name::NONE));
            let starts = starts.filter_map(|it| chart.find(it).filter(|it| self.chosen[it.room]));
            for spot in Vec::from_iter(starts) {
                let start = State::on_foot(spot, self.least_gear(spot));
                self.add(start);
                self.rescue(Some(start), solver, observer);
                let is_cut_off = !self.graph.is_safe(Target::State(start));
                self.cut_off.extend(is_cut_off.then_some(start));
            }
            self.graph.may_go_away = true;
        }
        for spot in Vec::from_iter(chart.spots().filter(|spot| self.chosen[spot.room])) {
            self.seed(spot);
        }
        self.rescue(None, solver, observer);
    }

    /// Tries again, with other luck, the legs that failed from states which are still stranded.
    pub fn persevere(&mut self, solver: &mut Solver, observer: &mut Observer) {
        solver.change_luck();
        let leads = self.leads.values_mut().flatten();
        for lead in leads.filter(|it| it.outcome == Some(false) && !it.is_doubtful) {
            lead.outcome = None;
        }
        self.rescue(None, solver, observer);
    }

    fn least_gear(&self, spot: Spot) -> Gear {
        self.survey.least_at(self.chart, spot).gear & all_upgrades()
    }

    /// Adds the states of `spot`.
    fn seed(&mut self, spot: Spot) {
        let (room, mut first) = (&self.chart.rooms[spot.room], self.least_gear(spot));
        match self.chart.end(spot).portal {
            Portal::Elevator(_) => return,
            Portal::Start if self.survey.at(spot).is_none() => return,
            Portal::Logbook => {
                // It can be signed on the first visit, whatever the leg that starts beside it needs.
                first = self
                    .survey
                    .in_room(spot.room)
                    .map_or(first, |kit| first & kit.gear);
                // The first release gave the splice in the Hulk, so its saves may lack it until there.
                if room.area == "slipway" || room.path() == "hulk/lobby" {
                    self.add(State::on_foot(spot, first & Gear::WINCH));
                }
            }
            _ => {}
        }
        let stages = UPGRADES.map(|it| self.survey.with_gear(it).gear & all_upgrades());
        for later in [Gear::empty(), all_upgrades()].into_iter().chain(stages) {
            self.add(State::on_foot(spot, first | later));
        }
    }

    /// What every player in `state` has, on top of `least`.
    fn kit(&self, state: State, mut kit: Kit) -> Kit {
        let (room, gear) = (&self.chart.rooms[state.spot.room], state.gear());
        kit.add(&self.survey.with_gear(gear - kit.gear));
        kit.gear = gear | (kit.gear - all_upgrades());
        // The locks between areas are met from behind, long before the legs that open them.
        if self.is_a_link(state.spot.room) {
            let gear_for = |fact| self.survey.with_fact(fact).gear & all_upgrades();
            let later = room.facts().filter(|&it| !gear.contains(gear_for(it)));
            later.for_each(|it| _ = kit.facts.remove(&it));
        }
        for missed in room
            .things
            .iter()
            .filter(|it| !gear.contains(it.gear() & all_upgrades()))
        {
            kit.facts.remove(&missed.placed.id);
            missed
                .raises()
                .inspect(|&it| _ = kit.facts.remove(&room.fact(it)));
        }
        kit
    }

    /// Whether the room of this index has a door into another area.
    fn is_a_link(&self, room: usize) -> bool {
        let (chart, here) = (self.chart, &self.chart.rooms[room]);
        let ends = (0..here.ends.len()).map(|end| Spot { room, end });
        let doors = ends.filter(|&it| matches!(chart.end(it).portal, Portal::Door(_)));
        (doors.filter_map(|it| chart.beyond(it))).any(|far| chart.rooms[far.room].area != here.area)
    }

    fn add(&mut self, state: State) {
        if self.leads.contains_key(&state) {
            return;
        }
        let kit = self.kit(state, self.survey.least_at(self.chart, state.spot));
        self.graph
            .add(state, &(&kit.facts & &self.needed) | &self.granted);
        self.leads.insert(state, self.leads_from(state));
        self.fresh.insert(state);
        if state.ride.is_some() {
            // A driver can always get out.
            let on_foot = State {
                ride: None,
                ..state
            };
            self.add(on_foot);
            let (to, needs, gives) = (Target::State(on_foot), Vec::new(), Vec::new());
            self.graph.join(state, Edge { to, needs, gives });
        }
    }

    fn leads_from(&self, state: State) -> Vec<Lead> {
        let (chart, gear, spot) = (self.chart, state.gear(), state.spot);
        let room = &chart.rooms[spot.room];
        let (mut leads, lead) = (Vec::new(), |way, to, needs: &Needs, is_doubtful| Lead {
            way,
            to,
            needs: needs.clone(),
            is_doubtful,
            outcome: None,
            was_recalled: false,
        });
        for (index, leg) in room.legs.iter().enumerate() {
            let lacks = leg.gear_used(self.survey.kits[&(spot.room, index)].gear) - gear;
            // A player who has walked past one upgrade may well get further without it.
            let is_hopeless =
                lacks.bits().count_ones() > 1 || lacks.intersects(leg.gear_used(Gear::empty()));
            let is_suited = leg.needs.ride.map(|kind| kind.id) == state.ride;
            if !begins_at(chart, leg, spot) || is_hopeless || !is_suited {
                continue;
            }
            let (taken, ride) = (
                Kit::default().after(room, leg).gear,
                leg.keeps.map(|it| it.id),
            );
            let to = |gear| self.target(spot, leg.to, gear, ride);
            leads.push(lead(
                Way::Drawn(index),
                to(gear | taken),
                &leg.needs,
                !lacks.is_empty(),
            ));
            if !gear.contains(taken) {
                leads.push(lead(Way::PastUpgrade(index), to(gear), &leg.needs, true));
            }
        }
        let mut ends = Vec::from_iter(exits(room).filter(|_| state.ride.is_none()));
        ends.sort_by_key(|&end| crate::distance(room.ends[end].at, chart.end(spot).at));
        for end in ends {
            // What the drawn legs to an end must wait for, an improvised one must too.
            let drawn = || {
                room.legs
                    .iter()
                    .filter(|leg| leg.to == end)
                    .map(|it| &it.needs)
            };
            let open = drawn().filter(|it| gear.contains(it.gear) && it.ride.is_none());
            let needs = open.min_by_key(|it| it.facts(room.area).count());
            let is_doubtful = end != spot.end && needs.is_none() && drawn().next().is_some();
            let needs = needs
                .filter(|_| end != spot.end)
                .cloned()
                .unwrap_or_default();
            let to = self.target(spot, end, gear, None);
            if to != Target::State(state) {
                leads.push(lead(Way::Improvised(end), to, &needs, is_doubtful));
            }
        }
        leads
    }

    /// Where leaving the room of `spot` by `end` leads.
    fn target(&self, spot: Spot, end: usize, gear: Gear, ride: Option<Name>) -> Target {
        let (chart, exit) = (self.chart, Spot { end, ..spot });
        let is_door = matches!(chart.end(exit).portal, Portal::Door(_));
        let area = |spot: Spot| chart.rooms[spot.room].area;
        match chart.beyond(exit) {
            _ if chart.is_placeholder(exit) => Target::Away,
            Some(spot) if self.chosen[spot.room] => Target::State(State {
                ride,
                ..State::on_foot(spot, gear & all_upgrades())
            }),
            Some(far) if is_door && area(far) != area(spot) => Target::Away,
            _ => Target::Ending,
        }
    }

    /// Tries leads until `goal` is safe, or with none every state, or until none is left.
    fn rescue(&mut self, goal: Option<State>, solver: &mut Solver, observer: &mut Observer) {
        use Resort::*;
        let resorts = [
            DrawnToSafety,
            AnyDrawn,
            KnownToSafety,
            AnyKnown,
            SearchedToSafety,
            AnySearched,
            Doubtful,
        ];
        while goal.is_none_or(|goal| !self.graph.is_safe(Target::State(goal))) {
            while let Some(state) = goal.is_none().then(|| self.fresh.pop_first()).flatten() {
                // These may lead to states that nobody meant there to be.
                for index in 0..self.leads[&state].len() {
                    let lead = &self.leads[&state][index];
                    if lead.is_doubtful
                        && lead.outcome.is_none()
                        && !matches!(lead.way, Way::Improvised(_))
                    {
                        self.play(state, index, true, solver, observer);
                    }
                }
            }
            let mut resort_to = |resort| {
                (resort == AnyDrawn && self.graph.find_safe())
                    || self.resort_to(resort, solver, observer)
            };
            if !resorts.into_iter().any(&mut resort_to) {
                return;
            }
        }
    }

    /// Plays the leads that `resort` allows, and says whether any worked.
    fn resort_to(&mut self, resort: Resort, solver: &mut Solver, observer: &mut Observer) -> bool {
        use Resort::*;
        let (mut has_worked, is_recall) = (false, matches!(resort, KnownToSafety | AnyKnown));
        for state in self.graph.stranded() {
            for index in 0..self.leads[&state].len() {
                let lead = &self.leads[&state][index];
                if lead.outcome.is_some() || self.graph.is_safe(Target::State(state)) {
                    continue;
                }
                let needs =
                    Vec::from_iter(lead.needs.facts(self.chart.rooms[state.spot.room].area));
                let is_way_out = self.graph.is_a_way_out(state, lead.to, &needs);
                let is_drawn = !matches!(lead.way, Way::Improvised(_));
                let is_allowed = match resort {
                    DrawnToSafety => is_drawn && is_way_out,
                    AnyDrawn => is_drawn,
                    KnownToSafety => is_way_out && !lead.was_recalled,
                    AnyKnown => !lead.was_recalled,
                    SearchedToSafety => is_way_out && !lead.is_doubtful,
                    AnySearched => !lead.is_doubtful,
                    Doubtful => true,
                };
                let is_of_use = lead.to != Target::Away || self.graph.may_go_away;
                if is_allowed && is_of_use && self.play(state, index, !is_recall, solver, observer)
                {
                    has_worked = true;
                    // What one search found may do for many states.
                    if !is_drawn && !is_recall {
                        return true;
                    }
                }
            }
        }
        has_worked
    }

    /// The leg that `lead` is from `state`, and the kit that it is played with.
    fn prepare(&self, state: State, lead: &Lead) -> (Leg, Kit) {
        let (room, gear) = (&self.chart.rooms[state.spot.room], state.gear());
        let (index, is_past) = match lead.way {
            Way::Drawn(index) => (index, false),
            Way::PastUpgrade(index) => (index, true),
            Way::Improvised(end) => {
                let mut kit = self.survey.least_at(self.chart, state.spot);
                (lead.needs.facts(room.area)).for_each(|it| kit.add(&self.survey.with_fact(it)));
                kit.keys = kit.keys.max(lead.needs.key.into());
                return (
                    improvise(room, state.spot.end, end, gear),
                    self.kit(state, kit),
                );
            }
        };
        let mut leg = Leg {
            from: state.spot.end,
            ..room.legs[index].clone()
        };
        if is_past {
            let is_upgrade = |deed: &Deed| {
                (deed.thing()).is_some_and(|it| !gear.contains(it.gear() & all_upgrades()))
            };
            let corners = leg.corners.iter_mut().filter(|it| is_upgrade(&it.deed));
            corners.for_each(|corner| corner.deed = Deed::Pass);
            leg.name += ", past the upgrade";
        }
        (
            leg,
            self.kit(state, self.survey.kits[&(state.spot.room, index)].clone()),
        )
    }

    /// Notes that `way` has failed from `state`, and so is unlikely to work there with other gear.
    fn doubt(&mut self, state: State, way: Way) {
        let is_alike = |it: &State| (it.spot, it.ride) == (state.spot, state.ride) && *it != state;
        let others = self.leads.iter_mut().filter(|(it, _)| is_alike(it));
        for lead in others.flat_map(|(_, leads)| leads) {
            lead.is_doubtful |= lead.way == way && matches!(way, Way::Improvised(_));
        }
    }

    /// Adds the edge for a lead of `state`, if the book has inputs for it or it `may_search` and finds some.
    fn play(
        &mut self,
        state: State,
        index: usize,
        may_search: bool,
        solver: &mut Solver,
        observer: &mut Observer,
    ) -> bool {
        let (room, lead) = (
            &self.chart.rooms[state.spot.room],
            self.leads[&state][index].clone(),
        );
        let end = match lead.way {
            Way::Drawn(leg) | Way::PastUpgrade(leg) => room.legs[leg].to,
            Way::Improvised(end) => end,
        };
        let may_search = may_search && solver.style.is_some();
        // A broken proof strands hundreds of states, and a course is dear to prepare.
        let is_possible = may_search || solver.knows(&room.key(state.spot.end, end));
        let played = is_possible.then(|| {
            let (leg, kit) = self.prepare(state, &lead);
            let (start, course) = (kit.enter(room, leg.from), Course::new(room, &leg));
            let found = solver.recall(&start, &course, Standard::Any).or_else(|| {
                let effort = if lead.is_doubtful { BRIEFLY } else { 1 };
                let found = may_search.then(|| solver.venture(&start, &course, effort))?;
                if found
                    .as_ref()
                    .map_or_else(|it| !lead.is_doubtful && !it.tried.is_empty(), |_| true)
                {
                    observer(&start, &course, found.as_ref());
                }
                found.ok()
            })?;
            solver.note(&course, &found);
            Some((leg, found.run.world))
        });
        let played = played.flatten();
        let noted = &mut self.leads.entry(state).or_default()[index];
        noted.was_recalled = true;
        if may_search || played.is_some() || solver.style.is_none() {
            noted.outcome = Some(played.is_some());
        }
        let Some((leg, world)) = played else {
            if may_search && !lead.is_doubtful {
                self.doubt(state, lead.way);
            }
            return false;
        };
        let to = self.target(state.spot, end, world.pilot.gear, leg.keeps.map(|it| it.id));
        if let Target::State(to) = to {
            self.add(to);
        }
        let key = Some(key_in(room.area)).filter(|key| leg.gives(room).contains(key));
        let is_learnt = |it: &Name| self.needed.contains(it) && world.pilot.facts.has(*it);
        let raised = room.things.iter().filter_map(|thing| thing.raises());
        let raised = raised.chain(leg.deeds().filter_map(Deed::raises));
        let edge = Edge {
            to,
            needs: lead.needs.facts(room.area).collect(),
            gives: raised
                .map(|it| room.fact(it))
                .filter(is_learnt)
                .chain(key)
                .collect(),
        };
        self.graph.join(state, edge);
        true
    }
}
