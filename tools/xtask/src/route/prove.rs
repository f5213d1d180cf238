//! `--prove`: slack in every drawn leg, and no dead ends.

use anyhow::{Result, ensure};
use route::campaign::Observer;
use route::proof::Proof;

use super::report;
use super::workspace::{self, PROVED, Workspace, select};

pub fn run(workspace: &mut Workspace, areas: &[String]) -> Result<()> {
    let chart = workspace.chart;
    let (chosen, solver) = (select(chart, areas)?, &mut workspace.solver);
    let tours = match areas {
        [] => workspace::tours(chart)?,
        _ => Vec::new(),
    };
    let observer: &mut Observer =
        &mut |start, course, outcome| report::leg(chart, start, course, outcome);
    let proof = Proof::new(chart, &chosen, solver, observer)
        .toured(chart, &chosen, &tours, solver, observer);
    println!(
        "{} drawn legs, with {} required presses",
        proof.legs, proof.jumps
    );
    println!("{} states, joined by {} legs", proof.states, proof.edges);
    let faults = [proof.faults(), proof.unfinished].concat();
    report::faults(&faults);
    if areas.is_empty() {
        workspace::write(
            &image::host::root().join(PROVED),
            &workspace.solver.used.to_string(),
        )?;
    }
    ensure!(faults.is_empty(), "the proof has {} faults", faults.len());
    Ok(())
}
