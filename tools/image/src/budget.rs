//! The limits on the program. The asset compiler has those on each pack.

use anyhow::{Result, ensure};
use hawser::console::scratchpad::STACK_BYTES;
use hawser_assets::{Budget, Unit};

use crate::program::Program;
use crate::scan::depth;

const KIB: usize = 1024;
/// The whole game must go down a serial cable.
const STAND_ALONE: usize = 1536 * KIB;
/// The code's share of that.
const CODE: usize = 400 * KIB;
const LEAST_STACK: usize = 24 * KIB;

/// The budgets of `program`, whose stand-alone executable has so many bytes, packed and unpacked.
pub fn of_program(program: &Program, [packed, unpacked]: [usize; 2]) -> Result<Vec<Budget>> {
    let span = |start, end| {
        anyhow::Ok(
            program
                .address(end)?
                .saturating_sub(program.address(start)?) as usize,
        )
    };

    let budgets = [
        ("stand-alone executable", packed, STAND_ALONE),
        (
            "RAM: the same, unpacked",
            unpacked,
            span("__image_start", "__working_start")?,
        ),
        (
            "RAM: code and data",
            span("__image_start", "__image_end")?,
            CODE,
        ),
        (
            "RAM: overlay, variables and 24 KiB of stack",
            span("__working_start", "__bss_end")? + LEAST_STACK,
            span("__working_start", "__stack_top")?,
        ),
        (
            "scratchpad: the deepest stack",
            depth::of_scratchpad(program)? as usize,
            STACK_BYTES as usize,
        ),
    ];
    Ok(budgets
        .map(|(name, used, limit)| Budget {
            name: name.into(),
            used,
            limit,
            unit: Unit::Bytes,
        })
        .into())
}

/// Fails if a large variable takes room in the executable for the sake of a few bytes.
pub fn check_variables(program: &Program) -> Result<()> {
    const LARGE: u32 = 16 * 1024;
    let Some(data) = program
        .sections
        .iter()
        .find(|section| section.name == ".data")
    else {
        return Ok(());
    };
    for symbol in program
        .symbols
        .iter()
        .filter(|symbol| symbol.section == data.name && symbol.size >= LARGE)
    {
        let bytes = &data.bytes[(symbol.address - data.address) as usize..][..symbol.size as usize];
        let set: Vec<usize> = (0..bytes.len())
            .filter(|&offset| bytes[offset] != 0)
            .collect();
        ensure!(
            set.len() > bytes.len() / 100,
            "{} adds {} KiB to the executable because its bytes at {set:?} do not start as zero; \
             `None` is one such value, when its type holds a bool or an enum",
            symbol.name,
            bytes.len() / KIB,
        );
    }
    Ok(())
}

/// Fails if any budget is passed, and says which.
pub fn enforce(budgets: &[Budget]) -> Result<()> {
    let passed: Vec<Budget> = budgets
        .iter()
        .filter(|budget| budget.used > budget.limit)
        .cloned()
        .collect();
    ensure!(
        passed.is_empty(),
        "over budget:\n{}",
        table(&passed).trim_end()
    );
    Ok(())
}

/// One line for each budget.
pub fn table(budgets: &[Budget]) -> String {
    budgets
        .iter()
        .map(|budget| format!("  {budget}\n"))
        .collect()
}
