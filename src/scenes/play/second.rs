//! What the second player is shown. It all goes with their unit, since their eyes do.

use super::reticle;
use crate::actors::shackle::KIND;
use crate::actors::shackle::seat::{AWAY_TICKS, SHOULDER, STRENGTH};
use crate::gfx::{Blend, Canvas, Colour, Rect, Style};
use crate::input::Bindings;
use crate::math::{Point, Vec2, floor};
use crate::name;
use crate::world::Lens;

/// Shackle's colour, as a tint and as paint.
const TINT: Colour = Colour::rgb(40, 144, 176);
const PAINT: Colour = Colour::rgb(88, 224, 248);
const EFFORT: Colour = Colour::rgb(255, 200, 72);
const GAUGE_WIDTH: i32 = 18;

#[inline(never)]
pub(super) fn draw(canvas: &mut Canvas, lens: &Lens, bindings: &Bindings) {
    let (world, seat) = (lens.world, &lens.world.seat.second);
    let age = world.room.clock as u16;
    if let Some(feet) = seat.took_off {
        let at = lens.project(feet).offset(0, -4);
        canvas.animate(name!("reticle/aim"), 0, at, Style::tinted(TINT));
    }
    if seat.pad.is_none() {
        return;
    }
    let Some(unit) = seat.unit.and_then(|unit| world.get(unit)) else {
        // It is being put together again, at Hawser's shoulder.
        if let Some(hawser) = world.player() {
            let at = lens.locate(hawser) + Vec2::new(hawser.ahead(SHOULDER.x), SHOULDER.y).floor();
            let ghost = Blend::Quarter.applied_to(canvas.frame(KIND.art, age));
            canvas.sprite(&ghost, at, Style::PLAIN);
            let done = AWAY_TICKS - seat.away;
            gauge(
                canvas,
                at.offset(0, -17),
                done.into(),
                AWAY_TICKS.into(),
                PAINT,
            );
        }
        return;
    };
    let mut top = lens.locate(unit).offset(0, -floor(unit.half.y) - 8);
    if seat.is_borrowing {
        let style = Style {
            mirrored: unit.facing < 0,
            ..Style::PLAIN
        };
        canvas.animate(name!("shackle/perch"), age, top.offset(0, 3), style);
        top.y -= 12;
    }
    if unit.health < unit.kind.health || seat.is_borrowing {
        gauge(
            canvas,
            top,
            unit.health.into(),
            unit.kind.health.into(),
            PAINT,
        );
    }
    if seat.strain > 0 {
        let left = STRENGTH.saturating_sub(seat.strain);
        gauge(
            canvas,
            top.offset(0, -4),
            left.into(),
            STRENGTH.into(),
            EFFORT,
        );
    }
    reticle::mark(canvas, lens, unit, seat.selection(), [TINT; 2], bindings);
}

#[inline(never)]
fn gauge(canvas: &mut Canvas, middle: Point, left: i32, whole: i32, colour: Colour) {
    let at = middle.offset(-GAUGE_WIDTH / 2, 0);
    let casing = Rect::new(at.x - 1, at.y - 1, GAUGE_WIDTH + 2, 4);
    canvas.fill(casing, Colour::rgb(20, 12, 32), Blend::Opaque);
    let filled = (left * GAUGE_WIDTH + whole - 1) / whole.max(1);
    canvas.fill(Rect::new(at.x, at.y, filled, 2), colour, Blend::Opaque);
}
