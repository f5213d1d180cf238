//! Runs the built game in an emulator, for tests and screenshots.
//!
//! ```ignore
//! let mut console = rig::boot(Setup { pal: true, ..Setup::default() })?;
//! console.hold(Pad::holding(Buttons::START), 4);
//! console.run(60);
//! console.picture().save("start.png")?;
//! ```

mod console;
mod emulator;
mod libretro;
mod picture;
mod preview;
mod replay;

use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use image::Build;

pub use console::{Console, Setup};
pub use emulator::{Content, Controller, Emulator, FRAME_TALLY, RAM_SIZE};
pub use picture::Picture;
pub use preview::Preview;
pub use replay::{replay_on_host, tick_on_host};

/// The game as it is in the checkout, built the first time that a test asks for it.
pub fn build() -> Result<&'static Build> {
    static BUILD: LazyLock<Result<Build>> = LazyLock::new(|| Build::new(None));
    BUILD.as_ref().map_err(|error| anyhow!("{error:#}"))
}

/// [`Console::boot`] with that build.
pub fn boot(setup: Setup) -> Result<Console<'static>> {
    Console::boot(build()?, setup)
}
