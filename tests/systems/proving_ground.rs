//! The Proving Ground: its three machines and its weather.

use hawser::actors::machines::{stalled, tank, walker};
use hawser::actors::proving_ground::{bomber, kite, lightning, mortar};
use hawser::data::Name;
use hawser::math::{Vec2, px};
use hawser::world::Gear;

use crate::bench::*;

fn range(room: Sketch) -> Bench {
    Bench::in_area("proving_ground", &[room], Gear::all())
}

fn is_raised(bench: &Bench, signal: &str) -> bool {
    bench.world.is_raised(Name::of(signal))
}

#[test]
fn the_mortar_needs_both_blanks_for_a_ten_tile_cliff_and_has_no_third() {
    let rise = |presses: usize| {
        let mut bench = range(Plan::open(20, 30).from([START, 464]));
        bench.board(&mortar::KIND);
        bench.run(10, IDLE);
        let mut highest = px(464);
        for tick in 0..120 {
            let fires = tick % 26 < 4 && tick / 26 < presses;
            bench.step(if fires { JUMP } else { IDLE });
            highest = highest.min(bench.player().feet().y);
        }
        px(464) - highest
    };
    assert!(rise(1) < 160 && rise(2) > 176);
    assert_eq!(rise(3), rise(2));
}

#[test]
fn a_mortar_hits_a_player_behind_a_wall() {
    for x in [170, 210, 250] {
        let mut bench = range(Plan::hall(20).block(8, 11, 1, 3, '#').from([90, FLOOR]));
        bench.spawn(&mortar::KIND, [x, FLOOR]);
        let ticks = bench.until(IDLE, |bench| bench.times_heard("hurt") > 0);
        assert!((56..200).contains(&ticks), "from {x} it took {ticks} ticks");
    }
}

#[test]
fn the_kite_climbs_only_in_an_updraught_and_glides_a_long_way() {
    let room = Plan::open(80, 30).from([START, 464]);
    let mut bench = range(room.object("updraught", "", [136, 272, 96, 192], &[]));
    bench.until(RIGHT, |bench| bench.player().position.x > 170);
    bench.run(60, IDLE);
    assert!(bench.player().is_grounded(), "it does not lift Hawser");

    bench.edit(bench.player().handle, |hawser| {
        hawser.teleport(Vec2::px(168, 450));
    });
    bench.board(&kite::KIND);
    bench.run(90, IDLE);
    let start = bench.player().position;
    assert!(start.y < 300);
    bench.until(RIGHT, |bench| bench.player().is_grounded());
    assert!(bench.player().position.x - start.x > 800);
}

#[test]
fn the_bomber_cannot_hover_and_its_bombs_break_concrete() {
    let lid = [("force", "shell"), ("signal", "broken")];
    let room = Plan::open(60, 20).from([START, 304]);
    let mut bench = range(room.object("barrier", "", [560, 288, 64, 16], &lid));
    bench.board(&bomber::KIND);
    bench.run(60, UP);
    for _ in 0..60 {
        bench.step(IDLE);
        let plane = bench.player();
        assert!(!plane.is_grounded() && plane.velocity.x == bomber::CRUISE);
    }
    bench.run(120, ATTACK);
    assert!(is_raised(&bench, "broken"));
}

#[test]
fn lightning_warns_first_hurts_both_sides_and_spares_whoever_is_under_a_roof() {
    for roofed in [false, true] {
        let plan = Plan::hall(20).block(4, 9, 5, 1, if roofed { '#' } else { '.' });
        let room = plan.from([START, FLOOR]);
        let mut bench = range(room.object("storm", "", [0, 0, 320, 224], &[]));
        let whole = bench.player().health;
        bench.run(usize::from(lightning::WARNING_TICKS) - 6, IDLE);
        assert_eq!(bench.player().health, whole);
        let bailiff = bench.spawn_idle(&walker::KIND, [START + 16, FLOOR]);
        bench.run(12, IDLE);
        assert_eq!(bench.player().health == whole, roofed);
        assert_eq!(*bench.get(bailiff).kind == walker::KIND, roofed);
    }
}

#[test]
fn a_conductor_takes_the_strike_and_raises_its_signal() {
    let room = hall().object("storm", "", [0, 0, 320, 224], &[]);
    let mut bench = range(room.actor("conductor", [START + 40, FLOOR], &[("signal", "power")]));
    bench.until(IDLE, |bench| is_raised(bench, "power"));
    assert_eq!(bench.times_heard("hurt"), 0);
}

#[test]
fn a_gust_carries_a_jump_but_not_someone_standing() {
    let mut bench = range(hall().object("gust", "", [0, 0, 320, 224], &[("across", "8")]));
    bench.run(160, IDLE);
    assert_eq!(bench.player().position.x, START);
    bench.run(45, JUMP);
    assert!(bench.player().position.x > START + 32);
}

#[test]
fn a_lost_tank_is_replaced_and_only_once() {
    let mut bench = range(hall().actor("tank_drop", [200, 64], &[]));
    bench.run(200, IDLE);
    let first = bench.the(&stalled::KIND).handle;
    bench.meddle(|cx| cx.remove(first));
    bench.run(200, IDLE);
    assert_eq!(*bench.the(&stalled::KIND).former, tank::KIND);
}
