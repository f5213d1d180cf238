//! Where to go next: the first step of the way to the nearest errand.
//!
//! The way is found over pairs of a spot and the machine being driven there. So fetching needs no
//! plan of its own: the legs that board and carry a machine are the only way to one that needs it.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::rc::Rc;

use hawser::data::Name;
use hawser::world::{Gear, Pilot};

use super::Scope;
use super::errands::{Errands, GOING_ON, LATER, MOST_BONUS};
use crate::chart::{Chart, Corner, Deed, Leg, Portal, Spot, all_upgrades};
use crate::improvise::{exits, improvise};
use crate::survey::{Survey, begins_at};

/// What things cost, in pixels of walking.
const A_RIDE: i32 = 300;
const A_DOOR: i32 = 100;
/// A leg that nobody drew may be impossible, so it counts as this many times its length.
const UNDRAWN: i32 = 3;
/// And this much more, if only machines from other rooms are drawn going its way.
const UNLIKELY: i32 = 20_000;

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

/// How widely to look. Each is tried only if those before it find nothing to do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outlook {
    /// Along drawn legs.
    Drawn,
    /// Also by the lift, and by improvised legs to doors that have been passed or that no leg goes to.
    Known,
    /// By any way that might be open, and for any errand.
    Anywhere,
}

/// What a campaign has done so far.
#[derive(Clone)]
pub struct Planner<'a> {
    chart: &'a Chart<'a>,
    survey: Rc<Survey>,
    errands: Errands<'a>,
    scope: Scope,
    /// The area that is not to be entered, until the fact is known.
    shunned: Option<(&'a str, Name)>,
    /// Ways that the search has failed at, each with how things stood.
    blocked: BTreeMap<(Spot, Way), (Gear, usize)>,
    /// The errand that it last set out on.
    purpose: Option<(Spot, Way)>,
    /// The length of each improvised leg, by where it begins, its end and the upgrades.
    lengths: Rc<RefCell<Lengths>>,
}

type Lengths = BTreeMap<(Spot, usize, u32), i32>;

impl<'a> Planner<'a> {
    /// One for a game that is at `first`.
    pub fn new(chart: &'a Chart<'a>, scope: Scope, first: Spot) -> Self {
        let survey = Rc::new(Survey::new(chart));
        let areas = scope.order().and_then(|order| order.areas());
        Self {
            chart,
            errands: Errands::new(chart, &survey, scope, first),
            survey,
            scope,
            shunned: areas.and_then(|[first, second]| Some((second, chart.victory(first)?))),
            blocked: BTreeMap::new(),
            purpose: None,
            lengths: Rc::default(),
        }
    }

    /// The leg that `way` is from `spot`, for a player who `is_driving` or not; or `None` for the lift.
    pub fn leg(&self, spot: Spot, way: Way, gear: Gear, is_driving: bool) -> Option<Leg> {
        let room = &self.chart.rooms[spot.room];
        let mut leg = match way {
            Way::Drawn(index) => room.legs[index].clone(),
            Way::AfterBoss(fight, opened) => room.legs[fight].then(&room.legs[opened])?,
            Way::Improvised(end) => improvise(room, spot.end, end, gear),
            Way::Lift(_) => return None,
        };
        leg.from = spot.end;
        if is_driving && leg.needs.ride.is_none() {
            let (at, deed) = (self.chart.end(spot).at, Deed::Leave);
            leg.corners.insert(
                0,
                Corner {
                    number: 0,
                    at,
                    deed,
                },
            );
        }
        Some(leg)
    }

    /// Notes that `way` was taken from `spot`, and left by its room's end `exit`.
    pub fn note(&mut self, spot: Spot, way: Way, exit: usize) {
        self.errands.note(spot, way, exit);
        self.purpose.take_if(|it| *it == (spot, way));
    }

    /// Notes that `pilot` cannot take `way` from `spot`, until he has more gear or the room changes.
    pub fn block(&mut self, spot: Spot, way: Way, pilot: &Pilot) {
        self.blocked.insert((spot, way), self.standing(spot, pilot));
    }

    fn standing(&self, spot: Spot, pilot: &Pilot) -> (Gear, usize) {
        let facts = self.chart.rooms[spot.room].facts();
        (
            pilot.gear & all_upgrades(),
            facts.filter(|&it| pilot.facts.has(it)).count(),
        )
    }

