//! Finding work for the slot after each branch. The ways that also save a word are tried first.

use std::collections::HashMap;

use super::function::{Block, Function};
use super::operation::{EVERY, Effect, Operation, Registers};
use super::order;

/// How far from a branch work is looked for.
const REACH: usize = 8;

/// Fills slots with anything but loads, and puts each block in its final order.
pub fn fill(function: &mut Function) {
    let entrances = function.entrances();
    let count = function.blocks.len();
    (0..count).for_each(|index| branch_round_jump(function, index, &entrances));
    for index in 0..count {
        let next = after_body(function, index);
        let block = &mut function.blocks[index];
        block.body = order::best(&block.body, next);
        take_from_body(block, |it| it.loads() == 0);
    }
    // The blocks that have gone leave fewer ways into others.
    let entrances = function.entrances();
    (0..count).for_each(|index| take_from_successor(function, index, &entrances));
}

/// Fills slots with loads, where what runs next does not touch the register. `callees` has the
/// registers touched by the first instruction of each function.
pub fn fill_with_loads(function: &mut Function, callees: &HashMap<&str, Registers>) {
    // Blocks whose first instruction has been relied on.
    let mut pinned = Vec::from_iter(function.first_filled(0));
    for index in 0..function.blocks.len() {
        let block = &function.blocks[index];
        let Some(exit) = block.exit.as_ref().filter(|_| block.has_empty_slot()) else {
            continue;
        };
        let (successors, mut touched) = match (exit.effect, block.target) {
            (Effect::Branch, Some(target)) => (vec![target, index + 1], 0),
            (Effect::Jump, Some(target)) => (vec![target], 0),
            (Effect::Call, _) => (vec![], *callees.get(exit.operands[0]).unwrap_or(&EVERY)),
            _ => continue,
        };
        let successors = successors.iter().filter_map(|&next| {
            touched |= function.first_touches(next);
            function.first_filled(next)
        });
        let successors = Vec::from_iter(successors);

        let mut filled = block.clone();
        take_from_body(&mut filled, |it| it.loads() & touched == 0);
        let first_line = |block: &Block| block.body.first().map(|it| it.line);
        let is_pinned = pinned.contains(&index) || successors.contains(&index);
        if filled.slot.is_some() && !(is_pinned && first_line(&filled) != first_line(block)) {
            function.blocks[index] = filled;
            pinned.extend(successors);
        }
    }
}

/// Fills slots with a copy of the target's first instruction. That saves time, but no room.
pub fn fill_with_copies(function: &mut Function) {
    for index in 0..function.blocks.len() {
        let block = &function.blocks[index];
        let Some(target) = block.target.filter(|_| block.has_empty_slot()) else {
            continue;
        };
        let there = &function.blocks[target];
        let Some(first) = there.body.first() else {
            continue;
        };
        let second = there.body.get(1).or(there.exit.as_ref());
        let is_safe = if block.ends_with(Effect::Jump) {
            first.effect != Effect::Unknown
                && first.loads() & second.map_or(EVERY, Operation::touches) == 0
        } else {
            first.effect == Effect::Pure && first.writes & function.live(index + 1) == 0
        };
        if is_safe {
            let copy = first.clone();
            let block = &mut function.blocks[index];
            (block.slot, block.skips_first) = (Some(copy), true);
        }
    }
}

/// The registers touched by what follows a block's body.
pub fn after_body(function: &Function, index: usize) -> Registers {
    let exit = function.blocks[index].exit.as_ref();
    exit.map_or_else(|| function.first_touches(index + 1), Operation::touches)
}

/// With no conditional move, choosing between two values comes out as a branch over a jump. The
/// opposite branch does the work of both, with the first value in its slot.
fn branch_round_jump(function: &mut Function, index: usize, entrances: &[usize]) {
    let otherwise = function.live(index + 2);
    let [block, skipped, ..] = &mut function.blocks[index..] else {
        return;
    };
    let is_harmless = |it: &Operation| it.effect == Effect::Pure && it.writes & otherwise == 0;
    if block.ends_with(Effect::Branch)
        && block.target == Some(index + 2)
        && entrances[index + 1] == 1
        && skipped.ends_with(Effect::Jump)
        && skipped.target.is_some()
        && skipped.body.len() <= 1
        && skipped.body.iter().all(is_harmless)
    {
        block.exit.iter_mut().for_each(Operation::invert);
        (block.slot, block.target) = (skipped.body.pop(), skipped.target.take());
        (skipped.exit, skipped.live) = (None, otherwise);
    }
}

/// Moves into the slot one of the block's own instructions, if that leaves fewer `nop`s.
fn take_from_body(block: &mut Block, is_allowed: impl Fn(&Operation) -> bool) {
    let Some(exit) = block.exit.as_ref().filter(|_| block.has_empty_slot()) else {
        return;
    };
    let (body, next) = (&block.body, exit.touches());
    let can_be_last = |&index: &usize| {
        let mut later = body[index + 1..].iter().chain([exit]);
        is_allowed(&body[index]) && !later.any(|it| body[index].conflicts_with(it))
    };
    let candidates = (0..body.len()).rev().take(REACH).filter(can_be_last);
    if let Some((taken, rest)) = spare_one(body, next, candidates) {
        (block.slot, block.body) = (Some(taken), rest);
    }
}

/// Moves into the slot an instruction from a block that only this one leads to. After a branch it
/// runs both ways, so the other way must have no use for the register that it sets.
fn take_from_successor(function: &mut Function, index: usize, entrances: &[usize]) {
    let block = &function.blocks[index];
    let Some(target) = block.target.filter(|_| block.has_empty_slot()) else {
        return;
    };
    let ways = if block.ends_with(Effect::Branch) {
        vec![
            (index + 1, function.live(target)),
            (target, function.live(index + 1)),
        ]
    } else {
        vec![(target, 0)]
    };
    for (successor, wanted_elsewhere) in ways {
        if entrances[successor] != 1 || successor == function.blocks.len() {
            continue;
        }
        let next = after_body(function, successor);
        let there = &mut function.blocks[successor];
        let can_be_first = |&index: &usize| {
            let it = &there.body[index];
            it.effect == Effect::Pure
                && it.writes & wanted_elsewhere == 0
                && !there.body[..index]
                    .iter()
                    .any(|earlier| earlier.conflicts_with(it))
        };
        let candidates = (0..there.body.len()).take(REACH).filter(can_be_first);
        if let Some((taken, rest)) = spare_one(&there.body, next, candidates) {
            (there.body, there.live) = (rest, there.live | taken.writes);
            function.blocks[index].slot = Some(taken);
            return;
        }
    }
}

/// The first of the `candidates` that `body` can do without at no cost in `nop`s, and the rest.
fn spare_one<'a>(
    body: &[Operation<'a>],
    next: Registers,
    mut candidates: impl Iterator<Item = usize>,
) -> Option<(Operation<'a>, Vec<Operation<'a>>)> {
    candidates.find_map(|index| {
        let mut rest = body.to_vec();
        let taken = rest.remove(index);
        let rest = order::best(&rest, next);
        (order::gaps(&rest, next) <= order::gaps(body, next)).then_some((taken, rest))
    })
}
