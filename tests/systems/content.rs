//! How much game there is, counted from the compiled assets and the actor table.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use hawser::actors::KINDS;
use hawser::actors::guns;
use hawser::actors::parts::goods::Goods;
use hawser::data::{Bundle, Itinerary, Name, Placement, Property, Room, TILE, Value};
use hawser::gfx::SCREEN;
use hawser::world::Kind;

use crate::bench::*;

/// The areas from a new game to the ending, with their names.
fn story() -> Vec<(&'static str, Bundle<'static>)> {
    let chapters = Itinerary::of(&GAME.shared.bundle()).chapters.iter();
    let areas = chapters.map(|chapter| {
        let mut areas = GAME.areas.iter();
        let area = areas.find(|area| Name::of(&area.name) == chapter.area);
        area.expect("a chapter has an area")
    });
    areas
        .map(|area| (area.name.as_str(), area.bundle()))
        .collect()
}

fn kind_of(placed: &Placement) -> &'static Kind {
    let kind = KINDS.iter().find(|kind| kind.id == placed.kind);
    kind.expect("a placed kind is in the table")
}

fn properties(placed: &Placement) -> impl Iterator<Item = (&'static Property, u32)> {
    kind_of(placed).properties.iter().zip(placed.properties)
}

fn is_set(placed: &Placement, name: &str) -> bool {
    properties(placed).any(|(property, value)| property.name == name && value != 0)
}

