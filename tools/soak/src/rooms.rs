//! Random play in one room, which is set down again and again all over it.

use anyhow::{Context, Result};
use hawser::actors::hawser::rider;
use hawser::actors::parts::machine::is_machine;
use hawser::actors::{CAST, KINDS, shackle};
use hawser::audio::Sounds;
use hawser::data::{Assets, Name, Place};
use hawser::gfx::{DrawList, SCREEN};
use hawser::input::{Actions, Bindings, Buttons, Controls, Devices};
use hawser::math::{Bounds, Fx, Point, Random, Vec2, ratio};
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
    in_company: bool,
    seed: u32,
    ticks: u32,
) -> Result<()> {
    let assets = crate::loaded(game, Name::of(area))?;
    let (mut random, mut world) = (Random::new(seed), Box::new(World::new()));
    let (mut watch, mut words) = (Watch::default(), Box::new([0; DrawList::WORDS]));
    let mut pointer = Point::new(SCREEN.x / 2, SCREEN.y / 2);
    let pads = crate::pads(seed, Buttons::all()).zip(crate::devices(seed, Buttons::all()));
    for (tick, (pad, company)) in (0..ticks).zip(pads) {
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
            set_down(&mut world, &assets, machine, in_company, &mut random);
        }
        let mut controls = Bindings::STANDARD.controls(&pad);
        if in_company {
            controls = keep_company(&mut world, company, &mut pointer, &mut random);
        }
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

/// Gives `world` the pointer and the second pad, and returns the first player's controls. Now and
/// then the pointer jumps to something frobbable, which it would seldom find by chance.
fn keep_company(
    world: &mut World,
    devices: Devices,
    at: &mut Point,
    random: &mut Random,
) -> Controls {
    let mut controls = Bindings::STANDARD.controls(&devices.pad);
    if let Some(mouse) = devices.mouse {
        let rows = world.room.frobs.rows();
        let thing = rows.get(random.below(40 * rows.len().max(1) as u32) as usize);
        if let Some(thing) = thing.and_then(|row| world.get(row.0)) {
            *at = (thing.position - world.room.camera.position).floor();
        }
        at.x = (at.x + i32::from(mouse.steps[0])).clamp(0, SCREEN.x);
        at.y = (at.y + i32::from(mouse.steps[1])).clamp(0, SCREEN.y);
        controls.actions.set(Actions::ATTACK, mouse.left);
        controls.actions.set(Actions::ROPE, mouse.right);
    }
    world.seat.cursor.at = devices.mouse.map(|_| *at);
    world.seat.second.pad = devices.second.map(|pad| Bindings::STANDARD.controls(&pad));
    controls
}

/// Moves the player to a clear spot, and puts a `machine` there for them or `for_second`.
fn set_down(
    world: &mut World,
    assets: &Assets,
    machine: Option<&'static Kind>,
    for_second: bool,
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
    match for_second {
        true => cx.with(machine, |it, cx| shackle::seat::board(it, hero, cx)),
        false => cx.with(machine, rider::board),
    }
}
