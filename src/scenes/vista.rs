//! The view behind the title: the yard drifting past, and Hawser riding a hoist over it.

use crate::gfx::{Blend, Canvas, Colour, Rect, Style};
use crate::math::{Angle, Point, floor};
use crate::name;
use crate::world::weather;

/// Where Hawser's feet are when the hoist hangs straight.
const FEET: Point = Point::new(42, 178);
/// How far the hoist swings each way, in pixels, and how fast.
const SWING: i32 = 3;
const SWING_RATE: Angle = Angle::turns(1, 300);
/// From the middle of the platform to each cable.
const CABLE_SPREAD: i32 = 20;
/// The gun's frame that points ahead.
const GUN_LEVEL: usize = 4;

/// The view starts over after about five hours, before its distance can overflow anything.
const TRAVEL_PERIOD: u32 = 1 << 20;

/// Covers the screen with the backdrop and weather of the loaded area's first room, scrolling.
pub fn draw_backdrop(canvas: &mut Canvas, clock: u32) {
    let area = &canvas.assets.area;
    let start = area.area.first().map(|area| area.start);
    let room = area.rooms.iter().find(|room| Some(room.name) == start);
    let view = room.and_then(|room| Some((room, area.backdrops.get(usize::from(room.backdrop))?)));
    let Some((room, backdrop)) = view else {
        return canvas.fill(Rect::SCREEN, Colour::BLACK, Blend::Opaque);
    };
    let travel = Point::new((clock % TRAVEL_PERIOD / 2) as i32, 0);
    canvas.backdrop(backdrop, travel, clock);
    weather::draw(canvas, room.weather, travel, clock);
}

/// Draws Hawser on his hoist.
pub fn draw_hawser(canvas: &mut Canvas, clock: u32) {
    let feet = FEET.offset(floor(SWING_RATE.times(clock).sin() * SWING), 0);
    for side in [-CABLE_SPREAD, CABLE_SPREAD] {
        for (shift, colour) in [
            (-1, Colour::rgb(150, 120, 112)),
            (0, Colour::rgb(40, 28, 56)),
        ] {
            let top = Point::new(FEET.x + side + shift, 0);
            canvas.line(top, feet.offset(side + shift, 0), colour);
        }
    }
    let age = clock as u16;
    canvas.animate(name!("lift/idle"), age, feet, Style::PLAIN);
    stand_hawser(canvas, age, feet, Style::PLAIN);
}

/// Draws Hawser at his ease.
#[inline(never)]
pub fn stand_hawser(canvas: &mut Canvas, age: u16, feet: Point, style: Style) {
    let waist = canvas.animate(name!("hawser_legs/idle"), age, feet, style);
    let shoulder = canvas.animate(name!("hawser_torso/idle"), age, waist, style);
    let gun = canvas.frame_number(name!("hawser_gun/rivet"), GUN_LEVEL);
    canvas.sprite(gun, shoulder, style);
}
