//! The crew on a terrace by the water, as the sun comes up over the yard.

use crate::data::Name;
use crate::gfx::{Blend, Colour, Rect, SCREEN, Style};
use crate::math::Point;
use crate::name;
use crate::scenes::menu::Ui;
use crate::scenes::vista;

/// The sun takes this many ticks to rise, from its top at the first height to the second.
const SUNRISE_TICKS: u32 = 1500;
const SUN: (Point, i32) = (Point::new(62, 134), 90);
const HORIZON: i32 = 142;
const TERRACE_TOP: i32 = 178;
/// The width of a frame of the sea and the yard, and of a bay of the terrace.
const PIECE: i32 = 160;
const BAY: i32 = 80;
/// The sky's colour at some heights, before and after sunrise.
const SKY: [(i32, Colour, Colour); 4] = [
    (0, Colour::rgb(16, 20, 64), Colour::rgb(72, 120, 200)),
    (64, Colour::rgb(56, 52, 112), Colour::rgb(144, 164, 216)),
    (112, Colour::rgb(152, 88, 120), Colour::rgb(248, 200, 184)),
    (
        HORIZON,
        Colour::rgb(240, 144, 104),
        Colour::rgb(255, 232, 168),
    ),
];
const CLOUDS: [Point; 3] = [Point::new(110, 52), Point::new(330, 86), Point::new(20, 14)];

/// Where Hawser stands. The others stand level with him, or a step behind.
const HAWSER: Point = Point::new(146, 218);
/// Each of the crew's portrait, sheet and distance from Hawser.
const CREW: [(Name, Name, i32); 3] = [
    (name!("portraits/bosun"), name!("crew_bosun"), 36),
    (name!("portraits/tally"), name!("crew_tally"), 66),
    (name!("portraits/nipper"), name!("crew_nipper"), -28),
];
/// How far from Hawser each captive stands, in the order that the terrace fills.
const CAPTIVES: [i16; 12] = [-52, 92, -74, 112, -96, 132, -118, 152, 18, -12, 52, -136];

/// Covers the screen with the scene as it is after `clock` ticks, with `rescued` captives in it.
/// Whoever has the portrait `speaker` is talking.
#[inline(never)]
pub(super) fn draw(ui: &mut Ui, clock: u32, rescued: u32, speaker: Name, cheering: bool) {
    let light = clock.min(SUNRISE_TICKS) * 256 / SUNRISE_TICKS;
    draw_view(ui, clock, light);
    let tint = mix(Colour::rgb(100, 92, 112), Colour::rgb(140, 132, 124), light);
    let facing_hawser = |distance: i32| Style {
        tint,
        mirrored: distance > 0,
    };
    let age = clock as u16;
    for (index, &distance) in (0..).zip(CAPTIVES.iter().take(rescued as usize)) {
        let (distance, own_age) = (i32::from(distance), age.wrapping_add(index * 7));
        let feet = HAWSER.offset(distance, -7 + i32::from(index & 2) * 2);
        ui.picture(
            name!("captive/cheer"),
            own_age,
            feet,
            facing_hawser(distance),
        );
    }
    for &(portrait, sheet, distance) in &CREW {
        let pose = match cheering {
            _ if portrait == speaker => "/talk",
            true => "/cheer",
            false => "/idle",
        };
        ui.picture(
            sheet.then(pose),
            age,
            HAWSER.offset(distance, 0),
            facing_hawser(distance),
        );
    }
    vista::stand_hawser(ui.canvas, age, HAWSER, Style::tinted(tint));
}

/// `light` is how far the sun has risen, out of 256.
#[inline(never)]
fn draw_view(ui: &mut Ui, clock: u32, light: u32) {
    for pair in SKY.windows(2) {
        let (top, bottom) = (&pair[0], &pair[1]);
        let band = Rect::new(0, top.0, SCREEN.x, bottom.0 - top.0);
        let (top, bottom) = (mix(top.1, top.2, light), mix(bottom.1, bottom.2, light));
        ui.canvas.gradient(band, top, bottom, Blend::Opaque);
    }
    let (low, high) = SUN;
    ui.icon(
        name!("dawn/sun"),
        low.offset(0, (high - low.y) * light as i32 / 256),
    );
    let tint = mix(Colour::rgb(84, 72, 92), Colour::NEUTRAL, light);
    for (slowness, cloud) in (0..).zip(&CLOUDS) {
        let drift = (clock / (14 + slowness * 5)) as i32;
        let x = (cloud.x + PIECE + drift) % (SCREEN.x + PIECE) - PIECE;
        ui.picture(
            name!("dawn/cloud"),
            0,
            Point::new(x, cloud.y),
            Style::tinted(tint),
        );
    }
    let shallows = Rect::new(0, TERRACE_TOP, SCREEN.x, 28);
    ui.block(
        shallows,
        mix(Colour::rgb(44, 56, 108), Colour::rgb(72, 104, 152), light),
    );
    draw_strip(ui, name!("dawn/sea"), HORIZON, PIECE, tint);
    draw_strip(ui, name!("dawn/yard"), HORIZON - 56, PIECE, tint);
    draw_strip(ui, name!("dawn/terrace"), TERRACE_TOP, BAY, tint);
}

/// Lays the frames of `animation` across the screen, `pitch` apart.
#[inline(never)]
fn draw_strip(ui: &mut Ui, animation: Name, y: i32, pitch: i32, tint: Colour) {
    for index in 0..SCREEN.x / pitch {
        let frame = ui.canvas.frame_number(animation, index as usize);
        (ui.canvas).sprite(frame, Point::new(index * pitch, y), Style::tinted(tint));
    }
}

/// The colour `amount` 256ths of the way from `from` to `to`.
#[inline(never)]
fn mix(from: Colour, to: Colour, amount: u32) -> Colour {
    Colour(from.dimmed(256 - amount).0 + to.dimmed(amount).0)
}
