//! Rules 20 and 21: stalling, taking over, and what belongs to the pilot or to the unit.

use hawser::actors::guns;
use hawser::actors::hawser::{self as hero, wheel};
use hawser::actors::items::{key, kit};
use hawser::actors::machines::{crawler, flyer, hopper, stalled, tank, walker, wreck};
use hawser::input::Actions;
use hawser::world::{Driver, Faction, Gear};

use crate::bench::*;

#[test]
fn every_machine_can_be_shot_down_boarded_driven_and_left() {
    for kind in machines() {
        let mut bench = Bench::for_kind(kind, hall());
        let machine = bench.spawn_idle(kind, [170, FLOOR]);
        if kind.name == "dowser" {
            // Its plate is on its back.
            bench.edit(machine, |it| it.facing = -1);
        }
        bench.until(ATTACK, |bench| *bench.get(machine).kind == stalled::KIND);
        assert_eq!(bench.get(machine).faction, Faction::Contractor);
        bench.run(16, IDLE);
        bench.until(RIGHT, |bench| bench.reticle() == Some("Take over"));
        bench.tap(ATTACK);
        let unit = bench.player();
        assert_eq!(
            (unit.handle, unit.kind, unit.driver, unit.health),
            (machine, kind, Driver::Pad, kind.health)
        );

        bench.run(20, IDLE);
        bench.step(ATTACK);
        assert!(
            bench.player().cooldown > 0,
            "a borrowed {} attacks at once",
            kind.name
        );
        bench.run(60, IDLE);
        bench.tap(MORPH);
        assert_eq!(*bench.player().kind, hero::KIND);
        bench.run(600, IDLE);
        assert_eq!(
            *bench.get(machine).former,
            *kind,
            "it waits where it was left"
        );
    }
}

#[test]
fn without_the_splice_a_stalled_machine_says_so_and_blows_up() {
    let mut bench = Bench::with_rooms(&[hall()], Gear::empty());
    let machine = bench.spawn(&walker::KIND, [START + 20, FLOOR]);
    bench.hurt(machine, 99);
    bench.tap(ATTACK);
    assert_eq!(bench.reticle(), Some("Needs a splice"));
    assert_eq!(
        bench.all(&guns::rivet::RIVET).len(),
        1,
        "the button fired, and the shot went through"
    );
    bench.until(IDLE, |bench| *bench.get(machine).kind == wreck::KIND);
}

#[test]
fn a_borrowed_machine_fights_its_old_side() {
    let mut bench = Bench::new(hall());
    let unit = bench.board(&hopper::KIND);
    let enemy = bench.spawn(&walker::KIND, [10, FLOOR]);
    bench.until(IDLE, |bench| bench.get(unit).health < hopper::KIND.health);
    assert_eq!(bench.get(enemy).mind.target, Some(unit));
}

#[test]
fn a_key_taken_in_the_tank_stays_with_the_pilot() {
    let mut bench = Bench::new(hall());
    bench.board(&tank::KIND);
    bench.spawn(&key::KIND, [START + 46, FLOOR]);
    bench.tap(ATTACK);
    bench.tap(MORPH);
    assert_eq!((bench.player().kind, bench.pilot().keys), (&hero::KIND, 1));
}

#[test]
fn a_kit_taken_in_the_tank_repairs_the_tank() {
    let mut bench = Bench::new(hall());
    let hawser = bench.player().handle;
    bench.edit(hawser, |hawser| (hawser.health, hawser.weapon) = (3, 2));
    let tank = bench.board(&tank::KIND);
    bench.edit(tank, |tank| tank.health = 4);
    bench.spawn(&kit::KIND, [START + 46, FLOOR]);
    bench.tap(ATTACK);
    assert_eq!(bench.get(tank).health, 4 + kit::REPAIRS);
    bench.tap(MORPH);
    assert_eq!(
        (bench.get(hawser).health, bench.get(hawser).weapon),
        (3, 2),
        "his own are as he left them"
    );
}

#[test]
fn losing_a_borrowed_machine_throws_him_clear_unhurt() {
    let mut bench = Bench::new(hall());
    let machine = bench.board(&walker::KIND);
    bench.hurt(machine, 99);
    bench.step(IDLE);
    let hawser = bench.player();
    assert_eq!(
        (hawser.kind, hawser.health, bench.get(machine).kind),
        (&hero::KIND, 10, &wreck::KIND)
    );
    assert!(hawser.velocity.y < 0 && hawser.hurt > 0);
}

#[test]
fn he_can_go_from_one_machine_straight_into_another() {
    let mut bench = Bench::new(hall());
    let first = bench.board(&walker::KIND);
    bench.board(&flyer::KIND);
    assert_eq!(
        (bench.get(first).kind, bench.get(first).driver),
        (&stalled::KIND, Driver::Nobody)
    );
}

#[test]
fn leaving_a_machine_in_a_low_tunnel_makes_him_a_wheel_until_he_is_out() {
    let mut bench = Bench::with_rooms(
        &[Plan::hall(20).block(10, 12, 5, 1, '#').from([START, FLOOR])],
        Gear::SPLICE,
    );
    bench.board(&crawler::KIND);
    bench.until(RIGHT, |bench| bench.player().position.x > 190);
    bench.tap(MORPH);
    bench.assert_nothing_is_in_a_wall();
    assert_eq!(*bench.player().kind, wheel::KIND);
    bench.until(RIGHT, |bench| *bench.player().kind == hero::KIND);
}

#[test]
fn machines_go_where_he_cannot() {
    let cliff = || Plan::hall(20).block(12, 8, 8, 6, '#').from([START, FLOOR]);
    let climb = hawser::input::Controls::steering(1, -1);
    for (kind, controls) in [
        (&hopper::KIND, RIGHT.with(Actions::JUMP)),
        (&flyer::KIND, climb),
        (&crawler::KIND, climb),
    ] {
        let mut bench = Bench::new(cliff());
        bench.board(kind);
        bench.run(80, RIGHT);
        bench.run(20, IDLE);
        bench.until(controls, |bench| bench.player().position.x > 200);
    }
    let mut bench = Bench::new(cliff());
    for controls in mash(1, Actions::JUMP).take(2000) {
        bench.step(controls);
        assert!(bench.player().position.x < 192);
    }
}
