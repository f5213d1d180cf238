//! The host's drawing, which the atlas is made with, is the console's.

use anyhow::{Context, Result};
use hawser::data::Name;
use hawser::input::Pad;
use hawser::scenes::{Game, Inputs, Requests};
use rig::{Preview, Setup};

const TICKS: usize = 40;
/// One step of five-bit colour, which dithering may add or take.
const DITHER: u8 = 8;

#[test]
fn a_dark_room_is_drawn_alike_but_for_dithering() -> Result<()> {
    let build = rig::build()?;
    let is_dark = |&(area, room): &(&str, &str)| {
        let mut rooms = build
            .assets
            .area(area)
            .into_iter()
            .flat_map(|area| area.bundle().rooms);
        rooms.any(|found| found.name == Name::of(room) && found.dark != 0)
    };
    let (area, room) = build
        .assets
        .rooms()
        .find(is_dark)
        .context("no room is dark")?;
    let mut game = Box::new(Game::new());
    game.start_in(Name::of(area), Name::of(room));
    let assets = build.assets.assets(game.area()).context("no area")?;
    (0..TICKS).for_each(|_| game.tick(&Inputs::default(), &assets, &mut Requests::default()));
    let drawn = Preview::of_game(&game, &build.assets)?;

    let setup = Setup {
        room: Some((area, room)),
        scripted: true,
        stand_alone: true,
        ..Setup::default()
    };
    let mut console = rig::boot(setup)?;
    console.play([Pad::IDLE; TICKS])?;
    let shown = console.still()?;
    assert_eq!(shown.pixels.len(), drawn.pixels.len());
    let differs =
        |(a, b): &(&[u8; 3], &[u8; 3])| (0..3).any(|part| a[part].abs_diff(b[part]) > 2 * DITHER);
    let unlike = shown
        .pixels
        .iter()
        .zip(&drawn.pixels)
        .filter(differs)
        .count();
    assert!(unlike < shown.pixels.len() / 100, "{unlike} pixels differ");
    assert!(shown.colours() > 50, "{shown:?}");
    Ok(())
}
