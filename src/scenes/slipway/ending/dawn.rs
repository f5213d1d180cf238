//! The crew on a terrace by the water, as the sun comes up over the yard.

use crate::actors::slipway::home::roll::{self, ROLL};
use crate::data::Name;
use crate::gfx::{Blend, Colour, Rect, SCREEN, Style};
use crate::math::Point;
use crate::name;
use crate::scenes::menu::Ui;
use crate::scenes::slipway::quay::{self, BAY, HAWSER, TERRACE_TOP, draw_strip};
use crate::scenes::vista;
use crate::world::Pilot;

/// The sun takes this many ticks to rise, from its top at the first height to the second.
const SUNRISE_TICKS: u32 = 1500;
const SUN: (Point, i32) = (Point::new(62, 134), 90);
const HORIZON: i32 = 142;
/// The width of a frame of the sea and the yard.
const PIECE: i32 = 160;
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

/// Each of the crew's portrait, sheet and distance from Hawser.
const CREW: [(Name, Name, i32); 3] = [
    (name!("portraits/bosun"), name!("crew_bosun"), 32),
    (name!("portraits/tally"), name!("crew_tally"), 64),
    (name!("portraits/nipper"), name!("crew_nipper"), -32),
];

/// Covers the screen with the scene as it is after `clock` ticks, with the `rescued` captives of
/// `pilot`'s in it. Whoever has the portrait `speaker` is talking.
#[inline(never)]
pub(super) fn draw(
    ui: &mut Ui,
    clock: u32,
    pilot: &Pilot,
    rescued: u32,
    speaker: Name,
    cheering: bool,
) {
    let light = clock.min(SUNRISE_TICKS) * 256 / SUNRISE_TICKS;
    draw_view(ui, clock, light);
    let tint = mix(Colour::rgb(100, 92, 112), Colour::rgb(140, 132, 124), light);
    let age = clock as u16;
    let pose = |portrait| match cheering {
        _ if portrait == speaker => "/talk",
        true => "/cheer",
        false => "/idle",
    };
    // Captives that a mod has added take the places of those who were left behind.
    let mut strangers = (rescued as usize).saturating_sub(roll::at_home(pilot));
    for (index, hand) in ROLL.iter().enumerate() {
        let art = if hand.is_home(pilot) {
            hand.name.then(pose(hand.name.then("/portrait")))
        } else if strangers > 0 {
            strangers -= 1;
            name!("captive/cheer")
        } else {
            continue;
        };
        quay::stand(ui, art, age, quay::place(index), tint);
    }
    for &(portrait, sheet, distance) in &CREW {
        let feet = HAWSER.offset(distance, 0);
        quay::stand(ui, sheet.then(pose(portrait)), age, feet, tint);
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

/// The colour `amount` 256ths of the way from `from` to `to`.
#[inline(never)]
fn mix(from: Colour, to: Colour, amount: u32) -> Colour {
    Colour(from.dimmed(256 - amount).0 + to.dimmed(amount).0)
}
