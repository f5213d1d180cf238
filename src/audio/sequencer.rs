//! Steps through the tracks of a tune, a pulse at a time.

use heapless::Vec;

use crate::data::sound::Bank;
use crate::data::tune::{Event, MAX_TRACKS, PackedEvent, Tune};

/// No pulse of a sound tune has this many events in a track. It bounds the work for a bad one.
const MAX_EVENTS_A_PULSE: usize = 64;
/// The shortest pulse, in cycles, for the same reason. It is over 1,000 beats a minute.
const SHORTEST_PULSE: u32 = 40_000;

/// A place in a track.
#[derive(Clone, Copy, Debug)]
struct Cursor {
    /// Pulses until the next event.
    wait: u32,
    /// The row of the next event.
    next: u16,
    /// Where the track goes after its end.
    restart: u16,
    /// Within a repeat, how many of its events are left, and the row to return to.
    repeat: (u8, u16),
}

/// A place in a tune.
#[derive(Clone, Debug, Default)]
pub(super) struct Sequencer {
    cursors: Vec<Cursor, MAX_TRACKS>,
    cycles_per_pulse: u32,
    /// Cycles until the next pulse. What is overshot is carried over, so the tempo never drifts.
    until_pulse: i64,
}

impl Sequencer {
    /// The start of `tune`.
    pub fn new(bank: &Bank, tune: &Tune) -> Self {
        let cursors = bank
            .tracks_of(tune)
            .iter()
            .take(MAX_TRACKS)
            .map(|track| Cursor {
                wait: 0,
                next: track.start,
                restart: track.restart,
                repeat: (0, 0),
            });
        Self {
            cursors: cursors.collect(),
            ..Self::default()
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, cycles: u32) {
        self.until_pulse -= i64::from(cycles);
    }

    /// Whether [`Sequencer::pulse`] is to be called.
    pub fn is_due(&self) -> bool {
        self.until_pulse <= 0 && !self.cursors.is_empty()
    }

    /// Hands `play` each note and control of the next pulse, with its track's number.
    pub fn pulse(&mut self, events: &[PackedEvent], mut play: impl FnMut(usize, Event)) {
        for (track, cursor) in self.cursors.iter_mut().enumerate() {
            let mut allowance = MAX_EVENTS_A_PULSE;
            while cursor.wait == 0 && allowance > 0 {
                allowance -= 1;
                match cursor.step(events) {
                    Some(Event::Tempo(cycles)) => self.cycles_per_pulse = cycles,
                    Some(event) => play(track, event),
                    None => {}
                }
            }
            cursor.wait = cursor.wait.saturating_sub(1);
        }
        self.until_pulse += i64::from(self.cycles_per_pulse.max(SHORTEST_PULSE));
    }
}

impl Cursor {
    /// Reads one event, and returns it unless it only concerns the cursor.
    fn step(&mut self, events: &[PackedEvent]) -> Option<Event> {
        let row = self.next;
        let packed = *events.get(usize::from(row))?;
        self.wait = packed.wait();
        self.next = row.wrapping_add(1);
        if let (left @ 1.., after) = &mut self.repeat {
            *left -= 1;
            if *left == 0 {
                self.next = *after;
            }
        }
        match packed.event() {
            Event::Rest(pulses) => self.wait += pulses,
            Event::End => self.next = self.restart,
            Event::Repeat { back, count } => {
                self.repeat = (count, self.next);
                self.next = row.wrapping_sub(back);
            }
            event => return Some(event),
        }
        None
    }
}
