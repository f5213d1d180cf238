//! The survey: the least that a player can have at each drawn leg, worked out from the maps alone.
//!
//! What is known of a place is what *every* way there gathers, and what is known of an upgrade or a
//! signal is what every way of getting it gathers. Legs are walked again and again, each time
//! narrowing those, until nothing changes. So loops, spares and late visits need no rules of their own.
//!
//! A world that is still being drawn has legs that no new game comes to. Each is then given a
//! guess, and the walk goes on from there without changing what was already known.
//!
//! A kit has no other gun and no tuning. A leg that needs a machine begins in a whole one, and
//! implies the splice and any permit. One that leaves by an elevator with `also` has that signal
//! too, so its boss is also fought without it, by a leg such as `main, then shortcut`.

mod gaps;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use hawser::data::{Name, Place};
use hawser::world::{Gear, Kind};

use crate::chart::{Chart, Leg, Portal, Spot, UPGRADES, all_upgrades};
use crate::distance;
use crate::kit::Kit;

/// A drawn leg, by the indices of its room and itself.
pub type LegId = (usize, usize);

/// An arrival this near where a leg begins can go on by that leg.
pub const SAME_PLACE: i32 = 96;

/// The areas that may be played in either order.
pub const EITHER_ORDER: [&str; 2] = ["sump", "smelter"];

/// The kit for every drawn leg.
#[derive(Default)]
pub struct Survey {
    /// Each leg's kit.
    pub kits: BTreeMap<LegId, Kit>,
    /// The legs, each after one that leads to it.
    pub order: Vec<LegId>,
    known: BTreeMap<Milestone, Kit>,
    /// What was known before the latest guess.
    settled: BTreeSet<Milestone>,
    /// What each leg that was guessed at is taken to be come to with.
    guesses: BTreeMap<LegId, Kit>,
}

/// Something that a player comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Milestone {
    /// Being at this spot, in the machine with this id if there is one.
    Arrival(Spot, Option<Name>),
    /// Leaving by this door.
    Departure(Spot),
    /// Having the upgrade with these bits.
    Upgrade(u32),
    /// Knowing this fact.
    Fact(Name),
    /// Finishing the game.
    Ending,
}

/// Whether a player at `spot` is where `leg`, of the same room, begins.
pub fn begins_at(chart: &Chart, leg: &Leg, spot: Spot) -> bool {
    let (here, there) = (chart.end(spot), &chart.rooms[spot.room].ends[leg.from]);
    let are_doors = [here, there]
        .iter()
        .all(|end| matches!(end.portal, Portal::Door(_)));
    leg.from == spot.end || (!are_doors && distance(here.at, there.at) <= SAME_PLACE)
}

/// The upgrades that lie in `area`.
fn upgrades_in(chart: &Chart, area: &str) -> Gear {
    let rooms = chart.rooms.iter().filter(|room| room.area == area);
    let things = rooms.flat_map(|room| &room.things);
    things.map(|it| it.gear()).collect::<Gear>() & all_upgrades()
}

/// The upgrades of `area` that it has in case it is played before the area which it follows.
fn spares_in(chart: &Chart, area: &str) -> Gear {
    let [first, second] = EITHER_ORDER;
    match area == second {
        true => upgrades_in(chart, first) & upgrades_in(chart, second),
        false => Gear::empty(),
    }
}

/// The least gear with which the story comes to `area`. Outside the story, that is all there is.
pub fn least_gear(chart: &Chart, area: &str) -> Gear {
    let story = chart.story();
    let Some(chapter) = story.iter().position(|&it| it == area) else {
        return all_upgrades();
    };
    let earlier = story[..chapter].iter().map(|it| upgrades_in(chart, it));
    earlier.collect::<Gear>() - spares_in(chart, area)
}

impl Survey {
    /// Walks the game from its start, and then whatever that does not come to.
    pub fn new(chart: &Chart) -> Self {
        let (mut survey, mut areas) = (Self::default(), chart.story());
        areas.extend(chart.compiled.areas.iter().map(|area| area.name.as_str()));
        for area in areas {
            let start = chart.find(Place::start_of(Name::of(area), Name::NONE));
            if let Some(start) = start.filter(|&it| survey.at(it).is_none()) {
                let gear = least_gear(chart, area);
                survey.arrive(chart, start, &Kit::with(gear));
                survey.settle(chart);
            }
        }
        while let Some((id, kit)) = survey.guess(chart) {
            survey.guesses.insert(id, kit);
            survey.settle(chart);
        }
        for (id, kit) in &mut survey.kits {
            let room = &chart.rooms[id.0];
            let key = room.legs[id.1].needs.key;
            kit.keys = keys_left(chart, room.area, kit).max(key.into());
        }
        survey
    }

