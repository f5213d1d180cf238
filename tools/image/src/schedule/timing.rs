//! Ordering instructions by what they cost in cycles, where [`order`] counts only `nop`s.
//!
//! A load from RAM takes several cycles, in which the CPU goes on with whatever needs neither the
//! value nor another load. The compiler knows nothing of that.

use super::function::Function;
use super::operation::{Effect, Operation, Registers};
use super::{order, slots};

/// What a load from RAM adds, and what it adds besides unless it follows another.
const LOAD: usize = 5;
const FIRST_LOAD: usize = 2;
const MULTIPLY: usize = 8;
const DIVIDE: usize = 36;
/// An instruction is tried up to this many places from where it is.
const REACH: usize = 16;

/// The cycles that `operations` take in a row. Hot code's stack is in the scratchpad.
fn cycles<'a>(operations: impl Iterator<Item = &'a Operation<'a>>) -> usize {
    let (mut time, mut product_is_due) = (0, 0);
    // What the last instruction loaded; and what is on its way, with the cycles left of its wait.
    let (mut loaded, mut awaited, mut shadow): (Registers, Registers, usize) = (0, 0, 0);
    for it in operations {
        let needs_gap = it.touches() & loaded != 0;
        let follows_load = loaded != 0 && !needs_gap;
        let is_free = shadow > 0 && !follows_load;
        time += usize::from(needs_gap) + usize::from(!is_free);
        shadow -= usize::from(is_free);
        if it.touches() & awaited != 0 {
            shadow = 0;
        }
        match (it.effect, it.name) {
            (Effect::Load(None), _) => {
                time += LOAD + FIRST_LOAD * usize::from(!follows_load);
                (awaited, shadow) = (it.writes, LOAD);
            }
            (Effect::Load(_), _) => shadow = 0,
            (_, "mult" | "multu") => product_is_due = time + MULTIPLY,
            (_, "div" | "divu") => product_is_due = time + DIVIDE,
            (Effect::Product, _) => time = time.max(product_is_due),
            _ => {}
        }
        loaded = it.loads();
    }
    time
}

/// Moves each instruction of each block to where it saves most, short of needing another `nop`.
pub fn hasten(function: &mut Function) {
    for index in 0..function.blocks.len() {
        let next = slots::after_body(function, index);
        let block = &mut function.blocks[index];
        let (exit, slot, body) = (&block.exit, &block.slot, &mut block.body);
        let cost = |body: &[Operation]| {
            let time = cycles(body.iter().chain(exit).chain(slot));
            (order::gaps(body, next), time)
        };
        let mut least = cost(body);
        for (from, step) in (0..body.len()).flat_map(|from| [(from, -1), (from, 1)]) {
            let (mut at, mut best) = (from, from);
            while let Some(beside) = at.checked_add_signed(step)
                && at.abs_diff(from) < REACH
                && (body.get(beside)).is_some_and(|it| !it.conflicts_with(&body[at]))
            {
                body.swap(at, beside);
                at = beside;
                let here = cost(body);
                if here < least {
                    (least, best) = (here, at);
                }
            }
            let moved = body.remove(at);
            body.insert(best, moved);
        }
    }
}
