//! A running clock. It counts ticks, so loading is left out.

use super::label::{PADDING, SEEN, UNDER_THE_DISPLAY};
use crate::gfx::{Align, Canvas, Colour, Number};
use crate::math::Point;
use crate::scenes::TICKS_PER_SECOND;
use crate::world::World;

/// Such as `1:02.35`, with hours once there are any, and the mark of an `assisted` run.
#[inline(never)]
pub fn reading(ticks: u32, assisted: bool) -> heapless::String<16> {
    let rate = u32::from(TICKS_PER_SECOND);
    let seconds = ticks / rate;
    let hours = (seconds / 3600).min(99);
    let parts = [
        (hours, 1, ":"),
        (seconds / 60 % 60, 1 + usize::from(hours > 0), ":"),
        (seconds % 60, 2, "."),
        (
            ticks % rate * 100 / rate,
            2,
            if assisted { "*" } else { "" },
        ),
    ];
    let mut text = heapless::String::new();
    for &(value, digits, mark) in &parts[usize::from(hours == 0)..] {
        for piece in [Number::padded(value, digits).as_str(), mark] {
            text.push_str(piece).ok();
        }
    }
    text
}

/// Draws it under the scrap. It has no backing, and so hides nothing.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, world: &World, ticks: u32, assisted: bool) {
    /// Each digit has this much room whatever its width, so that the others keep still.
    const DIGIT: i32 = 7;
    if world.room.conversation.is_running() {
        return;
    }
    let text = reading(ticks, assisted);
    let mut at = Point::new(SEEN.at.x + SEEN.size.x - PADDING, UNDER_THE_DISPLAY - 4);
    for index in (0..text.len()).rev() {
        let letter = text.get(index..=index).unwrap_or_default();
        let width = if matches!(letter, ":" | ".") {
            4
        } else {
            DIGIT
        };
        canvas.text(
            letter,
            at.offset(-width / 2, 0),
            Align::Centre,
            Colour::NEUTRAL,
        );
        at.x -= width;
    }
}
