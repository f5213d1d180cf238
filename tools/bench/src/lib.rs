//! Measures the game that ships, in an emulator and by the console's own timers.
//!
//! A script is first played on the host, which tells what is happening at each tick, and then on
//! the console, which tells what each tick costs. Lockstep makes the two the same game.
//! `docs/performance.md` has the method and the figures.

mod command;
mod cost;
mod figures;
mod machine;
mod mednafen;
mod profile;
mod published;
mod resident;
mod script;
mod session;

pub use command::Bench;
pub use figures::crowd::check_crowd;
pub use figures::{Bound, Key, Reading, measure};
pub use mednafen::play_disc_in_mednafen;
pub use profile::Profile;
pub use published::Published;
