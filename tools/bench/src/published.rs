//! The figures in `docs/performance.md`, which are what the game must not fall behind.

use anyhow::{Context, Result, ensure};
use image::host;

use crate::figures::{Bound, Key, Reading};

const PAGE: &str = "docs/performance.md";
/// The emulator is exact, but any change to the code moves it about in the instruction cache.
const TOLERANCE: f64 = 0.05;

/// A page with a table whose rows begin with a key and its figure.
pub struct Published(pub String);

impl Published {
    /// The checkout's page.
    pub fn read() -> Result<Self> {
        host::read_text(&host::root().join(PAGE)).map(Self)
    }

    /// The figure that it gives for `key`.
    pub fn figure(&self, key: Key) -> Result<f64> {
        let start = format!("| `{key}` |");
        let row = self.0.lines().find_map(|line| line.strip_prefix(&start));
        let cell = row.and_then(|row| row.split('|').next());
        let figure = cell.and_then(|cell| cell.trim().replace(',', "").parse().ok());
        figure.with_context(|| format!("{PAGE} gives no figure for {key}"))
    }

    /// Fails if a reading is much worse than its figure, or misses a target that the figure meets.
    pub fn check(&self, readings: &[Reading]) -> Result<()> {
        let mut faults = Vec::new();
        for &Reading { key, value, .. } in readings {
            let (figure, target) = (self.figure(key)?, key.target());
            let near = match target {
                Bound::AtLeast(_) => Bound::AtLeast(figure * (1.0 - TOLERANCE)),
                Bound::AtMost(_) => Bound::AtMost(figure * (1.0 + TOLERANCE)),
            };
            if !near.admits(value) || (target.admits(figure) && !target.admits(value)) {
                faults.push(format!("{key} is {value}, and was {figure}"));
            }
        }
        ensure!(
            faults.is_empty(),
            "the game has fallen behind {PAGE}: {}",
            faults.join("; ")
        );
        Ok(())
    }
}
