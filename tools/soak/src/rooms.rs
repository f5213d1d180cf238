//! Random play in one room, which is set down again and again all over it.

use anyhow::{Context, Result};
use hawser::actors::hawser::rider;
use hawser::actors::parts::machine::is_machine;
use hawser::actors::{CAST, KINDS};
use hawser::audio::Sounds;
use hawser::data::{Assets, Name, Place};
use hawser::gfx::DrawList;
use hawser::input::{Bindings, Buttons, Controls};
use hawser::math::{Bounds, Fx, Random, Vec2, ratio};
use hawser::world::{Difficulty, Gear, Kind, Lens, Pilot, World};
use hawser_assets::Compiled;

use crate::watch::{Watch, check_drawing};

/// How long each start lasts.
const VISIT_TICKS: u32 = 900;
const DRAW_EVERY: u32 = 7;

/// The machines whose code is loaded in `area`.
pub fn machines_in(area: &str) -> impl Iterator<Item = &'static Kind> {
    KINDS
        .iter()
        .copied()
        .filter(move |kind| kind.area.is_none_or(|home| home == area) && is_machine(kind))
}

pub fn play(
    game: &Compiled,
    (area, room): (&str, &str),
    machine: Option<&'static Kind>,
    seed: u32,
    ticks: u32,
) -> Result<()> {
    let assets = crate::loaded(game, Name::of(area))?;
    let (mut random, mut world) = (Random::new(seed), Box::new(World::new()));
    let (mut watch, mut words) = (Watch::default(), Box::new([0; DrawList::WORDS]));
    for (tick, pad) in (0..ticks).zip(crate::pads(seed, Buttons::all())) {
        if tick % VISIT_TICKS == 0 || world.area() != Name::of(area) {
            let mut pilot = Pilot::new(Place::start_of(Name::of(area), Name::of(room)));
            // Mostly with everything, since that opens the most.
            let lacking = if random.below(3) == 0 {
                random.below(1 << 24)
            } else {
                0
            };
            pilot.gear = Gear::from_bits_truncate(!lacking);
            pilot.difficulty = Difficulty::ALL[random.below(3) as usize];
            (pilot.scrap, pilot.keys) = (random.below(400) as u16, random.below(2) as u8);
            world.start(pilot);
            world.tick(Controls::NEUTRAL, &CAST, &assets, &mut Sounds::default());
            set_down(&mut world, &assets, machine, &mut random);
        }
        let controls = Bindings::STANDARD.controls(&pad);
        world.tick(controls, &CAST, &assets, &mut Sounds::default());
        let mut verdict = watch.check(&world);
        if tick % DRAW_EVERY == 0 && !world.is_between_rooms() {
            let lens = Lens::new(&world, ratio(1 + (tick % 6) as i32, 6), true);
            verdict = verdict.and(check_drawing(&assets, &mut words, |canvas| {
                lens.draw(canvas)
            }));
        }
        verdict.with_context(|| {
            let now = game
                .rooms()
                .find(|&(_, room)| Name::of(room) == world.room.map.name);
            format!("tick {tick}, in {}", now.unwrap_or_default().1)
        })?;
    }
    Ok(())
}

/// Moves the player to a clear spot, and into a `machine` there.
fn set_down(
    world: &mut World,
    assets: &Assets,
    machine: Option<&'static Kind>,
    random: &mut Random,
) -> Option<()> {
    let (size, mut sounds) = (world.room.terrain.size().floor(), Sounds::default());
    let half = machine.unwrap_or(CAST.hero).half;
    let half = Vec2::new(half.x.max(CAST.hero.half.x), half.y.max(CAST.hero.half.y));
    let mut cx = world.context(assets, &mut sounds);
    let mut spots = (0..200).map(|_| {
        Vec2::px(
            random.below(size.x as u32) as i32,
            random.below(size.y as u32) as i32,
        )
    });
    let spot = spots.find(|&spot| cx.room.terrain.fits(Bounds::around(spot, half)))?;
    let hero = cx.seat.body()?;
    cx.get_mut(hero)?.teleport(spot);
    cx.get_mut(hero)?.velocity.y = Fx::ZERO;
    let machine = cx.spawn(machine?, spot)?.handle;
    cx.with(machine, rider::board)
}
