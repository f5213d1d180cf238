//! A beam search through a fight: a few states go forward in step, and the best of them survive.

use hawser::actors::machines::stalled;
use hawser::data::Class;
use hawser::input::Buttons;
use hawser::math::{Point, floor};
use hawser::world::{Actor, Catch, Faction, Gear, Relation, Traits};

use super::{Stuck, Style, spree};
use crate::chart::Fight;
use crate::course::Course;
use crate::hands::{Hands, way};
use crate::run::{Downfall, Fate, Run, Tally};
use crate::{BEAT, distance};

/// Every move of a fight lasts this long.
pub const ROUND: u32 = 2 * BEAT;
/// A fight is given up when its quarry has not been hurt for this many ticks.
const STALEMATE: u32 = 50 * 60;
/// Or when it has lasted this long.
const LONGEST: u32 = 5 * 60 * 60;
/// What a point of the quarry's health is worth, in pixels.
const WORTH_OF_A_HIT: i32 = 60;
/// Tearing a plate off is worth this many points of health.
const WORTH_OF_A_PLATE: i32 = 3;
/// Hanging from the quarry is worth this many pixels, for as long as it lasts.
const WORTH_OF_A_RIDE: i32 = 30;
/// The rope is tried on this many of the nearest machines.
const MOST_CATCHES: usize = 2;
/// A gun is best used from about this far.
const RANGE: i32 = 90;
/// The most that luck adds to the cost of a round.
const WHIM: u32 = 8;
const NONE: Buttons = Buttons::empty();

/// One state of the beam.
struct Fighter {
    run: Run,
    pads: Vec<Buttons>,
}

/// Finds the pads that win the fight that `start` is in, keeping `width` states at a time.
pub fn fight(
    start: &Run,
    course: &Course,
    style: Style,
    width: usize,
) -> Result<Vec<Buttons>, Stuck> {
    let step = start.tally.step;
    let mut beam = vec![Fighter {
        run: start.clone(),
        pads: Vec::new(),
    }];
    let (mut run, mut tried) = (start.clone(), Vec::new());
    let progress = |tally: &Tally| (tally.downfall, tally.dealt);
    let (mut best, mut last_hit) = (progress(&start.tally), start.tally.ticks);
    loop {
        let mut scored = Vec::new();
        for (index, fighter) in beam.iter().enumerate() {
            for buttons in choices(&fighter.run, course) {
                run.copy(&fighter.run);
                play_round(&mut run, course, buttons);
                if run.tally.fate != Fate::Spoilt {
                    let whim = style.whim((run.tally.ticks, scored.len()), WHIM);
                    scored.push((
                        cost(&run, course, style) + whim,
                        niche(&run),
                        index,
                        buttons,
                    ));
                }
            }
        }
        scored.sort_by_key(|&(cost, ..)| cost);
        let mut niches = Vec::new();
        let mut next = Vec::new();
        for (_, niche, index, buttons) in scored {
            if next.len() < width && !niches.contains(&niche) {
                niches.push(niche);
                let (mut run, mut pads) = (beam[index].run.clone(), beam[index].pads.clone());
                pads.extend(play_round(&mut run, course, buttons));
                tried.push(run.feet());
                next.push(Fighter { run, pads });
            }
        }
        let stuck = match next.first().map(|best| best.run.tally) {
            Some(tally) if tally.step > step || tally.fate == Fate::Arrived => {
                return Ok(next.swap_remove(0).pads);
            }
            Some(tally) => {
                if progress(&tally) > best {
                    (best, last_hit) = (progress(&tally), tally.ticks);
                }
                tally.ticks > last_hit + STALEMATE || tally.ticks > start.tally.ticks + LONGEST
            }
            None => true,
        };
        if stuck {
            let pads = beam.swap_remove(0).pads;
            return Err(Stuck { pads, tried });
        }
        beam = next;
    }
}

/// Holds each of `buttons` for a beat.
pub fn play_round(run: &mut Run, course: &Course, buttons: [Buttons; 2]) -> Vec<Buttons> {
    let mut hands = Hands::new(run, course);
    buttons
        .into_iter()
        .for_each(|held| hands.hold(held, ROUND / 2));
    hands.pads
}

