//! A leg made ready to be played: its steps, when each is done, and how much is left.

use std::cell::Cell;
use std::sync::Arc;

use hawser::actors::fixtures::barrier;
use hawser::actors::machines::{stalled, toppled};
use hawser::data::{Class, Name, Shape, TILE};
use hawser::input::Buttons;
use hawser::math::{Point, Vec2, px};
use hawser::world::{Actor, Catch, Event, Kind, Relation, Traits};

use crate::chart::{Corner, Deed, End, Fight, Leg, Portal, Room, Thing};
use crate::field::Field;
use crate::necessity::Aid;
use crate::run::{Fate, Run};
use crate::{BEAT, distance};

/// A plain corner is passed from this near, in pixels; and one in the air from this near.
const NEAR: i32 = 36;
const NEAR_IN_AIR: i32 = 48;
/// A deed that wants the player at its corner wants it this near.
const EXACT: i32 = 20;
/// Each step counts as this many pixels of progress, so that the search does not go back on it.
const STEP_REWARD: i32 = 80;
/// Each point of health of something to be shot down counts as this many.
const HEALTH: i32 = 20;
/// A machine that is needed and gone counts as this many.
const LOST_MACHINE: i32 = 600;
/// Within this range a thing in plain sight is gone at directly.
const SIGHT: i32 = 150;
/// A machine that is not kept is left within this range of the way out.
const ALIGHTING: i32 = 112;
/// Still being in it on the last step counts as this many pixels.
const STILL_SEATED: i32 = 48;

/// One corner's deed.
pub struct Step {
    /// The corner.
    pub corner: Corner,
    /// The way there.
    pub field: Arc<Field>,
    /// Whether there is a floor there.
    pub is_on_floor: bool,
    /// The distance from it to the end of the course.
    pub later: i32,
}

/// A leg being played.
pub struct Course<'a> {
    /// Its room.
    pub room: &'a Room<'a>,
    /// The leg.
    pub leg: Leg,
    /// Its steps. The last is to leave.
    pub steps: Vec<Step>,
    /// What it must be played without.
    pub ban: Option<Aid>,
    simulated: Cell<u64>,
}

impl<'a> Course<'a> {
    /// Prepares `leg` of `room`.
    pub fn new(room: &'a Room<'a>, leg: &Leg) -> Self {
        let exit = &room.ends[leg.to];
        let cage = room.fixture_of(exit);
        let last = Corner {
            number: leg.corners.last().map_or(0, |corner| corner.number),
            at: exit.at,
            deed: match (exit.portal, cage) {
                (Portal::Elevator(_), Some(cage)) => Deed::Frob(cage),
                _ => Deed::Pass,
            },
        };
        // A plain first or last corner only says which end is meant.
        let is_end = |corner: &Corner| corner.number == 0 || corner.number == last.number;
        let corners = leg.corners.iter();
        let corners = corners.filter(|it| !(is_end(it) && matches!(it.deed, Deed::Pass)));
        let step = |corner: Corner| {
            let Point { x, y } = corner.at;
            Step {
                field: room.field(corner.at),
                is_on_floor: room.shape(x / TILE, (y + 4) / TILE) as u8 >= Shape::Ledge as u8,
                corner,
                later: 0,
            }
        };
        let mut steps: Vec<_> = corners.cloned().chain([last.clone()]).map(step).collect();
        for index in (1..steps.len()).rev() {
            let way = steps[index].field.distance(steps[index - 1].corner.at);
            steps[index - 1].later = steps[index].later + way + STEP_REWARD;
        }
        Self {
            room,
            leg: leg.clone(),
            steps,
            ban: None,
            simulated: Cell::new(0),
        }
    }

    /// The same, but spoilt by any use of `aid`.
    #[must_use]
    pub fn without(self, aid: Aid) -> Self {
        Self {
            ban: Some(aid),
            ..self
        }
    }

