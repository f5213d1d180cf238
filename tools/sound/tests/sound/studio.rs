//! Makes the files that tests compile, and plays the result.

use std::f64::consts::TAU;
use std::path::{Path, PathBuf};
use std::process::Command;

use hawser::audio::{Output, Player, Reverb, Sounds, Tone, Volume};
use hawser::data::Name;
use hawser::data::sound::{Bank, CYCLES_PER_SECOND};
use midly::{Format, Header, MetaMessage, MidiMessage, Smf, Timing, TrackEvent, TrackEventKind};
use sound::Problem;
use tempfile::TempDir;

/// The game's own assets.
pub fn assets() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets")
}

/// Runs ffmpeg and returns what it wrote to standard output.
pub fn ffmpeg(input: &Path, arguments: &str) -> Vec<u8> {
    let mut command = Command::new("ffmpeg");
    command
        .args(["-v", "error", "-i"])
        .arg(input)
        .args(arguments.split(' '));
    let output = command
        .output()
        .expect("these tests need ffmpeg on the PATH");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}

/// The ratio of `wanted` to its difference from `got`, in decibels.
pub fn signal_to_noise(wanted: &[f32], got: &[f32]) -> f32 {
    let signal: f32 = wanted.iter().map(|sample| sample * sample).sum();
    let noise: f32 = wanted.iter().zip(got).map(|(a, b)| (a - b).powi(2)).sum();
    10.0 * (signal / noise).log10()
}

pub fn sine(hertz: f64, rate: u32, count: usize) -> Vec<f32> {
    let sample = |index| (0.8 * (TAU * hertz * index as f64 / f64::from(rate)).sin()) as f32;
    (0..count).map(sample).collect()
}

/// A 16-bit mono WAV file, looping between the first and last samples given. Like many editors'
/// files, it has a chunk of odd length before the samples.
pub fn wav(samples: &[f32], rate: u32, repeat: Option<[u32; 2]>) -> Vec<u8> {
    let chunk = |name: &[u8], body: &[u8]| {
        [
            name,
            &(body.len() as u32).to_le_bytes(),
            body,
            &[0][..body.len() % 2],
        ]
        .concat()
    };
    let words = |words: &[u32]| {
        words
            .iter()
            .flat_map(|w| w.to_le_bytes())
            .collect::<Vec<u8>>()
    };
    let data: Vec<u8> = samples
        .iter()
        .flat_map(|s| ((s * 32767.0) as i16).to_le_bytes())
        .collect();
    let mut body = b"WAVE".to_vec();
    body.extend(chunk(
        b"fmt ",
        &words(&[0x1_0001, rate, rate * 2, 0x10_0002]),
    ));
    body.extend(chunk(b"note", b"odd"));
    body.extend(chunk(b"data", &data));
    if let Some([first, last]) = repeat {
        body.extend(chunk(
            b"smpl",
            &words(&[0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0]),
        ));
    }
    chunk(b"RIFF", &body)
}

