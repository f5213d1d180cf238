//! The Dredge, in its pit: fed, ridden and driven.

use hawser::actors::guns::GUNS;
use hawser::actors::hawser::{mine, wheel};
use hawser::actors::sump::dredge::track::Track;
use hawser::actors::sump::dredge::{self, Phase, bucket};
use hawser::actors::sump::spitter;
use hawser::data::Name;
use hawser::input::{Actions, Controls};
use hawser::math::{Vec2, px};
use hawser::world::{Faction, Traits};

use crate::arena::TOOLS;
use crate::bench::*;

/// The floor of the pit, and a point in each of the two barriers that matter.
const PIT: i32 = 42 * 16;
const WAY_ON: [i32; 2] = [176, 100];
const WAY_BACK: [i32; 2] = [296, 264];

fn pit(feet: [i32; 2]) -> Bench {
    let mut bench = Bench::at_door(["sump", "dredge", "west"], TOOLS);
    bench.run(10, IDLE);
    bench.hear_out();
    bench.stand_at([100, PIT]);
    bench.until(IDLE, |bench| bench.world.output.boss.is_some());
    bench.stand_at(feet);
    bench
}

fn is_lurking(bench: &Bench) -> bool {
    Phase::of(&bench.boss()) == Phase::Lurking
}

/// Waits for the warning of its next run.
fn next_warning(bench: &mut Bench) -> Track {
    bench.fight(|_| IDLE, |bench| !is_lurking(bench));
    bench.fight(|_| IDLE, is_lurking);
    dredge::track(&bench.boss())
}

/// Leaves two mines in the way of its next run, and the player well out of it.
fn bait(bench: &mut Bench) -> Track {
    bench.stand_at([100, PIT]);
    let track = next_warning(bench);
    bench.stand_at([48, PIT - 96]);
    bench.fight(|_| IDLE, |bench| !is_lurking(bench));
    for x in [96, 104] {
        let mine = bench.spawn(&mine::KIND, [x, PIT]);
        bench.edit(mine, |mine| mine.faction = Faction::Crew);
    }
    bench.run(100, IDLE);
    track
}

fn enraged() -> Bench {
    let mut bench = pit([100, PIT]);
    while *bench.boss().kind == dredge::KIND {
        bait(&mut bench);
        assert!(bench.world.room.clock < 4000);
    }
    bench.stand_at([100, PIT]);
    bench
}

/// Ropes it when it shows, reels in, and shoots at its head.
fn ride(bench: &Bench) -> Controls {
    let head = bench.boss();
    match bench.world.seat.anchor {
        None => bench.throw_at(head.position),
        Some(_) if !(head.position - bench.player().position).is_within(px(48)) => UP,
        Some(_) => bench.way_to(head.position).with(Actions::ATTACK),
    }
}

fn driven() -> Bench {
    let mut bench = enraged();
    bench.fight(ride, |bench| bench.boss().health == 0);
    bench.board_boss();
    bench
}

#[test]
fn its_entrance_is_short_and_harms_nobody() {
    for x in (48..280).step_by(16) {
        let mut bench = pit([x, PIT]);
        let (mut shown, mut highest) = (0, px(PIT));
        while !is_lurking(&bench) {
            assert_eq!(bench.endure(IDLE), 0, "at {x}");
            shown += usize::from(bench.boss().traits.contains(Traits::TARGET));
            highest = highest.min(bench.boss().position.y);
        }
        assert!(
            (90..180).contains(&shown) && highest < px(PIT - 120),
            "{shown}"
        );
        assert_eq!(bench.times_heard("boss_enter"), 1);
    }
}

