//! Rules 1 to 5 in play, and how running, jumping, hits, the camera and dying feel.

use hawser::actors::effects;
use hawser::actors::hawser::GAIT;
use hawser::actors::machines::{chaser, hopper, turret};
use hawser::input::{Actions, Controls, Stick};
use hawser::math::{Angle, Fx, Vec2, px, ratio};
use hawser::world::Camera;

use crate::bench::*;

fn long_hall() -> Bench {
    Bench::new(Plan::hall(200).from([START, FLOOR]))
}

/// The height of a jump whose button is held for `ticks`.
fn jump_height(ticks: usize) -> Fx {
    let mut bench = Bench::new(hall());
    let heights = (0..60).map(|tick| {
        bench.step(if tick < ticks { JUMP } else { IDLE });
        px(FLOOR) - bench.player().feet().y
    });
    heights.max().unwrap()
}

#[test]
fn speed_builds_up_and_wears_off() {
    let mut bench = long_hall();
    assert_eq!(
        bench.until(RIGHT, |bench| bench.player().velocity.x == GAIT.top_speed),
        9
    );
    bench.run(30, RIGHT);
    assert_eq!(bench.player().velocity.x, GAIT.top_speed);
    assert_eq!(bench.until(IDLE, |bench| bench.player().velocity.x == 0), 9);
}

#[test]
fn the_smallest_stick_step_moves_him_and_the_fractions_add_up() {
    let mut bench = long_hall();
    bench.run(
        640,
        Controls {
            steer: Stick { x: 1, y: 0 },
            ..IDLE
        },
    );
    assert_eq!(
        (bench.player().position.x - px(START)).to_bits(),
        640 * (GAIT.top_speed.to_bits() / 127)
    );
}

#[test]
fn a_chaser_gains_a_fifth_of_his_speed() {
    let mut bench = Bench::new(Plan::hall(200).from([400, FLOOR]));
    bench.run(20, RIGHT);
    let chaser = bench.spawn(&chaser::KIND, [340, FLOOR]);
    bench.run(30, RIGHT);
    let gap = |bench: &Bench| bench.player().position.x - bench.get(chaser).position.x;
    let before = gap(&bench);
    bench.run(20, RIGHT);
    assert!((before - gap(&bench) - GAIT.top_speed * 4).abs() < ratio(1, 100));
}

#[test]
fn a_turret_turns_by_less_than_a_table_step_and_still_arrives() {
    let mut bench = Bench::new(hall());
    let turret = bench.board(&turret::KIND);
    let aiming = Controls {
        aim: Stick { x: 127, y: -3 },
        ..IDLE
    };
    let mut turns = Vec::new();
    while Some(bench.get(turret).aim) != hawser::input::stick_angle(aiming.aim) && turns.len() < 200
    {
        let before = bench.get(turret).aim;
        bench.step(aiming);
        turns.push((bench.get(turret).aim - before).signed().unsigned_abs());
    }
    assert!(
        turns.len() < 200
            && turns
                .iter()
                .filter(|&&turn| 0 < turn && turn < Angle::STEP.0)
                .count()
                > 10
    );
}

#[test]
fn holding_jump_goes_higher_up_to_three_and_a_half_tiles() {
    let heights = [1, 6, 12, 40].map(jump_height);
    assert!(
        heights.is_sorted_by(|lower, higher| *lower + px(5) < *higher),
        "{heights:?}"
    );
    assert!((px(54)..px(60)).contains(&heights[3]), "{heights:?}");
}

#[test]
fn gravity_is_halved_near_the_top_of_a_held_jump() {
    let mut bench = Bench::new(hall());
    let mut pull_at = |speed: Fx| {
        bench.until(JUMP, |bench| {
            !bench.player().is_grounded() && bench.player().velocity.y > speed
        });
        let before = bench.player().velocity.y;
        bench.step(JUMP);
        bench.player().velocity.y - before
    };
    let (rising, top, falling) = (pull_at(px(-4)), pull_at(ratio(-1, 2)), pull_at(px(2)));
    assert_eq!((top, falling), (rising / 2, rising));
}

#[test]
fn a_jump_works_for_six_ticks_after_leaving_a_ledge() {
    for late in 1..=8 {
        let mut bench = Bench::new(Plan::hall(20).block(0, 8, 8, 1, '#').from([START, 128]));
        bench.until(RIGHT, |bench| !bench.player().is_grounded());
        bench.run(late - 1, RIGHT);
        bench.step(JUMP);
        assert_eq!(
            bench.player().velocity.y < 0,
            late <= 6,
            "{late} ticks late"
        );
    }
}

#[test]
fn a_jump_pressed_up_to_five_ticks_before_landing_happens() {
    let falling = || Bench::new(Plan::hall(20).from([START, 100]));
    let landing = falling().until(IDLE, |bench| bench.player().is_grounded());
    for early in 1..=7 {
        let mut bench = falling();
        bench.run(landing - early, IDLE);
        bench.run(early + 1, JUMP);
        assert_eq!(
            bench.player().velocity.y < 0,
            early <= 5,
            "{early} ticks early"
        );
    }
}

