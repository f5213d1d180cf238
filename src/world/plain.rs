//! Drawing plain actors: shots that are one animation each, and come in hundreds.
//!
//! Nobody can tell where a loop began, so all the bullets of a kind that loops show the same
//! frame, and that stays in registers.

use super::pool::VACANT;
use super::{Actor, Coasting, Traits};
use crate::data::Frame;
use crate::gfx::{Canvas, Colour, Style};
use crate::math::Point;

/// Draws the plain actors in `slots` as they are at `clock`, each where `locate` says. Returns
/// whether that was all of them.
#[inline(never)]
#[cfg_attr(target_os = "psx", optimize(speed))]
pub(super) fn draw(
    canvas: &mut Canvas,
    slots: &[Actor],
    clock: u16,
    locate: impl Fn(&Actor) -> Point,
) -> bool {
    let (mut actors, mut all) = (slots.iter(), true);
    let (mut kind, mut frame) = (None, Frame::BLANK);
    loop {
        // The loop has no calls, so that the list can stay in registers.
        let mut other = None;
        canvas.list.batch(|list| {
            for actor in &mut actors {
                if kind == Some(actor.kind) {
                    list.sprite(&frame, locate(actor), Colour::NEUTRAL);
                } else if *actor.kind != VACANT {
                    return other = Some(actor);
                }
            }
        });
        let Some(actor) = other else { return all };
        if !actor.traits.contains(Traits::PLAIN) {
            all = false;
        } else if let Some(looping) = draw_one(canvas, actor, clock, locate(actor)) {
            (kind, frame) = (Some(actor.kind), *looping);
        }
    }
}

/// Returns the frame that it drew, if all of `actor`'s kind show that one.
#[inline(never)]
fn draw_one<'a>(
    canvas: &mut Canvas<'a>,
    actor: &Actor,
    clock: u16,
    at: Point,
) -> Option<&'a Frame> {
    let (timing, frames) = canvas.animation(actor.kind.art)?;
    let in_step = timing.once == 0 && actor.kind.coasting == Coasting::Bullet;
    let frame = frames.get(timing.index_at(if in_step { clock } else { actor.age }))?;
    canvas.sprite(frame, at, Style::PLAIN);
    in_step.then_some(frame)
}
