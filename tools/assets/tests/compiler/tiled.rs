//! Ordinary work in Tiled is honoured, or else named. What is not in the game is no fault.

use hawser::data::{Name, Prop, Shape};
use hawser::name;

use crate::pictures::{CLEAR, Image};
use crate::project::*;
use crate::rooms::main_layer;

/// Where the room has its ledge.
const SPOT: usize = COLUMNS * 9 + 17;

fn one_tile(at: usize, tile: u32) -> Vec<u32> {
    let mut cells = vec![0; COLUMNS * ROWS];
    cells[at] = tile;
    cells
}

/// The room, with layers under and over its own.
fn between(under: &str, over: &str) -> Project {
    Project::new().with_layers(&[under, &layer("main", &main_cells()), OBJECTS, over])
}

fn set(element: &str, attributes: &str) -> String {
    element.replacen(' ', &format!(" {attributes} "), 1)
}

fn properties(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

/// With more said of some tiles, and tile 3 in place of the ledge.
fn with_tiles(tiles: &str) -> Project {
    let project = Project::new().edit(TILESET, "</tileset>", &format!("{tiles}</tileset>"));
    project.edit(ROOM, ",3,", ",4,")
}

fn drawn(shapes: &str) -> Project {
    with_tiles(&format!(
        r#"<tile id="3"><objectgroup>{shapes}</objectgroup></tile>"#
    ))
}

fn shape(project: &Project) -> Shape {
    main_layer(project)[SPOT].as_ref().unwrap().1
}

#[test]
fn a_terrain_tile_that_is_turned_stays_as_it_was_painted() {
    let member = |id| {
        format!(
            r#"<tile id="{id}">{}</tile>"#,
            properties("terrain", "spikes")
        )
    };
    for flips in 1..8_u32 {
        let turned = format!(",{},", (flips << 29) + 4);
        let cell =
            |tiles: &str| main_layer(&with_tiles(tiles).edit(ROOM, ",4,", &turned))[SPOT].clone();
        assert_eq!(cell(&(member(3) + &member(4))), cell(""), "{flips}");
    }
}

#[test]
fn a_tile_collides_as_it_is_drawn_in_the_collision_editor() {
    let polygon =
        |points| format!(r#"<object id="1" x="0" y="16"><polygon points="{points}"/></object>"#);
    let half = |y| format!(r#"<object id="{y}" y="{y}" width="16" height="8"/>"#);
    for (shapes, wanted) in [
        (
            r#"<object id="1" x="0.3" y="0.7" width="15.5" height="16"/>"#.into(),
            Shape::Solid,
        ),
        (
            r#"<object id="1" x="16" width="16" height="16" rotation="90"/>"#.into(),
            Shape::Solid,
        ),
        (half(0) + &half(8), Shape::Solid),
        (set(&half(0), r#"type="ledge""#), Shape::Ledge),
        (polygon("0,0 16,-16 16,0"), Shape::SlopeUp),
        (polygon("0,0 0.4,-15.5 16,0"), Shape::SlopeDown),
        (polygon("0,0 16,-8 16,0"), Shape::RampUpLow),
        (polygon("0,0 0,-8 16,-16 16,0"), Shape::RampUpHigh),
        (polygon("0,0 0,-16 16,-8 16,0"), Shape::RampDownHigh),
        (polygon("0,0 0,-8 16,0"), Shape::RampDownLow),
    ] {
        assert_eq!(shape(&drawn(&shapes)), wanted, "{shapes}");
    }
    drawn(&half(8)).is_refused(
        TILESET,
        &["tile 3", "collision shape", "give the tile a class"],
    );
    let classed = drawn(&half(8)).edit(TILESET, r#"id="3""#, r#"id="3" type="grip""#);
    classed.is_like(
        &with_tiles(r#"<tile id="3" type="grip"/>"#),
        "went by the class `grip`",
    );
}

#[test]
fn shapes_in_an_embedded_tileset_have_numbers_of_their_own() {
    let solid =
        r#"<tile id="0"><objectgroup><object id="1" width="16" height="16"/></objectgroup></tile>"#;
    let inline = TILESET_BODY.replace("tiles.png", "../tiles.png");
    let inline = inline.replace(r#"<tile id="0" type="solid"/>"#, solid);
    let project = Project::new().edit(ROOM, r#"source="../tiles.tsx"/>"#, &inline);
    project.is_like(&Project::new(), "");
}

#[test]
fn objects_take_the_properties_of_their_layer_and_its_groups() {
    let grouped = |name, value| {
        let group = format!("<group>{}{OBJECTS}</group>", properties(name, value));
        Project::new().with_layers(&[&layer("main", &main_cells()), &group])
    };
    let prop_layer = |project: Project| project.compile().unwrap().areas[0].bundle().props[0].layer;
    assert_eq!(prop_layer(grouped("layer", "front")), Prop::FRONT);
    assert_eq!(
        prop_layer(Project::new().with_object(&properties("layer", "far"))),
        Prop::FAR
    );
    // The walker has a range of its own.
    grouped("range", "7").is_like(&Project::new(), "");
    grouped("owner", "me").is_like(&Project::new(), "ignored the property `owner`");
    grouped("layr", "front").is_refused(ROOM, &["layer `things`", "did you mean `layer`?"]);
}

#[test]
fn props_overlap_as_tiled_shows_them() {
    let glow = properties("animation", "robot/glow");
    let project = Project::new().with_object(&format!(
        r#"<object id="9" type="prop" x="60" y="244">{glow}</object>"#
    ));
    let heights = |project: &Project| {
        let compiled = project.compile().unwrap();
        Vec::from_iter(
            compiled.areas[0]
                .bundle()
                .props
                .iter()
                .map(|prop| prop.at[1]),
        )
    };
    assert_eq!(heights(&project), [240, 244]);
    let listed = project.edit(ROOM, "<objectgroup", r#"<objectgroup draworder="index""#);
    assert_eq!(heights(&listed), [244, 240]);
}

#[test]
fn what_is_hidden_is_left_out() {
    const HIDDEN: &str = r#"visible="0""#;
    let clean = Project::new();
    let junk = |name| {
        set(
            &layer(name, &one_tile(5, 77)),
            r#"offsetx="3" parallaxx="2""#,
        )
    };
    let guide = r#"<imagelayer visible="0" parallaxx="0.2"><image source="/a.jpg"/></imagelayer>"#;
    let doodles = r#"<objectgroup visible="0"><object id="1"><ellipse/></object></objectgroup>"#;
    between(&set(&junk("sketch"), HIDDEN), guide).is_like(&clean, "");
    between(doodles, "").is_like(&clean, "");
    let old = format!(
        r#"<group {HIDDEN} tintcolor="red">{}</group>"#,
        junk("main")
    )
    .replace("red", "#ff0000");
    between(&old, "").is_like(&clean, "left out the hidden layer `main`");
    let lost = r#"<object id="9" template="lost.tx" visible="0"/>"#;
    clean
        .clone()
        .with_object(lost)
        .is_like(&clean, "left out the hidden object 9");

    let no_doors = clean.edit(ROOM, "<objectgroup", &format!("<objectgroup {HIDDEN}"));
    let problems = no_doors.compile().map(drop).unwrap_err().to_string();
    assert!(
        problems.contains("left out the hidden layer `things`"),
        "{problems}"
    );
}

#[test]
fn a_tile_or_a_tileset_is_at_fault_only_if_it_is_placed() {
    let animated = r#"<tile id="3"><animation><frame tileid="1" duration="9"/></animation></tile>"#;
    let ruled = format!(r#"<tile id="3">{}</tile>"#, properties("rule", "#"));
    for (tile, fault) in [
        (animated, "animate"),
        (r#"<tile id="3" type="lava"/>"#, "`lava`"),
        (&ruled, "`rule`"),
    ] {
        with_tiles(tile).is_refused(TILESET, &["tile 3", fault]);
        with_tiles(tile)
            .edit(ROOM, ",4,", ",3,")
            .is_like(&Project::new(), "");
    }
    let inline = |side, image| {
        format!(
            r#"name="b" tilewidth="{side}" tileheight="16" tilecount="1" columns="1"><image source="{image}" width="128" height="16"/></tileset>"#
        )
    };
    for (tileset, fault) in [
        (r#"source="../lost.tsx"/>"#.into(), "no file"),
        (
            r#"source="../../../../far.tsx"/>"#.into(),
            "outside the asset folder",
        ),
        (inline(16, "lost.png"), "no file"),
        (inline(32, "../tiles.png"), "not 16 x 16"),
    ] {
        let project = between(&format!(r#"<tileset firstgid="50" {tileset}"#), "");
        project.is_like(&Project::new(), "");
        project.edit(ROOM, ",3,", ",50,").is_refused(ROOM, &[fault]);
    }
    let kin = properties("terrain", "iron");
    let family = format!(r#"<tile id="3">{kin}</tile><tile id="4" type="soild">{kin}</tile>"#);
    with_tiles(&family).is_refused(TILESET, &["tile 4", "did you mean `solid`?"]);
}

#[test]
fn a_persons_own_properties_are_passed_over() {
    let clean = Project::new();
    for (before, name) in [
        ("title", "author"),
        ("title", "date"),
        ("to", "todo"),
        ("mood", "ranger"),
    ] {
        let old = format!(r#"<property name="{before}""#);
        let new = format!(r#"<property name="{name}" type="object" value="2"/>{old}"#);
        let note = format!("ignored the property `{name}`");
        clean.clone().edit(ROOM, &old, &new).is_like(&clean, &note);
    }
    let tile = format!(r#"<tile id="3">{}</tile>"#, properties("collides", "true"));
    with_tiles(&tile).is_like(&with_tiles(""), "ignored the property `collides`");
    (clean.edit(ROOM, r#"type="int""#, r#"type="object""#))
        .is_refused(ROOM, &["`range` is an object"]);
}

#[test]
fn a_layers_depth_is_in_its_name_its_group_or_its_place() {
    let cells = one_tile(30, 4);
    let [back, front] = ["back", "front"].map(|name| between("", &layer(name, &cells)));
    for name in ["Copy of back", "back_2", "Background"] {
        between("", &layer(name, &cells)).is_like(&back, "");
    }
    let rain = layer("rain", &cells);
    between(&format!(r#"<group name="Front">{rain}</group>"#), "").is_like(&front, "");
    between(&rain, "").is_like(&back, "took the layer `rain` for `back`");
    between("", &rain).is_like(&front, "took the layer `rain` for `front`");
    between("", &layer("frnot", &cells)).is_refused(ROOM, &["did you mean `front`?"]);
    let faint = set(&layer("front", &cells), r#"opacity="0.5""#);
    between("", &faint).is_like(&front, "without its opacity");
    let fresh = Project::new().edit(ROOM, r#""main""#, r#""Tile Layer 1""#);
    fresh.is_like(&Project::new(), "for `main`");
}

#[test]
fn layers_at_one_depth_are_piled_up() {
    let apart = between("", &layer("main 2", &one_tile(SPOT + 1, 1)));
    apart.is_like(&Project::new().edit(ROOM, ",3,0,", ",3,1,"), "");

    let speck = |x, y| if (x, y) == (5, 6) { grey(9) } else { CLEAR };
    let tiles = Image::new(128, 16, |x, y| match x / 16 {
        3 => speck(x % 16, y),
        tile => tile_pixel(tile, x % 16, y),
    });
    let piled = between("", &layer("main decals", &one_tile(SPOT, 4))).with(TILES, tiles.png());
    let wanted = Image::new(16, 16, |x, y| match speck(x, y) {
        CLEAR => tile_pixel(2, x, y),
        ink => ink,
    });
    assert_eq!(
        main_layer(&piled)[SPOT],
        Some((wanted.halfwords(), Shape::Ledge))
    );
}

#[test]
fn a_layer_may_be_moved_by_whole_tiles() {
    let moved = |cells: &[u32]| {
        let layer = set(&layer("back", cells), r#"offsetx="32""#);
        between(
            &format!(r#"<group offsetx="-16" offsety="16">{layer}</group>"#),
            "",
        )
    };
    let wanted = between(&layer("back", &one_tile(COLUMNS + 6, 4)), "");
    let mut cells = one_tile(5, 4);
    moved(&cells).is_like(&wanted, "");
    cells[COLUMNS - 1] = 4;
    moved(&cells).is_like(&wanted, "cut off what the layer `back` has outside");
}

#[test]
fn the_oldest_of_several_with_one_name_keeps_it() {
    let template = r#"<template><object name="guard" type="walker"/></template>"#;
    let place = |id| format!(r#"<object id="{id}" template="../guard.tx" x="50" y="240"/>"#);
    let project = Project::new().with("areas/dock/guard.tx", template);
    let compiled = project
        .with_object(&(place(9) + &place(8)))
        .compile()
        .unwrap();
    let ids = compiled.areas[0].bundle().placements[..2]
        .iter()
        .map(|it| it.id);
    let id = |own| name!("dock").join(name!("quay")).join(own);
    assert_eq!(Vec::from_iter(ids), [Name(9), name!("guard")].map(id));
    let door = format!(
        r#"<object id="9" name="west" type="door" width="16" height="48">{}</object>"#,
        properties("to", "quay/east")
    );
    Project::new()
        .with_object(&door)
        .is_refused(ROOM, &["another object `west`"]);
}

#[test]
fn a_prop_survives_a_tiled_that_forgets_which_part_of_its_image_it_is() {
    let placed = |part: &str, number: u32| {
        let collection = format!(
            r#"<tileset firstgid="50" name="props" tilewidth="12" tileheight="10" tilecount="1" columns="0">
            <tile id="0" {part}><image source="../../../sprites/robot.png" width="36" height="20"/></tile></tileset>"#
        );
        let object =
            format!(r#"<object id="9" gid="{number}" x="40" y="100" width="12" height="10"/>"#);
        between(&collection, "").with_object(&object)
    };
    for number in [50, 0x8000_0000 + 50] {
        placed("", number).is_like(&placed(r#"x="0" y="0" width="12" height="10""#, number), "");
    }
}

#[test]
fn a_json_map_is_told_how_to_be_saved_unless_it_is_an_export() {
    let with = |path| Project::new().with(path, "{}");
    with("areas/dock/rooms/quay.tmj").is_like(&Project::new(), "");
    let path = "areas/dock/rooms/attic.tmj";
    with(path).is_refused(path, &["JSON", "File > Save As", "attic.tmx"]);
}
