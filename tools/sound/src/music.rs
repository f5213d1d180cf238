//! Packs each tune by itself, and gathers tunes into a bank's tables.

use std::path::Path;

use hawser::data::Name;
use hawser::data::sound as format;
use hawser::data::tune::{PackedEvent, Track, Tune};

use crate::orchestra::Orchestra;
use crate::{Problem, Timing, arrange, files, midi};

const MAX_MIDI_MEBIBYTES: u64 = 1;

/// One tune, ready to go into any bank.
#[derive(Clone, Debug, PartialEq)]
pub struct PackedTune {
    /// Each track's instrument, its events, and where among them it restarts.
    tracks: Vec<(usize, Vec<PackedEvent>, usize)>,
}

impl PackedTune {
    /// Compiles the MIDI file at `path`, and adds to `changes` whatever had to be changed.
    pub(crate) fn read(
        path: &Path,
        orchestra: &Orchestra,
        changes: &mut Vec<String>,
    ) -> Result<(Self, Timing), Problem> {
        let score = midi::read(&files::read(path, MAX_MIDI_MEBIBYTES)?, changes)?;
        let parts = arrange::arrange(&score, orchestra, changes)?;
        let tracks = parts.iter().map(|part| {
            let (events, restart) = part.pack(score.loop_start..score.end());
            (part.instrument, events, restart)
        });
        let tracks = tracks.collect();
        let end = score.seconds(score.end());
        let repeat = end - score.seconds(score.loop_start);
        Ok((Self { tracks }, Timing { end, repeat }))
    }

    /// The RAM that its rows take.
    pub fn bytes(&self) -> usize {
        let tracks = self.tracks.iter();
        let rows = tracks.map(|(_, events, _)| size_of::<Track>() + size_of_val(&events[..]));
        size_of::<Tune>() + rows.sum::<usize>()
    }
}

/// The tunes of one bank.
#[derive(Default)]
pub(crate) struct Music {
    tunes: Vec<Tune>,
    tracks: Vec<Track>,
    events: Vec<PackedEvent>,
}

impl Music {
    pub fn add(&mut self, name: &str, tune: &PackedTune) -> Result<(), Problem> {
        self.tunes.push(Tune {
            name: Name::of(name),
            first_track: self.tracks.len() as u16,
            tracks: tune.tracks.len() as u16,
        });
        for (instrument, events, restart) in &tune.tracks {
            let start = self.events.len();
            if start + events.len() > usize::from(u16::MAX) {
                let fault = format!("takes the tunes past {} events in all", u16::MAX);
                return Err(Problem::new(
                    fault,
                    "shorten it, or thin out its controllers",
                ));
            }
            self.events.extend(events);
            self.tracks.push(Track {
                instrument: *instrument as u16,
                start: start as u16,
                restart: (start + restart) as u16,
                padding: 0,
            });
        }
        Ok(())
    }

    /// The bytes of a bank with these tunes.
    pub fn write(&self, effects: &[format::Effect], instruments: &[format::Instrument]) -> Vec<u8> {
        let tables = format::Bank {
            effects,
            instruments,
            tunes: &self.tunes,
            tracks: &self.tracks,
            events: &self.events,
        };
        let mut bytes = Vec::new();
        tables.write(|piece| bytes.extend(piece));
        bytes
    }
}
