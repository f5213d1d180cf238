//! The Foreman.

use hawser::actors::hawser::catch;
use hawser::actors::hulk::{foreman, lifter};
use hawser::actors::machines::{plate, stalled, toppled};
use hawser::data::Name;
use hawser::input::Actions;
use hawser::math::{Vec2, px};
use hawser::world::{Catch, Faction, Gear, Handle, Traits};

use crate::bench::*;

const GEAR: Gear = Gear::WINCH.union(Gear::SPLICE);

/// An arena in which he is making his entrance.
fn stokehold(with_lifter: bool) -> (Bench, Handle) {
    let mut room = Plan::hall(26)
        .block(0, 0, 26, 4, '#')
        .from([START, FLOOR])
        .actor("foreman", [208, FLOOR], &[("left", "true")]);
    if with_lifter {
        room = room.actor("lifter", [160, FLOOR], &[("driver", "nobody")]);
    }
    let bench = Bench::in_area("hulk", &[room], GEAR);
    let boss = bench.the(&foreman::KIND).handle;
    assert_eq!(bench.world.output.boss, Some(boss));
    (bench, boss)
}

fn has_shield(bench: &Bench, boss: Handle) -> bool {
    bench.get(boss).traits.contains(Traits::PLATED)
}

fn is_loose(bench: &Bench, boss: Handle) -> bool {
    !bench.get(boss).traits.contains(Traits::HEAVY)
}

/// Throws the rope at him from the side that has room.
fn rope(bench: &mut Bench, boss: Handle) {
    let is_west = bench.get(boss).position.x < px(220);
    bench.rope_from(boss, if is_west { 60 } else { -60 }, FLOOR);
}

/// Tears away his shield if he is to have one, and yanks him at the first chance.
fn floor_him(bench: &mut Bench, boss: Handle) {
    if *bench.get(boss).kind == foreman::KIND {
        bench.outlast(|bench| has_shield(bench, boss));
        rope(bench, boss);
    }
    bench.outlast(|bench| is_loose(bench, boss));
    rope(bench, boss);
}

#[test]
fn his_entrance_is_harmless_and_under_three_seconds() {
    let (mut bench, boss) = stokehold(false);
    let is_fighting = |bench: &Bench| bench.get(boss).traits.contains(Traits::SPIKY);
    let ticks = bench.until(IDLE, is_fighting);
    assert!((90..180).contains(&ticks), "{ticks}");
    assert!(has_shield(&bench, boss) && bench.player().health == 10);
    assert_eq!(bench.times_heard("boss_enter"), 1);
}

#[test]
fn without_the_rope_nothing_hurts_him_and_hawser_at_last_says_why() {
    let (mut bench, boss) = stokehold(true);
    let mut first_hint = None;
    for controls in mash(1, Actions::JUMP | Actions::ATTACK | Actions::AIM).take(3000) {
        bench.step_mended(controls);
        assert!(!bench.hurt(boss, 1));
        if bench.world.output.hint == Name::of("hint_riot_shield") {
            first_hint.get_or_insert(bench.world.room.clock);
        }
    }
    assert_eq!(bench.get(boss).health, foreman::KIND.health);
    assert!(first_hint.is_some_and(|tick| tick > 10 * 60));
}

#[test]
fn he_is_hurt_once_his_shield_is_torn_away_and_he_is_yanked_and_gets_up_with_another() {
    let (mut bench, boss) = stokehold(false);
    bench.outlast(|bench| has_shield(bench, boss));
    rope(&mut bench, boss);
    assert!(!has_shield(&bench, boss) && bench.all(&plate::KIND).len() == 1);
    bench.outlast(|bench| bench.get(boss).wind_up > 0);
    let catch = bench.meddle(|cx| catch::of(cx.get(boss).unwrap(), cx));
    assert_eq!(
        catch,
        Some(Catch::Anchor),
        "he is planted for his next move"
    );
    assert!(!bench.hurt(boss, 1));

    bench.outlast(|bench| is_loose(bench, boss));
    rope(&mut bench, boss);
    let down = bench.get(boss);
    assert!(down.health < foreman::KIND.health && !down.traits.contains(Traits::SPIKY));
    assert_eq!(bench.world.output.boss, Some(boss));
    assert!(bench.hurt(boss, 1));
    assert_eq!(bench.get(boss).health, down.health - 2);
    bench.outlast(|bench| has_shield(bench, boss));
    assert!(!bench.hurt(boss, 1));
}

#[test]
fn without_his_plate_anything_hurts_him_but_he_is_only_yanked_out_of_the_air() {
    let (mut bench, boss) = stokehold(false);
    floor_him(&mut bench, boss);
    bench.hurt(boss, foreman::KIND.health);
    assert_eq!(*bench.get(boss).kind, foreman::STRIPPED);
    assert_eq!(bench.get(boss).health, foreman::KIND.health / 2);
    let mut chances = 0;
    for _ in 0..1200 {
        let was_grounded = bench.get(boss).is_grounded();
        bench.step_mended(IDLE);
        let is_planted = was_grounded && bench.get(boss).traits.contains(Traits::SPIKY);
        assert!(!has_shield(&bench, boss));
        assert!(!(is_planted && is_loose(&bench, boss)));
        chances += usize::from(is_loose(&bench, boss));
    }
    assert!(chances > 200 && bench.hurt(boss, 1));
}

