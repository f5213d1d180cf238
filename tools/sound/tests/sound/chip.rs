//! A plain model of the SPU's voices, to add up what a [`Log`] would sound like.
//!
//! It has no reverb, and it interpolates in straight lines. That lets through more treble than
//! the hardware does, so its peaks are a little higher.

use hawser::audio::{Tone, VOICES};
use hawser::data::sound::SAMPLES_START;
use sound::adpcm::{BLOCK_BYTES, BLOCK_SAMPLES, END, LOOP_START, REPEAT};

use crate::studio::{Deed, Log};

pub const RATE: f64 = 44_100.0;

/// Decodes a sample as the hardware does, following its flags.
pub struct Decoder<'a> {
    ram: &'a [u8],
    block: usize,
    index: usize,
    loop_start: usize,
    history: [i32; 2],
    stopped: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(ram: &'a [u8], block: usize) -> Self {
        Self {
            ram,
            block,
            index: 0,
            loop_start: 0,
            history: [0, 0],
            stopped: false,
        }
    }
}

impl Iterator for Decoder<'_> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.stopped {
            return None;
        }
        let block = &self.ram[self.block..][..BLOCK_BYTES];
        let weights =
            [[0, 0], [60, 0], [115, -52], [98, -55], [122, -60]][usize::from(block[0] >> 4)];
        let nibble = u16::from(block[2 + self.index / 2] >> (self.index % 2 * 4));
        let sample = i32::from((nibble << 12) as i16 >> (block[0] & 15))
            + ((self.history[0] * weights[0]) >> 6)
            + ((self.history[1] * weights[1]) >> 6);
        self.history = [sample.clamp(-32768, 32767), self.history[0]];

        if block[1] & LOOP_START != 0 {
            self.loop_start = self.block;
        }
        self.index = (self.index + 1) % BLOCK_SAMPLES;
        if self.index == 0 {
            self.stopped = block[1] & (END | REPEAT) == END;
            self.block = if block[1] & END != 0 {
                self.loop_start
            } else {
                self.block + BLOCK_BYTES
            };
        }
        Some(self.history[0] as f32 / 32768.0)
    }
}

struct Voice<'a> {
    decoder: Decoder<'a>,
    tone: Tone,
    between: [f32; 2],
    fraction: u32,
    level: f32,
    rising: bool,
    released: bool,
}

impl Voice<'_> {
    fn next(&mut self) -> Option<f32> {
        let speed =
            |rate: u16, step: u16| f32::from(step - rate % 4) / (16u64 << (rate / 4)) as f32;
        let [low, high] = self.tone.envelope;
        if self.released {
            self.level *= 1.0 - speed((high & 0x1F) << 2, 8).min(1.0);
        } else if self.rising {
            self.level = (self.level + speed((low >> 8) & 0x7F, 7)).min(1.0);
            self.rising = self.level < 1.0;
        } else if high & 0x4000 != 0 {
            self.level *= 1.0 - speed((high >> 6) & 0x7F, 8);
        }
        self.fraction += u32::from(self.tone.pitch);
        while self.fraction >= 0x1000 {
            self.fraction -= 0x1000;
            self.between = [self.between[1], self.decoder.next()?];
        }
        let [from, to] = self.between;
        let sample = from + (to - from) * self.fraction as f32 / 4096.0;
        (self.rising || self.level > 1e-4).then_some(sample * self.level)
    }
}

/// The sum of the voices, left and right, where 1 is the most that the chip can put out.
pub fn mix(samples: &[u8], log: &Log, seconds: f64) -> Vec<[f32; 2]> {
    let mut voices: [Option<Voice>; VOICES] = Default::default();
    let mut deeds = log.deeds.iter().peekable();
    let mut frame = |index| {
        while let Some(&(_, number, deed)) = deeds.next_if(|deed| deed.0 * RATE <= index as f64) {
            match (deed, &mut voices[number]) {
                (Deed::Start(tone), voice) => {
                    let start = usize::from(tone.address) * 8 - SAMPLES_START as usize;
                    *voice = Some(Voice {
                        decoder: Decoder::new(samples, start),
                        tone,
                        between: [0.0; 2],
                        fraction: 0,
                        level: 0.0,
                        rising: true,
                        released: false,
                    });
                }
                (Deed::Release, Some(voice)) => (voice.rising, voice.released) = (false, true),
                (Deed::Volume(volume), Some(voice)) => voice.tone.volume = volume,
                (Deed::Pitch(pitch), Some(voice)) => voice.tone.pitch = pitch,
                _ => {}
            }
        }
        let mut sum = [0.0; 2];
        for slot in &mut voices {
            let Some(voice) = slot else { continue };
            let volume = voice.tone.volume.map(|side| f32::from(side) / 16384.0);
            match voice.next() {
                Some(sample) => sum = [sum[0] + sample * volume[0], sum[1] + sample * volume[1]],
                None => *slot = None,
            }
        }
        sum
    };
    (0..(seconds * RATE) as usize).map(&mut frame).collect()
}

pub fn peak(frames: &[[f32; 2]]) -> f32 {
    frames
        .as_flattened()
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}
