//! Errands: the legs that still have something to give, and how long each is put off.
//!
//! To keep a run short, side rooms come before the way on, an area is cleared before its boss, and
//! whatever is left in beaten areas waits for one sweep before the last boss. Delays are in pixels.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use hawser::data::{Name, Place};
use hawser::world::{Gear, Pilot};

use super::Scope;
use super::plan::Way;
use crate::chart::{Chart, Deed, Leg, Portal, Room, SHORT_CUT, Spot, Thing};
use crate::survey::{LegId, Survey, begins_at};

const A_PRIZE: i32 = 1000;
/// No errand is brought forward by more than this.
pub const MOST_BONUS: i32 = 3 * A_PRIZE;
/// Only bosses, elevators and the sweep are put off by more than this.
pub const GOING_ON: i32 = 3000;
const LEAVING_THE_AREA: i32 = 20_000;
const THE_SWEEP: i32 = 200_000;
/// The delays of the errands in the sweep.
pub const LATER: Range<i32> = THE_SWEEP - MOST_BONUS..THE_SWEEP + 1;
const THE_LAST_BOSS: i32 = 10_000_000;

/// What has been done, and what is left.
#[derive(Clone)]
pub struct Errands<'a> {
    chart: &'a Chart<'a>,
    scope: Scope,
    lore: Rc<Lore<'a>>,
    /// Doors that have been passed, either way.
    passed: BTreeSet<Spot>,
    /// Drawn legs that have been played.
    played: BTreeSet<LegId>,
}

/// What the maps say, worked out once.
struct Lore<'a> {
    /// The facts that each leg gathers and that are worth going for.
    gifts: BTreeMap<LegId, Vec<Name>>,
    /// The gear that the game cannot be finished without.
    vital_gear: Gear,
    /// The legs that gather a fact of which that is true.
    vital: BTreeMap<LegId, Vec<Name>>,
    /// For each room, the fewest drawn legs from it to its area's elevator.
    to_go: Vec<usize>,
    /// The doors that following drawn legs will pass, one way or the other.
    drawn_doors: BTreeSet<Spot>,
    /// The fact of each area's boss being beaten.
    victories: BTreeMap<&'a str, Name>,
}

impl<'a> Lore<'a> {
    fn new(chart: &Chart<'a>, survey: &Survey, first: Spot) -> Self {
        let legs = || {
            chart
                .legs()
                .map(|id| (id, &chart.rooms[id.0], &chart.rooms[id.0].legs[id.1]))
        };
        let needed = BTreeSet::from_iter(
            legs()
                .flat_map(|(_, _, leg)| &leg.needs.signals)
                .map(|it| it.fact),
        );
        let ending = survey.ending().cloned().unwrap_or_default();
        let vital_facts = &ending.facts - &survey.least_at(chart, first).facts;
        let (mut gifts, mut vital) = (BTreeMap::new(), BTreeMap::new());
        for (id, room, leg) in legs() {
            let raised = leg.deeds().filter_map(Deed::raises).map(|it| room.fact(it));
            let awaited = leg.gives(room).into_iter().filter(|it| needed.contains(it));
            let signals = Vec::from_iter(raised.chain(awaited));
            let keys = leg
                .deeds()
                .filter_map(Deed::thing)
                .filter(|it| it.kind.name == "key");
            let all = signals.iter().copied().chain(keys.map(|it| it.placed.id));
            vital.insert(id, all.filter(|it| vital_facts.contains(it)).collect());
            gifts.insert(id, signals);
        }
        let areas = chart.story().into_iter();
        Self {
            gifts,
            vital_gear: ending.gear,
            vital,
            to_go: legs_to_go(chart),
            drawn_doors: chart
                .spots()
                .filter(|&it| is_on_a_drawn_way(chart, it))
                .collect(),
            victories: areas
                .filter_map(|it| Some((it, chart.victory(it)?)))
                .collect(),
        }
    }
}

/// For each room, the fewest drawn legs from it to its area's elevator, short cuts aside.
fn legs_to_go(chart: &Chart) -> Vec<usize> {
    let (mut to_go, mut has_changed) = (vec![usize::MAX; chart.rooms.len()], true);
    while std::mem::take(&mut has_changed) {
        for (room, leg) in chart.legs() {
            let exit = Spot {
                room,
                end: chart.rooms[room].legs[leg].to,
            };
            let is_near = |it: &Spot| chart.rooms[it.room].area == chart.rooms[room].area;
            let count = match (chart.end(exit), chart.beyond(exit).filter(is_near)) {
                (end, _) if matches!(end.portal, Portal::Elevator(_)) => 0,
                (end, Some(far)) if end.name != SHORT_CUT => to_go[far.room].saturating_add(1),
                _ => continue,
            };
            has_changed |= count < to_go[room];
            to_go[room] = to_go[room].min(count);
        }
    }
    to_go
}