/// He is sitting on the lifter, which is returned.
fn riding() -> (Bench, Handle, Handle) {
    let (mut bench, boss) = stokehold(true);
    bench.outlast(|bench| !bench.all(&lifter::KIND).is_empty());
    (0..20).for_each(|_| bench.step_mended(IDLE));
    let machine = bench.the(&lifter::KIND);
    assert_eq!(machine.faction, Faction::Bailiff);
    assert!(bench.get(boss).feet().y < machine.position.y);
    (bench, boss, machine.handle)
}

#[test]
fn he_jumps_clear_of_a_machine_that_stalls_and_one_that_he_is_yanked_off_is_parked() {
    let (mut bench, boss, machine) = riding();
    bench.hurt(machine, lifter::KIND.health);
    bench.outlast(|bench| bench.get(boss).is_grounded());
    assert_eq!(bench.get(boss).health, foreman::KIND.health);

    let (mut bench, boss, machine) = riding();
    bench.edit(boss, |boss| boss.traits.remove(Traits::PLATED));
    bench.step_mended(IDLE);
    let hand = bench.player().position;
    bench.meddle(|cx| {
        assert_eq!(catch::of(cx.get(boss).unwrap(), cx), Some(Catch::Yank));
        cx.with(boss, |boss, cx| toppled::yank(boss, hand, cx))
    });
    bench.step_mended(IDLE);
    assert_eq!(*bench.get(machine).kind, stalled::KIND);
    assert!(bench.hurt(boss, 1));
}

#[test]
fn a_machine_that_is_toppled_under_him_gets_up_as_itself() {
    let (mut bench, boss, machine) = riding();
    bench.meddle(|cx| cx.with(machine, |it, cx| toppled::yank(it, it.position, cx)));
    bench.outlast(|bench| bench.get(boss).is_grounded());
    bench.outlast(|bench| *bench.get(machine).kind != toppled::KIND);
    assert_eq!(*bench.get(machine).kind, lifter::KIND);
}

#[test]
fn he_keeps_out_of_the_walls_and_announces_every_move_wherever_the_player_goes() {
    for seed in 0..4 {
        let (mut bench, boss) = stokehold(seed % 2 == 0);
        bench.hide_player();
        let mut warning = 0;
        for controls in mash(seed, Actions::JUMP).take(1500) {
            bench.step(controls);
            bench.assert_nothing_is_in_a_wall();
            let boss = bench.get(boss);
            let moves = Actions::ATTACK | Actions::JUMP | Actions::ROPE;
            assert!(!boss.input.buttons.pressed(moves) || warning >= 20);
            warning = boss.wind_up;
        }
        for effect in ["bolt", "hop", "hook_bite"] {
            assert!(bench.times_heard(effect) > 0, "seed {seed}: no {effect}");
        }
    }
}

/// The game's own arena, with the Foreman beaten and boarded.
fn driving() -> Bench {
    let mut bench = Bench::in_arena("hulk", "foreman", &[]);
    bench.meddle(|cx| cx.pilot.gear = GEAR);
    bench.edit(bench.player().handle, |it| it.teleport(Vec2::px(200, 200)));
    let boss = bench.the(&foreman::KIND).handle;
    for _ in 0..2 {
        floor_him(&mut bench, boss);
        bench.hurt(boss, foreman::KIND.health);
    }
    bench.outlast(|bench| bench.get(boss).is_grounded());
    bench.rope_from(boss, 24, FLOOR);
    bench.outlast(|bench| bench.player().handle == boss);
    bench.run(20, IDLE);
    bench
}

fn stand_at(bench: &mut Bench, x: i32) {
    bench.edit(bench.player().handle, |it| it.position.x = px(x));
    bench.run(60, IDLE);
}

fn is_shut(bench: &Bench, x: i32, y: i32) -> bool {
    bench.world.room.terrain.blocks(Vec2::px(x, y))
}

#[test]
fn driven_his_stamp_opens_the_short_cut_and_his_gun_or_his_swing_the_way_on() {
    for blow in [ATTACK, ROPE] {
        let mut bench = driving();
        stand_at(&mut bench, 264);
        assert!(is_shut(&bench, 264, 232));
        bench.step(JUMP);
        assert!(bench.player().velocity.y < px(-4), "he answers at once");
        bench.run(70, IDLE);
        assert!(!is_shut(&bench, 264, 232));

        bench.run(20, RIGHT.with(Actions::JUMP));
        bench.until(RIGHT, |bench| bench.player().position.x > px(350));
        assert!(is_shut(&bench, 488, 200));
        bench.tap(blow);
        bench.run(80, IDLE);
        assert!(!is_shut(&bench, 488, 200));
        while is_shut(&bench, 856, 200) {
            bench.run(40, RIGHT.with(Actions::ATTACK | Actions::JUMP));
            bench.run(30, RIGHT.with(Actions::ATTACK));
            assert!(bench.world.seat.spree > 600, "there is time to spare");
        }
    }
}

#[test]
fn driven_he_fires_at_a_parked_machine_and_does_not_change_seats() {
    let mut bench = driving();
    let boss = bench.player();
    bench.step(RIGHT);
    let lifter = bench.spawn(&lifter::KIND, [boss.position.floor().x + 24, FLOOR]);
    bench.meddle(|cx| cx.with(lifter, stalled::park));
    let bolts = bench.times_heard("bolt");
    bench.tap(ATTACK);
    assert_eq!(bench.player().handle, boss.handle);
    assert_eq!(bench.times_heard("bolt"), bolts + 1);
}
