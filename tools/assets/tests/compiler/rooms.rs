//! What a map says is what the game is told.

use hawser::data::{Door, Name, Place, Placement, Prop, Shape};
use hawser::name;
use hawser_assets::Sketch;

use crate::pictures::{Image, Vram};
use crate::project::*;

#[test]
fn objects_become_doors_actors_and_props() {
    let compiled = Project::new().compile().unwrap();
    let area = compiled.areas[0].bundle();
    let room = area.rooms[0];
    assert_eq!(
        (room.name, area.text(room.title), room.size),
        (name!("quay"), "Zoé's Quay", [24, 16])
    );
    assert_eq!(
        (room.start, room.weather, room.tint),
        ([24, 240], 1, 0x80_8080)
    );
    let to = Place {
        area: name!("dock"),
        room: name!("quay"),
        spot: name!("west"),
    };
    assert_eq!(
        room.doors.of(area.doors)[1],
        Door {
            turnstile: 0,
            fence: room.doors.of(area.doors)[1].fence,
            name: name!("east"),
            to,
            corner: [368, 192],
            size: [16, 48],
            outward: [1, 0]
        }
    );
    let id = |own| name!("dock").join(name!("quay")).join(own);
    let walker = Placement {
        kind: name!("walker"),
        id: id(Name(3)),
        feet: [100, 240],
        size: [0; 2],
        left: 0,
        way_in: 0,
        shut_to: u16::MAX,
        properties: [3, 1, 0, 0],
    };
    let properties = [name!("hello").0, name!("power").0, 0, 0];
    let desk = Placement {
        kind: name!("terminal"),
        id: id(name!("desk")),
        feet: [210, 240],
        size: [20, 30],
        properties,
        ..walker
    };
    assert_eq!(room.placements.of(area.placements), [walker, desk]);
    assert_eq!(
        room.props.of(area.props),
        [Prop {
            animation: name!("robot/glow"),
            at: [60, 240],
            reach: [5, 7],
            layer: 0,
            mirrored: 0
        }]
    );
    let listed = compiled.shared.bundle();
    assert_eq!(
        (listed.area[0].name, listed.text(listed.area[0].title)),
        (name!("dock"), "The Café's Dock")
    );
}

