//! The survey: what the player has on first coming to each drawn leg, worked out from the maps alone.

use std::collections::BTreeMap;

use hawser::data::{Name, Place};
use hawser::scenes::Play;
use hawser::world::Gear;

use crate::chart::{Chart, Leg, Portal, Spot, UPGRADES};
use crate::distance;
use crate::kit::Kit;

/// A drawn leg, by the indices of its room and itself.
pub type LegId = (usize, usize);

/// An arrival this near where a leg begins can go on by that leg.
pub const SAME_PLACE: i32 = 96;

/// The kit for every drawn leg.
pub struct Survey {
    /// Each leg's kit.
    pub kits: BTreeMap<LegId, Kit>,
    /// The legs, each after those that lead to it.
    pub order: Vec<LegId>,
    /// The kit with which each spot is first come to by drawn legs.
    pub arrivals: BTreeMap<Spot, Kit>,
}

/// Whether a player at `spot` is where `leg`, of the same room, begins.
pub fn begins_at(chart: &Chart, leg: &Leg, spot: Spot) -> bool {
    let (here, there) = (chart.end(spot), &chart.rooms[spot.room].ends[leg.from]);
    let are_doors = [here, there]
        .iter()
        .all(|end| matches!(end.portal, Portal::Door(_)));
    leg.from == spot.end || (!are_doors && distance(here.at, there.at) <= SAME_PLACE)
}

/// The upgrades that come before the one that `area` gives.
fn gear_on_arrival(chart: &Chart, area: &str) -> Gear {
    let rooms = chart.rooms.iter().filter(|room| room.area == area);
    let own: Gear = rooms
        .flat_map(|room| &room.things)
        .map(|it| it.gear())
        .collect();
    let is_workshop = Name::of(area) == Play::WORKSHOP.area;
    let earlier = UPGRADES.into_iter();
    earlier
        .take_while(|&it| is_workshop || !own.contains(it))
        .collect()
}

impl Survey {
    /// Walks each area from its start.
    pub fn new(chart: &Chart) -> Self {
        let mut survey = Self {
            kits: BTreeMap::new(),
            order: Vec::new(),
            arrivals: BTreeMap::new(),
        };
        for contents in &chart.compiled.areas {
            let start = chart.find(Place::start_of(Name::of(&contents.name), Name::NONE));
            let gear = gear_on_arrival(chart, &contents.name);
            let kit = Kit {
                gear,
                ..Kit::default()
            };
            survey
                .arrivals
                .extend(start.map(|start| (start, kit.clone())));
            while let Some((id, kit)) = survey.next(chart, &contents.name, &kit) {
                survey.walk(chart, id, kit);
            }
        }
        survey
    }

    /// The leg to walk next: one that can be played as it is come to, before one that needs more,
    /// before one that no drawn leg leads to.
    fn next(&self, chart: &Chart, area: &str, first: &Kit) -> Option<(LegId, Kit)> {
        let rooms = chart
            .rooms
            .iter()
            .enumerate()
            .filter(|(_, it)| it.area == area);
        let legs = rooms.flat_map(|(room, it)| {
            it.legs
                .iter()
                .enumerate()
                .map(move |(index, leg)| ((room, index), leg))
        });
        let rank = |(id, leg): (LegId, &Leg)| {
            let in_room = self.arrivals.iter().filter(|(spot, _)| spot.room == id.0);
            let arrivals = in_room.filter(|(spot, _)| begins_at(chart, leg, **spot));
            let arrival = arrivals.min_by_key(|(spot, _)| spot.end != leg.from);
            let walked = self.order.iter().find(|other| other.0 == id.0);
            let (rank, kit) = match (arrival, walked) {
                (Some((_, kit)), _) if kit.meets(&leg.needs) => (0, kit.clone()),
                (Some((_, kit)), _) => (
                    1 + u32::from(!kit.gear.contains(leg.needs.gear)),
                    kit.clone(),
                ),
                (None, Some(other)) => {
                    let room = &chart.rooms[id.0];
                    let kit = self.kits[other].after(room, &room.legs[other.1]);
                    (3, Kit { ride: None, ..kit })
                }
                (None, None) => (
                    4,
                    self.order
                        .last()
                        .filter(|it| chart.rooms[it.0].area == area)
                        .map_or(first, |it| &self.kits[it])
                        .clone(),
                ),
            };
            ((rank, leg.needs.gear.bits()), id, kit.with(&leg.needs))
        };
        let fresh = legs.filter(|(id, _)| !self.kits.contains_key(id));
        let (_, id, kit) = fresh.map(rank).min_by_key(|&(rank, ..)| rank)?;
        Some((id, kit))
    }

    fn walk(&mut self, chart: &Chart, id: LegId, kit: Kit) {
        let room = &chart.rooms[id.0];
        let leg = &room.legs[id.1];
        let beyond = chart.beyond(Spot {
            room: id.0,
            end: leg.to,
        });
        if let Some(spot) = beyond.filter(|spot| chart.rooms[spot.room].area == room.area) {
            self.arrivals
                .entry(spot)
                .or_insert_with(|| kit.after(room, leg));
        }
        self.order.push(id);
        self.kits.insert(id, kit);
    }
}
