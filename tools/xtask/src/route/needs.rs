//! `--needs`: what each leg cannot be played without.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use route::chart::gear_words;
use route::layout::Layout;
use route::necessity::{self, Aid};
use route::survey::Survey;

use super::report;
use super::workspace::{Workspace, select};

pub fn run(workspace: &mut Workspace, wanted: &[String]) -> Result<()> {
    let chart = workspace.chart;
    let (chosen, survey) = (select(chart, wanted)?, Survey::new(chart));
    let (mut unsolved, mut summary) = (0, Vec::new());
    for (index, room) in chart.rooms.iter().enumerate().filter(|(it, _)| chosen[*it]) {
        let mut needed = BTreeSet::new();
        for (number, leg) in room.legs.iter().enumerate() {
            let kit = &survey.kits[&(index, number)];
            println!("{}, with {}", leg.title(room), gear_words(kit.gear));
            let findings = necessity::examine(room, leg, kit, &mut workspace.solver);
            workspace.save()?;
            if findings.is_none() {
                println!("    cannot be played: see --check");
                unsolved += 1;
            }
            for finding in findings.into_iter().flatten() {
                let aid = finding.aid.describe();
                let Some(way) = finding.way_round else {
                    println!("    NEEDS {aid}");
                    needed.insert(aid);
                    continue;
                };
                let is_carried = leg.keeps.is_some_and(|kind| match finding.aid {
                    Aid::Fetched(it) | Aid::Machine(it) => it == kind,
                    Aid::RopeOnMachine => false,
                });
                let (tally, verdict) = match is_carried {
                    true => (way.found.run.tally, "only carries"),
                    false => (way.found.run.tally, "does not need"),
                };
                let (seconds, damage) = (tally.ticks / 60, tally.damage);
                println!(
                    "    {verdict} {aid}: got round {}, in {seconds} s with {damage} damage",
                    way.how
                );
                let picture = report::way_round(&way.start, &way.course, &way.found.pads)?;
                println!("        {}", picture.display());
            }
        }
        if !needed.is_empty() {
            summary.push(format!(
                "| {} | {} |",
                room.path(),
                Vec::from_iter(needed).join(", ")
            ));
        }
    }
    println!("\n| Room | Needs |\n|---|---|");
    summary.iter().for_each(|row| println!("{row}"));
    for area in wanted.iter().filter(|it| chart.compiled.area(it).is_some()) {
        let it = Layout::of(chart, &select(chart, std::slice::from_ref(area))?);
        println!(
            "\n{area}: {} rooms, {} screens, {} loops, {} hubs, {} area links, {} wide rooms ({}%)",
            it.rooms,
            it.screens,
            it.loops,
            it.hubs,
            it.area_links,
            it.wide_rooms,
            it.wide_rooms_percent()
        );
    }
    ensure!(unsolved == 0, "{unsolved} legs cannot be played");
    Ok(())
}
