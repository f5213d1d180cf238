//! Music and sound effects. Nothing here touches a register.
//!
//! Each tick the game fills in [`Sounds`]. The frame loop hands those to the [`Player`], tells
//! it how much time has passed, and gives it an [`Output`] to play on. Of the 24 voices, 16 belong
//! to the tune and 8 to effects, so neither ever cuts the other short.

mod band;
mod effects;
mod levels;
mod player;
mod request;
mod sequencer;

pub use console::spu::{Output, Reverb, Tone, UNIT_PITCH, VOICES, Volume};
pub use levels::pitch;
pub use player::{FULL_VOLUME, Player};
pub use request::{Cue, Sounds};

use crate::data::sound::CYCLES_PER_SECOND;

/// CPU cycles since the player was made.
type Moment = u64;

const MILLISECOND: Moment = CYCLES_PER_SECOND as Moment / 1000;

/// When a sound that rings for `milliseconds` from `now` is over.
fn ring_end(now: Moment, milliseconds: u16) -> Moment {
    now + Moment::from(milliseconds) * MILLISECOND
}
