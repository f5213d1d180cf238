//! What the game asks to be heard.

use heapless::Vec;

use super::Reverb;
use crate::data::Name;

/// One sound effect to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// The name of its file.
    pub effect: Name,
    /// From -127, hard left, to 127, hard right.
    pub pan: i8,
}

/// One tick's worth of requests.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sounds {
    /// The effects to start.
    pub cues: Vec<Cue, 8>,
    /// The tune that should be playing, or [`Name::NONE`] for silence. It is given every tick.
    pub tune: Name,
    /// The reverb that should be on. It is given every tick.
    pub reverb: Reverb,
}

impl Sounds {
    /// Starts `effect`, unless this tick has already: twice at once is only louder.
    #[inline(never)]
    pub fn cue(&mut self, effect: Name, pan: i8) {
        if self.cues.iter().all(|cue| cue.effect != effect) {
            // With eight starting together, a ninth would not be heard.
            self.cues.push(Cue { effect, pan }).ok();
        }
    }
}
