//! What [`share`](super::share) needs of a function's stack frame and return address.

use super::function::Function;
use super::operation::{Effect, Operation, RETURN_ADDRESS, STACK_POINTER};

/// Makes saving and restoring registers read the same whatever the frame's size, by doing it while
/// the stack pointer is the caller's. Nothing else writes below that, since interrupts are off.
pub fn make_alike(function: &mut Function) {
    for block in &mut function.blocks {
        let returns = block.ends_with(Effect::Indirect);
        let body = &mut block.body;
        let Some((at, step)) = (body.iter().enumerate()).find_map(|(at, it)| Some((at, step(it)?)))
        else {
            continue;
        };
        if step < 0 {
            let saves = body[at + 1..].iter_mut();
            let saves = saves.map_while(|it| rebase(it, "sw", step)).count();
            let is_apart =
                |it: &&Operation| it.effect == Effect::Pure && it.touches() & STACK_POINTER == 0;
            let apart = body[at + 1 + saves..].iter().take_while(is_apart).count();
            body[at..=at + saves + apart].rotate_left(1);
        } else if returns {
            let restores = body[..at].iter_mut().rev();
            let restores = restores.map_while(|it| rebase(it, "lw", -step)).count();
            body[at - restores..=at].rotate_right(1);
        }
    }
}

/// What `operation` adds to the stack pointer.
fn step(operation: &Operation) -> Option<i32> {
    match (operation.name, &operation.operands[..]) {
        ("addiu", ["$sp", "$sp", step]) => step.parse().ok(),
        _ => None,
    }
}

/// If `operation` is a `name` that saves or restores a register, adds `by` to its offset.
fn rebase(operation: &mut Operation, name: &str, by: i32) -> Option<()> {
    /// `s0` to `s7`, `fp` and `ra`.
    const SAVED: u64 = 0xC0FF_0000;
    let [register, place] = operation.operands[..] else {
        return None;
    };
    let offset = place.strip_suffix("($sp)")?.parse::<i32>().ok()? + by;
    (operation.name == name && operation.touches() & SAVED != 0).then_some(())?;
    *operation = Operation {
        source: operation.source,
        line: operation.line,
        ..Operation::made(format!("{name}\t{register}, {offset}($sp)"))
    };
    Some(())
}

/// Whether `ra` may yet be read, before each instruction of each block's body and before its exit.
/// The compiler also keeps ordinary values in it.
pub fn needs_return_address(function: &Function) -> Vec<Vec<bool>> {
    let blocks = &function.blocks;
    let mut needs = Vec::from_iter(blocks.iter().map(|it| vec![false; it.body.len() + 1]));
    let before = |later: bool, it: &Operation| match it.effect {
        Effect::Unknown => later || it.name.contains("$ra") || it.name.contains("$31"),
        _ => later && it.writes & RETURN_ADDRESS == 0 || it.reads & RETURN_ADDRESS != 0,
    };
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (index, block) in blocks.iter().enumerate().rev() {
            let later = function.successors(index).any(|next| needs[next][0]);
            let mut now = vec![block.exit.iter().fold(later, before)];
            for operation in block.body.iter().rev() {
                now.push(before(now[now.len() - 1], operation));
            }
            now.reverse();
            changed |= needs[index] != now;
            needs[index] = now;
        }
    }
    needs
}
