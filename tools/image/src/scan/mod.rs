//! Searches linked code for what would go wrong on a console, though perhaps in no emulator.
//!
//! The compiler's MIPS I support is experimental, and `docs/toolchain.md` lists its known faults.

pub mod depth;
mod instruction;
mod pipeline;
#[cfg(test)]
mod tests;

use std::fmt::{self, Write};

use anyhow::{Result, bail};

use crate::program::{Program, overlay_area};

/// How many findings an error lists.
const MOST_LISTED: usize = 20;

/// A kind of fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    /// A register is read by the instruction after the one that loads it.
    LoadDelay,
    /// The same, with the load in a branch's delay slot.
    LoadInDelaySlot,
    /// A branch in another's delay slot.
    BranchInDelaySlot,
    /// `hi` and `lo` are written too soon after being read, and interrupts may be on.
    ProductOverwritten,
    /// An instruction that the CPU does not have.
    BeyondMipsOne,
    /// A routine that does floating point in software.
    SoftFloat,
    /// Code names an overlay's code, which may not be loaded.
    OverlayReference,
}

impl fmt::Display for Hazard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::LoadDelay => "a loaded register is read one instruction too soon",
            Self::LoadInDelaySlot => "a load in a delay slot may be read too soon after the branch",
            Self::BranchInDelaySlot => "a branch lies in another's delay slot",
            Self::ProductOverwritten => {
                "hi and lo change within two instructions of mfhi or mflo, and the program may \
                 turn interrupts on (it writes the status register with something not plainly even)"
            }
            Self::BeyondMipsOne => "the console's CPU does not have this instruction",
            Self::SoftFloat => "floating point is linked in; use hawser::math",
            Self::OverlayReference => {
                "code refers to an area's overlay, which may not be loaded; reach it through the \
                 actor table, or move what is shared out of the area's module"
            }
        })
    }
}

/// A fault and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What is wrong.
    pub hazard: Hazard,
    /// The section it is in.
    pub section: String,
    /// The address of the instruction.
    pub address: u32,
}

/// Every fault in `program`.
pub fn scan(program: &Program) -> Vec<Finding> {
    let mut findings = pipeline::scan(program);
    for symbol in program
        .symbols
        .iter()
        .filter(|symbol| is_soft_float(&symbol.name))
    {
        let section = symbol.section.clone();
        findings.push(Finding {
            hazard: Hazard::SoftFloat,
            section,
            address: symbol.address,
        });
    }
    // Data may hold an overlay's addresses: that is how the actor table reaches them.
    for section in program.sections.iter().filter(|section| section.is_code) {
        for (address, target) in &section.references {
            if overlay_area(target).is_some() && *target != section.name {
                let (section, address) = (section.name.clone(), *address);
                findings.push(Finding {
                    hazard: Hazard::OverlayReference,
                    section,
                    address,
                });
            }
        }
    }
    findings
}

/// Fails with a list of the faults in `program`, if it has any.
pub fn check(program: &Program) -> Result<()> {
    let findings = scan(program);
    if findings.is_empty() {
        return Ok(());
    }
    let mut list = String::new();
    for Finding {
        hazard,
        section,
        address,
    } in findings.iter().take(MOST_LISTED)
    {
        let place = program
            .symbol_at(section, *address)
            .map_or(section, |symbol| &symbol.name);
        write!(list, "\n  {address:08x} in {place}: {hazard}")?;
    }
    bail!("the linked code has {} hazard(s):{list}", findings.len())
}

/// The compiler's routines are named for an operation and for machine modes, of which `sf`, `df`,
/// `hf` and `tf` are floating point: `__addsf3`, `__fixdfsi`, `__floatunsisf`.
fn is_soft_float(name: &str) -> bool {
    const OPERATIONS: [&str; 20] = [
        "add", "sub", "mul", "div", "neg", "powi", "cmp", "unord", "eq", "ne", "lt", "le", "gt",
        "ge", "extend", "trunc", "fix", "fixuns", "float", "floatun",
    ];
    let Some(name) = name.strip_prefix("__") else {
        return false;
    };
    let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    OPERATIONS
        .iter()
        .filter_map(|operation| name.strip_prefix(operation))
        .any(|modes| {
            let is_float = |mode: &[u8]| matches!(mode, b"sf" | b"df" | b"hf" | b"tf");
            modes.len() <= 4 && modes.as_bytes().chunks(2).any(is_float)
        })
}
