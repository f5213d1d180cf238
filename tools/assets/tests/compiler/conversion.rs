//! A picture that the console cannot draw as it is becomes the nearest that it can.

use crate::pictures::{CLEAR, Image};
use crate::project::*;
use crate::rooms::main_layer;

#[test]
fn soft_edges_are_made_solid_or_clear() {
    for (ink, fringe) in [(255, 127), (140, 20), (60, 0)] {
        let mut image = sheet_image();
        for pixel in &mut image.pixels {
            pixel[3] = if *pixel == CLEAR { fringe } else { ink };
        }
        let note = "robot.png: made each partly transparent pixel solid or clear";
        (Project::new().with(SHEET, image.png())).is_like(&Project::new(), note);
    }
}

/// Sixty-four reds and blues, with a hole.
fn gaudy(x: usize, y: usize) -> [u8; 4] {
    match (x % 16, y) {
        (0, 0) => CLEAR,
        (x, y) => [(x / 2 * 16) as u8, 0, (y / 2 * 16) as u8, 255],
    }
}

#[test]
fn a_tiles_colours_are_reduced_to_the_nearest_fifteen_if_it_is_placed() {
    let with_gaudy = |gaudy_tile| {
        let tiles = Image::new(128, 16, |x, y| match x / 16 {
            tile if tile == gaudy_tile => gaudy(x, y),
            tile => tile_pixel(tile, x % 16, y),
        });
        Project::new().with(TILES, tiles.png())
    };
    with_gaudy(5).is_like(&Project::new(), "");
    with_gaudy(2).is_like(&with_gaudy(2), "tiles.png: reduced its colours to 15");
    let (got, _) = main_layer(&with_gaudy(2))[COLUMNS * 9 + 17]
        .clone()
        .unwrap();
    let mut error = 0;
    for (got, wanted) in got.iter().zip(Image::new(16, 16, gaudy).halfwords()) {
        let apart = |shift: u16| ((got >> shift) & 31).abs_diff((wanted >> shift) & 31);
        error += [0, 5, 10].map(apart).iter().sum::<u16>();
        assert_eq!(*got == 0, wanted == 0);
    }
    // The colours are two levels apart, so sixteen in a grid would be out by two a pixel.
    assert!(error < 256 * 5 / 2, "{error}");
}

#[test]
fn a_sprite_a_band_or_the_icon_is_converted_with_one_line() {
    for path in ["sprites/plant.png", BAND, "ui/card_icon.png"] {
        let mut image = Image::new(48, 16, gaudy);
        image.pixels[1][3] = 200;
        let project = Project::new().with(path, image.png());
        project.is_like(&project, "solid or clear; reduced its colours to 15");
    }
}
