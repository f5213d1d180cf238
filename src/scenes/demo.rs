//! The demonstration that an idle title gives way to: the real game, played by a recording.
//!
//! It plays `assets/demo.rec` with the standard buttons, and cannot reach a memory card.

use super::heading::heading;
use crate::data::{Bundle, Itinerary};
use crate::gfx::{Align, Canvas, Colour, SCREEN};
use crate::input::{Bindings, Buttons, Controls, Pad};
use crate::math::Point;

/// Its heading is between the gauge and the purse.
const TOP: i32 = 23;

/// How far the recording has been played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demo {
    beat: usize,
    ticks: u16,
}

impl Demo {
    /// The next tick's controls, until the recording ends. The player's own buttons play no part.
    #[inline(never)]
    pub fn next(&mut self, shared: &Bundle) -> Option<Controls> {
        let beat = Itinerary::of(shared).demo.get(self.beat)?;
        self.ticks += 1;
        if self.ticks >= beat.ticks {
            (self.beat, self.ticks) = (self.beat + 1, 0);
        }
        let pad = Pad::holding(Buttons::from_bits_retain(beat.buttons));
        Some(Bindings::STANDARD.controls(&pad))
    }

    /// Says that it is one, and how to stop it.
    #[inline(never)]
    pub fn draw(canvas: &mut Canvas, clock: u32) {
        let at = Point::new(SCREEN.x / 2, TOP);
        heading(canvas, "Demo", at, Align::Centre, Colour::NEUTRAL);
        if clock % 64 < 48 {
            canvas.text(
                "Press any button",
                at.offset(0, 21),
                Align::Centre,
                Colour::NEUTRAL,
            );
        }
    }
}
