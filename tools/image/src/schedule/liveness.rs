//! Which registers hold values that may yet be read.

use std::collections::HashMap;

use super::function::Function;
use super::operation::{EVERY, Effect, Operation, RETURN_ADDRESS, Registers, STACK_POINTER};

/// What a call leaves as it was: `s0` to `s7`, the kernel's two, `gp`, `sp` and `fp`.
const PRESERVED: Registers = 0x7CFF_0000;
/// `v0` and `v1`, and `a0` and `a1` for results of more than two words.
const RESULTS: Registers = 0x3C;

/// Sets each block's `live`, given the registers that some other functions need on entry.
pub fn find(function: &mut Function, arguments: &HashMap<&str, Registers>) {
    for block in &mut function.blocks {
        block.live = 0;
    }
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for index in (0..function.blocks.len()).rev() {
            let after = after_body(function, index, arguments);
            let block = &mut function.blocks[index];
            let live = block.body.iter().rfold(after, before);
            changed |= std::mem::replace(&mut block.live, live) != live;
        }
    }
}

/// What is live before `operation`, if that much is after it.
pub fn before(live: Registers, operation: &Operation) -> Registers {
    live & !operation.writes | operation.reads
}

/// Slots are still empty when this is asked.
pub fn after_body(
    function: &Function,
    index: usize,
    arguments: &HashMap<&str, Registers>,
) -> Registers {
    let (block, onward) = (&function.blocks[index], function.live(index + 1));
    let Some(exit) = &block.exit else {
        return onward;
    };
    let there = block.target.map_or(EVERY, |target| function.live(target));
    let live = match exit.effect {
        Effect::Branch => onward | there,
        Effect::Call => onward & PRESERVED | arguments.get(exit.operands[0]).unwrap_or(&EVERY),
        Effect::Indirect if exit.reads == RETURN_ADDRESS => PRESERVED | RESULTS,
        // The crash screen shows the stack pointer and the return address.
        Effect::Trap => STACK_POINTER | RETURN_ADDRESS,
        _ => there,
    };
    before(live, exit)
}