/// What to go for: the machine to fight in, or else the nearest quarry that can be hit.
fn target<'r>(run: &'r Run, course: &'r Course, fight: &Fight) -> Option<&'r Actor> {
    let ride = fight.ride.filter(|kind| !run.is_a(kind.name));
    if let Some(machine) = ride.and_then(|kind| course.machine(run, kind, run.feet())) {
        return Some(machine);
    }
    course.fought(run).min_by_key(|actor| {
        let is_named = fight.kinds.contains(&actor.kind);
        let gap = distance(actor.position.floor(), run.feet());
        (!actor.traits.contains(Traits::TARGET), !is_named, gap)
    })
}

/// Whether the fight calls for mines just now. It does not while the quarry asks to be roped.
fn wants_mines(run: &Run, course: &Course, fight: &Fight) -> bool {
    fight.mines
        && !course
            .fought(run)
            .any(|it| it.traits.contains(Traits::GRIP))
}

/// The rounds worth trying.
pub fn choices(run: &Run, course: &Course) -> Vec<[Buttons; 2]> {
    use Buttons as B;
    let (Some(fight), Some(me)) = (course.fight(run), run.world.player()) else {
        return vec![[NONE; 2]];
    };
    if run.tally.downfall > Downfall::Standing {
        return spree::choices(run, course);
    }
    let aim = target(run, course, fight).map_or(NONE, |it| crate::hands::aim_at(run, it));
    let gear = run.world.pilot.gear;
    let offer = run.world.seat.selection().and_then(|it| it.offer);
    let is_boarding = target(run, course, fight).is_some_and(|it| it.kind.name == "stalled");
    let mut rounds = vec![[NONE; 2], [aim | B::L1 | B::SQUARE; 2]];
    for side in [-1, 0, 1] {
        let ahead = way(side, 0);
        // The wheel's mines and a machine's attacks are not always wanted. A rivet always is.
        let fire = if run.is_a("hawser") && offer.is_none() && !is_boarding {
            B::SQUARE
        } else {
            NONE
        };
        rounds.push([ahead | fire | B::CROSS; 2]);
        if side != 0 {
            rounds.push([ahead | fire; 2]);
        }
        if fire.is_empty() {
            rounds.push([ahead | B::SQUARE, ahead]);
        }
        if aim.contains(B::UP) || run.is_driving() || run.is_hanging() {
            rounds.push([ahead | B::UP | fire; 2]);
        }
        if run.is_driving() {
            rounds.push([ahead | B::DOWN; 2]);
        }
        let seat = &run.world.seat;
        if !is_boarding
            && seat.bite.is_some()
            && seat.catch == Catch::Grip
            && side != -i32::from(me.facing)
        {
            rounds.push([way(side, -1) | B::CIRCLE, ahead | fire]);
        }
    }
    rounds.push([aim | B::L1 | B::SQUARE | B::CROSS; 2]);
    rounds.extend(catches(run));
    if run.is_standing() && run.feet().y + 24 < course.step(run).corner.at.y {
        rounds.push([B::DOWN | B::CROSS, NONE]);
    }
    let wrong_machine = run.is_driving() && fight.ride.is_some_and(|kind| !run.is_a(kind.name));
    if (wants_mines(run, course, fight) && gear.contains(Gear::WHEEL))
        || run.is_a("wheel")
        || wrong_machine
    {
        rounds.push([B::TRIANGLE, NONE]);
    }
    if run.is_driving() && !run.is_standing() {
        let ahead = way(me.facing.into(), 0);
        rounds.push([ahead | B::TRIANGLE, ahead]);
    }
    rounds
}

