//! The fixed-point math against exact and `f64` references, at the limits too.

use std::f64::consts::TAU;

use hawser::actors::{hawser as hero, machines::chaser};
use hawser::input::{Stick, stick_speed};
use hawser::math::{Angle, Fx, Random, Vec2, floor, hash_of, px, ratio};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Any 20.12 number, with the ends of the range and small numbers well represented.
fn any_fx() -> impl Strategy<Value = Fx> {
    let limits = prop::sample::select(vec![
        i32::MIN,
        i32::MIN + 1,
        -4096,
        -1,
        0,
        1,
        4096,
        i32::MAX,
    ]);
    prop_oneof![limits, -65_536..65_536, -(1 << 23)..1 << 23, any::<i32>()].prop_map(Fx::from_bits)
}

fn bits(value: Fx) -> i128 {
    value.to_bits().into()
}

fn radians(angle: Angle) -> f64 {
    f64::from(angle.signed()) / 2f64.powi(32) * TAU
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4096,
        rng_seed: RngSeed::Fixed(2012),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_product_is_the_exact_one_floored_and_wrapped(a in any_fx(), b in any_fx()) {
        prop_assert_eq!((a * b).to_bits(), ((bits(a) * bits(b)) >> 12) as i32);
    }

    #[test]
    fn a_quotient_is_the_exact_one_cut_and_wrapped(a in any_fx(), b in any_fx()) {
        let b = if b == 0 { Fx::DELTA } else { b };
        prop_assert_eq!((a / b).to_bits(), ((bits(a) << 12) / bits(b)) as i32);
    }

    #[test]
    fn sums_wrap(a in any_fx(), b in any_fx()) {
        prop_assert_eq!((a + b).to_bits(), (bits(a) + bits(b)) as i32);
        prop_assert_eq!((a - b).to_bits(), (bits(a) - bits(b)) as i32);
    }

    #[test]
    fn a_root_is_the_exact_one_floored(a in any_fx()) {
        let a = a.saturating_abs();
        prop_assert_eq!(bits(a.sqrt()), (bits(a) << 12).isqrt());
    }

    #[test]
    fn a_length_is_exact_even_when_its_square_overflows(x in any_fx(), y in any_fx()) {
        let exact = (bits(x).pow(2) + bits(y).pow(2)).isqrt();
        prop_assert_eq!(bits(Vec2::new(x, y).length()), exact.min(i32::MAX.into()));
    }

    #[test]
    fn is_within_agrees_with_the_exact_length(x in any_fx(), y in any_fx(), limit in any_fx()) {
        prop_assert_eq!(Vec2::new(x, y).is_within(limit), bits(x).pow(2) + bits(y).pow(2) <= bits(limit).pow(2));
    }

    #[test]
    fn a_rescaled_vector_has_the_length_asked_for(x in -2000..2000, y in 1..2000, length in 1..400) {
        let error = Vec2::px(x, y).with_length(px(length)).length() - px(length);
        prop_assert!(error.abs() <= px(length) / 2048 + Fx::DELTA * 2, "off by {}", error);
    }

    #[test]
    fn sine_and_cosine_are_within_half_a_step(angle in any::<u32>().prop_map(Angle)) {
        let tolerance = TAU / 4096.0 / 2.0 + 0.5 / 4096.0;
        prop_assert!((angle.sin().to_num::<f64>() - radians(angle).sin()).abs() <= tolerance);
        prop_assert!((angle.cos().to_num::<f64>() - radians(angle).cos()).abs() <= tolerance);
    }

    #[test]
    fn arctangent_is_within_a_quarter_of_a_step(x in any_fx(), y in any_fx()) {
        let exact = y.to_num::<f64>().atan2(x.to_num()) / TAU * 2f64.powi(32);
        prop_assert!(Angle::atan2(y, x).is_near(Angle(exact as i64 as u32), Angle(Angle::STEP.0 / 4)));
    }

    #[test]
    fn flooring_goes_down_on_both_sides_of_zero(a in any_fx()) {
        prop_assert_eq!(f64::from(floor(a)), a.to_num::<f64>().floor());
    }

    #[test]
    fn a_stick_asks_for_its_exact_share_of_the_top_speed(value in -127i8..=127, top in 0..16 * 4096) {
        prop_assert_eq!(stick_speed(value, Fx::from_bits(top)).to_bits(), i32::from(value) * top / 127);
    }

    #[test]
    fn turning_arrives_and_never_overshoots(from in any::<u32>(), to in any::<u32>(), rate in 1u32 << 24..1 << 30) {
        let (mut angle, target) = (Angle(from), Angle(to));
        for _ in 0..=(target - angle).signed().unsigned_abs() / rate {
            angle = angle.towards(target, Angle(rate));
        }
        prop_assert_eq!(angle, target);
    }

    #[test]
    fn a_spread_stays_in_reach(seed in any::<u32>(), reach in 0..1 << 20) {
        prop_assert!(Random::new(seed).spread(Fx::from_bits(reach)).abs().to_bits() <= reach);
    }
}

