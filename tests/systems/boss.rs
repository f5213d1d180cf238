//! The Shear.

use hawser::actors::effects;
use hawser::actors::hawser::rider;
use hawser::actors::slipway::{fallout, shear};
use hawser::data::Name;
use hawser::input::{Actions, Controls};
use hawser::math::{Vec2, px};
use hawser::world::Hit;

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

fn stay_alive(bench: &mut Bench, controls: Controls) {
    bench.edit(bench.player().handle, |hawser| hawser.health = 10);
    bench.step(controls);
}

#[test]
fn it_announces_every_attack_and_slams_twice_for_each_sweep() {
    let mut bench = arena();
    let (mut warning, mut attacks) = (0, String::new());
    while attacks.len() < 6 {
        stay_alive(&mut bench, IDLE);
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
fn its_underside_is_armoured_until_it_is_dazed() {
    let mut bench = arena();
    let boss = bench.the(&shear::KIND).handle;
    let lands = |bench: &mut Bench, push| {
        bench.meddle(|cx| {
            cx.hit(
                boss,
                Hit {
                    damage: 1,
                    push,
                    piercing: false,
                    force: hawser::world::Force::Shot,
                    by_player: false,
                },
            )
        })
    };
    bench.until(IDLE, |bench| bench.get(boss).wind_up > 0);
    assert_eq!(
        [Vec2::px(1, -1), Vec2::px(1, 0)].map(|push| lands(&mut bench, push)),
        [false, true]
    );
    bench.until(IDLE, |bench| !bench.all(&fallout::WAVE).is_empty());
    assert!(lands(&mut bench, Vec2::px(1, -1)));
}

#[test]
fn nothing_gets_past_its_tracks() {
    let mut bench = arena();
    for tick in 0..1200 {
        stay_alive(
            &mut bench,
            if tick % 50 < 30 {
                RIGHT.with(Actions::JUMP)
            } else {
                RIGHT
            },
        );
        assert!(bench.player().position.x < px(440));
    }
}

#[test]
fn it_changes_phase_in_its_own_slot_dies_in_a_chain_and_stays_dead() {
    let mut bench = arena();
    let boss = bench.the(&shear::KIND).handle;
    let (mut kinds, mut girders) = (vec![&shear::KIND], 0);
    let mut explosion_ticks = 0;
    while let Some(kind) = bench.world.get(boss).map(|boss| boss.kind) {
        kinds.push(kind);
        if bench.world.room.clock % 20 == 0 {
            bench.hurt(boss, 1);
        }
        stay_alive(&mut bench, IDLE);
        girders += bench.all(&fallout::GIRDER).len();
        explosion_ticks += usize::from(
            bench
                .all(&effects::EXPLOSION)
                .iter()
                .any(|blast| blast.age == 1),
        );
    }
    kinds.dedup();
    assert_eq!(kinds, [&shear::KIND, &shear::ENRAGED, &shear::DYING]);
    assert!(girders > 0 && explosion_ticks > 15 && bench.world.is_raised(Name::of("won")));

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
            stay_alive(&mut bench, IDLE);
            let player = bench.player();
            assert!(bench.world.room.terrain.fits(player.bounds()));
        }
    });
}
