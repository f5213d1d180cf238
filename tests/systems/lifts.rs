//! Rule 11: a lift carries whatever stands on it.

use hawser::actors::KINDS;
use hawser::actors::fixtures::lift;
use hawser::actors::hawser::mine;
use hawser::actors::shackle;
use hawser::actors::slipway::shear;
use hawser::actors::sump::gnat;
use hawser::input::Actions;
use hawser::math::{Fx, Vec2, px};
use hawser::world::{Driver, Traits};

use crate::bench::*;

const DECK: i32 = 140;

fn with_lift(room: Sketch, across: i32, down: i32) -> Bench {
    Bench::new(add_lift(room, across, down))
}

fn add_lift(room: Sketch, across: i32, down: i32) -> Sketch {
    let travel = [across, down].map(|pixels| pixels.to_string());
    room.actor(
        "lift",
        [160, DECK + 8],
        &[("across", &travel[0]), ("down", &travel[1]), ("speed", "4")],
    )
}

fn riding(plan: Plan, across: i32, down: i32) -> Bench {
    with_lift(plan.from([160, DECK]), across, down)
}

#[test]
fn every_kind_that_can_be_grounded_rides_up_down_and_sideways() {
    let bodies: Vec<_> = KINDS
        .iter()
        .filter(|kind| kind.traits.contains(Traits::BODY))
        // They fly through ledges and lifts alike, and never set down.
        .filter(|&&kind| *kind != gnat::KIND && *kind != shackle::KIND)
        // Walls stop its head, but its arm holds that up.
        .filter(|&&kind| *kind != shear::KIND && *kind != shear::ENRAGED)
        .collect();
    assert!(bodies.len() > 15 && bodies.contains(&&&mine::KIND));
    check_each(bodies.into_iter().copied(), |kind| {
        for (across, down) in [(0, -70), (0, 60), (90, 0), (-70, -50)] {
            let room = add_lift(Plan::hall(20).from([12, FLOOR]), across, down);
            let mut bench = Bench::for_kind(kind, room);
            bench.hide_player();
            let lift = bench.the(&lift::KIND);
            let rider = bench.spawn_idle(kind, [160, lift.bounds().min.y.to_num::<i32>() - 1]);
            bench.set_down(rider);
            // Dropped from above, so that a flyer sets down too.
            bench.edit(rider, |rider| rider.velocity.y = px(3));
            bench.until(IDLE, |bench| bench.get(rider).carrier == Some(lift.handle));
            let offset =
                |bench: &Bench| bench.get(rider).position - bench.get(lift.handle).position;
            let (first, mut farthest) = (offset(&bench), Fx::ZERO);
            for _ in 0..100 {
                bench.step(IDLE);
                assert_eq!(
                    offset(&bench),
                    first,
                    "{} going {across}, {down}",
                    kind.name
                );
                farthest = farthest.max((bench.get(lift.handle).position - lift.position).length());
            }
            assert!(farthest > 55);
        }
    });
}

#[test]
fn a_mine_that_is_laid_on_a_lift_rides_it() {
    let mut bench = riding(Plan::hall(20), 100, -40);
    bench.tap(MORPH);
    bench.tap(ATTACK);
    bench.run(40, IDLE);
    let (mine, lift) = (bench.the(&mine::KIND), bench.the(&lift::KIND));
    assert!(mine.position.x > 230 && mine.feet().y == lift.bounds().min.y);
}

#[test]
fn a_stalled_machine_rides_too() {
    let mut bench = with_lift(hall(), 100, 0);
    let wreck = bench.spawn(&hawser::actors::machines::flyer::KIND, [160, DECK - 1]);
    bench.edit(wreck, |flyer| flyer.driver = Driver::Nobody);
    bench.hurt(wreck, 99);
    bench.run(45, IDLE);
    assert!(bench.get(wreck).position.x > 240);
}

#[test]
fn nothing_is_pushed_into_a_wall_a_ceiling_or_a_floor() {
    let cases = [
        (Plan::hall(20).block(13, 0, 1, 14, '#'), 120, 0),
        (Plan::hall(20).block(0, 4, 20, 1, '#'), 0, -110),
        (Plan::hall(20).block(0, 11, 20, 1, '#'), 0, 70),
    ];
    for (plan, across, down) in cases {
        let mut bench = riding(plan, across, down);
        let mut was_left_behind = false;
        for _ in 0..240 {
            bench.step(IDLE);
            bench.assert_nothing_is_in_a_wall();
            was_left_behind |= bench.player().carrier.is_none();
        }
        assert!(
            was_left_behind,
            "the lift never pressed him against anything"
        );
    }
}

#[test]
fn jumping_off_keeps_the_lifts_speed() {
    let mut bench = riding(Plan::hall(30), 160, -60);
    bench.run(36, IDLE);
    let mut still = riding(Plan::hall(30), 0, 0);
    bench.step(JUMP);
    still.step(JUMP);
    let gained = bench.player().velocity - still.player().velocity;
    assert!(gained == bench.the(&lift::KIND).velocity && gained.x > 2 && gained.y < 0);
}

#[test]
fn a_lift_can_be_walked_on_and_dropped_through() {
    let mut bench = riding(Plan::hall(20), 0, -40);
    bench.run(6, RIGHT);
    assert!(bench.player().position.x > 162 && bench.player().is_grounded());
    bench.step(DOWN.with(Actions::JUMP));
    bench.until(IDLE, |bench| bench.player().feet().y == FLOOR);
    assert_ne!(bench.the(&lift::KIND).position, Vec2::px(160, DECK + 4));
}
