//! The shared pack: the cast, the interface, the font, the card icon and the sound bank.

use std::path::Path;

use hawser::data::pack::SHARED_RESIDENT_BYTES;
use hawser::data::{Glyph, Name, Par};
use hawser::gfx::Blend;

use super::palette::Palette;
use super::sprites::{MOST_ANIMATIONS, MOST_FRAMES, Placed, Sprites};
use super::survey::Survey;
use super::tables::{Gazette, Story, Tables, append};
use super::vram::{PAGES, PALETTES, Vram};
use crate::budget::{Budgets, Unit};
use crate::compiled::Contents;
use crate::lasting::Lasting;
use crate::parts::{self, Measure};
use crate::picture::{OPAQUE, Picture};
use crate::read::shared::{ICON_FRAMES, ICON_SIDE};
use crate::world::World;
use problem::Problems;

/// The pack before the areas are known. They cannot be laid out until its art has been.
pub struct Draft {
    tables: Tables,
    sprites: Sprites,
    vram: Vram,
    pub placed: Placed,
}

pub fn draft(world: &World, sound_bank: &[u8], problems: &mut Problems) -> Draft {
    let mut tables = Tables {
        sound_bank: sound_bank.to_vec(),
        ..Tables::default()
    };
    // Every area is listed here as well, so that a menu can name one that is not loaded.
    for area in &world.areas {
        let record = super::area::record(world, area, &mut tables, problems);
        tables.area.extend(record);
    }
    let shared = &world.shared;
    let mut sprites = Sprites::default();
    for (&character, glyph) in shared.font.iter().flat_map(|font| &font.glyphs) {
        let frame = sprites.add(vec![glyph.frame.clone()], Blend::Opaque).start as u16;
        tables.glyphs.push(Glyph {
            character: character.into(),
            frame,
            advance: glyph.advance,
        });
    }
    sprites.add_sheets(&shared.sheets);
    let mut vram = Vram::shared();
    let placed;
    (tables.frames, placed) = sprites.place(&mut vram, &Placed::default());
    tables.animations = sprites.animation_table(&world.kinds);
    tables.card_icon = shared.card_icon.as_ref().map(card_icon).unwrap_or_default();
    Draft {
        tables,
        sprites,
        vram,
        placed,
    }
}

/// Adds what is said of the `areas`, and returns the pack's contents.
pub fn emit(
    draft: Draft,
    world: &World,
    areas: &[Contents],
    lasting: &[Lasting],
    sound: &sound::Parts,
    problems: &mut Problems,
) -> Contents {
    let Draft {
        mut tables,
        sprites,
        vram,
        ..
    } = draft;
    let mut story = Story::default();
    for run in &world.pars {
        story.pars.push(Par {
            room: Name::of(&run.area).join(Name::of(&run.room)),
            title: tables.string(&run.title),
            ticks: run.ticks.into(),
            ghost: append(&mut story.ghosts, run.ghost.iter().copied()),
        });
    }
    if let Some((start, beats)) = &world.demo {
        (story.demo_start, story.demo) = (vec![*start], beats.clone());
    }
    let surveys = areas.iter().map(|area| Survey::of(&world.kinds, area));
    let places = (world.areas.iter()).map(|area| area.settings.as_ref()?.place);
    let (mut surveys, places): (Vec<_>, Vec<_>) = surveys.zip(places).unzip();
    let mut gazette = Gazette::default();
    super::yard::emit(&mut surveys, &places, &mut gazette);
    for survey in &surveys {
        super::marks::emit(survey, &mut gazette);
    }
    super::itinerary::emit(&surveys, &mut tables, &mut story, &mut gazette);
    gazette.bundle().write(&mut story.gazetteer);
    let facts = super::facts::emit(world, lasting, &mut story, problems);
    story.bundle().write(&mut tables.game);

    let resident = tables.words();
    let mut budgets = Budgets::new("shared", Path::new("sprites"), problems).under(&world.root);
    let sheets_by = |measure| move || parts::sheets(&world.shared.sheets, measure);
    let parts = || parts::shared(world, sound, Measure::Records);
    let ram = resident.len() * 4;
    budgets.share("RAM", ram, SHARED_RESIDENT_BYTES, Unit::Bytes, parts);
    let parts = sheets_by(Measure::Texels);
    budgets.share("VRAM pages", vram.pages_used(), PAGES, Unit::Pages, parts);
    let (used, parts) = (vram.palettes_used(), sheets_by(Measure::Palettes));
    budgets.share("palettes", used, PALETTES, Unit::Count, parts);
    let (used, parts) = (sprites.animations.len(), sheets_by(Measure::Animations));
    budgets.share("animations", used, MOST_ANIMATIONS, Unit::Count, parts);
    let parts = sheets_by(Measure::Frames);
    budgets.blame("frames", sprites.frames, MOST_FRAMES, Unit::Count, parts);
    Contents {
        name: "shared".into(),
        resident,
        uploads: vram.uploads(),
        budgets: [budgets.finish(), facts].concat(),
    }
}

/// The icon as a memory card holds it: a palette, in which only black has the top bit, then the frames.
fn card_icon(picture: &Picture) -> Vec<u8> {
    let palette = Palette::new(&picture.colours());
    let colours = palette.entries().map(|colour| {
        if colour == OPAQUE {
            colour
        } else {
            colour & !OPAQUE
        }
    });
    let mut bytes: Vec<u8> = colours
        .iter()
        .flat_map(|colour| colour.to_le_bytes())
        .collect();
    for frame in 0..ICON_FRAMES {
        let texture = palette.index(&picture.cell([ICON_SIDE; 2], frame, 0));
        bytes.extend(
            texture
                .indices
                .chunks_exact(2)
                .map(|pair| pair[0] | (pair[1] << 4)),
        );
    }
    bytes
}
