//! What a tick hands to the scene around it.

use super::{Handle, Jolt, Kind, Stop};
use crate::data::Name;

/// Something that the world needs a scene for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// Nothing.
    None,
    /// Offer to save the pilot.
    Save,
    /// The game is over, or a course has been run.
    Finished,
    /// Offer the stations of the lift network.
    Travel,
    /// Offer the trials.
    Trials,
}

/// What a tick asks to have shown, played and felt. Actors write it, and scenes read it. All but
/// the jolt is wiped as a tick begins, so an actor asks again for as long as it wants something.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Output {
    /// A script to show without stopping the player.
    pub hint: Name,
    /// The boss being fought.
    pub boss: Option<Handle>,
    /// A boss whose name is to be shown, as it makes its entrance.
    pub entering: Option<&'static Kind>,
    /// A tune to play instead of the room's or the boss's.
    pub tune: Name,
    /// The ticks left on a countdown that the player is shown.
    pub alarm: Option<u16>,
    /// Why a machine cannot go on, or has not come along.
    pub stop: Stop,
    /// What is left of recent jolts.
    pub jolt: Jolt,
    /// A screen to open.
    pub event: Event,
}

impl Output {
    pub(super) const NONE: Self = Self {
        hint: Name::NONE,
        boss: None,
        entering: None,
        tune: Name::NONE,
        alarm: None,
        stop: Stop::None,
        jolt: Jolt::NONE,
        event: Event::None,
    };
}
