//! Rule 12: the hook takes over.

use hawser::actors::fixtures::lift;
use hawser::actors::guns;
use hawser::actors::hawser::hook;
use hawser::input::{Actions, Controls};
use hawser::math::{Fx, px};
use hawser::world::{Contacts, Driver, Gear, Status};

use crate::bench::*;

/// A tall room with a long row of grips, and Hawser on a perch below and to the left of them.
fn yard() -> Plan {
    Plan::open(40, 30)
        .block(16, 4, 12, 1, 'G')
        .block(14, 11, 1, 1, '=')
}
const PERCH: [i32; 2] = [232, 176];

fn is_hanging(bench: &Bench) -> bool {
    bench.player().status.contains(Status::INACTIVE)
}

/// Hooks on, and steps off the perch.
fn swinging(plan: Plan) -> Bench {
    let mut bench = Bench::new(plan.from(PERCH));
    bench.step(ROPE);
    bench.until(IDLE, is_hanging);
    bench.until(RIGHT, |bench| !bench.player().is_grounded());
    bench
}

/// The heights, down from the top of the room, at which each swing turns back.
fn turning_points(bench: &mut Bench, ticks: usize, pump: bool) -> Vec<Fx> {
    let mut points = Vec::new();
    for _ in 0..ticks {
        let before = bench.player().velocity;
        bench.step(Controls::steering(i32::from(pump) * before.x.to_bits(), 0));
        if before.y < 0 && bench.player().velocity.y >= 0 {
            points.push(bench.player().position.y);
        }
    }
    points
}

#[test]
fn when_the_hook_bites_it_reads_the_pad_and_he_goes_inactive() {
    let bench = swinging(yard());
    assert_eq!(bench.the(&hook::KIND).driver, Driver::Pad);
    assert!(is_hanging(&bench));
}

#[test]
fn the_hook_bites_only_grips_and_only_with_the_winch() {
    let plain = Plan::open(40, 30)
        .block(16, 4, 12, 1, '#')
        .block(14, 11, 1, 1, '=');
    for (plan, gear) in [(plain, Gear::WINCH), (yard(), Gear::empty())] {
        let mut bench = Bench::with_rooms(&[plan.from(PERCH)], gear);
        assert_eq!(bench.world.seat.bite, None);
        bench.run(30, ROPE);
        assert!(!is_hanging(&bench) && bench.all(&hook::KIND).is_empty());
    }
}

#[test]
fn the_hook_forgives_a_near_miss_and_bites_where_it_showed() {
    // Straight up passes a tile and a half to the left of this grip.
    let mut bench = Bench::new(Plan::hall(20).line(8, 6, "G").from([START, FLOOR]));
    bench.step(UP);
    let shown = bench.world.seat.bite.expect("a mark");
    bench.step(UP.with(Actions::ROPE));
    bench.until(IDLE, is_hanging);
    assert!((bench.the(&hook::KIND).position - shown).is_within(px(7)));
}

#[test]
fn an_unpumped_swing_never_gains_energy() {
    let corners = yard().block(21, 8, 1, 1, '#');
    for plan in [yard(), corners] {
        let mut bench = swinging(plan.block(14, 11, 1, 1, '='));
        let energy = |bench: &Bench| {
            let hawser = bench.player();
            hawser.velocity.length().to_num::<f64>().powi(2) / 2.0
                - 0.28 * hawser.position.y.to_num::<f64>()
        };
        let start = energy(&bench);
        for _ in 0..2000 {
            bench.step(IDLE);
            assert!(energy(&bench) <= start, "{} > {start}", energy(&bench));
        }
    }
    let points = turning_points(&mut swinging(yard()), 1000, false);
    assert!(
        points.len() > 10 && points.is_sorted(),
        "each swing is lower than the last: {points:?}"
    );
}

#[test]
fn pumping_swings_higher() {
    let mut bench = swinging(yard());
    bench.run(900, IDLE);
    let points = turning_points(&mut bench, 300, true);
    assert!(points[points.len() - 1] + px(30) < points[0], "{points:?}");
}

#[test]
fn up_and_down_reel_within_limits_and_the_aim_button_holds_the_winch() {
    let mut bench = swinging(yard());
    let length = |bench: &Bench| bench.world.seat.rope.free;
    let first = length(&bench);
    bench.run(20, UP.with(Actions::AIM));
    assert_eq!(length(&bench), first);
    bench.run(200, UP);
    assert!(length(&bench) < 30);
    bench.run(300, DOWN);
    assert_eq!(length(&bench), hook::RANGE);
}

#[test]
fn he_can_shoot_from_the_rope() {
    let mut bench = swinging(yard());
    bench.run(3, LEFT.with(Actions::ATTACK | Actions::AIM));
    assert!(is_hanging(&bench) && bench.the(&guns::rivet::RIVET).velocity.x < 0);
}

#[test]
fn letting_go_keeps_the_speed() {
    for release in [ROPE, JUMP] {
        let mut bench = swinging(yard());
        bench.until(RIGHT, |bench| bench.player().velocity.y < -1);
        let speed = bench.player().velocity;
        bench.step(release);
        let after = bench.player().velocity;
        assert!(!is_hanging(&bench) && speed.x > 3 && after.x == speed.x);
        assert!(after.y <= speed.y + bench.player().kind.gravity);
    }
}

#[test]
fn the_rope_wraps_round_a_corner_and_unwraps_with_its_length_whole() {
    let mut bench = swinging(yard().block(20, 7, 2, 1, '#'));
    let bends = |bench: &Bench| bench.world.seat.rope.points().count() - 1;
    let length = bench.world.seat.rope.free;
    bench.until(RIGHT, |bench| bends(bench) == 1);
    let rope = &bench.world.seat.rope;
    assert_eq!(rope.pivot().floor(), hawser::math::Point::new(319, 129));
    assert_eq!(rope.free + rope.wrapped(), length);
    bench.until(IDLE, |bench| bends(bench) == 0);
    assert_eq!(bench.world.seat.rope.free, length);
}

#[test]
fn a_wall_bounces_him_and_does_not_detach_him() {
    let mut bench = swinging(yard().block(20, 9, 1, 10, '#'));
    bench.until(IDLE, |bench| {
        bench.player().contacts.contains(Contacts::WALL)
    });
    assert!(bench.player().velocity.x < -1);
    bench.run(200, IDLE);
    assert!(is_hanging(&bench));
}

#[test]
fn a_hook_in_a_hoist_travels_with_it() {
    let room =
        Plan::hall(40)
            .from([START, FLOOR])
            .actor("hoist", [START, 110], &[("across", "300")]);
    let mut bench = Bench::new(room);
    bench.step(UP.with(Actions::ROPE));
    bench.until(IDLE, is_hanging);
    let offset = |bench: &Bench| bench.the(&hook::KIND).position - bench.the(&lift::HOIST).position;
    let first = offset(&bench);
    bench.run(20, UP);
    bench.run(260, IDLE);
    assert!(offset(&bench) == first && bench.player().position.x > 350);
}
