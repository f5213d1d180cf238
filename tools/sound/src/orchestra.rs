//! Which instrument plays each MIDI program and drum.

use std::collections::BTreeMap;

use hawser::data::sound::Instrument;

use crate::{Problem, settings};

/// The instruments, and which of them plays each MIDI sound.
#[derive(Default)]
pub struct Orchestra {
    /// The bank's table.
    pub instruments: Vec<Instrument>,
    /// The name of each row.
    pub names: Vec<String>,
    /// For a program, counted from 1, its row.
    pub programs: BTreeMap<u8, usize>,
    /// For a key of the drum channel, its row and the key to play on that.
    pub drums: BTreeMap<u8, (usize, u8)>,
}

impl Orchestra {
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
