//! Arranges a score for the game's instruments, changing what the console could not play.

use std::collections::{BTreeMap, BTreeSet};

use hawser::data::sound::{HIGHEST_TUNING, MIDDLE_C, SEMITONE};
use hawser::data::tune::{Event, MAX_LENGTH, MAX_NOTES, MAX_TRACKS, PULSES_PER_BEAT};
use problem::count;

use crate::orchestra::{Orchestra, Player};
use crate::score::{DEFAULT_VOLUME, Note, Score};
use crate::track::Part;
use crate::{Problem, voices};

/// One track is the conductor's.
const MOST_PARTS: usize = MAX_TRACKS - 1;
const LONGEST_BEATS: u32 = MAX_LENGTH / PULSES_PER_BEAT;
const OCTAVE: u8 = 12;

/// One part for the tempo, then one for each instrument that each channel uses. Whatever had to
/// be changed is added to `changes`.
pub fn arrange(
    score: &Score,
    orchestra: &Orchestra,
    changes: &mut Vec<String>,
) -> Result<Vec<Part>, Problem> {
    let end = score.end();
    let mut notes = score.notes.clone();
    notes.retain(|note| note.start < end);
    if notes.is_empty() {
        return Err(Problem::new(
            "has no notes",
            "check that the export includes every track",
        ));
    }
    let taken = voices::share(&mut notes);
    let (players, merged) = cast(&notes, orchestra)?;

    let (mut folded, mut long) = (0, 0);
    let mut stand_ins = BTreeSet::new();
    let mut parts: BTreeMap<(u8, usize), Part> = BTreeMap::new();
    for (note, player) in notes.iter().zip(players) {
        if player.sound != note.sound() {
            stand_ins.insert((note.kind(), note.sound(), player.sound));
        }
        let key = in_range(player, orchestra);
        folded += usize::from(key != player.key);
        let new = || Part {
            instrument: player.row,
            events: controls(score, note.channel),
        };
        let part = parts.entry((note.channel, player.row)).or_insert_with(new);
        let length = match note.is_drum() {
            true => 0,
            false => (note.end - note.start).max(1),
        };
        long += usize::from(length > MAX_LENGTH);
        // A note that would still be heard is struck again, on a beat.
        let (span, step) = match length > MAX_LENGTH && orchestra.sustains[player.row] {
            true => (length, LONGEST_BEATS * PULSES_PER_BEAT),
            false => (1, MAX_LENGTH),
        };
        for from in (0..span).step_by(step as usize) {
            let event = Event::Note {
                key,
                velocity: note.velocity,
                length: (length - from).min(step) as u16,
            };
            part.events.push((note.start + from, event));
        }
    }

    if !stand_ins.is_empty() {
        let each = |(kind, wanted, played): &(&str, u8, u8)| format!("{kind} {wanted} as {played}");
        let each: Vec<String> = stand_ins.iter().map(each).collect();
        changes.push(format!("played {}", each.join(", ")));
    }
    let mut say = |number, noun, deed: &str, why: String| {
        changes.extend((number > 0).then(|| format!("{deed} {} {why}", count(number, noun))));
    };
    say(merged, "part", "merged", format!("to keep to {MOST_PARTS}"));
    say(folded, "note", "lowered", "by octaves into range".into());
    say(
        taken,
        "note",
        "cut short",
        format!("to keep to {MAX_NOTES} voices"),
    );
    say(long, "note", "broke", format!("at {LONGEST_BEATS} beats"));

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

/// Who plays each note, and how many parts had to go. If there are too many, those with the fewest
/// notes go to the nearest instrument that their channel still has.
fn cast(notes: &[Note], orchestra: &Orchestra) -> Result<(Vec<Player>, usize), Problem> {
    let mut uses: BTreeMap<(u8, usize), usize> = BTreeMap::new();
    for note in notes {
        let row = orchestra.player(note, |_| true)?.row;
        *uses.entry((note.channel, row)).or_default() += 1;
    }
    let merged = uses.len().saturating_sub(MOST_PARTS);
    for _ in 0..merged {
        let has_company = |channel| uses.keys().filter(|part| part.0 == channel).count() > 1;
        let spare = uses.iter().filter(|(part, _)| has_company(part.0));
        if let Some((&least, _)) = spare.min_by_key(|&(_, notes)| notes) {
            uses.remove(&least);
        }
    }
    let player =
        |note: &Note| orchestra.player(note, |row| uses.contains_key(&(note.channel, row)));
    Ok((notes.iter().map(player).collect::<Result<_, _>>()?, merged))
}

/// The player's key, lowered by octaves until the hardware can reach it.
fn in_range(player: Player, orchestra: &Orchestra) -> u8 {
    let room = HIGHEST_TUNING - i32::from(orchestra.instruments[player.row].sample.tuning);
    let highest = i32::from(MIDDLE_C) + room.div_euclid(SEMITONE);
    let mut key = player.key;
    while i32::from(key) > highest && key >= OCTAVE {
        key -= OCTAVE;
    }
    key
}
