//! `--clumsy`: the damage that a clumsy player takes, room by room.

use anyhow::Result;
use route::chart::Chart;
use route::clumsy;
use route::course::Course;
use route::survey::Survey;

use super::check::select;

/// Each room is played with each of these seeds.
const SEEDS: [u32; 3] = [1, 2, 3];

pub fn run(chart: &Chart, wanted: &[String]) -> Result<()> {
    let (mut chosen, survey, story) = (select(chart, wanted)?, Survey::new(chart), chart.story());
    let mut legs = survey.order.clone();
    legs.sort_by_key(|id| {
        story
            .iter()
            .position(|&area| area == chart.rooms[id.0].area)
    });
    println!("| Room | Mean damage | Each try | Mean seconds |\n|---|--:|---|--:|");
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
        let outings = SEEDS.map(|seed| clumsy::play(&start, &course, seed));
        let mean =
            |values: [u32; SEEDS.len()]| f64::from(values.iter().sum::<u32>()) / SEEDS.len() as f64;
        let each = outings.map(|it| {
            format!(
                "{}{}",
                it.damage,
                if it.arrived { "" } else { " (gave up)" }
            )
        });
        let (damage, ticks) = (
            mean(outings.map(|it| it.damage)),
            mean(outings.map(|it| it.ticks)),
        );
        println!(
            "| {} | {damage:.1} | {} | {:.0} |",
            room.path(),
            each.join(", "),
            ticks / 60.0
        );
    }
    Ok(())
}
