//! An area's pack: its sprites, backdrops, dialogue, tiles and rooms.

use hawser::data::pack::AREA_RESIDENT_BYTES;
use hawser::data::{self, Bundle, Layer, Name};

use super::room::{NO_BACKDROP, RoomWriter};
use super::sprites::{MOST_ANIMATIONS, MOST_FRAMES, Placed, Sprites};
use super::tables::{Tables, append};
use super::tiles::{MOST_TILES, Tiles};
use super::vram::{PAGES, PALETTES, Vram};
use super::{band, fill, plot};
use crate::budget::{Budgets, Unit};
use crate::compiled::Contents;
use crate::names::Names;
use crate::parts::{self, Measure};
use crate::read::area::{Area, Settings};
use crate::read::backdrop::Backdrop;
use crate::world::World;
use problem::{Problems, Site};

/// Lays out `area`, whose actors may wait for `signals`.
///
/// With `art`, the sprites' and backdrops' records are copied from that earlier bundle of the same
/// area. That saves nearly all the work, and leaves nothing to upload.
pub fn emit(
    world: &World,
    area: &Area,
    signals: Option<&Names>,
    art: Option<Bundle>,
    sound: &sound::Bank,
    shared_art: &Placed,
    problems: &mut Problems,
) -> Contents {
    let mut tables = Tables::default();
    let mut sprites = Sprites::default();
    tables.area = record(world, area, &mut tables, problems)
        .into_iter()
        .collect();
    if let Some(art) = art {
        tables.frames = art.frames.to_vec();
        tables.backdrops = art.backdrops.to_vec();
        tables.sky_stops = art.sky_stops.to_vec();
        tables.bands = art.bands.to_vec();
        sprites.frames = art.frames.len();
        let animations = art.animations.iter().copied();
        sprites.animations = animations.filter(|slot| slot.name != Name::NONE).collect();
    } else {
        sprites.add_sheets(&area.sheets);
        if let Some(settings) = &area.settings {
            write_backdrops(settings, &mut tables, &mut sprites);
        }
    }
    write_scripts(area, &mut tables);

    // The first room is where the game goes when it is asked for one that is not there.
    let mut rooms: Vec<_> = area
        .rooms
        .iter()
        .filter_map(|(name, map)| Some((name, map.as_ref()?)))
        .collect();
    rooms.sort_by_key(|&(name, _)| {
        area.settings
            .as_ref()
            .is_some_and(|settings| settings.start.0 != *name)
    });
    let (tiles, cells) = Tiles::of(rooms.iter().map(|&(_, map)| map));
    for (&(name, map), cells) in rooms.iter().zip(cells) {
        RoomWriter {
            world,
            signals,
            area,
            name,
            map,
        }
        .write(cells, &mut tables, problems);
        if !tables
            .rooms
            .last()
            .is_some_and(hawser::data::Room::stands_alone)
        {
            plot::emit(name, map, &mut sprites);
        }
    }

    let plays = |tune| parts::plays(tables.bundle(), tune);
    let tunes = sound.for_area(plays).map_err(|problem| {
        let fault = format!("its tune `{}` {}", problem.place, problem.fault);
        Site::new(&area.folder).problem(fault, problem.remedy)
    });
    tables.sound_bank = problems.keep(tunes).unwrap_or_default();

    let mut vram = Vram::area(shared_art.pages);
    let pictures;
    (tables.tiles, pictures) = tiles.place(&mut vram);
    let (records, _) = sprites.place(&mut vram, shared_art);
    let copied = tables.frames.len();
    tables.frames.extend(&records[copied..]);
    tables.animations = sprites.animation_table(&world.kinds);
    let scenery = fill::Scenery::new(tables.bundle(), [&world.shared.sheets, &area.sheets]);
    let fills = tables
        .rooms
        .iter()
        .zip(&rooms)
        .map(|(room, (_, map))| scenery.check(room, &map.site, problems));
    let worst_fill = fills.max().unwrap_or(0);

    let resident = tables.words();
    let mut budgets = Budgets::new(&area.name, &area.folder, problems).under(&world.root);
    let art_by = |measure| move || parts::art(area, measure);
    let sheets_by = |measure| move || parts::sheets(&area.sheets, measure);
    let ram = resident.len() * 4;
    budgets.share("RAM", ram, AREA_RESIDENT_BYTES, Unit::Bytes, || {
        let sheets = parts::sheets(&area.sheets, Measure::Records);
        [parts::tables(area, tables.bundle(), &sound.parts), sheets].concat()
    });
    let thing = "VRAM pages, with the shared ones";
    budgets.share(thing, vram.pages_used(), PAGES, Unit::Pages, || {
        let shared = parts::sheets(&world.shared.sheets, Measure::Texels);
        [parts::art(area, Measure::Texels), shared].concat()
    });
    let (palettes, parts) = (vram.palettes_used(), art_by(Measure::Palettes));
    budgets.share("palettes", palettes, PALETTES, Unit::Count, parts);
    let parts = || parts::tiles(area);
    budgets.share("tiles", pictures, MOST_TILES, Unit::Count, parts);
    let thing = "tiles, counting one again where it collides differently";
    let (used, most) = (tables.tiles.len() - 1, Layer::TILES - 1);
    budgets.blame(thing, used, most, Unit::Count, parts);
    let (used, parts) = (sprites.animations.len(), sheets_by(Measure::Animations));
    budgets.blame("animations", used, MOST_ANIMATIONS, Unit::Count, parts);
    let parts = sheets_by(Measure::Frames);
    budgets.blame("frames", sprites.frames, MOST_FRAMES, Unit::Count, parts);
    budgets.note(
        "fill of the worst view",
        worst_fill,
        fill::MOST_PERCENT,
        Unit::Percent,
    );
    Contents {
        name: area.name.clone(),
        resident,
        uploads: if art.is_some() {
            Vec::new()
        } else {
            vram.uploads()
        },
        budgets: budgets.finish(),
    }
}

