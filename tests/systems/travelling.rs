//! Rule 24: machines go through doors, wait where they are left, and never just vanish.

use hawser::actors::hawser as hero;
use hawser::actors::hulk::lifter;
use hawser::actors::machines::{hopper, stalled, tank, turret, walker};
use hawser::data::{Class, Name, Place};
use hawser::input::Controls;
use hawser::world::{Gear, Kind, Left, Stop, Traits};

use crate::bench::*;

const EAST: [i32; 4] = [304, FLOOR - 80, 16, 80];
const WEST: [i32; 4] = [0, FLOOR - 80, 16, 80];

/// Two rooms side by side. The first has a door with these `properties`, and is then `furnished`.
fn yard(
    area: &str,
    gear: Gear,
    properties: &[(&str, &str)],
    furnish: fn(Sketch) -> Sketch,
) -> Bench {
    let west = Plan::hall(20).named("west").start([START, FLOOR]);
    let west = furnish(west.object("door", "east", EAST, properties));
    let east = Plan::hall(20).named("east").door("west", WEST, "west/east");
    Bench::in_area(area, &[west, east], gear)
}

fn plain(area: &str, gear: Gear) -> Bench {
    yard(area, gear, &[("to", "east/west")], |room| room)
}

fn is_in(bench: &Bench, room: &str) -> bool {
    bench.world.room.map.name == Name::of(room)
}

fn go(bench: &mut Bench, room: &str) {
    let way = if room == "east" { RIGHT } else { LEFT };
    bench.until(way, |bench| is_in(bench, room));
}

fn get_out(bench: &mut Bench) {
    bench.run(40, IDLE);
    bench.tap(MORPH);
    bench.run(90, IDLE);
}

/// Drives at the east door for long enough to go through, and gives the last reason not to.
fn try_the_door(bench: &mut Bench) -> Stop {
    bench.run(600, RIGHT);
    assert!(is_in(bench, "west") && bench.world.seat.is_borrowing());
    bench.assert_nothing_is_in_a_wall();
    bench.world.output.stop
}

fn those_that_move() -> impl Iterator<Item = &'static Kind> {
    machines().filter(|kind| **kind != turret::KIND)
}

#[test]
fn with_the_permit_every_machine_goes_through_a_door_and_back_as_it_was() {
    check_each(those_that_move(), |kind| {
        let mut bench = plain(home_of(kind), Gear::ON_TRIAL);
        let machine = bench.board(kind);
        bench.edit(machine, |it| {
            (it.health, it.traits) = (2, it.traits - Traits::PLATED)
        });
        for room in ["east", "west"] {
            go(&mut bench, room);
            let unit = bench.player();
            assert_eq!((unit.kind, unit.health), (kind, 2));
            assert!(!unit.traits.contains(Traits::PLATED));
            bench.run(30, if room == "east" { RIGHT } else { LEFT });
            assert!(is_in(&bench, room) && bench.world.left().count() == 0);
            bench.assert_nothing_is_in_a_wall();
        }
        bench.tap(MORPH);
        assert_eq!(bench.player().handle.class(), Class::Player);
    });
}

#[test]
fn without_it_all_but_the_tank_are_stopped_and_told_why() {
    check_each(those_that_move(), |kind| {
        let mut bench = plain(home_of(kind), Gear::ON_TRIAL - Gear::PERMIT);
        bench.board(kind);
        if *kind == tank::KIND {
            go(&mut bench, "east");
            return assert_eq!(bench.player().kind, kind);
        }
        assert_eq!(try_the_door(&mut bench), Stop::NoPermit);
        bench.tap(MORPH);
        bench.until(RIGHT, |bench| is_in(bench, "east"));
        let left: Vec<_> = bench.world.left().map(|it| it.kind).collect();
        assert_eq!(left, [kind.id]);
    });
}

#[test]
fn a_turnstile_stops_even_the_tank_and_only_on_its_own_side() {
    let door = [("to", "east/west"), ("turnstile", "true")];
    let mut bench = yard("slipway", Gear::ON_TRIAL, &door, |room| room);
    bench.board(&tank::KIND);
    assert_eq!(try_the_door(&mut bench), Stop::Turnstile);
    bench.tap(MORPH);
    go(&mut bench, "east");
    bench.run(40, RIGHT);
    bench.board(&walker::KIND);
    go(&mut bench, "west");
    assert_eq!(*bench.player().kind, walker::KIND);
}

#[test]
fn only_a_resident_kind_crosses_into_another_area() {
    let door = [("to", "slipway/yard/east")];
    let mut bench = yard("hulk", Gear::ON_TRIAL, &door, |room| room);
    bench.board(&lifter::KIND);
    assert_eq!(try_the_door(&mut bench), Stop::OwnArea);
    bench.run(120, LEFT);
    bench.board(&walker::KIND);
    bench.until(RIGHT, |bench| bench.world.area() == Name::of("slipway"));
    assert_eq!(bench.world.left().count(), 1);
    bench.load("slipway");
    bench.step(IDLE);
    assert_eq!(*bench.player().kind, walker::KIND);
    assert_eq!(bench.world.left().count(), 0, "the Hulk has been left");
}

