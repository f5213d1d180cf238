//! Tunes: tracks of notes, four bytes an event.
//!
//! A track plays one instrument. Each event is followed by a wait, counted in pulses, and a
//! [`Event::Repeat`] stands for a run of events that the track has played before, which is what
//! keeps a minute of music to a few kilobytes.

use bytemuck::{Pod, Zeroable};

use super::Name;

/// Pulses in a quarter note.
pub const PULSES_PER_BEAT: u32 = 48;
/// The most tracks that a tune may have.
pub const MAX_TRACKS: usize = 32;
/// The most notes that a tune may hold at once: the voices that are set aside for music.
pub const MAX_NOTES: usize = 16;
/// The longest wait that fits beside an event. An [`Event::Rest`] carries a longer one.
pub const MAX_WAIT: u32 = (1 << 7) - 1;
/// The longest note, in pulses.
pub const MAX_LENGTH: u32 = (1 << 11) - 1;
/// The largest value of an [`Event::Rest`] or [`Event::Tempo`].
pub const MAX_VALUE: u32 = (1 << 21) - 1;
/// How far back an [`Event::Repeat`] can reach.
pub const MAX_REPEAT_BACK: usize = (1 << 14) - 1;
/// How many events an [`Event::Repeat`] can stand for.
pub const MAX_REPEAT_COUNT: usize = (1 << 7) - 1;

/// A piece of music, which loops for ever.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Tune {
    /// What the game asks for it by.
    pub name: Name,
    /// Its first row in the bank's tracks.
    pub first_track: u16,
    /// How many tracks it has.
    pub tracks: u16,
}

/// One instrument's part in a tune.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Track {
    /// Its row in the bank's instruments.
    pub instrument: u16,
    /// Its first row in the bank's events.
    pub start: u16,
    /// The row at which it carries on after [`Event::End`].
    pub restart: u16,
    /// Keeps the next table aligned.
    pub padding: u16,
}

/// Something that happens in a track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Starts a note.
    Note {
        /// As in MIDI: 60 is middle C.
        key: u8,
        /// As in MIDI, but packing rounds it up to an odd number.
        velocity: u8,
        /// Pulses until it is let go, or 0 for a drum, which rings out.
        length: u16,
    },
    /// Lengthens the wait that follows by this many pulses.
    Rest(u32),
    /// Sets the track's volume, from 0 to 127.
    Volume(u8),
    /// Places the track, from -127 (left) to 127 (right).
    Pan(i8),
    /// Bends the track's notes, in 256ths of a semitone.
    Bend(i16),
    /// Sets the CPU cycles in a pulse, for the whole tune.
    Tempo(u32),
    /// Plays earlier events again, none of which is a `Repeat`.
    Repeat {
        /// How many rows before this one they begin.
        back: u16,
        /// How many there are.
        count: u8,
    },
    /// Goes to [`Track::restart`].
    End,
}

/// An [`Event`] and the wait after it.
///
/// Bits 0-6 are the wait. If bit 7 is set, the rest is a note: 7 bits of key, 6 of velocity and
/// 11 of length. Otherwise 3 bits give the kind of event and 21 its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct PackedEvent(u32);

const NOTE: u32 = 1 << 7;

impl PackedEvent {
    /// Packs an event whose fields, like `wait`, are within this module's limits.
    pub fn new(event: Event, wait: u32) -> Self {
        let other = |kind: u32, value: u32| (kind << 8) | (value << 11);
        let bits = match event {
            Event::Note {
                key,
                velocity,
                length,
            } => {
                let velocity = u32::from(velocity / 2);
                NOTE | (u32::from(key) << 8) | (velocity << 15) | (u32::from(length) << 21)
            }
            Event::Rest(pulses) => other(0, pulses),
            Event::Volume(volume) => other(1, volume.into()),
            Event::Pan(pan) => other(2, (pan as u8).into()),
            Event::Bend(bend) => other(3, (bend as u16).into()),
            Event::Tempo(cycles) => other(4, cycles),
            Event::Repeat { back, count } => other(5, (u32::from(back) << 7) | u32::from(count)),
            Event::End => other(6, 0),
        };
        Self(bits | wait)
    }

    /// Pulses from this event to the track's next.
    pub fn wait(self) -> u32 {
        self.0 & MAX_WAIT
    }

    /// The event.
    pub fn event(self) -> Event {
        if self.0 & NOTE != 0 {
            return Event::Note {
                key: ((self.0 >> 8) & 0x7F) as u8,
                velocity: ((self.0 >> 15) & 0x3F) as u8 * 2 + 1,
                length: (self.0 >> 21) as u16,
            };
        }
        let value = self.0 >> 11;
        match (self.0 >> 8) & 7 {
            0 => Event::Rest(value),
            1 => Event::Volume(value as u8),
            2 => Event::Pan(value as i8),
            3 => Event::Bend(value as i16),
            4 => Event::Tempo(value),
            5 => Event::Repeat {
                back: (value >> 7) as u16,
                count: (value & 0x7F) as u8,
            },
            _ => Event::End,
        }
    }
}
