//! Where to go next: the nearest leg that still has something to give.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::rc::Rc;

use hawser::data::Name;
use hawser::world::{Gear, Pilot, World};

use super::Scope;
use crate::chart::{Chart, Deed, Leg, Portal, Room, Spot, all_upgrades};
use crate::improvise::{exits, improvise};
use crate::survey::{Survey, begins_at};

/// What things cost, in pixels of walking.
const A_RIDE: i32 = 300;
const A_DOOR: i32 = 100;
/// Going on is put off for any errand that is nearer than this; and at a station, for any at all.
const GOING_ON: i32 = 3000;
const GOING_ON_FROM_A_STATION: i32 = 100_000;
const THE_LAST_BOSS: i32 = 10_000_000;
const A_PRIZE: i32 = 1000;
/// A leg that nobody drew may be impossible, so it counts as this many times its length.
const UNDRAWN: i32 = 3;

/// One step of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// The room's drawn leg of this index.
    Drawn(usize),
    /// An improvised leg to the room's end of this index.
    Improvised(usize),
    /// The first of these drawn legs as far as the end of its boss, and then the second, which that
    /// opens. It saves walking the whole area again for a short cut.
    AfterBoss(usize, usize),
    /// The lift to this station.
    Lift(Spot),
}

/// What a campaign has done so far.
#[derive(Clone)]
pub struct Planner<'a> {
    chart: &'a Chart<'a>,
    survey: Rc<Survey>,
    scope: Scope,
    /// Doors that have been passed, either way.
    passed: BTreeSet<Spot>,
    /// Drawn legs that have been played, by their room and index.
    played: BTreeSet<(usize, usize)>,
    /// Ways that the search has failed at, with the gear that it had.
    blocked: BTreeSet<(Spot, Way, u32)>,
    /// The errand that it last set out on.
    purpose: Option<(Spot, Way)>,
}

fn is_raised(pilot: &Pilot, room: &Room, signal: Name) -> bool {
    pilot.facts.has(signal.as_signal_in(Name::of(room.area)))
}

impl<'a> Planner<'a> {
    pub fn new(chart: &'a Chart<'a>, scope: Scope) -> Self {
        Self {
            chart,
            survey: Rc::new(Survey::new(chart)),
            scope,
            passed: BTreeSet::new(),
            played: BTreeSet::new(),
            blocked: BTreeSet::new(),
            purpose: None,
        }
    }

