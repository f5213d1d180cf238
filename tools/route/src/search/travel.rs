//! A best-first search along a course, as far as its end or its next fight.
//!
//! One move of one state is tried at a time, so where the likeliest move works no other is played.
//! Every try makes its neighbourhood dearer, so that a dead end does not hold the search. When it
//! has got nowhere for a while it pardons a state that got further by being hurt.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use hawser::data::Class;
use hawser::input::Buttons;
use hawser::math::{Vec2, floor, hash_of, px};
use hawser::world::{Relation, Traits};

use super::choices::choices;
use super::tree::{Node, Tree};
use super::{Stuck, Style};
use crate::course::Course;
use crate::hands::Hands;
use crate::moves::Move;
use crate::run::{Fate, Run};
use crate::tolerance;

/// What things cost, in pixels of the way still to go.
const COST_OF_WEAR: i32 = 15;
const COST_OF_A_SCALD: i32 = 600;
/// Crossing a hazard while still reeling from something else.
const COST_OF_A_WADE: i32 = 80;
const TICKS_A_PIXEL: i32 = 4;
/// Beyond this many ticks a move's time is cheap, or waiting for a lift would never seem worth it.
const LONGEST_COUNTED: i32 = 48;
const LATER_TICKS_A_PIXEL: i32 = 32;
const TRIES_A_PIXEL: i32 = 2;
/// The same for all the states before a corner that has already been passed.
const TRIES_A_PIXEL_BEHIND: i32 = 8;
/// The most that luck adds to the doubt of a move.
const WHIM: u32 = 16;
/// Copying a world takes about as long as this many ticks.
const TICKS_A_TRY: u64 = 10;

struct Search<'a> {
    course: &'a Course<'a>,
    style: Style,
    tree: Tree,
    queue: BinaryHeap<Reverse<(i32, Reverse<usize>)>>,
    seen: HashSet<u32>,
    tries: HashMap<u32, i32>,
    /// For each step, the tries made at it since a later one was reached.
    tries_behind: Vec<i32>,
    /// The state that has least left to go, and how much that is.
    best: (i32, usize),
    /// A world to test jumps in.
    spare: Run,
}

/// Finds the pads that take `start` to where `is_goal`.
pub fn travel(
    start: &Run,
    course: &Course,
    style: Style,
    is_goal: &dyn Fn(&Run) -> bool,
) -> Result<Vec<Buttons>, Stuck> {
    let mut search = Search {
        course,
        style,
        tree: Tree::new(start.clone()),
        queue: BinaryHeap::new(),
        seen: HashSet::new(),
        tries: HashMap::new(),
        tries_behind: vec![0; course.steps.len()],
        best: (i32::MAX, 0),
        spare: start.clone(),
    };
    search.add(None, start, Vec::new(), 0, 0);
    let (mut run, mut furthest) = (start.clone(), start.tally.step);
    let (mut tried, mut progressed, mut pardoned) = (0, course.simulated(), course.simulated());
    while let Some(index) = search.next() {
        search.tree.restore(index, &mut run, course);
        if is_goal(&run) {
            return Ok(search.tree.pads(0, index));
        }
        search.try_move(index, &mut run);
        tried += TICKS_A_TRY;
        let step = search.tree.nodes[search.best.1].step;
        let now = course.simulated() + tried;
        if step > furthest {
            (furthest, progressed, pardoned) = (step, now, now);
        } else if now > progressed + style.patience {
            break;
        } else if now > pardoned + style.scruple {
            pardoned = now;
            search.pardon();
        }
    }
    Err(Stuck {
        pads: search.tree.pads(0, search.best.1),
        tried: search.tree.nodes.iter().map(|node| node.feet).collect(),
    })
}

