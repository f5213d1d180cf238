//! The proof: every drawn leg can be played with slack, and no door leads into a dead end.

mod dead_ends;
mod explorer;
mod graph;
mod tour;

use hawser::input::Buttons;
use hawser::world::{Pilot, World};

pub use self::dead_ends::DeadEnd;
use self::explorer::Explorer;
pub use self::tour::Tour;
use crate::book::Book;
use crate::campaign::Observer;
use crate::chart::{Chart, Deed};
use crate::course::Course;
use crate::kit::Kit;
use crate::run::Run;
use crate::solver::{Solver, Standard};
use crate::survey::Survey;

/// What was shown, and what was not.
#[derive(Debug, Default)]
pub struct Proof {
    /// How many drawn legs were played.
    pub legs: usize,
    /// How many required presses they hold.
    pub jumps: usize,
    /// How many pairs of a place and a set of upgrades there are.
    pub states: usize,
    /// How many legs between them were played.
    pub edges: usize,
    /// Drawn legs that could not be played.
    pub unsolved: Vec<String>,
    /// Presses with no slack.
    pub fragile: Vec<String>,
    /// Legs that cannot be played a second time, because their machine does not come back.
    pub unrepeatable: Vec<String>,
    /// Needs that no drawn leg meets.
    pub gaps: Vec<String>,
    /// Places from which the ending cannot be reached.
    pub dead_ends: Vec<DeadEnd>,
    /// Tours that miss the ending or a prize. They are not among the [faults](Proof::faults) of the rooms.
    pub unfinished: Vec<String>,
}

impl Proof {
    /// Proves the rooms of `chart` that are `chosen`. Leaving them for a later area counts as
    /// reaching the ending.
    pub fn new(
        chart: &Chart,
        chosen: &[bool],
        solver: &mut Solver,
        observer: &mut Observer,
    ) -> Self {
        const ROUNDS: usize = 2;
        let survey = Survey::new(chart);
        let mut proof = Self::of_drawn_legs(chart, &survey, chosen, solver, observer);
        proof.gaps = survey.gaps(chart, chosen);
        let mut explorer = Explorer::new(chart, chosen, &survey);
        explorer.explore(solver, observer);
        // Where a drawn leg has failed, that is reason enough for a dead end.
        for _ in 0..ROUNDS {
            if proof.unsolved.is_empty() && solver.style.is_some() {
                explorer.persevere(solver, observer);
            }
        }
        (proof.states, proof.edges) = explorer.graph.size();
        proof.dead_ends = explorer.dead_ends();
        let cut_off = explorer
            .cut_off
            .iter()
            .filter(|_| proof.dead_ends.is_empty());
        proof
            .dead_ends
            .extend(Vec::from_iter(cut_off.map(|&it| explorer.obstacles(it))));
        proof
    }

    /// This, with each of `tours` played too. Behind a leg that has failed, they would tell nothing new.
    #[must_use]
    pub fn toured(
        mut self,
        chart: &Chart,
        chosen: &[bool],
        tours: &[Tour],
        solver: &mut Solver,
        observer: &mut Observer,
    ) -> Self {
        for tour in tours.iter().filter(|_| self.unsolved.is_empty()) {
            let fault = tour.play(chart, chosen, solver, observer).err();
            self.unfinished
                .extend(fault.map(|it| format!("cannot be finished: {it}")));
        }
        self
    }

    /// The part of a proof that plays each drawn leg by itself.
    pub fn of_drawn_legs(
        chart: &Chart,
        survey: &Survey,
        chosen: &[bool],
        solver: &mut Solver,
        observer: &mut Observer,
    ) -> Self {
        let mut proof = Self::default();
        for id in survey.order.iter().filter(|id| chosen[id.0]) {
            let room = &chart.rooms[id.0];
            let course = Course::new(room, &room.legs[id.1]);
            proof.play(&course, &survey.kits[id], solver, observer);
        }
        proof
    }

