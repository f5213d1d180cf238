//! Random presses of every button, through the whole game and its menus.

use anyhow::{Context, Result};
use hawser::data::Name;
use hawser::gfx::DrawList;
use hawser::input::Buttons;
use hawser::math::{Fx, Random};
use hawser::save::Fault;
use hawser::scenes::{FrameLoad, Game, Inputs, Requests};
use hawser_assets::Compiled;

use crate::card::Card;
use crate::watch::check_drawing;

const DRAW_EVERY: u32 = 3;
/// One transfer in this many fails.
const FAULT_EVERY: u32 = 300;

const FAULTS: [Fault; 3] = [Fault::Absent, Fault::Garbled, Fault::Swapped];

/// Begins in `room` for an even `seed`, and at power-on for an odd one.
pub fn play(compiled: &Compiled, (area, room): (&str, &str), seed: u32, ticks: u32) -> Result<()> {
    let (mut game, mut random) = (Box::new(Game::new()), Random::new(seed));
    if seed.is_multiple_of(2) {
        game.start_in(Name::of(area), Name::of(room));
    }
    let (mut card, mut reply) = (Card::unformatted(), None);
    let mut words = Box::new([0; DrawList::WORDS]);
    for (tick, mut pad) in (0..ticks).zip(crate::pads(seed, Buttons::all())) {
        let loaded = |game: &Game| {
            compiled
                .assets(game.area())
                .context("the game asks for an unknown area")
        };
        pad.unplugged = random.below(2000) == 0;
        let mut requests = Requests::default();
        game.tick(&Inputs { pad, card: reply }, &loaded(&game)?, &mut requests);
        reply = requests
            .card
            .map(|request| match random.below(FAULT_EVERY) {
                0 => Err(FAULTS[random.below(3) as usize]),
                _ => Ok(card.answer(request)),
            });
        if tick % DRAW_EVERY == 0 {
            check_drawing(&loaded(&game)?, &mut words, |canvas| {
                game.draw(canvas, Fx::ONE, FrameLoad::default())
            })
            .with_context(|| format!("tick {tick}"))?;
        }
    }
    Ok(())
}
