//! Whatever is wrong gets one message, with the file, the place and the remedy.

use base64::prelude::{BASE64_STANDARD, Engine};
use hawser::data::{Class, Name};
use hawser::math::Random;
use hawser_assets::Sketch;

use crate::pictures::{CLEAR, Image, png_header, zlib};
use crate::project::*;

fn edited(path: &str, old: &str, new: &str) -> Project {
    Project::new().edit(path, old, new)
}

fn with_actor(kind: &str, properties: &[(&str, &str)]) -> Project {
    let properties: Vec<_> = properties
        .iter()
        .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
        .collect();
    Project::new().with_object(&format!(
        r#"<object id="9" type="{kind}" x="50" y="240"><properties>{}</properties></object>"#,
        properties.concat()
    ))
}

#[test]
fn misspellings_get_a_suggestion() {
    let cases = [
        (ROOM, "walker", "wlaker", "line 13, object 3"),
        (ROOM, "range", "rnage", "object 3"),
        (ROOM, "cross", "Cross", "object 3"),
        (ROOM, "hello", "helo", "object 4 (`desk`)"),
        (ROOM, "robot/glow", "robot/glo", "object 5"),
        (ROOM, "robot", "robto", "object 5"),
        (ROOM, "main", "mian", "tile layer"),
        (ROOM, "weather", "wether", "map properties"),
        (ROOM, "rain", "rian", "map properties"),
        (ROOM, "tiles.tsx", "Tiles.tsx", "line 4"),
        (TILESET, "solid", "soild", "tile 0"),
        (TILESET, "tiles.png", "tile.png", "line 2"),
        (AREA, "quay", "quey", "line 2"),
        (AREA, "scroll", "scrol", "line 10"),
        (AREA, "hills.png", "hill.png", "line 8"),
        (SHEET_TOML, "ticks", "tick", "line 7"),
        (SHEET_TOML, "add", "ad", "line 13"),
        (DIALOGUE, "jump", "jmup", "line 3"),
    ];
    for (file, right, wrong, place) in cases {
        edited(file, right, wrong).is_refused(file, &[place, &format!("did you mean `{right}`?")]);
    }
    edited(DIALOGUE, "Zoé: Mind", "Zoe: Mind")
        .is_refused(DIALOGUE, &["line 4", "portrait", "did you mean `zoé`?"]);
    with_actor("lift", &[("signal", "powr")])
        .is_refused(ROOM, &["line 6", "did you mean `power`?"]);
    with_actor("lift", &[("area", "dok")]).is_refused(ROOM, &["did you mean `dock`?"]);
    with_actor("lift", &[("area", "dock"), ("room", "qua")])
        .is_refused(ROOM, &["did you mean `quay`?"]);
}

#[test]
fn a_signal_must_be_raised_in_the_area_that_waits_for_it() {
    const FAR_ROOM: &str = "areas/moor/rooms/heath.tmx";
    let project = with_actor("lift", &[("signal", "power")]);
    project.compile().map(drop).unwrap();

    let far_room = Sketch::new("heath", &["...................."; 15])
        .start([40, 224])
        .actor("lift", [80, 224], &[("signal", "power")]);
    let settings = "title = 'Moor'\nstart = 'heath'";
    let mut project = project.with("areas/moor/area.toml", settings);
    for (path, bytes) in far_room.files() {
        project = project.with(&format!("areas/moor/rooms/{}", path.display()), bytes);
    }
    project.is_refused(FAR_ROOM, &["in this area", "`power`"]);
}

#[test]
fn a_file_under_nearly_its_name_is_not_passed_over() {
    for (right, wrong) in [
        (DIALOGUE, "areas/dock/dialogue.TXT"),
        (DIALOGUE, "areas/dock/Dialogue.txt.txt"),
        (AREA, "areas/dock/area.TOML"),
        (AREA, "areas/dock/area.toml.txt"),
        (SHEET_TOML, "sprites/robot.toml.txt"),
    ] {
        let remedy = format!("rename it to `{}`", right.rsplit('/').next().unwrap());
        let bytes = Project::new().bytes(right);
        let project = Project::new().without(right).with(wrong, bytes);
        project.is_refused(wrong, &[&remedy]);
    }
    for wrong in ["Demo.rec", "ui/card_icon.PNG"] {
        Project::new()
            .with(wrong, "")
            .is_refused(wrong, &["rename it"]);
    }
}