    /// The least with which drawn legs come to `spot`, if any does.
    pub fn at(&self, spot: Spot) -> Option<&Kit> {
        self.known.get(&Milestone::Arrival(spot, None))
    }

    /// The least with which they come into the room of this index, by any way.
    pub fn in_room(&self, room: usize) -> Option<Kit> {
        let first = |room| Milestone::Arrival(Spot { room, end: 0 }, None);
        least(
            self.known
                .range(first(room)..first(room + 1))
                .map(|(_, kit)| kit),
        )
    }

    /// The least with which the game is finished, if drawn legs finish it.
    pub fn ending(&self) -> Option<&Kit> {
        self.known.get(&Milestone::Ending)
    }

    /// The least that a player has who has `gear`.
    pub fn with_gear(&self, gear: Gear) -> Kit {
        let mut kit = Kit::with(gear);
        let milestones = gear.iter().map(|it| Milestone::Upgrade(it.bits()));
        let known = milestones.filter_map(|it| self.known.get(&it));
        known.for_each(|it| kit.add(it));
        kit
    }

    /// The least that a player has who knows `fact`.
    pub fn with_fact(&self, fact: Name) -> Kit {
        let mut kit = (self.known.get(&Milestone::Fact(fact)).cloned()).unwrap_or_default();
        kit.facts.insert(fact);
        kit
    }

    /// The least with which a player is at `spot` on foot. Where no drawn leg arrives, he is taken
    /// to have turned round in the door, or else to have what a leg from there has, or what the room is entered with.
    pub fn least_at(&self, chart: &Chart, spot: Spot) -> Kit {
        let room = &chart.rooms[spot.room];
        let departure = |spot| self.known.get(&Milestone::Departure(spot));
        let beside = (room.legs.iter().enumerate()).filter(|(_, it)| begins_at(chart, it, spot));
        let beside = beside.map(|(index, _)| &self.kits[&(spot.room, index)]);
        let mut kit = (self.at(spot).or(departure(spot)).cloned())
            .or_else(|| least(beside))
            .or_else(|| self.in_room(spot.room))
            .unwrap_or_else(|| Kit::with(least_gear(chart, room.area)));
        (kit.keys, kit.ride) = (keys_left(chart, room.area, &kit), None);
        kit
    }