#[test]
fn a_tile_object_is_drawn_where_tiled_shows_it() {
    let collection = r#"<tileset firstgid="50" name="props" tilewidth="12" tileheight="10" tilecount="1" columns="0">
        <tile id="0" x="0" y="10" width="12" height="10"><image source="../../../sprites/robot.png" width="36" height="20"/></tile>
    </tileset><layer"#;
    for (number, x, mirrored) in [(50, 42, 0), (0x8000_0000_u32 + 50, 50, 1)] {
        let object =
            format!(r#"<object id="9" gid="{number}" x="40" y="100" width="12" height="10"/>"#);
        let project = Project::new()
            .edit(SHEET_TOML, "[6, 9]", "[2, 9]")
            .edit(ROOM, "<layer", collection)
            .with_object(&object);
        let prop = project.compile().unwrap().areas[0].bundle().props[0];
        assert_eq!(
            (prop.animation, prop.at, prop.mirrored),
            (name!("robot/glow"), [x, 99], mirrored)
        );
        project
            .edit(ROOM, r#"y="100" width="12""#, r#"y="100" width="24""#)
            .is_refused(ROOM, &["stretched"]);
    }
}

/// The picture and shape of each cell of the main layer.
pub fn main_layer(project: &Project) -> Vec<Option<(Vec<u16>, Shape)>> {
    let compiled = project.compile().unwrap();
    let (area, vram) = (compiled.areas[0].bundle(), Vram::new(&[&compiled.areas[0]]));
    let tiles = area
        .layer(area.rooms[0].main)
        .cells(area.rooms[0].size)
        .map(|cell| Some(&area.tiles[usize::from(cell)]).filter(|_| cell != 0));
    tiles
        .map(|tile| tile.map(|tile| (vram.tile(tile), Shape::of(tile))))
        .collect()
}

#[test]
fn flipped_tiles_are_baked_and_slopes_turn_with_them() {
    const ACROSS: u32 = 1 << 31;
    const DOWN: u32 = 1 << 30;
    const DIAGONAL: u32 = 1 << 29;
    type Source = fn(usize, usize) -> (usize, usize);
    let cases: [(usize, u32, Source, Shape); 7] = [
        (0, 0, |x, y| (x, y), Shape::Solid),
        (0, DOWN, |x, y| (x, 15 - y), Shape::Solid),
        (0, ACROSS | DOWN, |x, y| (15 - x, 15 - y), Shape::Solid),
        (0, DIAGONAL | DOWN, |x, y| (15 - y, x), Shape::Solid),
        (1, ACROSS, |x, y| (15 - x, y), Shape::SlopeDown),
        (1, DIAGONAL, |x, y| (y, x), Shape::SlopeUp),
        // A quarter turn clockwise.
        (1, DIAGONAL | ACROSS, |x, y| (y, 15 - x), Shape::SlopeDown),
    ];
    for (tile, flips, source, shape) in cases {
        let project = Project::new().edit(ROOM, ",3,", &format!(",{},", flips + tile as u32 + 1));
        let expected = Image::new(16, 16, |x, y| {
            tile_pixel(tile, source(x, y).0, source(x, y).1)
        });
        assert_eq!(
            main_layer(&project)[COLUMNS * 9 + 17],
            Some((expected.halfwords(), shape)),
            "{flips:x}"
        );
    }
}

/// Paints `rows` at the top left of the room, `#` with tile 3 and `/` with the slope, and says
/// which tiles the compiler chose. `members` are the attributes and properties of tiles 3 and up.
fn chosen(members: &[(&str, &[(&str, &str)])], rows: &[&str]) -> Vec<String> {
    let tiles = members
        .iter()
        .zip(3..)
        .map(|((attributes, properties), id)| {
            let properties = properties
                .iter()
                .chain(&[("terrain", "iron")])
                .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
            format!(
                r#"<tile id="{id}" {attributes}><properties>{}</properties></tile>"#,
                properties.collect::<String>()
            )
        });
    let mut cells = main_cells();
    for (row, marks) in rows.iter().enumerate() {
        for (column, mark) in marks.chars().enumerate() {
            cells[row * COLUMNS + column] = [('#', 4), ('/', 2)]
                .iter()
                .find(|(known, _)| *known == mark)
                .map_or(0, |&(_, number)| number);
        }
    }
    let project = Project::new().edit(
        TILESET,
        "</tileset>",
        &format!("{}</tileset>", tiles.collect::<String>()),
    );
    let layer = main_layer(&project.with_layers(&[&layer("main", &cells), OBJECTS]));
    // A tile's number is in the red of its pixels.
    let mark = |cell: &Option<(Vec<u16>, Shape)>| {
        cell.as_ref().map_or('.', |(pixels, _)| {
            char::from(b'0' + (pixels[255] & 31) as u8 / 4)
        })
    };
    rows.iter()
        .zip(layer.chunks(COLUMNS))
        .map(|(marks, cells)| cells[..marks.len()].iter().map(mark).collect())
        .collect()
}

const SOLID: &str = r#"type="solid""#;

#[test]
fn the_most_exact_rule_wins_and_the_maps_edge_repeats() {
    let members: [(&str, &[_]); 5] = [
        (SOLID, &[]),
        (SOLID, &[("rule", "?.? ?#? ???")]),
        (SOLID, &[("rule", "?.? ?#. ???")]),
        (SOLID, &[("rule", "?^? ?#? ???")]),
        // It fits everywhere and is the most exact, but would change what the ground does.
        (r#"type="ledge""#, &[("rule", "?.? ### ???")]),
    ];
    assert_eq!(
        chosen(&members, &["#.....", "#./...", "#####.", "#####."]),
        ["3.....", "3.1...", "34645.", "33333."]
    );
}

#[test]
fn phase_and_depth_limit_where_a_tile_goes() {
    let members: [(&str, &[_]); 3] = [
        (SOLID, &[]),
        (SOLID, &[("depth", "2"), ("phase", "0,0,2,1")]),
        (SOLID, &[("depth", "3")]),
    ];
    assert_eq!(
        chosen(&members, &["#####.", "#####.", "#####.", "#####."]),
        ["55533.", "55533.", "43433.", "33333."]
    );
}

#[test]
fn variants_are_drawn_by_their_probability() {
    let members: [(&str, &[_]); 3] = [
        (SOLID, &[]),
        (r#"type="solid" probability="0.25""#, &[]),
        (r#"type="solid" probability="0""#, &[]),
    ];
    let marks = chosen(&members, &["########################"; 10]).concat();
    assert!(
        (30..=66).contains(&marks.matches('4').count()),
        "about a fifth of 240: {marks}"
    );
    assert!(!marks.contains('5'));
}

#[test]
fn back_tiles_that_cannot_be_seen_are_dropped() {
    let project = Project::new().with_layers(&[
        &layer("back", &[5; COLUMNS * ROWS]),
        &layer("main", &main_cells()),
        OBJECTS,
    ]);
    let compiled = project.compile().unwrap();
    let area = compiled.areas[0].bundle();
    let is_drawn = area
        .layer(area.rooms[0].back)
        .cells(area.rooms[0].size)
        .map(|cell| cell != 0);
    assert!(is_drawn.eq(main_cells().iter().map(|&cell| cell == 0)));
}

#[test]
fn a_sketch_is_a_room_like_any_other() {
    let rows = [
        vec!["!=/\\uUDd#G"],
        vec![""; 13],
        vec!["####################"],
    ]
    .concat();
    let room = Sketch::new("trial", &rows).start([40, 224]).actor(
        "terminal",
        [80, 224],
        &[("script", "extra"), ("signal", "go")],
    );
    let compiled = Project::new().compile().unwrap();
    let rooms = [room.actor("lift", [120, 224], &[("signal", "go"), ("left", "true")])];
    let contents = compiled
        .sketched_area("dock", &rooms, "[extra]\nZoé: Hi.")
        .unwrap();
    let area = contents.bundle();
    let shapes = area
        .layer(area.rooms[0].main)
        .cells(area.rooms[0].size)
        .take(10)
        .map(|cell| Shape::of(&area.tiles[usize::from(cell)]));
    assert!(shapes.eq(Shape::ALL[1..].iter().map(|&(shape, _)| shape)));
    assert_eq!(
        (
            area.area[0].start,
            area.rooms.len(),
            area.placements[1].left,
            area.scripts.len()
        ),
        (name!("trial"), 1, 1, 2)
    );
    assert!(
        compiled
            .sketched_area("dock", &rooms, "")
            .unwrap_err()
            .to_string()
            .contains("no script `extra`")
    );
}

#[test]
fn a_room_is_found_by_its_name_or_its_path() {
    let compiled = Project::new().compile().unwrap();
    assert_eq!(
        [compiled.find_room("quay"), compiled.find_room("dock/quay")],
        [Ok(("dock", "quay")), Ok(("dock", "quay"))]
    );
    assert_eq!(
        compiled.find_room("qauy"),
        Err("there is no room `qauy`: did you mean `quay`?".into())
    );
}
