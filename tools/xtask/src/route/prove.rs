//! `--prove`: slack in every drawn leg, and no dead ends.

use anyhow::{Result, ensure};
use route::proof::Proof;

use super::report;
use super::workspace::{self, PROVED, Workspace, select};

pub fn run(workspace: &mut Workspace, areas: &[String]) -> Result<()> {
    let chart = workspace.chart;
    let proof = Proof::new(
        chart,
        &select(chart, areas)?,
        &mut workspace.solver,
        &mut |start, course, outcome| {
            report::leg(chart, start, course, outcome);
        },
    );
    println!(
        "{} drawn legs, with {} required presses",
        proof.legs, proof.jumps
    );
    println!("{} states, joined by {} legs", proof.states, proof.edges);
    let faults = proof.faults();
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
