//! `--census`: figures about the design.

use anyhow::Result;
use route::census::{self, Demand};
use route::layout::Layout;
use serde_json::json;

use super::workspace::{Workspace, select};

/// With rooms named, only what is in them is counted.
pub fn run(workspace: &mut Workspace, wanted: &[String], as_json: bool) -> Result<()> {
    let (chart, solver) = (workspace.chart, &mut workspace.solver);
    let chosen = select(chart, wanted)?;
    let (layout, demand) = (
        Layout::of(chart, &chosen),
        Demand::of(chart, solver, &chosen)?,
    );
    let bosses = census::bosses(chart, solver, &chosen)?;
    let driven = bosses.iter().filter(|boss| boss.bulkheads_broken > 0);
    let idle = bosses.iter().map(|boss| boss.idle_damage_percent);
    let mut figures = json!({
        "rooms": layout.rooms,
        "screens": layout.screens,
        "loops": layout.loops,
        "hubs": layout.hubs,
        "area_links": layout.area_links,
        "wide_rooms_percent": layout.wide_rooms_percent(),
        "fetched_machine_locks": demand.fetched_locks.len(),
        "fewest_rooms_needing_a_machine": demand.fewest_rooms(),
        "rooms_with_rope_on_machine": demand.rooms_with_rope.len(),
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
        println!("{key:32}{value}");
    }
    println!("\n| Needed | Rooms | Which |\n|---|--:|---|");
    let rope = (&"the rope on a machine", &demand.rooms_with_rope);
    for (aid, rooms) in demand.rooms_by_machine.iter().chain([rope]) {
        let names = Vec::from_iter(rooms.iter().map(String::as_str));
        println!("| {aid} | {} | {} |", names.len(), names.join(", "));
    }
    println!("\n| Locks that need a fetched machine |\n|---|");
    (demand.fetched_locks.iter()).for_each(|leg| println!("| {leg} |"));
    println!("\n| Boss | Bulkheads broken | Idle damage | At best |\n|---|--:|--:|---|");
    for boss in bosses {
        println!(
            "| {} | {} | {:.1}% | {} |",
            boss.room, boss.bulkheads_broken, boss.idle_damage_percent, boss.idle_post
        );
    }
    Ok(())
}
