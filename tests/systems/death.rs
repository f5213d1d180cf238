//! What falling costs: some health, and a purse of scrap to fetch.

use hawser::actors::fixtures::{cargo, lift};
use hawser::actors::items::{purse, scrap};
use hawser::actors::machines::flyer;
use hawser::actors::parts::boss;
use hawser::data::{Class, Name};
use hawser::math::px;
use hawser::world::{Actor, Difficulty, Gear, Pilot};

use crate::bench::*;

/// Hawser in the first of `rooms`, with 100 in scrap.
fn rich(rooms: &[Sketch]) -> Bench {
    let mut bench = Bench::with_rooms(rooms, Gear::ON_TRIAL);
    bench.world.pilot.scrap = 100;
    bench
}

/// The scrap in hand, and in the purse.
fn money(bench: &Bench) -> (u16, u32) {
    (bench.pilot().scrap, bench.pilot().purse.scrap)
}

/// The purses in the room, awake or asleep.
fn purses(bench: &Bench) -> Vec<Actor> {
    let all = bench.world.everyone().chain(bench.world.sleepers());
    all.filter(|it| *it.kind == purse::KIND).copied().collect()
}

fn set_health(bench: &mut Bench, health: i16) {
    bench.edit(bench.player().handle, |it| {
        (it.health, it.hurt) = (health, 0)
    });
}

fn walk_to(bench: &mut Bench, x: i32) {
    let rightwards = bench.player().position.x < x;
    bench.until(if rightwards { RIGHT } else { LEFT }, |bench| {
        (bench.player().position.x < x) != rightwards
    });
}

fn fall(bench: &mut Bench) {
    set_health(bench, 1);
    assert!(bench.hurt(bench.player().handle, 1));
}

/// Waits until he is back, which must take less than a second.
fn get_up(bench: &mut Bench) {
    assert_eq!(bench.player().health, 0);
    let ticks = (1..60).find(|_| {
        bench.tick(IDLE);
        bench.player().health > 0
    });
    assert!(ticks.is_some());
}

fn die(bench: &mut Bench) {
    fall(bench);
    get_up(bench);
}

fn restart_room(bench: &mut Bench) {
    bench.meddle(|cx| cx.room.travel(cx.room.entrance));
    bench.run(10, IDLE);
}

/// Walks right to the purse, and finds that nothing has been lost and no harm was in the way.
fn fetch(bench: &mut Bench) {
    let health = bench.player().health;
    assert_eq!((money(bench).0 < 100, purses(bench).len()), (true, 1));
    bench.until(RIGHT, |bench| purses(bench).is_empty());
    assert_eq!((money(bench), bench.player().health), ((100, 0), health));
}

#[test]
fn half_of_the_scrap_waits_where_he_fell_and_is_fetched_once() {
    let mut bench = rich(&[Plan::hall(80).from([START, FLOOR])]);
    walk_to(&mut bench, 1000);
    let fell = bench.player().feet().floor();
    die(&mut bench);
    assert_eq!(money(&bench), (50, 50));
    assert_eq!(purses(&bench)[0].feet().floor(), fell);
    bench.run(30 * 60, IDLE);
    restart_room(&mut bench);
    fetch(&mut bench);
    restart_room(&mut bench);
    assert_eq!((money(&bench), purses(&bench).len()), ((100, 0), 0));
}

#[test]
fn easy_leaves_none_and_nor_does_a_pauper() {
    for (difficulty, had, left) in [
        (Difficulty::Easy, 100, 0),
        (Difficulty::Hard, 100, 50),
        (Difficulty::Normal, 5, 2),
        (Difficulty::Normal, 0, 0),
    ] {
        let mut bench = Bench::new(hall());
        (bench.world.pilot.difficulty, bench.world.pilot.scrap) = (difficulty, had);
        walk_to(&mut bench, 200);
        die(&mut bench);
        assert_eq!(money(&bench), (had - left, left.into()));
        assert_eq!(purses(&bench).len(), usize::from(left > 0));
    }
}

#[test]
fn he_goes_on_with_half_of_his_health_and_a_restart_repairs_nothing() {
    for (difficulty, plating, half) in [
        (Difficulty::Normal, 0, 5),
        (Difficulty::Hard, 7, 12),
        (Difficulty::Easy, 0, 7),
    ] {
        let mut bench = Bench::new(hall());
        (bench.world.pilot.difficulty, bench.world.pilot.plating) = (difficulty, plating);
        for _ in 0..2 {
            die(&mut bench);
            assert_eq!(bench.player().health, half);
        }
        set_health(&mut bench, 1);
        restart_room(&mut bench);
        assert_eq!(bench.player().health, 1);
    }
}

#[test]
fn restarting_while_he_is_in_pieces_saves_nothing() {
    let mut bench = rich(&[hall()]);
    walk_to(&mut bench, 250);
    fall(&mut bench);
    restart_room(&mut bench);
    assert_eq!((bench.player().health, money(&bench)), (5, (50, 50)));
    fetch(&mut bench);
}