impl Search<'_> {
    fn priority(&self, index: usize) -> Option<i32> {
        let node = &self.tree.nodes[index];
        let doubt = match &node.moves {
            Some(moves) => moves.last()?.0,
            None => 0,
        };
        let tries = self.tries.get(&node.cell).copied().unwrap_or(0);
        let behind = self.tries_behind[node.step] / TRIES_A_PIXEL_BEHIND;
        Some(node.cost + doubt + tries / TRIES_A_PIXEL + behind)
    }

    /// Puts first the untried state that is nearest the end, making light of what it has suffered.
    fn pardon(&mut self) {
        const HEAD_START: i32 = 150;
        let nodes = &mut self.tree.nodes;
        let untried = (0..nodes.len()).filter(|&index| nodes[index].moves.is_none());
        let chosen = untried.min_by_key(|&index| 63 * nodes[index].remaining + nodes[index].cost);
        if let (Some(index), Some(Reverse((first, _)))) = (chosen, self.queue.peek()) {
            let discount = nodes[index].cost - first + HEAD_START;
            nodes[index].cost -= discount;
            nodes[index].paid -= discount;
            self.enqueue(index);
        }
    }

    fn enqueue(&mut self, index: usize) {
        if let Some(priority) = self.priority(index) {
            self.queue.push(Reverse((priority, Reverse(index))));
        }
    }

    /// The cheapest state that has a move left.
    fn next(&mut self) -> Option<usize> {
        /// A state that has grown dearer by less than this is not worth queueing again.
        const STALE: i32 = 4;
        loop {
            let Reverse((queued, Reverse(index))) = self.queue.pop()?;
            match self.priority(index) {
                Some(priority) if priority <= queued + STALE => return Some(index),
                _ => self.enqueue(index),
            }
        }
    }

    /// Tries the likeliest move left to the state `index`, whose world is `run`.
    fn try_move(&mut self, index: usize, run: &mut Run) {
        let (course, node) = (self.course, &mut self.tree.nodes[index]);
        let all = || {
            let mut moves = choices(run, course);
            for (number, (doubt, _)) in moves.iter_mut().enumerate() {
                *doubt += self.style.whim((index, number), WHIM);
            }
            moves.sort_by_key(|&(doubt, _)| doubt);
            moves.into_iter().rev().collect()
        };
        let Some((_, choice)) = node.moves.get_or_insert_with(all).pop() else {
            return;
        };
        let (cell, mut paid, mut waited) = (node.cell, node.paid, node.waited);
        *self.tries.entry(cell).or_default() += 1;
        let is_behind = run.tally.step < self.tree.nodes[self.best.1].step;
        self.tries_behind[run.tally.step] += i32::from(is_behind);
        self.enqueue(index);

        let (footing, before) = (tolerance::Footing::of(run), run.tally);
        let mut hands = Hands::new(run, course);
        choice.make(&mut hands);
        let pads = hands.pads;
        let (ticks, counted) = (pads.len() as i32, (pads.len() as i32).min(LONGEST_COUNTED));
        paid += counted / TICKS_A_PIXEL + (ticks - counted) / LATER_TICKS_A_PIXEL;
        if matches!(choice, Move::Wait(_)) {
            waited += pads.len() as u32;
        }
        let situation = situation(run, waited);
        if run.tally.fate == Fate::Spoilt || self.seen.contains(&situation) {
            return;
        }
        let landing = tolerance::Footing::of(run);
        let is_fragile = if run.tally.scalds > before.scalds {
            let is_hurt = run.tally.damage + run.tally.wear > before.damage + before.wear;
            paid += if is_hurt {
                COST_OF_A_SCALD
            } else {
                COST_OF_A_WADE
            };
            false
        } else {
            let has_crossed = !footing.leads_to(landing, &run.world.room.terrain);
            has_crossed && landing != tolerance::Footing::Air && self.is_fragile(index, &pads)
        };
        // A sturdier way to the same place must not be turned away as a repeat.
        if is_fragile {
            paid += self.style.fragility;
        }
        if self.seen.insert(situation ^ u32::from(is_fragile)) {
            self.add(Some(index), run, pads, paid, waited);
        }
    }

    /// Whether the flight that `pads` end, from the state `parent`, has a press with no slack.
    fn is_fragile(&mut self, parent: usize, pads: &[Buttons]) -> bool {
        if self.style.fragility == 0 {
            return false;
        }
        let (mut flight, mut start) = (pads.len(), parent);
        while let (false, Some(earlier)) = (
            self.tree.nodes[start].is_anchored,
            self.tree.nodes[start].parent,
        ) {
            flight += self.tree.nodes[start].pads.len();
            if flight > 2 * tolerance::LONGEST_FLIGHT {
                break;
            }
            start = earlier;
        }
        let mut all = self.tree.pads(start, parent);
        all.extend(pads);
        if !all.iter().any(|pad| pad.intersects(tolerance::TIMED)) {
            return false;
        }
        self.tree.restore(start, &mut self.spare, self.course);
        let jumps = tolerance::jumps(&self.spare, self.course, &all);
        jumps.iter().any(|jump| jump.fault.is_some())
    }

    fn add(
        &mut self,
        parent: Option<usize>,
        run: &Run,
        pads: Vec<Buttons>,
        paid: i32,
        waited: u32,
    ) {
        let (index, tally) = (self.tree.nodes.len(), &run.tally);
        let remaining = match tally.fate {
            Fate::Arrived => -100,
            _ if parent.is_none() => self.course.steps[tally.step].later + 10_000,
            _ => self.course.remaining(run),
        };
        let harm = tally.damage as i32 * self.style.damage + tally.wear as i32 * COST_OF_WEAR;
        self.best = self.best.min((remaining, index));
        self.tree.nodes.push(Node {
            parent,
            pads,
            feet: run.feet(),
            is_anchored: run.is_anchored(),
            step: tally.step,
            cost: if parent.is_some() {
                remaining + harm + paid
            } else {
                0
            },
            remaining,
            paid,
            waited,
            cell: neighbourhood(run),
            moves: None,
            kept: None,
        });
        self.tree.keep(index, run);
        self.enqueue(index);
    }
}

