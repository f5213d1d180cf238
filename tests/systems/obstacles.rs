//! What each upgrade is for: barriers, heat, master gates and far grips; and currents and ambushes.

use hawser::actors::fixtures::barrier;
use hawser::actors::folk::captive;
use hawser::actors::hawser::mine;
use hawser::actors::machines::{egg, walker};
use hawser::data::Name;
use hawser::input::Actions;
use hawser::math::{Vec2, floor};
use hawser::world::{Force, Gear, Hit, Status};

use crate::bench::*;

/// A hall with a column of `class`, from floor to roof, two tiles ahead of Hawser.
fn blocked_by(class: &str, properties: &[(&str, &str)]) -> Sketch {
    let low = Plan::hall(20).block(0, 0, 20, 10, '#');
    low.from([START, FLOOR])
        .object(class, "it", [144, FLOOR - 64, 32, 64], properties)
}

fn x(bench: &Bench) -> i32 {
    floor(bench.player().position.x)
}

#[test]
fn each_barrier_breaks_only_to_its_own_force() {
    use Force::{Blast, Crush, Drill, Shell, Shot};
    for (sort, breakers) in [
        ("blast", &[Blast, Shell][..]),
        ("shell", &[Shell]),
        ("crush", &[Crush]),
        ("drill", &[Drill]),
    ] {
        for force in [Shot, Blast, Shell, Crush, Drill] {
            let mut bench = Bench::new(blocked_by("barrier", &[("force", sort)]));
            let hit = Hit {
                damage: 99,
                push: Vec2::ZERO,
                piercing: true,
                force,
                by_player: true,
                is_smuggled: false,
            };
            let wall = bench.the(&barrier::KIND).handle;
            bench.meddle(|cx| cx.hit(wall, hit));
            bench.run(70, RIGHT);
            assert_eq!(
                x(&bench) > 200,
                breakers.contains(&force),
                "{force:?} on {sort}"
            );
        }
    }
}

#[test]
fn a_mine_clears_rubble_and_only_lasting_rubble_stays_cleared() {
    for (lasting, walls) in [("true", 0), ("false", 1)] {
        let mut bench = Bench::new(blocked_by("barrier", &[("lasting", lasting)]));
        bench.run(40, RIGHT);
        bench.tap(MORPH);
        bench.tap(ATTACK);
        bench.until(IDLE, |bench| bench.all(&barrier::KIND).is_empty());
        bench.world.room.travel(bench.world.room.entrance);
        bench.run(30, IDLE);
        assert_eq!(bench.all(&barrier::KIND).len(), walls);
    }
}

#[test]
fn heat_cannot_be_rushed_without_the_shield() {
    for seed in 0..8 {
        let mut bench = Bench::with_rooms(&[blocked_by("heat", &[])], Gear::WHEEL);
        for controls in mash(seed, Actions::JUMP | Actions::MORPH).take(600) {
            bench.step(RIGHT.with(controls.actions));
            assert!(x(&bench) < 152, "seed {seed}");
        }
        assert!(bench.times_heard("hurt") > 0);
    }
    let mut bench = Bench::with_rooms(&[blocked_by("heat", &[])], Gear::SHIELD);
    bench.run(70, RIGHT);
    assert!(x(&bench) > 200 && bench.times_heard("hurt") == 0);
}

#[test]
fn a_master_gate_wants_the_master_key_and_takes_no_other() {
    for (gear, says) in [
        (Gear::empty(), "Needs the master key"),
        (Gear::MASTER_KEY, "Unlock"),
    ] {
        let room = hall().actor("gate", [120, FLOOR], &[("master", "true")]);
        let mut bench = Bench::with_rooms(&[room], gear);
        bench.world.pilot.keys = 1;
        assert_eq!(bench.reticle(), Some(says));
        bench.tap(ATTACK);
        bench.run(50, RIGHT);
        assert_eq!((x(&bench) > 150, bench.pilot().keys), (!gear.is_empty(), 1));
    }
}

