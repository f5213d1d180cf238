//! What the recordings' pictures would cost the first GPU. No emulator is needed: the host makes
//! the same draw lists as the console.

use anyhow::{Context, Result, ensure};
use hawser::data::Name;
use hawser::gfx::{Canvas, DrawList, price};
use hawser::math::Fx;
use hawser::scenes::{FrameLoad, Game};
use hawser_assets::Compiled;

use super::{Key, Reading, recordings};
use crate::script::Script;

pub fn measure(assets: &Compiled) -> Result<Reading> {
    let (mut worst, mut place, mut pictures) = (0, String::new(), 0);
    for script in recordings::all(assets)? {
        let prices = prices(assets, &script).context(script.name.clone())?;
        pictures += prices.len();
        let dearest = prices.into_iter().zip(0..).max();
        if let Some((cycles, tick)) = dearest.filter(|&(cycles, _)| cycles > worst) {
            (worst, place) = (cycles, script.describe(assets, tick));
        }
    }
    Ok(Reading::new(
        Key::ConsoleGpuPercent,
        100.0 * f64::from(worst) / f64::from(price::FRAME),
        format!("{place}, of {pictures} pictures"),
    ))
}

/// The cycles of the picture after each tick.
fn prices(compiled: &Compiled, script: &Script) -> Result<Vec<u32>> {
    let mut game = Box::new(Game::new());
    if let Some((area, room)) = script.start() {
        game.start_in(Name::of(area), Name::of(room));
    }
    let mut list = vec![0; DrawList::WORDS];
    let tick = |&pad| {
        let area = game.area();
        rig::tick_on_host(&mut game, compiled, pad)?;
        // The console draws no picture of a tick that asks for another area.
        let Some(assets) = compiled.assets(area).filter(|_| game.area() == area) else {
            return Ok(0);
        };
        let words = game
            .menu()
            .map_or(DrawList::WORDS, |_| DrawList::MENU_WORDS);
        let mut canvas = Canvas::new(&mut list[..words], &assets);
        game.draw(&mut canvas, Fx::ONE, FrameLoad::default());
        ensure!(canvas.list.dropped() == 0, "a draw list is full");
        canvas.list.finish();
        Ok(price::of_list(&list))
    };
    script.pads.iter().map(tick).collect()
}