    /// The room, both ends and any ban, which is what found inputs are filed under.
    pub fn key(&self) -> String {
        let ban = self.ban.map(|aid| format!(" without {}", aid.describe()));
        self.leg.key(self.room) + &ban.unwrap_or_default().replace([' ', '\''], "-")
    }

    /// The end that it leaves by.
    pub fn exit(&self) -> &End {
        &self.room.ends[self.leg.to]
    }

    /// How many ticks have been played on it, in all runs together.
    pub fn simulated(&self) -> u64 {
        self.simulated.get()
    }

    pub(crate) fn count_tick(&self) {
        self.simulated.set(self.simulated.get() + 1);
    }

    /// The step that `run` is to do next.
    pub fn step(&self, run: &Run) -> &Step {
        &self.steps[run.tally.step]
    }

    /// The fight that `run` is in. Each begins once its corner has been reached.
    pub fn fight(&self, run: &Run) -> Option<&Fight> {
        match &self.step(run).corner.deed {
            Deed::Fight(fight) if run.tally.dwelt > 0 => Some(fight),
            _ => None,
        }
    }

    /// Whom `run` is fighting.
    pub fn fought<'r>(&'r self, run: &'r Run) -> impl Iterator<Item = &'r Actor> {
        self.fight(run).into_iter().flat_map(move |fight| {
            run.awake().filter(move |actor| {
                let is_enemy =
                    hawser::world::Faction::Crew.regards(actor.faction) == Relation::Enemy;
                let is_any = !fight.boss && fight.kinds.is_empty() && is_enemy;
                let is_wanted = (fight.boss && run.world.output.boss == Some(actor.handle))
                    || fight.kinds.contains(&actor.kind)
                    || (*actor.kind == toppled::KIND && fight.kinds.contains(&actor.former))
                    || (is_any && actor.traits.contains(Traits::TARGET));
                is_wanted && run.world.seat.unit() != Some(actor.handle)
            })
        })
    }