#[test]
fn every_machine_that_is_left_waits_where_it_stood_and_can_be_boarded_again() {
    check_each(machines(), |kind| {
        let mut bench = plain(home_of(kind), Gear::ON_TRIAL);
        let machine = bench.board(kind);
        bench.edit(machine, |it| it.health = 2);
        get_out(&mut bench);
        bench.run(200, IDLE);
        let before = bench.get(machine);
        go(&mut bench, "east");
        let waiting: Vec<_> = bench.world.left().map(|it| (it.room, it.kind)).collect();
        assert_eq!(waiting, [(Name::of("west"), kind.id)]);
        go(&mut bench, "west");
        bench.run(10, IDLE);
        let after = bench.the(&stalled::KIND);
        assert_eq!(
            (after.former, after.health, after.traits),
            (kind, 2, before.traits)
        );
        assert!((after.position - before.position).is_within(hawser::math::px(1)));
        assert!(stalled::awaits_driver(&after) && bench.world.left().count() == 1);
    });
}

#[test]
fn the_maps_own_machine_comes_back_too_unless_the_one_left_is_in_its_place() {
    for (drive, expected) in [(0, 0), (60, 1)] {
        let mut bench = yard("slipway", Gear::ON_TRIAL, &[("to", "east/west")], |room| {
            room.actor("walker", [START + 20, FLOOR], &[("driver", "nobody")])
        });
        bench.run(20, IDLE);
        bench.tap(ATTACK);
        bench.run(drive, RIGHT);
        get_out(&mut bench);
        go(&mut bench, "east");
        go(&mut bench, "west");
        assert_eq!(bench.all(&stalled::KIND).len(), 1 + expected);
    }
}

#[test]
fn one_that_does_not_fit_beyond_a_door_waits_before_it() {
    let west = Plan::hall(20).named("west").start([START, FLOOR]);
    let east = Plan::hall(20).block(3, 12, 1, 2, '#').named("east");
    let rooms = [
        west.door("east", EAST, "east/west"),
        east.door("west", WEST, "west/east"),
    ];
    let mut bench = Bench::with_rooms(&rooms, Gear::ON_TRIAL);
    bench.board(&tank::KIND);
    go(&mut bench, "east");
    assert_eq!(
        (bench.player().kind, bench.world.output.stop),
        (&hero::KIND, Stop::TooLarge)
    );
    go(&mut bench, "west");
    assert_eq!(*bench.the(&stalled::KIND).former, tank::KIND);
}

#[test]
fn one_left_where_a_barrier_comes_back_is_moved_clear_of_it() {
    let mut bench = yard("slipway", Gear::ON_TRIAL, &[("to", "east/west")], |room| {
        room.object(
            "barrier",
            "",
            [16, FLOOR - 48, 48, 48],
            &[("force", "shell")],
        )
    });
    bench.board(&tank::KIND);
    bench.until(Controls::steering(-1, 0).with(ATTACK.actions), |bench| {
        bench.player().position.x < 40
    });
    get_out(&mut bench);
    go(&mut bench, "east");
    go(&mut bench, "west");
    bench.run(60, LEFT);
    assert_eq!(*bench.the(&stalled::KIND).former, tank::KIND);
    bench.assert_nothing_is_in_a_wall();
}

#[test]
fn past_the_limit_the_oldest_is_repossessed_and_the_player_is_told() {
    let mut bench = plain("slipway", Gear::ON_TRIAL);
    for _ in 0..=Left::MOST {
        let machine = bench.spawn_idle(&hopper::KIND, [40, FLOOR]);
        bench.meddle(|cx| cx.with(machine, stalled::abandon));
    }
    go(&mut bench, "east");
    assert_eq!(bench.world.output.stop, Stop::Repossessed);
    assert_eq!(bench.world.left().count(), Left::MOST);
}

#[test]
fn a_new_game_has_none_of_the_last_ones() {
    let mut bench = plain("slipway", Gear::ON_TRIAL);
    bench.board(&hopper::KIND);
    get_out(&mut bench);
    let mut pilot = bench.pilot().clone();
    pilot.checkpoint = Place::start_of(Name::of("slipway"), Name::of("east"));
    bench.world.start(pilot);
    bench.run(3, IDLE);
    assert_eq!(bench.world.left().count(), 0);
}

#[test]
fn no_cage_takes_a_machine() {
    for cage in ["elevator", "station"] {
        let mut bench = Bench::new(hall().actor(cage, [START + 24, FLOOR], &[]));
        bench.board(&walker::KIND);
        bench.run(20, IDLE);
        assert_eq!(bench.reticle(), Some("No machines"));
    }
}

#[test]
fn an_elevator_can_wait_for_another_areas_boss() {
    let mut bench =
        Bench::new(hall().actor("elevator", [START + 24, FLOOR], &[("also", "sump:dredge")]));
    bench.run(20, IDLE);
    assert_eq!(bench.reticle(), Some("Half power"));
    let beaten = Name::of("dredge").as_signal_in(Name::of("sump"));
    bench.world.pilot.facts.learn(beaten);
    bench.step(IDLE);
    assert_eq!(bench.reticle(), Some("Ride"));
}

#[test]
fn speed_carries_nobody_back_out_of_a_door_that_faces_the_way_he_came() {
    let west = Plan::hall(20).named("west").start([START, FLOOR]);
    let rooms = [
        west.door("east", EAST, "east/east"),
        Plan::hall(20).named("east").door("east", EAST, "west/east"),
    ];
    let mut bench = Bench::with_rooms(&rooms, Gear::empty());
    bench.until(RIGHT, |bench| bench.world.is_between_rooms());
    bench.until(IDLE, |bench| is_in(bench, "east"));
    assert_eq!(bench.player().velocity.x, 0);
    bench.run(60, IDLE);
    assert!(is_in(&bench, "east"));
}
