//! A tune as it was written, timed in pulses.

use hawser::data::sound::CYCLES_PER_SECOND;
use hawser::data::tune::{Event, PULSES_PER_BEAT};

/// A channel's volume until the file sets it.
pub const DEFAULT_VOLUME: u8 = 100;

const DRUM_CHANNEL: u8 = 9;

/// One note.
#[derive(Clone, Copy)]
pub struct Note {
    /// Counted from 0.
    pub channel: u8,
    /// Counted from 1.
    pub program: u8,
    pub key: u8,
    pub velocity: u8,
    pub start: u32,
    pub end: u32,
}

impl Note {
    pub fn is_drum(&self) -> bool {
        self.channel == DRUM_CHANNEL
    }

    /// The number of its General MIDI drum or program.
    pub fn sound(&self) -> u8 {
        if self.is_drum() {
            self.key
        } else {
            self.program
        }
    }

    /// Which of the two [`Self::sound`] is.
    pub fn kind(&self) -> &'static str {
        if self.is_drum() { "drum" } else { "program" }
    }
}

/// Everything in a MIDI file that the game can play. Each list is in order of time.
#[derive(Default)]
pub struct Score {
    pub notes: Vec<Note>,
    /// Channel, time and event.
    pub controls: Vec<(u8, u32, Event)>,
    pub tempos: Vec<(u32, Event)>,
    pub loop_start: u32,
    pub loop_end: Option<u32>,
    metres: Vec<Metre>,
}

/// A stretch of bars that have the same time signature.
#[derive(Clone, Copy)]
struct Metre {
    start: u32,
    bars_before: u32,
    beat: u32,
    bar: u32,
}

const COMMON_TIME: Metre = Metre {
    start: 0,
    bars_before: 0,
    beat: PULSES_PER_BEAT,
    bar: 4 * PULSES_PER_BEAT,
};

impl Score {
    /// From `start` on, a bar has `count` beats of `beat` pulses.
    pub fn set_metre(&mut self, start: u32, beat: u32, count: u32) {
        let last = self.metre(start);
        let bars_before = last.bars_before + (start - last.start).div_ceil(last.bar);
        self.metres.push(Metre {
            start,
            bars_before,
            beat,
            bar: beat * count,
        });
    }

    fn metre(&self, time: u32) -> Metre {
        *self
            .metres
            .iter()
            .rfind(|metre| metre.start <= time)
            .unwrap_or(&COMMON_TIME)
    }

    /// `time` as an editor shows it.
    pub fn place(&self, time: u32) -> String {
        let metre = self.metre(time);
        let since = time - metre.start;
        let bar = metre.bars_before + since / metre.bar + 1;
        format!("bar {bar}, beat {}", since % metre.bar / metre.beat + 1)
    }

    /// `time` in seconds.
    pub fn seconds(&self, time: u32) -> f64 {
        let (mut cycles, mut until) = (0.0, time);
        for &(start, event) in self.tempos.iter().rev().filter(|tempo| tempo.0 < time) {
            if let Event::Tempo(pulse) = event {
                cycles += f64::from(until - start) * f64::from(pulse);
                until = start;
            }
        }
        cycles / f64::from(CYCLES_PER_SECOND)
    }

    /// When the tune goes back: at its marker, or else at the bar line after its last note.
    pub fn end(&self) -> u32 {
        // A note that a player let go of late does not begin another bar.
        const OVERHANG: u32 = PULSES_PER_BEAT / 2;
        self.loop_end.unwrap_or_else(|| {
            let last_heard = |note: &Note| note.end.saturating_sub(OVERHANG).max(note.start);
            let last = self.notes.iter().map(last_heard).max().unwrap_or(0);
            let metre = self.metre(last);
            metre.start + (last + 1 - metre.start).next_multiple_of(metre.bar)
        })
    }
}
