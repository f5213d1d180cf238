//! The end of a fight with a boss: boarding it, breaking what only it can break, and leaving it.

use hawser::actors::parts::beaten;
use hawser::input::Buttons;
use hawser::world::Actor;

use super::fight;
use crate::course::Course;
use crate::distance;
use crate::hands::way;
use crate::run::{Downfall, Run};

/// What each stage of a boss's downfall is worth, in pixels: more than all that a stage can cost.
pub const WORTH_OF_A_STAGE: i32 = 10_000;
/// What each bulkhead that still stands costs.
const COST_OF_A_BULKHEAD: i32 = 1500;
const NONE: Buttons = Buttons::empty();

/// The rounds worth trying.
pub fn choices(run: &Run, course: &Course) -> Vec<[Buttons; 2]> {
    use Buttons as B;
    let mut rounds = vec![[NONE; 2]];
    if run.tally.downfall == Downfall::Driven {
        if course.bulkheads(run).next().is_none() {
            return vec![[NONE, B::TRIANGLE]];
        }
        // Nothing is known of how it moves, so every way is tried with every button.
        for held in (-1..=1).flat_map(|x| (-1..=1).map(move |y| way(x, y))) {
            rounds.extend([[held; 2], [held | B::SQUARE, held], [held | B::CROSS; 2]]);
        }
        return rounds;
    }
    for ahead in [-1, 0, 1].map(|side| way(side, 0)) {
        rounds.extend([[ahead; 2], [ahead | B::CROSS; 2], [ahead | B::UP; 2]]);
        if course.would_bite(run) {
            rounds.push([ahead | B::UP | B::CIRCLE, ahead]);
        }
    }
    rounds.push([B::DOWN | B::CROSS, NONE]);
    if !run.is_a("hawser") {
        rounds.push([B::TRIANGLE, NONE]);
    }
    if run.tally.downfall == Downfall::Stalled {
        rounds.push([B::SQUARE, NONE]);
        rounds.extend(fight::catches(run));
    }
    rounds
}

/// How far it is from the next stage, in pixels.
pub fn cost(run: &Run, course: &Course) -> i32 {
    let middle = run.world.player().map(|me| me.position);
    let gap = |it: &Actor| {
        let middle = middle.unwrap_or(it.position);
        distance(it.bounds().nearest(middle).floor(), middle.floor())
    };
    match run.tally.downfall {
        Downfall::Stalled => {
            let boss = run.awake().find(|it| *it.kind == beaten::KIND);
            boss.map_or(0, gap) + 40 * i32::from(!run.is_a("hawser"))
        }
        Downfall::Driven => {
            let nearest = course.bulkheads(run).map(gap).min().unwrap_or(0);
            course.bulkheads(run).count() as i32 * COST_OF_A_BULKHEAD + nearest
        }
        _ => course.step(run).field.distance(run.feet()).min(2000) / 8,
    }
}