/// One track of a MIDI file, timed in quarter notes.
#[derive(Clone, Default)]
pub struct Staff(Vec<(f64, TrackEventKind<'static>)>);

impl Staff {
    pub fn send(mut self, beat: f64, channel: u8, message: MidiMessage) -> Self {
        self.0.push((
            beat,
            TrackEventKind::Midi {
                channel: channel.into(),
                message,
            },
        ));
        self
    }

    pub fn meta(mut self, beat: f64, message: MetaMessage<'static>) -> Self {
        self.0.push((beat, TrackEventKind::Meta(message)));
        self
    }

    pub fn tempo(self, beat: f64, beats_a_minute: u32) -> Self {
        self.meta(
            beat,
            MetaMessage::Tempo((60_000_000 / beats_a_minute).into()),
        )
    }

    pub fn control(self, beat: f64, controller: u8, value: u8) -> Self {
        let (controller, value) = (controller.into(), value.into());
        self.send(beat, 0, MidiMessage::Controller { controller, value })
    }

    pub fn strike(self, beat: f64, channel: u8, key: u8, velocity: u8) -> Self {
        self.send(
            beat,
            channel,
            MidiMessage::NoteOn {
                key: key.into(),
                vel: velocity.into(),
            },
        )
    }

    pub fn note(self, beat: f64, length: f64, key: u8) -> Self {
        let off = MidiMessage::NoteOff {
            key: key.into(),
            vel: 64.into(),
        };
        self.strike(beat, 0, key, 127).send(beat + length, 0, off)
    }
}

/// A MIDI file: of format 0 if it has one track.
pub fn midi(ticks_per_beat: u16, staves: &[Staff]) -> Vec<u8> {
    let format = if staves.len() == 1 {
        Format::SingleTrack
    } else {
        Format::Parallel
    };
    let mut file = Smf::new(Header::new(format, Timing::Metrical(ticks_per_beat.into())));
    for Staff(events) in staves {
        let mut events = events.clone();
        events.sort_by(|a, b| a.0.total_cmp(&b.0));
        let last = events.last().map_or(0.0, |event| event.0);
        events.push((last, TrackEventKind::Meta(MetaMessage::EndOfTrack)));
        let mut now = 0;
        let timed = events.into_iter().map(|(beat, kind)| {
            let tick = (beat * f64::from(ticks_per_beat)).round() as u32;
            TrackEvent {
                delta: (tick - std::mem::replace(&mut now, tick)).into(),
                kind,
            }
        });
        file.tracks.push(timed.collect());
    }
    let mut bytes = Vec::new();
    file.write_std(&mut bytes).unwrap();
    bytes
}

/// A folder of assets, which starts with an organ (programs 1 to 8) that plays 22,050 samples a
/// second at key 69, and a drum (36).
pub struct Studio(TempDir);

impl Studio {
    pub fn new() -> Self {
        let settings = "organ = { root = 69, volume = 0, programs = [[1, 8]] }\n\
                        drum = { drums = [[36, 0]] }";
        Self(TempDir::new().unwrap())
            .with("instruments/instruments.toml", settings)
            .with(
                "instruments/organ.wav",
                wav(&sine(441.0, 22_050, 700), 22_050, Some([0, 699])),
            )
            .with(
                "instruments/drum.wav",
                wav(&sine(90.0, 22_050, 2205), 22_050, None),
            )
    }

    pub fn with(self, file: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.path(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
        self
    }

    pub fn with_tune(self, staff: Staff) -> Self {
        self.with("music/tune.mid", midi(480, &[staff]))
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn compile(&self) -> Result<sound::Bank, Vec<Problem>> {
        sound::compile(self.0.path())
    }
}

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Start(Tone),
    Release,
    Volume(Volume),
    Pitch(u16),
    Reverb(Reverb),
}

/// Records each deed with its time in seconds, and its voice.
#[derive(Default)]
pub struct Log {
    pub deeds: Vec<(f64, usize, Deed)>,
    now: f64,
}

impl Log {
    pub fn starts(&self) -> Vec<(f64, usize, Tone)> {
        let start = |&(time, voice, deed)| match deed {
            Deed::Start(tone) => Some((time, voice, tone)),
            _ => None,
        };
        self.deeds.iter().filter_map(start).collect()
    }
}

impl Output for Log {
    fn start(&mut self, voice: usize, tone: Tone) {
        self.deeds.push((self.now, voice, Deed::Start(tone)));
    }
    fn release(&mut self, voice: usize) {
        self.deeds.push((self.now, voice, Deed::Release));
    }
    fn set_volume(&mut self, voice: usize, volume: Volume) {
        self.deeds.push((self.now, voice, Deed::Volume(volume)));
    }
    fn set_pitch(&mut self, voice: usize, pitch: u16) {
        self.deeds.push((self.now, voice, Deed::Pitch(pitch)));
    }
    fn set_reverb(&mut self, reverb: Reverb) {
        self.deeds.push((self.now, 0, Deed::Reverb(reverb)));
    }
    fn commit(&mut self) {}
}

/// A player, a bank and a log, in an area that plays the first tune.
pub struct Session {
    pub player: Player,
    pub sounds: Sounds,
    pub log: Log,
    resident: Vec<u32>,
    area: Vec<u32>,
}

impl Session {
    pub fn new(bank: &sound::Bank, tune: &str) -> Self {
        Self {
            player: Player::new(),
            sounds: Sounds {
                tune: Name::of(tune),
                ..Sounds::default()
            },
            log: Log::default(),
            resident: aligned(&bank.resident),
            area: area_playing(bank, tune),
        }
    }

    /// Leaves the area, and after `seconds` arrives in one that plays `tune`.
    pub fn load(&mut self, bank: &sound::Bank, seconds: f64, tune: &str) {
        self.player.leave_area();
        self.area.clear();
        self.run(seconds);
        self.area = area_playing(bank, tune);
    }

    /// Sends the requests, then services the player `rate` times a second.
    pub fn run_at(&mut self, seconds: f64, rate: u32) -> &Log {
        let bank = Bank::new(bytemuck::cast_slice(&self.resident)).unwrap();
        let area = Bank::new(bytemuck::cast_slice(&self.area)).unwrap_or(Bank::EMPTY);
        self.player.request(&self.sounds);
        self.sounds.cues.clear();
        let cycles = CYCLES_PER_SECOND / rate;
        for _ in 0..(seconds * f64::from(rate)).round() as u32 {
            self.log.now += f64::from(cycles) / f64::from(CYCLES_PER_SECOND);
            self.player
                .advance_in_area(&bank, &area, cycles, &mut self.log);
        }
        &self.log
    }

    pub fn run(&mut self, seconds: f64) -> &Log {
        self.run_at(seconds, 1000)
    }
}

fn area_playing(bank: &sound::Bank, tune: &str) -> Vec<u32> {
    aligned(&bank.for_area(|name| name == Name::of(tune)).unwrap())
}

pub fn aligned(bytes: &[u8]) -> Vec<u32> {
    bytes.chunks(4).map(bytemuck::pod_read_unaligned).collect()
}
