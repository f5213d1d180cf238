//! `--remake`: every recording and the proof's takes, mended where they no longer work.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use image::host;
use rayon::prelude::*;
use route::book::Book;
use route::chart::Chart;
use route::course::Course;
use route::failures::Failures;
use route::proof::{self, Proof};
use route::recipe::{self, RECIPES, Recipe};
use route::run::Run;
use route::search::Stuck;
use route::solver::{Found, Solver};
use route::survey::Survey;

use super::report;
use super::workspace::{self, PROVED, Workspace, select};

/// What one job came to.
#[derive(Default)]
struct Verdict {
    /// The takes that it played.
    used: Book,
    /// The searches that it need not make again.
    failures: Failures,
    /// What is wrong.
    faults: Vec<String>,
    /// The legs that could not be played. Each begins with its room.
    failed: Vec<String>,
}

pub fn run(workspace: &mut Workspace) -> Result<()> {
    let chart = workspace.chart;
    let areas = Vec::from_iter(chart.compiled.areas.iter().map(|area| area.name.clone()));
    select(chart, &areas)?;
    let story = select(chart, &[])?;

    // Rooms that cannot be done are named before any time goes on a recording that passes them.
    let survey = Survey::new(chart);
    let rooms = (0..story.len()).filter(|&room| story[room]).par_bridge();
    let verdicts = rooms
        .map(|room| solve_room(workspace, &survey, room))
        .collect();
    settle(workspace, verdicts)?;

    // A bridge hands out jobs in order, so the longest start first.
    let jobs = [None].into_iter().chain(RECIPES.map(Some)).par_bridge();
    let verdicts = jobs.map(|job| {
        let mut solver = workspace.solver.clone();
        let verdict = match job {
            Some(recipe) => mend_recording(workspace, &mut solver, recipe),
            None => mend_proof(chart, &story, &mut solver),
        };
        let verdict = verdict.unwrap_or_else(|error| Verdict {
            faults: vec![format!("{}: {error:#}", job.map_or(PROVED, |it| it.path))],
            ..Verdict::default()
        });
        let (used, failures) = (solver.used, solver.failures);
        Verdict {
            used,
            failures,
            ..verdict
        }
    });
    let verdicts = verdicts.collect();
    settle(workspace, verdicts)?;

    for room in recipe::as_recorded(chart.clone(), &host::root())?.new_rooms {
        let path = room.path();
        println!("warning: no recording comes to {path}: draw a leg to its door, and one back");
    }
    Ok(())
}

/// Keeps what the jobs found, and fails with their faults.
fn settle(workspace: &mut Workspace, verdicts: Vec<Verdict>) -> Result<()> {
    let (mut faults, mut rooms) = (Vec::new(), BTreeSet::new());
    for verdict in &verdicts {
        workspace.solver.spares.merge(&verdict.used);
        workspace.solver.used.merge(&verdict.used);
        workspace.solver.failures.merge(&verdict.failures);
        faults.extend(verdict.faults.iter().cloned());
        rooms.extend(
            verdict
                .failed
                .iter()
                .filter_map(|leg| leg.split(' ').next()),
        );
    }
    if faults.is_empty() {
        return Ok(());
    }
    // Each job's own faults stay in order.
    faults.sort_by_key(|fault| fault.split(": ").next().map(str::to_owned));
    report::faults(&faults);
    match Vec::from_iter(rooms).join(", ") {
        rooms if rooms.is_empty() => bail!("not everything could be remade: see above"),
        rooms => bail!("these rooms can no longer be done: {rooms}"),
    }
}

/// Reports the legs that had to be searched for.
fn observer(chart: &Chart) -> impl FnMut(&Run, &Course, Result<&Found, &Stuck>) {
    |start, course, outcome| {
        if outcome.map_or(true, |it| it.is_new || it.fragile().count() > 0) {
            report::leg(chart, start, course, outcome);
        }
    }
}

fn solve_room(workspace: &Workspace, survey: &Survey, room: usize) -> Verdict {
    let (chart, mut solver) = (workspace.chart, workspace.solver.clone());
    let chosen = Vec::from_iter((0..chart.rooms.len()).map(|it| it == room));
    let proof = Proof::of_drawn_legs(chart, survey, &chosen, &mut solver, &mut observer(chart));
    Verdict {
        used: solver.used,
        failures: solver.failures,
        faults: proof.faults(),
        failed: [proof.unsolved, proof.fragile, proof.unrepeatable].concat(),
    }
}

fn mend_proof(chart: &Chart, story: &[bool], solver: &mut Solver) -> Result<Verdict> {
    let old = solver.filed.clone();
    let proof = proof::mend(
        chart,
        story,
        &workspace::tours(chart)?,
        solver,
        &mut observer(chart),
    );
    let faults = proof.faults();
    if faults.is_empty() {
        replace(
            PROVED,
            (solver.filed != old).then(|| solver.filed.to_string()),
        )?;
    }
    Ok(Verdict {
        faults: [faults, proof.unfinished].concat(),
        failed: proof.unsolved,
        ..Verdict::default()
    })
}

fn mend_recording(workspace: &Workspace, solver: &mut Solver, recipe: &Recipe) -> Result<Verdict> {
    let (chart, path) = (workspace.chart, host::root().join(recipe.path));
    let old = workspace::read(&path)?;
    let kept = if workspace.is_fresh && recipe.is_searched() {
        ""
    } else {
        &old
    };
    let faults = recipe.faults(chart, kept);
    if faults.is_empty() {
        replace(recipe.path, None)?;
        return Ok(Verdict::default());
    }
    if !recipe.is_searched() {
        bail!("{}; it is made by hand", faults.join(", and "));
    }
    let made = recipe.make(chart, solver, kept, &mut observer(chart))?;
    if made.faults.is_empty() {
        replace(recipe.path, Some(made.text).filter(|new| *new != old))?;
        return Ok(Verdict::default());
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let partial = workspace::scratch(&format!("{name}.partial"))?;
    workspace::write(&partial, &made.text)?;
    let last = format!("the way so far is in {}", partial.display());
    let faults = made.faults.iter().chain([&last]);
    Ok(Verdict {
        faults: faults.map(|it| format!("{}: {it}", recipe.path)).collect(),
        failed: made.failed,
        ..Verdict::default()
    })
}

/// Writes the file at `path` in the checkout if there is a `new` text for it, and says which.
fn replace(path: &str, new: Option<String>) -> Result<()> {
    match new {
        Some(text) => {
            workspace::write(&host::root().join(path), &text)?;
            println!("{path}: remade");
        }
        None => println!("{path}: still works"),
    }
    Ok(())
}
