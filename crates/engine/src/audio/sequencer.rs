//! Steps through the tracks of a tune, from one pulse in which something happens to the next.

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
    /// Cycles until the next stop. What is overshot is carried over, so the tempo never drifts.
    until_stop: i64,
    /// Pulses from the last stop to the next.
    stride: u16,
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
        self.until_stop -= i64::from(cycles);
    }

    /// Cycles until the next stop, if there is a tune.
    pub fn until_stop(&self) -> Option<i64> {
        (!self.cursors.is_empty()).then_some(self.until_stop)
    }

    /// If a stop has been reached, how many pulses it is since the last.
    pub fn due(&self) -> Option<u16> {
        (self.until_stop()? <= 0).then_some(self.stride)
    }

    /// Hands `play` each note and control of this stop, with its track's number. Returns the
    /// pulses until a track has more.
    pub fn play(&mut self, events: &[PackedEvent], mut play: impl FnMut(usize, Event)) -> u16 {
        let mut soonest = u32::from(u16::MAX);
        for (track, cursor) in self.cursors.iter_mut().enumerate() {
            cursor.wait = cursor.wait.saturating_sub(self.stride.into());
            let mut allowance = MAX_EVENTS_A_PULSE;
            while cursor.wait == 0 && allowance > 0 {
                allowance -= 1;
                match cursor.step(events) {
                    Some(Event::Tempo(cycles)) => self.cycles_per_pulse = cycles,
                    Some(event) => play(track, event),
                    None => {}
                }
            }
            soonest = soonest.min(cursor.wait);
        }
        soonest as u16
    }

    /// Sets the next stop, which must be no further off than [`Sequencer::play`] said.
    pub fn stop_in(&mut self, pulses: u16) {
        self.stride = pulses.max(1);
        let pulse = self.cycles_per_pulse.max(SHORTEST_PULSE);
        self.until_stop += i64::from(self.stride) * i64::from(pulse);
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
