//! What comes out of the emulated SPU: pitch, tempo, clicks and clipping.

mod ear;
mod jukebox;

use std::iter::repeat_n;

use anyhow::Result;
use hawser::data::Name;
use hawser::data::sound::SAMPLES_START;
use hawser::input::{Buttons, Pad};
use rig::Setup;
use sound::adpcm::{BLOCK_BYTES, BLOCK_SAMPLES, END, LOOP_START, REPEAT};

use ear::RATE;
use jukebox::Jukebox;

const CONCERT_A: u8 = 69;
/// An eighth note, which the metronome plays in a quarter of a second.
const EIGHTH: u32 = 24;
/// The furthest that a note may be from its time, in seconds.
const JITTER: f64 = 0.012;

/// Presses each button in turn, `ticks` apart.
fn presses(buttons: &[Buttons], ticks: usize) -> Vec<Pad> {
    let press = |&button| {
        [Pad::holding(button)]
            .into_iter()
            .chain(repeat_n(Pad::IDLE, ticks - 1))
    };
    buttons.iter().flat_map(press).collect()
}

/// Checks that notes come four a second, evenly.
fn assert_tempo(when: &str, onsets: &[usize]) {
    let beats = onsets.len() - 1;
    let seconds = |beat: usize| (onsets[beat] - onsets[0]) as f64 / RATE;
    let error = seconds(beats) / (beats as f64 / 4.0) - 1.0;
    let jitter = (0..=beats)
        .map(|beat| (seconds(beat) - beat as f64 / 4.0).abs())
        .fold(0.0, f64::max);
    println!(
        "{when}: {beats} beats, tempo {:+.2}%, jitter {:.1} ms",
        error * 100.0,
        jitter * 1000.0
    );
    assert!(beats >= 8 && error.abs() < 0.01 && jitter < JITTER);
}

#[test]
fn pitch_and_tempo_are_true_at_60_and_50_hertz() -> Result<()> {
    for (standard, pal) in [("NTSC", false), ("PAL", true)] {
        let mut jukebox = Jukebox::new(Setup {
            pal,
            stand_alone: !pal,
            ..Setup::default()
        })?;
        jukebox.metronome(&[jukebox.instrument("vibes")], CONCERT_A, 22, EIGHTH);
        jukebox.start()?;
        let sound = jukebox.listen(240);
        let onsets = ear::onsets(&sound);
        assert_tempo(standard, &onsets[1..]);
        // The mallet's overtones would add crossings at the start of the note.
        let hertz = ear::frequency(&sound[onsets[1]..][5000..9000]);
        println!("{standard}: {hertz:.2} Hz");
        assert!((1200.0 * (hertz / 440.0).log2()).abs() < 3.0);
    }
    Ok(())
}

#[test]
fn tempo_holds_through_a_load() -> Result<()> {
    let mut jukebox = Jukebox::new(Setup::default())?;
    jukebox.metronome(&[jukebox.instrument("vibes")], CONCERT_A, 12, EIGHTH);
    // On its way to another area the game asks for silence, so that must be the metronome too.
    jukebox.tunes[1].name = Name::NONE;
    jukebox.start()?;
    let loads = jukebox.console.meter()?.loads;

    // An open lid holds the load up until the metronome has started again.
    jukebox.console.set_lid(true)?;
    let console = &mut jukebox.console;
    console.play(presses(&[Buttons::DOWN, Buttons::DOWN, Buttons::CROSS], 2))?;
    loop {
        console.play([Pad::IDLE])?;
        console.run(2);
        let before = console.probe()?;
        console.run(3);
        if console.probe()?.frames == before.frames {
            break;
        }
        assert!(before.ticks < 60, "the workshop did not start to load");
    }
    jukebox.listen(40);
    assert_eq!(jukebox.console.meter()?.loads, loads);

    jukebox.console.set_lid(false)?;
    let sound = jukebox.listen(360);
    assert_eq!(jukebox.console.meter()?.loads, loads + 1);
    assert_tempo("loading", &ear::onsets(&sound)[1..]);
    Ok(())
}

/// The samples before a stored sample's loop, and in it.
fn loop_of(samples: &[u8], address: u16) -> Option<(usize, usize)> {
    let stored = &samples[usize::from(address) * 8 - SAMPLES_START as usize..];
    let flags = || stored.chunks(BLOCK_BYTES).map(|block| block[1]);
    let start = flags().position(|flags| flags & LOOP_START != 0)?;
    let (last, ending) = flags().enumerate().find(|(_, flags)| flags & END != 0)?;
    (ending & REPEAT != 0).then(|| (start * BLOCK_SAMPLES, (last + 1 - start) * BLOCK_SAMPLES))
}

