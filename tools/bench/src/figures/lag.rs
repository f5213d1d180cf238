//! From a press on the emulated pad to a change in the picture.
//!
//! The emulator is run twice from one saved state, with and without the press. The first frame in
//! which RAM differs is the one that read it, and the first whose picture differs shows it.

use anyhow::{Context, Result};
use hawser::input::{Buttons, Pad};
use image::Build;
use rig::{Console, Picture, Setup};

use super::{Key, Reading};
use crate::script::SETTLING_TICKS;

const ROOM: (&str, &str) = ("workshop", "bench");
const PRESSES: [(Buttons, &str); 3] = [
    (Buttons::CROSS, "jump"),
    (Buttons::R2, "attack"),
    (Buttons::LEFT, "turn"),
];
const FRAMES: usize = 8;

pub fn measure(build: &Build) -> Result<Reading> {
    let setup = Setup {
        stand_alone: true,
        room: Some(ROOM),
        ..Setup::default()
    };
    let mut console = Console::boot(build, setup)?;
    console.run(SETTLING_TICKS as u32);
    let start = console.save()?;
    let mut film = |pad| -> Result<Vec<(Vec<u8>, Picture)>> {
        console.restore(&start)?;
        console.set_pad(pad);
        let frames = (0..FRAMES).map(|_| {
            console.run(1);
            Ok((console.ram()?, console.picture()))
        });
        frames.collect()
    };

    let idle = film(Pad::IDLE)?;
    let (mut worst, mut details) = (0, Vec::new());
    for (button, name) in PRESSES {
        let pressed = film(Pad::holding(button))?;
        let read = (0..FRAMES).find(|&frame| idle[frame].0 != pressed[frame].0);
        let shown = (0..FRAMES).find(|&frame| idle[frame].1.pixels != pressed[frame].1.pixels);
        let lag = shown.zip(read).map(|(shown, read)| shown - read);
        let lag = lag.with_context(|| format!("a press to {name} changed nothing"))?;
        worst = worst.max(lag as u32);
        details.push(format!("{name} {lag}"));
    }
    Ok(Reading::new(Key::InputLagFrames, worst, details.join(", ")))
}
