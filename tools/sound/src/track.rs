//! Packs a part into a track: waits between events, a loop, and repeats in place of passages
//! heard before.

use std::collections::HashMap;
use std::ops::Range;

use hawser::data::tune::{Event, MAX_REPEAT_BACK, MAX_REPEAT_COUNT, MAX_WAIT, PackedEvent};

/// A shorter repeat saves little, and breaks up passages that a longer one could have used.
const SHORTEST_REPEAT: usize = 4;

/// What one instrument plays.
pub struct Part {
    /// Its row in the bank.
    pub instrument: usize,
    /// Time and event.
    pub events: Vec<(u32, Event)>,
}

impl Part {
    /// The track's events, and the place among them where `repeat` begins.
    pub fn pack(&self, repeat: Range<u32>) -> (Vec<PackedEvent>, usize) {
        let mut packer = Packer::default();
        packer.append(&self.passage(0..repeat.start));
        let restart = packer.events.len();
        packer.append(&self.passage(repeat));
        packer.events.push(PackedEvent::new(Event::End, 0));
        (packer.events, restart)
    }

    /// The events of `span`, opening with the controls in force there, so that it plays the same
    /// whatever came before.
    fn passage(&self, span: Range<u32>) -> Vec<PackedEvent> {
        let is_note = |event: &Event| matches!(event, Event::Note { .. });
        let mut timed: Vec<(u32, Event)> = self
            .events
            .iter()
            .filter(|(time, event)| *time < span.end && (*time >= span.start || !is_note(event)))
            .map(|&(time, event)| (time.max(span.start), event))
            .collect();
        timed.sort_by_key(|(time, event)| (*time, rank(event)));

        // Keep a control only if it has the last word at its time, and changes something.
        let mut in_force = HashMap::new();
        let mut kept = Vec::new();
        for alike in timed.chunk_by(|a, b| a.0 == b.0 && rank(&a.1) == rank(&b.1)) {
            let (time, last) = alike[alike.len() - 1];
            if is_note(&last) {
                kept.extend(alike);
            } else if in_force.insert(rank(&last), last) != Some(last) {
                kept.push((time, last));
            }
        }

        let mut packed = Vec::new();
        for (index, &(time, event)) in kept.iter().enumerate() {
            let wait = kept.get(index + 1).map_or(span.end, |next| next.0) - time;
            if wait <= MAX_WAIT {
                packed.push(PackedEvent::new(event, wait));
            } else {
                packed.extend([event, Event::Rest(wait)].map(|event| PackedEvent::new(event, 0)));
            }
        }
        packed
    }
}

/// The order of events that happen together: each kind of control, then the notes.
fn rank(event: &Event) -> u8 {
    match event {
        Event::Tempo(_) => 0,
        Event::Volume(_) => 1,
        Event::Pan(_) => 2,
        Event::Bend(_) => 3,
        _ => 4,
    }
}

#[derive(Default)]
struct Packer {
    events: Vec<PackedEvent>,
    /// Where each event has been written out.
    places: HashMap<PackedEvent, Vec<usize>>,
}

impl Packer {
    fn append(&mut self, mut passage: &[PackedEvent]) {
        while let Some(&next) = passage.first() {
            let here = self.events.len();
            let places = self.places.entry(next).or_default();
            let matched = |&from: &usize| {
                let pairs = self.events[from..]
                    .iter()
                    .zip(passage)
                    .take(MAX_REPEAT_COUNT);
                (
                    pairs.take_while(|(old, new)| old == new).count(),
                    here - from,
                )
            };
            match places
                .iter()
                .filter(|&from| here - from <= MAX_REPEAT_BACK)
                .map(matched)
                .max()
            {
                Some((count, back)) if count >= SHORTEST_REPEAT => {
                    let repeat = Event::Repeat {
                        back: back as u16,
                        count: count as u8,
                    };
                    self.events.push(PackedEvent::new(repeat, 0));
                    passage = &passage[count..];
                }
                _ => {
                    places.push(here);
                    self.events.push(next);
                    passage = &passage[1..];
                }
            }
        }
    }
}