#[test]
fn each_try_at_a_boss_has_the_health_of_the_first_until_it_is_beaten() {
    let arena = || {
        Plan::hall(32)
            .from([240, FLOOR])
            .actor("shear", [440, FLOOR], &[])
    };
    let engage = |bench: &mut Bench| bench.until(IDLE, |bench| bench.world.output.boss.is_some());
    for (brought, retry) in [(10, 10), (7, 7), (2, 5)] {
        let mut bench = rich(&[arena()]);
        set_health(&mut bench, brought);
        restart_room(&mut bench);
        for _ in 0..3 {
            engage(&mut bench);
            die(&mut bench);
            assert_eq!(
                (bench.player().health, bench.pilot().wealth()),
                (retry, 100)
            );
        }
        engage(&mut bench);
        let shear = bench.world.output.boss.unwrap();
        bench.meddle(|cx| {
            cx.with(shear, |it, cx| {
                it.health = 0;
                boss::defeat(it, cx, &boss::DYING);
            })
        });
        die(&mut bench);
        assert_eq!(bench.player().health, 5);
    }
}

#[test]
fn the_purse_waits_in_its_own_room_and_a_second_fall_gathers_it() {
    let west = Plan::hall(20).named("west").start([START, FLOOR]);
    let east = Plan::hall(20).named("east");
    let mut bench = rich(&[
        west.door("east", [304, FLOOR - 48, 16, 48], "east/west"),
        east.door("west", [0, FLOOR - 48, 16, 48], "west/east"),
    ]);
    let go = |bench: &mut Bench, way, room| {
        bench.until(way, |bench| bench.world.room.map.name == Name::of(room));
    };
    walk_to(&mut bench, 30);
    die(&mut bench);
    go(&mut bench, RIGHT, "east");
    assert!(purses(&bench).is_empty());
    go(&mut bench, LEFT, "west");
    assert_eq!(purses(&bench).len(), 1);

    go(&mut bench, RIGHT, "east");
    walk_to(&mut bench, 200);
    die(&mut bench);
    go(&mut bench, LEFT, "west");
    assert_eq!((money(&bench), purses(&bench).len()), ((25, 75), 0));
    go(&mut bench, RIGHT, "east");
    fetch(&mut bench);
}

#[test]
fn a_fall_in_a_hazard_leaves_it_on_the_safe_side() {
    let pit = Plan::hall(20)
        .block(0, 11, 10, 3, '#')
        .block(10, 13, 10, 1, '!');
    let strip = Plan::hall(20).block(10, 13, 10, 1, '!');
    for room in [pit.from([START, 11 * 16]), strip.from([START, FLOOR])] {
        let mut bench = rich(&[room]);
        bench.until(RIGHT, |bench| bench.player().health == 0);
        assert!(bench.player().position.x > 200);
        get_up(&mut bench);
        bench.run(60, IDLE);
        assert!(bench.the(&purse::KIND).position.x > 150);
        fetch(&mut bench);
    }
}

#[test]
fn a_fall_on_a_lift_leaves_it_where_he_got_on() {
    let travel = [("across", "400"), ("speed", "4")];
    let shore = Plan::hall(50).block(0, 10, 10, 4, '#').from([START, 160]);
    let mut bench = rich(&[shore.actor("lift", [184, 168], &travel)]);
    bench.until(IDLE, |bench| {
        let lift = bench.the(&lift::KIND);
        lift.velocity.x < 0 && lift.position.x < 200
    });
    bench.until(RIGHT, |bench| {
        bench.player().carrier.is_some() && bench.player().position.x > 175
    });
    bench.until(IDLE, |bench| bench.player().position.x > 400);
    die(&mut bench);
    fetch(&mut bench);
}

#[test]
fn a_fall_from_a_machine_leaves_it_where_he_can_go_without_one() {
    let mut bench = rich(&[Plan::hall(20).block(14, 5, 6, 9, '#').from([START, FLOOR])]);
    walk_to(&mut bench, 150);
    bench.run(20, IDLE);
    let machine = bench.board(&flyer::KIND);
    bench.until(UP, |bench| bench.player().position.y < 50);
    walk_to(&mut bench, 260);
    bench.until(DOWN, |bench| bench.player().is_grounded());
    bench.hurt(machine, 99);
    bench.until(IDLE, |bench| bench.player().handle != machine);
    bench.world.pilot.scrap = 100;
    die(&mut bench);
    fetch(&mut bench);
}

#[test]
fn he_has_it_back_if_a_wall_has_closed_over_it_or_no_slot_is_free() {
    let mut bench = rich(&[hall().actor("crate", [200, FLOOR], &[])]);
    bench.hurt(bench.the(&cargo::KIND).handle, 99);
    walk_to(&mut bench, 200);
    fall(&mut bench);
    assert_eq!(money(&bench), (50, 50));
    get_up(&mut bench);
    assert_eq!((money(&bench), purses(&bench).len()), ((100, 0), 0));

    while bench.world.room.has_room(Class::Item, 1) {
        bench.spawn(&scrap::KIND, [20, FLOOR]);
    }
    die(&mut bench);
    assert_eq!((money(&bench), purses(&bench).len()), ((100, 0), 0));
}

#[test]
fn a_game_that_is_continued_finds_it_where_it_was() {
    let mut bench = rich(&[hall()]);
    walk_to(&mut bench, 250);
    die(&mut bench);
    let saved = Pilot::clone(bench.pilot());
    let mut bench = Bench::new(hall());
    bench.world.start(saved);
    bench.run(3, IDLE);
    assert!(bench.the(&purse::KIND).position.x >= px(250));
    fetch(&mut bench);
}

#[test]
fn the_rope_fetches_it() {
    let mut bench = rich(&[hall()]);
    walk_to(&mut bench, START + 80);
    die(&mut bench);
    bench.run(10, IDLE);
    bench.tap(ROPE);
    bench.until(IDLE, |bench| purses(bench).is_empty());
    assert_eq!(money(&bench), (100, 0));
}
