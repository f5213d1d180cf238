//! The Counting House: its machines, vermin and fittings, the Receiver, and the escape.

use hawser::actors::counting_house::receiver::{ACT_HEALTH, Act};
use hawser::actors::counting_house::{auditor, bale, clerk, ink, receiver, silverfish, tripwire};
use hawser::actors::items::kit;
use hawser::actors::machines::walker;
use hawser::data::Name;
use hawser::input::Actions;
use hawser::math::{Vec2, floor, px};
use hawser::world::{Force, Gear, Hit};

use crate::bench::*;

fn bench(room: Sketch) -> Bench {
    Bench::in_area("counting_house", &[room], Gear::all())
}

/// A hall whose way is shut at x = 160 by `kind`, three tiles high under a wall.
fn shut_by(kind: &str, properties: &[(&str, &str)]) -> Sketch {
    Plan::hall(20)
        .block(10, 0, 1, 11, '#')
        .from([START, FLOOR])
        .actor(kind, [168, FLOOR], properties)
}

fn x_of_player(bench: &Bench) -> i32 {
    floor(bench.player().position.x)
}

fn is_raised(bench: &Bench, signal: &str) -> bool {
    bench.world.is_raised(Name::of(signal))
}

#[test]
fn a_grille_stops_hawser_and_a_walking_clerk_but_not_a_blink() {
    let mut bench = bench(shut_by("grille", &[]));
    bench.run(60, RIGHT.with(Actions::JUMP));
    assert!(x_of_player(&bench) < 160);
    bench.run(30, LEFT);
    bench.run(2, RIGHT);
    bench.run(20, IDLE);
    bench.board(&clerk::KIND);
    bench.run(60, RIGHT);
    assert!(x_of_player(&bench) < 160);
    bench.tap(JUMP);
    assert!(x_of_player(&bench) > 176);
}

#[test]
fn a_blink_never_passes_a_wall_and_goes_up_only_twice() {
    let mut bench = bench(Plan::hall(20).block(10, 0, 1, 14, '#').from([START, FLOOR]));
    bench.board(&clerk::KIND);
    bench.run(10, IDLE);
    for _ in 0..4 {
        bench.tap(UP.with(Actions::JUMP));
    }
    assert_eq!(bench.times_heard("warp"), 2);
    assert!(FLOOR - floor(bench.player().feet().y) >= 128);
    for controls in mash(3, Actions::JUMP).take(2000) {
        bench.step(controls);
        bench.assert_nothing_is_in_a_wall();
        assert!(x_of_player(&bench) < 160);
    }
}

#[test]
fn an_auditor_crosses_shredders_that_hurt_hawser() {
    for driving in [false, true] {
        let plan = Plan::open(30, 16).block(0, 14, 30, 1, '#');
        let mut bench = bench(plan.block(10, 14, 12, 1, '!').from([START, FLOOR]));
        if driving {
            bench.board(&auditor::KIND);
        }
        bench.until(RIGHT, |bench| x_of_player(bench) > 300);
        assert_eq!(bench.times_heard("hurt") == 0, driving);
        if driving {
            let height = px(FLOOR) - bench.player().position.y;
            assert!(
                (height - auditor::HOVER).abs() < px(2),
                "it flies at {height}"
            );
        }
    }
}

#[test]
fn a_beam_goes_through_a_grille_and_two_shields_where_rivets_do_not() {
    let mut bench = bench(shut_by("grille", &[]));
    let walkers = [200, 240].map(|x| bench.spawn_idle(&walker::KIND, [x, FLOOR]));
    for walker in walkers {
        bench.edit(walker, |walker| walker.facing = -1);
    }
    let healths = |bench: &Bench| walkers.map(|walker| bench.get(walker).health);
    bench.run(60, ATTACK);
    bench.run(30, IDLE);
    assert_eq!(healths(&bench), [6, 6]);
    bench.board(&auditor::KIND);
    bench.run(30, IDLE);
    bench.tap(ATTACK);
    assert_eq!(healths(&bench), [3, 3]);
}

