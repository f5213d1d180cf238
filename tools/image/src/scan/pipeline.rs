//! The hazards that lie between one instruction and those that can run just after it.

use std::collections::HashSet;

use super::instruction::{Flow, Instruction, Role, decode};
use super::{Finding, Hazard};
use crate::program::{Program, Section};

/// The bit of the status register that turns interrupts on, and the two that `rfe` shifts into it.
const INTERRUPT_ENABLES: u32 = 0b01_0101;

/// An instruction's address, in the section that tells overlays apart.
#[derive(Clone, Copy)]
struct Place<'a> {
    section: &'a Section,
    address: u32,
}

impl<'a> Place<'a> {
    fn word(self) -> Option<u32> {
        let offset = self.address.checked_sub(self.section.address)? as usize;
        Some(u32::from_le_bytes(
            *self.section.bytes.get(offset..)?.first_chunk()?,
        ))
    }

    fn instruction(self) -> Option<Instruction> {
        decode(self.word()?, self.address)
    }

    fn step(self, instructions: i32) -> Self {
        Self {
            address: self.address.wrapping_add_signed(instructions * 4),
            ..self
        }
    }

    /// The flow of the branch whose delay slot this is.
    fn flow_after(self) -> Flow {
        self.step(-1)
            .instruction()
            .map_or(Flow::Straight, |before| before.flow)
    }

    /// What can run next. `None` stands for an instruction that cannot be known.
    fn successors(self, program: &'a Program) -> Vec<Option<Self>> {
        let find = |address| {
            let resident = program
                .sections
                .iter()
                .filter(|section| section.overlay().is_none());
            let sections = [self.section].into_iter().chain(resident);
            sections
                .map(|section| Self { section, address })
                .find(|place| place.word().is_some())
        };
        let onward = find(self.step(1).address);
        match self.flow_after() {
            Flow::Straight => vec![onward],
            Flow::Branch(target) => vec![onward, find(target)],
            Flow::Jump(target) => vec![find(target)],
            Flow::Indirect => vec![None],
        }
    }

    /// Whether some instruction within `distance` of this one may satisfy `test`.
    fn may_reach(
        self,
        program: &Program,
        distance: u32,
        test: &impl Fn(Instruction) -> bool,
    ) -> bool {
        let reaches = |next: Place| {
            next.instruction().is_some_and(test) || next.may_reach(program, distance - 1, test)
        };
        distance > 0
            && self
                .successors(program)
                .into_iter()
                .any(|next| next.is_none_or(reaches))
    }
}

fn places(program: &Program) -> impl Iterator<Item = Place<'_>> {
    program
        .sections
        .iter()
        .filter(|section| section.is_code)
        .flat_map(|section| {
            let offsets = (0..section.bytes.len() as u32).step_by(4);
            offsets.map(move |offset| Place {
                section,
                address: section.address + offset,
            })
        })
}

pub(super) fn scan(program: &Program) -> Vec<Finding> {
    let interrupts = may_enable_interrupts(program);
    let finding = |place: Place| {
        let hazard = hazard_at(program, place, interrupts)?;
        Some(Finding {
            hazard,
            section: place.section.name.clone(),
            address: place.address,
        })
    };
    places(program).filter_map(finding).collect()
}

fn hazard_at(program: &Program, place: Place, interrupts: bool) -> Option<Hazard> {
    let Some(instruction) = place.instruction() else {
        return Some(Hazard::BeyondMipsOne);
    };
    let in_delay_slot = place.flow_after() != Flow::Straight;
    if in_delay_slot && instruction.flow != Flow::Straight {
        return Some(Hazard::BranchInDelaySlot);
    }

    let reads_too_soon = |next: Instruction| next.reads & 1 << instruction.loads != 0;
    if instruction.loads != 0 && place.may_reach(program, 1, &reads_too_soon) {
        return Some(if in_delay_slot {
            Hazard::LoadInDelaySlot
        } else {
            Hazard::LoadDelay
        });
    }

    // An interrupt makes the CPU run `mfhi` again after a multiply behind it has already begun.
    let overwrites = |next: Instruction| next.role == Role::WritesProduct;
    let exposed = interrupts && instruction.role == Role::ReadsProduct;
    (exposed && place.may_reach(program, 2, &overwrites)).then_some(Hazard::ProductOverwritten)
}

/// False only if every write to the status register is of a constant that keeps interrupts off.
fn may_enable_interrupts(program: &Program) -> bool {
    let branch_targets = places(program).filter_map(|place| match place.instruction()?.flow {
        Flow::Branch(target) | Flow::Jump(target) => Some(target),
        Flow::Straight | Flow::Indirect => None,
    });
    let labels = program.symbols.iter().map(|symbol| symbol.address);
    let entries: HashSet<u32> = branch_targets.chain(labels).collect();

    places(program).any(
        |place| match place.instruction().map(|instruction| instruction.role) {
            Some(Role::WritesStatus(register)) => constant_in(register, place, &entries)
                .is_none_or(|status| status & INTERRUPT_ENABLES != 0),
            _ => false,
        },
    )
}

/// The value of `register` at `place`, if the straight run of code before it sets a constant.
fn constant_in(register: u32, mut place: Place, entries: &HashSet<u32>) -> Option<u32> {
    if register == 0 {
        return Some(0);
    }
    loop {
        if entries.contains(&place.address) {
            return None;
        }
        place = place.step(-1);
        let instruction = place.instruction()?;
        if place.flow_after() != Flow::Straight || instruction.loads == register {
            return None;
        }
        if instruction.writes == register {
            return instruction.constant;
        }
    }
}
