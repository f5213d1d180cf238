//! Gathers a pack's frames (of animations, glyphs and bands alike) and gives them their places.

use hawser::data::{self, Name, Span};
use hawser::gfx::Blend;

use super::vram::Vram;
use super::{atlas, palette};
use crate::picture::colours;
use crate::read::ByName;
use crate::read::sheet::{Frame, Sheet};

/// The rest of the hash table stays free, to keep its searches short.
pub const MOST_ANIMATIONS: usize = data::Animation::SLOTS * 3 / 4;
/// Frames are numbered in 16 bits.
pub const MOST_FRAMES: usize = u16::MAX as usize;

#[derive(Default)]
pub struct Sprites {
    /// Runs of frames that share a palette.
    runs: Vec<(Vec<Frame>, Blend)>,
    pub frames: usize,
    pub animations: Vec<data::Animation>,
}

impl Sprites {
    /// Adds frames that have one palette between them, and says where their records will be.
    pub fn add(&mut self, frames: Vec<Frame>, blend: Blend) -> Span {
        let span = Span {
            start: self.frames as u32,
            len: frames.len() as u32,
        };
        self.frames += frames.len();
        self.runs.push((frames, blend));
        span
    }

    pub fn add_sheets(&mut self, sheets: &ByName<Sheet>) {
        for animation in sheets
            .values()
            .flatten()
            .flat_map(|sheet| &sheet.animations)
        {
            let span = self.add(animation.frames.clone(), animation.blend);
            self.animations.push(data::Animation {
                name: Name::of(&animation.name),
                first: span.start as u16,
                count: span.len as u16,
                rate: data::Animation::rate(animation.ticks.into()),
                once: animation.once.into(),
            });
        }
    }

    /// The hash table that the game finds animations in.
    pub fn animation_table(&self) -> Vec<data::Animation> {
        let mut table = vec![data::Animation::default(); data::Animation::SLOTS];
        for animation in &self.animations {
            if let Some(slot) =
                data::Animation::slots(animation.name).find(|&slot| table[slot].name == Name::NONE)
            {
                table[slot] = *animation;
            }
        }
        table
    }

    /// Puts the frames and their palettes in `vram`, and returns their records.
    pub fn place(&self, vram: &mut Vram) -> Vec<data::Frame> {
        let sets: Vec<_> = self
            .runs
            .iter()
            .map(|(frames, _)| colours(frames.iter().map(|frame| &frame.picture)))
            .collect();
        let (palettes, chosen) = palette::share(&sets);
        let palette_bits: Vec<u32> = palettes
            .iter()
            .map(|palette| vram.add_palette(palette))
            .collect();

        let mut records = Vec::new();
        let mut textures = Vec::new();
        for ((frames, blend), &palette) in self.runs.iter().zip(&chosen) {
            for frame in frames {
                let mut record = data::Frame {
                    mount: frame.mount,
                    ..data::Frame::BLANK
                };
                if !frame.picture.pixels.is_empty() {
                    let texture = palettes[palette].index(&frame.picture);
                    record.texel = palette_bits[palette];
                    record.size = ((texture.height() << 16) | texture.width) as u32;
                    record.offset = frame.offset.map(|at| at as i16);
                    record.page = blend_bits(*blend);
                    textures.push(texture);
                }
                records.push(record);
            }
        }
        for (record, spot) in records
            .iter_mut()
            .filter(|record| record.size != 0)
            .zip(atlas::pack(&textures, vram))
        {
            record.texel |= spot.texel_bits();
            record.page |= spot.page_bits();
        }
        records
    }
}

fn blend_bits(blend: Blend) -> u16 {
    match blend {
        Blend::Opaque => 0,
        _ => data::Frame::BLENDED | ((blend as u16) << 5),
    }
}
