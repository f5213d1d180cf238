//! The trials' screens.

mod board;
mod interval;

pub use board::Board;
pub use interval::Interval;

use heapless::String;

use super::{Medals, Trial};
use crate::data::Bundle;
use crate::gfx::{Align, Rect};
use crate::scenes::menu::{PLAIN, Ui};
use crate::scenes::play::clock;

/// What the player sees `trial` called.
#[inline(never)]
fn title(trial: Trial, shared: &Bundle) -> String<32> {
    let words = match (trial.machine(), trial.par(shared)) {
        (Some(machine), _) => machine.name,
        (_, Some(par)) => shared.text(par.title),
        _ if trial == Trial::RUSH => "Boss rush",
        _ => "Unmeasured course",
    };
    let mut title = String::new();
    for letter in words.chars() {
        title.push(if letter == '_' { ' ' } else { letter }).ok();
    }
    if let Some(initial) = title.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    title
}

/// Draws each of `medals` with its time, across `inside` at `y`.
#[inline(never)]
fn draw_medals(ui: &mut Ui, medals: Medals, inside: Rect, y: i32) {
    let pitch = inside.size.x / 3;
    let mut at = inside.at.offset(pitch / 2 - 20, y - inside.at.y);
    for ((art, _), ticks) in Medals::KINDS.into_iter().zip(medals.0) {
        ui.icon(art, at.offset(0, 6));
        ui.text(
            &clock::reading(ticks, false),
            at.offset(9, 0),
            Align::Left,
            PLAIN,
        );
        at.x += pitch;
    }
}