#[test]
fn a_head_that_clips_a_corner_by_four_pixels_slips_past() {
    for overlap in 1..=6 {
        let mut bench = Bench::new(
            Plan::hall(20)
                .block(0, 10, 6, 1, '#')
                .from([96 + 7 - overlap, FLOOR]),
        );
        bench.run(14, JUMP);
        assert_eq!(
            bench.player().bounds().min.y < 170,
            overlap <= 4,
            "{overlap} px under the corner"
        );
    }
}

#[test]
fn speed_over_the_limit_carries_through_the_air() {
    let mut bench = long_hall();
    bench.edit(bench.player().handle, |hawser| {
        hawser.velocity = Vec2::px(5, -5)
    });
    bench.step(RIGHT);
    bench.run(30, RIGHT);
    assert!((ratio(9, 2) - ratio(1, 10)..px(5)).contains(&bench.player().velocity.x));
    bench.until(RIGHT, |bench| bench.player().velocity.x == GAIT.top_speed);
}

#[test]
fn down_and_jump_drops_through_a_ledge_and_nothing_else() {
    let mut bench = Bench::new(Plan::hall(20).block(4, 11, 6, 1, '=').from([START, FLOOR]));
    bench.run(60, JUMP);
    assert_eq!(bench.player().feet().y, 176, "he jumps up through it");
    bench.step(IDLE);
    bench.run(40, DOWN.with(Actions::JUMP));
    assert_eq!(bench.player().feet().y, FLOOR);
    bench.step(IDLE);
    bench.step(DOWN.with(Actions::JUMP));
    assert!(bench.player().velocity.y < 0);
}

#[test]
fn he_aims_eight_ways_or_freely_and_can_aim_without_moving() {
    let mut bench = Bench::new(hall());
    bench.run(5, Controls::steering(-1, -1).with(Actions::AIM));
    assert_eq!(
        (bench.player().aim, bench.player().position.x),
        (Angle::degrees(-135), px(START))
    );
    bench.run(
        5,
        Controls {
            aim: Stick { x: -100, y: -30 },
            ..RIGHT
        },
    );
    assert!(
        bench
            .player()
            .aim
            .is_near(Angle::degrees(197), Angle::degrees(1))
    );
    assert!(bench.player().facing < 0 && bench.player().velocity.x > 0);
}

#[test]
fn a_hit_freezes_flashes_pushes_sparks_sounds_and_rumbles() {
    let mut bench = Bench::new(hall());
    let victim = bench.spawn_idle(&hopper::KIND, [180, FLOOR]);
    bench.until(ATTACK, |bench| {
        bench.get(victim).health < hopper::KIND.health
    });
    assert!(bench.get(victim).hurt > 0 && bench.get(victim).velocity.x > 0);
    assert!(!bench.particles(&effects::SPARK).is_empty() && bench.times_heard("hit") == 1);
    assert!(bench.world.output.jolt.motors().small);
    let clock = bench.world.room.clock;
    bench.tick(IDLE);
    assert_eq!(bench.world.room.clock, clock, "the world is frozen");
}

#[test]
fn a_press_that_begins_and_ends_within_a_freeze_is_not_lost() {
    let mut bench = Bench::new(hall());
    bench.world.output.jolt.freeze = 4;
    bench.tick(JUMP);
    bench.step(IDLE);
    assert!(bench.player().velocity.y < 0);
}

#[test]
fn the_camera_leads_and_never_snaps() {
    let mut bench = Bench::new(
        Plan::open(100, 60)
            .block(0, 10, 50, 1, '#')
            .from([640, 160]),
    );
    let on_screen = |bench: &Bench| bench.player().position.x - bench.world.room.camera.position.x;
    bench.run(100, LEFT);
    assert!(on_screen(&bench) > 180);
    let mut moved_before = Vec2::px(-2, 0);
    for _ in 0..400 {
        bench.step(RIGHT);
        let camera = bench.world.room.camera;
        let moved = camera.position - camera.previous;
        assert!(
            moved.x.abs().max(moved.y.abs()) <= Camera::TOP_SPEED
                && (moved.x - moved_before.x).abs() <= 2
        );
        assert!(camera.view().contains(bench.player().position));
        moved_before = moved;
    }
    assert!(on_screen(&bench) < 140);
}

#[test]
fn dying_leads_back_to_the_door_within_a_second() {
    let mut bench = Bench::new(hall());
    bench.run(40, RIGHT);
    bench.hurt(bench.player().handle, 99);
    let ticks = (1..).find(|_| {
        bench.tick(IDLE);
        bench.player().health > 0
    });
    assert!(ticks <= Some(60), "{ticks:?}");
    assert_eq!(
        (bench.player().position.x, bench.player().health),
        (px(START), 5)
    );
}
