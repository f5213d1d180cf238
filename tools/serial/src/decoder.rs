//! Turns the bytes of the log into entries that a person can read.

use std::fmt;

use console::style;
use hawser::console::crash::Report;
use hawser::console::log::Ring;
use hawser::console::log::wire::{self, Checksum};
use hawser::data::Name;

use crate::symbols::{Symbols, tidy};

/// A return address is two instructions past its call.
const CALL_BYTES: u32 = 8;

/// How much a message matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Fine detail.
    Trace,
    /// Detail for whoever is working on that code.
    Debug,
    /// The normal course of events.
    Info,
    /// A fault that the game gets over.
    Warn,
    /// A fault that it may not.
    Error,
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A `defmt` message.
    Message {
        /// The count of frames when it was logged.
        frame: String,
        /// How much it matters.
        level: Level,
        /// What it says.
        text: String,
        /// The file and line that logged it.
        source: String,
    },
    /// The game has stopped.
    Crash {
        /// What the crash screen shows.
        report: Report,
        /// Its addresses as files and lines.
        explanation: String,
    },
    /// Plain text: the game's greeting, or another program's output.
    Text(String),
    /// Why something could not be decoded.
    Trouble(String),
}

impl fmt::Display for Entry {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Message {
                frame,
                level,
                text,
                source,
            } => {
                let level = match level {
                    Level::Trace => style("TRACE").dim(),
                    Level::Debug => style("DEBUG").dim(),
                    Level::Info => style("INFO ").green(),
                    Level::Warn => style("WARN ").yellow(),
                    Level::Error => style("ERROR").red(),
                };
                write!(output, "{frame:>6} {level} {text}  {}", style(source).dim())
            }
            Self::Crash {
                report,
                explanation,
            } => {
                let mut line = String::new();
                report.write(|text| line.push_str(&String::from_utf8_lossy(text)));
                write!(output, "{}\n{explanation}", style(line).red().bold())
            }
            Self::Text(text) => output.write_str(text),
            Self::Trouble(text) => write!(output, "{}", style(format!("({text})")).yellow()),
        }
    }
}

/// A reader of the log, which may be fed any pieces of it and may start in the middle.
pub struct Decoder {
    symbols: Symbols,
    line: Vec<u8>,
    /// Whether the console has said that it runs some other build than that of `symbols`.
    is_foreign: bool,
}

impl Decoder {
    /// A decoder for the build of `symbols`.
    pub fn new(symbols: Symbols) -> Self {
        Self {
            symbols,
            line: Vec::new(),
            is_foreign: false,
        }
    }

    /// Takes more bytes, and returns the entries that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Entry> {
        let mut entries = Vec::new();
        for &byte in bytes {
            // No line of the game's is longer than its ring.
            if matches!(byte, b'\r' | b'\n') || self.line.len() >= Ring::CAPACITY {
                self.end_line(&mut entries);
            }
            // Noise must not reach the terminal as control codes.
            if byte == b' ' || byte.is_ascii_graphic() {
                self.line.push(byte);
            }
        }
        entries
    }

    /// Lines are searched and not just matched, as an emulator's log puts a prefix on each.
    fn end_line(&mut self, entries: &mut Vec<Entry>) {
        let line: String = self.line.drain(..).map(char::from).collect();
        let mut tails = (0..line.len()).map(|start| &line[start..]);
        if let Some((_, digits)) = line.rsplit_once(char::from(wire::FRAME_START)) {
            if !self.is_foreign {
                let damaged = || Entry::Trouble(format!("cannot decode {line}"));
                entries.push(self.message(digits.trim_end()).unwrap_or_else(damaged));
            }
        } else if let Some(report) = tails.find_map(|tail| Report::parse(tail.trim_end())) {
            let explanation = self.explain(&report);
            entries.push(Entry::Crash {
                report,
                explanation,
            });
        } else if !line.is_empty() {
            let greeting = line.split_once(wire::GREETING);
            let build =
                greeting.and_then(|(_, digits)| u32::from_str_radix(digits.trim_end(), 16).ok());
            entries.push(Entry::Text(line));
            if let Some(build) = build {
                let mismatch = self.mismatch(build);
                self.is_foreign = mismatch.is_some();
                entries.extend(mismatch.map(Entry::Trouble));
            }
        }
    }

    fn mismatch(&self, build: u32) -> Option<String> {
        let known = self.symbols.build();
        (build != known).then(|| {
            format!(
                "the console runs build {build:08x} but the ELF file is of build {known:08x}, so its \
                 log cannot be decoded: upload again, or name the right file with --elf"
            )
        })
    }

    fn message(&self, digits: &str) -> Option<Entry> {
        let byte = |start| u8::from_str_radix(digits.get(start..start + 2)?, 16).ok();
        let bytes: Vec<u8> = (0..digits.len())
            .step_by(2)
            .map(byte)
            .collect::<Option<_>>()?;
        let (&checksum, bytes) = bytes.split_last()?;
        if bytes.iter().copied().fold(Checksum::START, Checksum::with) != Checksum(checksum) {
            return None;
        }

        let (table, locations) = self.symbols.messages.as_ref()?;
        let (frame, _) = table
            .decode(bytes)
            .ok()
            .filter(|(_, used)| *used == bytes.len())?;
        let source = locations.get(&frame.index()).map(|location| {
            format!(
                "{}:{}",
                tidy(&location.file.to_string_lossy()),
                location.line
            )
        });
        Some(Entry::Message {
            frame: frame
                .display_timestamp()
                .map(|time| time.to_string())
                .unwrap_or_default(),
            level: match frame.level().map(|level| level.as_str()) {
                Some("trace") => Level::Trace,
                Some("debug") => Level::Debug,
                Some("warn") => Level::Warn,
                Some("error") => Level::Error,
                _ => Level::Info,
            },
            text: self
                .symbols
                .with_area_names(frame.display_message().to_string()),
            source: source.unwrap_or_default(),
        })
    }

    fn explain(&self, report: &Report) -> String {
        if let Some(mismatch) = self.mismatch(report.build) {
            return format!("  {mismatch}");
        }
        let describe = |address| match self.symbols.locate(address, report.area.map(Name)) {
            Ok(places) if places.is_empty() => "  not in the game's Rust code".to_owned(),
            Ok(places) => places
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join("\n"),
            Err(error) => format!("  cannot look it up: {error:#}"),
        };
        let call = report.return_address.wrapping_sub(CALL_BYTES);
        format!(
            "{}\nThe last call before it:\n{}",
            describe(report.address),
            describe(call)
        )
    }
}
