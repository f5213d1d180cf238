//! Hints, which wait until the player is stuck.

use hawser::actors::fixtures::cue;
use hawser::data::Name;
use hawser::math::px;
use hawser::world::Difficulty;

use crate::bench::*;

/// Hawser, a little to the left of a hint.
fn beside_a_hint(stuck: &str) -> Bench {
    let properties = [("script", "test_short"), ("hint", "true"), ("stuck", stuck)];
    Bench::new(hall().actor("cue", [START + 40, FLOOR], &properties))
}

fn is_shown(bench: &Bench) -> bool {
    bench.world.output.hint != Name::NONE
}

fn step_in(bench: &mut Bench) {
    bench.until(RIGHT, |bench| bench.player().position.x > px(START + 28));
    bench.run(10, IDLE);
}

#[test]
fn a_hint_waits_for_a_player_who_lingers_and_only_if_it_is_told_to() {
    let mut bench = beside_a_hint("true");
    step_in(&mut bench);
    let wait = bench.until(IDLE, is_shown) as u16;
    assert!(wait > cue::PATIENCE - 20 && wait < cue::PATIENCE);

    let mut bench = beside_a_hint("false");
    step_in(&mut bench);
    assert!(is_shown(&bench));
}

#[test]
fn it_is_shown_to_one_who_keeps_coming_back() {
    let mut bench = beside_a_hint("true");
    let shown = [(); 4].map(|()| {
        step_in(&mut bench);
        let shown = is_shown(&bench);
        bench.until(LEFT, |bench| bench.player().position.x < px(START + 10));
        shown
    });
    assert_eq!([shown[0], shown[1], shown[3]], [false, false, true]);
}

#[test]
fn it_is_shown_at_once_after_a_death_and_on_easy() {
    let mut bench = beside_a_hint("true");
    bench.world.pilot.difficulty = Difficulty::Easy;
    step_in(&mut bench);
    assert!(is_shown(&bench));

    let mut bench = beside_a_hint("true");
    bench.world.pilot.scrap = 10;
    bench.until(RIGHT, |bench| bench.player().position.x > px(START + 120));
    bench.hurt(bench.player().handle, 99);
    bench.until(IDLE, |bench| bench.player().health > 0);
    step_in(&mut bench);
    assert!(is_shown(&bench));
}
