//! `--census`: figures about the design.

use anyhow::Result;
use route::census;
use serde_json::json;

use super::workspace::{Workspace, select};

/// With rooms named, only their bosses are counted.
pub fn run(workspace: &mut Workspace, wanted: &[String], as_json: bool) -> Result<()> {
    let (chart, solver) = (workspace.chart, &mut workspace.solver);
    let bosses = census::bosses(chart, solver, &select(chart, wanted)?)?;
    let driven = bosses.iter().filter(|boss| boss.bulkheads_broken > 0);
    let idle = bosses.iter().map(|boss| boss.idle_damage_percent);
    let mut figures = json!({
        "bosses_driven": driven.count(),
        "idle_boss_damage_percent": (idle.fold(0.0, f64::max) * 10.0).ceil() / 10.0,
    });
    if wanted.is_empty() {
        let run = census::clean_run(chart, solver)?;
        figures["splice_room"] = json!(run.splice_room);
        figures["hints_on_clean_run"] = json!(run.hints);
    }
    if as_json {
        println!("{figures}");
        return Ok(());
    }
    for (key, value) in figures.as_object().into_iter().flatten() {
        println!("{key:26}{value}");
    }
    println!("\n| Boss | Bulkheads broken | Idle damage | At best |\n|---|--:|--:|---|");
    for boss in bosses {
        println!(
            "| {} | {} | {:.1}% | {} |",
            boss.room, boss.bulkheads_broken, boss.idle_damage_percent, boss.idle_post
        );
    }
    Ok(())
}