/// What is said of the area as a whole, with its title in `tables`.
pub fn record(
    world: &World,
    area: &Area,
    tables: &mut Tables,
    problems: &mut Problems,
) -> Option<data::Area> {
    let settings = area.settings.as_ref()?;
    let (start, site) = &settings.start;
    if !area.rooms.contains_key(start) {
        problems.add(site.unknown("room", start, area.rooms.keys()));
    }
    for (tune, site) in settings.tune.iter().chain(&settings.boss_tune) {
        problems.keep(world.tune(tune, site));
    }
    let (title, site) = &settings.title;
    if title.is_empty() {
        problems.add(site.problem(
            "the area has no title",
            "give it one: saves are listed by it",
        ));
    }
    let title = tables.string(&problems.keep(world.title(title, site))?);
    Some(data::Area {
        name: Name::of(&area.name),
        title,
        start: Name::of(start),
    })
}

fn write_backdrops(settings: &Settings, tables: &mut Tables, sprites: &mut Sprites) {
    let black = Backdrop::black();
    let named = settings
        .backdrops
        .iter()
        .map(|(name, backdrop)| (name.as_str(), backdrop.as_ref().unwrap_or(&black)));
    for (name, backdrop) in named.chain([(NO_BACKDROP, &black)]) {
        let sky = append(&mut tables.sky_stops, backdrop.sky.iter().copied());
        let bands = append(
            &mut tables.bands,
            backdrop.bands.iter().map(|band| band::emit(band, sprites)),
        );
        tables.backdrops.push(data::Backdrop {
            name: Name::of(name),
            sky,
            bands,
        });
    }
}

fn write_scripts(area: &Area, tables: &mut Tables) {
    for (name, pages) in area.scripts.iter().flatten() {
        let pages = pages.iter().flatten().map(|page| data::Page {
            portrait: Name::of(&page.portrait),
            speaker: tables.string(&page.speaker),
            text: tables.string(&page.text),
        });
        let pages: Vec<_> = pages.collect();
        let pages = append(&mut tables.pages, pages);
        tables.scripts.push(data::Script {
            name: Name::of(name),
            pages,
        });
    }
}
