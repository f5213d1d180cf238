//! Joins blocks of one function that end alike. The compiler's own pass for this is off, since it
//! would also join the panics; this one leaves those, and whatever else can fault, their own lines.

use std::collections::HashMap;

use super::function::{Block, Function};
use super::operation::{Effect, Operation};

/// A block's branch or call without its label, where that goes, and what runs otherwise.
type Ending<'a> = (Vec<&'a str>, Option<usize>, usize);

/// Joins all that it can. The slots must be empty, and liveness found afterwards.
pub fn merge_tails(function: &mut Function) {
    while let Some((kept, dropped, length)) = best_pair(function) {
        let exit = function.blocks[dropped].exit.take();
        let exit = exit.expect("it jumps away");
        let block = &mut function.blocks[dropped];
        block.body.truncate(block.body.len() - length);
        block.exit = Some(Operation {
            source: exit.source,
            line: exit.line,
            ..Operation::made("j\tnowhere".into())
        });
        for target in function.blocks.iter_mut().flat_map(|it| &mut it.target) {
            *target += usize::from(*target > kept);
        }
        let head = &mut function.blocks[kept];
        let tail = Block {
            body: head.body.split_off(head.body.len() - length),
            exit: head.exit.take(),
            target: head.target.take(),
            ..Block::default()
        };
        function.blocks[dropped].target = Some(kept + 1);
        function.blocks.insert(kept + 1, tail);
        tidy(function);
    }
    for index in 0..function.blocks.len() {
        if let Some(target) = function.blocks[index].target {
            let label = || &*format!("$BB{}_tail{target}", function.name).leak();
            function.blocks[target].label.get_or_insert_with(label);
        }
    }
}

/// The block to keep, the one that is to jump into it, and how much of their bodies is the same.
fn best_pair(function: &Function) -> Option<(usize, usize, usize)> {
    let blocks = &function.blocks;
    let mut alike = HashMap::<_, Vec<_>>::new();
    for index in 0..blocks.len() {
        if let Some(ending) = ending(function, index) {
            alike.entry(ending).or_default().push(index);
        }
    }
    let mut best = None;
    for ((exit, ..), group) in &alike {
        // Only a block that jumps already can do so at no cost.
        let jumps = |&&index: &&usize| {
            let last = &blocks[index + usize::from(!exit.is_empty())];
            last.ends_with(Effect::Jump) && (exit.is_empty() || last.body.is_empty())
        };
        for &dropped in group.iter().filter(jumps) {
            for &kept in group.iter().filter(|&&kept| kept != dropped) {
                let [one, two] = [kept, dropped].map(|it| blocks[it].body.iter().rev());
                let is_same = |(one, two): &(&Operation, &Operation)| {
                    (one.name, &one.operands) == (two.name, &two.operands) && one.is_harmless()
                };
                let length = one.zip(two).take_while(is_same).count();
                let saving = length + usize::from(!exit.is_empty());
                best = best.max((saving > 0).then_some((saving, kept, dropped, length)));
            }
        }
    }
    best.map(|(_, kept, dropped, length)| (kept, dropped, length))
}

fn ending<'a>(function: &Function<'a>, index: usize) -> Option<Ending<'a>> {
    let block = &function.blocks[index];
    let target = block.target.and_then(|it| arrival(function, it));
    let onward = || arrival(function, index + 1);
    let Some(exit) = &block.exit else {
        return Some((Vec::new(), None, onward()?));
    };
    let operands = &exit.operands[..exit.operands.len() - usize::from(block.target.is_some())];
    let words = || [&[exit.name], operands].concat();
    match exit.effect {
        Effect::Jump => Some((Vec::new(), None, target?)),
        Effect::Branch => Some((words(), Some(target?), onward()?)),
        Effect::Call => Some((words(), None, onward()?)),
        _ => None,
    }
}

/// The first block from `index` on that does more than jump, unless there is none.
fn arrival(function: &Function, mut index: usize) -> Option<usize> {
    for _ in &function.blocks {
        index = function.first_filled(index)?;
        let block = &function.blocks[index];
        if !(block.body.is_empty() && block.ends_with(Effect::Jump)) {
            return Some(index);
        }
        index = block.target?;
    }
    None
}

/// Sends branches past blocks that only jump, and drops what nothing needs any more.
fn tidy(function: &mut Function) {
    let count = function.blocks.len();
    for index in 0..count {
        let target = function.blocks[index].target;
        function.blocks[index].target = target.and_then(|it| arrival(function, it)).or(target);
    }
    let (mut reached, mut waiting) = (vec![false; count], vec![0]);
    while let Some(index) = waiting.pop() {
        if !std::mem::replace(&mut reached[index], true) {
            waiting.extend(function.successors(index));
        }
    }
    for index in (0..count).rev() {
        let next = function.first_filled(index + 1);
        let block = &mut function.blocks[index];
        if !reached[index] {
            block.body.clear();
        }
        if !reached[index] || block.ends_with(Effect::Jump) && block.target == next {
            (block.exit, block.target) = (None, None);
        }
    }
}
