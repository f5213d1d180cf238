//! Drawing plain actors: shots that are one animation each, and come in hundreds.

use super::pool::VACANT;
use super::{Actor, Kind, Traits};
use crate::data::{Animation, Frame};
use crate::gfx::{Canvas, Colour, Style};
use crate::math::Point;

/// How many kinds' animations are kept at hand. Each kind has one place among them.
const KEPT: usize = 16;

/// What drawing one kind needs.
#[derive(Clone, Copy)]
struct Look<'a> {
    kind: &'static Kind,
    frames: &'a [Frame],
    rate: u16,
    /// Turns a count of frames into an index, for a loop that is a power of two long.
    mask: u16,
}

/// Draws the plain actors in `slots`, each where `locate` says. Returns whether that was all of them.
#[inline(never)]
#[cfg_attr(target_os = "psx", optimize(speed))]
pub(super) fn draw(canvas: &mut Canvas, slots: &[Actor], locate: impl Fn(&Actor) -> Point) -> bool {
    if slots.is_empty() {
        return true;
    }
    let mut looks = [Look {
        kind: &VACANT,
        frames: &[],
        rate: 0,
        mask: 0,
    }; KEPT];
    let (mut actors, mut all) = (slots.iter(), true);
    loop {
        // The loop has no calls, so that the list can stay in registers. It stops at an actor
        // that needs more than `looks` has.
        let mut awkward = None;
        canvas.list.batch(|list| {
            for actor in &mut actors {
                let (kind, age, at) = (actor.kind, actor.age, locate(actor));
                let look = &looks[place_of(kind)];
                let step = Animation::steps(look.rate, age) & u32::from(look.mask);
                match look.frames.get(step as usize) {
                    Some(frame) if look.kind == kind => list.sprite(frame, at, Colour::NEUTRAL),
                    _ if *kind == VACANT => {}
                    _ => return awkward = Some(actor),
                }
            }
        });
        let Some(actor) = awkward else { return all };
        all &= draw_awkward(
            canvas,
            actor,
            locate(actor),
            &mut looks[place_of(actor.kind)],
        );
    }
}

#[inline(always)]
fn place_of(kind: &Kind) -> usize {
    // Statics lie side by side, a few dozen words apart.
    (core::ptr::from_ref(kind).addr() >> 5) % KEPT
}

/// Draws `actor` the slow way, and notes its `look`. Returns false if it is not plain.
#[inline(never)]
fn draw_awkward<'a>(
    canvas: &mut Canvas<'a>,
    actor: &Actor,
    at: Point,
    look: &mut Look<'a>,
) -> bool {
    if !actor.traits.contains(Traits::PLAIN) {
        return false;
    }
    if let Some((timing, frames)) = canvas.animation(actor.kind.art) {
        let wraps = timing.once == 0 && timing.count.is_power_of_two();
        let mask = if wraps { timing.count - 1 } else { u16::MAX };
        *look = Look {
            kind: actor.kind,
            frames,
            rate: timing.rate,
            mask,
        };
        if let Some(frame) = frames.get(timing.index_at(actor.age)) {
            canvas.sprite(frame, at, Style::PLAIN);
        }
    }
    true
}
