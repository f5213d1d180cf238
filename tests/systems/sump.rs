//! The Sump: the digger, its vermin, and the Dredge in the chase.

use hawser::actors::fixtures::barrier;
use hawser::actors::hawser::{GAIT, mine};
use hawser::actors::sump::{digger, gnat, leech, pursuit, spitter};
use hawser::data::Name;
use hawser::input::Actions;
use hawser::math::px;
use hawser::world::Gear;

use crate::bench::*;

fn sump(room: Sketch) -> Bench {
    Bench::in_area("sump", &[room], Gear::WINCH | Gear::SPLICE | Gear::WHEEL)
}

/// A hall with one tile of silt, whose bottom middle is at `feet`.
fn silted(plan: Plan, start: [i32; 2], feet: [i32; 2]) -> Bench {
    sump(
        plan.from(start)
            .actor("barrier", feet, &[("force", "drill")]),
    )
}

#[test]
fn silt_ahead_gives_way_to_a_drill_and_not_to_rivets_or_mines() {
    let mut bench = silted(Plan::hall(20), [START, FLOOR], [152, FLOOR]);
    bench.run(60, ATTACK);
    bench.tap(MORPH);
    bench.run(40, RIGHT);
    bench.tap(ATTACK);
    bench.run(mine::FUSE.into(), IDLE);
    assert!(bench.times_heard("explode") > 0);
    assert_eq!(bench.all(&barrier::KIND).len(), 1);

    let mut bench = silted(Plan::hall(20), [START, FLOOR], [184, FLOOR]);
    bench.board(&digger::KIND);
    bench.run(60, RIGHT.with(Actions::ATTACK));
    assert!(bench.player().position.x > px(200));
    assert!(bench.all(&barrier::KIND).is_empty());
}

#[test]
fn a_digger_bores_the_floor_only_when_down_is_held() {
    let plan = Plan::hall(20).line(0, 10, "#######.############");
    let mut bench = silted(plan, [104, 160], [120, 176]);
    bench.board(&digger::KIND);
    bench.run(40, ATTACK);
    assert_eq!(bench.all(&barrier::KIND).len(), 1);
    bench.run(20, DOWN.with(Actions::ATTACK));
    assert!(bench.all(&barrier::KIND).is_empty());
}

#[test]
fn a_digger_wades_through_acid() {
    let mut bench = sump(Plan::hall(20).line(10, 13, "!!!!").from([START, FLOOR]));
    bench.board(&digger::KIND);
    bench.until(RIGHT, |bench| bench.player().position.x > px(250));
    assert_eq!(bench.player().health, digger::KIND.health);
}

#[test]
fn the_wheel_gathers_speed_downhill() {
    let mut plan = Plan::hall(30).block(0, 10, 8, 4, '#');
    for step in 0..4 {
        plan = plan.line(8, 10 + step, &("#".repeat(step) + "\\"));
    }
    let mut bench = sump(plan.from([24, 160]));
    bench.tap(MORPH);
    bench.until(RIGHT, |bench| bench.player().position.x > px(120));
    let on_the_level = bench.player().velocity.x;
    bench.until(RIGHT, |bench| bench.player().position.x > px(192));
    assert!(bench.player().velocity.x > on_the_level + px(1));
}

#[test]
fn a_leech_warns_drops_on_what_is_under_it_and_goes_back_up() {
    let mut bench = sump(Plan::hall(20).block(0, 6, 20, 1, '#').from([START, FLOOR]));
    let leech = bench.spawn(&leech::KIND, [START + 100, 126]);
    let roost = bench.get(leech).position.y;
    bench.run(120, IDLE);
    assert_eq!(bench.get(leech).position.y, roost);

    bench.edit(leech, |leech| leech.position.x = px(START));
    assert!(bench.until(IDLE, |bench| bench.get(leech).position.y > roost) >= 20);
    bench.until(IDLE, |bench| bench.player().health < 10);
    bench.hide_player();
    bench.until(IDLE, |bench| bench.get(leech).position.y == roost);
}

#[test]
fn a_mine_draws_gnats_to_their_end() {
    let mut bench = sump(hall());
    bench.hide_player();
    for x in [170, 190, 200] {
        bench.spawn(&gnat::KIND, [x, 150]);
    }
    bench.tap(MORPH);
    bench.tap(ATTACK);
    let ticks = bench.until(IDLE, |bench| bench.all(&mine::KIND).is_empty());
    assert!(ticks < usize::from(mine::FUSE), "nothing tripped it");
    assert!(bench.all(&gnat::KIND).len() < 3);
}

#[test]
fn a_spitter_finds_the_range_of_whoever_stands_still() {
    for distance in [50, 100, 150] {
        let mut bench = sump(hall());
        let spitter = bench.spawn(&spitter::KIND, [START + distance, FLOOR]);
        bench.edit(spitter, |spitter| spitter.facing = -1);
        bench.run(110, IDLE);
        assert_eq!(bench.player().health, 8, "from {distance} pixels");
    }
}

fn sewer() -> Bench {
    let properties = [("across", "1600"), ("signal", "escaped")];
    let room = Plan::hall(130).from([START, FLOOR]);
    sump(room.actor("dredge_hunting", [START + 40, FLOOR], &properties))
}

#[test]
fn the_dredge_gains_on_legs_by_a_fifth_and_bites() {
    let mut bench = sewer();
    bench.until(RIGHT, |bench| bench.world.output.tune == Name::of("chase"));
    bench.run(60, RIGHT);
    let worm = bench.the(&pursuit::KIND);
    let step = worm.position.x - worm.previous.x;
    assert!((step * 10 - GAIT.top_speed * 12).abs() < px(1) / 100);
    bench.until(RIGHT, |bench| bench.player().health < 10);
    assert!(!bench.world.is_raised(Name::of("escaped")));
}

#[test]
fn the_wheel_outruns_the_dredge_for_good() {
    let mut bench = sewer();
    bench.tap(MORPH);
    bench.until(RIGHT, |bench| bench.all(&pursuit::KIND).is_empty());
    assert_eq!(bench.player().health, 10);
    assert!(bench.world.is_raised(Name::of("escaped")));

    let entrance = bench.world.room.entrance;
    bench.world.room.travel(entrance);
    bench.run(30, IDLE);
    assert!(bench.player().position.x < px(2 * START));
    assert!(bench.all(&pursuit::KIND).is_empty());
}
