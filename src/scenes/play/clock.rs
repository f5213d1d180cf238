//! A running clock. It counts ticks, so loading is left out.

use super::hud::shows_title;
use super::label::{Backing, PADDING, SEEN, UNDER_THE_DISPLAY, back_text};
use crate::gfx::{Align, Canvas, Colour, Number, SCREEN};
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

/// Draws it under the scrap, or if it `is_raised` in that place. It has no backing, and so hides nothing.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, world: &World, ticks: u32, is_raised: bool) {
    /// Each digit has this much room whatever its width, so that the others keep still.
    const DIGIT: i32 = 7;
    // The room's title has the lower place while it is up.
    if world.room.conversation.is_running() || (!is_raised && shows_title(world)) {
        return;
    }
    let text = reading(ticks, world.pilot.assisted);
    let y = UNDER_THE_DISPLAY - if is_raised { 20 } else { 4 };
    let mut at = Point::new(SEEN.at.x + SEEN.size.x - PADDING, y);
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

/// Says over the room what the clock is waiting for.
#[inline(never)]
pub fn prompt(canvas: &mut Canvas, text: &str) {
    let width = canvas.text_width(text);
    let at = Point::new((SCREEN.x - width) / 2, UNDER_THE_DISPLAY + 30);
    back_text(canvas, at, width, 1, Backing::Dark);
    canvas.text(text, at, Align::Left, Colour::NEUTRAL);
}
