//! A short run of what `cargo xtask soak` does at length.

use std::path::Path;

use anyhow::Result;
use hawser_assets::Options;

#[test]
fn random_play_and_damaged_input_do_no_harm() -> Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let options = Options {
        sound: false,
        ..Options::default()
    };
    soak::run(
        &hawser_assets::compile(&assets, &options)?,
        1_000_000,
        0,
        None,
    )
}
