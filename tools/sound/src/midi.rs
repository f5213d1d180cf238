//! Reads a MIDI file into a score: notes with lengths, and the controls of each channel.

use std::collections::BTreeMap;

use hawser::data::sound::{CYCLES_PER_SECOND, SEMITONE};
use hawser::data::tune::{Event, MAX_VALUE, PULSES_PER_BEAT};
use midly::{Format, MetaMessage, MidiMessage, Smf, Timing, TrackEventKind};

use crate::Problem;
use crate::score::{Note, Score};

/// The longest tune, in quarter notes.
const MAX_BEATS: u64 = 4096;
const MAX_EVENTS: usize = 100_000;
/// The tempos that the player can keep, in beats a minute.
const TEMPOS: [f64; 2] = [21.0, 1000.0];
const DEFAULT_MICROSECONDS_PER_BEAT: u32 = 500_000;
const EXPORT: &str = "export it again as a standard MIDI file of format 0 or 1";

/// The controllers that are understood.
mod controller {
    pub const DATA_ENTRY: u8 = 6;
    pub const VOLUME: u8 = 7;
    pub const PAN: u8 = 10;
    pub const EXPRESSION: u8 = 11;
    pub const DATA_ENTRY_LOW: u8 = 38;
    pub const PEDAL: u8 = 64;
    pub const UNREGISTERED_LOW: u8 = 98;
    pub const UNREGISTERED_HIGH: u8 = 99;
    pub const PARAMETER_LOW: u8 = 100;
    pub const PARAMETER_HIGH: u8 = 101;
    /// Where the loop starts, by the custom of RPG Maker.
    pub const LOOP_START: u8 = 111;
    pub const ALL_SOUND_OFF: u8 = 120;
    pub const RESET: u8 = 121;
    /// Those above it change the mode, and let go of every note as well.
    pub const ALL_NOTES_OFF: u8 = 123;
}

/// The registered parameters of General MIDI.
mod parameter {
    pub const BEND_RANGE: [u8; 2] = [0, 0];
    pub const FINE_TUNING: [u8; 2] = [0, 1];
    pub const COARSE_TUNING: [u8; 2] = [0, 2];
    pub const NONE: [u8; 2] = [127, 127];
}

/// What a synthesiser remembers about a channel.
struct Channel {
    program: u8,
    volume: u8,
    expression: u8,
    pedal: bool,
    /// The parameter that data entry sets.
    parameter: [u8; 2],
    /// Semitones and cents.
    bend_range: [u8; 2],
    /// From -8192 to 8191.
    bend: i16,
    /// Semitones, and 64ths of one.
    tuning: [i32; 2],
    /// The notes whose keys are down, oldest first, as places in the score.
    down: Vec<usize>,
    /// The notes that only the pedal holds.
    pedalled: Vec<usize>,
}

impl Default for Channel {
    fn default() -> Self {
        Self {
            program: 1,
            volume: crate::score::DEFAULT_VOLUME,
            expression: 127,
            pedal: false,
            parameter: parameter::NONE,
            bend_range: [2, 0],
            bend: 0,
            tuning: [0; 2],
            down: Vec::new(),
            pedalled: Vec::new(),
        }
    }
}

/// Reads a standard MIDI file. Whatever had to be changed is added to `changes`.
pub fn read(bytes: &[u8], changes: &mut Vec<String>) -> Result<Score, Problem> {
    let events = merge(bytes)?;
    let mut score = Score::default();
    let usual = tempo(DEFAULT_MICROSECONDS_PER_BEAT, changes);
    score.tempos.push((0, usual));
    let mut channels: BTreeMap<u8, Channel> = BTreeMap::new();
    for &(time, event) in &events {
        match event {
            TrackEventKind::Midi { channel, message } => {
                let number = channel.as_int();
                channels
                    .entry(number)
                    .or_default()
                    .receive(number, time, message, &mut score);
            }
            TrackEventKind::Meta(message) => annotate(time, message, &mut score, changes),
            _ => {}
        }
        if score.notes.len() + score.controls.len() + score.tempos.len() > MAX_EVENTS {
            let fault = format!("has over {MAX_EVENTS} notes and controller changes");
            return Err(Problem::new(
                fault,
                "shorten it, or thin out its controllers",
            ));
        }
    }
    let end = events.last().map_or(0, |&(time, _)| time);
    for channel in channels.values_mut() {
        channel.let_go_of_all(end, &mut score);
    }
    if score.loop_start >= score.end() {
        let place = score.place(score.loop_start);
        score.loop_start = 0;
        changes.push(format!(
            "ignored the loop's start at {place}, which is past its end"
        ));
    }
    Ok(score)
}

