//! Runs the trials: `soak-run ASSETS TICKS SEED [AREA]`. `cargo xtask soak` is the way in.

use std::hint::black_box;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use hawser::math::{Fx, Random};
use hawser_assets::{Compiled, Options};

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

    if area.is_empty() {
        fuzz(&game, ticks, seed)?;
    }
    let trials = soak::trials(&game)
        .into_iter()
        .zip(seed.wrapping_mul(100_003)..);
    let trials: Vec<_> = trials
        .filter(|(trial, _)| area.iter().all(|area| area == trial.room.0))
        .collect();
    ensure!(!trials.is_empty(), "there is no area {area:?}");
    let each = u32::try_from(ticks.div_ceil(trials.len() as u64))?;
    let mut faults = 0;
    for (trial, seed) in &trials {
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| trial.run(&game, *seed, each)));
        if let Err(fault) = outcome.unwrap_or_else(|_| Err(anyhow!("{trial:?}: it panicked"))) {
            eprintln!("{fault:#}");
            faults += 1;
        }
    }
    let count = trials.len();
    ensure!(faults == 0, "{faults} of {count} trials failed");
    println!(
        "{} ticks in {count} trials, and nothing was wrong.",
        u64::from(each) * count as u64
    );
    Ok(())
}

/// Gives each parser its share of damaged inputs.
fn fuzz(game: &Compiled, ticks: u64, seed: u32) -> Result<()> {
    /// With fewer inputs than this, all might be refused or accepted by chance.
    const FEWEST: u64 = 24;
    for (name, fuzzer, worth) in soak::PARSERS {
        let (inputs, mut random, mut accepted) =
            ((ticks / worth).max(FEWEST), Random::new(seed), 0);
        for input in 0..inputs {
            accepted +=
                u64::from(fuzzer(game, &mut random).with_context(|| format!("{name} {input}"))?);
        }
        println!("{name}: {accepted} of {inputs} damaged inputs were accepted, and did no harm.");
        ensure!(
            0 < accepted && accepted < inputs,
            "that tests only one side of the parser"
        );
    }
    Ok(())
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
