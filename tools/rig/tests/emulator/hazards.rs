//! The scan, on what the real compiler and linker make.

use anyhow::Result;
use image::scan::{self, Hazard};
use image::toolchain::{self, Toolchain};

#[test]
fn each_planted_fault_is_found_and_no_other() -> Result<()> {
    let program = Toolchain::obtain()?.link(toolchain::HAZARDS)?;
    assert_eq!(
        Vec::from_iter(program.overlays().keys()),
        ["hulk", "slipway"]
    );

    let findings = scan::scan(&program);
    let named = findings.iter().filter_map(|finding| {
        let symbol = program.symbol_at(&finding.section, finding.address)?;
        Some((symbol.name.rsplit("::").next()?, finding.hazard))
    });
    // The compiler reuses `hi` and `lo` early wherever it likes, which the planted write to the
    // status register turns into a hazard.
    let is_the_compilers = |&(name, hazard): &(&str, Hazard)| {
        name == "mul" || (hazard == Hazard::ProductOverwritten && name != "early_mult")
    };
    let mut found: Vec<_> = named.filter(|found| !is_the_compilers(found)).collect();
    found.sort_by_key(|(name, _)| *name);
    found.dedup();
    assert_eq!(
        found,
        [
            ("__mulsf3", Hazard::SoftFloat),
            ("borrower", Hazard::OverlayReference),
            ("direct_caller", Hazard::OverlayReference),
            ("early_mult", Hazard::ProductOverwritten),
            ("early_use", Hazard::LoadDelay),
            ("late_load", Hazard::LoadInDelaySlot),
            ("too_new", Hazard::BeyondMipsOne),
            ("two_jumps", Hazard::BranchInDelaySlot),
        ]
    );
    Ok(())
}
