//! Gathers a pack's frames (of animations, glyphs and bands alike) and gives them their places.

use std::collections::{HashMap, HashSet};

use hawser::data::{self, Blueprint, Class, Name, Span};
use hawser::gfx::Blend;

use super::palette::Palette;
use super::vram::Vram;
use super::{atlas, palette};
use crate::picture::colours;
use crate::read::ByName;
use crate::read::recolour::Recolour;
use crate::read::sheet::{Frame, Sheet};

/// The rest of the hash table stays free, to keep its searches short.
pub const MOST_ANIMATIONS: usize = data::Animation::SLOTS * 3 / 4;
/// Frames are numbered in 16 bits.
pub const MOST_FRAMES: usize = u16::MAX as usize;

/// A pack's art once it is in VRAM, as much as a later pack needs to know.
#[derive(Clone, Default)]
pub struct Placed {
    /// The number of the next free page.
    pub pages: usize,
    /// The records and the palette of each painted animation.
    animations: HashMap<String, (Vec<data::Frame>, Palette)>,
}

/// Frames that share a palette.
struct Run {
    /// Where their records will be.
    start: usize,
    /// The animation that they are, if any.
    name: Option<String>,
    frames: Vec<Frame>,
    blend: Blend,
}

#[derive(Default)]
pub struct Sprites {
    runs: Vec<Run>,
    /// Runs that use another's texels, and where their records will be.
    recoloured: Vec<(usize, Recolour)>,
    pub frames: usize,
    pub animations: Vec<data::Animation>,
    /// The sheet of each of those that has one.
    sheets: HashMap<Name, Name>,
}

impl Sprites {
    /// Adds frames that have one palette between them, and says where their records will be.
    pub fn add(&mut self, frames: Vec<Frame>, blend: Blend) -> Span {
        self.add_run(None, frames, blend)
    }

    fn add_run(&mut self, name: Option<String>, frames: Vec<Frame>, blend: Blend) -> Span {
        let (start, span) = (self.frames, self.reserve(frames.len()));
        self.runs.push(Run {
            start,
            name,
            frames,
            blend,
        });
        span
    }

    fn reserve(&mut self, frames: usize) -> Span {
        let start = self.frames as u32;
        self.frames += frames;
        Span {
            start,
            len: frames as u32,
        }
    }

    pub fn add_sheets(&mut self, sheets: &ByName<Sheet>) {
        for animation in sheets
            .values()
            .flatten()
            .flat_map(|sheet| &sheet.animations)
        {
            let span = if let Some(recolour) = &animation.recolour {
                self.recoloured.push((self.frames, recolour.clone()));
                self.reserve(animation.frames.len())
            } else {
                self.add_run(
                    Some(animation.name.clone()),
                    animation.frames.clone(),
                    animation.blend,
                )
            };
            let (sheet, _) = animation.name.split_once('/').unwrap_or_default();
            (self.sheets).insert(Name::of(&animation.name), Name::of(sheet));
            self.animations.push(data::Animation {
                name: Name::of(&animation.name),
                first: span.start as u16,
                count: span.len as u16,
                rate: data::Animation::rate(animation.ticks.into()),
                once: animation.once.into(),
            });
        }
    }

    /// The hash table that the game finds animations in. Those of the machines among `kinds` are
    /// drawn by the hundred, so they have the first choice of slots.
    pub fn animation_table(&self, kinds: &[Blueprint]) -> Vec<data::Animation> {
        let machines = kinds.iter().filter(|kind| kind.class == Class::Machine);
        let machines = HashSet::<_>::from_iter(machines.map(|kind| Name::of(kind.name)));
        let is_machine = |it| (self.sheets.get(it)).is_some_and(|sheet| machines.contains(sheet));
        let mut animations = Vec::from_iter(&self.animations);
        animations.sort_by_key(|animation| !is_machine(&animation.name));
        let mut table = vec![data::Animation::default(); data::Animation::SLOTS];
        for animation in animations {
            if let Some(slot) =
                data::Animation::slots(animation.name).find(|&slot| table[slot].name == Name::NONE)
            {
                table[slot] = *animation;
            }
        }
        table
    }

    /// Puts the frames and their palettes in `vram`, and returns their records. A recoloured
    /// animation may use the texels of an `earlier` pack.
    pub fn place(&self, vram: &mut Vram, earlier: &Placed) -> (Vec<data::Frame>, Placed) {
        let sets: Vec<_> = self
            .runs
            .iter()
            .map(|run| colours(run.frames.iter().map(|frame| &frame.picture)))
            .collect();
        let (palettes, chosen) = palette::share(&sets);
        let palette_bits: Vec<u32> = palettes
            .iter()
            .map(|palette| vram.add_palette(palette))
            .collect();

        let mut records = vec![data::Frame::BLANK; self.frames];
        let mut textures = Vec::new();
        for (run, &palette) in self.runs.iter().zip(&chosen) {
            for (frame, record) in run.frames.iter().zip(&mut records[run.start..]) {
                record.mount = frame.mount;
                if !frame.picture.pixels.is_empty() {
                    let texture = palettes[palette].index(&frame.picture);
                    record.texel = palette_bits[palette];
                    record.size = ((texture.height() << 16) | texture.width) as u32;
                    record.offset = frame.offset.map(|at| at as i16);
                    record.page = blend_bits(run.blend);
                    textures.push(texture);
                }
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

        let named = self.runs.iter().zip(&chosen).filter_map(|(run, &palette)| {
            let records = records[run.start..][..run.frames.len()].to_vec();
            Some((run.name.clone()?, (records, palettes[palette].clone())))
        });
        let placed = Placed {
            pages: vram.pages_used(),
            animations: named.collect(),
        };
        self.recolour(&mut records, vram, [&placed, earlier]);
        (records, placed)
    }

    /// Gives each recoloured animation the records of the one that it is like, with a new palette.
    fn recolour(&self, records: &mut [data::Frame], vram: &mut Vram, packs: [&Placed; 2]) {
        let mut added = HashMap::new();
        for (start, Recolour { of, swaps }) in &self.recoloured {
            let Some((frames, palette)) = packs.iter().find_map(|it| it.animations.get(of)) else {
                // Another sheet has taken its name, which has been reported.
                continue;
            };
            let entry = added.entry(palette.swapped(swaps));
            let bits = *entry.or_insert_with_key(|palette| vram.add_palette(palette));
            for (record, &frame) in records[*start..].iter_mut().zip(frames) {
                *record = data::Frame {
                    texel: bits | (frame.texel & 0xFFFF),
                    ..frame
                };
            }
        }
    }
}

fn blend_bits(blend: Blend) -> u16 {
    match blend {
        Blend::Opaque => 0,
        _ => data::Frame::BLENDED | ((blend as u16) << 5),
    }
}