#[test]
fn the_long_line_reaches_a_grip_that_the_winch_cannot() {
    for (gear, bites) in [(Gear::empty(), false), (Gear::LONG_LINE, true)] {
        let room = Plan::hall(20).block(0, 0, 20, 1, 'G').from([START, FLOOR]);
        let mut bench = Bench::with_rooms(&[room], Gear::WINCH | gear);
        bench.run(16, UP.with(Actions::ROPE));
        assert_eq!(bench.player().status.contains(Status::INACTIVE), bites);
    }
}

#[test]
fn a_belt_carries_any_body_that_stands_on_it_but_not_into_a_wall() {
    let belt = [("across", "8"), ("grounded", "true")];
    let room = Plan::hall(20).block(14, 0, 1, 14, '#').from([START, FLOOR]);
    let mut bench = Bench::new(room.object("current", "", [0, FLOOR - 16, 320, 16], &belt));
    let (from, load) = (x(&bench), bench.spawn_idle(&mine::KIND, [30, FLOOR]));
    bench.run(50, IDLE);
    assert_eq!(x(&bench) - from, 50);
    assert_eq!(floor(bench.get(load).position.x), 79);
    bench.run(110, IDLE);
    bench.assert_nothing_is_in_a_wall();
}

#[test]
fn an_updraught_lifts() {
    let mut bench =
        Bench::new(hall().object("current", "", [80, 64, 40, FLOOR - 64], &[("down", "-16")]));
    bench.until(IDLE, |bench| floor(bench.player().feet().y) < 70);
}

#[test]
fn an_ambush_counts_enemies_that_are_far_out_of_sight() {
    let room = Plan::hall(80)
        .from([START, FLOOR])
        .actor("walker", [1200, FLOOR], &[]);
    let mut bench =
        Bench::new(room.object("ambush", "", [0, 0, 1280, FLOOR], &[("signal", "clear")]));
    bench.run(100, IDLE);
    assert!(!bench.world.is_raised(Name::of("clear")));
    bench.hurt(bench.the(&walker::KIND).handle, 99);
    bench.run(20, IDLE);
    assert!(bench.world.is_raised(Name::of("clear")));
}

#[test]
fn a_captive_mends_the_rescuer_and_stays_free() {
    let mut bench = Bench::new(hall().actor("captive", [START + 22, FLOOR], &[]));
    bench.hurt(bench.player().handle, 4);
    bench.run(80, IDLE);
    bench.tap(ATTACK);
    assert_eq!(bench.player().health, 10);
    bench.world.room.travel(bench.world.room.entrance);
    bench.run(30, IDLE);
    assert!(bench.all(&captive::KIND).is_empty());
}

#[test]
fn hanging_spikes_hurt_a_head_that_is_put_into_them() {
    let room = || {
        Plan::hall(20)
            .block(0, 8, 20, 1, '#')
            .block(0, 9, 20, 1, '!')
    };
    for (controls, hurts) in [(IDLE, 0), (JUMP, 1)] {
        let mut bench = Bench::new(room().from([START, FLOOR]));
        bench.run(40, controls);
        assert_eq!(bench.times_heard("hurt"), hurts);
    }
}

#[test]
fn a_body_placed_on_a_slope_starts_on_it_and_not_in_it() {
    let room = Plan::hall(20).line(12, 13, "/#").from([START, FLOOR]);
    let bench = Bench::new(room.actor("egg", [200, FLOOR - 8], &[]));
    assert_eq!(bench.all(&egg::KIND).len(), 1);
    bench.assert_nothing_is_in_a_wall();
}

#[test]
fn hawser_in_pieces_takes_nothing_over() {
    let mut bench = Bench::new(hall());
    let machine = bench.spawn_idle(&walker::KIND, [START + 16, FLOOR]);
    bench.hurt(machine, 99);
    bench.step(ATTACK);
    bench.hurt(bench.player().handle, 99);
    bench.run(2, IDLE);
    bench.tap(ATTACK);
    assert_eq!(bench.times_heard("board"), 0);
    bench.until(IDLE, |bench| bench.player().health == 5);
}
