//! The Shear.

use hawser::actors::hawser::{catch, rider};
use hawser::actors::machines::plate;
use hawser::actors::slipway::{fallout, shear};
use hawser::data::Name;
use hawser::input::{Actions, Controls};
use hawser::math::{Vec2, px};
use hawser::world::{Catch, Gear, Handle, Traits};

use crate::bench::*;

fn arena() -> Bench {
    let mut bench = Bench::new(Plan::hall(32).from([240, FLOOR]).actor(
        "shear",
        [440, FLOOR],
        &[("signal", "won")],
    ));
    bench.until(IDLE, |bench| bench.world.output.boss.is_some());
    bench
}

fn tear_visor(bench: &mut Bench, boss: Handle, floor: i32) {
    let is_sprung = |bench: &Bench| bench.get(boss).traits.contains(Traits::PLATED);
    bench.outlast(is_sprung);
    bench.rope_from(boss, -50, floor);
    assert!(!is_sprung(bench));
}

#[test]
fn it_announces_every_attack_and_slams_twice_for_each_sweep() {
    let mut bench = arena();
    let (mut warning, mut attacks) = (0, String::new());
    while attacks.len() < 6 {
        bench.step_mended(IDLE);
        let boss = bench.the(&shear::KIND);
        if boss.input.buttons.pressed(Actions::ATTACK) {
            assert!(warning >= 20);
            attacks.push(if boss.velocity.y > 0 { 'v' } else { '<' });
        }
        warning = if boss.input.buttons.held(Actions::WIND_UP) {
            warning + 1
        } else {
            0
        };
        assert!(
            bench.world.room.clock < 5000,
            "it got stuck after {attacks}"
        );
    }
    assert_eq!(attacks, "vv<vv<");
}

#[test]
fn its_entrance_is_harmless_and_under_three_seconds() {
    let mut bench = arena();
    let boss = bench.the(&shear::KIND).handle;
    bench.edit(bench.player().handle, |hawser| hawser.position.x = px(340));
    let ticks = bench.until(IDLE, |bench| bench.get(boss).input.steer != IDLE.steer);
    assert!((90..180).contains(&ticks), "{ticks}");
    assert_eq!(bench.player().health, 10);
    assert_eq!(bench.times_heard("boss_enter"), 1);
}

#[test]
fn without_the_rope_nothing_hurts_it_and_hawser_at_last_says_why() {
    let mut bench = arena();
    let boss = bench.the(&shear::KIND).handle;
    let mut first_hint = None;
    for controls in mash(1, Actions::JUMP | Actions::ATTACK | Actions::AIM).take(3000) {
        bench.step_mended(controls);
        assert!(!bench.hurt(boss, 1));
        if bench.world.output.hint == Name::of("hint_visor") {
            first_hint.get_or_insert(bench.times_heard("boss_slam"));
        }
    }
    assert_eq!(bench.get(boss).health, shear::KIND.health);
    assert_eq!(first_hint, Some(3), "slams before the hint");
}

#[test]
fn the_rope_tears_off_a_visor_only_after_a_slam_and_the_next_is_on_a_third_later() {
    let mut bench = arena();
    let boss = bench.the(&shear::KIND).handle;
    bench.outlast(|bench| bench.get(boss).wind_up > 0);
    let catch = bench.meddle(|cx| catch::of(cx.get(boss).unwrap(), cx));
    assert_eq!(catch, Some(Catch::Anchor));

    tear_visor(&mut bench, boss, FLOOR);
    assert_eq!(bench.all(&plate::KIND).len(), 1);
    assert!(bench.hurt(boss, 100));
    assert_eq!(bench.get(boss).health, 2 * shear::HEALTH_A_VISOR);
    for _ in 0..600 {
        assert!(!bench.hurt(boss, 1));
        bench.step_mended(IDLE);
    }
}

#[test]
fn nothing_gets_past_its_tracks() {
    let mut bench = arena();
    for tick in 0..1200 {
        bench.step_mended(if tick % 50 < 30 {
            RIGHT.with(Actions::JUMP)
        } else {
            RIGHT
        });
        assert!(bench.player().position.x < px(440));
    }
}

#[test]
fn it_changes_phase_in_its_own_slot_dies_in_a_chain_and_stays_dead() {
    let mut bench = arena();
    bench.meddle(|cx| cx.pilot.gear.remove(Gear::SPLICE));
    let boss = bench.the(&shear::KIND).handle;
    for (kind, girders) in [(&shear::KIND, 0), (&shear::KIND, 0), (&shear::ENRAGED, 3)] {
        tear_visor(&mut bench, boss, FLOOR);
        assert_eq!(bench.get(boss).kind, kind);
        assert_eq!(bench.all(&fallout::GIRDER).len(), girders);
        bench.hurt(boss, shear::HEALTH_A_VISOR);
    }
    assert_eq!(*bench.get(boss).kind, shear::DYING);
    bench.outlast(|bench| bench.world.get(boss).is_none());
    assert!(bench.times_heard("explode") > 15 && bench.world.is_raised(Name::of("won")));

    let pilot = bench.pilot().clone();
    bench.world.start(pilot);
    bench.run(2, IDLE);
    assert!(bench.all(&shear::KIND).is_empty());
}

