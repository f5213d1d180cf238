//! Seeded random play, in every room as every machine and in every menu, with a watch kept on
//! what must always hold; and damaged input for the parsers.
//! `cargo xtask soak` builds it with overflow checks and runs it.

mod card;
mod menus;
mod monkey;
mod parsers;
mod rooms;
mod watch;

pub use monkey::pads;
pub use parsers::{Fuzzer, PARSERS};

use anyhow::{Context, Result};
use hawser::world::Kind;
use hawser_assets::Compiled;

/// One stretch of random play.
#[derive(Clone, Copy, Debug)]
pub struct Trial<'a> {
    /// The area and the room that it starts in.
    pub room: (&'a str, &'a str),
    /// What it does there.
    pub way: Way,
}

/// The sorts of trial.
#[derive(Clone, Copy, Debug)]
pub enum Way {
    /// Play as Hawser.
    OnFoot,
    /// Play as this machine.
    Driving(&'static Kind),
    /// Use every button, with a memory card that comes and goes.
    Menus,
}

/// Every trial: each room on foot, in the menus, and as each machine that is loaded there.
pub fn trials(game: &Compiled) -> Vec<Trial<'_>> {
    let of_room = |room @ (area, _)| {
        let ways = rooms::machines_in(area).map(Way::Driving);
        let ways = ways.chain([Way::OnFoot, Way::OnFoot, Way::Menus]);
        ways.map(move |way| Trial { room, way })
    };
    game.rooms().flat_map(of_room).collect()
}

impl Trial<'_> {
    /// Plays for `ticks`, and fails on the first thing that is wrong.
    pub fn run(&self, game: &Compiled, seed: u32, ticks: u32) -> Result<()> {
        match self.way {
            Way::OnFoot => rooms::play(game, self.room, None, seed, ticks),
            Way::Driving(kind) => rooms::play(game, self.room, Some(kind), seed, ticks),
            Way::Menus => menus::play(game, self.room, seed, ticks),
        }
        .with_context(|| format!("{self:?}"))
    }
}