/// The file without the padding or the signature that some programs leave after the last track.
fn without_trailer(bytes: &[u8]) -> &[u8] {
    const CHUNK_HEADER: usize = 8;
    let field = |at: usize, length| {
        let digits = bytes.get(at..)?.get(..length)?.iter();
        Some(digits.fold(0, |number, &digit| number << 8 | usize::from(digit)))
    };
    let end = || {
        let mut tracks = field(10, 2).filter(|_| bytes.starts_with(b"MThd"))?;
        let mut at = 0;
        while tracks > 0 {
            tracks -= usize::from(bytes.get(at..)?.starts_with(b"MTrk"));
            at += CHUNK_HEADER + field(at + 4, 4)?;
        }
        bytes.get(..at)
    };
    end().unwrap_or(bytes)
}

/// The events of all tracks in order, timed in pulses.
fn merge(bytes: &[u8]) -> Result<Vec<(u32, TrackEventKind<'_>)>, Problem> {
    // A rate in film frames starts with a set bit. The parser overflows on one of those.
    let in_frames = || Problem::new("is timed in film frames", "export it timed in beats (PPQ)");
    if bytes.starts_with(b"MThd") && bytes.get(12).is_some_and(|&byte| byte >= 0x80) {
        return Err(in_frames());
    }
    let file = Smf::parse(without_trailer(bytes))
        .map_err(|error| Problem::new(format!("cannot be read as MIDI ({error})"), EXPORT))?;
    if file.header.format == Format::Sequential {
        return Err(Problem::new(
            "is of format 2, a set of separate songs",
            EXPORT,
        ));
    }
    let per_beat = match file.header.timing {
        Timing::Metrical(ticks) if ticks > 0 => u64::from(ticks.as_int()),
        _ => return Err(in_frames()),
    };
    let mut events = Vec::new();
    for track in &file.tracks {
        let mut tick = 0;
        for event in track {
            tick += u64::from(event.delta.as_int());
            match event.kind {
                kind if tick <= MAX_BEATS * per_beat => events.push((tick, kind)),
                TrackEventKind::Midi {
                    message: MidiMessage::NoteOn { .. },
                    ..
                } => {
                    let fault = format!("lasts over {MAX_BEATS} beats");
                    return Err(Problem::new(fault, "shorten it"));
                }
                // A track may be marked as ending long after its last note.
                _ => {}
            }
        }
    }
    // A program applies to the notes of its own instant, whichever track either is in.
    let is_program = |event: &TrackEventKind| {
        matches!(
            event,
            TrackEventKind::Midi {
                message: MidiMessage::ProgramChange { .. },
                ..
            }
        )
    };
    events.sort_by_key(|(tick, event)| (*tick, !is_program(event)));
    let pulses = |tick| ((tick * u64::from(PULSES_PER_BEAT) + per_beat / 2) / per_beat) as u32;
    Ok(events
        .into_iter()
        .map(|(tick, event)| (pulses(tick), event))
        .collect())
}

fn tempo(microseconds_per_beat: u32, changes: &mut Vec<String>) -> Event {
    let [slowest, fastest] = TEMPOS;
    let written = f64::from(microseconds_per_beat) / 1e6;
    let seconds = written.clamp(60.0 / fastest, 60.0 / slowest);
    if seconds != written {
        changes.push(format!("kept the tempo from {slowest} to {fastest}"));
    }
    let cycles = seconds * f64::from(CYCLES_PER_SECOND) / f64::from(PULSES_PER_BEAT);
    Event::Tempo((cycles.round() as u32).min(MAX_VALUE))
}

fn annotate(time: u32, message: MetaMessage, score: &mut Score, changes: &mut Vec<String>) {
    match message {
        MetaMessage::Tempo(beat) => score.tempos.push((time, tempo(beat.into(), changes))),
        MetaMessage::TimeSignature(count, power, ..) => {
            let beat = (4 * PULSES_PER_BEAT)
                .checked_shr(power.into())
                .unwrap_or(0)
                .max(1);
            score.set_metre(time, beat, count.max(1).into());
        }
        MetaMessage::Marker(text) | MetaMessage::CuePoint(text) | MetaMessage::Text(text) => {
            let letters = text.iter().filter(|byte| byte.is_ascii_alphabetic());
            match letters
                .map(u8::to_ascii_lowercase)
                .collect::<Vec<u8>>()
                .as_slice()
            {
                b"loopstart" | b"loop" => score.loop_start = time,
                b"loopend" => score.loop_end = Some(time),
                _ => {}
            }
        }
        _ => {}
    }
}

