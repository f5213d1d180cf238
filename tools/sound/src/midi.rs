//! Reads a MIDI file into a score: notes with lengths, and the controls of each channel.

use std::collections::BTreeMap;

use hawser::data::sound::{CYCLES_PER_SECOND, SEMITONE};
use hawser::data::tune::{Event, MAX_VALUE, PULSES_PER_BEAT};
use midly::{Format, MetaMessage, MidiMessage, Smf, Timing, TrackEventKind};

use crate::Problem;
use crate::score::{Note, Score};

/// The longest tune, in quarter notes.
const MAX_BEATS: u64 = 4096;
const MAX_EVENTS: usize = 20_000;
const DEFAULT_MICROSECONDS_PER_BEAT: u32 = 500_000;
const EXPORT: &str = "export it again as a standard MIDI file of format 0 or 1";

/// The controllers that are understood.
mod controller {
    pub const DATA_ENTRY: u8 = 6;
    pub const VOLUME: u8 = 7;
    pub const PAN: u8 = 10;
    pub const EXPRESSION: u8 = 11;
    pub const PEDAL: u8 = 64;
    pub const UNREGISTERED_LOW: u8 = 98;
    pub const UNREGISTERED_HIGH: u8 = 99;
    pub const PARAMETER_LOW: u8 = 100;
    pub const PARAMETER_HIGH: u8 = 101;
    /// Where the loop starts, by the custom of RPG Maker.
    pub const LOOP_START: u8 = 111;
    pub const ALL_SOUND_OFF: u8 = 120;
    pub const RESET: u8 = 121;
    pub const ALL_NOTES_OFF: u8 = 123;
}

/// What a synthesiser remembers about a channel.
struct Channel {
    program: u8,
    volume: u8,
    expression: u8,
    pedal: bool,
    /// The parameter that data entry sets. `[0, 0]` is the bend's range.
    parameter: [u8; 2],
    bend_range: u8,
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
            parameter: [127, 127],
            bend_range: 2,
            down: Vec::new(),
            pedalled: Vec::new(),
        }
    }
}

/// Reads a file of format 0 or 1.
pub fn read(bytes: &[u8]) -> Result<Score, Problem> {
    let events = merge(bytes)?;
    let mut score = Score::default();
    score
        .tempos
        .push((0, tempo(DEFAULT_MICROSECONDS_PER_BEAT)?));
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
            TrackEventKind::Meta(message) => {
                annotate(time, message, &mut score)
                    .map_err(|problem| problem.at(score.place(time)))?;
            }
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
    Ok(score)
}

/// The events of all tracks in order, timed in pulses.
fn merge(bytes: &[u8]) -> Result<Vec<(u32, TrackEventKind<'_>)>, Problem> {
    // A rate in film frames starts with a set bit. The parser overflows on one of those.
    let in_frames = || Problem::new("is timed in film frames", "export it timed in beats (PPQ)");
    if bytes.starts_with(b"MThd") && bytes.get(12).is_some_and(|&byte| byte >= 0x80) {
        return Err(in_frames());
    }
    let file = Smf::parse(bytes)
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
            if tick > MAX_BEATS * per_beat {
                return Err(Problem::new(
                    format!("lasts over {MAX_BEATS} beats"),
                    "shorten it",
                ));
            }
            events.push((tick, event.kind));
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

fn tempo(microseconds_per_beat: u32) -> Result<Event, Problem> {
    let seconds = f64::from(microseconds_per_beat) / 1e6;
    let beats_a_minute = 60.0 / seconds;
    if !(21.0..=1000.0).contains(&beats_a_minute) {
        let fault = format!("the tempo is {beats_a_minute:.0} beats a minute");
        return Err(Problem::new(fault, "keep it from 21 to 1000"));
    }
    let cycles = seconds * f64::from(CYCLES_PER_SECOND) / f64::from(PULSES_PER_BEAT);
    Ok(Event::Tempo((cycles.round() as u32).min(MAX_VALUE)))
}

fn annotate(time: u32, message: MetaMessage, score: &mut Score) -> Result<(), Problem> {
    match message {
        MetaMessage::Tempo(microseconds) => score.tempos.push((time, tempo(microseconds.into())?)),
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
    Ok(())
}

impl Channel {
    fn receive(&mut self, channel: u8, time: u32, message: MidiMessage, score: &mut Score) {
        let control = match message {
            MidiMessage::NoteOn { key, vel } if vel > 0 => {
                let (key, velocity, program) = (key.as_int(), vel.as_int(), self.program);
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
                let steps = i32::from(bend.as_int()) * i32::from(self.bend_range) * SEMITONE;
                Some(Event::Bend((steps / 8192) as i16))
            }
            MidiMessage::Controller { controller, value } => {
                if controller == controller::RESET {
                    score.controls.push((channel, time, Event::Bend(0)));
                }
                self.control(controller.as_int(), value.as_int(), time, score)
            }
            _ => None,
        };
        score
            .controls
            .extend(control.map(|event| (channel, time, event)));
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
                self.parameter = [127, 127];
            }
            controller::DATA_ENTRY if self.parameter == [0, 0] => self.bend_range = value,
            controller::LOOP_START => score.loop_start = time,
            controller::ALL_SOUND_OFF | controller::ALL_NOTES_OFF => {
                self.let_go_of_all(time, score)
            }
            controller::RESET => {
                self.expression = 127;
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
