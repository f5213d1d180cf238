//! Which files take how much of each budget. It is worked out only when one is passed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use hawser::data::{self, Bundle, Name};

use crate::emit::palette::Palette;
use crate::picture::{Picture, colours};
use crate::read::area::Area;
use crate::read::sheet::Sheet;
use crate::read::{ByName, dialogue};
use crate::world::World;
use problem::Part;

/// What is counted of some pictures.
#[derive(Clone, Copy)]
pub enum Measure {
    /// Bytes of VRAM.
    Texels,
    /// Bytes once compressed, roughly.
    Packed,
    Palettes,
    Animations,
    Frames,
    /// Bytes of main RAM.
    Records,
}

impl Measure {
    /// Each run of pictures has one palette.
    fn of(self, runs: &[Vec<&Picture>]) -> usize {
        let frames = runs.iter().map(Vec::len).sum();
        let distinct = || runs.iter().flatten().copied().collect::<BTreeSet<_>>();
        match self {
            Self::Texels => distinct().iter().map(|it| it.pixels.len() / 2).sum(),
            Self::Packed => packed_bytes(runs),
            Self::Palettes => {
                let each = runs.iter().map(|run| colours(run.iter().copied()));
                each.collect::<BTreeSet<_>>().len()
            }
            Self::Animations => runs.len(),
            Self::Frames => frames,
            Self::Records => frames * size_of::<data::Frame>(),
        }
    }

    /// The remedy for a picture that takes too much of this.
    fn remedy(self) -> &'static str {
        match self {
            Self::Texels => "make it smaller, or remove some frames",
            Self::Packed => "make it smaller, or calm its noise and dither",
            Self::Palettes => "use the same colours throughout it",
            Self::Animations => "remove some rows, or move it to another `sprites` folder",
            Self::Frames | Self::Records => {
                "remove some frames, or move it to another `sprites` folder"
            }
        }
    }
}

fn packed_bytes(runs: &[Vec<&Picture>]) -> usize {
    const QUICK: u8 = 6;
    let mut bytes = Vec::new();
    for run in runs {
        let palette = Palette::new(&colours(run.iter().copied()));
        for texture in run.iter().map(|picture| palette.index(picture)) {
            let pairs = texture.indices.chunks_exact(2);
            bytes.extend(pairs.map(|pair| pair[0] | (pair[1] << 4)));
        }
    }
    miniz_oxide::deflate::compress_to_vec(&bytes, QUICK).len()
}

pub fn sheets(sheets: &ByName<Sheet>, measure: Measure) -> Vec<Part> {
    let part = |sheet: &Sheet| {
        let is_of_texels = matches!(measure, Measure::Texels | Measure::Packed);
        let runs = (sheet.animations.iter())
            .filter(|animation| animation.recolour.is_none() || !is_of_texels)
            .map(|animation| Vec::from_iter(animation.frames.iter().map(|frame| &frame.picture)));
        let amount = measure.of(&Vec::from_iter(runs));
        Part::new(&sheet.file, amount, measure.remedy())
    };
    sheets.values().flatten().map(part).collect()
}

/// The different tiles that `area` places, by the file that they come from.
fn tiles_by_file(area: &Area) -> BTreeMap<&Path, BTreeSet<&Picture>> {
    let mut by_file: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    let maps = area.rooms.values().flatten();
    for tile in maps.flat_map(|map| map.layers.iter().flatten().flatten()) {
        let pictures = by_file.entry(tile.order.0.as_path()).or_default();
        pictures.insert(&tile.picture);
    }
    by_file
}

pub fn tiles(area: &Area) -> Vec<Part> {
    let remedy = "use fewer different tiles; each flip counts, and each pile of layers";
    let files = tiles_by_file(area).into_iter();
    Vec::from_iter(files.map(|(file, tiles)| Part::new(file, tiles.len(), remedy)))
}

/// An area's sheets, bands and tiles.
pub fn art(area: &Area, measure: Measure) -> Vec<Part> {
    let mut pictures = tiles_by_file(area);
    let backdrops = area.settings.iter().flat_map(|it| it.backdrops.values());
    for band in backdrops.flatten().flat_map(|backdrop| &backdrop.bands) {
        let known = pictures.entry(&band.file).or_default();
        known.insert(&band.picture);
    }
    let remedy = match measure {
        Measure::Texels => "use less of it",
        _ => measure.remedy(),
    };
    let scenery = pictures.into_iter().map(|(file, pictures)| {
        let runs = Vec::from_iter(pictures.into_iter().map(|picture| vec![picture]));
        Part::new(file, measure.of(&runs), remedy)
    });
    scenery.chain(sheets(&area.sheets, measure)).collect()
}

/// The main RAM of an area's rooms, dialogue and tunes, which were compiled to `bundle`.
pub fn tables(area: &Area, bundle: Bundle, sound: &sound::Parts) -> Vec<Part> {
    let rooms = area.rooms.iter().filter_map(|(name, map)| {
        let room = bundle.rooms.iter().find(|it| it.name == Name::of(name))?;
        let bytes = (room.back.len + room.main.len + room.front.len) as usize
            + size_of_val(room.props.of(bundle.props))
            + size_of_val(room.placements.of(bundle.placements));
        let remedy = "shrink it: each tile that is painted takes a little over a byte";
        Some(Part::new(&map.as_ref()?.site.file, bytes, remedy))
    });
    let scripts = area.scripts.iter().flat_map(BTreeMap::values).flatten();
    let said = scripts.flatten().map(|page| page.text.len()).sum::<usize>()
        + size_of_val(bundle.pages)
        + size_of_val(bundle.scripts);
    let dialogue = Part::new(&area.folder.join(dialogue::FILE), said, "say less");
    let tunes = (sound.area_tunes.iter())
        .filter(|(tune, _)| plays(bundle, *tune))
        .map(|(_, part)| part.clone());
    rooms.chain([dialogue]).chain(tunes).collect()
}

/// Whether any room of an area has `tune`.
pub fn plays(area: Bundle, tune: Name) -> bool {
    (area.rooms.iter()).any(|room| room.tune == tune || room.boss_tune == tune)
}

/// The shared sheets by `measure`, and the main RAM of the shared tunes and the demo.
pub fn shared(world: &World, sound: &sound::Parts, measure: Measure) -> Vec<Part> {
    let demo = world.demo.iter().map(|(_, beats)| {
        let remedy = "record a shorter one";
        Part::new(Path::new("demo.rec"), size_of_val(&beats[..]), remedy)
    });
    let tunes = sound.resident_tunes.iter().cloned();
    let sheets = sheets(&world.shared.sheets, measure);
    demo.chain(tunes).chain(sheets).collect()
}
