//! A best-first search over moves, which tries each rough situation only once.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::hash::Hash;
use std::mem::discriminant;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use hawser::data::Class;
use hawser::input::recording::Hold;
use hawser::input::{Actions, Buttons};
use hawser::math::{Fx, Vec2, floor, hash_of};
use hawser::world::{Status, Traits};
use hawser_assets::Compiled;

use super::course::{Course, feet};
use super::moves::{BEAT, Run};

/// Each state that is tried keeps a copy of the world, so this is about 2 GiB.
const MAX_TRIED: usize = 12_000;
/// What things cost, in pixels of the way still to go.
const COST_OF_DAMAGE: i32 = 25;
const COST_OF_BOSS_HEALTH: i32 = 60;
/// Each earlier visit to the same neighbourhood, so that a dead end does not hold the search.
const COST_OF_A_VISIT: i32 = 3;
const TICKS_A_PIXEL: i32 = 6;

pub struct Found {
    pub run: Run,
    pub holds: Vec<Hold>,
    pub damage: u32,
    pub tried: usize,
}

/// A state that has been tried, and how it was reached.
struct Node {
    run: Run,
    parent: Option<Rc<Node>>,
    holds: Vec<Hold>,
}

/// A move that has been scored. Its world is made again if it is ever tried.
struct Lead {
    from: Rc<Node>,
    choice: (Buttons, u32),
    waypoint: usize,
}

/// Finds moves that take `run` along `course` and out of the room.
pub fn solve(run: Run, course: &Course, compiled: &Compiled) -> Result<Found> {
    let assets = compiled
        .assets(run.world().area())
        .context("the area does not exist")?;
    let first_damage = run.damage;
    let (mut waypoint, mut nearest) = (course.advance(0, &run, &assets), (i32::MAX, 0, 0, 0));
    let mut node = Rc::new(Node {
        run,
        parent: None,
        holds: Vec::new(),
    });
    let (mut leads, mut best, mut seen) = (Vec::new(), BinaryHeap::new(), HashSet::new());

    let mut crowding = HashMap::new();

    for tried in 0..MAX_TRIED {
        let start = situation(&node.run, waypoint);
        for mut choice in node.run.choices() {
            let mut run = node.run.clone();
            let mut holds = run.make(compiled, choice.0, choice.1);
            // What is slow to get going is held for longer.
            if run.world().stage.clock == node.run.world().stage.clock + BEAT
                && !choice.0.is_empty()
                && situation(&run, waypoint) == start
            {
                (run, choice.1) = (node.run.clone(), 3 * BEAT);
                holds = run.make(compiled, choice.0, choice.1);
            }
            let has_left = run.finished || run.world().stage.room.name != course.room;
            if has_left && !run.spoilt && waypoint + 1 == course.len() {
                let mut steps: Vec<_> =
                    std::iter::successors(Some(&node), |node| node.parent.as_ref()).collect();
                steps.reverse();
                let holds = steps
                    .into_iter()
                    .flat_map(|step| step.holds.clone())
                    .chain(holds)
                    .collect();
                return Ok(Found {
                    damage: run.damage - first_damage,
                    run,
                    holds,
                    tried,
                });
            }
            let waypoint = course.advance(waypoint, &run, &assets);
            if !has_left && !run.spoilt && seen.insert(situation(&run, waypoint)) {
                nearest = nearest.min((
                    course.remaining(waypoint, &run),
                    waypoint,
                    feet(&run).x,
                    feet(&run).y,
                ));
                let visits = crowding.entry((waypoint, neighbourhood(&run))).or_insert(0);
                *visits += 1;
                best.push(Reverse((
                    cost(&run, course, waypoint) + *visits * COST_OF_A_VISIT,
                    leads.len(),
                )));
                leads.push(Lead {
                    from: node.clone(),
                    choice,
                    waypoint,
                });
            }
        }
        let Some(Reverse((_, index))) = best.pop() else {
            break;
        };
        let lead = &leads[index];
        let mut run = lead.from.run.clone();
        let holds = run.make(compiled, lead.choice.0, lead.choice.1);
        (node, waypoint) = (
            Rc::new(Node {
                run,
                parent: Some(lead.from.clone()),
                holds,
            }),
            lead.waypoint,
        );
    }
    let (_, waypoint, x, y) = nearest;
    let corner = course.corner(waypoint);
    bail!(
        "the route's corner at {}, {} was never passed; the nearest try got to {x}, {y}",
        corner.x,
        corner.y
    )
}

