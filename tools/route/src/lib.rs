//! Plays the real simulation on the host as a person could, to prove that the game can be finished.
//!
//! The [`chart`] holds the *legs* that are drawn in the maps. A [`solver`] plays one leg, from its
//! [`book`] of inputs found before or else by a [`search`]. A [`campaign`] joins legs into
//! a recording, as its [`recipe`] says. `docs/routes.md` is the manual.

pub mod book;
pub mod campaign;
pub mod census;
pub mod chart;
pub mod clumsy;
pub mod course;
pub mod draft;
pub mod failures;
mod field;
mod hands;
pub mod improvise;
pub mod journey;
pub mod kit;
pub mod layout;
mod moves;
pub mod necessity;
pub mod plot;
pub mod proof;
pub mod recipe;
pub mod run;
pub mod search;
pub mod session;
pub mod solver;
pub mod survey;
pub mod tolerance;
pub mod trials;

use hawser::input::Buttons;
use hawser::math::Point;
use hawser::world::World;

/// Nothing is held for fewer ticks than this.
pub const BEAT: u32 = 6;

/// How far apart two points are, in whole pixels.
fn distance(from: Point, to: Point) -> i32 {
    let way = to - from;
    f64::from(way.x * way.x + way.y * way.y).sqrt() as i32
}

/// Whether holding `buttons` is doing nothing, with nothing to read and no lift under foot.
fn is_idle(world: &World, buttons: Buttons) -> bool {
    let is_carried = world.player().is_some_and(|me| me.carrier.is_some());
    buttons.is_empty() && !world.room.conversation.is_running() && !is_carried
}

/// Hawser's own health.
fn health(world: &World) -> i16 {
    let hero = world.seat.body().and_then(|hero| world.get(hero));
    hero.map_or(i16::MAX / 4, |hero| hero.health)
}