#[test]
fn every_step_of_the_sine_table_is_correctly_rounded() {
    for step in 0..4096 {
        let angle = Angle::STEP.times(step);
        assert_eq!(
            f64::from(angle.sin().to_bits()),
            (radians(angle).sin() * 4096.0).round(),
            "step {step}"
        );
    }
}

#[test]
fn the_eight_directions_are_exact() {
    let ways = [
        (1, 0),
        (1, 1),
        (0, 1),
        (-1, 1),
        (-1, 0),
        (-1, -1),
        (0, -1),
        (1, -1),
    ];
    for (eighths, (x, y)) in (0..).zip(ways) {
        assert_eq!(Vec2::px(x * 127, y * 127).angle(), Angle::turns(eighths, 8));
    }
}

#[test]
fn a_vector_longer_than_724_pixels_has_the_right_length() {
    assert!(
        px(725).checked_mul(px(725)).is_none(),
        "its square overflows"
    );
    assert_eq!(Vec2::px(725, 0).length(), px(725));
    assert_eq!(Vec2::px(-300_000, 400_000).length(), px(500_000));
}

#[test]
fn crossing_zero_spends_as_long_in_each_pixel() {
    let pixels: Vec<i32> = (-8..8).map(|quarter| floor(ratio(quarter, 4))).collect();
    assert_eq!(
        pixels,
        [-2, -2, -2, -2, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1]
    );
}

#[test]
fn the_smallest_stick_step_adds_up_to_a_pixel_in_64_ticks() {
    let step = stick_speed(1, px(2));
    assert_eq!((floor(step * 63), floor(step * 64)), (0, 1));
}

#[test]
fn the_dead_zone_is_rescaled_without_a_step() {
    let shaped = |raw: i8| Stick { x: raw, y: 0 }.without_dead_zone().x;
    assert!(
        (-48..=48).all(|raw| shaped(raw) == 0),
        "a worn stick at rest must not move"
    );
    assert_eq!(
        [49, 104, 127, -104, -128].map(shaped),
        [2, 127, 127, -127, -127]
    );
    assert!((-128..127).all(|raw| (0..=3).contains(&(shaped(raw + 1) - shaped(raw)))));
}

#[test]
fn the_chaser_is_a_fifth_faster_than_hawser() {
    let ratio = chaser::GAIT.top_speed.to_num::<f64>() / hero::GAIT.top_speed.to_num::<f64>();
    assert!((ratio - 1.2).abs() < 1.0 / 4096.0, "{ratio}");
}

#[test]
fn a_hash_does_not_depend_on_the_width_of_a_pointer() {
    assert_eq!(hash_of(&7usize), hash_of(&7u32));
    assert_eq!(hash_of(&-1isize), hash_of(&-1i32));
    assert_ne!(hash_of(&(1u8, 2u8)), hash_of(&(2u8, 1u8)));
}
