//! The game's own effects and tunes.

use std::sync::LazyLock;

use hawser::data::Name;
use hawser::data::sound::{Bank, CYCLES_PER_SECOND};
use hawser::data::tune::Event;
use hawser::math::Random;

use crate::chip::{mix, peak};
use crate::studio::{Session, aligned, assets};

static BANK: LazyLock<sound::Bank> = LazyLock::new(|| sound::compile(&assets()).unwrap());

/// The seconds before a tune first goes back, and the seconds between repeats.
fn lengths(tune: &str) -> (f64, f64) {
    let resident = aligned(&BANK.resident);
    let bank = Bank::new(bytemuck::cast_slice(&resident)).unwrap();
    let conductor = bank.tracks_of(bank.tune(Name::of(tune)).unwrap())[0];
    let seconds = |from: u16| {
        let (mut cycles, mut tempo) = (0.0, 0.0);
        for packed in &bank.events[from.into()..] {
            match packed.event() {
                Event::Tempo(pulse) => tempo = f64::from(pulse),
                Event::Rest(pulses) => cycles += tempo * f64::from(pulses),
                _ => break,
            }
            cycles += tempo * f64::from(packed.wait());
        }
        cycles / f64::from(CYCLES_PER_SECOND)
    };
    (seconds(conductor.start), seconds(conductor.restart))
}

#[test]
fn every_tune_lasts_a_minute_and_leaves_room_for_effects() {
    for tune in &BANK.tunes {
        let (whole, repeat) = lengths(tune);
        let mut session = Session::new(&BANK, tune);
        let peak = peak(&mix(&BANK.samples, session.run(whole + 1.0), whole + 1.0));
        println!("{tune}: repeats every {repeat:.1} s, peaks at {peak:.2}");
        assert!(repeat >= 60.0 && (0.2..0.7).contains(&peak));
    }
}

#[test]
fn the_boss_tune_under_a_hail_of_effects_does_not_clip() {
    const SECONDS: u32 = 60;
    let mut session = Session::new(&BANK, "boss");
    let mut random = Random::new(1);
    for tick in 0..SECONDS * 60 {
        // A burst of eight twice a second, and one on every other tick besides.
        for _ in 0..if tick % 30 == 0 { 8 } else { tick % 2 } {
            let effect = &BANK.effects[random.below(BANK.effects.len() as u32) as usize];
            session
                .sounds
                .cue(Name::of(effect), (random.below(201) as i32 - 100) as i8);
        }
        session.run_at(1.0 / 60.0, 240);
    }
    let peak = peak(&mix(&BANK.samples, &session.log, SECONDS.into()));
    println!("peaks at {peak:.2}");
    assert!((0.5..1.0).contains(&peak));
}
