//! What a leg really needs. A thing is *needed* if the search, with its ordinary moves, gets to the
//! leg's end and its prizes with that thing and fails without it.
//!
//! A leg is tried without the machine that it arrives in, without each kind that it boards, ropes
//! or fights with, and with a rope that may not bite machines. Each try follows the same line, then
//! a line of its own, then the room's other lines, and then boards other kinds that the room has. A
//! try has a quarter of the usual effort, so `--effort 4` gives it all.

use hawser::actors::machines::stalled::working_kind;
use hawser::data::Class;
use hawser::input::Buttons;
use hawser::world::{Actor, Catch, Kind};

use crate::chart::{Corner, Deed, Fight, Leg, Room};
use crate::course::Course;
use crate::distance;
use crate::improvise::improvise;
use crate::kit::Kit;
use crate::run::Run;
use crate::solver::{Found, Solver, Standard};

/// Each way round is searched for with this fraction of the usual patience.
const EFFORT: u64 = 4;
/// No more of a room's other machines than this are tried.
const MOST_STAND_INS: usize = 2;

/// Something that a leg is played without.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    /// The machine that it arrives in. The room's own machines may be used, even of that kind.
    Fetched(&'static Kind),
    /// Every machine of this kind and its variants: none is driven, roped or rammed.
    Machine(&'static Kind),
    /// The rope's bite on any machine, running or stalled.
    RopeOnMachine,
}

/// Whether one leg needs one aid.
pub struct Finding<'a> {
    /// The aid.
    pub aid: Aid,
    /// How the search did without it; `None` if it could not, and so the aid is needed.
    pub way_round: Option<WayRound<'a>>,
}

/// A leg that was played without an aid.
pub struct WayRound<'a> {
    /// What was tried, in words.
    pub how: String,
    /// Where it began.
    pub start: Run,
    /// What it followed.
    pub course: Course<'a>,
    /// How it went.
    pub found: Found,
}

/// What `kind` counts as.
pub fn family(kind: &'static Kind) -> &'static Kind {
    kind.family()
}

impl Aid {
    /// It in words.
    pub fn describe(self) -> String {
        match self {
            Self::Fetched(kind) => format!("a fetched {}", kind.name),
            Self::Machine(kind) => format!("the room's {}", kind.name),
            Self::RopeOnMachine => "the rope on a machine".into(),
        }
    }

    /// Whether the last tick of `run` used it. The buttons `before` were held in the tick before that.
    pub(crate) fn was_used(self, run: &Run, before: Buttons) -> bool {
        let is_it = |actor: &Actor| self == Self::Machine(family(working_kind(actor)));
        match self {
            Self::Fetched(_) => false,
            Self::Machine(_) => {
                run.world.player().is_some_and(is_it) || roped(run, before).is_some_and(is_it)
            }
            Self::RopeOnMachine => roped(run, before).is_some(),
        }
    }

    /// What is left of `deed` without it.
    fn strip(self, deed: &Deed) -> Deed {
        let is_gone = |kind| matches!(self, Self::Machine(gone) if family(kind) == gone);
        match *deed {
            Deed::Rope(..) if self == Self::RopeOnMachine => Deed::Pass,
            Deed::Board(kind) | Deed::Rope(_, kind) | Deed::Ram(kind) if is_gone(kind) => {
                Deed::Pass
            }
            Deed::Ram(_) if self != Self::RopeOnMachine => Deed::Pass,
            Deed::Fight(ref fight) => Deed::Fight(Fight {
                ride: fight.ride.filter(|&kind| !is_gone(kind)),
                ..fight.clone()
            }),
            _ => deed.clone(),
        }
    }
}

/// The machine that the rope holds, or was thrown at in the last tick of `run`.
fn roped(run: &Run, before: Buttons) -> Option<&Actor> {
    let (world, seat) = (&run.world, &run.world.seat);
    let is_thrown = (run.tally.held - before).contains(Buttons::CIRCLE)
        && !matches!(seat.catch, Catch::Grip | Catch::Fetch);
    let Some(bite) = seat.bite.filter(|_| is_thrown) else {
        return world.get(seat.anchor?);
    };
    let machines = world.actors(Class::Machine);
    machines.min_by_key(|it| distance(it.position.floor(), bite.floor()))
}

/// Tries `leg` of `room` without each aid that it is drawn with, or that its inputs use. Returns
/// `None` if it cannot be played even with them.
pub fn examine<'a>(
    room: &'a Room<'a>,
    leg: &Leg,
    kit: &Kit,
    solver: &mut Solver,
) -> Option<Vec<Finding<'a>>> {
    let (mut run, course) = (kit.enter(room, leg.from), Course::new(room, leg));
    let found = solver.solve(&run, &course, Standard::Any).ok()?;
    let mut aids = Vec::from_iter(leg.needs.ride.map(Aid::Fetched));
    for deed in leg.deeds() {
        let (Deed::Board(kind)
        | Deed::Rope(_, kind)
        | Deed::Fight(Fight {
            ride: Some(kind), ..
        })) = *deed
        else {
            continue;
        };
        let aid = Aid::Machine(family(kind));
        if !aids.contains(&aid) && leg.needs.ride.map(family) != Some(family(kind)) {
            aids.push(aid);
        }
    }
    let ropes_a_machine = found.pads.iter().any(|&buttons| {
        let before = run.tally.held;
        run.tick(&course, buttons);
        Aid::RopeOnMachine.was_used(&run, before)
    });
    aids.extend(ropes_a_machine.then_some(Aid::RopeOnMachine));
    let finding = |aid| Finding {
        aid,
        way_round: way_round(room, leg, kit, aid, solver),
    };
    Some(aids.into_iter().map(finding).collect())
}

