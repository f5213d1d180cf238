//! The six variants: what they share with their bases, and each one's twist, from its AI and from
//! the pad.

use std::collections::BTreeSet;

use hawser::actors::counting_house::{auditor, senior_auditor};
use hawser::actors::hulk::{head_steward, steward};
use hawser::actors::items::scrap;
use hawser::actors::machines::{plate, toppled, walker};
use hawser::actors::proving_ground::bombardier;
use hawser::actors::shots;
use hawser::actors::slipway::{fallout, piledriver};
use hawser::actors::smelter::chargehand;
use hawser::actors::sump::{dowser, spitter};
use hawser::input::Actions;
use hawser::math::{Vec2, px};
use hawser::world::{Force, Handle, Hit, Kind, Traits};

use crate::bench::*;

fn variants() -> impl Iterator<Item = &'static Kind> {
    machines().filter(|kind| kind.base.is_some())
}

/// Hawser, and a `kind` that faces him from `gap` ahead.
fn against(kind: &'static Kind, gap: i32) -> (Bench, Handle) {
    let mut bench = Bench::for_kind(kind, hall());
    let enemy = bench.spawn(kind, [START + gap, FLOOR]);
    bench.edit(enemy, |enemy| enemy.facing = -1);
    (bench, enemy)
}

/// Hawser in a `kind`, at rest.
fn driving(kind: &'static Kind) -> Bench {
    let mut bench = Bench::for_kind(kind, Plan::hall(40).from([START, FLOOR]));
    bench.board(kind);
    bench.run(60, IDLE);
    bench
}

/// An enemy with its back to the left, whose health is 100.
fn dummy(bench: &mut Bench, feet: [i32; 2]) -> Handle {
    let dummy = bench.spawn_idle(&walker::KIND, feet);
    bench.edit(dummy, |it| {
        (it.health, it.traits) = (100, Traits::TARGET | Traits::HEAVY)
    });
    dummy
}

/// Whether a shot that is going towards `side` hurts `victim`.
fn is_hurt_by_shot(bench: &mut Bench, victim: Handle, side: i32) -> bool {
    let hit = Hit {
        damage: 1,
        push: Vec2::px(side, 0) / 8,
        piercing: false,
        force: Force::Shot,
        by_player: false,
        is_smuggled: false,
    };
    bench.meddle(|cx| cx.hit(victim, hit))
}

#[test]
fn each_story_area_has_one_that_is_tougher_and_pays_more() {
    let areas = BTreeSet::from_iter(variants().filter_map(|kind| kind.area));
    assert!(areas.len() >= 6, "{areas:?}");
    check_each(variants(), |kind| {
        assert!(kind.health > kind.family().health && kind.family().base.is_none());
        let (mut bench, enemy) = against(kind, 120);
        bench.hurt(enemy, kind.health);
        assert_eq!(
            bench.all(&scrap::KIND).len(),
            usize::from(scrap::IN_A_VARIANT)
        );
    });
}

#[test]
fn each_goes_exactly_where_its_base_does_for_the_same_pad() {
    check_each(variants(), |kind| {
        let path = |driven: &'static Kind| {
            let plan = Plan::hall(40).block(14, 12, 3, 2, '#').line(20, 9, "####");
            let mut bench = Bench::for_kind(kind, plan.from([START, FLOOR]));
            bench.board(driven);
            let pad = mash(7, Actions::JUMP | Actions::ATTACK).take(900);
            Vec::from_iter(pad.map(|controls| {
                bench.step(controls);
                bench.player().position
            }))
        };
        assert!(kind.traits.contains(kind.family().traits));
        assert!(path(kind) == path(kind.family()));
    });
}

#[test]
fn a_plate_guards_one_side_until_the_rope_tears_it_off() {
    let plated = variants().filter(|kind| kind.traits.contains(Traits::PLATED));
    check_each(plated, |kind| {
        let mut bench = Bench::for_kind(kind, hall());
        let enemy = bench.spawn_idle(kind, [200, FLOOR]);
        let guarded = if *kind == dowser::KIND { 1 } else { -1 };
        assert!(!is_hurt_by_shot(&mut bench, enemy, guarded));
        assert!(is_hurt_by_shot(&mut bench, enemy, -guarded));
        bench.rope_from(enemy, -70, FLOOR);
        assert_eq!(bench.all(&plate::KIND).len(), 1);
        assert!(bench.assets().animation(kind.plate).is_some());
        assert!(is_hurt_by_shot(&mut bench, enemy, guarded));
    });
}

#[test]
fn a_piledrivers_pounce_sends_a_shock_six_tiles_each_way() {
    let (mut bench, _) = against(&piledriver::KIND, 90);
    bench.hide_player();
    bench.run(200, IDLE);
    assert!(bench.all(&fallout::WAVE).is_empty(), "hops are harmless");
    let (mut bench, enemy) = against(&piledriver::KIND, 90);
    bench.outlast(|bench| bench.get(enemy).cooldown > 0);
    bench.hide_player();
    bench.until(IDLE, |bench| bench.all(&fallout::WAVE).len() == 2);

    let mut bench = driving(&piledriver::KIND);
    bench.tap(ATTACK);
    bench.until(IDLE, |bench| bench.player().is_grounded());
    let x = bench.player().position.floor().x;
    let dummies = [-80, 80, -130].map(|gap| dummy(&mut bench, [x + gap, FLOOR]));
    bench.run(60, IDLE);
    assert_eq!(
        dummies.map(|it| bench.get(it).health < 100),
        [true, true, false]
    );
}

