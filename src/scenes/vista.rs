//! The view behind the title and the memory card screen: the area drifting past.

use crate::gfx::{Blend, Canvas, Colour, Rect, Style};
use crate::math::Point;
use crate::name;
use crate::world::weather;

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

/// Draws Hawser at his ease.
#[inline(never)]
pub fn stand_hawser(canvas: &mut Canvas, age: u16, feet: Point, style: Style) {
    let waist = canvas.animate(name!("hawser_legs/idle"), age, feet, style);
    let shoulder = canvas.animate(name!("hawser_torso/idle"), age, waist, style);
    let gun = canvas.frame_number(name!("hawser_gun/rivet"), GUN_LEVEL);
    canvas.sprite(gun, shoulder, style);
}