    fn actor_of<'r>(&self, run: &'r Run, thing: &Thing) -> Option<&'r Actor> {
        run.residents().find(|actor| {
            let placed = actor.placed(&self.room.assets);
            actor.kind == thing.kind && placed.is_some_and(|it| it.id == thing.placed.id)
        })
    }

    /// The machine of `kind` nearest to `at` that could be taken over, running or stalled.
    pub fn machine<'r>(&self, run: &'r Run, kind: &Kind, at: Point) -> Option<&'r Actor> {
        let is_one = |actor: &&Actor| {
            stalled::working_kind(actor) == kind && run.world.seat.unit() != Some(actor.handle)
        };
        let machines = run.residents().filter(is_one);
        machines.min_by_key(|actor| distance(actor.feet().floor(), at))
    }

    /// The barriers that only a driven boss can break, and that still stand.
    pub fn bulkheads<'r>(&'r self, run: &'r Run) -> impl Iterator<Item = &'r Actor> {
        (run.residents()).filter(|actor| barrier::is_bulkhead(actor, &self.room.assets))
    }

    /// What the next deed of `run` is to be done to.
    pub fn quarry<'r>(&self, run: &'r Run) -> Option<&'r Actor> {
        let corner = &self.step(run).corner;
        match &corner.deed {
            Deed::Board(kind) | Deed::Rope(_, kind) | Deed::Ram(kind) => {
                self.machine(run, kind, corner.at)
            }
            deed => self.actor_of(run, deed.thing()?),
        }
    }

    /// Whether a throw of the rope now would bite a grip, or the machine that the next deed is for.
    /// No way is found that leans on some other machine happening to pass.
    pub fn would_bite(&self, run: &Run) -> bool {
        let (seat, deed) = (&run.world.seat, &self.step(run).corner.deed);
        let is_wanted = match (seat.catch, deed) {
            (Catch::Grip, _) => return seat.bite.is_some(),
            (Catch::Board, Deed::Board(_)) => true,
            (catch, Deed::Rope(wanted, _)) => catch == *wanted,
            _ => false,
        };
        is_wanted && (self.quarry(run)).is_some_and(|it| Some(it.position) == seat.bite)
    }

    /// Notes what the last tick has done.
    pub(crate) fn advance(&self, run: &mut Run) {
        let last = self.steps.len() - 1;
        while run.tally.step < last && (self.is_done(run) || self.is_overshot(run)) {
            run.tally.seat = match self.step(run).corner.deed {
                Deed::Board(_) => run.ride(),
                ref deed if deed.ends_a_ride() => None,
                Deed::Fight(_) if self.leg.keeps.is_none() => None,
                _ => run.tally.seat,
            };
            (run.tally.step, run.tally.dwelt, run.tally.frobbed) = (run.tally.step + 1, 0, None);
        }
        if self.is_time_to_alight(run) {
            run.tally.seat = None;
        }
        let (world, tally) = (&run.world, &run.tally);
        let has_left = world.is_between_rooms() || world.output.event == Event::Finished;
        let gap = distance(run.feet(), self.exit().at);
        let is_plain = |step: &Step| matches!(step.corner.deed, Deed::Pass);
        let is_through = self.steps[tally.step..last].iter().all(is_plain);
        let arrived = match self.exit().portal {
            Portal::Door(_) | Portal::Elevator(_) if has_left => {
                let leads_out =
                    |end: &&End| matches!(end.portal, Portal::Door(_) | Portal::Elevator(_));
                let nearest = self.room.ends.iter().filter(leads_out);
                let nearest = nearest.min_by_key(|end| distance(run.feet(), end.at));
                nearest.is_some_and(|end| end.place == self.exit().place)
            }
            Portal::Door(_) | Portal::Elevator(_) => false,
            _ => gap <= EXACT / 2 && tally.held == Buttons::empty() && is_at_rest(run),
        };
        let is_seated_right = run.ride() == self.leg.keeps.map(|kind| kind.id);
        if arrived && is_through && is_seated_right && (has_left || tally.held_for >= BEAT) {
            run.tally.fate = Fate::Arrived;
        } else if has_left || self.is_at_a_boom(run) {
            run.tally.fate = Fate::Spoilt;
        }
    }

    /// Whether `run` is near the end of a leg that leaves on foot.
    pub fn is_time_to_alight(&self, run: &Run) -> bool {
        let is_last = run.tally.step + 1 == self.steps.len();
        is_last && self.leg.keeps.is_none() && distance(run.feet(), self.exit().at) <= ALIGHTING
    }

    /// Whether a machine that is not kept has been driven so far into a doorway that what happens
    /// next depends on the permit. One that has just come in is a pixel short of that.
    fn is_at_a_boom(&self, run: &Run) -> bool {
        const BOOM: i32 = 9;
        let is_driving = run.is_driving() && run.world.seat.spree == 0;
        let Some(me) = run
            .world
            .player()
            .filter(|_| is_driving && self.leg.keeps.is_none())
        else {
            return false;
        };
        let (body, size) = (me.bounds(), run.world.room.terrain.size());
        self.room.doors.iter().any(|door| {
            let gap = match door.outward {
                [-1, _] => body.min.x,
                [1, _] => size.x - body.max.x,
                [_, -1] => body.min.y,
                _ => size.y - body.max.y,
            };
            gap <= px(BOOM) && door.bounds().overlaps(body)
        })
    }

    /// Where the corner that `run` last passed is, or else where it came in.
    fn last_passed(&self, run: &Run) -> Point {
        match self.steps[..run.tally.step].last() {
            Some(step) => step.corner.at,
            None => self.room.ends[self.leg.from].at,
        }
    }

    /// Whether a plain corner was missed on the way to the next.
    fn is_overshot(&self, run: &Run) -> bool {
        let (step, next) = (self.step(run), &self.steps[run.tally.step + 1]);
        let earlier = self.last_passed(run);
        let doubles_back =
            distance(earlier, next.corner.at) < distance(earlier, step.corner.at) + NEAR;
        matches!(step.corner.deed, Deed::Pass) && !doubles_back && next.is_near(run)
    }

    fn is_done(&self, run: &mut Run) -> bool {
        let (step, world) = (self.step(run), &run.world);
        let near = step.is_near(run);
        let exact = near && (run.feet().x - step.corner.at.x).abs() <= EXACT;
        let raised = |signal: Option<Name>| signal.is_some_and(|signal| world.is_raised(signal));
        match &step.corner.deed {
            Deed::Pass => near,
            Deed::Land => exact && run.is_standing(),
            Deed::Hang => near && run.is_hanging(),
            Deed::Leave => near && !run.is_driving(),
            Deed::Curl => near && run.is_a("wheel"),
            Deed::Stand => near && run.is_a("hawser"),
            Deed::Board(kind) => {
                // A machine is not needed for a fight that was won on an earlier visit.
                let next = &self.steps[run.tally.step + 1].corner.deed;
                run.is_a(kind.name) || matches!(next, Deed::Fight(fight) if raised(fight.until))
            }
            Deed::Rope(catch, _) => self.quarry(run).is_some_and(|it| match catch {
                Catch::Yank => *it.kind == toppled::KIND,
                Catch::Tear => !it.traits.contains(Traits::PLATED),
                _ => world.seat.hangs_from(it) && !run.is_standing(),
            }),
            Deed::Ram(_) => self.quarry(run).is_some_and(|it| {
                let has_hit = |missile: &Actor| {
                    missile.handle != it.handle
                        && *missile.kind == stalled::KIND
                        && missile.bounds().grown(2).overlaps(it.bounds())
                };
                (it.hurt > 0 || it.health == 0) && run.awake().any(has_hit)
            }),
            Deed::Frob(thing) if run.tally.frobbed == Some(thing.placed.id) => true,
            Deed::Frob(thing) => near && self.is_spent(run, thing),
            Deed::Shoot(thing) | Deed::Break(thing) => {
                let has_given_way = |actor: &Actor| match thing.kind.name {
                    "target" => hawser::actors::fixtures::target::is_spinning(actor),
                    _ => {
                        !actor.traits.contains(Traits::TARGET) && thing.kind.class != Class::Machine
                    }
                };
                raised(thing.raises()) || self.actor_of(run, thing).is_none_or(has_given_way)
            }
            Deed::Mine(signal @ Some(_)) => raised(*signal),
            Deed::Mine(None) => {
                let mut mines = run.world.actors(Class::PlayerShot);
                let mine = mines
                    .find(|shot| shot.kind.name == "mine")
                    .map(|mine| mine.age);
                run.tally.dwelt += u32::from(exact && mine.is_some_and(|age| age < 2));
                run.tally.dwelt > 0 && mine.is_none()
            }
            Deed::Wait(ticks) => {
                run.tally.dwelt += u32::from(near);
                run.tally.dwelt >= *ticks
            }
            Deed::Fight(fight) => {
                let (over, begun) = (
                    raised(fight.until),
                    fight.boss && world.output.boss.is_some(),
                );
                run.tally.dwelt += u32::from(near || begun || run.tally.dwelt > 0);
                let routed = || self.fight(run).is_some() && self.fought(run).next().is_none();
                over || (fight.until.is_none() && routed())
            }
        }
    }

    /// Whether `thing` has been used for good, or will not be used.
    fn is_spent(&self, run: &Run, thing: &Thing) -> bool {
        let world = &run.world;
        let Some(actor) = self.actor_of(run, thing) else {
            return true;
        };
        let selection = world
            .seat
            .selection()
            .filter(|it| it.target == actor.handle);
        let refuses = selection.is_some_and(|it| it.offer.is_some_and(|offer| offer.refused));
        let is_awake = run.world.get(actor.handle).is_some();
        world.pilot.facts.has(thing.placed.id)
            || (refuses && !thing.is_prize())
            || (is_awake && world.room.frobs.get(actor.handle).is_none())
    }

    /// About how many pixels `run` has left to go.
    pub fn remaining(&self, run: &Run) -> i32 {
        let (step, feet) = (self.step(run), run.feet());
        let before = self.last_passed(run);
        // Below both corners is most likely the bottom of a pit.
        let sag = (feet.y - before.y.max(step.corner.at.y) - TILE).clamp(0, 200);
        let to_corner = step.field.distance(feet);
        let work = match (&step.corner.deed, self.quarry(run)) {
            (deed, Some(quarry)) => {
                let is_used = matches!(deed, Deed::Frob(_) | Deed::Rope(..) | Deed::Ram(_))
                    || quarry.kind.name == "stalled";
                let (at, sight) = (quarry.feet().floor(), self.sees(run, quarry));
                match (is_used, sight) {
                    (true, true) => distance(feet, at),
                    (true, false) => to_corner + distance(step.corner.at, at),
                    (false, _) => {
                        let range = if sight && matches!(deed, Deed::Board(_)) {
                            distance(feet, at)
                        } else {
                            to_corner + distance(step.corner.at, at)
                        };
                        range + HEALTH * (1 + i32::from(quarry.health.min(40)))
                    }
                }
            }
            (Deed::Wait(ticks), _) => to_corner + (ticks - run.tally.dwelt) as i32,
            _ => to_corner,
        };
        let is_unseated = run.tally.seat.is_some() && run.tally.seat != run.ride();
        let is_last = run.tally.step + 1 == self.steps.len();
        let seating = match () {
            () if is_unseated && !self.is_at_a_stop(run) => LOST_MACHINE,
            () if is_last && run.is_driving() && self.leg.keeps.is_none() => STILL_SEATED,
            () => 0,
        };
        work + sag + step.later + self.later_work(run) + seating
    }

    /// Whether all that is left to `run` is to stand at a station or a logbook.
    pub fn is_at_a_stop(&self, run: &Run) -> bool {
        let stops = matches!(self.exit().portal, Portal::Station | Portal::Logbook);
        stops && run.tally.step + 1 == self.steps.len()
    }

    /// What later steps will add, so that reaching one is never a loss.
    fn later_work(&self, run: &Run) -> i32 {
        let work = |(index, step): (usize, &Step)| match &step.corner.deed {
            Deed::Board(kind) | Deed::Rope(_, kind) | Deed::Ram(kind)
                if self.machine(run, kind, step.corner.at).is_none() =>
            {
                LOST_MACHINE
            }
            _ if index == 0 => 0,
            Deed::Rope(..) | Deed::Ram(_) => SIGHT,
            Deed::Board(kind) => SIGHT + HEALTH * (1 + i32::from(kind.health.min(40))),
            Deed::Shoot(thing) | Deed::Break(thing) => {
                thing.gap(step.corner.at) + HEALTH * (1 + i32::from(thing.kind.health.min(40)))
            }
            Deed::Wait(ticks) => *ticks as i32,
            _ => 0,
        };
        self.steps[run.tally.step..]
            .iter()
            .enumerate()
            .map(work)
            .sum()
    }

    /// Whether `actor` is near the player of `run`, with no wall between.
    pub fn sees(&self, run: &Run, actor: &Actor) -> bool {
        run.world.player().is_some_and(|me| {
            (actor.position - me.position).is_within(px(SIGHT))
                && run.world.room.terrain.is_clear(me.position, actor.position)
        })
    }
}

fn is_at_rest(run: &Run) -> bool {
    let still = |me: &Actor| me.velocity == Vec2::ZERO;
    run.is_a("hawser") && run.is_standing() && run.world.player().is_some_and(still)
}

impl Step {
    fn is_near(&self, run: &Run) -> bool {
        let (feet, at) = (run.feet(), self.corner.at);
        let reach = if self.is_on_floor { NEAR } else { NEAR_IN_AIR };
        // A corner on a floor is not passed by jumping up underneath it.
        let beneath = self.is_on_floor && feet.y > at.y + 8;
        !beneath && distance(feet, at) <= reach && self.field.distance(feet) <= 2 * reach
    }
}
