//! Digital and analogue pads both move the hero, through the emulated port.

use anyhow::Result;
use hawser::input::{Buttons, Pad, Stick};
use rig::{Controller, Picture, Setup};

/// A room after the pad is left alone, after d-pad right, and after the stick is pushed right.
fn outcomes(controller: Controller) -> Result<[Picture; 3]> {
    let mut console = rig::boot(Setup {
        controller,
        stand_alone: true,
        room: Some(("slipway", "yard")),
        ..Setup::default()
    })?;
    console.run(40);
    let state = console.save()?;
    let mut after = |pad| {
        console.restore(&state)?;
        console.hold(pad, 20);
        console.run(4);
        anyhow::Ok(console.picture())
    };
    let stick = Pad {
        left: Stick { x: 127, y: 0 },
        ..Pad::IDLE
    };
    Ok([
        after(Pad::IDLE)?,
        after(Pad::holding(Buttons::RIGHT))?,
        after(stick)?,
    ])
}

#[test]
fn a_digital_pad_has_buttons_and_no_stick() -> Result<()> {
    let [idle, d_pad, stick] = outcomes(Controller::Digital)?;
    assert_ne!(d_pad, idle);
    assert_eq!(stick, idle);
    Ok(())
}

#[test]
fn an_analogue_pads_stick_does_what_its_d_pad_does() -> Result<()> {
    for controller in [Controller::DualAnalog, Controller::DualShock] {
        let [idle, d_pad, stick] = outcomes(controller)?;
        assert_ne!(d_pad, idle, "{controller:?}");
        assert_eq!(stick, d_pad, "{controller:?}");
    }
    Ok(())
}
