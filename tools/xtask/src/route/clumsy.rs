//! `--clumsy`: the damage that a clumsy player takes, room by room.

use anyhow::{Context, Result};
use route::clumsy::{self, Outing};
use route::course::Course;
use route::solver::Standard;
use route::survey::Survey;

use super::workspace::{Workspace, select};

/// Each room is played with each of these seeds.
const SEEDS: [u32; 3] = [1, 2, 3];

pub fn run(workspace: &mut Workspace, wanted: &[String]) -> Result<()> {
    let chart = workspace.chart;
    let (mut chosen, survey, story) = (select(chart, wanted)?, Survey::new(chart), chart.story());
    let mut legs = survey.order.clone();
    legs.sort_by_key(|id| {
        story
            .iter()
            .position(|&area| area == chart.rooms[id.0].area)
    });
    println!("| Room | Damage | Each try | Seconds | Helped |\n|---|--:|---|--:|--:|");
    for id in legs {
        // Only a room's first leg is played.
        if !std::mem::take(&mut chosen[id.0]) {
            continue;
        }
        let (room, leg) = (&chart.rooms[id.0], &chart.rooms[id.0].legs[id.1]);
        let (start, course) = (
            survey.kits[&id].enter(room, leg.from),
            Course::new(room, leg),
        );
        let guide = workspace.solver.solve(&start, &course, Standard::Any).ok();
        let guide = guide.with_context(|| format!("no way through {}", course.key()))?;
        let outings = SEEDS.map(|seed| clumsy::play(&start, &course, &guide.pads, seed));
        let mean = |part: fn(&Outing) -> u32| {
            f64::from(outings.iter().map(part).sum::<u32>()) / SEEDS.len() as f64
        };
        println!(
            "| {} | {:.1} | {} | {:.0} | {:.1} |",
            room.path(),
            mean(|it| it.damage),
            outings.map(|it| it.damage.to_string()).join(", "),
            mean(|it| it.ticks) / 60.0,
            mean(|it| it.helps),
        );
    }
    Ok(())
}