fn rough(vector: Vec2, grain: i32) -> (i32, i32) {
    let Vec2 { x, y } = vector;
    (floor(x).div_euclid(grain), floor(y).div_euclid(grain))
}

/// Roughly where the player is and as what, and what has changed in the room.
pub(super) fn neighbourhood(run: &Run) -> u32 {
    let unit = run.world.player().map(|me| {
        let place = rough(me.position, 32);
        (place, me.carrier, me.kind.id, run.is_hanging())
    });
    hash_of(&(unit, run.tally.step, run.world.pilot.facts.as_slice().len()))
}

/// What makes two states worth trying separately.
pub(super) fn situation(run: &Run, waited: u32) -> u32 {
    let (world, tally) = (&run.world, &run.tally);
    let Some(me) = world.player() else { return 0 };
    let is_near = |at: Vec2| (at - me.position).is_within(px(240));
    let rope = run.is_hanging().then(|| rough(world.seat.rope.pivot(), 16));
    let lifts = world
        .room
        .platforms()
        .iter()
        .filter(|lift| is_near(lift.bounds.min));
    let lifts: Vec<_> = lifts
        .map(|lift| (rough(lift.bounds.min, 24), lift.shift.x + lift.shift.y > 0))
        .collect();
    let targets = run.awake().filter(|actor| {
        let relation = me.faction.regards(actor.faction);
        matches!(relation, Relation::Enemy | Relation::Breakable)
            && actor.traits.contains(Traits::TARGET)
    });
    let opposition: i32 = targets
        .map(|actor| i32::from(actor.health) + i32::from(actor.traits.contains(Traits::PLATED)))
        .sum();
    let body = (
        me.kind.id,
        rough(me.position, 6),
        rough(me.velocity, 1),
        me.is_grounded(),
        me.facing,
    );
    let machine = run.is_driving().then(|| {
        (
            me.inner_state(),
            me.cooldown / 12,
            tally.held - crate::run::WAYS,
        )
    });
    let progress = (
        tally.step,
        tally.dwelt / 6,
        tally.fate == Fate::Arrived,
        me.weapon,
    );
    let room = (
        world.pilot.facts.as_slice().len(),
        world.room.count(Class::Fixture),
        opposition,
    );
    let harm = (tally.damage, tally.wear, tally.scalds > 0);
    hash_of(&(
        body,
        machine,
        rope,
        lifts,
        progress,
        room,
        harm,
        waited / 12,
    ))
}
