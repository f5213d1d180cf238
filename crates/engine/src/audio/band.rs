//! Plays a tune's notes on the voices that are set aside for music.

use super::levels::{self, gain, scale};
use super::{Moment, Output, Tone, Volume, ring_end};
use crate::data::sound::{Bank, Instrument, MIDDLE_C, SEMITONE};
use crate::data::tune::{Event, MAX_NOTES, MAX_TRACKS, Tune};

/// The `quiet_at` of a note that has not been let go.
const HELD: Moment = Moment::MAX;

/// A track's instrument and controls.
#[derive(Clone, Copy, Debug, Default)]
struct Channel {
    instrument: u16,
    bend: i16,
    gain: u16,
    pan: i8,
}

/// The last note that a voice was given.
#[derive(Clone, Copy, Debug, Default)]
struct Voice {
    /// When it will have died away.
    quiet_at: Moment,
    /// Pulses until it is let go, or 0 if it has been.
    length: u16,
    /// Its tuning and level, before the track's controls.
    tuning: i32,
    level: u16,
    /// Milliseconds from letting go to silence.
    ring: u16,
    /// The track whose controls it follows. A note left over from another tune follows none.
    track: Option<u8>,
}

/// Voices 0 to `MAX_NOTES - 1`.
#[derive(Clone, Debug, Default)]
pub(super) struct Band {
    channels: [Channel; MAX_TRACKS],
    voices: [Voice; MAX_NOTES],
    /// The listener's volume and the fade, together.
    gain: u32,
    /// Whether every note is in the middle, whatever its channel says.
    pub mono: bool,
}

impl Band {
    /// Takes up the instruments of `tune`.
    pub fn prepare(&mut self, bank: &Bank, tune: &Tune) {
        for (channel, track) in self.channels.iter_mut().zip(bank.tracks_of(tune)) {
            *channel = Channel {
                instrument: track.instrument,
                ..Channel::default()
            };
        }
    }

    /// Lets go of every note.
    pub fn stop(&mut self, output: &mut impl Output) {
        self.voices = Default::default();
        (0..MAX_NOTES).for_each(|number| output.release(number));
    }

    /// Sets the gain of every note, sounding or to come.
    pub fn set_gain(&mut self, gain: u32, output: &mut impl Output) {
        if gain != self.gain {
            self.gain = gain;
            self.refresh(|_| true, output);
        }
    }

    /// Pulses until a note is to be let go.
    pub fn shortest_hold(&self) -> u16 {
        let held = self.voices.iter().map(|voice| voice.length);
        held.filter(|&length| length > 0).min().unwrap_or(u16::MAX)
    }

    /// Counts `pulses` off each held note, and lets go of those that have run out.
    pub fn hold(&mut self, pulses: u16, now: Moment, output: &mut impl Output) {
        for (number, voice) in self.voices.iter_mut().enumerate() {
            if voice.length > 0 {
                voice.length = voice.length.saturating_sub(pulses);
                if voice.length == 0 {
                    voice.quiet_at = ring_end(now, voice.ring);
                    output.release(number);
                }
            }
        }
    }

    /// Plays a note of `track`, or changes one of its controls.
    pub fn play(
        &mut self,
        instruments: &[Instrument],
        (track, event): (usize, Event),
        now: Moment,
        output: &mut impl Output,
    ) {
        let channel = &mut self.channels[track];
        match event {
            Event::Note {
                key,
                velocity,
                length,
            } => {
                let Some(instrument) = instruments.get(usize::from(channel.instrument)) else {
                    return;
                };
                let sample = &instrument.sample;
                let interval = i32::from(key) - i32::from(MIDDLE_C);
                let voice = Voice {
                    quiet_at: if length == 0 {
                        ring_end(now, sample.ring)
                    } else {
                        HELD
                    },
                    length,
                    tuning: i32::from(sample.tuning) + interval * SEMITONE,
                    level: scale(sample.level.into(), gain(velocity, 127)) as u16,
                    ring: sample.ring,
                    track: Some(track as u8),
                };
                let tone = Tone {
                    address: sample.address,
                    pitch: voice.pitch(channel),
                    envelope: sample.envelope,
                    volume: voice.volume(channel, self.gain, self.mono),
                    reverb: instrument.reverb != 0,
                };
                let number = self.least_missed();
                self.voices[number] = voice;
                output.start(number, tone);
                return;
            }
            Event::Volume(volume) => channel.gain = gain(volume, 127) as u16,
            Event::Pan(pan) => channel.pan = pan,
            Event::Bend(bend) => channel.bend = bend,
            _ => return,
        }
        self.refresh(|changed| changed == track, output);
    }

    /// The voice that has been quiet longest, or failing that, will be soonest. The compiler
    /// sees to it that not all of them are held.
    fn least_missed(&self) -> usize {
        let voices = self.voices.iter().enumerate();
        voices
            .min_by_key(|(_, voice)| voice.quiet_at)
            .map_or(0, |(number, _)| number)
    }

    /// Brings the voices of the chosen tracks into line with their controls.
    fn refresh(&self, chosen: impl Fn(usize) -> bool, output: &mut impl Output) {
        for (number, voice) in self.voices.iter().enumerate() {
            if let Some(track) = voice.track.map(usize::from).filter(|&track| chosen(track)) {
                output.set_pitch(number, voice.pitch(&self.channels[track]));
                output.set_volume(
                    number,
                    voice.volume(&self.channels[track], self.gain, self.mono),
                );
            }
        }
    }
}

impl Voice {
    fn pitch(&self, channel: &Channel) -> u16 {
        levels::pitch(self.tuning + i32::from(channel.bend))
    }

    fn volume(&self, channel: &Channel, gain: u32, mono: bool) -> Volume {
        levels::pan(
            scale(scale(self.level.into(), channel.gain.into()), gain),
            if mono { 0 } else { channel.pan },
        )
    }
}
