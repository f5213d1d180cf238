//! The scan, on what the real compiler and linker make.

use anyhow::Result;
use image::overlays;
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
        let name = &program.symbol_at(&finding.section, finding.address)?.name;
        // Compiled code reuses `hi` and `lo` early, which the planted write to the status register
        // turns into a hazard in the libraries too.
        let in_a_library = name.contains("::") && !name.starts_with("hazards::");
        let is_expected = in_a_library && finding.hazard == Hazard::ProductOverwritten;
        Some((name.rsplit("::").next()?, finding.hazard)).filter(|_| !is_expected)
    });
    let mut found: Vec<_> = named.filter(|(name, _)| *name != "mul").collect();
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

#[test]
fn a_kind_that_is_said_to_be_of_another_area_than_its_code_fails_the_build() -> Result<()> {
    let program = &rig::build()?.program;
    let kinds = Vec::from_iter(hawser::actors::KINDS.iter().map(|kind| kind.blueprint()));
    overlays::check(program, &kinds)?;
    let shear = kinds.iter().position(|kind| kind.name == "shear").unwrap();
    for area in [None, Some("hulk")] {
        let mut kinds = kinds.clone();
        kinds[shear].area = area;
        let message = overlays::check(program, &kinds).unwrap_err().to_string();
        assert!(
            message.contains("`shear`") && message.contains("`slipway`"),
            "{message}"
        );
    }
    Ok(())
}

#[test]
fn code_that_names_another_areas_kind_fails_the_build() -> Result<()> {
    let mut program = rig::build()?.program.clone();
    let kinds = Vec::from_iter(hawser::actors::KINDS.iter().map(|kind| kind.blueprint()));
    for section in &mut program.sections {
        if section.overlay() == Some("slipway") {
            section.name = ".overlay.hulk".into();
        }
    }
    let message = overlays::check(&program, &kinds).unwrap_err().to_string();
    assert!(
        message.contains("names hawser::actors::slipway::"),
        "{message}"
    );
    Ok(())
}