    fn play(&mut self, course: &Course, kit: &Kit, solver: &mut Solver, observer: &mut Observer) {
        let title = course.leg.title(course.room);
        let start = kit.enter(course.room, course.leg.from);
        let found = solver.solve(&start, course, Standard::Sturdy);
        observer(&start, course, found.as_ref());
        let Ok(found) = found else {
            return self.unsolved.push(title);
        };
        self.legs += 1;
        self.jumps += found.jumps.len();
        self.fragile.extend(found.fragile().map(|jump| {
            let (at, fault) = (jump.at, jump.fault.unwrap_or_default());
            format!("{title}: the press at {},{} {fault}", at.x, at.y)
        }));
        if !machines_return(course, &found.run.world.pilot) {
            self.unrepeatable.push(title);
        }
    }

    /// Every fault, in words.
    pub fn faults(&self) -> Vec<String> {
        let words = |it: &DeadEnd| match &it.reasons[..] {
            [] => format!("{}: it leads only to other dead ends", it.state),
            reasons => format!("{}:\n    {}", it.state, reasons.join("\n    ")),
        };
        let dead_ends = Vec::from_iter(self.dead_ends.iter().map(words));
        let kinds = [
            ("a need is never met", &self.gaps),
            ("no way through", &self.unsolved),
            ("no slack", &self.fragile),
            ("a machine does not come back", &self.unrepeatable),
            ("dead end", &dead_ends),
        ];
        let each = |(kind, faults): (&'static str, &Vec<String>)| {
            faults
                .clone()
                .into_iter()
                .map(move |it| format!("{kind}: {it}"))
        };
        kinds.into_iter().flat_map(each).collect()
    }
}

/// Leaves in `solver.filed` takes that prove the `chosen` rooms and `tours` with no search, if any can be found.
/// Those that are there stay as they are if they all still do.
pub fn mend(
    chart: &Chart,
    chosen: &[bool],
    tours: &[Tour],
    solver: &mut Solver,
    observer: &mut Observer,
) -> Proof {
    // A replay may pick another take than the search did, and so come to a state that has none.
    const ROUNDS: usize = 3;
    let replay = |takes: &Book| {
        let mut replayer = Solver::new(takes.clone(), None);
        let proof = Proof::new(chart, chosen, &mut replayer, &mut |_, _, _| {});
        let proof = proof.toured(chart, chosen, tours, &mut replayer, &mut |_, _, _| {});
        (proof, replayer.used.keys().eq(takes.keys()))
    };
    let mut replayer = Solver::new(solver.filed.clone(), None);
    let survey = Survey::new(chart);
    let mut proof = Proof::of_drawn_legs(chart, &survey, chosen, &mut replayer, &mut |_, _, _| {});
    let mut is_whole = false;
    // Behind a broken leg every state is stranded, which takes long to find and is no news.
    if proof.faults().is_empty() {
        (proof, is_whole) = replay(&solver.filed);
    }
    for _ in 0..ROUNDS {
        if is_whole && proof.faults().is_empty() && proof.unfinished.is_empty() {
            break;
        }
        solver.used = Book::default();
        proof = Proof::new(chart, chosen, solver, observer);
        if !proof.faults().is_empty() {
            break;
        }
        proof = proof.toured(chart, chosen, tours, solver, observer);
        solver.filed = solver.used.clone();
        if !proof.unfinished.is_empty() {
            break;
        }
        (proof, is_whole) = (replay(&solver.filed).0, true);
    }
    proof
}

/// Whether each placed machine that a leg boards is there when `pilot` comes in.
pub fn machines_return(course: &Course, pilot: &Pilot) -> bool {
    let (room, mut again) = (course.room, Run::new(Box::new(World::new())));
    let checkpoint = room.ends[course.leg.from].place;
    again.world.start(Pilot {
        checkpoint,
        ..pilot.clone()
    });
    again.tick(course, Buttons::empty());
    course.leg.corners.iter().all(|corner| match corner.deed {
        Deed::Board(kind) if room.things.iter().any(|thing| thing.kind == kind) => {
            course.machine(&again, kind, corner.at).is_some()
        }
        _ => true,
    })
}