    /// Walks every leg that can be, until that tells nothing new.
    fn settle(&mut self, chart: &Chart) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for id in chart.legs() {
                let Some(kit) = self.kit_for(chart, id) else {
                    continue;
                };
                if self.kits.get(&id) != Some(&kit) {
                    self.walk(chart, id, kit);
                    has_changed = true;
                }
            }
        }
        self.settled = self.known.keys().copied().collect();
    }

    /// The least with which `id` is come to in `ride`, so far as is known.
    fn entrance(&self, chart: &Chart, id: LegId, ride: Option<&Kind>) -> Option<Kit> {
        let (room, ride) = (&chart.rooms[id.0], ride.map(|kind| kind.id));
        let spots = (0..room.ends.len()).map(|end| Spot { room: id.0, end });
        let spots = spots.filter(|&spot| begins_at(chart, &room.legs[id.1], spot));
        least(spots.filter_map(|spot| self.known.get(&Milestone::Arrival(spot, ride))))
    }

    /// The milestones that the leg `id` needs.
    fn needed(chart: &Chart, id: LegId) -> Vec<Milestone> {
        let room = &chart.rooms[id.0];
        let needs = &room.legs[id.1].needs;
        let upgrades = UPGRADES.into_iter().filter(|&it| needs.gear.contains(it));
        let upgrades = upgrades.map(|it| Milestone::Upgrade(it.bits()));
        Vec::from_iter(upgrades.chain(needs.facts(room.area).map(Milestone::Fact)))
    }

    /// The kit for `id`; or `None` if it, or something that it needs, has not been come to.
    fn kit_for(&self, chart: &Chart, id: LegId) -> Option<Kit> {
        let (room, guess) = (&chart.rooms[id.0], self.guesses.get(&id));
        let needs = &room.legs[id.1].needs;
        let mut kit = (guess.cloned()).or_else(|| self.entrance(chart, id, needs.ride))?;
        for milestone in Self::needed(chart, id) {
            let is_held = match milestone {
                Milestone::Upgrade(bits) => kit.gear.bits() & bits != 0,
                Milestone::Fact(fact) => kit.facts.contains(&fact),
                _ => false,
            };
            match self.known.get(&milestone) {
                Some(known) if !is_held => kit.add(known),
                None if !is_held && guess.is_none() => return None,
                _ => {}
            }
        }
        kit.gear |= needs.gear;
        kit.facts.extend(needs.facts(room.area));
        kit.ride = needs.ride;
        Some(kit)
    }

    fn walk(&mut self, chart: &Chart, id: LegId, kit: Kit) {
        let room = &chart.rooms[id.0];
        let leg = &room.legs[id.1];
        let mut after = kit.after(room, leg);
        for upgrade in (after.gear - kit.gear).iter() {
            self.note(Milestone::Upgrade(upgrade.bits()), &after);
        }
        for fact in leg.gives(room) {
            self.note(Milestone::Fact(fact), &after);
        }
        let exit = Spot {
            room: id.0,
            end: leg.to,
        };
        match chart.beyond(exit) {
            None => self.note(Milestone::Ending, &after),
            Some(_) if chart.is_placeholder(exit) => {}
            Some(spot) => {
                match chart.end(exit).portal {
                    Portal::Door(_) => self.note(Milestone::Departure(exit), &after),
                    // The door that makes the other order possible may not be drawn yet.
                    Portal::Elevator(_) => {
                        after.gear -= spares_in(chart, chart.rooms[spot.room].area)
                    }
                    _ => {}
                }
                self.arrive(chart, spot, &after);
            }
        }
        if self.kits.insert(id, kit).is_none() {
            self.order.push(id);
        }
    }

    fn arrive(&mut self, chart: &Chart, spot: Spot, kit: &Kit) {
        self.note(Milestone::Arrival(spot, None), kit);
        self.note(Milestone::Arrival(spot, kit.ride.map(|it| it.id)), kit);
        // The lift stops in any room that has been entered.
        for (end, it) in chart.rooms[spot.room].ends.iter().enumerate() {
            if it.portal == Portal::Station {
                self.note(Milestone::Arrival(Spot { end, ..spot }, None), kit);
            }
        }
    }

    fn note(&mut self, milestone: Milestone, kit: &Kit) {
        match self.known.entry(milestone) {
            Entry::Vacant(entry) => _ = entry.insert(kit.clone()),
            Entry::Occupied(_) if self.settled.contains(&milestone) => {}
            Entry::Occupied(mut entry) => _ = entry.get_mut().narrow_to(kit),
        }
    }

    /// A leg that has not been walked, and what to take it to be come to with. Those that least
    /// must be guessed about come first, since they may lead to the others.
    fn guess(&self, chart: &Chart) -> Option<(LegId, Kit)> {
        let left = Vec::from_iter(chart.legs().filter(|id| !self.kits.contains_key(id)));
        let beyond = |&(room, leg): &LegId| {
            let end = chart.rooms[room].legs[leg].to;
            chart
                .beyond(Spot { room, end })
                .filter(|it| it.room != room)
        };
        let led_to = BTreeSet::from_iter(left.iter().filter_map(beyond));
        let gifts = left.iter().flat_map(|&(room, leg)| {
            let room = &chart.rooms[room];
            room.legs[leg].gives(room)
        });
        let gifts = BTreeSet::from_iter(gifts);
        let ranked = left.iter().map(|&id| {
            let room = &chart.rooms[id.0];
            let leg = &room.legs[id.1];
            let from = Spot {
                room: id.0,
                end: leg.from,
            };
            let turned = || self.known.get(&Milestone::Departure(from)).cloned();
            let inside = || self.in_room(id.0).filter(|_| !chart.is_placeholder(from));
            let come = self.entrance(chart, id, None).or_else(turned);
            let is_awaited =
                |it: Name| gifts.contains(&it) && !self.known.contains_key(&Milestone::Fact(it));
            let is_led_to = led_to.contains(&from) && (come.is_none() || leg.needs.ride.is_some());
            let is_a_stop = matches!(chart.end(from).portal, Portal::Logbook | Portal::Station);
            let is_early =
                is_a_stop && inside().is_none() && led_to.iter().any(|it| it.room == id.0);
            let waits = is_led_to || is_early || leg.needs.facts(room.area).any(is_awaited);
            (
                (waits, come.is_none(), inside().is_none()),
                id,
                come.or_else(inside),
            )
        });
        let (_, id, come) = ranked.min_by_key(|&(rank, ..)| rank)?;
        let start = || Kit::with(least_gear(chart, chart.rooms[id.0].area));
        Some((id, come.unwrap_or_else(start)))
    }
}

/// What all of `kits` have, if there are any.
fn least<'a>(mut kits: impl Iterator<Item = &'a Kit>) -> Option<Kit> {
    let mut least = kits.next()?.clone();
    kits.for_each(|kit| _ = least.narrow_to(kit));
    Some(least)
}

/// How many keys `kit` has found in `area` and not used there.
fn keys_left(chart: &Chart, area: &str, kit: &Kit) -> u8 {
    let rooms = chart.rooms.iter().filter(|room| room.area == area);
    let things = rooms.flat_map(|room| &room.things);
    let used = things.filter(|thing| kit.facts.contains(&thing.placed.id));
    let change = used.map(|it| i32::from(it.kind.name == "key") - it.property("locked") as i32);
    change.sum::<i32>().max(0) as u8
}
