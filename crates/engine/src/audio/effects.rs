//! Plays sound effects on the voices that music leaves free.

use super::levels::{self, UNITY, scale};
use super::{MILLISECOND, Moment, Output, Tone, VOICES, Volume, ring_end};
use crate::data::Name;
use crate::data::sound::{Effect, FULL_LEVEL};
use crate::data::tune::MAX_NOTES;
use crate::math::{Random, least_by};

const EFFECT_VOICES: usize = VOICES - MAX_NOTES;
/// An effect cued again this soon is heard as one sound, only louder, so it is not played.
const SHORTEST_GAP: Moment = 25 * MILLISECOND;
/// One effect gets this many voices at most, so that rapid fire leaves room for others.
const MAX_COPIES: usize = 3;
/// What the effects may add up to in each speaker. The chip clips the sum of all voices, and the
/// tune needs room too; but peaks seldom coincide, so the two shares may overlap.
const HEADROOM: u32 = FULL_LEVEL as u32 * 3 / 4;

/// The last effect that a voice was given.
#[derive(Clone, Copy, Debug, Default)]
struct Voice {
    name: Name,
    priority: u16,
    started_at: Moment,
    quiet_at: Moment,
    volume: Volume,
}

/// The voices from `MAX_NOTES` up.
#[derive(Clone, Debug, Default)]
pub(super) struct Effects {
    voices: [Voice; EFFECT_VOICES],
    /// Apart from the game's own, so that sound never changes what happens.
    random: Random,
    /// The listener's volume.
    pub gain: u32,
    /// Whether the room echoes.
    pub reverb: bool,
}

impl Effects {
    /// Starts `effect`, unless every voice has something more important to say.
    pub fn play(&mut self, effect: &Effect, pan: i8, now: Moment, output: &mut impl Output) {
        let Some(index) = self.choose(effect, now) else {
            return;
        };
        let sample = &effect.sample;
        let reach = u32::from(effect.variation);
        let detune = self.random.below(2 * reach + 1) as i32 - reach as i32;
        self.voices[index] = Voice {
            name: effect.name,
            priority: effect.priority,
            started_at: now,
            quiet_at: ring_end(now, sample.ring),
            volume: levels::pan(scale(sample.level.into(), self.gain), pan),
        };
        self.limit(now, output);
        let tone = Tone {
            address: sample.address,
            pitch: levels::pitch(i32::from(sample.tuning) + detune),
            envelope: sample.envelope,
            volume: self.voices[index].volume,
            reverb: self.reverb,
        };
        output.start(MAX_NOTES + index, tone);
    }

    /// The oldest copy of `effect` if it has its fill of voices, else a quiet voice, else the
    /// least important one that is nearest its end.
    fn choose(&self, effect: &Effect, now: Moment) -> Option<usize> {
        let voices = || self.voices.iter().enumerate();
        let copies = || voices().filter(|(_, voice)| voice.is_playing(effect.name, now));
        if copies().any(|(_, voice)| now - voice.started_at < SHORTEST_GAP) {
            return None;
        }
        let chosen = if copies().count() >= MAX_COPIES {
            least_by(copies(), |(_, voice)| voice.started_at)
        } else {
            let lesser = voices().filter(|(_, voice)| voice.importance(now) <= effect.priority);
            least_by(lesser, |(_, voice)| (voice.importance(now), voice.quiet_at))
        };
        chosen.map(|(index, _)| index)
    }

    /// Turns all effects down together if they would add up to more than their share.
    fn limit(&mut self, now: Moment, output: &mut impl Output) {
        let mut load = [0, 0];
        for voice in self.voices.iter().filter(|voice| voice.quiet_at > now) {
            let left_to_play = voice.left_to_play(now);
            for (side, volume) in load.iter_mut().zip(voice.volume) {
                *side += scale(volume.into(), scale(left_to_play, left_to_play));
            }
        }
        let load = load[0].max(load[1]);
        if load > HEADROOM {
            let gain = HEADROOM * UNITY / load;
            for (index, voice) in self.voices.iter_mut().enumerate() {
                voice.volume = voice.volume.map(|side| scale(side.into(), gain) as u16);
                output.set_volume(MAX_NOTES + index, voice.volume);
            }
        }
    }
}

impl Voice {
    fn is_playing(&self, name: Name, now: Moment) -> bool {
        self.name == name && self.quiet_at > now
    }

    fn importance(&self, now: Moment) -> u16 {
        if self.quiet_at > now {
            self.priority
        } else {
            0
        }
    }

    /// For a sounding voice, the part of its effect still to come, as a gain. Most effects die
    /// away, so its square stands in for how loud it is now.
    fn left_to_play(&self, now: Moment) -> u32 {
        let whole = (self.quiet_at - self.started_at) as u32;
        ((self.quiet_at - now) as u32 / (whole / UNITY + 1)).min(UNITY)
    }
}
