//! Runs the trials: `soak-run ASSETS TICKS SEED [AREA]`. `cargo xtask soak` is the way in.

use std::hint::black_box;
use std::panic;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use hawser::math::Fx;
use hawser_assets::Options;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [assets, ticks, seed, area @ ..] = &arguments[..] else {
        bail!("run `cargo xtask soak` instead");
    };
    let (ticks, seed): (u64, u32) = (ticks.parse()?, seed.parse()?);
    ensure!(
        overflow_is_checked(),
        "this was built without overflow checks"
    );
    let options = Options {
        sound: false,
        ..Options::default()
    };
    let game = hawser_assets::compile(Path::new(assets), &options)?;

    soak::run(&game, ticks, seed, area.first().map(String::as_str))
}

/// Whether both the game's own integers and its fixed-point numbers panic when they overflow.
fn overflow_is_checked() -> bool {
    let report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let fixed = panic::catch_unwind(|| black_box(Fx::MAX) * black_box(Fx::MAX));
    let plain = panic::catch_unwind(|| hawser::world::Difficulty::Hard.scale(black_box(i16::MAX)));
    panic::set_hook(report);
    fixed.is_err() && plain.is_err()
}
