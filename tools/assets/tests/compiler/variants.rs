//! Files as people really save them give the same bytes as clean ones.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::pictures::{CLEAR, Form, Image, zlib};
use crate::project::*;

#[track_caller]
fn assert_same(variant: &str, project: Project) {
    assert!(
        project.output() == Project::new().output(),
        "{variant} gives other bytes"
    );
}

#[test]
fn the_comparison_notices_one_pixel_or_one_tile() {
    let mut image = sheet_image();
    image.pixels[3 * 36 + 3] = grey(1);
    assert!(Project::new().with(SHEET, image.png()).output() != Project::new().output());
    assert!(Project::new().edit(ROOM, ",3,", ",0,").output() != Project::new().output());
}

#[test]
fn png_of_every_colour_type_depth_and_interlacing() {
    let forms: [(Form, &[usize]); 5] = [
        (Form::Grey, &[4, 8, 16]),
        (Form::Rgb, &[8, 16]),
        (Form::Indexed, &[4, 8]),
        (Form::GreyAlpha, &[8, 16]),
        (Form::Rgba, &[8, 16]),
    ];
    for (form, depths) in forms {
        for (depth, interlaced) in depths
            .iter()
            .flat_map(|&depth| [(depth, false), (depth, true)])
        {
            let png = sheet_image().encode(form, depth, interlaced);
            assert_same(
                &format!("{form:?} at {depth} bits, interlaced {interlaced}"),
                Project::new().with(SHEET, png),
            );
        }
    }
}

#[test]
fn png_with_colour_under_its_clear_pixels_or_a_name_in_capitals() {
    let mut image = sheet_image();
    for (at, pixel) in image
        .pixels
        .iter_mut()
        .enumerate()
        .filter(|(_, pixel)| **pixel == CLEAR)
    {
        *pixel = [at as u8, 255, 0, 0];
    }
    assert_same("hidden colour", Project::new().with(SHEET, image.png()));
    assert_same(
        "capitals",
        Project::new()
            .without(SHEET)
            .with("sprites/robot.PNG", sheet_image().png()),
    );
    assert_same(
        "litter",
        Project::new()
            .with("sprites/._robot.png", "junk")
            .with("sprites/robot.aseprite", "junk")
            .with("areas/notes.txt", "junk"),
    );
}

