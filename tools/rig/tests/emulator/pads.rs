//! The emulator's pads, through the real driver.

use anyhow::Result;
use hawser::input::{Buttons as B, Pad, Stick};
use rig::{Console, Controller, Setup};

/// Frames within which any pad is found and set up.
const SETTLE: u32 = 24;

/// Taps each of `buttons` in turn.
pub fn press(console: &mut Console, buttons: &[B]) {
    for &button in buttons {
        console.hold(Pad::holding(button), 3);
        console.run(5);
    }
}

/// Flicks the left stick up or down.
fn flick(console: &mut Console, y: i8) {
    console.hold(
        Pad {
            left: Stick { x: 0, y },
            ..Pad::IDLE
        },
        3,
    );
    console.run(3);
}

/// Whether each motor runs when the rumble option, under the cursor, is switched over.
fn switch_rumble(console: &mut Console) -> [bool; 2] {
    press(console, &[B::CROSS]);
    let running = console.motors().map(|speed| speed > 0);
    console.run(SETTLE);
    assert_eq!(console.motors(), [0, 0]);
    running
}

#[test]
fn a_dualshock_gets_its_sticks_and_motors_each_time_it_is_plugged_in() -> Result<()> {
    let mut console = rig::boot(Setup {
        controller: Controller::DualShock,
        stand_alone: true,
        ..Setup::default()
    })?;
    console.run(SETTLE);
    // Only the sticks lead to the rumble option, and they are off until the pad is set up.
    flick(&mut console, -127);
    press(&mut console, &[B::CROSS]);
    flick(&mut console, 127);
    flick(&mut console, 127);
    for _ in 0..2 {
        assert_eq!(switch_rumble(&mut console), [false, false]);
        assert_eq!(switch_rumble(&mut console), [true, true]);
        console.plug(Controller::DualShock);
        console.run(SETTLE);
    }

    // Each other pad switches rumble off, which a DualShock then shows by switching it on.
    for other in [
        Controller::Digital,
        Controller::DualAnalog,
        Controller::FlightStick,
    ] {
        console.plug(other);
        console.run(SETTLE);
        press(&mut console, &[B::CROSS]);
        // Beetle swaps pads with no gap, and a new DualShock looks just like a digital pad, so
        // something else has to come between the two.
        console.plug(Controller::DualAnalog);
        console.run(SETTLE);
        console.plug(Controller::DualShock);
        console.run(SETTLE);
        assert_eq!(switch_rumble(&mut console), [true, true], "{other:?}");
    }
    Ok(())
}

#[test]
fn the_pad_in_the_second_socket_plays_if_it_presses_start() -> Result<()> {
    let mut console = rig::boot(Setup {
        stand_alone: true,
        ..Setup::default()
    })?;
    console.run(SETTLE);
    console.pick_up(1);
    // The second press skips the opening.
    for _ in 0..2 {
        press(&mut console, &[B::START]);
        console.run(80);
    }
    let mut moves = |number| -> Result<bool> {
        let before = console.probe()?.player[0];
        console.pick_up(number);
        console.hold(Pad::holding(B::RIGHT), 12);
        Ok(console.probe()?.player[0] > before)
    };
    assert_eq!([moves(0)?, moves(1)?], [false, true]);
    Ok(())
}

#[test]
fn losing_the_pad_pauses_until_start_is_pressed() -> Result<()> {
    let mut console = rig::boot(Setup {
        scripted: true,
        stand_alone: true,
        ..Setup::default()
    })?;
    let mut moves = |pad, ticks| -> Result<bool> {
        let hashes = console.play(vec![pad; ticks])?;
        Ok(hashes[ticks - 1] != hashes[ticks - 2])
    };
    // The second press skips the opening.
    moves(Pad::holding(B::START), 40)?;
    moves(Pad::IDLE, 40)?;
    assert!(moves(Pad::holding(B::START), 40)?);
    assert!(!moves(
        Pad {
            unplugged: true,
            ..Pad::IDLE
        },
        5
    )?);
    assert!(!moves(Pad::IDLE, 20)?);
    assert!(moves(Pad::holding(B::START), 5)?);
    Ok(())
}
