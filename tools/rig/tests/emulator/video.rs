//! The game's speed, its lag and its place on the screen, at 60 and at 50 Hz.

use anyhow::Result;
use hawser::data::meter::Meter;
use hawser::input::{Buttons, Pad};
use rig::{Console, Picture, Setup};

const SAMPLES_PER_SECOND: f64 = 44_100.0;

fn press(console: &mut Console, buttons: &[Buttons]) {
    for &button in buttons {
        console.hold(Pad::holding(button), 2);
        console.run(4);
    }
}

/// The title screen, once it has faded in and looked at the memory cards.
fn title(pal: bool) -> Result<Console<'static>> {
    let mut console = rig::boot(Setup {
        pal,
        stand_alone: !pal,
        ..Setup::default()
    })?;
    console.run(90);
    Ok(console)
}

/// Ticks a second over `frames`, timed by the sound that the emulator puts out meanwhile.
fn speed(console: &mut Console, frames: u32) -> Result<f64> {
    let before = console.probe()?.ticks;
    console.take_sound();
    console.run(frames);
    let seconds = console.take_sound().len() as f64 / SAMPLES_PER_SECOND;
    Ok(f64::from(console.probe()?.ticks - before) / seconds)
}

#[test]
fn each_region_is_detected_and_plays_at_the_same_speed() -> Result<()> {
    let mut speeds = Vec::new();
    for pal in [false, true] {
        let room = Some(("slipway", "yard"));
        let mut console = rig::boot(Setup {
            pal,
            room,
            ..Setup::default()
        })?;
        console.run(30);
        let dropped = console.meter()?.dropped_frames;
        console.set_pad(Pad::holding(Buttons::RIGHT));
        speeds.push(speed(&mut console, 200)?);

        let meter = console.meter()?;
        assert_eq!(
            (meter.is_pal, meter.dropped_frames),
            (u32::from(pal), dropped)
        );
        let records =
            (meter.pictures - 200..meter.pictures).map(|n| meter.records[n as usize % Meter::RING]);
        let ticks: Vec<u16> = records.clone().map(|record| record.ticks).collect();
        assert!(
            ticks
                .windows(5)
                .all(|five| five.iter().sum::<u16>() == 5 + u16::from(pal))
        );
        let cpu = records.clone().map(|record| record.cpu).max();
        let gpu = records.map(|record| record.gpu).max();
        println!("PAL {pal}: at most {cpu:?} CPU and {gpu:?} GPU cycles a frame");
        assert!(cpu > Some(20_000) && gpu > Some(20_000));
    }
    println!("ticks a second, NTSC and PAL: {speeds:.2?}");
    assert!((59.5..60.0).contains(&speeds[0]), "{speeds:?}");
    assert!((speeds[1] / speeds[0] - 1.0).abs() < 0.01, "{speeds:?}");
    Ok(())
}

#[test]
fn a_press_is_on_screen_two_frames_after_the_one_that_reads_it() -> Result<()> {
    for pal in [false, true] {
        let mut console = title(pal)?;
        // Once for each place in the cadence of 50 Hz.
        for _ in 0..5 {
            console.run(1);
            let start = console.save()?;
            let mut film = |pad| -> Result<Vec<Picture>> {
                console.restore(&start)?;
                console.hold(pad, 1);
                let mut pictures = vec![console.video()];
                pictures.extend((0..4).map(|_| {
                    console.run(1);
                    console.video()
                }));
                console.restore(&start)?;
                Ok(pictures)
            };
            let (pressed, idle) = (film(Pad::holding(Buttons::DOWN))?, film(Pad::IDLE)?);
            let lag = pressed
                .iter()
                .zip(&idle)
                .position(|(one, other)| one != other);
            assert_eq!(lag, Some(2), "PAL {pal}");
        }
    }
    Ok(())
}

/// The title's options, with the cursor on the video mode.
fn video_option() -> Result<Console<'static>> {
    let mut console = title(false)?;
    press(&mut console, &[Buttons::UP, Buttons::CROSS]);
    press(&mut console, &[Buttons::UP; 3]);
    Ok(console)
}

/// Frames a second, as the emulated video clock gives them.
fn frame_rate(console: &mut Console) -> f64 {
    console.take_sound();
    console.run(20);
    20.0 * SAMPLES_PER_SECOND / console.take_sound().len() as f64
}

#[test]
fn a_change_of_standard_keeps_the_speed_and_reverts_unless_confirmed() -> Result<()> {
    let mut console = video_option()?;
    let native = speed(&mut console, 100)?;
    press(&mut console, &[Buttons::LEFT, Buttons::CROSS]);
    assert_eq!(frame_rate(&mut console).round(), 50.0);
    let switched = speed(&mut console, 100)?;
    println!("ticks a second on an NTSC console: {native:.2} at 60 Hz, {switched:.2} at 50 Hz");
    assert!((switched / native - 1.0).abs() < 0.01);
    // Beetle's television takes one standard, and shows black for the other. The game still draws.
    assert_eq!(console.video().colours(), 1);
    assert!(console.still()?.colours() > 30);
    console.run(390);
    assert_eq!(frame_rate(&mut console).round(), 60.0);
    assert!(console.video().colours() > 30);
    Ok(())
}

/// The first column and row of the emulator's frame that are not black.
fn corner(video: &Picture) -> Option<[usize; 2]> {
    let is_lit = |x, y| video.at(x, y) != [0; 3];
    let left = (0..video.width).find(|&x| (0..video.height).any(|y| is_lit(x, y)))?;
    let top = (0..video.height).find(|&y| (0..video.width).any(|x| is_lit(x, y)))?;
    Some([left, top])
}

#[test]
fn the_picture_moves_a_pixel_for_each_press() -> Result<()> {
    let mut console = video_option()?;
    press(&mut console, &[Buttons::DOWN, Buttons::CROSS]);
    let centred = corner(&console.video());
    press(&mut console, &[Buttons::RIGHT; 5]);
    press(&mut console, &[Buttons::DOWN; 3]);
    assert!(centred.is_some());
    assert_eq!(
        corner(&console.video()),
        centred.map(|[x, y]| [x + 5, y + 3])
    );
    Ok(())
}