impl Channel {
    fn receive(&mut self, channel: u8, time: u32, message: MidiMessage, score: &mut Score) {
        let control = match message {
            MidiMessage::NoteOn { key, vel } if vel > 0 => {
                let (key, velocity, program) = (key.as_int(), vel.as_int(), self.program);
                // A string that is struck again under the pedal still makes one sound.
                self.pedalled.retain(|&note| {
                    let ringing = &mut score.notes[note];
                    if ringing.key == key {
                        ringing.end = time;
                    }
                    ringing.key != key
                });
                self.down.push(score.notes.len());
                score.notes.push(Note {
                    channel,
                    program,
                    key,
                    velocity,
                    start: time,
                    end: time,
                });
                None
            }
            MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } => {
                self.let_go(key.as_int(), time, score);
                None
            }
            MidiMessage::ProgramChange { program } => {
                self.program = program.as_int() + 1;
                None
            }
            MidiMessage::PitchBend { bend } => {
                self.bend = bend.as_int();
                Some(self.pitch())
            }
            MidiMessage::Controller { controller, value } => {
                if controller == controller::RESET {
                    self.bend = 0;
                    score.controls.push((channel, time, self.pitch()));
                }
                self.control(controller.as_int(), value.as_int(), time, score)
            }
            _ => None,
        };
        score
            .controls
            .extend(control.map(|event| (channel, time, event)));
    }

    /// The bend and the tuning together.
    fn pitch(&self) -> Event {
        let ([semitones, cents], [coarse, fine]) = (self.bend_range.map(i32::from), self.tuning);
        let range = semitones * SEMITONE + cents * SEMITONE / 100;
        let steps = i32::from(self.bend) * range / 8192 + coarse * SEMITONE + fine * SEMITONE / 64;
        Event::Bend(steps.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }

    fn enter(&mut self, value: u8) -> Option<Event> {
        match self.parameter {
            parameter::BEND_RANGE => self.bend_range = [value, 0],
            parameter::COARSE_TUNING => self.tuning[0] = i32::from(value) - 64,
            parameter::FINE_TUNING => self.tuning[1] = i32::from(value) - 64,
            _ => return None,
        }
        Some(self.pitch())
    }

    fn control(&mut self, number: u8, value: u8, time: u32, score: &mut Score) -> Option<Event> {
        match number {
            controller::PAN => return Some(Event::Pan(((i16::from(value.max(1)) - 64) * 2) as i8)),
            controller::VOLUME => self.volume = value,
            controller::EXPRESSION => self.expression = value,
            controller::PEDAL => self.set_pedal(value >= 64, time, score),
            controller::PARAMETER_HIGH => self.parameter[0] = value,
            controller::PARAMETER_LOW => self.parameter[1] = value,
            controller::UNREGISTERED_LOW | controller::UNREGISTERED_HIGH => {
                self.parameter = parameter::NONE;
            }
            controller::DATA_ENTRY => return self.enter(value),
            controller::DATA_ENTRY_LOW if self.parameter == parameter::BEND_RANGE => {
                self.bend_range[1] = value;
            }
            controller::LOOP_START => score.loop_start = time,
            controller::ALL_SOUND_OFF | controller::ALL_NOTES_OFF.. => {
                self.let_go_of_all(time, score)
            }
            controller::RESET => {
                self.expression = 127;
                self.parameter = parameter::NONE;
                self.set_pedal(false, time, score);
            }
            _ => {}
        }
        let volume = u16::from(self.volume) * u16::from(self.expression) / 127;
        matches!(
            number,
            controller::VOLUME | controller::EXPRESSION | controller::RESET
        )
        .then_some(Event::Volume(volume as u8))
    }

    fn let_go(&mut self, key: u8, time: u32, score: &mut Score) {
        if let Some(found) = self
            .down
            .iter()
            .position(|&note| score.notes[note].key == key)
        {
            let note = self.down.remove(found);
            score.notes[note].end = time;
            if self.pedal {
                self.pedalled.push(note);
            }
        }
    }

    fn set_pedal(&mut self, pressed: bool, time: u32, score: &mut Score) {
        self.pedal = pressed;
        if !pressed {
            self.pedalled
                .drain(..)
                .for_each(|note| score.notes[note].end = time);
        }
    }

    fn let_go_of_all(&mut self, time: u32, score: &mut Score) {
        for note in self.down.drain(..).chain(self.pedalled.drain(..)) {
            score.notes[note].end = time;
        }
    }
}