#[test]
fn every_layer_encoding() {
    let bytes: Vec<u8> = main_cells()
        .iter()
        .flat_map(|cell| cell.to_le_bytes())
        .collect();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(&bytes).unwrap();
    let encodings = [
        ("", bytes.clone()),
        (r#"compression="zlib""#, zlib(&bytes)),
        (r#"compression="gzip""#, gzip.finish().unwrap()),
        (
            r#"compression="zstd""#,
            zstd::encode_all(&bytes[..], 1).unwrap(),
        ),
    ];
    let clean = format!(r#"encoding="csv">{}"#, csv(&main_cells()));
    for (compression, packed) in encodings {
        let data = format!(
            "encoding=\"base64\" {compression}>\n   {}\n  ",
            BASE64_STANDARD.encode(packed)
        );
        assert_same(compression, Project::new().edit(ROOM, &clean, &data));
    }
    let rows: Vec<String> = main_cells().chunks(COLUMNS).map(csv).collect();
    assert_same(
        "rows",
        Project::new().edit(
            ROOM,
            &csv(&main_cells()),
            &format!("\n{}\n", rows.join(",\n")),
        ),
    );
}

#[test]
fn inline_tilesets_and_other_first_numbers() {
    let inline = TILESET_BODY.replace("tiles.png", "../tiles.png");
    assert_same(
        "inline",
        Project::new()
            .without(TILESET)
            .edit(ROOM, r#"source="../tiles.tsx"/>"#, &inline),
    );
    assert_same(
        "backslashes",
        Project::new().edit(ROOM, "../tiles.tsx", r"..\.\tiles.tsx"),
    );
    let moved: Vec<u32> = main_cells()
        .iter()
        .map(|&cell| if cell == 0 { 0 } else { cell + 99 })
        .collect();
    assert_same(
        "firstgid",
        Project::new()
            .with_layers(&[&layer("main", &moved), OBJECTS])
            .edit(ROOM, r#"firstgid="1""#, r#"firstgid="100""#),
    );
}

#[test]
fn tilesets_with_margins_or_a_colour_key() {
    let spaced = Image::new(2 + 8 * 18, 20, |x, y| {
        match (x.checked_sub(2), y.checked_sub(2)) {
            (Some(x), Some(y @ 0..16)) if x % 18 < 16 => tile_pixel(x / 18, x % 18, y),
            _ => grey(x + y),
        }
    });
    let project = Project::new().with(TILES, spaced.png()).edit(
        TILESET,
        r#"width="128" height="16""#,
        r#"width="146" height="20""#,
    );
    assert_same(
        "margins",
        project.edit(TILESET, "columns", r#"margin="2" spacing="2" columns"#),
    );

    let with_slope = || Project::new().edit(ROOM, ",3,", ",2,");
    let keyed = Image::new(128, 16, |x, y| {
        Some(tile_pixel(x / 16, x % 16, y))
            .filter(|&pixel| pixel != CLEAR)
            .unwrap_or([255, 0, 255, 255])
    });
    assert!(
        with_slope()
            .with(TILES, keyed.png())
            .edit(TILESET, "<image", r#"<image trans="ff00ff""#)
            .output()
            == with_slope().output()
    );
}

#[test]
fn groups_hidden_layers_guides_and_notes() {
    let main =
        layer("Main", &main_cells()).replace("<layer", r#"<layer visible="0" opacity="0.5""#);
    let empty = layer("front", &[0; COLUMNS * ROWS]);
    let guide = r#"<imagelayer name="guide" visible="0"><image source="/elsewhere/photo.jpg"/></imagelayer>"#;
    let shifted = OBJECTS.replace("<objectgroup", r#"<objectgroup offsetx="-8""#);
    let layers = [
        "<group><group>",
        &main,
        "</group>",
        &empty,
        guide,
        r#"<group offsetx="8">"#,
        &shifted,
        "</group></group>",
    ];
    assert_same("groups", Project::new().with_layers(&layers));
    assert_same(
        "note",
        Project::new().with_object(
            r#"<object id="9" x="1" y="1" width="9" height="9"><text>Too hard?</text></object>"#,
        ),
    );
}

#[test]
fn class_or_type_templates_and_property_types() {
    let mut classed = Project::new().edit(TILESET, "type=", "class=");
    for class in ["door", "walker", "terminal", "prop"] {
        classed = classed.edit(
            ROOM,
            &format!("type=\"{class}"),
            &format!("class=\"{class}"),
        );
    }
    assert_same("class", classed);
    assert_same(
        "a number as a string",
        Project::new().edit(ROOM, r#"type="int" value="3""#, r#"value=" 3""#),
    );
    assert_same(
        "a number as a float",
        Project::new().edit(
            ROOM,
            r#"type="int" value="3""#,
            r#"type="float" value="3.0""#,
        ),
    );
    assert_same(
        "off the pixel grid",
        Project::new().edit(ROOM, r#"x="100" y="240""#, r#"x="99.6667" y="240.333""#),
    );
    assert_same(
        "an unset colour",
        Project::new().edit(
            ROOM,
            "<property name=\"weather\"",
            r#"<property name="tint" type="color" value=""/><property name="weather""#,
        ),
    );

    let template = r#"<template><object type="walker"><properties><property name="mood" value="cross"/></properties></object></template>"#;
    let project = Project::new().with("areas/dock/guard.tx", template).edit(
        ROOM,
        r#"<property name="mood" value="cross"/>"#,
        "",
    );
    assert_same(
        "template",
        project.edit(ROOM, r#"type="walker""#, r#"template="../guard.tx""#),
    );
}

/// The room as an infinite map, with its top left corner at `left`, `top` on Tiled's grid.
fn infinite(cells: &[u32], left: i32, top: i32) -> Project {
    let cell = |x: i32, y: i32| match (usize::try_from(x - left), usize::try_from(y - top)) {
        (Ok(x @ 0..COLUMNS), Ok(y @ 0..ROWS)) => cells[y * COLUMNS + x],
        _ => 0,
    };
    let chunks = (-3..3)
        .flat_map(|row| (-3..3).map(move |column| (column * 16, row * 16)))
        .map(|(x, y)| {
            let cells: Vec<u32> = (0..256).map(|at| cell(x + at % 16, y + at / 16)).collect();
            format!(
                r#"<chunk x="{x}" y="{y}" width="16" height="16">{}</chunk>"#,
                csv(&cells)
            )
        });
    let main = format!(
        r#"<layer name="main" width="30" height="20"><data encoding="csv">{}</data></layer>"#,
        chunks.collect::<String>()
    );
    let objects = OBJECTS.replace(
        "<objectgroup",
        &format!(
            r#"<objectgroup offsetx="{}" offsety="{}""#,
            left * 16,
            top * 16
        ),
    );
    Project::new()
        .with_layers(&[&main, &objects])
        .edit(ROOM, r#"infinite="0""#, r#"infinite="1""#)
}

#[test]
fn infinite_maps() {
    assert_same(
        "made infinite, with empty sky",
        infinite(&main_cells(), 0, 0),
    );
    let mut roofed = main_cells();
    roofed[5] = 1;
    let finite = Project::new()
        .with_layers(&[&layer("main", &roofed), OBJECTS])
        .output();
    for (left, top) in [(-21, -35), (7, 3)] {
        assert!(
            infinite(&roofed, left, top).output() == finite,
            "painted from {left}, {top}"
        );
    }
}

#[test]
fn text_from_any_editor() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}")
            .encode_utf16()
            .flat_map(unit)
            .collect::<Vec<u8>>()
    };
    for path in [
        AREA,
        DIALOGUE,
        ROOM,
        TILESET,
        SHEET_TOML,
        "ui/font.toml",
        "portraits/portraits.toml",
    ] {
        let text = Project::new().text(path);
        let variants = [
            ("CRLF", text.replace('\n', "\r\n").into_bytes()),
            ("CR", text.replace('\n', "\r").into_bytes()),
            ("a byte-order mark", format!("\u{FEFF}{text}").into_bytes()),
            (
                "decomposed accents",
                text.replace('é', "e\u{301}").into_bytes(),
            ),
            (
                "trailing blanks",
                text.replace('\n', " \t\n\n").into_bytes(),
            ),
            ("UTF-16", utf16(&text, u16::to_le_bytes)),
            ("big-endian UTF-16", utf16(&text, u16::to_be_bytes)),
        ];
        for (variant, bytes) in variants {
            assert_same(
                &format!("{path} with {variant}"),
                Project::new().with(path, bytes),
            );
        }
    }
}

#[test]
fn text_from_a_word_processor() {
    let dialogue = Project::new().edit(
        DIALOGUE,
        "It's \"open\"... Press ",
        "It’s “open”…  Pre\u{AD}ss\u{A0}",
    );
    assert_same("dialogue", dialogue);
    assert_same(
        "titles",
        Project::new().edit(AREA, "'", "’").edit(ROOM, "'", "’"),
    );
    assert_same(
        "TOML's own quotes",
        Project::new().edit(AREA, "\"quay\"", "“quay”"),
    );
    let pasted = Project::new()
        .edit(AREA, "start ", "start\u{A0}")
        .edit(AREA, "Dock", "“A”");
    assert!(pasted.output() == Project::new().edit(AREA, "Dock", "\\\"A\\\"").output());
}
