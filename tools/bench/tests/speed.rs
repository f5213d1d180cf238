//! The game is as fast as `docs/performance.md` says.

use anyhow::Result;
use bench::{Key, Published, Reading};
use clap::ValueEnum;

#[test]
fn the_crowd_holds_for_three_seconds() -> Result<()> {
    let actors = Published::read()?.figure(Key::CrowdActors)?;
    bench::check_crowd(rig::build()?, actors as u32, 180)
}

#[test]
fn every_picture_of_the_recordings_fits_the_first_gpu() -> Result<()> {
    let readings = bench::measure(rig::build()?, &[Key::ConsoleGpuPercent], |_| ())?;
    assert!(
        readings[0].key.target().admits(readings[0].value),
        "{}",
        readings[0]
    );
    Ok(())
}

#[test]
#[ignore = "slow"]
fn no_figure_has_fallen_behind() -> Result<()> {
    let report = |reading: &Reading| println!("{reading}");
    let readings = bench::measure(rig::build()?, Key::value_variants(), report)?;
    Published::read()?.check(&readings)
}

#[test]
fn a_figure_may_slip_a_little_but_not_past_its_target() {
    let page = Published("| `sprites` | 1,620 | x |\n| `boot_seconds` | 2 | x |".into());
    let passes = |key, value| {
        page.check(&[Reading::new(key, value, String::new())])
            .is_ok()
    };
    assert!(passes(Key::Sprites, 1600.0));
    assert!(!passes(Key::Sprites, 1599.0));
    assert!(passes(Key::BootSeconds, 2.05));
    assert!(!passes(Key::BootSeconds, 2.2));
    assert!(!passes(Key::DroppedFrames, 0.0), "it has no figure");
}
