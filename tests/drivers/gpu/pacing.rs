//! The game's speed and smoothness at 50 and 60 Hz.

use engine::pacing::Pacer;
use hawser::input::{Buttons, Edges};
use hawser::math::Fx;
use hawser::save::Standard::{self, Ntsc, Pal};

use super::{Bench, NTSC_CRYSTAL, PAL_CRYSTAL};

fn ticks_per_second(standard: Standard, crystal: u64) -> f64 {
    let (mut bench, mut pacer) = (Bench::new(standard, crystal), Pacer::default());
    let start = bench.time.cycles();
    let mut ticks = 0;
    for _ in 0..100 {
        ticks += u32::from(pacer.step(standard).ticks);
        bench.frame(0, 400_000);
    }
    f64::from(ticks) * 33_868_800.0 / (bench.time.cycles() - start) as f64
}

#[test]
fn speed_agrees_within_one_percent_on_one_console_and_between_regions() {
    let crystals = [
        (NTSC_CRYSTAL, NTSC_CRYSTAL),
        (PAL_CRYSTAL, PAL_CRYSTAL),
        (NTSC_CRYSTAL, PAL_CRYSTAL),
    ];
    for (first, second) in crystals {
        let (ntsc, pal) = (ticks_per_second(Ntsc, first), ticks_per_second(Pal, second));
        assert!((59.0..60.5).contains(&ntsc), "{ntsc}");
        assert!((pal / ntsc - 1.0).abs() < 0.01, "{ntsc} against {pal}");
    }
}

/// How far the picture moves on in each frame, in ticks.
fn strides(standards: impl Iterator<Item = Standard>) -> Vec<f64> {
    let (mut pacer, mut ticks, mut shown) = (Pacer::default(), 0.0, 0.0);
    let stride = |standard| {
        let step = pacer.step(standard);
        assert!(step.fraction > 0 && step.fraction <= Fx::ONE);
        ticks += f64::from(step.ticks);
        let now = ticks - 1.0 + step.fraction.to_num::<f64>();
        now - std::mem::replace(&mut shown, now)
    };
    standards.map(stride).collect()
}

#[test]
fn every_frame_moves_the_picture_on_by_the_same_amount() {
    for (standard, expected) in [(Ntsc, 1.0), (Pal, 1.2)] {
        for stride in strides([standard; 50].into_iter()) {
            assert!((stride - expected).abs() < 0.001, "{stride}");
        }
    }
}

#[test]
fn switching_standard_never_moves_the_picture_back() {
    let standards = (0..200).map(|frame| if frame % 13 < 7 { Pal } else { Ntsc });
    assert!(
        strides(standards)
            .iter()
            .all(|stride| (0.99..1.81).contains(stride))
    );
}

#[test]
fn every_press_reaches_exactly_one_tick_in_the_frame_that_read_it() {
    // Every pattern of up and down over ten frames, which is two rounds of the cadence.
    for pattern in 0..1 << 10 {
        let (mut pacer, mut edges) = (Pacer::default(), Edges::new(Buttons::empty()));
        let is_down = |frame: u32| (pattern << 1) & (1 << frame) != 0;
        for frame in 1..=10 {
            let mut presses = 0;
            for _ in 0..pacer.step(Pal).ticks {
                edges.update(if is_down(frame) {
                    Buttons::START
                } else {
                    Buttons::empty()
                });
                presses += u32::from(edges.pressed(Buttons::START));
            }
            assert_eq!(presses, u32::from(is_down(frame) && !is_down(frame - 1)));
        }
    }
}
