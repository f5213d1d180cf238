//! `cargo xtask soak`

use std::process::Command;

use anyhow::Result;
use image::host;

/// The game wraps on overflow everywhere else, as the console does.
const CHECKS: [&str; 4] = [
    "profile.dev.package.hawser.overflow-checks=true",
    "profile.dev.package.psx-engine.overflow-checks=true",
    "profile.dev.package.fixed.overflow-checks=true",
    "profile.dev.package.fixed.debug-assertions=true",
];

/// Play at random in every room, machine and menu, with overflow checks on
#[derive(clap::Args)]
pub struct Soak {
    /// Only this area
    area: Option<String>,
    /// How many ticks to play in all
    #[arg(long, default_value_t = 2_000_000)]
    ticks: u64,
    /// Another seed plays another way
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

impl Soak {
    /// What `scripts/test --full` runs.
    pub const LONG: Self = Self {
        area: None,
        ticks: 50_000_000,
        seed: 0,
    };

    pub fn run(self) -> Result<()> {
        let target = host::work_folder("")?;
        // Naming xtask too chooses the features that the dependencies were already built with.
        let mut cargo = host::cargo("build -p xtask -p hawser-soak --bin soak-run");
        cargo.args(CHECKS.iter().flat_map(|check| ["--config", check]));
        host::run(cargo.arg("--target-dir").arg(&target))?;
        host::run(
            Command::new(target.join("debug/soak-run"))
                .arg(host::root().join("assets"))
                .args([self.ticks.to_string(), self.seed.to_string()])
                .args(self.area),
        )
    }
}
