//! `--check`: each drawn leg by itself.

use anyhow::{Result, anyhow, ensure};
use route::chart::{Chart, Deed, Portal, Room};
use route::course::Course;
use route::solver::Standard;
use route::survey::Survey;

use super::desk::{self, Desk};

/// Whether each room of the chart is among the areas and rooms `wanted`. If none are, those
/// of the story are chosen.
pub fn select(chart: &Chart, wanted: &[String]) -> Result<Vec<bool>> {
    let story = chart.story();
    let is_default = |room: &Room| wanted.is_empty() && story.contains(&room.area);
    let mut chosen: Vec<_> = chart.rooms.iter().map(is_default).collect();
    for name in wanted {
        let room = match chart.compiled.area(name) {
            Some(_) => None,
            None => Some(chart.compiled.find_room(name).map_err(|it| anyhow!(it))?),
        };
        for (chosen, it) in chosen.iter_mut().zip(&chart.rooms) {
            *chosen |= room.map_or(it.area == name, |room| room == (it.area, it.name));
        }
    }
    let rooms = chart
        .rooms
        .iter()
        .zip(&chosen)
        .filter(|(_, chosen)| **chosen);
    let faults: Vec<_> = rooms.flat_map(|(room, _)| room.faults.clone()).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(chosen)
}

pub fn run(desk: &mut Desk, wanted: &[String], film: Option<u32>) -> Result<()> {
    let chart = desk.chart;
    let (chosen, survey) = (select(chart, wanted)?, Survey::new(chart));
    let (mut legs, mut failed, mut fragile, mut ticks) = (0, 0, 0, 0);
    for id in survey.order.iter().filter(|id| chosen[id.0]) {
        let room = &chart.rooms[id.0];
        let leg = &room.legs[id.1];
        let (start, course) = (
            survey.kits[id].enter(room, leg.from),
            Course::new(room, leg),
        );
        let found = desk.solver.solve(&start, &course, Standard::Sturdy);
        desk::report(chart, &start, &course, found.as_ref());
        desk.save()?;
        legs += 1;
        let Ok(found) = found else {
            failed += 1;
            continue;
        };
        fragile += found.fragile().count();
        ticks += found.run.tally.ticks;
        if let Some(every) = film {
            let path = desk::film(chart, &start, &course, &found.pads, 0, every as usize)?;
            println!("    {}", path.display());
        }
    }
    let rooms = chart.rooms.iter().zip(chosen).filter(|(_, chosen)| *chosen);
    rooms.for_each(|(room, _)| warn(chart, room));
    let (minutes, seconds) = (ticks / 3600, ticks / 60 % 60);
    println!(
        "{} of {legs} legs solved, in {minutes}:{seconds:02} of play",
        legs - failed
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