#[test]
fn a_head_steward_throws_a_fan() {
    let (mut fought, _) = against(&head_steward::KIND, 130);
    fought.outlast(|bench| !bench.all(&steward::PLATE).is_empty());
    let mut driven = driving(&head_steward::KIND);
    driven.step(ATTACK);
    for (bench, side) in [(fought, -1), (driven, 1)] {
        let plates = bench.all(&steward::PLATE);
        assert!(plates.iter().all(|it| it.velocity.x * side > px(1)));
        assert_eq!(
            BTreeSet::from_iter(plates.iter().map(|it| it.velocity.y)).len(),
            3
        );
    }
}

#[test]
fn a_dowser_spouts_acid_to_both_sides_as_it_drills() {
    let (mut bench, enemy) = against(&dowser::KIND, 110);
    bench.outlast(|bench| !bench.all(&spitter::GOB).is_empty());
    let gobs = bench.all(&spitter::GOB);
    assert!(gobs.len() == 2 && gobs[0].velocity.x.signum() == -gobs[1].velocity.x.signum());
    assert!(
        [-1, 1]
            .iter()
            .all(|&side| !is_hurt_by_shot(&mut bench, enemy, side))
    );

    let mut bench = driving(&dowser::KIND);
    let x = bench.player().position.floor().x;
    let dummies = [-66, 66].map(|gap| dummy(&mut bench, [x + gap, FLOOR]));
    bench.tap(ATTACK);
    bench.run(80, IDLE);
    assert!(dummies.iter().all(|&it| bench.get(it).health < 100));
    assert_eq!(bench.player().health, dowser::KIND.health);
}

#[test]
fn a_chargehand_leaves_a_trail_of_fire_as_it_charges() {
    let (mut bench, enemy) = against(&chargehand::KIND, 110);
    bench.outlast(|bench| bench.get(enemy).wind_up > 0);
    assert!(bench.all(&chargehand::FIRE).is_empty());
    bench.hide_player();
    bench.until(IDLE, |bench| bench.all(&chargehand::FIRE).len() == 4);
    assert!(!is_hurt_by_shot(&mut bench, enemy, 1), "its plate stays up");
    bench.until(IDLE, |bench| bench.all(&chargehand::FIRE).is_empty());

    let mut bench = driving(&chargehand::KIND);
    bench.run(30, ATTACK);
    assert!(
        bench.all(&chargehand::FIRE).is_empty(),
        "it must be running"
    );
    bench.run(70, RIGHT.with(Actions::ATTACK));
    let fire = bench.all(&chargehand::FIRE)[0].position.floor();
    let follower = dummy(&mut bench, [fire.x, FLOOR]);
    bench.run(4, IDLE);
    assert!(bench.get(follower).health < 100);
}

#[test]
fn a_bombardiers_three_bombs_straddle_its_target() {
    let (mut fought, _) = against(&bombardier::KIND, 90);
    fought.hide_player();
    fought.until(IDLE, |bench| !bench.all(&shots::BOMB).is_empty());
    let mut driven = driving(&bombardier::KIND);
    driven.step(ATTACK);
    let landings = [fought, driven].map(|mut bench| {
        bench.run(70, IDLE);
        let bombs = bench.all(&shots::BOMB);
        let mut across = Vec::from_iter(bombs.iter().map(|it| it.position.floor().x));
        across.sort_unstable();
        assert!(
            across.len() == 3 && across.windows(2).all(|it| it[1] - it[0] > 60),
            "{across:?}"
        );
        across
    });
    assert!((landings[0][1] - START).abs() < 26, "{landings:?}");
}

#[test]
fn a_senior_auditors_beam_sweeps_upwards_until_it_is_yanked() {
    for (kind, sweeps) in [(&auditor::KIND, false), (&senior_auditor::KIND, true)] {
        let mut bench = driving(kind);
        let level = dummy(&mut bench, [START + 140, FLOOR - 8]);
        let high = dummy(&mut bench, [START + 140, FLOOR - 90]);
        bench.run(2, IDLE);
        bench.tap(ATTACK);
        bench.run(40, IDLE);
        assert_eq!(
            [level, high].map(|it| bench.get(it).health < 100),
            [true, sweeps]
        );

        // Hawser leaves the line that it has sighted.
        let (mut bench, enemy) = against(kind, 110);
        bench.outlast(|bench| bench.get(enemy).wind_up > 40);
        let hawser = bench.player();
        for _ in 0..40 {
            let aloft = hawser.position - Vec2::px(0, 56);
            bench.edit(hawser.handle, |it| {
                (it.position, it.velocity) = (aloft, Vec2::ZERO)
            });
            bench.step(IDLE);
        }
        assert_eq!(bench.player().health < hawser.health, sweeps);
    }
    let (mut bench, enemy) = against(&senior_auditor::KIND, 90);
    bench.outlast(|bench| bench.get(enemy).cooldown > 0);
    bench.rope_from(enemy, -70, FLOOR);
    let yanked = bench.get(enemy);
    assert_eq!((yanked.kind, yanked.cooldown), (&toppled::KIND, 0));
}
