//! A mouse and a second pad: in step with the host, and at full speed. Debian's Beetle has no mouse
//! to plug in, so a mouse meets the real driver in the browser's test.

use std::mem::offset_of;

use anyhow::Result;
use hawser::data::Name;
use hawser::data::meter::Meter;
use hawser::input::{Buttons, Devices, Pad};
use hawser::math::px;
use hawser::scenes::Game;
use rig::{Controller, Setup};

use crate::lockstep::compare_in;

const IN_PLAY: Buttons = Buttons::all().difference(Buttons::START.union(Buttons::SELECT));
/// The ticks for which the second pad holds Start.
const JOINING: usize = 20;
const HEAVIEST: [(&str, &str); 6] = [
    ("proving_ground", "glacis"),
    ("proving_ground", "wire"),
    ("sump", "hatchery"),
    ("sump", "chase"),
    ("sump", "diggings"),
    ("counting_house", "meeting"),
];

/// Compares `ticks` of random play by both pads and a mouse, in a room of the Workshop.
fn compare_company(seed: u32, room: &str, allowed: Buttons, ticks: usize) -> Result<()> {
    let line = |devices: Devices| format!("1{devices}\n");
    let lines = String::from_iter(soak::devices(seed, allowed).take(ticks).map(line));
    let recording = (room.into(), format!("room workshop/{room}\n{lines}"));
    let setup = Setup {
        stand_alone: true,
        junk: seed,
        ..Setup::default()
    };
    compare_in(rig::build()?, &recording, setup, usize::MAX).map(drop)
}

#[test]
fn company_keeps_in_step_with_the_host() -> Result<()> {
    compare_company(2, "second", IN_PLAY, 240)
}

#[test]
#[ignore = "slow"]
fn company_keeps_in_step_for_longer_and_through_the_menus() -> Result<()> {
    compare_company(1, "cursor", Buttons::all(), 1800)?;
    compare_company(3, "cursor", IN_PLAY, 1800)?;
    compare_company(4, "second", IN_PLAY, 1800)
}

#[test]
#[ignore = "slow"]
fn a_second_dualshock_joins_and_has_its_own_rumble() -> Result<()> {
    let mut console = rig::boot(Setup {
        stand_alone: true,
        room: Some(("workshop", "second")),
        ..Setup::default()
    })?;
    console.plug_into(1, Controller::DualShock);
    console.pick_up(1);
    console.run(40);
    crate::pads::press(&mut console, &[Buttons::START]);
    console.run(24);
    // It sinks to the floor, and flies to the edge of the view, where there is a hopper to board.
    console.hold(Pad::holding(Buttons::DOWN), 20);
    console.hold(Pad::holding(Buttons::RIGHT), 88);
    console.run(12);
    crate::pads::press(&mut console, &[Buttons::SQUARE]);
    assert!(console.motors()[0] > 0);
    crate::pads::press(&mut console, &[Buttons::SELECT]);
    assert_eq!(console.motors(), [0, 0]);
    Ok(())
}

/// Random play by two in `room`, in which the first keeps making for its middle.
fn brawl_in((area, room): (&str, &str), ticks: usize) -> Result<Vec<Devices>> {
    let (assets, mut game) = (&rig::build()?.assets, Box::new(Game::new()));
    game.start_in(Name::of(area), Name::of(room));
    let allowed = IN_PLAY - Buttons::TRIANGLE;
    let pads = soak::pads(3, allowed).zip(soak::pads(4, IN_PLAY));
    let mut script = Vec::new();
    for (tick, (first, mut second)) in pads.take(ticks).enumerate() {
        let world = game.play().map(|play| play.world());
        let way = world.and_then(|it| Some(it.room.terrain.size().x / 2 - it.player()?.position.x));
        let mut buttons = first.buttons;
        if let Some(way) = way.filter(|way| way.abs() > px(64)) {
            buttons -= Buttons::LEFT | Buttons::RIGHT;
            buttons |= if way < 0 {
                Buttons::LEFT
            } else {
                Buttons::RIGHT
            };
        }
        if tick < JOINING {
            (buttons, second) = (Buttons::empty(), Pad::holding(Buttons::START));
        }
        let devices = Devices {
            second: Some(second),
            ..Pad::holding(buttons).into()
        };
        rig::tick_on_host(&mut game, assets, devices)?;
        script.push(devices);
    }
    Ok(script)
}

/// The script plays, but two real DualShocks are polled in every frame too, so that their cost
/// counts. Run it with `--nocapture` to see the worst frames.
#[test]
#[ignore = "slow"]
fn no_frame_is_dropped_with_two_players_in_the_heaviest_rooms() -> Result<()> {
    let mut dropped = 0;
    for (room, pal) in HEAVIEST
        .into_iter()
        .flat_map(|room| [(room, false), (room, true)])
    {
        let script = brawl_in(room, 1200)?;
        let mut console = rig::boot(Setup {
            // Only a disc gives the emulator a European clock.
            stand_alone: !pal,
            pal,
            room: Some(room),
            scripted: true,
            controller: Controller::DualShock,
            ..Setup::default()
        })?;
        let meter = console.address(Meter::SYMBOL)?;
        console.poke(meter + offset_of!(Meter, skip_hashes) as u32, &[1])?;
        console.play(script[..JOINING].iter().copied())?;
        console.plug_into(1, Controller::DualShock);
        console.pick_up(1);
        console.run(20);
        console.hold(Pad::holding(Buttons::START), 20);
        let (before, mut worst) = (console.meter()?.dropped_frames, 0);
        for stretch in script[JOINING..].chunks(120) {
            console.play(stretch.iter().copied())?;
            let records = console.meter()?.records;
            worst = records.iter().fold(worst, |worst, it| worst.max(it.cpu));
        }
        let count = console.meter()?.dropped_frames - before;
        let percent = worst / (33_868_800 / if pal { 5000 } else { 6000 });
        println!("{room:?}, PAL {pal}: CPU {percent}%, {count} dropped");
        dropped += count;
    }
    assert_eq!(dropped, 0);
    Ok(())
}
