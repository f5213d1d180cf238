//! Fences: what is shut to a player who has been carried through the air.
//!
//! The legs that are drawn in a map say where Hawser can get by himself from each way in. All else
//! is fenced off from that way in, so a designer marks nothing. `world/ferry.rs` keeps the rule.

use hawser::actors::guns;
use hawser::actors::parts::goods::Goods;
use hawser::actors::parts::machine::is_machine;
use hawser::data::{Door, Fence, Name, Placement};
use hawser::world::Gear;

use crate::read::tiled::{Map, Object, Route};
use crate::world::{DOOR, START};

/// A thing is on an open leg unless a shut one is this many pixels nearer.
const SLACK: f32 = 16.0;
/// A leg takes the equipment that it passes this near to.
const REACH: f32 = 28.0;
/// A room's start is often just inside a door, and then the door is meant.
const START_HANDICAP: f32 = 40.0;

/// A drawn way through the room, between two of its ends.
struct Leg<'a> {
    route: &'a Route,
    from: usize,
    to: usize,
    /// What it needs, counting any upgrade that it picks up: that must not be flown past.
    gear: Gear,
    signals: Vec<Name>,
    /// Whether it needs a machine or a key as well.
    needs_more: bool,
}

impl Leg<'_> {
    fn is_open_with(&self, gear: Gear, signals: &[Name]) -> bool {
        let has_signals = self.signals.iter().all(|it| signals.contains(it));
        !self.needs_more && gear.contains(self.gear) && has_signals
    }
}

/// The legs of one room. Its ends are numbered from its start, which is 0.
pub struct Fences<'a> {
    /// Its doors, stations and elevators: the ends from 1 on.
    ends: Vec<&'a Object>,
    /// The end whose legs one who comes in by no end has.
    start: usize,
    legs: Vec<Leg<'a>>,
}

impl<'a> Fences<'a> {
    pub fn of(map: &'a Map, area: &str) -> Self {
        let is_end = |it: &&Object| [DOOR, "station", "elevator"].contains(&it.class.as_str());
        let mut fences = Self {
            ends: map.objects.iter().filter(is_end).collect(),
            start: 0,
            legs: Vec::new(),
        };
        let start = map.objects.iter().find(|it| it.class == START);
        for route in &map.routes {
            if let [first, .., last] = route.points[..] {
                let ends = [fences.end_at(first, start), fences.end_at(last, None)];
                fences.legs.push(read_leg(route, ends, map, area));
            }
        }
        if fences.legs.iter().all(|leg| leg.from != 0) {
            fences.start = start.map_or(1, |it| fences.end_at(it.feet(), None));
        }
        fences
    }

    fn end_at(&self, point: [i32; 2], start: Option<&Object>) -> usize {
        let gap = |it: &Object| distance(it.feet(), point, point);
        let ends = (1..).zip(&self.ends).map(|(end, it)| (gap(it), end));
        let ends = ends.chain(start.map(|it| (gap(it) + START_HANDICAP, 0)));
        let nearest = ends.min_by(|one, other| one.0.total_cmp(&other.0));
        nearest.map_or(0, |(_, end)| end)
    }

    fn end_of(&self, object: &Object) -> Option<usize> {
        let index = self.ends.iter().position(|it| it.id == object.id)?;
        Some(index + 1)
    }

    /// The end whose legs are open to one who comes in by `way_in`. Nobody comes in by an end
    /// that legs only leave by, but on the way back.
    fn origin(&self, way_in: usize) -> usize {
        let way_in = if way_in == 0 { self.start } else { way_in };
        let mut arrivals = self.legs.iter().filter(|leg| leg.to == way_in);
        let first = arrivals.next().map_or(way_in, |leg| leg.from);
        let is_on_the_way_back = self.legs.iter().all(|leg| leg.from != way_in);
        match is_on_the_way_back && arrivals.all(|leg| leg.from == first) {
            true => first,
            false => way_in,
        }
    }

    /// A bit for each way in for which `is_open` is not so. The last bit stands for any more.
    fn shut_to(&self, is_open: impl Fn(usize) -> bool) -> u16 {
        let ways_in = 0..(self.ends.len() + 1).min(LAST_WAY_IN);
        let open = ways_in.filter(|&way_in| is_open(way_in));
        open.fold(u16::MAX, |bits, way_in| bits & !(1 << way_in))
    }

