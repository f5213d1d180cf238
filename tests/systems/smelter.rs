//! The Smelter: belts, the plant and its three kinds.

use hawser::actors::hawser::mine;
use hawser::actors::smelter::{bellows, cinder, pour, press, stoker};
use hawser::data::Name;
use hawser::math::{Vec2, px};
use hawser::world::{Faction, Gear, Handle};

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