    /// The first step towards whatever is best done next by `pilot`, who is at `from` in the
    /// machine whose id is `ride`.
    pub fn next(&mut self, from: Spot, ride: Option<Name>, pilot: &Pilot) -> Option<Way> {
        let outlooks: &[_] = match self.scope {
            Scope::Onward => &[Outlook::Drawn],
            Scope::Area | Scope::Opening(_) => &[Outlook::Drawn, Outlook::Known, Outlook::Anywhere],
            Scope::Everything(_) => &[Outlook::Known, Outlook::Anywhere],
            // A saved game does not say which doors it has passed.
            Scope::Prizes(_) => &[Outlook::Anywhere],
        };
        // How errands rank depends on where they are seen from, so one that has been set out on is kept to.
        let purposes = self.purpose.map(Some).into_iter().chain([None]);
        let mut looks = purposes.flat_map(|purpose| outlooks.iter().map(move |&it| (it, purpose)));
        let best =
            looks.find_map(|(outlook, purpose)| self.best(from, ride, pilot, outlook, purpose));
        self.purpose = best.map(|(_, errand)| errand);
        best.map(|(first, _)| first)
    }

    /// The best errand within `outlook`, or else only `purpose`, after the first step towards it.
    fn best(
        &self,
        from: Spot,
        ride: Option<Name>,
        pilot: &Pilot,
        outlook: Outlook,
        purpose: Option<(Spot, Way)>,
    ) -> Option<(Way, (Spot, Way))> {
        let mut queue = BinaryHeap::from([Reverse((0, from, ride, None))]);
        let (mut reached, mut best) = (BTreeSet::new(), None::<(i32, _, _)>);
        while let Some(Reverse((so_far, spot, ride, first))) = queue.pop() {
            let is_beaten = best.is_some_and(|(rank, ..)| so_far - MOST_BONUS > rank);
            if is_beaten && purpose.is_none() {
                break;
            }
            if !reached.insert((spot, ride)) {
                continue;
            }
            for way in self.ways(spot, ride, pilot, outlook) {
                let first = first.unwrap_or(way);
                let (cost, beyond, kept) = self.outcome(spot, way, pilot.gear);
                if beyond.is_some_and(|it| self.is_out_of_bounds(spot, way, it, pilot)) {
                    continue;
                }
                let is_choosy = outlook < Outlook::Anywhere;
                if let Some(delay) = self.errands.delay(from, spot, way, pilot, is_choosy) {
                    if purpose == Some((spot, way)) {
                        return Some((first, (spot, way)));
                    }
                    let doubt = if matches!(way, Way::Improvised(_)) {
                        cost
                    } else {
                        0
                    };
                    best = best
                        .into_iter()
                        .chain([(so_far + delay + doubt, first, (spot, way))])
                        .min();
                    // What lies beyond an errand is for after it, unless it is only in the way.
                    let is_small = purpose.is_some() && delay <= GOING_ON;
                    if !is_small && !LATER.contains(&delay) {
                        continue;
                    }
                }
                queue.extend(beyond.map(|to| Reverse((so_far + cost, to, kept, Some(first)))));
            }
        }
        let best = best.filter(|_| purpose.is_none());
        best.map(|(_, first, errand)| (first, errand))
    }

    /// What taking `way` from `spot` costs, where it leads, and in which machine.
    fn outcome(&self, spot: Spot, way: Way, gear: Gear) -> (i32, Option<Spot>, Option<Name>) {
        let room = &self.chart.rooms[spot.room];
        let (length, end, kept) = match way {
            Way::Lift(to) => return (A_RIDE, Some(to), None),
            Way::Drawn(index) => {
                let leg = &room.legs[index];
                (leg.length(), leg.to, leg.keeps.map(|kind| kind.id))
            }
            Way::AfterBoss(fight, opened) => {
                (room.legs[fight].length(), room.legs[opened].to, None)
            }
            Way::Improvised(end) => {
                let mut lengths = self.lengths.borrow_mut();
                let length = lengths
                    .entry((spot, end, (gear & all_upgrades()).bits()))
                    .or_insert_with(|| {
                        let drawn = || {
                            room.legs
                                .iter()
                                .filter(|leg| leg.to == end && end != spot.end)
                        };
                        let is_unlikely =
                            drawn().count() > 0 && drawn().all(|it| it.needs.ride.is_some());
                        UNDRAWN * improvise(room, spot.end, end, gear).length()
                            + i32::from(is_unlikely) * UNLIKELY
                    });
                (*length, end, None)
            }
        };
        (
            A_DOOR + length,
            self.chart.beyond(Spot { end, ..spot }),
            kept,
        )
    }