#[test]
fn the_staff_announce_their_attacks_and_land_them() {
    for kind in [&clerk::KIND, &auditor::KIND, &silverfish::KIND] {
        let mut bench = bench(hall());
        let enemy = bench.spawn(kind, [220, FLOOR]);
        bench.edit(enemy, |enemy| enemy.facing = -1);
        let warning = bench.until(IDLE, |bench| bench.get(enemy).wind_up > 0);
        let warned = bench.until(IDLE, |bench| bench.times_heard("hurt") > 0);
        assert!(
            warning < 200 && (20..60).contains(&warned),
            "{kind:?}: {warning}, {warned}"
        );
    }
}

#[test]
fn silverfish_from_a_tube_eat_a_bailiff_and_the_paper_that_shots_cannot_shift() {
    let room = shut_by("bale", &[("signal", "eaten")])
        .actor("lever", [20, FLOOR], &[("signal", "lunch")])
        .actor(
            "tube",
            [40, 120],
            &[("signal", "lunch"), ("until", "eaten")],
        );
    let mut bench = bench(room);
    bench.run(300, ATTACK);
    assert_eq!(bench.the(&bale::KIND).health, bale::KIND.health);
    assert!(bench.all(&silverfish::KIND).is_empty());

    bench.hide_player();
    let bailiff = bench.spawn_idle(&walker::KIND, [110, FLOOR]);
    bench.meddle(|cx| cx.raise(Name::of("lunch")));
    bench.until(IDLE, |bench| bench.get(bailiff).health == 0);
    bench.until(IDLE, |bench| is_raised(bench, "eaten"));
    bench.until(RIGHT, |bench| x_of_player(bench) > 190);
    bench.run(40, IDLE);
    let delivered = bench.times_heard("steam");
    for fish in bench.all(&silverfish::KIND) {
        bench.hurt(fish.handle, 9);
    }
    bench.run(200, IDLE);
    assert_eq!(bench.times_heard("steam"), delivered);
}

#[test]
fn a_tube_replaces_a_lost_machine_and_only_a_lost_one() {
    let mut bench = bench(hall().actor("tube", [240, 120], &[("delivers", "clerk")]));
    bench.hide_player();
    bench.run(600, IDLE);
    let first = bench.the(&clerk::KIND).handle;
    bench.hurt(first, 99);
    let wait = bench.until(IDLE, |bench| !bench.all(&clerk::KIND).is_empty());
    assert!((300..500).contains(&wait), "it took {wait} ticks");
}

#[test]
fn an_alarm_beam_is_safe_for_most_of_its_cycle_and_spares_bailiffs() {
    let room = hall()
        .actor("tripwire", [START, FLOOR], &[])
        .actor("tripwire", [200, FLOOR], &[]);
    let mut bench = bench(room);
    let bailiff = bench.spawn_idle(&walker::KIND, [200, FLOOR]);
    bench.until(IDLE, |bench| bench.times_heard("hurt") > 0);
    let clock = bench.world.room.clock;
    assert!((tripwire::CYCLE_TICKS / 2..tripwire::CYCLE_TICKS).contains(&clock));
    bench.run(200, IDLE);
    assert_eq!(bench.get(bailiff).health, walker::KIND.health);
}

fn arena() -> Bench {
    let engine = [
        ("beaten", "won"),
        ("script", "test_short"),
        ("signal", "paid"),
    ];
    let acts = [("signal", "won"), ("glass", "two"), ("carriage", "three")];
    let room = Plan::hall(24)
        .from([40, FLOOR])
        .actor("engine", [192, FLOOR], &engine)
        .actor("receiver", [192, FLOOR], &acts);
    let mut bench = bench(room);
    bench.until(IDLE, |bench| bench.world.output.boss.is_some());
    bench
}

/// Deals such a hit every few ticks for `ticks`, or until the act changes.
fn pelt(bench: &mut Bench, ticks: usize, push: Vec2, force: Force) {
    let head = bench.the(&receiver::KIND);
    let hit = Hit {
        damage: 5,
        push,
        piercing: true,
        force,
        by_player: true,
    };
    for _ in 0..ticks / 10 {
        bench.edit(bench.player().handle, |unit| unit.health = 10);
        bench.run(10, IDLE);
        bench.meddle(|cx| cx.hit(head.handle, hit));
        let now = bench.get(head.handle);
        if now.health == 0 || Act::of(&now) != Act::of(&head) {
            break;
        }
    }
}