#[test]
fn every_run_is_announced_with_all_of_it_hidden() {
    for mut bench in [pit([100, PIT]), enraged()] {
        for _ in 0..4 {
            bench.fight(|_| IDLE, |bench| !is_lurking(bench));
            bench.fight(
                |_| IDLE,
                |bench| bench.boss().input.buttons.held(Actions::WIND_UP),
            );
            assert!(bench.fight(|_| IDLE, |bench| !is_lurking(bench)) >= 40);
            bench.fight(
                |_| IDLE,
                |bench| bench.boss().traits.contains(Traits::TARGET),
            );
            let mut buckets = Vec::new();
            while !is_lurking(&bench) {
                buckets = bench.all(&bucket::KIND);
                bench.endure(IDLE);
            }
            let is_hidden = |at: Vec2| bench.world.room.terrain.blocks(at);
            assert!(buckets.len() == 9 && buckets.iter().all(|it| is_hidden(it.position)));
        }
    }
}

#[test]
fn the_wheel_passes_under_a_weave_and_legs_mostly_do_not() {
    let hurt = |curled: bool| {
        let is_hurt = |&x: &i32| {
            let mut bench = pit([x, PIT]);
            while next_warning(&mut bench) != Track::Weave {}
            bench.stand_at([x, PIT]);
            bench.tap(if curled { MORPH } else { IDLE });
            assert_eq!(*bench.player().kind == wheel::KIND, curled);
            (0..200).map(|_| bench.endure(IDLE)).sum::<i16>() > 0
        };
        (48..280).step_by(16).filter(is_hurt).count()
    };
    assert_eq!(hurt(true), 0);
    assert!(hurt(false) >= 8, "{}", hurt(false));
}

#[test]
fn it_swallows_one_mine_a_run_until_its_casing_bursts_and_then_none() {
    let mut bench = pit([100, PIT]);
    for _ in 0..12 {
        let before = bench.boss().health;
        let is_fed = bait(&mut bench) != Track::Weave && before > dredge::WISE_AT;
        assert_eq!(
            before - bench.boss().health,
            mine::KIND.harm * i16::from(is_fed)
        );
    }
    assert!(*bench.boss().kind == dredge::ENRAGED);
}

#[test]
fn a_wheel_that_sits_on_its_own_mines_takes_a_tenth_at_most() {
    let floor = (48..280).step_by(24).map(|x| [x, PIT]);
    for feet in floor.chain([
        [60, PIT - 48],
        [160, PIT - 48],
        [260, PIT - 48],
        [48, PIT - 96],
        [260, PIT - 96],
    ]) {
        let mut bench = pit(feet);
        bench.tap(MORPH);
        let mut lost = 0;
        while lost < 24 && bench.world.room.clock < 8000 {
            lost += bench.endure(ATTACK);
        }
        let left = bench.boss().health;
        assert!(
            left >= dredge::KIND.health * 9 / 10,
            "{left} left from {feet:?}"
        );
    }
}

#[test]
fn without_the_rope_no_gun_hurts_it() {
    for mut bench in [pit([100, PIT]), enraged()] {
        let health = bench.boss().health;
        for gun in 0..GUNS.len() {
            bench.edit(bench.player().handle, |hawser| hawser.weapon = gun as u8);
            for _ in 0..600 {
                let aim = bench.way_to(bench.boss().position);
                bench.endure(aim.with(Actions::AIM | Actions::ATTACK));
                assert!(!bench.hurt(bench.boss().handle, 5));
            }
        }
        assert!(bench.times_heard("clank") > 0);
        assert_eq!(bench.boss().health, health);
    }
}

#[test]
fn a_hook_in_a_bucket_is_passed_to_the_head_which_bucks_and_then_throws_him() {
    let mut bench = enraged();
    while next_warning(&mut bench) != Track::Vault {}
    bench.stand_at([160, PIT - 48]);
    bench.fight(|_| IDLE, |bench| bench.boss().position.y < px(PIT - 120));
    let bucket = |bench: &Bench| bench.all(&bucket::KIND)[2].position;
    bench.fight(
        |bench| bench.throw_at(bucket(bench)),
        |bench| bench.world.seat.anchor.is_some(),
    );
    assert!(!bench.world.seat.hangs_from(&bench.boss()));
    assert!(bench.fight(|_| UP, |bench| bench.world.seat.hangs_from(&bench.boss())) < 40);
    let (mut ticks, mut across) = (0, Vec::new());
    while bench.world.seat.anchor.is_some() {
        bench.endure(UP);
        bench.assert_nothing_is_in_a_wall();
        across.push(bench.player().position.x);
        ticks += 1;
    }
    assert!((170..260).contains(&ticks), "{ticks}");
    assert!(*across.iter().max().unwrap() - *across.iter().min().unwrap() > px(150));
}