/// Whether following drawn legs will pass `door`, one way or the other.
fn is_on_a_drawn_way(chart: &Chart, door: Spot) -> bool {
    let legs_to = |spot: Spot| {
        let legs = chart.rooms[spot.room].legs.iter();
        legs.filter(move |leg| leg.to == spot.end)
    };
    let is_drawn = |spot: Spot| legs_to(spot).next().is_some();
    // A side room may have a leg out that nothing leads to, as a copy of another room does.
    let is_come_to = |leg: &Leg, far: Spot| {
        let leads_in = |it: Spot| {
            it.room != far.room
                && is_drawn(it)
                && chart.beyond(it).is_some_and(|it| it.room == far.room)
        };
        begins_at(chart, leg, far) || chart.spots().any(leads_in)
    };
    let is_left = |far: Spot| legs_to(far).any(|leg| is_come_to(leg, far));
    is_drawn(door) || chart.beyond(door).is_some_and(is_left)
}

impl<'a> Errands<'a> {
    /// Those of a game that is at `first`.
    pub fn new(chart: &'a Chart<'a>, survey: &Survey, scope: Scope, first: Spot) -> Self {
        Self {
            chart,
            scope,
            lore: Rc::new(Lore::new(chart, survey, first)),
            passed: BTreeSet::new(),
            played: BTreeSet::new(),
        }
    }

    /// Notes that `way` was taken from `spot`, and left by its room's end `exit`.
    pub fn note(&mut self, spot: Spot, way: Way, exit: usize) {
        let exit = Spot { end: exit, ..spot };
        if matches!(self.chart.end(exit).portal, Portal::Door(_)) {
            self.passed.extend(self.chart.beyond(exit));
        }
        self.passed.insert(exit);
        if let Way::Drawn(index) | Way::AfterBoss(_, index) = way {
            self.played.insert((spot.room, index));
        }
    }

    pub fn was_passed(&self, door: Spot) -> bool {
        self.passed.contains(&door)
    }

    pub fn was_played(&self, id: LegId) -> bool {
        self.played.contains(&id)
    }

    /// If `way` from `spot` has something to give a `player` who is elsewhere, how much it should
    /// be put off. The plainest way, while it `is_choosy`, goes only for what is vital.
    pub fn delay(
        &self,
        player: Spot,
        spot: Spot,
        way: Way,
        pilot: &Pilot,
        is_choosy: bool,
    ) -> Option<i32> {
        let (chart, room) = (self.chart, &self.chart.rooms[spot.room]);
        let is_beaten = (self.lore.victories.get(room.area)).is_some_and(|&it| pilot.facts.has(it));
        let is_swept = is_beaten && room.area != chart.rooms[player.room].area;
        let index = match way {
            Way::Lift(_) => return None,
            Way::AfterBoss(fight, _) => {
                return Some(self.delay(player, spot, Way::Drawn(fight), pilot, is_choosy)? - 1);
            }
            Way::Improvised(end) => {
                let door = Spot { end, ..spot };
                // A door that a drawn leg would pass is left to it, for as long as that may yet be.
                let is_wanted = matches!(self.scope, Scope::Everything(_))
                    && self.is_new(door)
                    && !(is_choosy && self.lore.drawn_doors.contains(&door));
                return is_wanted.then_some(i32::from(is_swept) * THE_SWEEP);
            }
            Way::Drawn(index) => index,
        };
        let (id, leg) = ((spot.room, index), &room.legs[index]);
        let exit = Spot {
            end: leg.to,
            ..spot
        };
        let is_unknown = |fact: &Name| !pilot.facts.has(*fact);
        let things = || leg.deeds().filter_map(Deed::thing);
        let is_wanted = |it: &&Thing| {
            it.is_left_for(pilot) || (it.kind.name == "key" && is_unknown(&it.placed.id))
        };
        let prizes = things().filter(is_wanted).count() as i32;
        let (is_last, is_new) = (self.is_the_end(exit), self.is_new(exit));
        let is_new = is_new && !(is_choosy && self.can_wait(exit, pilot));
        let has_gift = match self.scope {
            Scope::Opening(_) if is_choosy => {
                let gear = things().map(Thing::gear).collect::<Gear>() - pilot.gear;
                gear.intersects(self.lore.vital_gear) || self.lore.vital[&id].iter().any(is_unknown)
            }
            Scope::Prizes(_) => prizes > 0 || self.lore.gifts[&id].iter().any(is_unknown),
            Scope::Everything(_) if is_choosy => {
                let is_of_use = |fact: &Name| is_unknown(fact) && self.is_of_use(*fact, pilot);
                is_new || prizes > 0 || self.lore.gifts[&id].iter().any(is_of_use)
            }
            _ => is_new || prizes > 0 || self.lore.gifts[&id].iter().any(is_unknown),
        };
        if self.was_played(id) || !(has_gift || is_last) {
            return None;
        }
        if matches!(self.scope, Scope::Opening(_)) {
            return Some(prizes * A_PRIZE + i32::from(is_last) * THE_LAST_BOSS);
        }
        let is_elevator = matches!(chart.end(exit).portal, Portal::Elevator(_));
        let is_boss = !is_beaten && self.beats_the_area(room, leg);
        // His arena may have no way back.
        let leads_to_the_last_boss = chart.beyond(exit).is_some_and(|far| {
            let arena = &chart.rooms[far.room];
            arena.legs.iter().any(|it| self.beats_the_area(arena, it))
                && self.is_the_last_area(arena.area)
        });
        let is_nearer = |far: Spot| self.lore.to_go[far.room] < self.lore.to_go[spot.room];
        let delay = match () {
            () if is_last || (is_boss && self.is_the_last_area(room.area)) => THE_LAST_BOSS,
            () if leads_to_the_last_boss => THE_LAST_BOSS,
            () if is_elevator || is_boss => LEAVING_THE_AREA,
            () if is_swept => THE_SWEEP,
            () if is_new && chart.beyond(exit).is_some_and(is_nearer) => GOING_ON,
            () => 0,
        };
        Some(delay - (prizes * A_PRIZE).min(MOST_BONUS))
    }