#[test]
fn from_junk_the_samples_arrive_whole_and_loop_without_a_click() -> Result<()> {
    let mut jukebox = Jukebox::new(Setup {
        junk: 7,
        stand_alone: true,
        ..Setup::default()
    })?;
    let samples = jukebox.compiled.samples.clone();
    assert!(jukebox.console.sound_ram()?[SAMPLES_START as usize..].starts_with(&samples));
    jukebox.console.take_sound();
    assert_eq!(
        ear::peak(&jukebox.listen(10)),
        0.0,
        "there is sound before any was asked for"
    );

    let rows = jukebox.instruments.iter().enumerate();
    let (rows, loops): (Vec<usize>, Vec<(usize, usize)>) = rows
        .filter_map(|(row, instrument)| Some((row, loop_of(&samples, instrument.sample.address)?)))
        .unzip();
    // Notes of 0.56 s, 0.625 s apart.
    jukebox.untransposed(&rows, 54, 60);
    jukebox.start()?;
    let sound = jukebox.listen(38 * rows.len() as u32);
    let onsets = ear::onsets(&sound);
    assert!(onsets.len() >= rows.len() && !rows.is_empty());
    for ((row, (lead, length)), onset) in rows.into_iter().zip(loops).zip(onsets) {
        // A quiet start may have gone unnoticed for a few samples.
        let (first, later) = sound[onset..][lead..24_000].split_at(length - BLOCK_SAMPLES);
        let (first, later) = (ear::sharpest_edge(first), ear::sharpest_edge(later));
        let name = &jukebox.compiled.instruments[row];
        println!("{name}: sharpest edge {first} before the first join, {later} after");
        assert!(later <= first * 3 / 2, "{name} clicks");
    }
    Ok(())
}

#[test]
fn an_areas_tune_plays_from_its_pack() -> Result<()> {
    assert!(jukebox::compile()?.area_tunes.contains_key("slipway"));
    let mut console = rig::boot(Setup {
        room: Some(("slipway", "")),
        stand_alone: true,
        scripted: true,
        ..Setup::default()
    })?;
    console.play([Pad::IDLE])?;
    // With no more ticks, any effect of the first has died away by now.
    console.run(180);
    console.take_sound();
    console.run(120);
    assert!(ear::peak(&console.take_sound()) > 0.1);
    Ok(())
}

#[test]
fn the_boss_tune_under_the_loudest_effects_neither_clips_nor_costs_much() -> Result<()> {
    const CYCLES_A_FRAME: u32 = 6000;
    let mut jukebox = Jukebox::new(Setup {
        stand_alone: true,
        ..Setup::default()
    })?;
    jukebox.choose("boss");
    // Each of the menus' sounds can take three voices, so together they fill all eight.
    for (menu, loud) in [
        ("menu_move", "explode_big"),
        ("menu_accept", "boss_roar"),
        ("menu_back", "boss_slam"),
    ] {
        let row = |name| {
            jukebox
                .effects
                .iter()
                .position(|row| row.name == Name::of(name))
                .unwrap()
        };
        let (menu, loud) = (row(menu), row(loud));
        jukebox.effects[menu].sample = jukebox.effects[loud].sample;
    }
    jukebox.start()?;
    let alone = jukebox.listen(150);
    let before = jukebox.console.meter()?;
    let started = jukebox.console.frames();
    let options = [Buttons::CROSS, Buttons::DOWN, Buttons::UP, Buttons::CIRCLE];
    jukebox.console.play(presses(
        &[&[Buttons::UP], &options.repeat(30)[..]].concat(),
        2,
    ))?;
    let sound = jukebox.listen(0);
    let after = jukebox.console.meter()?;
    let cycles = (after.sound - before.sound) / (jukebox.console.frames() - started);
    let (peak, louder) = (ear::peak(&sound), ear::power(&sound) / ear::power(&alone));
    println!("the tune alone: {} cycles a frame", before.sound / 150);
    println!("with effects: peak {peak:.2}, {louder:.1} times the power, {cycles} cycles a frame");
    ear::keep("effects", &sound)?;
    assert!(ear::peak(&alone) > 0.1 && louder > 1.5 && peak < 0.99);
    assert!((1..CYCLES_A_FRAME).contains(&cycles));
    Ok(())
}

#[test]
#[ignore = "plays twenty-one minutes of music"]
fn every_tune_comes_round_on_time_without_a_click_or_clipping() -> Result<()> {
    for (name, timing) in jukebox::compile()?.timings {
        let [end, repeat] = [timing.end, timing.repeat].map(|seconds| (seconds * RATE) as usize);
        let mut jukebox = Jukebox::new(Setup {
            stand_alone: true,
            ..Setup::default()
        })?;
        jukebox.choose(&name);
        jukebox.start()?;
        let sound = jukebox.listen((end as f64 / RATE * 60.0) as u32 + 300);
        ear::keep(&name, &sound)?;

        let sound = &sound[ear::onsets(&sound)[0]..];
        let edge_at = |at: usize| ear::sharpest_edge(&sound[at.saturating_sub(4410)..at + 4410]);
        let (join, first_time) = (edge_at(end), edge_at(end - repeat));
        let lead_in = ear::sharpest_edge(&sound[end - 44_100..end - 4410]);
        let late = ear::lag(&sound[end - repeat..], &sound[end - 4410..]) - 0.1;
        let peak = ear::peak(sound);
        println!(
            "{name}: peak {peak:.2}, comes round {:+.0} ms late",
            late * 1000.0
        );
        assert!(peak < 0.99 && late.abs() < 0.03);
        // The same drums are a few percent sharper or softer by the tones that they fall on.
        let expected = first_time.max(lead_in);
        let most = (expected + expected / 10).min(ear::sharpest_edge(&sound[..end - 4410]));
        assert!(
            join <= most,
            "{name} clicks where it loops: an edge of {join}, where {most} is the most"
        );
    }
    Ok(())
}