#[test]
fn its_tracks_push_no_borrowed_machine_out_of_the_room() {
    check_each(machines().filter(|kind| kind.area.is_none()), |kind| {
        let mut bench = arena();
        let machine = bench.spawn(kind, [430, FLOOR]);
        bench.meddle(|cx| cx.with(machine, rider::board));
        for _ in 0..400 {
            bench.step_mended(IDLE);
            let player = bench.player();
            assert!(bench.world.room.terrain.fits(player.bounds()));
        }
    });
}

/// The game's own arena, with the Shear beaten and boarded.
fn driving() -> Bench {
    let mut bench = Bench::in_arena("slipway", "shear", &[]);
    bench.meddle(|cx| cx.pilot.gear = Gear::WINCH | Gear::SPLICE);
    bench.edit(bench.player().handle, |hawser| hawser.position.x = px(310));
    let boss = bench.the(&shear::KIND).handle;
    for _ in 0..3 {
        tear_visor(&mut bench, boss, 240);
        bench.hurt(boss, shear::HEALTH_A_VISOR);
    }
    bench.rope_from(boss, 60, 240);
    bench.outlast(|bench| bench.player().handle == boss);
    bench
}

#[test]
fn driven_its_slam_opens_the_short_cut_and_its_bite_the_way_on() {
    let mut bench = driving();
    let x = |bench: &Bench| bench.player().position.floor().x;
    let is_shut = |bench: &Bench, x, y| bench.world.room.terrain.blocks(Vec2::px(x, y));
    bench.until(LEFT, |bench| x(bench) < 270);
    bench.until(RIGHT, |bench| x(bench) > 280);
    bench.run(40, UP);
    assert!(is_shut(&bench, 296, 248));
    bench.step(JUMP);
    assert!(bench.player().velocity.y > px(4), "it answers at once");
    bench.run(20, IDLE);
    assert!(!is_shut(&bench, 296, 248));

    bench.run(200, RIGHT);
    assert!(is_shut(&bench, 600, 200) && x(&bench) < 592);
    assert_eq!(
        bench.player().facing,
        1,
        "it has turned over its own tracks"
    );
    while is_shut(&bench, 1032, 200) {
        bench.run(10, RIGHT.with(Actions::ATTACK));
        bench.run(20, Controls::steering(1, 1));
        assert!(bench.world.seat.spree > 600, "there is time to spare");
    }
    assert!(!is_shut(&bench, 600, 200) && !is_shut(&bench, 816, 230));
}

#[test]
fn however_it_is_driven_hawser_is_left_in_the_open() {
    for seed in 0..6 {
        let mut bench = driving();
        let moves = mash(seed, Actions::JUMP | Actions::ATTACK);
        for controls in moves.take(200 * (seed as usize + 1)) {
            bench.step(controls);
            bench.assert_nothing_is_in_a_wall();
        }
        bench.tap(MORPH);
        assert!(!bench.world.seat.is_borrowing());
        bench.assert_nothing_is_in_a_wall();
        bench.outlast(|bench| bench.world.is_raised(Name::of("shear_down")));
    }
}

#[test]
fn a_duct_is_shut_from_its_far_end_until_the_boss_is_down_and_lets_out_whoever_comes_early() {
    for (area, far, arena, signal, [x, y]) in [
        ("slipway", "nest", "shear", "shear_down", [88, 216]),
        ("hulk", "court", "foreman", "foreman_down", [696, 472]),
    ] {
        let is_shut = |bench: &Bench| bench.world.room.terrain.blocks(Vec2::px(x, y));
        assert!(is_shut(&Bench::in_arena(area, far, &[])));
        assert!(!is_shut(&Bench::in_arena(area, far, &[signal])));

        // The boss is still going up, and has not raised its signal.
        let mut bench = Bench::in_arena(area, arena, &[]);
        let mut doors = bench.assets().area.doors.iter();
        let duct =
            doors.find(|door| door.to.room == Name::of(far) && door.name == Name::of("shortcut"));
        let far_end = duct.expect("a duct").to;
        bench.meddle(|cx| cx.room.travel(far_end));
        bench.run(90, IDLE);
        assert_eq!(bench.world.room.map.name, Name::of(far));
        assert!(!is_shut(&bench) && bench.player().is_grounded());
    }
}
