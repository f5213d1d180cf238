//! The same game on the host, to compare the console with.

use anyhow::{Context, Result};
use hawser::data::Name;
use hawser::input::Devices;
use hawser::input::recording::Recording;
use hawser::scenes::{Game, Inputs, Requests};
use hawser_assets::Compiled;
use image::Build;

/// Plays one tick of `game`, with no memory card.
pub fn tick_on_host(
    game: &mut Game,
    compiled: &Compiled,
    devices: impl Into<Devices>,
) -> Result<()> {
    let assets = compiled.assets(game.area());
    let assets = assets.context("the game asked for an area that does not exist")?;
    let inputs = Inputs::from(devices);
    game.tick(&inputs, &assets, &mut Requests::default());
    Ok(())
}

/// The game's hash after each tick of `recording`, as [`Console::play`](crate::Console::play) gives them.
pub fn replay_on_host(build: &Build, recording: Recording) -> Result<Vec<u32>> {
    let mut game = Box::new(Game::new());
    if let Some((area, room)) = recording.room() {
        build.find_room(&format!("{area}/{room}"))?;
        game.start_in(Name::of(area), Name::of(room));
    }
    let tick = |pad| {
        tick_on_host(&mut game, &build.assets, pad)?;
        Ok(game.hash())
    };
    recording.devices().map(tick).collect()
}
