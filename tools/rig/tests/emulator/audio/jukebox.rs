//! The game with its sound bank rewritten in RAM, so that a test chooses what it plays.

use std::path::Path;

use anyhow::{Context, Result};
use hawser::data::Name;
use hawser::data::sound::{Bank, CYCLES_PER_SECOND, Effect, Instrument, MIDDLE_C};
use hawser::data::tune::{Event, PULSES_PER_BEAT, PackedEvent, Track, Tune};
use hawser::input::Pad;
use rig::{Console, Setup};

/// The tune that the first tick asks for.
const FIRST_TUNE: Name = Name::of("title");

/// The game's sound, as the build has it.
pub fn compile() -> Result<sound::Bank> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    Ok(sound::compile(&assets).map_err(|mut problems| problems.remove(0))?)
}

/// A console that has loaded everything and not yet ticked, and a copy of its bank's tables.
pub struct Jukebox {
    pub console: Console<'static>,
    pub compiled: sound::Bank,
    pub effects: Vec<Effect>,
    pub instruments: Vec<Instrument>,
    pub tunes: Vec<Tune>,
    tracks: Vec<Track>,
    events: Vec<PackedEvent>,
    address: u32,
}

impl Jukebox {
    pub fn new(setup: Setup) -> Result<Self> {
        let compiled = compile()?;
        let mut console = rig::boot(Setup {
            scripted: true,
            ..setup
        })?;
        let found = memchr::memmem::find(&console.ram()?, &compiled.resident);
        let address = 0x8000_0000 + found.context("the bank is not in RAM")? as u32;

        let words: Vec<u32> = compiled
            .resident
            .chunks(4)
            .map(bytemuck::pod_read_unaligned)
            .collect();
        let bank = Bank::new(bytemuck::cast_slice(&words)).context("the bank is unreadable")?;
        Ok(Self {
            console,
            effects: bank.effects.to_vec(),
            instruments: bank.instruments.to_vec(),
            tunes: bank.tunes.to_vec(),
            tracks: bank.tracks.to_vec(),
            events: bank.events.to_vec(),
            address,
            compiled,
        })
    }

    /// The row of `assets/instruments/NAME.wav`.
    pub fn instrument(&self, name: &str) -> usize {
        self.compiled
            .instruments
            .iter()
            .position(|row| row == name)
            .unwrap()
    }

    /// Has the title screen play another of the game's tunes.
    pub fn choose(&mut self, tune: &str) {
        if self.compiled.area_tunes.contains_key(tune) {
            self.make_resident(tune);
        }
        let chosen = *self
            .tunes
            .iter()
            .find(|row| row.name == Name::of(tune))
            .unwrap();
        self.tunes.fill(Tune {
            name: FIRST_TUNE,
            ..chosen
        });
    }

    /// Writes an area's tune over the first of the resident ones.
    fn make_resident(&mut self, tune: &str) {
        let bytes = self.compiled.for_area(|name| name == Name::of(tune));
        let words: Vec<u32> = bytes
            .unwrap()
            .chunks(4)
            .map(bytemuck::pod_read_unaligned)
            .collect();
        let bank = Bank::new(bytemuck::cast_slice(&words)).unwrap();
        self.tunes[0] = bank.tunes[0];
        self.tracks[..bank.tracks.len()].copy_from_slice(bank.tracks);
        self.events[..bank.events.len()].copy_from_slice(bank.events);
    }

    /// Has the title screen play each of `instruments` in turn for ever, dry and unfading, at 120
    /// beats a minute: `key` for `length` pulses, and the next note `period` pulses after.
    pub fn metronome(&mut self, instruments: &[usize], key: u8, length: u16, period: u32) {
        let tempo = Event::Tempo(CYCLES_PER_SECOND / 2 / PULSES_PER_BEAT);
        let turns = instruments.len() as u32;
        for (turn, &row) in instruments.iter().enumerate() {
            let events = [
                tempo,
                Event::Volume(127),
                Event::Rest(turn as u32 * period),
                Event::Note {
                    key,
                    velocity: 127,
                    length,
                },
                Event::Rest((turns - turn as u32) * period),
                Event::End,
            ];
            let start = turn * events.len();
            self.events[start..][..events.len()]
                .copy_from_slice(&events.map(|event| PackedEvent::new(event, 0)));
            let (instrument, start) = (row as u16, start as u16);
            self.tracks[turn] = Track {
                instrument,
                start,
                restart: start,
                padding: 0,
            };
            self.instruments[row].reverb = 0;
            self.instruments[row].sample.envelope = [0x00FF, 0x1FC0];
        }
        self.tunes.fill(Tune {
            name: FIRST_TUNE,
            first_track: 0,
            tracks: turns as u16,
        });
    }

    /// Like [`Jukebox::metronome`], with one stored sample to each sample of the output.
    pub fn untransposed(&mut self, instruments: &[usize], length: u16, period: u32) {
        instruments
            .iter()
            .for_each(|&row| self.instruments[row].sample.tuning = 0);
        self.metronome(instruments, MIDDLE_C, length, period);
    }

    /// Writes the tables back and runs the first tick. The tune then plays with no more ticks.
    pub fn start(&mut self) -> Result<()> {
        let Self {
            effects,
            instruments,
            tunes,
            tracks,
            events,
            ..
        } = &*self;
        let mut bytes = Vec::new();
        Bank {
            effects,
            instruments,
            tunes,
            tracks,
            events,
        }
        .write(|piece| bytes.extend(piece));
        self.console.poke(self.address, &bytes)?;
        self.console.take_sound();
        self.console.play([Pad::IDLE])?;
        Ok(())
    }

    /// Runs on, and returns all the sound since the start or the last call.
    pub fn listen(&mut self, frames: u32) -> Vec<[i16; 2]> {
        self.console.run(frames);
        self.console.take_sound()
    }
}
