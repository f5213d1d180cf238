//! Recordings: what the pad did, tick by tick, as text.
//!
//! ```text
//! # A comment.
//! room slipway/yard      where to start; without it, at power-on
//! 30                     nothing, for 30 ticks
//! 12 right cross         buttons held
//! 20 ls=64,0 rs=0,-127   the left and right sticks
//! ```

use core::fmt;

use super::{Buttons, Pad, Stick};

/// A recording whose every line has been checked.
#[derive(Clone, Copy, Debug)]
pub struct Recording<'a> {
    text: &'a str,
}

/// One line of a recording: a pad held still for some ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    /// For how long.
    pub ticks: u32,
    /// What is held.
    pub pad: Pad,
}

/// A word that has no place in a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadWord<'a> {
    /// Its line, counted from 1.
    pub line: usize,
    /// The word.
    pub word: &'a str,
    /// What would have been right there.
    pub expected: &'static str,
}

impl<'a> Recording<'a> {
    /// Checks `text`.
    ///
    /// ```
    /// use engine::input::recording::Recording;
    /// let recording = Recording::parse("room slipway/yard\n2\n3 right cross").unwrap();
    /// assert_eq!(recording.room(), Some(("slipway", "yard")));
    /// assert_eq!(recording.pads().count(), 5);
    /// assert_eq!(Recording::parse("2\n3 rihgt").unwrap_err().line, 2);
    /// ```
    pub fn parse(text: &'a str) -> Result<Self, BadWord<'a>> {
        let recording = Self {
            text: text.trim_start_matches('\u{FEFF}'),
        };
        for (position, (line, words)) in recording.lines().enumerate() {
            let checked = match words.strip_prefix("room ") {
                Some(place) if position == 0 => parse_room(place).map(drop),
                _ => parse_hold(words).map(drop),
            };
            checked.map_err(|(word, expected)| BadWord {
                line,
                word,
                expected,
            })?;
        }
        Ok(recording)
    }

    /// The area and room it starts in, or `None` if it starts at power-on.
    pub fn room(self) -> Option<(&'a str, &'a str)> {
        parse_room(self.lines().next()?.1.strip_prefix("room ")?).ok()
    }

    /// Its lines of input.
    pub fn holds(self) -> impl Iterator<Item = Hold> + 'a {
        self.lines().filter_map(|(_, words)| parse_hold(words).ok())
    }

    /// The pad at each tick.
    pub fn pads(self) -> impl Iterator<Item = Pad> + 'a {
        self.holds()
            .flat_map(|hold| core::iter::repeat_n(hold.pad, hold.ticks as usize))
    }

    fn lines(self) -> impl Iterator<Item = (usize, &'a str)> {
        let uncommented = self
            .text
            .lines()
            .map(|line| line.split('#').next().unwrap_or(line).trim());
        (1..)
            .zip(uncommented)
            .filter(|(_, words)| !words.is_empty())
    }
}

/// A bad word and what was expected.
type Fault<'a> = (&'a str, &'static str);

fn parse_room(place: &str) -> Result<(&str, &str), Fault<'_>> {
    place.trim().split_once('/').ok_or((place, "AREA/ROOM"))
}

fn parse_hold(line: &str) -> Result<Hold, Fault<'_>> {
    let mut words = line.split_whitespace();
    let count = words.next().unwrap_or(line);
    let ticks = count.parse().map_err(|_| (count, "a number of ticks"))?;
    let mut pad = Pad::IDLE;
    for word in words {
        let bad_stick = (word, "X,Y, each from -128 to 127");
        match word.split_once('=') {
            Some(("ls", axes)) => pad.left = parse_stick(axes).ok_or(bad_stick)?,
            Some(("rs", axes)) => pad.right = parse_stick(axes).ok_or(bad_stick)?,
            _ => {
                let named = Buttons::all()
                    .iter_names()
                    .find(|(name, _)| name.eq_ignore_ascii_case(word));
                pad.buttons |= named
                    .ok_or((
                        word,
                        "a button such as left, cross or l1, or ls=X,Y or rs=X,Y",
                    ))?
                    .1;
            }
        }
    }
    Ok(Hold { ticks, pad })
}

fn parse_stick(axes: &str) -> Option<Stick> {
    let (x, y) = axes.split_once(',')?;
    Some(Stick {
        x: x.parse().ok()?,
        y: y.parse().ok()?,
    })
}

/// Writes the line that would be read back as this hold.
impl fmt::Display for Hold {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.ticks)?;
        for (name, _) in self.pad.buttons.iter_names() {
            out.write_str(" ")?;
            name.chars()
                .try_for_each(|letter| write!(out, "{}", letter.to_ascii_lowercase()))?;
        }
        for (name, stick) in [("ls", self.pad.left), ("rs", self.pad.right)] {
            if stick != Stick::CENTRE {
                write!(out, " {name}={},{}", stick.x, stick.y)?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for BadWord<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "line {}: found `{}` where {} was expected",
            self.line, self.word, self.expected
        )
    }
}

impl core::error::Error for BadWord<'_> {}
