//! The screens that are only ever shown with the Slipway loaded. Their code is in its overlay.

pub mod ending;
mod opening;
mod quay;
pub mod title;

use super::Play;
use super::menu::Ui;
use super::overlaid::Overlaid;
use super::screen::{Context, Go, Screen};
use crate::world::Pilot;

/// What can be done with one of them.
pub struct Routines {
    /// Advances it by one tick.
    pub tick: fn(&mut Screen, &mut Context) -> Option<Go>,
    /// Draws it.
    pub draw: fn(&Screen, &mut Ui, &Pilot),
}

/// The way in.
pub const SCREENS: &Overlaid<Routines> =
    &Overlaid::new(Play::NEW_GAME.area, Routines { tick, draw });

fn tick(screen: &mut Screen, context: &mut Context) -> Option<Go> {
    match screen {
        Screen::Title(screen) => screen.tick(context),
        Screen::Ending(screen) => screen.tick(context),
        _ => None,
    }
}

fn draw(screen: &Screen, ui: &mut Ui, pilot: &Pilot) {
    match screen {
        Screen::Title(screen) => screen.draw(ui),
        Screen::Ending(screen) => screen.draw(ui, pilot),
        _ => {}
    }
}
