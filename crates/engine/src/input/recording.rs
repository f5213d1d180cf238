//! Recordings: what the pads and the mouse did, tick by tick, as text.
//!
//! ```text
//! # A comment.
//! room slipway/yard      where to start; without it, at power-on
//! 30                     nothing, for 30 ticks
//! 12 right cross         buttons held
//! 20 ls=64,0 rs=0,-127   the left and right sticks
//! 5 mouse=3,-2 lmb       a mouse: its steps in each tick, and its buttons `lmb` and `rmb`
//! 10 right | up square   a second pad, after the bar
//! ```
//!
//! A line that does not mention the mouse or the second pad has none plugged in. The word `mouse`
//! alone, or a bar alone, is one that nobody is touching.

use core::fmt;

use super::{Buttons, Devices, Pad, Stick};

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

    /// Its lines of input, as far as they are about the first pad.
    pub fn holds(self) -> impl Iterator<Item = Hold> + 'a {
        self.parsed().map(|(ticks, devices)| Hold {
            ticks,
            pad: devices.pad,
        })
    }

    /// The first pad at each tick.
    pub fn pads(self) -> impl Iterator<Item = Pad> + 'a {
        self.devices().map(|devices| devices.pad)
    }

    /// Both sockets at each tick.
    ///
    /// ```
    /// use engine::input::{Buttons, Pad, recording::Recording};
    /// let line = "1 left mouse=3,-2 rmb | start";
    /// let devices = Recording::parse(line).unwrap().devices().next().unwrap();
    /// assert_eq!(devices.second, Some(Pad::holding(Buttons::START)));
    /// assert_eq!(format!("1{devices}"), line);
    /// ```
    pub fn devices(self) -> impl Iterator<Item = Devices> + 'a {
        self.parsed()
            .flat_map(|(ticks, devices)| core::iter::repeat_n(devices, ticks as usize))
    }

    fn parsed(self) -> impl Iterator<Item = (u32, Devices)> + 'a {
        self.lines().filter_map(|(_, words)| parse_hold(words).ok())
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

fn parse_hold(line: &str) -> Result<(u32, Devices), Fault<'_>> {
    let mut words = line.split_whitespace();
    let count = words.next().unwrap_or(line);
    let ticks = count.parse().map_err(|_| (count, "a number of ticks"))?;
    let mut devices = Devices::default();
    for word in words {
        let Devices { pad, second, mouse } = &mut devices;
        let (name, axes) = word.split_once('=').unwrap_or((word, ""));
        let axes = || parse_stick(axes).ok_or((word, "X,Y, each from -128 to 127"));
        match (word, name) {
            ("|", _) if second.is_none() => *second = Some(Pad::IDLE),
            ("mouse", _) => _ = mouse.get_or_insert_default(),
            ("lmb", _) => mouse.get_or_insert_default().left = true,
            ("rmb", _) => mouse.get_or_insert_default().right = true,
            (_, "mouse") => mouse.get_or_insert_default().steps = axes().map(|it| [it.x, it.y])?,
            (_, "ls") => second.as_mut().unwrap_or(pad).left = axes()?,
            (_, "rs") => second.as_mut().unwrap_or(pad).right = axes()?,
            _ => second.as_mut().unwrap_or(pad).buttons |= parse_button(word)?,
        }
    }
    Ok((ticks, devices))
}

fn parse_button(word: &str) -> Result<Buttons, Fault<'_>> {
    let mut names = Buttons::all().iter_names();
    let named = names.find(|(name, _)| name.eq_ignore_ascii_case(word));
    named.map(|(_, button)| button).ok_or((
        word,
        "a button such as left, cross or l1, or ls=X,Y or rs=X,Y",
    ))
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
        write!(out, "{}{}", self.ticks, Devices::from(self.pad))
    }
}

/// Writes what follows the count in a line of a recording.
impl fmt::Display for Devices {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_pad(self.pad, out)?;
        if let Some(mouse) = self.mouse {
            write!(out, " mouse={},{}", mouse.steps[0], mouse.steps[1])?;
            out.write_str(if mouse.left { " lmb" } else { "" })?;
            out.write_str(if mouse.right { " rmb" } else { "" })?;
        }
        if let Some(second) = self.second {
            out.write_str(" |")?;
            write_pad(second, out)?;
        }
        Ok(())
    }
}

fn write_pad(pad: Pad, out: &mut fmt::Formatter) -> fmt::Result {
    for (name, _) in pad.buttons.iter_names() {
        out.write_str(" ")?;
        name.chars()
            .try_for_each(|letter| write!(out, "{}", letter.to_ascii_lowercase()))?;
    }
    for (name, stick) in [("ls", pad.left), ("rs", pad.right)] {
        if stick != Stick::CENTRE {
            write!(out, " {name}={},{}", stick.x, stick.y)?;
        }
    }
    Ok(())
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
