//! The sound bank: what the game must know about the samples in sound RAM, and the tunes.
//!
//! A bank is a [`Header`] followed by five tables: effects (sorted by name), instruments,
//! tunes, tracks and events. The samples themselves never enter main RAM for longer than it
//! takes to upload them.
//!
//! An area may bring a second bank, of tunes alone, whose tracks name the first one's instruments.

use bytemuck::{Pod, Zeroable};
pub use console::clock::CYCLES_PER_SECOND;
pub use console::spu::{SAMPLES_END, SAMPLES_START, UPLOAD_BLOCK};

use super::Name;
use super::tune::{PackedEvent, Track, Tune};

/// Steps of tuning in a semitone.
pub const SEMITONE: i32 = 256;
/// The highest tuning that the hardware plays: two octaves above 44.1 kHz.
pub const HIGHEST_TUNING: i32 = 24 * SEMITONE;
/// The key at which an instrument plays with its sample's own tuning.
pub const MIDDLE_C: u8 = 60;
/// The [`Sample::level`] that plays a sample as loud as it was recorded.
pub const FULL_LEVEL: u16 = 0x4000;

/// How many rows each table has.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    /// Rows of [`Effect`].
    pub effects: u32,
    /// Rows of [`Instrument`].
    pub instruments: u32,
    /// Rows of [`Tune`].
    pub tunes: u32,
    /// Rows of [`Track`].
    pub tracks: u32,
    /// Rows of [`PackedEvent`].
    pub events: u32,
}

/// A recording in sound RAM, and how to play it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    /// Its place in sound RAM, in units of 8 bytes.
    pub address: u16,
    /// Its rate, in [`SEMITONE`] steps above 44.1 kHz.
    pub tuning: i16,
    /// The two halves of the hardware's envelope register.
    pub envelope: [u16; 2],
    /// Its loudness, up to [`FULL_LEVEL`].
    pub level: u16,
    /// For how many milliseconds it is heard once nothing holds it: from the start of an effect
    /// or a drum, from the end of a note.
    pub ring: u16,
}

/// A sound effect.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Effect {
    /// What the game cues it by.
    pub name: Name,
    /// What it plays.
    pub sample: Sample,
    /// When voices run out, it may cut short an effect of this priority or lower.
    pub priority: u16,
    /// How far its pitch may stray each time, up or down, in [`SEMITONE`] steps.
    pub variation: u16,
}

/// What a track of a tune is played on.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Instrument {
    /// What it plays, tuned to [`MIDDLE_C`].
    pub sample: Sample,
    /// Not zero if it feeds the reverb.
    pub reverb: u32,
}

/// A view of a bank's bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bank<'a> {
    /// Every effect, sorted by name.
    pub effects: &'a [Effect],
    /// Every instrument.
    pub instruments: &'a [Instrument],
    /// Every tune.
    pub tunes: &'a [Tune],
    /// The tracks of all tunes.
    pub tracks: &'a [Track],
    /// The events of all tracks.
    pub events: &'a [PackedEvent],
}

impl<'a> Bank<'a> {
    /// A bank with nothing in it.
    pub const EMPTY: Self = Self {
        effects: &[],
        instruments: &[],
        tunes: &[],
        tracks: &[],
        events: &[],
    };

    /// Reads a bank, or returns `None` if the bytes are cut short or not aligned to 4.
    pub fn new(mut bytes: &'a [u8]) -> Option<Self> {
        let header: &Header = take(&mut bytes, 1)?.first()?;
        Some(Self {
            effects: take(&mut bytes, header.effects)?,
            instruments: take(&mut bytes, header.instruments)?,
            tunes: take(&mut bytes, header.tunes)?,
            tracks: take(&mut bytes, header.tracks)?,
            events: take(&mut bytes, header.events)?,
        })
    }

    /// Hands `write` the bytes that [`Bank::new`] reads, piece by piece.
    pub fn write(&self, mut write: impl FnMut(&[u8])) {
        write(bytemuck::bytes_of(&Header {
            effects: self.effects.len() as u32,
            instruments: self.instruments.len() as u32,
            tunes: self.tunes.len() as u32,
            tracks: self.tracks.len() as u32,
            events: self.events.len() as u32,
        }));
        write(bytemuck::cast_slice(self.effects));
        write(bytemuck::cast_slice(self.instruments));
        write(bytemuck::cast_slice(self.tunes));
        write(bytemuck::cast_slice(self.tracks));
        write(bytemuck::cast_slice(self.events));
    }

    /// The effect called `name`.
    pub fn effect(&self, name: Name) -> Option<&'a Effect> {
        let found = self.effects.binary_search_by_key(&name, |row| row.name);
        self.effects.get(found.ok()?)
    }

    /// The tune called `name`.
    pub fn tune(&self, name: Name) -> Option<&'a Tune> {
        self.tunes.iter().find(|tune| tune.name == name)
    }

    /// The tracks of `tune`.
    pub fn tracks_of(&self, tune: &Tune) -> &'a [Track] {
        let first = usize::from(tune.first_track);
        let rows = first..first + usize::from(tune.tracks);
        self.tracks.get(rows).unwrap_or_default()
    }
}

/// Splits a table of `rows` rows off the front of `bytes`.
fn take<'a, T: Pod>(bytes: &mut &'a [u8], rows: u32) -> Option<&'a [T]> {
    let (table, rest) = bytes.split_at_checked((rows as usize).checked_mul(size_of::<T>())?)?;
    *bytes = rest;
    bytemuck::try_cast_slice(table).ok()
}
