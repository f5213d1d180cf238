//! A function as a row of blocks, each of which is entered only at its top.

use super::operation::{EVERY, Effect, Operation, Registers};

/// Instructions that run one after another.
#[derive(Clone, Debug, Default)]
pub struct Block<'a> {
    pub label: Option<&'a str>,
    /// Whether a jump table holds its address.
    pub is_listed: bool,
    pub body: Vec<Operation<'a>>,
    /// The branch, call or trap that ends it. With none, it runs into the next.
    pub exit: Option<Operation<'a>>,
    /// The block that the exit names.
    pub target: Option<usize>,
    /// What is in the exit's delay slot.
    pub slot: Option<Operation<'a>>,
    /// Whether that is a copy of the target's first instruction, which the exit then skips.
    pub skips_first: bool,
    /// The registers whose values may yet be read when it is entered.
    pub live: Registers,
}

impl Block<'_> {
    pub fn ends_with(&self, effect: Effect) -> bool {
        self.exit.as_ref().is_some_and(|exit| exit.effect == effect)
    }

    /// Whether the next block can follow it.
    pub fn goes_on(&self) -> bool {
        self.exit.is_none() || self.ends_with(Effect::Branch) || self.ends_with(Effect::Call)
    }

    pub fn has_empty_slot(&self) -> bool {
        self.exit.is_some() && self.slot.is_none() && !self.ends_with(Effect::Trap)
    }
}

/// A function of the program.
#[derive(Clone, Debug)]
pub struct Function<'a> {
    pub name: &'a str,
    pub blocks: Vec<Block<'a>>,
    /// Directives and the labels of debugging information, each with its line. They stay in order.
    pub notes: Vec<(usize, &'a str)>,
}

impl Function<'_> {
    /// How many ways lead into each block.
    pub fn entrances(&self) -> Vec<usize> {
        let mut ways = vec![0; self.blocks.len() + 1];
        ways[0] = 1;
        for (index, block) in self.blocks.iter().enumerate() {
            ways[index] += usize::from(block.is_listed);
            ways[index + 1] += usize::from(block.goes_on());
            if let Some(target) = block.target {
                ways[target] += 1;
            }
        }
        ways
    }

    /// The blocks that can run just after one.
    pub fn successors(&self, index: usize) -> impl Iterator<Item = usize> {
        let (block, count) = (&self.blocks[index], self.blocks.len());
        let onward = Some(index + 1).filter(|&next| block.goes_on() && next < count);
        let table = 0..count * usize::from(block.ends_with(Effect::Indirect));
        let table = table.filter(|&next| self.blocks[next].is_listed);
        onward.into_iter().chain(block.target).chain(table)
    }

    /// Whether a block can come round again with no call between.
    pub fn is_in_tight_loop(&self, index: usize) -> bool {
        let (mut seen, mut waiting) = (vec![false; self.blocks.len()], vec![index]);
        while let Some(block) = waiting.pop() {
            if !self.blocks[block].ends_with(Effect::Call) {
                let is_new = |&next: &usize| !std::mem::replace(&mut seen[next], true);
                waiting.extend(self.successors(block).filter(is_new));
            }
        }
        seen[index]
    }

    /// The first block from `index` on that has any instruction.
    pub fn first_filled(&self, index: usize) -> Option<usize> {
        let is_filled = |block: &Block| !block.body.is_empty() || block.exit.is_some();
        Some(index + self.blocks.get(index..)?.iter().position(is_filled)?)
    }

    /// The registers touched by the instruction that runs on entering a block.
    pub fn first_touches(&self, index: usize) -> Registers {
        let block = self.first_filled(index).map(|index| &self.blocks[index]);
        let first = block.and_then(|block| block.body.first().or(block.exit.as_ref()));
        first.map_or(EVERY, Operation::touches)
    }

    /// The registers that are live on entering a block, or on running off the function's end.
    pub fn live(&self, index: usize) -> Registers {
        self.blocks.get(index).map_or(EVERY, |block| block.live)
    }
}
