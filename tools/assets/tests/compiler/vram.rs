//! Pictures come back out of VRAM as they were painted.

use hawser::data::{Animation, Frame, Glyph};
use hawser::name;

use crate::pictures::{CLEAR, Image, Vram};
use crate::project::*;

#[test]
fn frames_are_drawn_as_painted_with_black_opaque() {
    let compiled = Project::new().compile().unwrap();
    let (vram, assets) = (
        Vram::new(&[&compiled.shared]),
        compiled.assets(name!("dock")).unwrap(),
    );
    let sheet = sheet_image();
    assert!(
        sheet.halfwords().contains(&0x8000),
        "the sheet has black in it"
    );
    for (row, name) in [name!("robot/walk"), name!("robot/glow")]
        .into_iter()
        .enumerate()
    {
        for (column, &frame) in assets.animation(name).unwrap().1.iter().enumerate() {
            let cell = Image::new(12, 10, |x, y| {
                sheet.pixels[(row * 10 + y) * 36 + column * 12 + x]
            });
            assert_eq!(vram.draw(&[frame], [6, 9], [12, 10]), cell.halfwords());
            assert_eq!(
                (frame.offset, frame.extent().y),
                ([-5, -7], 8),
                "it is trimmed"
            );
        }
    }
    let (walk, frames) = assets.animation(name!("robot/walk")).unwrap();
    assert_eq!(
        (
            walk.count,
            walk.rate,
            walk.once,
            frames[2].mount,
            frames[0].page & Frame::BLENDED
        ),
        (3, Animation::rate(4), 0, [2, -3], 0)
    );
    let (glow, frames) = assets.animation(name!("robot/glow")).unwrap();
    assert_eq!(
        (glow.once, frames[0].page & !0x1F),
        (1, Frame::BLENDED | 1 << 5)
    );
}

#[test]
fn the_largest_frame_fits_a_page_with_its_margin() {
    let image = Image::new(252, 254, |x, y| grey(x + y * 2));
    let compiled = Project::new()
        .with("ui/poster.png", image.png())
        .compile()
        .unwrap();
    let frames = compiled
        .assets(name!("dock"))
        .unwrap()
        .animation(name!("poster/still"))
        .unwrap()
        .1;
    let vram = Vram::new(&[&compiled.shared]);
    assert!(vram.draw(frames, [126, 254], [252, 254]) == image.halfwords());
    assert_frames_are_safe(frames, &vram);
}

/// Asserts what the GPU needs of frames: even `u` and width, and a clear texel all round.
pub fn assert_frames_are_safe(frames: &[Frame], vram: &Vram) {
    for frame in frames.iter().filter(|frame| frame.size != 0) {
        let size = frame.extent();
        assert_eq!((frame.texel % 2, size.x % 2), (0, 0), "{frame:?}");
        let sides = (-1..=size.y).flat_map(|y| [(-1, y), (size.x, y)]);
        for (x, y) in (0..size.x)
            .flat_map(|x| [(x, -1), (x, size.y)])
            .chain(sides)
        {
            assert_eq!(
                vram.sample(frame.page, frame.texel, x, y),
                0,
                "{frame:?} at {x}, {y}"
            );
        }
    }
}

#[test]
fn a_repeated_picture_is_stored_once() {
    let twin = Project::new()
        .with("ui/twin.png", sheet_image().png())
        .with("ui/twin.toml", Project::new().text(SHEET_TOML));
    assert!(twin.output().0.uploads == Project::new().output().0.uploads);
}

#[test]
fn pictures_share_a_palette_when_their_colours_fit_together() {
    let palettes = |colours: usize| {
        let reds =
            |from: usize| Image::new(colours, 1, |x, _| [(from + x) as u8 * 8, 0, 248, 255]).png();
        let compiled = Project::new()
            .with("areas/dock/sprites/a.png", reds(0))
            .with("areas/dock/sprites/b.png", reds(7))
            .compile()
            .unwrap();
        [name!("a/still"), name!("b/still")].map(|name| {
            compiled
                .assets(name!("dock"))
                .unwrap()
                .animation(name)
                .unwrap()
                .1[0]
                .texel
                >> 16
        })
    };
    assert_eq!(palettes(8)[0], palettes(8)[1], "15 colours between them");
    assert_ne!(palettes(9)[0], palettes(9)[1], "16 colours between them");
}

#[test]
fn a_band_is_cut_into_pieces_that_hug_its_ink() {
    let compiled = Project::new().compile().unwrap();
    let area = compiled.areas[0].bundle();
    let (band, pieces) = (area.bands[0], area.bands[0].pieces.of(area.frames));
    assert_eq!(
        (band.width, band.height, band.y, band.scroll),
        (75, 60, 100, [2048, 0])
    );
    assert_eq!(
        Vram::new(&[&compiled.areas[0]]).draw(pieces, [0, 0], [75, 60]),
        band_image().halfwords()
    );
    assert!(
        pieces
            .iter()
            .map(|piece| piece.extent().x * piece.extent().y)
            .sum::<i32>()
            < 75 * 60 / 2
    );
    let sky: Vec<_> = area.backdrops[0]
        .sky
        .of(area.sky_stops)
        .iter()
        .map(|stop| (stop.y, stop.colour))
        .collect();
    assert_eq!(
        sky,
        [
            (0, 0x30_2010),
            (20, 0x30_2010),
            (200, 0x60_5040),
            (240, 0x60_5040)
        ]
    );
}

#[test]
fn dialogue_is_wrapped_to_the_pixel() {
    // A line is 32 glyphs, and a button may be as wide as two.
    let cases = [
        (
            "fifteen-letters sixteen-letters. b",
            "fifteen-letters sixteen-letters.\nb",
        ),
        (
            "fifteen-letters seventeen-letters",
            "fifteen-letters\nseventeen-letters",
        ),
        (
            "fifteen-letters fourteen-chars{aim}",
            "fifteen-letters fourteen-chars{aim}",
        ),
        (
            "fifteen-letters fifteen-letters{aim}",
            "fifteen-letters\nfifteen-letters{aim}",
        ),
    ];
    for (written, wrapped) in cases {
        let compiled = Project::new()
            .edit(DIALOGUE, "Mind: the gap.", written)
            .compile()
            .unwrap();
        let area = compiled.areas[0].bundle();
        let page = area.script(name!("hello"))[1];
        assert_eq!(
            (page.portrait, area.text(page.speaker), area.text(page.text)),
            (name!("portraits/zoé"), "Zoé", wrapped)
        );
        assert_eq!(
            Glyph::find(compiled.shared.bundle().glyphs, 'é')
                .map(|glyph| usize::from(glyph.advance)),
            Some(ADVANCE)
        );
    }
}

#[test]
fn the_card_icon_is_in_the_form_that_a_card_holds() {
    let icon = Image::new(48, 16, |x, y| match (x, y) {
        (1, 0) => [0, 0, 0, 255],
        (32, 1) => [255, 0, 0, 255],
        _ => CLEAR,
    });
    let compiled = Project::new()
        .with("ui/card_icon.png", icon.png())
        .compile()
        .unwrap();
    let mut expected = [0; 32 + 3 * 128];
    expected[2..6].copy_from_slice(&[0x00, 0x80, 0x1F, 0x00]);
    (expected[32], expected[32 + 2 * 128 + 8]) = (0x10, 0x02);
    assert_eq!(compiled.shared.bundle().card_icon, expected);
}
