//! The Smelter: belts, the plant, its three kinds and the Crucible.

use hawser::actors::hawser::mine;
use hawser::actors::smelter::crucible::Phase;
use hawser::actors::smelter::{bellows, cinder, crucible, pour, press, slag, stoker};
use hawser::data::Name;
use hawser::input::Actions;
use hawser::math::{Vec2, px};
use hawser::world::{Faction, Force, Gear, Handle, Hit};

use crate::bench::*;

fn in_smelter(room: Sketch) -> Bench {
    Bench::in_area("smelter", &[room], Gear::WHEEL | Gear::SPLICE)
}

fn is_raised(bench: &Bench, signal: &str) -> bool {
    bench.world.is_raised(Name::of(signal))
}

fn lay_mine(bench: &mut Bench, feet: [i32; 2]) -> Handle {
    let mine = bench.spawn(&mine::KIND, feet);
    bench.edit(mine, |mine| mine.faction = Faction::Crew);
    mine
}

/// Hawser on three lengths of belt, which run through a grille at 136 to a latch.
fn delivery() -> Bench {
    let room = Plan::hall(20)
        .block(13, 13, 4, 1, '#')
        .from([80, FLOOR - 16]);
    let room = [48, 112, 176]
        .into_iter()
        .fold(room, |room, x| room.actor("belt", [x, FLOOR], &[]));
    in_smelter(room.actor("mine_grille", [136, FLOOR - 16], &[]).actor(
        "latch",
        [220, FLOOR - 16],
        &[("signal", "burst")],
    ))
}

#[test]
fn a_belt_carries_at_its_speed_and_a_grille_stops_hawser_and_the_wheel() {
    let mut bench = delivery();
    let start = bench.player().position.x;
    bench.run(20, IDLE);
    assert_eq!(bench.player().position.x - start, px(20));
    for _form in 0..2 {
        bench.run(120, RIGHT);
        assert!(bench.player().position.x < px(136));
        bench.tap(MORPH);
    }
}

#[test]
fn a_latch_ignores_rivets_and_is_burst_by_a_mine_sent_along_the_belt() {
    let mut bench = delivery();
    bench.run(120, ATTACK);
    assert!(bench.times_heard("clank") > 5 && !is_raised(&bench, "burst"));
    bench.tap(MORPH);
    bench.run(20, IDLE);
    bench.tap(ATTACK);
    let ticks = bench.until(IDLE, |bench| is_raised(bench, "burst"));
    assert!(
        ticks < usize::from(mine::FUSE),
        "it arrived after {ticks} ticks"
    );
}

#[test]
fn presses_and_pours_hurt_only_after_their_warning() {
    for (kind, warning, damage) in [
        ("press", press::WARNING_TICKS, 3),
        ("pour", pour::WARNING_TICKS, 2),
    ] {
        let mut bench = in_smelter(Plan::hall(20).from([100, FLOOR]).actor(
            kind,
            [100, FLOOR],
            &[],
        ));
        let whole = bench.player().health;
        bench.until(IDLE, |bench| bench.player().health < whole);
        let clock = bench.world.room.clock;
        assert!((u32::from(warning)..60).contains(&clock), "{kind}: {clock}");
        assert_eq!(whole - bench.player().health, damage);
    }
}

#[test]
fn a_stoker_wades_through_the_slag_and_heat_that_turn_hawser_back() {
    for driving in [false, true] {
        let tunnel = Plan::hall(24).block(11, 13, 4, 1, '!').from([40, FLOOR]);
        let mut bench = in_smelter(tunnel.actor("heat", [140, FLOOR], &[]).actor(
            "pour",
            [270, FLOOR],
            &[],
        ));
        if driving {
            bench.board(&stoker::KIND);
        }
        bench.run(200, RIGHT);
        assert_eq!(bench.player().position.x > px(290), driving);
        assert_eq!(bench.times_heard("hurt") == 0, driving);
    }
}

#[test]
fn a_bellows_climbs_by_flapping_and_sinks_slowly_when_it_glides() {
    let mut bench = in_smelter(hall());
    bench.board(&bellows::KIND);
    for _flap in 0..5 {
        bench.step(IDLE);
        bench.run(17, JUMP);
    }
    let top = bench.player().feet().y;
    assert!(px(FLOOR) - top > 140);
    bench.run(60, JUMP);
    assert!((px(10)..px(30)).contains(&(bench.player().feet().y - top)));
}