    /// Fences `door`, which is the map's `object`.
    pub fn fence_door(&self, object: &Object, door: &mut Door) {
        let end = self.end_of(object).unwrap_or(LAST_WAY_IN);
        let own = self.legs.iter().filter(|leg| !leg.needs_more);
        let (mut gear, mut signals) = (Gear::empty(), Vec::new());
        for leg in own.filter(|leg| leg.to == end) {
            gear |= leg.gear;
            signals.extend_from_slice(&leg.signals);
        }
        signals.sort_by_key(|signal| signal.0);
        signals.dedup();
        // A leg that needs any more than these stays shut.
        signals.resize(2, Name::NONE);
        let shut_to = |(gear, signals): (Gear, &[Name]), is_known: bool| {
            let legs = self.legs.iter();
            let legs = Vec::from_iter(legs.filter(|leg| leg.is_open_with(gear, signals)));
            self.shut_to(|way_in| {
                let from = self.origin(way_in);
                [way_in, from].contains(&end)
                    || legs.iter().any(|leg| (leg.from, leg.to) == (from, end))
                    || (is_known && are_joined(&legs, from, end))
            })
        };
        let (bare, equipped) = ((Gear::empty(), &[][..]), (gear, &signals[..]));
        door.fence = Fence {
            way_in: end.min(LAST_WAY_IN) as u32,
            gear: gear.bits(),
            signals: [signals[0], signals[1]],
            shut_to: [bare, equipped].map(|kit| [false, true].map(|known| shut_to(kit, known))),
        };
    }

    /// Fences `placed`, which is the map's `object`.
    pub fn fence_placement(&self, object: &Object, placed: &mut Placement) {
        let gaps = self.legs.iter().map(|leg| (gap(leg.route, object), leg));
        let gaps = Vec::from_iter(gaps);
        let nearest = gaps.iter().min_by(|one, other| one.0.total_cmp(&other.0));
        let way_in = self.end_of(object).or(nearest.map(|(_, leg)| leg.from));
        placed.way_in = way_in.unwrap_or(0).min(LAST_WAY_IN) as u8;
        let least = nearest.map_or(0.0, |&(gap, _)| gap);
        placed.shut_to = self.shut_to(|way_in| {
            let mut near = gaps.iter().filter(|(gap, _)| *gap <= least + SLACK);
            near.any(|(_, leg)| {
                leg.from == self.origin(way_in) && leg.is_open_with(Gear::empty(), &[])
            })
        });
    }
}

const LAST_WAY_IN: usize = u16::BITS as usize - 1;

fn read_leg<'a>(route: &'a Route, [from, to]: [usize; 2], map: &Map, area: &str) -> Leg<'a> {
    let mut leg = Leg {
        route,
        from,
        to,
        gear: Gear::empty(),
        signals: Vec::new(),
        needs_more: false,
    };
    let needs = route.get("needs").unwrap_or_default().split([' ', ',']);
    for word in needs.filter(|word| !word.is_empty()) {
        let mut kinds = hawser::actors::KINDS.iter();
        if let Some(gear) = Gear::from_name(&word.to_uppercase()).or(gear_called(word)) {
            leg.gear |= gear;
        } else if word == "key" || kinds.any(|kind| kind.name == word && is_machine(kind)) {
            leg.needs_more = true;
        } else {
            let (area, signal) = word.split_once(':').unwrap_or((area, word));
            (leg.signals).push(Name::of(signal).as_signal_in(Name::of(area)));
        }
    }
    let passed = map.objects.iter().filter(|it| it.class == "equipment");
    let passed = passed.filter(|it| gap(route, it) <= REACH);
    for gear in passed.filter_map(|it| gear_called(it.properties.get("goods")?)) {
        if guns::among(gear).is_none() {
            leg.gear |= gear - Gear::TUNINGS - Gear::CHART;
        }
    }
    leg
}

fn gear_called(word: &str) -> Option<Gear> {
    let choice = Goods::WORDS.iter().position(|&known| known == word)?;
    Some(Goods::chosen(choice).gear).filter(|gear| !gear.is_empty())
}

/// Whether `legs`, taken either way, lead from one end to the other.
fn are_joined(legs: &[&Leg], from: usize, to: usize) -> bool {
    let mut reached = vec![from];
    for _ in legs {
        for leg in legs {
            if reached.contains(&leg.from) != reached.contains(&leg.to) {
                reached.extend([leg.from, leg.to]);
            }
        }
    }
    reached.contains(&to)
}

/// How near `route` comes to the feet of `object`.
fn gap(route: &Route, object: &Object) -> f32 {
    let stretches = route.points.windows(2);
    let gaps = stretches.map(|ends| distance(object.feet(), ends[0], ends[1]));
    gaps.fold(f32::MAX, f32::min)
}

/// How far `point` is from the straight line that runs `from` one place `to` another.
fn distance(point: [i32; 2], from: [i32; 2], to: [i32; 2]) -> f32 {
    let [[x, y], [across, down]] = [point, to].map(|it| [0, 1].map(|n| (it[n] - from[n]) as f32));
    let along = (x * across + y * down) / (across * across + down * down).max(1.0);
    let along = along.clamp(0.0, 1.0);
    (x - across * along).hypot(y - down * along)
}
