//! The book: inputs that have been found before. Nothing in it is trusted until it is replayed.
//!
//! It is kept as text, with one *take* on each line: the room, its two ends, and then each hold as
//! its ticks and a letter for each button, such as `slipway/yard start>east 24r 30rx 6`.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result};
use hawser::input::Buttons;

const LETTERS: [(char, Buttons); 10] = [
    ('l', Buttons::LEFT),
    ('r', Buttons::RIGHT),
    ('u', Buttons::UP),
    ('d', Buttons::DOWN),
    ('x', Buttons::CROSS),
    ('s', Buttons::SQUARE),
    ('o', Buttons::CIRCLE),
    ('t', Buttons::TRIANGLE),
    ('a', Buttons::L1),
    ('w', Buttons::L2),
];

/// Takes, by their room and ends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(BTreeMap<String, Vec<Vec<Buttons>>>);

impl Book {
    /// Adds the takes of `text`.
    pub fn read(&mut self, text: &str) -> Result<()> {
        let lines = (1..).zip(text.lines());
        for (number, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
            let (key, pads) =
                read_take(line).with_context(|| format!("line {number} is no take"))?;
            self.add(&key, &pads);
        }
        Ok(())
    }

    /// The takes filed under `key`, newest first.
    pub fn takes(&self, key: &str) -> impl Iterator<Item = &[Buttons]> + use<'_> {
        self.0
            .get(key)
            .into_iter()
            .flatten()
            .rev()
            .map(Vec::as_slice)
    }

    /// Every room and pair of ends that has a take.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Adds the takes of `other`.
    pub fn merge(&mut self, other: &Self) {
        for (key, takes) in &other.0 {
            takes.iter().for_each(|take| self.add(key, take));
        }
    }

    /// Files `pads` under `key`, as the newest.
    pub fn add(&mut self, key: &str, pads: &[Buttons]) {
        /// More would only make a failed look-up slow.
        const MOST: usize = 32;
        let takes = self.0.entry(key.to_owned()).or_default();
        takes.retain(|take| take != pads);
        takes.push(pads.to_vec());
        takes.drain(..takes.len().saturating_sub(MOST));
    }
}

fn read_take(line: &str) -> Option<(String, Vec<Buttons>)> {
    let mut words = line.split_whitespace();
    let key = format!("{} {}", words.next()?, words.next()?);
    let mut pads = Vec::new();
    for word in words {
        let letters = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let ticks: u16 = word.strip_suffix(letters)?.parse().ok()?;
        let button = |letter| LETTERS.iter().find(|it| it.0 == letter).map(|it| it.1);
        let buttons: Buttons = letters.chars().map(button).collect::<Option<_>>()?;
        pads.extend(std::iter::repeat_n(buttons, ticks.into()));
    }
    Some((key, pads))
}

impl fmt::Display for Book {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "# Made by `cargo xtask route`: see docs/routes.md.")?;
        for (key, takes) in &self.0 {
            for take in takes {
                write!(out, "{key}")?;
                for hold in take.chunk_by(PartialEq::eq) {
                    let letters = LETTERS.iter().filter(|it| hold[0].contains(it.1));
                    write!(
                        out,
                        " {}{}",
                        hold.len(),
                        letters.map(|it| it.0).collect::<String>()
                    )?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}