    /// The leg that `way` is, from `spot`; or `None` for the lift.
    pub fn leg(&self, spot: Spot, way: Way, gear: Gear) -> Option<Leg> {
        let room = &self.chart.rooms[spot.room];
        match way {
            Way::Drawn(index) => Some(Leg {
                from: spot.end,
                ..room.legs[index].clone()
            }),
            Way::AfterBoss(fight, opened) => {
                let leg = room.legs[fight].then(&room.legs[opened])?;
                Some(Leg {
                    from: spot.end,
                    ..leg
                })
            }
            Way::Improvised(end) => Some(improvise(room, spot.end, end, gear)),
            Way::Lift(_) => None,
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

    /// Notes that `way` cannot be taken from `spot` with `gear`.
    pub fn block(&mut self, spot: Spot, way: Way, gear: Gear) {
        self.blocked.insert((spot, way, upgrades(gear)));
    }

    /// The first step towards whatever is best done next.
    pub fn next(&mut self, from: Spot, world: &World) -> Option<Way> {
        let pilot = &world.pilot;
        let riding = world
            .player()
            .filter(|_| world.seat.is_borrowing())
            .map(|me| me.kind.id);
        let mut queue = BinaryHeap::from([Reverse((0, from, riding, None))]);
        let (mut reached, mut best) = (BTreeSet::new(), None);
        while let Some(Reverse((so_far, spot, riding, first))) = queue.pop() {
            if !reached.insert((spot, riding)) {
                continue;
            }
            for way in self.ways(spot, riding, pilot) {
                let first = first.unwrap_or(way);
                let Some(leg) = self.leg(spot, way, pilot.gear) else {
                    if let Way::Lift(to) = way {
                        queue.push(Reverse((so_far + A_RIDE, to, None, Some(first))));
                    }
                    continue;
                };
                let doubt = match way {
                    Way::Improvised(_) => UNDRAWN,
                    _ => 1,
                };
                let cost = so_far + A_DOOR + leg.length() * doubt;
                if let Some(delay) = self.errand(from, spot, way, &leg, pilot) {
                    // How errands rank depends on where they are seen from, so one that has been
                    // set out on is kept to.
                    let is_new = self.purpose != Some((spot, way));
                    let rank = (is_new, delay + if doubt == 1 { so_far } else { cost });
                    best = best.into_iter().chain([(rank, first, (spot, way))]).min();
                    // What lies beyond an errand is for after it.
                    continue;
                }
                let ride = leg.keeps.map(|kind| kind.id);
                let beyond = self.chart.beyond(Spot {
                    end: leg.to,
                    ..spot
                });
                queue.extend(beyond.map(|to| Reverse((cost, to, ride, Some(first)))));
            }
        }
        self.purpose = best.map(|(.., errand)| errand);
        best.map(|(_, first, _)| first)
    }

    /// Every way that might be taken from `spot`.
    fn ways(&self, spot: Spot, riding: Option<Name>, pilot: &Pilot) -> Vec<Way> {
        let (chart, room) = (self.chart, &self.chart.rooms[spot.room]);
        let is_open = |&(index, leg): &(usize, &Leg)| {
            let (needs, kit) = (&leg.needs, &self.survey.kits[&(spot.room, index)]);
            let is_unlocked = self.played.contains(&(spot.room, index));
            begins_at(chart, leg, spot)
                && pilot.gear.contains(leg.gear_used(kit.gear))
                && (!needs.key || pilot.keys > 0 || is_unlocked)
                && needs.signals.iter().all(|it| pilot.facts.has(it.fact))
                && needs.ride.is_none_or(|kind| riding == Some(kind.id))
        };
        let legs = room.legs.iter().enumerate().filter(is_open);
        let mut ways: Vec<_> = legs.map(|(index, _)| Way::Drawn(index)).collect();
        if self.scope != Scope::Everything {
            // It could not find its way on again from a leg that leads back out.
            let leads_back =
                |way: &Way| matches!(way, Way::Drawn(it) if room.legs[*it].to == spot.end);
            if !ways.iter().all(leads_back) {
                ways.retain(|way| !leads_back(way));
            }
        } else {
            let mut after_boss = Vec::new();
            for (fight, leg) in room.legs.iter().enumerate().filter(is_open) {
                let is_won = leg
                    .deeds()
                    .filter_map(Deed::raises)
                    .all(|it| is_raised(pilot, room, it));
                let opened =
                    (0..room.legs.len()).filter(|&it| !is_won && leg.opens(&room.legs[it], room));
                after_boss.extend(opened.map(|opened| Way::AfterBoss(fight, opened)));
            }
            ways.extend(after_boss);
            // What a drawn leg must wait for, an improvised one to the same end must too.
            let is_new = |&end: &usize| {
                let mut drawn = room.legs.iter().filter(|leg| leg.to == end).peekable();
                let is_known =
                    self.passed.contains(&Spot { end, ..spot }) || drawn.peek().is_none();
                is_known || chart.end(Spot { end, ..spot }).portal == Portal::Station
            };
            ways.extend(exits(room).filter(is_new).map(Way::Improvised));
        }
        if self.scope == Scope::Everything && chart.end(spot).portal == Portal::Station {
            let is_stop = |stop: &Spot| {
                let place = chart.end(*stop).place;
                let is_visited = pilot.facts.has(place.area.join(place.room));
                chart.end(*stop).portal == Portal::Station && is_visited && *stop != spot
            };
            ways.extend(chart.spots().filter(is_stop).map(Way::Lift));
        }
        ways.retain(|&way| !self.blocked.contains(&(spot, way, upgrades(pilot.gear))));
        ways
    }

    /// If `leg` has something to give, how much it should be put off.
    fn errand(&self, player: Spot, spot: Spot, way: Way, leg: &Leg, pilot: &Pilot) -> Option<i32> {
        let (room, exit) = (
            &self.chart.rooms[spot.room],
            Spot {
                end: leg.to,
                ..spot
            },
        );
        let is_new = !self.passed.contains(&exit) && self.chart.end(exit).portal != Portal::Station;
        if let Way::AfterBoss(fight, _) = way {
            let delay = self.errand(player, spot, Way::Drawn(fight), &room.legs[fight], pilot);
            return delay.map(|delay| delay - 1);
        }
        let Way::Drawn(index) = way else {
            return (is_new && !self.is_on_a_drawn_way(exit)).then_some(0);
        };
        let things = leg.deeds().filter_map(Deed::thing);
        let prizes = things.filter(|it| {
            (it.is_prize() || it.kind.name == "key") && !pilot.facts.has(it.placed.id)
        });
        let prizes = prizes.count() as i32;
        if matches!(self.scope, Scope::Opening(_)) {
            return (is_new && self.leads_on(exit)).then_some(prizes * A_PRIZE);
        }
        let mut signals = leg.deeds().filter_map(Deed::raises);
        let has_gift = is_new || prizes > 0 || signals.any(|it| !is_raised(pilot, room, it));
        let ends = &self.chart.rooms[player.room].ends;
        let delay = match () {
            () if !is_new || !self.leads_on(exit) => 0,
            () if self.ends_the_game(exit, leg) => THE_LAST_BOSS,
            () if ends.iter().any(|end| end.portal == Portal::Station) => GOING_ON_FROM_A_STATION,
            () => GOING_ON,
        };
        (has_gift && !self.played.contains(&(spot.room, index))).then_some(delay - prizes * A_PRIZE)
    }

    /// Whether following drawn legs will pass `door`, one way or the other.
    fn is_on_a_drawn_way(&self, door: Spot) -> bool {
        let chart = self.chart;
        let legs_to = |spot: Spot| {
            let legs = chart.rooms[spot.room].legs.iter();
            legs.filter(move |leg| leg.to == spot.end)
        };
        let is_drawn = |spot: Spot| legs_to(spot).next().is_some();
        // A side room may have a leg out that nothing leads to, as a copy of another room does.
        let is_come_to = |leg: &Leg, far: Spot| {
            let leads_in = |it: Spot| {
                let beyond = chart.beyond(it);
                it.room != far.room && beyond.is_some_and(|it| it.room == far.room) && is_drawn(it)
            };
            begins_at(chart, leg, far) || chart.spots().any(leads_in)
        };
        let is_left = |far: Spot| legs_to(far).any(|leg| is_come_to(leg, far));
        is_drawn(door) || chart.beyond(door).is_some_and(is_left)
    }

    /// The exits that drawn legs lead to from `exit`, within its area and without coming back.
    fn onward(&self, exit: Spot) -> Vec<Spot> {
        let (chart, mut found, mut next) = (self.chart, vec![exit], 0);
        while let Some(&last) = found.get(next) {
            next += 1;
            let is_door = matches!(chart.end(last).portal, Portal::Door(_));
            let Some(spot) = chart
                .beyond(last)
                .filter(|it| is_door && it.room != exit.room)
            else {
                continue;
            };
            for leg in &chart.rooms[spot.room].legs {
                let exit = Spot {
                    end: leg.to,
                    ..spot
                };
                if !found.contains(&exit) {
                    found.push(exit);
                }
            }
        }
        found
    }

    /// Whether `exit` is on the way to its area's elevator.
    fn leads_on(&self, exit: Spot) -> bool {
        let is_elevator = |&it: &Spot| matches!(self.chart.end(it).portal, Portal::Elevator(_));
        self.onward(exit).iter().any(is_elevator)
    }

    /// Whether there is no coming back from `leg`.
    fn ends_the_game(&self, exit: Spot, leg: &Leg) -> bool {
        let is_last = |it: &Spot| match self.chart.end(*it).portal {
            Portal::Elevator(to) => to.is_none() || self.scope == Scope::Area,
            _ => false,
        };
        is_last(&exit) || (leg.fights_boss() && self.onward(exit).iter().any(is_last))
    }
}

fn upgrades(gear: Gear) -> u32 {
    (gear & all_upgrades()).bits()
}
