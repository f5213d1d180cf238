//! The compiler uses one register for one value after another, which ties together instructions
//! that could change places. This spreads those values over the registers that are free.

use std::collections::HashMap;

use super::function::Function;
use super::liveness;
use super::operation::{Operation, Registers};

/// The registers that any function may spoil.
const SPARE: Registers = 0x0300_FFFE;

/// Gives each value that is overwritten within its block the free register that has rested longest.
pub fn spread(function: &mut Function, arguments: &HashMap<&str, Registers>) {
    for index in 0..function.blocks.len() {
        let at_end = liveness::after_body(function, index, arguments);
        let body = &mut function.blocks[index].body;
        for first in 0..body.len() {
            let (earlier, later) = body.split_at_mut(first + 1);
            let old = earlier[first].writes;
            let Some(last) = later.iter().position(|it| it.writes & old != 0) else {
                continue;
            };
            // These change only a part of their register.
            let merges = |it: &Operation| matches!(it.name, "lwl" | "lwr");
            if old & !SPARE != 0 || merges(&earlier[first]) || merges(&later[last]) {
                continue;
            }
            let live = later.iter().rfold(at_end, liveness::before);
            let taken = (later[..=last].iter()).fold(live, |all, it| all | it.touches());
            let free = (0..32).filter(|number| (SPARE & !taken) >> number & 1 != 0);
            let last_use =
                |number: &u32| (earlier.iter()).rposition(|it| it.touches() >> number & 1 != 0);
            if let Some(new) = free.min_by_key(last_use) {
                earlier[first].rename(old, new, true);
                (later[..=last].iter_mut()).for_each(|it| it.rename(old, new, false));
            }
        }
    }
}