fn cost(run: &Run, course: &Course, waypoint: usize) -> i32 {
    let world = run.world();
    let boss = world
        .actors(Class::Machine)
        .find(|actor| actor.kind.area.is_some());
    let way = match boss.filter(|_| world.stage.boss.is_some()) {
        // In a fight there is nowhere to go, and waiting is no loss.
        Some(boss) => {
            return i32::from(boss.health) * COST_OF_BOSS_HEALTH
                + run.damage as i32 * 10 * COST_OF_DAMAGE
                + 1000
                + world.stage.clock as i32 / 30;
        }
        None if boss.is_some() => course.remaining(waypoint, run) + 100_000,
        None => course.remaining(waypoint, run) - 100_000,
    };
    way + run.damage as i32 * COST_OF_DAMAGE + world.stage.clock as i32 / TICKS_A_PIXEL
}

/// Roughly where the player is and as what, what has changed in the room, and how a fight is going.
fn neighbourhood(run: &Run) -> impl Eq + Hash + use<> {
    let (world, stage) = (run.world(), &run.world().stage);
    let place = world.player().map(|player| {
        (
            floor(player.position.x) / 24,
            floor(player.position.y) / 24,
            player.carrier,
            player.kind.id,
        )
    });
    let mine = world
        .actors(Class::PlayerShot)
        .find(|shot| shot.traits.contains(Traits::BODY))
        .map(|mine| mine.age / 6);
    let lift = stage.platforms.iter().map(|lift| {
        (
            lift.bounds.centre().floor() - feet(run),
            lift.shift.x + lift.shift.y > 0,
        )
    });
    let lift = lift
        .map(|(way, outward)| (way.x.div_euclid(32), way.y.div_euclid(32), outward))
        .find(|(x, y, _)| x.abs() < 3 && y.abs() < 3);
    (
        place,
        lift,
        mine,
        stage.count(Class::Fixture),
        stage.boss.map(|_| stage.clock / 30),
    )
}

/// What makes two states worth trying separately.
fn situation(run: &Run, waypoint: usize) -> u32 {
    let (world, stage) = (run.world(), &run.world().stage);
    let Some(player) = world.player() else {
        return 0;
    };
    let rough = |vector: Vec2, grain: i32| {
        (
            floor(vector.x).div_euclid(grain),
            floor(vector.y).div_euclid(grain),
        )
    };
    let rope = player
        .status
        .contains(Status::INACTIVE)
        .then(|| rough(stage.rope.pivot(), 24));
    let hook = world.actors(Class::Player).nth(1).map(|hook| hook.phase);
    let near = |position: Vec2| (position - player.position).is_within(Fx::from_num(260));
    let lifts = stage.platforms.iter().filter(|lift| near(lift.bounds.min));
    let lifts: Vec<_> = lifts
        .map(|lift| (rough(lift.bounds.min, 16), lift.shift.x + lift.shift.y > 0))
        .collect();
    let fight = stage
        .boss
        .and_then(|boss| world.get(boss))
        .map(|boss| (boss.health, stage.clock / 6));
    let shots = world
        .actors(Class::PlayerShot)
        .next()
        .map(|shot| (shot.kind.id, shot.age / 12));
    let pad = (
        player.input.buttons.held(Actions::JUMP),
        discriminant(&player.trigger),
        player.wary / 9,
        player.hurt / 12,
        player.facing,
    );
    let body = (
        player.kind.id,
        rough(player.position, 10),
        rough(player.velocity, 2),
        player.is_grounded(),
    );
    let progress = (
        waypoint,
        stage.pilot.facts.as_slice().len(),
        stage.count(Class::Fixture),
    );
    hash_of(&(body, pad, rope, hook, lifts, fight, shots, progress))
}