#[test]
fn an_area_needs_a_title_and_a_tune_that_exists() {
    edited(AREA, "The Café's Dock", " ").is_refused(AREA, &["line 1", "no title"]);
    edited(AREA, "start", "tune = \"jig\"\nstart")
        .with_sound()
        .is_refused(AREA, &["line 2", "no tune `jig`"]);
    edited(AREA, "start", "boss_tune = \"reel\"\nstart")
        .with_sound()
        .is_refused(AREA, &["line 2", "no tune `reel`"]);
    edited(ROOM, "weather", "tune")
        .with_sound()
        .is_refused(ROOM, &["map properties", "no tune `rain`"]);
}

#[test]
fn doors_must_lead_somewhere() {
    edited(ROOM, "quay/east", "quay/eats")
        .is_refused(ROOM, &["object 1 (`west`)", "did you mean `east`?"]);
    edited(ROOM, "quay/east", "attic/east").is_refused(ROOM, &["no room `attic`", "quay"]);
    edited(ROOM, "dock/quay", "moon/quay").is_refused(ROOM, &["no area `moon`"]);
    edited(ROOM, "quay/east", "").is_refused(ROOM, &["leads nowhere"]);
    edited(ROOM, r#"x="368""#, r#"x="360""#).is_refused(ROOM, &["`east`", "not on an edge"]);
    let mut cells = main_cells();
    (12..15).for_each(|row| cells[row * COLUMNS + COLUMNS - 1] = 1);
    Project::new()
        .with_layers(&[&layer("main", &cells), OBJECTS])
        .is_refused(ROOM, &["`east`", "walled up"]);
    Project::new()
        .with_layers(&[&layer("main", &cells)])
        .is_refused(ROOM, &["no way into the room"]);
}

#[test]
fn actors_must_be_where_they_can_be() {
    edited(ROOM, r#"x="100" y="240""#, r#"x="100" y="241""#)
        .is_refused(ROOM, &["object 3", "in a wall", "column 5, row 15"]);
    edited(ROOM, r#"x="100" y="240""#, r#"x="-40" y="240""#)
        .is_refused(ROOM, &["outside the room"]);
    edited(ROOM, r#"x="100""#, r#"x="NaN""#).is_refused(ROOM, &["line 13", "`x` is `NaN`"]);
    edited(ROOM, r#"x="100""#, r#"rotation="90" x="100""#).is_refused(ROOM, &["rotated"]);
    edited(ROOM, r#"value="3""#, r#"value="10""#)
        .is_refused(ROOM, &["`range` is `10`", "from 1 to 9"]);
    with_actor("start", &[])
        .edit(ROOM, r#"x="50" y="240""#, r#"x="50" y="250""#)
        .is_refused(ROOM, &["Hawser is in a wall"]);
    with_actor("dredge", &[]).is_refused(ROOM, &["only with the area `sump`"]);
    with_actor("smoke", &[]).is_refused(ROOM, &["a map cannot"]);
    with_actor("terminal", &[]).is_refused(ROOM, &["needs the property `script`"]);
    with_actor("", &[]).is_refused(ROOM, &["no class"]);
}

#[test]
fn a_room_may_fill_a_pool_class_and_no_more() {
    let with_lifts = |lifts: usize| {
        let objects: Vec<_> = (0..lifts)
            .map(|id| format!(r#"<object id="{}" type="lift" x="50" y="240"/>"#, id + 10))
            .collect();
        Project::new().with_object(&objects.concat())
    };
    // The room's terminal is a fixture too.
    with_lifts(Class::Fixture.capacity() - 1)
        .compile()
        .map(drop)
        .unwrap();
    with_lifts(Class::Fixture.capacity()).is_refused(ROOM, &["pool class Fixture"]);
}

#[test]
fn pictures_must_suit_the_gpu() {
    let changed = |x: usize, y: usize, pixel| {
        let mut image = sheet_image();
        image.pixels[y * 36 + x] = pixel;
        Project::new().with(SHEET, image.png())
    };
    changed(14, 13, grey(0)).is_refused(SHEET, &["cell 2 of row 2"]);
    edited(SHEET_TOML, "frames = 1", "frames = 4").is_refused(SHEET, &["36 x 20", "48 x 20"]);
    edited(SHEET_TOML, ", [2, -3]", "")
        .is_refused(SHEET_TOML, &["line 5", "3 frames and 2 mounts"]);
    edited(SHEET_TOML, "[12, 10]", "[0, 10]").is_refused(SHEET_TOML, &["line 1", "nonzero"]);
    Project::new()
        .with("ui/wide.png", Image::new(253, 1, |_, _| grey(0)).png())
        .is_refused("ui/wide.png", &["253 x 1", "252 x 254"]);
    Project::new()
        .with("ui/photo.png", "JFIF, in truth")
        .is_refused("ui/photo.png", &["not a sound PNG"]);
    Project::new()
        .with("ui/lone.toml", "")
        .is_refused("ui/lone.toml", &["no file", "lone.png"]);
    Project::new()
        .with(TILES, Image::new(64, 32, |_, _| CLEAR).png())
        .is_refused(TILESET, &["was 128 x 16", "now 64 x 32"]);
}

#[test]
fn text_must_fit_its_font_and_its_box() {
    edited(DIALOGUE, "gap", "gäp").is_refused(DIALOGUE, &["line 4", "`ä` (U+00E4)"]);
    edited(AREA, "Dock", "Dock!").is_refused(AREA, &["line 1", "`!`"]);
    edited(ROOM, "Quay", &"Quay".repeat(9)).is_refused(ROOM, &["294 pixels", "288"]);
    edited(DIALOGUE, "Mind: the gap.", &"fifteen-letters ".repeat(7))
        .is_refused(DIALOGUE, &["line 4", "4 lines", "holds 3"]);
    edited(DIALOGUE, "{jump}", "{jump").is_refused(DIALOGUE, &["line 3", "brace"]);
    edited(DIALOGUE, "Zoé: Mind:", "Mind").is_refused(DIALOGUE, &["line 4", "Speaker: text"]);
    edited(DIALOGUE, "# Said", "Said").is_refused(DIALOGUE, &["line 1", "in no script"]);
    edited(DIALOGUE, "Zoé: Mind", "[hello]\nZoé: Mind")
        .is_refused(DIALOGUE, &["line 4", "another script `hello`", "line 2"]);
    Project::new()
        .with(DIALOGUE, *b"[hello]\nZo\xE9: Hi.")
        .is_refused(DIALOGUE, &["line 2", "UTF-8"]);
    let utf16 = "\u{FEFF}[hello]\nZoé: Hi.".encode_utf16();
    let utf16: Vec<u8> = utf16.flat_map(u16::to_le_bytes).collect();
    let (cut_short, unmarked) = (&utf16[..utf16.len() - 1], &utf16[2..]);
    for (bytes, line) in [(cut_short, "line 2"), (unmarked, "line 1")] {
        Project::new()
            .with(DIALOGUE, bytes)
            .is_refused(DIALOGUE, &[line, "UTF-8"]);
    }
}

#[test]
fn names_with_one_hash_are_refused() {
    assert_eq!(Name::of("costarring"), Name::of("liquid"));
    edited(
        DIALOGUE,
        "[hello]",
        "[costarring]\nZoé: A.\n[liquid]\nZoé: B.\n[hello]",
    )
    .is_refused(DIALOGUE, &["`liquid`", "`costarring`", "same hash"]);
    let room = Project::new().text(ROOM);
    let project = Project::new()
        .with("areas/dock/rooms/costarring.tmx", room.clone())
        .with("areas/dock/rooms/liquid.tmx", room);
    project.is_refused("areas/dock/rooms/liquid.tmx", &["same hash"]);
    edited(SHEET_TOML, "name = \"walk\"", "name = \"glow\"")
        .is_refused(SHEET_TOML, &["another animation `robot/glow`"]);
}

#[test]
fn maps_that_would_be_misread_are_refused() {
    edited(ROOM, ",3,", ",").is_refused(
        ROOM,
        &["layer `main`", "should hold 384 tiles, and holds 383"],
    );
    edited(ROOM, ",3,", ",3<!-- ledge -->,").is_refused(ROOM, &["layer `main`", "comment"]);
    edited(ROOM, ",3,", ",3,3,").is_refused(ROOM, &["should hold 384 tiles"]);
    edited(ROOM, ",3,", ",77,")
        .is_refused(ROOM, &["column 17, row 9", "none of the map's tilesets"]);
    edited(ROOM, ",3,", &format!(",{},", 0x4000_0002))
        .is_refused(ROOM, &["column 17, row 9", "nothing can stand on it"]);
    edited(ROOM, "<layer", r#"<layer offsetx="3""#).is_refused(ROOM, &["off the grid"]);
    edited(ROOM, "orthogonal", "isometric").is_refused(ROOM, &["line 2", "orthogonal"]);
    edited(ROOM, r#" encoding="csv""#, "").is_refused(ROOM, &["Tile Layer Format"]);
    edited(ROOM, "</objectgroup>", "<<<<<<< ours").is_refused(ROOM, &["not sound XML", "23:"]);
    edited(ROOM, "../tiles.tsx", "../../../../tiles.tsx")
        .is_refused(ROOM, &["outside the asset folder"]);
    edited(ROOM, r#"id="5""#, r#"id="3""#).is_refused(ROOM, &["two objects have the number 3"]);
    Project::new()
        .with("areas/dock/attic.tmx", "")
        .is_refused("areas/dock/attic.tmx", &["`rooms` folder"]);
    let endless = Project::new().with(
        "areas/dock/a.tx",
        r#"<template><object template="a.tx"/></template>"#,
    );
    endless
        .edit(ROOM, r#"type="walker""#, r#"template="../a.tx""#)
        .is_refused("areas/dock/a.tx", &["templates"]);
}

/// None of these files holds the data that it declares, so the size is refused before decoding.
#[test]
fn sizes_are_refused_from_what_a_file_declares() {
    Project::new()
        .with(SHEET, png_header(60_000, 60_000, [8, 6, 0, 0, 0]))
        .is_refused(SHEET, &["60000 x 60000", "4096"]);
    edited(
        ROOM,
        r#"width="24" height="16""#,
        r#"width="90000" height="90000""#,
    )
    .is_refused(ROOM, &["90000 x 90000", "16384"]);
    edited(
        ROOM,
        r#"width="24" height="16""#,
        r#"width="19" height="16""#,
    )
    .is_refused(ROOM, &["at least 20 x 15"]);
    edited(TILESET, r#"tilecount="8""#, r#"tilecount="4000000000""#)
        .is_refused(TILESET, &["4000000000 tiles"]);
    edited(
        ROOM,
        "<layer",
        &format!("{}<layer", "<group>".repeat(50_000)),
    )
    .is_refused(ROOM, &["nests"]);

    with_zlib_layer(&zlib(&[0; 4 << 20])[..2000]).is_refused(ROOM, &["holds more"]);
}

fn with_zlib_layer(packed: &[u8]) -> Project {
    let data = BASE64_STANDARD.encode(packed);
    edited(
        ROOM,
        &format!(r#"encoding="csv">{}"#, csv(&main_cells())),
        &format!(r#"encoding="base64" compression="zlib">{data}"#),
    )
}

#[test]
fn a_damaged_compressed_layer_is_refused() {
    with_zlib_layer(&zlib(&[0; 383 * 4])).is_refused(ROOM, &["layer `main`", "fewer tiles"]);
    with_zlib_layer(&zlib(&[0; 384 * 4])[..9]).is_refused(ROOM, &["not as Tiled writes it"]);
}

#[test]
fn fill_is_priced_at_the_worst_view() {
    let percent = |project: &Project| {
        let compiled = project.compile().unwrap();
        let mut budgets = compiled.areas[0].budgets.iter();
        budgets.find(|it| it.name.contains("fill")).unwrap().used
    };
    let full = |name| layer(name, &[4; COLUMNS * ROWS]);
    let main = layer("main", &main_cells());
    let walled = Project::new()
        .with_layers(&[&full("back"), &main, &full("front"), OBJECTS])
        .with(BAND, Image::new(1, 1, |_, _| CLEAR).png());
    // A full layer takes 17.2%, and this sky 12%.
    assert_eq!(percent(&walled), 47);
    let banded = walled.with(BAND, Image::new(8, 120, |_, _| grey(3)).png());
    assert_eq!(percent(&banded), 54);

    // Only the view at the right holds the whole of this light, which takes 7.6%.
    let light = "cell = [200, 100]\n[[animation]]\nname = 'on'\nframes = 1\nblend = 'add'";
    let lit = banded
        .with("sprites/lamp.png", Image::new(200, 100, |_, _| grey(3)).png())
        .with("sprites/lamp.toml", light)
        .with_object(
            r#"<object id="9" type="prop" x="284" y="150"><properties><property name="animation" value="lamp/on"/></properties></object>"#,
        );
    assert_eq!(percent(&lit), 62);
    let dark = lit.edit(ROOM, r#""weather" value="rain""#, r#""dark" value="true""#);
    dark.is_refused(
        ROOM,
        &["column 4", "tiles 35%, props 8%, gloom 26%", "limit is 75%"],
    );
}

#[test]
fn an_area_must_fit_ram_and_vram() {
    let mut project = Project::new();
    let wide = project
        .text(ROOM)
        .replace(&csv(&main_cells()), &csv(&[4; 16_384]))
        .replace(r#"width="24" height="16""#, r#"width="1024" height="16""#);
    for room in 0..7 {
        project = project.with(
            &format!("areas/dock/rooms/hall{room}.tmx"),
            wide.replace(
                OBJECTS,
                r#"<objectgroup><object type="start"/></objectgroup>"#,
            ),
        );
    }
    project.is_refused(
        "areas/dock",
        &["over budget", "dock: RAM", "hall0.tmx: shrink it"],
    );

    let mut project = Project::new();
    for poster in 0..22 {
        project = project.with(
            &format!("areas/dock/sprites/poster{poster}.png"),
            Image::new(130 + poster * 2, 130, |_, _| grey(1)).png(),
        );
    }
    project.is_refused("areas/dock", &["VRAM pages", "23 of 22", "poster21.png"]);
}

#[test]
fn one_run_reports_every_fault() {
    let project = edited(ROOM, "walker", "wlaker")
        .edit(ROOM, "quay/east", "quay/eats")
        .edit(DIALOGUE, "gap", "gäp")
        .edit(DIALOGUE, "jump", "leap");
    let problems = project
        .edit(SHEET_TOML, "ticks", "tick")
        .edit(AREA, "#102030", "blue")
        .compile()
        .map(drop)
        .unwrap_err();
    assert_eq!(problems.iter().len(), 6, "{problems}");
}

#[test]
fn no_damage_to_a_file_makes_the_compiler_panic() {
    const SPLICES: [&str; 10] = [
        "",
        "0",
        "-1",
        "99999",
        "4294967295",
        "1e30",
        "\"",
        "<",
        "/",
        "é",
    ];
    let mut random = Random::new(4);
    let clean = Project::new();
    let mut refused = 0;
    for path in [ROOM, TILESET, AREA, SHEET_TOML, DIALOGUE, SHEET].repeat(60) {
        let mut bytes = clean.bytes(path);
        // Most of the damage goes to numbers, where a parser's sums can overflow.
        let digits: Vec<usize> = (1..bytes.len())
            .filter(|&at| bytes[at].is_ascii_digit() && b"\" [".contains(&bytes[at - 1]))
            .collect();
        let anywhere = random.below(bytes.len() as u32) as usize;
        let at = digits
            .get(random.below(digits.len() as u32 * 3 / 2 + 1) as usize)
            .copied()
            .unwrap_or(anywhere);
        let length = bytes[at..]
            .iter()
            .take_while(|byte| byte.is_ascii_digit())
            .count()
            .max(1);
        bytes.splice(
            at..at + length,
            SPLICES[random.below(SPLICES.len() as u32) as usize].bytes(),
        );
        refused += usize::from(clean.clone().with(path, bytes).compile().is_err());
    }
    assert!(
        refused > 180,
        "only {refused} of the damaged files were refused"
    );
}
