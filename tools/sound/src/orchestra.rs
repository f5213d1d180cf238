//! Which instrument plays each MIDI program and drum.

use std::collections::BTreeMap;

use hawser::data::sound::Instrument;

use crate::score::Note;
use crate::{Problem, settings};

/// The drums that GS and General MIDI 2 add at each end of the kit, each with the most like it of
/// the first 47.
const LATER_DRUMS: [(u8, u8); 14] = [
    (27, 37), // high Q: side stick
    (28, 39), // slap: hand clap
    (29, 73), // scratch push: short guiro
    (30, 73), // scratch pull
    (31, 37), // sticks: side stick
    (32, 37), // square click
    (33, 76), // metronome click: wood block
    (34, 81), // metronome bell: triangle
    (82, 70), // shaker: maracas
    (83, 54), // jingle bell: tambourine
    (84, 81), // bell tree: triangle
    (85, 75), // castanets: claves
    (86, 43), // mute surdo: high floor tom
    (87, 41), // open surdo: low floor tom
];
/// General MIDI's programs come in families of this many.
const FAMILY: u8 = 8;

/// Who plays a note.
#[derive(Clone, Copy)]
pub struct Player {
    /// The instrument's row.
    pub row: usize,
    /// The key to play on it.
    pub key: u8,
    /// The drum or the program that is heard, which is the note's own if any instrument has that.
    pub sound: u8,
}

/// The instruments, and which of them plays each MIDI sound.
#[derive(Default)]
pub struct Orchestra {
    /// The bank's table.
    pub instruments: Vec<Instrument>,
    /// The name of each row.
    pub names: Vec<String>,
    /// Whether each row keeps its volume for as long as a note is held.
    pub sustains: Vec<bool>,
    /// For a program, counted from 1, its row.
    pub programs: BTreeMap<u8, usize>,
    /// For a key of the drum channel, its row and the key to play on that.
    pub drums: BTreeMap<u8, (usize, u8)>,
}

impl Orchestra {
    /// The instrument nearest to what `note` asks for, of the rows that are `allowed`.
    pub fn player(&self, note: &Note, allowed: impl Fn(usize) -> bool) -> Result<Player, Problem> {
        let wanted = note.sound();
        let nearest = if note.is_drum() {
            let later = LATER_DRUMS.iter().find(|drum| drum.0 == wanted);
            let like = later.map_or(wanted, |drum| drum.1);
            (self.drums.iter())
                .map(|(&sound, &(row, key))| Player { row, key, sound })
                .filter(|player| allowed(player.row))
                .min_by_key(|player| (player.sound != wanted, player.sound.abs_diff(like)))
        } else {
            let (key, family) = (note.key, |program: u8| (program - 1) / FAMILY);
            (self.programs.iter())
                .map(|(&sound, &row)| Player { row, key, sound })
                .filter(|player| allowed(player.row))
                .min_by_key(|it| {
                    (
                        family(it.sound) != family(wanted),
                        it.sound.abs_diff(wanted),
                    )
                })
        };
        nearest.ok_or_else(|| {
            let remedy = format!("give one some `{}s` in instruments.toml", note.kind());
            Problem::new(format!("no instrument plays any {}", note.kind()), remedy)
        })
    }

    /// Adds an instrument, which takes on the programs and drums that its settings claim.
    pub fn add(
        &mut self,
        name: &str,
        instrument: Instrument,
        settings: &settings::Instrument,
    ) -> Result<(), Problem> {
        let row = self.instruments.len();
        self.instruments.push(instrument);
        self.names.push(name.to_owned());
        self.sustains.push(settings.fade.is_none());
        let taken = |what: String, other: usize| {
            let fault = format!("{what} already belongs to [{}]", self.names[other]);
            Err(Problem::new(fault, "take it out of one of the two"))
        };
        if settings.programs.is_empty() && settings.drums.is_empty() {
            let fault = format!("no tune can reach {name}.wav");
            return Err(Problem::new(fault, "give this table `programs` or `drums`"));
        }
        for program in settings
            .programs
            .iter()
            .flat_map(|&[first, last]| first..=last)
        {
            if let Some(other) = self.programs.insert(program, row) {
                return taken(format!("program {program}"), other);
            }
        }
        for &(key, shift) in &settings.drums {
            let played = (settings.root.round() as u8)
                .saturating_add_signed(shift)
                .min(127);
            if let Some((other, _)) = self.drums.insert(key, (row, played)) {
                return taken(format!("drum {key}"), other);
            }
        }
        Ok(())
    }
}
