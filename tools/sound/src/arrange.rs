//! Arranges a score for the game's instruments, refusing what the console could not play.

use std::collections::BTreeMap;

use hawser::data::sound::{HIGHEST_TUNING, MIDDLE_C, SEMITONE};
use hawser::data::tune::{Event, MAX_LENGTH, MAX_NOTES, MAX_TRACKS};

use crate::Problem;
use crate::orchestra::Orchestra;
use crate::score::{DEFAULT_VOLUME, Note, Score};
use crate::track::Part;

const DRUM_CHANNEL: u8 = 9;

/// One part for the tempo, then one for each instrument that each channel uses.
pub fn arrange(score: &Score, orchestra: &Orchestra) -> Result<Vec<Part>, Problem> {
    let end = score.end();
    let played: Vec<&Note> = score.notes.iter().filter(|note| note.start < end).collect();
    if played.is_empty() {
        return Err(Problem::new(
            "has no notes",
            "check that the export includes every track",
        ));
    }
    if score.loop_start >= end {
        let problem = Problem::new(
            "the loop starts at or after its end",
            "move `loopStart` back",
        );
        return Err(problem.at(score.place(score.loop_start)));
    }
    check_voices(score, &played)?;

    let mut parts: BTreeMap<(u8, usize), Part> = BTreeMap::new();
    for note in played {
        let (instrument, event) = assign(note, orchestra).map_err(|problem| {
            problem.at(format!(
                "channel {}, {}",
                note.channel + 1,
                score.place(note.start)
            ))
        })?;
        let new = || Part {
            instrument,
            events: controls(score, note.channel),
        };
        let part = parts.entry((note.channel, instrument)).or_insert_with(new);
        part.events.push((note.start, event));
    }
    if parts.len() >= MAX_TRACKS {
        let fault = format!(
            "uses {} instruments, counting each channel's apart",
            parts.len()
        );
        return Err(Problem::new(
            fault,
            format!("use {} or fewer", MAX_TRACKS - 1),
        ));
    }
    let conductor = Part {
        instrument: 0,
        events: score.tempos.clone(),
    };
    Ok([conductor].into_iter().chain(parts.into_values()).collect())
}

fn controls(score: &Score, channel: u8) -> Vec<(u32, Event)> {
    let defaults = [Event::Volume(DEFAULT_VOLUME), Event::Pan(0), Event::Bend(0)];
    let written = score.controls.iter().filter(|control| control.0 == channel);
    let written = written.map(|&(_, time, event)| (time, event));
    defaults
        .into_iter()
        .map(|event| (0, event))
        .chain(written)
        .collect()
}

/// The instrument that plays `note`, and the event that tells it to.
fn assign(note: &Note, orchestra: &Orchestra) -> Result<(usize, Event), Problem> {
    let unknown = |what: String, setting: &str| {
        let remedy = format!("choose another, or add it to `{setting}` in instruments.toml");
        Problem::new(format!("no instrument plays {what}"), remedy)
    };
    let (instrument, key, length) = if note.channel == DRUM_CHANNEL {
        let found = orchestra.drums.get(&note.key);
        let &(row, key) = found.ok_or_else(|| unknown(format!("drum {}", note.key), "drums"))?;
        (row, key, 0)
    } else {
        let found = orchestra.programs.get(&note.program);
        let &row = found.ok_or_else(|| unknown(format!("program {}", note.program), "programs"))?;
        (row, note.key, (note.end - note.start).max(1))
    };
    if length > MAX_LENGTH {
        return Err(Problem::new(
            "a note lasts over 42 quarter notes",
            "split it, or end it",
        ));
    }
    let room = HIGHEST_TUNING - i32::from(orchestra.instruments[instrument].sample.tuning);
    let highest = i32::from(MIDDLE_C) + room.div_euclid(SEMITONE);
    if i32::from(key) > highest {
        let fault = format!(
            "key {key} is too high for [{}]",
            orchestra.names[instrument]
        );
        return Err(Problem::new(
            fault,
            format!("keep to key {highest} or below"),
        ));
    }
    Ok((
        instrument,
        Event::Note {
            key,
            velocity: note.velocity,
            length: length as u16,
        },
    ))
}

fn check_voices(score: &Score, notes: &[&Note]) -> Result<(), Problem> {
    let mut ends: Vec<u32> = Vec::new();
    for note in notes {
        ends.retain(|&end| end > note.start);
        let end = if note.channel == DRUM_CHANNEL {
            note.start
        } else {
            note.end
        };
        ends.push(end.max(note.start + 1));
        if ends.len() > MAX_NOTES {
            let fault = format!("more than {MAX_NOTES} notes sound at once");
            let remedy = "thin out the chords, or lift the sustain pedal sooner";
            return Err(Problem::new(fault, remedy).at(score.place(note.start)));
        }
    }
    Ok(())
}
