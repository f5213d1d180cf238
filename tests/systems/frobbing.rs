//! Rules 16 to 19: one button, and whom it attacks or frobs.

use hawser::actors::fixtures::{lever, target};
use hawser::actors::folk::{crew, repairbot};
use hawser::actors::guns;
use hawser::actors::items::{key, kit};
use hawser::actors::machines::{hopper, mite, stalled, walker};
use hawser::input::Actions;
use hawser::world::{Faction, Handle, Trigger};

use crate::bench::*;

const NEAR: [i32; 2] = [START + 20, FLOOR];

/// Hawser facing two keys, so that a second frob would show.
fn by_keys() -> (Bench, Handle) {
    let mut bench = Bench::new(hall());
    let key = bench.spawn(&key::KIND, NEAR);
    bench.spawn(&key::KIND, [NEAR[0] + 2, FLOOR]);
    bench.step(IDLE);
    (bench, key)
}

/// Keys taken and shots fired.
fn outcome(bench: &Bench) -> (u8, usize) {
    (bench.pilot().keys, bench.times_heard("shoot"))
}

#[test]
fn a_hold_of_any_length_frobs_once_on_release() {
    for hold in [1, 2, 100] {
        let (mut bench, _) = by_keys();
        assert_eq!(bench.reticle(), Some("Take key"));
        bench.run(hold, ATTACK);
        assert_eq!(outcome(&bench), (0, 0));
        bench.run(30, IDLE);
        assert_eq!(outcome(&bench), (1, 0));
    }
}

#[test]
fn leaving_reach_or_aiming_away_cancels_with_no_shot() {
    for away in [RIGHT, LEFT.with(Actions::AIM), UP] {
        let mut bench = Bench::new(hall());
        bench.spawn(&key::KIND, NEAR);
        bench.step(ATTACK);
        assert!(matches!(bench.player().trigger, Trigger::Armed { .. }));
        bench.run(40, away.with(Actions::ATTACK));
        // Coming back with the button still down does not arm it again.
        bench.until(
            if away == RIGHT { LEFT } else { RIGHT }.with(Actions::ATTACK),
            |bench| bench.reticle().is_some(),
        );
        bench.run(5, IDLE);
        assert_eq!(outcome(&bench), (0, 0));
    }
}

#[test]
fn a_target_that_dies_transforms_or_changes_side_cancels_it() {
    let changes: [fn(&mut hawser::world::Context, Handle); 4] = [
        |cx, key| cx.remove(key),
        |cx, key| {
            cx.with(key, |key, cx| cx.transform(key, &kit::KIND))
                .unwrap()
        },
        |cx, key| cx.get_mut(key).unwrap().faction = Faction::Bailiff,
        |cx, key| cx.get_mut(key).unwrap().faction = Faction::Crew,
    ];
    for change in changes {
        let (mut bench, key) = by_keys();
        bench.edit(bench.player().handle, |hawser| hawser.health = 1);
        bench.step(ATTACK);
        bench.meddle(|cx| change(cx, key));
        bench.run(5, IDLE);
        assert_eq!((outcome(&bench), bench.player().health), ((0, 0), 1));
    }
}

#[test]
fn an_attack_repeats_while_held_and_never_becomes_a_frob() {
    let mut bench = Bench::new(hall());
    bench.spawn(&key::KIND, [START + 70, FLOOR]);
    bench.step(ATTACK);
    assert_eq!(outcome(&bench), (0, 1), "it fires at once");
    bench.run(25, RIGHT.with(Actions::ATTACK));
    bench.run(24, ATTACK);
    bench.run(30, IDLE);
    assert_eq!(
        (outcome(&bench), bench.reticle()),
        ((0, 5), Some("Take key"))
    );
}

#[test]
fn no_frob_arms_within_fifteen_ticks_of_a_shot() {
    for wait in [2, 15, 16] {
        let mut bench = Bench::new(hall());
        bench.step(ATTACK);
        bench.spawn(&key::KIND, NEAR);
        bench.run(wait - 1, IDLE);
        assert_eq!(
            bench.reticle().is_some(),
            wait > 15,
            "the reticle tells the truth"
        );
        bench.tap(ATTACK);
        assert_eq!(
            bench.pilot().keys,
            u8::from(wait > 15),
            "{wait} ticks after"
        );
    }
}