#[test]
fn a_gust_blows_a_mine_along_but_not_a_stoker() {
    let mut bench = in_smelter(Plan::hall(20).from([30, FLOOR]));
    bench.board(&bellows::KIND);
    bench.run(30, IDLE);
    let mine = lay_mine(&mut bench, [90, FLOOR]);
    bench.tap(ATTACK);
    bench.run(70, IDLE);
    assert!(bench.get(mine).position.x > px(180));
    let stoker = bench.spawn_idle(&stoker::KIND, [90, FLOOR]);
    bench.tap(ATTACK);
    bench.run(40, IDLE);
    let stoker = bench.get(stoker);
    assert_eq!(
        (stoker.position.x, stoker.health),
        (px(90), stoker::KIND.health - 1)
    );
}

#[test]
fn a_cinder_leaps_high_and_always_comes_down_in_its_pool() {
    let pool = Plan::hall(20).block(7, 13, 10, 1, '!').from([70, FLOOR]);
    let mut bench = in_smelter(pool.actor("cinder", [220, FLOOR], &[("left", "true")]));
    let mut highest = px(FLOOR);
    for _ in 0..1200 {
        // He hangs over the pool, near enough to tempt it wherever it lies.
        bench.edit(bench.player().handle, |hawser| {
            (hawser.health, hawser.velocity) = (10, Vec2::ZERO);
            hawser.teleport(Vec2::px(190, 104));
        });
        bench.step(IDLE);
        let at = bench.the(&cinder::KIND).position;
        highest = highest.min(at.y);
        assert!((px(7 * 16)..px(17 * 16)).contains(&at.x));
    }
    assert!(px(FLOOR) - highest > 80 && bench.times_heard("splash") > 8);
}

/// A belt that runs through bars to a lift, under the Crucible's hearth.
fn arena() -> Bench {
    let room = Plan::hall(28)
        .from([220, FLOOR])
        .object("belt", "", [64, FLOOR, 272, 16], &[])
        .object("mine_grille", "", [304, 32, 16, FLOOR - 32], &[])
        .actor(
            "lift",
            [360, FLOOR + 10],
            &[("down", "-70"), ("speed", "3")],
        )
        .actor(
            "crucible",
            [360, FLOOR],
            &[("signal", "won"), ("left", "true")],
        );
    let mut bench = in_smelter(room);
    bench.until(IDLE, |bench| bench.world.output.boss.is_some());
    bench
}

fn stay_alive(bench: &mut Bench) {
    bench.edit(bench.player().handle, |hawser| hawser.health = 10);
    bench.step(IDLE);
}

fn lands(bench: &mut Bench, boss: Handle, force: Force) -> bool {
    let hit = Hit {
        damage: 0,
        push: Vec2::ZERO,
        piercing: false,
        by_player: false,
        force,
    };
    bench.meddle(|cx| cx.hit(boss, hit))
}

#[test]
fn the_crucible_warns_of_three_attacks_and_is_open_only_when_tipped_or_filling() {
    let mut bench = arena();
    let boss = bench.the(&crucible::KIND).handle;
    let (mut warning, mut attacks, mut open) = (0, 0, 0);
    let (mut gobs, mut surges) = (0, 0);
    while Phase::of(&bench.get(boss)) != Phase::Filling {
        let me = bench.get(boss);
        if me.input.buttons.pressed(Actions::ATTACK) {
            assert!(warning >= 20);
            attacks += 1;
        }
        warning = if me.input.buttons.held(Actions::WIND_UP) {
            warning + 1
        } else {
            0
        };
        let is_open = lands(&mut bench, boss, Force::Shot);
        assert!(
            !is_open || crucible::tilt(&me).sin() > px(0),
            "it was hurt while upright"
        );
        open += usize::from(is_open);
        gobs = gobs.max(bench.all(&slag::GOB).len());
        surges = surges.max(bench.all(&slag::SURGE).len());
        stay_alive(&mut bench);
        assert!(bench.world.room.clock < 2000);
    }
    assert!(attacks == 3 && gobs == 3 && surges >= 1 && open > 150);
    assert_eq!(
        [Force::Shot, Force::Blast].map(|force| lands(&mut bench, boss, force)),
        [false, true]
    );
}

#[test]
fn mines_sent_by_belt_and_lift_destroy_it_in_two_phases() {
    let mut bench = arena();
    let boss = bench.the(&crucible::KIND).handle;
    let mut kinds = vec![&crucible::KIND];
    while let Some(me) = bench.world.get(boss).copied() {
        kinds.push(me.kind);
        let clock = bench.world.room.clock;
        if Phase::of(&me) == Phase::Filling && clock % 30 == 0 {
            lay_mine(&mut bench, [290, FLOOR]);
        }
        stay_alive(&mut bench);
        assert!(clock < 12_000, "it still has {}", me.health);
    }
    kinds.dedup();
    assert_eq!(
        kinds,
        [&crucible::KIND, &crucible::CRACKED, &crucible::DYING]
    );
    assert!(is_raised(&bench, "won"));
}