    fn is_new(&self, exit: Spot) -> bool {
        let is_a_stop = matches!(
            self.chart.end(exit).portal,
            Portal::Station | Portal::Logbook
        );
        !self.was_passed(exit) && !is_a_stop
    }

    /// Whether a whole game need not go out of its way for `exit`: an elevator to where it has been,
    /// or a door into an area that it has not begun, and which it will come out by.
    fn can_wait(&self, exit: Spot, pilot: &Pilot) -> bool {
        let chart = self.chart;
        let far = chart.beyond(exit);
        let Some(far) = far.filter(|_| matches!(self.scope, Scope::Everything(_))) else {
            return false;
        };
        let beyond = &chart.rooms[far.room];
        let start = chart.find(Place::start_of(Name::of(beyond.area), Name::NONE));
        let start = start.map(|it| chart.end(it).place);
        let is_begun = start.is_some_and(|it| pilot.facts.has(it.area.join(it.room)));
        match chart.end(exit).portal {
            Portal::Elevator(_) => is_begun,
            _ => !is_begun && beyond.legs.iter().any(|leg| leg.to == far.end),
        }
    }

    /// Whether `fact` is a victory, or is needed by a leg that may still have something to give.
    fn is_of_use(&self, fact: Name, pilot: &Pilot) -> bool {
        let waits = |id: LegId| {
            let leg = &self.chart.rooms[id.0].legs[id.1];
            let (room, end) = (id.0, leg.to);
            leg.needs.signals.iter().any(|it| it.fact == fact)
                && !self.was_played(id)
                && (leg.keeps.is_some()
                    || self.is_new(Spot { room, end })
                    || (leg.deeds().filter_map(Deed::thing)).any(|it| it.is_left_for(pilot))
                    || self.lore.gifts[&id].iter().any(|&it| !pilot.facts.has(it)))
        };
        self.lore.victories.values().any(|&it| it == fact) || self.chart.legs().any(waits)
    }

    /// Whether there is no coming back from `exit`.
    fn is_the_end(&self, exit: Spot) -> bool {
        matches!(self.chart.end(exit).portal, Portal::Elevator(to) if to.is_none() || self.scope == Scope::Area)
    }

    fn is_the_last_area(&self, area: &str) -> bool {
        let mut spots = self.chart.spots();
        spots.any(|it| self.chart.rooms[it.room].area == area && self.is_the_end(it))
    }

    /// Whether `leg` fights the boss of its area, and not one of the lesser fights that say `boss`.
    fn beats_the_area(&self, room: &Room, leg: &Leg) -> bool {
        let has_a_card = |it: &Thing| it.kind.title != it.kind.name && it.raises().is_some();
        leg.fights_boss() && room.things.iter().any(has_a_card)
    }
}