#[test]
fn an_enemy_is_never_frobbed_even_if_it_has_a_row() {
    let (mut bench, key) = by_keys();
    bench
        .all(&key::KIND)
        .iter()
        .for_each(|key| bench.edit(key.handle, |key| key.faction = Faction::Bailiff));
    bench.tap(ATTACK);
    assert!(outcome(&bench) == (0, 1) && bench.world.room.frobs.get(key).is_some());
}

#[test]
fn an_enemy_outranks_a_pickup_only_on_screen_and_in_a_clear_line_of_fire() {
    let wall = || Plan::hall(40).block(11, 10, 1, 4, '#');
    let cases = [
        (Plan::hall(40), 250, true),
        (Plan::hall(40), 20, false),
        (Plan::hall(40), 380, false),
        (wall(), 250, false),
    ];
    for (plan, enemy_at, outranks) in cases {
        let mut bench = Bench::new(plan.from([START, FLOOR]));
        bench.spawn(&key::KIND, NEAR);
        bench.spawn_idle(&walker::KIND, [enemy_at, FLOOR]);
        bench.step(IDLE);
        assert_eq!(bench.reticle().is_none(), outranks);
        bench.tap(ATTACK);
        assert_eq!(
            outcome(&bench),
            if outranks { (0, 1) } else { (1, 0) },
            "enemy at {enemy_at}"
        );
    }
}

#[test]
fn nothing_is_frobbed_through_a_wall() {
    let mut bench = Bench::new(Plan::hall(20).block(7, 10, 1, 4, '#').from([105, FLOOR]));
    let key = bench.spawn(&key::KIND, [134, FLOOR]);
    bench.edit(key, |key| key.half.x *= 2);
    bench.tap(ATTACK);
    assert_eq!(outcome(&bench), (0, 1));
}

#[test]
fn a_thing_can_be_selectable_and_not_frobbable() {
    let mut bench = Bench::new(hall());
    let target = bench.spawn(&target::KIND, [200, FLOOR]);
    bench.step(IDLE);
    let selection = bench.world.seat.selection().expect("the reticle is on it");
    assert_eq!((selection.target, selection.offer), (target, None));
    bench.run(20, ATTACK);
    assert_eq!(bench.times_heard("target"), 1);
}

#[test]
fn rows_of_the_frob_table_come_and_go() {
    let mut bench = Bench::new(hall().actor("lever", NEAR, &[("signal", "power")]));
    let (lever, machine) = (
        bench.the(&lever::KIND).handle,
        bench.spawn_idle(&hopper::KIND, [20, FLOOR]),
    );
    let rows =
        |bench: &Bench| [lever, machine].map(|handle| bench.world.room.frobs.get(handle).is_some());
    assert_eq!(rows(&bench), [true, false]);
    bench.tap(ATTACK);
    bench.hurt(machine, 99);
    assert_eq!(rows(&bench), [false, true]);
    bench.run(usize::from(stalled::FUSE), IDLE);
    assert!(bench.world.room.frobs.rows().is_empty());
}

#[test]
fn shots_pass_through_allies_and_neutrals_and_hit_enemies() {
    let mut bench = Bench::new(hall());
    let friend = bench.spawn_idle(&hopper::KIND, [190, FLOOR]);
    let neutral = bench.spawn_idle(&hopper::KIND, [215, FLOOR]);
    bench.edit(friend, |friend| friend.faction = Faction::Crew);
    bench.edit(neutral, |neutral| neutral.faction = Faction::Contractor);
    bench.spawn(&crew::KIND, [150, FLOOR]);
    bench.spawn(&repairbot::KIND, [170, FLOOR - 8]);
    let enemy = bench.spawn_idle(&hopper::KIND, [260, FLOOR]);
    bench.tap(ATTACK);
    bench.until(IDLE, |bench| bench.all(&guns::rivet::RIVET).is_empty());
    assert_eq!(
        [friend, neutral, enemy].map(|handle| hopper::KIND.health - bench.get(handle).health),
        [0, 0, 1]
    );
}

#[test]
fn vermin_and_bailiffs_fight_each_other() {
    let mut bench = Bench::new(hall());
    bench.hide_player();
    let (bailiff, vermin) = (
        bench.spawn(&hopper::KIND, [160, FLOOR]),
        bench.spawn(&mite::KIND, [230, FLOOR]),
    );
    bench.until(IDLE, |bench| {
        bench.get(bailiff).mind.target == Some(vermin)
            && bench.get(vermin).mind.target == Some(bailiff)
    });
    bench.until(IDLE, |bench| bench.times_heard("hit") > 0);
}