/// A throw of the rope at each of the nearest machines that it might catch.
pub(super) fn catches(run: &Run) -> Vec<[Buttons; 2]> {
    const REACH: i32 = 240;
    let is_catchable = |actor: &&Actor| {
        let is_enemy = Faction::Crew.regards(actor.faction) == Relation::Enemy;
        stalled::awaits_driver(actor) || (is_enemy && actor.traits.contains(Traits::TARGET))
    };
    let can_throw = run.is_a("hawser") && !run.is_hanging();
    let machines = run.world.actors(Class::Machine).filter(is_catchable);
    let mut throws: Vec<_> = machines
        .map(|it| {
            (
                distance(it.position.floor(), run.feet()),
                crate::hands::aim_at(run, it),
            )
        })
        .filter(|&(gap, _)| can_throw && gap < REACH)
        .collect();
    throws.sort_by_key(|&(gap, _)| gap);
    throws.dedup_by_key(|&mut (_, aim)| aim);
    let throw =
        |&(_, aim): &(i32, Buttons)| [aim | Buttons::L1 | Buttons::CIRCLE, aim | Buttons::L1];
    throws.iter().take(MOST_CATCHES).map(throw).collect()
}

/// How badly a fight is going, in pixels.
pub fn cost(run: &Run, course: &Course, style: Style) -> i32 {
    let tally = &run.tally;
    let harm = (tally.damage as i32 * 4 + tally.wear as i32) * style.damage;
    let done = tally.dealt as i32 + tally.torn as i32 * WORTH_OF_A_PLATE;
    let score = harm - done * WORTH_OF_A_HIT - tally.downfall as i32 * spree::WORTH_OF_A_STAGE;
    let Some(fight) = course.fight(run) else {
        return score - 20 * WORTH_OF_A_HIT;
    };
    if tally.downfall > Downfall::Standing {
        return score + spree::cost(run, course);
    }
    let (feet, home) = (run.feet(), course.step(run).field.distance(run.feet()));
    let Some(target) = target(run, course, fight) else {
        return score + home / 2;
    };
    let gap = |at: Point| {
        let bounds = target.bounds();
        let (min, max) = (bounds.min.floor(), bounds.max.floor());
        distance(
            at,
            Point::new(at.x.clamp(min.x, max.x), at.y.clamp(min.y, max.y)),
        )
    };
    let unseated = fight.ride.is_some_and(|kind| !run.is_a(kind.name));
    let mines = wants_mines(run, course, fight);
    let place = match () {
        () if unseated && target.kind.name == "stalled" => {
            300 + gap(feet) + run.world.player().map_or(0, |me| me.wary.into())
        }
        // It is waiting for another machine to be sent.
        () if unseated && run.world.output.boss == Some(target.handle) => 500,
        () if unseated => 400 + i32::from(target.health) * 30 + (gap(feet) - RANGE).max(0),
        () if target.traits.contains(Traits::GRIP) && run.is_hanging() => gap(feet) / 6,
        () if target.traits.contains(Traits::GRIP) && !fight.here => gap(feet) / 3,
        () if fight.here => (home - 24).max(0) / 2,
        () if mines || run.is_driving() => (gap(feet) - 32).max(0) / 3,
        () if !course.sees(run, target) => 10 + gap(feet) / 2,
        () => (gap(feet) - RANGE).abs() / 6,
    };
    // Shots on their way are worth something, or none would ever be fired.
    let promise = |shot: &Actor| match shot.kind.name {
        "mine" if mines != fight.mines => 0,
        "mine" => 12 + (120 - gap(shot.position.floor())).max(0) / 4,
        _ => {
            let path = (0..6).map(|step| gap((shot.position + shot.velocity * (4 * step)).floor()));
            (24 - path.fold(i32::MAX, i32::min)).max(0) / 2
        }
    };
    let promised: i32 = run.world.actors(Class::PlayerShot).map(promise).sum();
    let out_of_form = !run.is_driving() && mines != run.is_a("wheel");
    let promised = if unseated { 0 } else { promised };
    let is_riding = !mines && course.fought(run).any(|it| run.world.seat.hangs_from(it));
    let promised = promised + i32::from(is_riding && !run.is_standing()) * WORTH_OF_A_RIDE;
    score + place - promised + 12 * i32::from(out_of_form)
}

/// The beam keeps one state for each of these, so that it is not all in the way of the same blow.
fn niche(run: &Run) -> (i32, i32, bool, bool, bool) {
    let feet = run.feet();
    let rising = run
        .world
        .player()
        .is_some_and(|me| floor(me.velocity.y) < 0);
    (
        feet.x / 28,
        feet.y / 32,
        rising,
        run.is_a("hawser"),
        run.is_hanging(),
    )
}