#[test]
fn each_of_the_receivers_acts_yields_only_to_its_own_tool() {
    let (level, rising) = (Vec2::px(1, 0), Vec2::px(0, -3));
    let mut bench = arena();
    bench.hide_player();
    let health = |bench: &Bench| bench.the(&receiver::KIND).health;
    pelt(&mut bench, 600, rising, Force::Blast);
    assert_eq!(health(&bench), 3 * ACT_HEALTH);
    pelt(&mut bench, 600, level, Force::Shot);
    assert_eq!(health(&bench), 2 * ACT_HEALTH);
    assert_eq!(bench.all(&kit::KIND).len(), 1);

    pelt(&mut bench, 600, level, Force::Blast);
    assert_eq!(health(&bench), 2 * ACT_HEALTH);
    bench.hurt(bench.the(&auditor::KIND).handle, 99);
    bench.step(IDLE);
    // Hawser faces the head, which must not draw the press that boards.
    bench.board(&auditor::KIND);
    bench.hide_player();
    for _ in 0..100 {
        let way = bench.the(&receiver::KIND).position - bench.player().position;
        if health(&bench) > ACT_HEALTH {
            bench.run(20, if way.x < 0 { LEFT } else { RIGHT });
            bench.tap(ATTACK);
        }
    }
    assert_eq!(health(&bench), ACT_HEALTH);
    assert_eq!(bench.all(&kit::KIND).len(), 2);

    pelt(&mut bench, 600, level, Force::Shot);
    assert_eq!(health(&bench), ACT_HEALTH);
    pelt(&mut bench, 3000, rising, Force::Blast);
    bench.until(IDLE, |bench| is_raised(bench, "won"));
    assert!(!is_raised(&bench, "paid"));
    bench.tap(MORPH);
    bench.edit(bench.player().handle, |hawser| {
        hawser.teleport(Vec2::px(START, FLOOR - 20))
    });
    bench.until(RIGHT, |bench| bench.reticle() == Some("Pay one rivet"));
    bench.tap(ATTACK);
    assert!(is_raised(&bench, "paid"));
}

#[test]
fn an_act_that_was_won_is_not_fought_again_after_dying() {
    let mut bench = arena();
    bench.hide_player();
    pelt(&mut bench, 600, Vec2::px(1, 0), Force::Shot);
    bench.meddle(|cx| cx.room.travel(cx.room.entrance));
    bench.run(20, IDLE);
    assert!(bench.world.room.clock < 20);
    assert_eq!(bench.the(&receiver::KIND).health, 2 * ACT_HEALTH);
}

#[test]
fn red_ink_warns_and_then_burns_the_whole_floor() {
    /// The last volley is still in the air when the ink is poured.
    const BOLTS_PASS: usize = 20;
    let mut bench = arena();
    bench.hide_player();
    bench.until(IDLE, |bench| !bench.all(&ink::KIND).is_empty());
    bench.run(BOLTS_PASS, IDLE);
    let bystanders = [30, 354].map(|x| bench.spawn_idle(&silverfish::KIND, [x, FLOOR]));
    let left = |bench: &Bench| bench.all(&silverfish::KIND).len();
    let warning = bench.until(IDLE, |bench| left(bench) < bystanders.len());
    assert!(BOLTS_PASS + warning >= usize::from(ink::WARNING_TICKS) - 2);
    bench.run(2, IDLE);
    assert_eq!(left(&bench), 0);
}

#[test]
fn the_escape_starts_again_from_the_door_when_time_runs_out() {
    let mut bench = bench(hall().actor("collapse", [40, FLOOR], &[("seconds", "2")]));
    bench.run(30, RIGHT);
    assert_eq!(bench.world.output.tune, Name::of("chase"));
    assert!(bench.world.output.alarm.is_some_and(|left| left <= 90));
    bench.until(IDLE, |bench| bench.world.output.alarm == Some(0));
    assert!(x_of_player(&bench) > START + 30);
    bench.until(IDLE, |bench| bench.world.output.alarm > Some(100));
    assert_eq!(x_of_player(&bench), START);
}
