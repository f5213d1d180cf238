//! `--prove`: slack in every drawn leg, and no dead ends.

use anyhow::{Result, ensure};
use route::proof::Proof;

use super::desk::{self, Desk, PROVED, select};
use super::report;

pub fn run(desk: &mut Desk, areas: &[String]) -> Result<()> {
    let chart = desk.chart;
    let proof = Proof::new(
        chart,
        &select(chart, areas)?,
        &mut desk.solver,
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
        desk::write(
            &image::host::root().join(PROVED),
            &desk.solver.used.to_string(),
        )?;
    }
    ensure!(faults.is_empty(), "the proof has {} faults", faults.len());
    Ok(())
}
