//! Random play keeps the console in step with the host.

use anyhow::{Context, Result};
use bytemuck::Pod;
use hawser::actors::KINDS;
use hawser::actors::parts::machine::is_machine;
use hawser::data::boot::Boot;
use hawser::data::{Name, Placement, Room};
use hawser::input::recording::Hold;
use hawser::input::{Buttons, Pad};
use hawser::scenes::Game;
use hawser::world::Kind;
use hawser_assets::{Compiled, Compression, Contents};
use image::Build;
use rig::Setup;

use crate::lockstep::compare_in;

const MENU_BUTTONS: Buttons = Buttons::START.union(Buttons::SELECT);

/// Plays `pads` from the start of a room, against the host.
fn compare(build: &Build, (area, room): (&str, &str), pads: &[Pad], setup: Setup) -> Result<()> {
    let line = |&pad| format!("{}\n", Hold { ticks: 1, pad });
    let lines = String::from_iter(pads.iter().map(line));
    let recording = (
        format!("random play in {area}/{room}"),
        format!("room {area}/{room}\n{lines}"),
    );
    compare_in(build, &recording, setup, usize::MAX).map(drop)
}

/// Plays at random for `ticks` in each of `rooms`.
fn play_in<'a>(rooms: impl Iterator<Item = (&'a str, &'a str)>, ticks: usize) -> Result<()> {
    for (seed, room) in (0..).zip(rooms) {
        // Start would spend much of the time in menus, so only some rooms get it.
        let allowed = match seed % 4 {
            0 => Buttons::all(),
            _ => Buttons::all() - MENU_BUTTONS,
        };
        let pads = Vec::from_iter(soak::pads(seed, allowed).take(ticks));
        let setup = Setup {
            stand_alone: true,
            junk: seed,
            ..Setup::default()
        };
        compare(rig::build()?, room, &pads, setup)?;
    }
    Ok(())
}

#[test]
fn random_play_in_a_room_of_each_area() -> Result<()> {
    let rooms: Vec<_> = rig::build()?.assets.rooms().collect();
    let areas = rooms.chunk_by(|one, next| one.0 == next.0);
    play_in(areas.map(|rooms| rooms[rooms.len() / 2]), 300)
}

#[test]
#[ignore = "slow"]
fn an_hour_of_random_play_in_every_room() -> Result<()> {
    const HOUR: usize = 60 * 60 * 60;
    let assets = &rig::build()?.assets;
    play_in(assets.rooms(), HOUR.div_ceil(assets.rooms().count()))
}

/// Random play seldom boards a machine, so each is parked for it where the room starts.
#[test]
#[ignore = "slow"]
fn every_machine_is_driven_at_random() -> Result<()> {
    const TICKS: usize = 20 * 60;
    let (original, mut build) = (&rig::build()?.assets, Build::new(None)?);
    for (seed, &kind) in (0..).zip(KINDS.iter().filter(|kind| is_machine(kind))) {
        let board = [Pad::IDLE, Pad::holding(Buttons::SQUARE), Pad::IDLE];
        let drive = soak::pads(seed, Buttons::all() - MENU_BUTTONS - Buttons::TRIANGLE);
        let pads = Vec::from_iter(board.into_iter().chain(drive).take(TICKS));

        // Where an enemy or a pit soon ends the drive, try the next place.
        let mut chosen = None;
        for (room, areas) in parkings(original, kind) {
            build.assets.areas = areas;
            if ticks_in(kind, &build.assets, room, &pads)? > TICKS / 2 {
                chosen = Some(room);
                break;
            }
        }
        let room = chosen.with_context(|| format!("no {kind:?} can be driven for long"))?;
        let overlays = build.program.overlays();
        build.packs = build.assets.archive(&overlays, &Compression::None)?.bytes;
        build.disc = build.disc_with(Boot::DISC)?;
        compare(&build, room, &pads, Setup::default()).context(kind.name)?;
    }
    Ok(())
}

/// For how many of the ticks of `pads` the player is a `kind`.
fn ticks_in(kind: &Kind, assets: &Compiled, room: (&str, &str), pads: &[Pad]) -> Result<usize> {
    let (mut game, mut ticks) = (Box::new(Game::new()), 0);
    game.start_in(Name::of(room.0), Name::of(room.1));
    for &pad in pads {
        rig::tick_on_host(&mut game, assets, pad)?;
        let player = game.play().and_then(|play| play.world().player());
        ticks += usize::from(player.is_some_and(|player| player.kind == kind));
    }
    Ok(ticks)
}

/// For each `kind` that a map places: its room, and the areas changed so that the machine is
/// parked and the room starts there.
fn parkings<'a>(
    assets: &'a Compiled,
    kind: &'a Kind,
) -> impl Iterator<Item = ((&'a str, &'a str), Vec<Contents>)> {
    /// The choice of the property `driver`.
    const NOBODY: u32 = 2;
    let of_room = move |place @ (area, room): (&'a str, &'a str)| {
        let index = assets.areas.iter().position(|other| other.name == area)?;
        let (words, bundle) = (&assets.areas[index].resident, assets.areas[index].bundle());
        let room = bundle.rooms.iter().find(|it| it.name == Name::of(room))?;
        let placements = room.placements.of(bundle.placements).iter();
        let park = move |placed: &Placement| {
            let mut areas = assets.areas.clone();
            let copy = &mut areas[index].resident;
            counterpart::<Placement>(placed, words, copy).properties[0] = NOBODY;
            counterpart::<Room>(room, words, copy).start = placed.feet;
            (place, areas)
        };
        Some(placements.filter(|placed| placed.kind == kind.id).map(park))
    };
    assets.rooms().filter_map(of_room).flatten()
}

/// What lies in `copy` where `record` lies in `original`.
fn counterpart<'a, T: Pod>(record: &T, original: &[u32], copy: &'a mut [u32]) -> &'a mut T {
    let offset = std::ptr::from_ref(record).addr() - original.as_ptr().addr();
    bytemuck::from_bytes_mut(&mut bytemuck::cast_slice_mut(copy)[offset..][..size_of::<T>()])
}