    /// Whether going from `spot` to `beyond` by `way` breaks the order of play, or leaves the one area.
    fn is_out_of_bounds(&self, spot: Spot, way: Way, beyond: Spot, pilot: &Pilot) -> bool {
        let (room, area) = (
            &self.chart.rooms[spot.room],
            self.chart.rooms[beyond.room].area,
        );
        let is_elevator = matches!(way, Way::Drawn(it) if matches!(room.ends[room.legs[it].to].portal, Portal::Elevator(_)));
        let wins =
            |fact| matches!(way, Way::Drawn(it) if room.legs[it].gives(room).contains(&fact));
        let is_shunned =
            |(shunned, until)| shunned == area && !pilot.facts.has(until) && !wins(until);
        area != room.area
            && (self.shunned.is_some_and(is_shunned) || (self.scope == Scope::Area && !is_elevator))
    }

    /// Whether `pilot` has all that the leg `index` of the room of `spot` asks, a machine aside.
    fn is_open(&self, spot: Spot, index: usize, pilot: &Pilot) -> bool {
        let (leg, id) = (&self.chart.rooms[spot.room].legs[index], (spot.room, index));
        let is_unlocked = || {
            let things = leg.deeds().filter_map(Deed::thing);
            let mut locks = things.filter(|it| it.property("locked") != 0).peekable();
            self.errands.was_played(id)
                || (locks.peek().is_some() && locks.all(|it| pilot.facts.has(it.placed.id)))
        };
        pilot
            .gear
            .contains(leg.gear_used(self.survey.kits[&id].gear))
            && (!leg.needs.key || pilot.keys > 0 || is_unlocked())
            && leg.needs.signals.iter().all(|it| pilot.facts.has(it.fact))
    }

    /// Every way that might be taken from `spot`, in the machine whose id is `ride`.
    fn ways(&self, spot: Spot, ride: Option<Name>, pilot: &Pilot, outlook: Outlook) -> Vec<Way> {
        let (chart, room) = (self.chart, &self.chart.rooms[spot.room]);
        let open = (0..room.legs.len()).filter(|&index| {
            let leg = &room.legs[index];
            let is_seated = leg.needs.ride.is_none_or(|kind| ride == Some(kind.id));
            // A door that leads to itself would turn a machine round, still rolling outwards.
            let end = leg.to;
            let is_turned = leg.keeps.is_some() && chart.is_placeholder(Spot { end, ..spot });
            is_seated
                && !is_turned
                && begins_at(chart, leg, spot)
                && self.is_open(spot, index, pilot)
        });
        let mut open = Vec::from_iter(open);
        // A tour could not find its way on again from a leg that leads back out.
        let leads_back = |&index: &usize| room.legs[index].to == spot.end;
        if self.scope == Scope::Onward && !open.iter().all(leads_back) {
            open.retain(|it| !leads_back(it) || room.legs[*it].keeps.is_some());
        }
        let mut ways = Vec::from_iter(open.iter().map(|&index| Way::Drawn(index)));
        // A boss's elevator may lead to the area that is shunned.
        let takes_short_cuts = matches!(self.scope, Scope::Everything(_)) || self.shunned.is_some();
        for &fight in open.iter().filter(|_| takes_short_cuts) {
            let opened = (0..room.legs.len()).filter(|&index| {
                let leg = &room.legs[index];
                let is_shut = leg.needs.signals.iter().any(|it| !pilot.facts.has(it.fact));
                is_shut
                    && room.legs[fight].opens(leg, room)
                    && !self.errands.was_played((spot.room, index))
            });
            ways.extend(opened.map(|opened| Way::AfterBoss(fight, opened)));
        }
        if outlook > Outlook::Drawn {
            // What a drawn leg must wait for, an improvised one to the same end must too.
            let is_free = |&end: &usize| {
                let mut drawn = (0..room.legs.len())
                    .filter(|&it| room.legs[it].to == end)
                    .peekable();
                self.errands.was_passed(Spot { end, ..spot })
                    || room.ends[end].portal == Portal::Station
                    || drawn.peek().is_none()
                    || (outlook == Outlook::Anywhere
                        && (end == spot.end || drawn.any(|it| self.is_open(spot, it, pilot))))
            };
            // Only a drawn leg may end the game.
            let goes_on = |&end: &usize| room.ends[end].portal != Portal::Elevator(None);
            ways.extend(
                exits(room)
                    .filter(goes_on)
                    .filter(is_free)
                    .map(Way::Improvised),
            );
        }
        if outlook > Outlook::Drawn && chart.end(spot).portal == Portal::Station {
            let is_stop = |stop: &Spot| {
                let (end, place) = (chart.end(*stop), chart.end(*stop).place);
                end.portal == Portal::Station
                    && *stop != spot
                    && pilot.facts.has(place.area.join(place.room))
            };
            ways.extend(chart.spots().filter(is_stop).map(Way::Lift));
        }
        let is_blocked = |way| {
            (self.blocked.get(&(spot, way))).is_some_and(|it| *it == self.standing(spot, pilot))
        };
        ways.retain(|&way| !is_blocked(way));
        ways
    }
}
