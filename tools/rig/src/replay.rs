//! The same game on the host, to compare the console with.

use anyhow::{Context, Result};
use hawser::data::Name;
use hawser::input::recording::Recording;
use hawser::scenes::{Game, Inputs, Requests};
use image::Build;

/// The game's hash after each tick of `recording`, as [`Console::play`](crate::Console::play) gives them.
pub fn replay_on_host(build: &Build, recording: Recording) -> Result<Vec<u32>> {
    let mut game = Box::new(Game::new());
    if let Some((area, room)) = recording.room() {
        build.find_room(&format!("{area}/{room}"))?;
        game.start_in(Name::of(area), Name::of(room));
    }
    let tick = |pad| {
        let assets = build
            .assets
            .assets(game.area())
            .context("the game asked for an area that does not exist")?;
        game.tick(
            &Inputs { pad, card: None },
            &assets,
            &mut Requests::default(),
        );
        Ok(game.hash())
    };
    recording.pads().map(tick).collect()
}
