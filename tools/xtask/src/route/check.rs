//! `--check`: each drawn leg by itself.

use anyhow::{Result, ensure};
use route::chart::{Chart, Deed, Portal, Room};
use route::course::Course;
use route::solver::Standard;
use route::survey::Survey;

use super::report;
use super::workspace::{Workspace, select};

pub fn run(workspace: &mut Workspace, wanted: &[String], film: Option<u32>) -> Result<()> {
    let chart = workspace.chart;
    let (chosen, survey) = (select(chart, wanted)?, Survey::new(chart));
    let (mut legs, mut failed, mut fragile, mut ticks) = (0, 0, 0, 0);
    for id in survey.order.iter().filter(|id| chosen[id.0]) {
        let room = &chart.rooms[id.0];
        let leg = &room.legs[id.1];
        let (start, course) = (
            survey.kits[id].enter(room, leg.from),
            Course::new(room, leg),
        );
        let found = workspace.solver.solve(&start, &course, Standard::Sturdy);
        report::leg(chart, &start, &course, found.as_ref());
        workspace.save()?;
        legs += 1;
        let Ok(found) = found else {
            failed += 1;
            continue;
        };
        fragile += found.fragile().count();
        ticks += found.run.tally.ticks;
        if let Some(every) = film {
            let path = report::film(chart, &start, &course, &found.pads, 0, every as usize)?;
            println!("    {}", path.display());
        }
    }
    (survey.gaps(chart, &chosen).iter()).for_each(|gap| println!("warning: {gap}"));
    let rooms = chart.rooms.iter().zip(chosen).filter(|(_, chosen)| *chosen);
    rooms.for_each(|(room, _)| warn(chart, room));
    println!(
        "{} of {legs} legs solved, in {} of play",
        legs - failed,
        report::duration(ticks)
    );
    ensure!(
        failed + fragile == 0,
        "{failed} legs failed, and {fragile} presses have no slack"
    );
    Ok(())
}

/// Says what in `room` no leg goes to.
fn warn(chart: &Chart, room: &Room) {
    let deeds = || room.legs.iter().flat_map(|leg| leg.deeds());
    for prize in room.things.iter().filter(|thing| thing.is_prize()) {
        if !deeds()
            .filter_map(Deed::thing)
            .any(|it| it.placed.id == prize.placed.id)
        {
            let (kind, at) = (prize.kind.name, prize.at());
            println!(
                "warning: {}: no leg takes the {kind} at {},{}",
                room.path(),
                at.x,
                at.y
            );
        }
    }
    for (index, end) in room.ends.iter().enumerate() {
        let Portal::Door(to) = end.portal else {
            continue;
        };
        let leaves = |room: &Room, end| room.legs.iter().any(|leg| leg.to == end);
        let is_entered = chart
            .find(to)
            .is_some_and(|it| leaves(&chart.rooms[it.room], it.end));
        if !leaves(room, index) && !is_entered {
            println!(
                "warning: {}: no leg passes the door `{}`",
                room.path(),
                end.name
            );
        }
    }
}