fn way_round<'a>(
    room: &'a Room<'a>,
    leg: &Leg,
    kit: &Kit,
    aid: Aid,
    solver: &mut Solver,
) -> Option<WayRound<'a>> {
    let kit = Kit {
        ride: kit.ride.filter(|_| !matches!(aid, Aid::Fetched(_))),
        ..kit.clone()
    };
    let start = kit.enter(room, leg.from);
    let tries = tries(room, leg, &kit, aid).into_iter();
    let tries = tries.map(|(how, leg)| (how, Course::new(room, &leg).without(aid)));
    let mut tries = Vec::from_iter(tries);
    // What was found before is looked for in every try, before any is searched.
    let is_known = |course: &Course| solver.recall(&start, course, Standard::Any).is_some();
    tries.sort_by_cached_key(|(_, course)| !is_known(course));
    let (how, course, found) = tries.into_iter().find_map(|(how, course)| {
        let found = solver.venture(&start, &course, EFFORT).ok()?;
        Some((how, course, found))
    })?;
    Some(WayRound {
        how,
        start,
        course,
        found,
    })
}

/// The legs that might do what `leg` does without `aid`, each with a few words about it.
fn tries(room: &Room, leg: &Leg, kit: &Kit, aid: Aid) -> Vec<(String, Leg)> {
    let stripped = |leg: &Leg| {
        let corners = leg.corners.iter().map(|corner| Corner {
            deed: aid.strip(&corner.deed),
            ..*corner
        });
        Leg {
            corners: corners.collect(),
            keeps: None,
            ..leg.clone()
        }
    };
    let mut line = stripped(leg);
    line.needs.ride = kit.ride;
    let is_goal = |it: &Corner| {
        let is_prize = |thing: &crate::chart::Thing| thing.is_prize() || thing.kind.name == "key";
        it.deed.raises().is_some() || it.deed.thing().is_some_and(is_prize)
    };
    let mut tries = vec![("along the same line".to_owned(), line.clone())];

    let (mut direct, last) = (line.clone(), line.corners.len() - 1);
    let corners = line.corners.iter().enumerate();
    let kept = corners.filter(|&(index, it)| index == 0 || index == last || is_goal(it));
    direct.corners = kept.map(|(_, corner)| corner.clone()).collect();
    tries.push(("by a line of its own".into(), direct));

    if !line.corners.iter().any(is_goal) {
        let mut others = room.clone();
        others.legs.retain(|other| other.name != leg.name);
        let other = stripped(&improvise(&others, leg.from, leg.to, kit.gear));
        if other.corners.len() > 2 {
            tries.push(("along the room's other lines".into(), other));
        }
    }

    let entrance = room.ends[leg.from].at;
    let mut machines = Vec::from_iter(room.machines().filter(|it| {
        let boards = |deed: &Deed| matches!(deed, Deed::Board(kind) if *kind == it.kind);
        aid != Aid::Machine(family(it.kind)) && !line.deeds().any(boards)
    }));
    // One of the kind that was fetched is the likeliest to do.
    let is_alike = |kind| matches!(aid, Aid::Fetched(it) if family(it) == family(kind));
    machines.sort_by_key(|it| (!is_alike(it.kind), distance(it.at(), entrance)));
    let mut kinds = Vec::new();
    for machine in machines {
        if kinds.contains(&machine.kind) || kinds.len() == MOST_STAND_INS {
            continue;
        }
        kinds.push(machine.kind);
        let (at, mut leg) = (machine.at(), line.clone());
        // It is fetched before anything is done that it might be wanted for.
        let is_plain = |it: &&Corner| matches!(it.deed, Deed::Pass);
        let plain = leg
            .corners
            .iter()
            .take_while(is_plain)
            .count()
            .clamp(1, last.max(1));
        let nearest = (0..plain).min_by_key(|&index| distance(leg.corners[index].at, at));
        let index = nearest.unwrap_or(0);
        let (number, deed) = (leg.corners[index].number, Deed::Board(machine.kind));
        leg.corners.insert(index + 1, Corner { number, at, deed });
        tries.push((format!("in the room's {}", machine.kind.name), leg));
    }
    tries
}