/// The `idea` of a room, which only its map holds.
fn idea(area: &str, room: &str) -> String {
    let path = format!("assets/areas/{area}/rooms/{room}.tmx");
    let map = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
    let value = map.split_once(r#"<property name="idea" value=""#);
    let idea = value.and_then(|(_, rest)| rest.split('"').next());
    idea.unwrap_or_default().to_lowercase()
}

/// How many rooms of the story have an idea and a shape that no earlier one has, and what is wrong
/// with the rest.
fn originals() -> (usize, Vec<String>) {
    let (mut ideas, mut shapes) = (BTreeMap::new(), BTreeMap::new());
    let (mut count, mut faults) = (0, Vec::new());
    for (area, bundle) in story() {
        for (_, name) in GAME.rooms().filter(|place| place.0 == area) {
            let room = bundle.rooms.iter().find(|room| room.name == Name::of(name));
            let cells = bundle.layer(room.unwrap().main).cells(room.unwrap().size);
            let shape = cells.map(|cell| bundle.tiles[usize::from(cell)].shape);
            let idea = idea(area, name);
            let has_idea = idea.split(' ').count() >= 4;
            match (
                ideas.insert(idea, name),
                shapes.insert(Vec::from_iter(shape), name),
            ) {
                _ if !has_idea => faults.push(format!("{area}/{name} has no idea")),
                (Some(twin), _) => faults.push(format!("{area}/{name} has the idea of {twin}")),
                (_, Some(twin)) => faults.push(format!("{area}/{name} has the shape of {twin}")),
                (None, None) => count += 1,
            }
        }
    }
    (count, faults)
}

#[test]
fn a_hundred_rooms_have_an_idea_and_a_shape_of_their_own() {
    let (count, faults) = originals();
    assert!(count >= 100, "only {count} have: {faults:#?}");
}

#[test]
#[ignore = "a room may begin as a copy of another, but not be released as one"]
fn every_room_has_an_idea_and_a_shape_of_its_own() {
    assert_eq!(originals().1, [""; 0]);
}

#[test]
fn no_two_rooms_or_areas_have_the_same_title() {
    let mut owners = BTreeMap::new();
    for area in &GAME.areas {
        let bundle = area.bundle();
        let rooms = GAME
            .rooms()
            .filter(|place| place.0 == area.name)
            .map(|(_, name)| {
                let room = bundle.rooms.iter().find(|room| room.name == Name::of(name));
                (room.unwrap().title, format!("{}/{name}", area.name))
            });
        for (title, owner) in rooms.chain([(bundle.area[0].title, area.name.clone())]) {
            let title = bundle.text(title).to_lowercase();
            let words = title.trim_start_matches("the ").to_owned();
            let other = owners.insert(words, owner.clone());
            assert_eq!(other, None, "{owner} is called \"{title}\" too");
        }
    }
}

/// Run with `--nocapture` to see the counts.
#[test]
fn the_game_is_all_there() {
    let story = story();
    let rooms = || {
        story
            .iter()
            .flat_map(|(_, area)| area.rooms)
            .filter(|room| room.aside == 0)
    };
    let placed = || story.iter().flat_map(|(_, area)| area.placements);
    let count = |wanted: fn(&Placement) -> bool| placed().filter(|placed| wanted(placed)).count();

    let pixels = |room: &Room| i32::from(room.size[0]) * i32::from(room.size[1]) * TILE * TILE;
    let screens = rooms().map(pixels).sum::<i32>() / (SCREEN.x * SCREEN.y);

    // Mites are hatched, and not placed.
    let met = |kind: &&Kind| kind.name == "mite" || placed().any(|placed| placed.kind == kind.id);
    let enemies = fighters().filter(met).count();
    let drivable = machines()
        .filter(|kind| kind.base.is_none())
        .filter(met)
        .count();

    let has_boss = |(name, area): &&(&str, Bundle)| {
        let mut kinds = area.placements.iter().map(kind_of);
        kinds.any(|kind| is_boss(kind) && kind.area == Some(name))
    };
    let bosses = story.iter().filter(has_boss).count();

    let goods = placed().flat_map(properties);
    let gear: Vec<_> = goods
        .filter(|(property, _)| property.value == Value::Choice(Goods::WORDS))
        .map(|(_, choice)| Goods::chosen(choice as usize).gear)
        .collect();
    let guns = (guns::GUNS.iter())
        .filter(|gun| gun.gear.is_empty() || gear.contains(&gun.gear))
        .count();

    let themes: BTreeSet<_> = story.iter().map(|(_, area)| area.rooms[0].tune).collect();
    let music = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/music");
    let scores = [music.join("areas"), music].map(|folder| folder.read_dir().unwrap());
    let tunes: BTreeSet<_> = (scores.into_iter().flatten())
        .filter_map(|entry| std::fs::read(entry.unwrap().path()).ok())
        .collect();

    for (what, found, least) in [
        ("areas", story.len(), 6),
        ("rooms", rooms().count(), 100),
        ("screens", screens as usize, 500),
        ("kinds of machine and vermin", enemies, 20),
        ("kinds that can be driven", drivable, 18),
        ("guns that can be had", guns, 6),
        ("bosses in their areas' overlays", bosses, 6),
        ("secrets", count(|placed| is_set(placed, "secret")), 20),
        (
            "captives",
            count(|placed| kind_of(placed).name == "captive"),
            12,
        ),
        ("areas' own tunes", themes.len(), 6),
        ("tunes", tunes.len(), 9),
    ] {
        println!("{found} {what}");
        assert!(found >= least, "{found} {what}, and not {least}");
    }
}

#[test]
fn a_player_who_holds_his_way_through_a_door_to_another_area_walks_on() {
    let (story, mut links) = (story(), 0);
    for (name, area) in &story {
        for door in area.doors.iter().filter(|it| it.to.area != Name::of(name)) {
            let far = GAME.assets(door.to.area).unwrap().area;
            let room = far.rooms.iter().find(|it| it.name == door.to.room).unwrap();
            let mut doors = room.doors.of(far.doors).iter();
            let back = doors.find(|it| it.name == door.to.spot).unwrap();
            assert_eq!(back.outward, door.outward.map(|it| -it), "from {name}");
            links += 1;
        }
    }
    assert!(links >= 8, "{links}");
}
