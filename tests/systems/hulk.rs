//! The Hulk: where each of its machines goes that Hawser cannot, and the hatch that replaces
//! them.

use hawser::actors::fixtures::barrier;
use hawser::actors::hulk::{lifter, scrubber, steward};
use hawser::actors::machines::stalled;
use hawser::input::Actions;
use hawser::world::{Actor, Gear};

use crate::bench::*;

fn aboard(room: Sketch) -> Bench {
    Bench::in_area("hulk", &[room], Gear::WINCH | Gear::SPLICE)
}

fn x_of(bench: &Bench) -> i32 {
    bench.player().position.floor().x
}

/// A hall with a wall at column 10, and a slot one tile high through the foot of it.
fn slot(length: usize) -> Sketch {
    Plan::hall(40)
        .block(10, 0, length, 13, '#')
        .from([START, FLOOR])
}

#[test]
fn a_steward_dashes_through_a_slot_longer_than_its_dash_where_hawser_is_stopped() {
    let mut bench = aboard(slot(16));
    bench.run(60, RIGHT);
    bench.run(60, RIGHT.with(Actions::JUMP));
    assert!(x_of(&bench) < 160);

    let mut bench = aboard(slot(16));
    bench.board(&steward::KIND);
    bench.run(60, RIGHT);
    assert!(x_of(&bench) < 160, "upright, it does not fit either");
    bench.tap(JUMP);
    bench.run(90, IDLE);
    assert!(x_of(&bench) > 26 * 16);
    assert_eq!(bench.player().half, steward::KIND.half);
    bench.assert_nothing_is_in_a_wall();
}

#[test]
fn a_steward_comes_back_out_of_a_dead_end() {
    let mut bench = aboard(slot(30));
    bench.board(&steward::KIND);
    bench.tap(JUMP);
    bench.run(260, IDLE);
    assert!(x_of(&bench) < 160);
    assert_eq!(bench.player().half, steward::KIND.half);
}

#[test]
fn a_steward_left_in_a_slot_can_be_boarded_there() {
    let mut bench = aboard(slot(16));
    let machine = bench.board(&steward::KIND);
    bench.tap(JUMP);
    bench.run(20, IDLE);
    bench.tap(MORPH);
    bench.until(RIGHT, |bench| bench.reticle() == Some("Take over"));
    bench.tap(ATTACK);
    assert_eq!(bench.player().handle, machine);
    for _ in 0..90 {
        bench.step(IDLE);
        bench.assert_nothing_is_in_a_wall();
    }
    assert_eq!(bench.player().half, steward::KIND.half);
}

#[test]
fn a_dash_is_level_and_there_is_one_to_a_flight() {
    let cliff = Plan::open(40, 40).block(0, 10, 9, 30, '#');
    let mut bench = aboard(cliff.from([START, 160]));
    bench.board(&steward::KIND);
    bench.tap(JUMP);
    let from = x_of(&bench);
    bench.until(IDLE, |bench| bench.player().feet().y > 160);
    assert!(x_of(&bench) - from > 10 * 16);
    bench.tap(JUMP);
    assert_eq!(bench.player().half, steward::KIND.half);
}

#[test]
fn a_scrubber_crosses_a_pit_by_the_ceiling_and_drops_when_left() {
    let pit = Plan::open(40, 24)
        .block(0, 0, 40, 4, '#')
        .block(0, 14, 10, 10, '#')
        .block(26, 14, 14, 10, '#');
    let mut bench = aboard(pit.from([START, FLOOR]));
    let machine = bench.board(&scrubber::KIND);
    bench.tap(JUMP);
    bench.until(RIGHT, |bench| x_of(bench) > 28 * 16);
    assert_eq!(bench.player().bounds().min.y, 4 * 16);
    bench.tap(MORPH);
    bench.run(60, IDLE);
    assert_eq!(bench.get(machine).feet().y, FLOOR);
}

#[test]
fn a_lifter_breaks_a_wall_that_rivets_do_not() {
    let force = [("force", "crush")];
    let mut bench = aboard(hall().actor("barrier", [168, FLOOR], &force));
    bench.run(60, ATTACK);
    bench.run(20, IDLE);
    assert_eq!(bench.all(&barrier::KIND).len(), 1);
    bench.board(&lifter::KIND);
    bench.run(40, RIGHT);
    bench.tap(ATTACK);
    assert!(bench.all(&barrier::KIND).is_empty());
}

fn parked(bench: &Bench) -> Vec<Actor> {
    let mut machines = bench.all(&stalled::KIND);
    machines.retain(|machine| machine.health > 0);
    machines
}

#[test]
fn a_dumbwaiter_replaces_a_machine_that_is_lost_or_left_far_off_and_no_other() {
    let room = Plan::hall(60)
        .from([START, FLOOR])
        .actor("dumbwaiter", [START + 16, FLOOR], &[])
        .actor("lifter", [START + 16, FLOOR], &[("driver", "nobody")]);
    let mut bench = aboard(room);
    let first = bench.the(&stalled::KIND).handle;
    bench.tap(ATTACK);
    bench.until(RIGHT, |bench| x_of(bench) > 800);
    bench.tap(MORPH);
    bench.until(LEFT, |bench| x_of(bench) < 200);
    assert_eq!(bench.the(&stalled::KIND).handle, first);
    bench.until(LEFT, |bench| x_of(bench) < START);
    bench.run(60, IDLE);
    let second = bench.the(&stalled::KIND);
    assert!(second.handle != first && second.position.x < 200);

    bench.until(RIGHT, |bench| bench.reticle() == Some("Take over"));
    bench.tap(ATTACK);
    bench.hurt(second.handle, lifter::KIND.health);
    bench.run(200, IDLE);
    let kinds: Vec<_> = parked(&bench).iter().map(|spare| spare.former).collect();
    assert_eq!(kinds, [&lifter::KIND]);
}

#[test]
fn a_steward_that_is_taken_and_left_in_one_tick_stays_flat_in_its_slot() {
    let mut bench = aboard(slot(16));
    let steward = bench.board(&steward::KIND);
    bench.run(60, RIGHT);
    bench.tap(JUMP);
    bench.run(20, IDLE);
    for change in [stalled::park, stalled::resume, stalled::park] {
        bench.meddle(|cx| cx.with(steward, change));
    }
    assert!(bench.world.room.terrain.fits(bench.get(steward).bounds()));
}