#[test]
fn it_is_beaten_in_a_few_rides_with_the_first_gun() {
    let mut bench = enraged();
    let roars = bench.times_heard("boss_roar");
    bench.fight(ride, |bench| bench.boss().health == 0);
    let rides = bench.times_heard("boss_roar") - roars;
    assert!((2..=9).contains(&rides), "{rides} rides");
}

#[test]
fn driven_it_swims_bites_and_spits_its_way_through_both_barriers() {
    for button in [Actions::empty(), Actions::ATTACK, Actions::JUMP] {
        let mut bench = driven();
        let (heading, gobs) = (bench.player().aim, bench.all(&spitter::GOB).len());
        let across = Vec2::polar(heading, px(64)).perpendicular();
        bench.step(bench.way_to(bench.player().position + across).with(button));
        assert!(bench.player().aim != heading, "it answers at once");
        assert_eq!(
            bench.all(&spitter::GOB).len() > gobs,
            button == Actions::JUMP
        );
        for [x, y] in [WAY_BACK, WAY_ON] {
            assert!(bench.is_barred([x, y]));
            // Its head cannot reach the way back by the wall, but its jaws and its acid can.
            if button.is_empty() && x > 276 {
                continue;
            }
            let goal = Vec2::px(x, y);
            bench.fight(
                |bench| bench.way_to(goal).with(button),
                |bench| !bench.is_barred([x, y]),
            );
            assert!(bench.world.seat.spree > 0);
            assert!(bench.is_player_in_view());
        }
    }
}

#[test]
fn the_view_keeps_ahead_of_it_as_it_climbs() {
    let mut bench = driven();
    for _ in 0..90 {
        bench.step(UP.with(Actions::ATTACK));
        let top = bench.world.room.camera.view().min.y;
        assert!(top == px(0) || bench.player().position.y - top > px(72));
    }
    assert!(bench.player().position.y < px(PIT - 400));
}

#[test]
fn wherever_it_is_left_he_is_not_in_the_brick_and_it_goes_up() {
    for seed in 0..12 {
        let mut bench = driven();
        let ticks = if seed < 2 { 2000 } else { 60 * seed as usize };
        for controls in mash(seed, Actions::ATTACK | Actions::JUMP).take(ticks) {
            if bench.world.seat.spree > 0 {
                bench.endure(controls);
            }
        }
        if bench.world.seat.spree > 0 {
            bench.step(MORPH);
        }
        assert_eq!(bench.player().kind.name, "hawser");
        bench.assert_nothing_is_in_a_wall();
        bench.fight(|_| IDLE, |bench| bench.world.is_raised(Name::of("dredge")));
        bench.step(IDLE);
        assert!(bench.all(&bucket::KIND).is_empty());
    }
}

#[test]
fn the_shortcut_opens_only_from_the_pit() {
    Bench::at_door(["sump", "outfall", ""], TOOLS).assert_the_shortcut_is_shut("outfall");

    let mut bench = driven();
    let goal = Vec2::px(WAY_BACK[0], WAY_BACK[1]);
    bench.fight(
        |bench| bench.way_to(goal).with(Actions::ATTACK),
        |bench| !bench.is_barred(WAY_BACK),
    );
    bench.step(MORPH);
    bench.stand_at([272, 288]);
    bench.fight(|_| RIGHT, |bench| bench.is_in("outfall"));
    bench.run(30, RIGHT);
    assert!(bench.player().position.x > px(48));
    bench.fight(|_| LEFT, |bench| bench.is_in("dredge"));
    bench.run(10, IDLE);
    bench.assert_nothing_is_in_a_wall();
    assert!(bench.world.is_raised(Name::of("dredge")) && !bench.is_barred(WAY_BACK));
}
