//! The locks that only a machine opens, and the Receiver's eye.

use hawser::actors::counting_house::clerk;
use hawser::actors::fixtures::{barrier, eye, weighbridge};
use hawser::actors::machines::{hopper, plate, stalled, toppled, walker};
use hawser::actors::parts::missile;
use hawser::data::{Goal, Itinerary, Name};
use hawser::input::Actions;
use hawser::math::{Vec2, floor, px};
use hawser::world::{Gear, Kind, Traits};

use crate::bench::*;

/// Where each lock begins and ends.
const NEAR: i32 = 176;
const FAR: i32 = NEAR + 32;

/// A passage four tiles high under grips, filled from floor to roof by `class`.
fn passage(class: &str, properties: &[(&str, &str)]) -> Sketch {
    let low = Plan::hall(20).block(0, 0, 20, 10, 'G');
    (low.from([START, FLOOR])).object(class, "it", [NEAR, FLOOR - 64, 32, 64], properties)
}

fn jet(blows: &str) -> Sketch {
    passage("jet", &[("blows", blows)])
}

fn x(bench: &Bench) -> i32 {
    floor(bench.player().position.x)
}

fn bodies() -> impl Iterator<Item = &'static Kind> {
    machines().filter(|kind| kind.traits.contains(Traits::BODY))
}

#[test]
fn hawser_cannot_run_roll_or_swing_through_a_jet() {
    for (seed, blows) in (0..12).zip(["left", "right", "down"].into_iter().cycle()) {
        let mut bench = Bench::new(jet(blows));
        for controls in mash(seed, Actions::JUMP | Actions::MORPH | Actions::ROPE).take(600) {
            bench.step_mended(RIGHT.with(controls.actions));
            assert!(x(&bench) < NEAR + 8, "seed {seed}");
        }
        assert!(bench.times_heard("hurt") > 0);
        bench.assert_nothing_is_in_a_wall();
    }
}

#[test]
fn only_a_plated_machine_is_driven_through_a_jet() {
    check_each(bodies(), |kind| {
        for blows in ["left", "down"] {
            let mut bench = Bench::for_kind(kind, jet(blows));
            let machine = bench.board(kind);
            let mut farthest = 0;
            for controls in mash(1, Actions::JUMP).take(400) {
                bench.edit(machine, |it| it.health = kind.health);
                bench.step(RIGHT.with(controls.actions));
                farthest = farthest.max(x(&bench));
            }
            let is_plated = kind.traits.contains(Traits::PLATED);
            assert_eq!(farthest > FAR, is_plated, "{blows}");
            assert!(!is_plated || bench.times_heard("hurt") == 0);
        }
    });
}

#[test]
fn a_plate_is_no_use_torn_off_or_turned_away() {
    for (blows, lost) in [("left", Traits::PLATED), ("right", Traits::empty())] {
        let mut bench = Bench::new(jet(blows));
        let machine = bench.board(&walker::KIND);
        bench.edit(machine, |it| it.traits -= lost);
        bench.run(200, RIGHT);
        assert!(x(&bench) < NEAR, "{blows}");
    }
}

#[test]
fn hawser_is_blown_back_if_he_gets_out_in_the_stream() {
    let mut bench = Bench::new(jet("left"));
    bench.board(&walker::KIND);
    bench.until(RIGHT, |bench| x(bench) > NEAR + 18);
    bench.tap(MORPH);
    bench.run(20, RIGHT);
    assert!(x(&bench) < NEAR);
}

#[test]
fn no_missile_or_blink_crosses_a_jet() {
    for from in 120..136 {
        let mut bench = Bench::for_kind(&clerk::KIND, jet("left"));
        let missile = bench.spawn(&hopper::KIND, [from + 24, FLOOR - 30]);
        bench.meddle(|cx| cx.with(missile, stalled::abandon));
        for _ in 0..20 {
            bench.edit(missile, |it| it.velocity.x = px(8));
            bench.step(IDLE);
            assert!(bench.get(missile).position.x < px(NEAR + 8));
        }
        bench.meddle(|cx| cx.remove(missile));
        bench.board(&clerk::KIND);
        bench.stand_at([from + 32, FLOOR]);
        bench.tap(RIGHT.with(Actions::JUMP));
        bench.run(4, RIGHT);
        assert!(bench.times_heard("warp") > 0 || from + 40 >= NEAR - 8);
        assert!(x(&bench) < NEAR, "from {from}");
    }
}

#[test]
fn a_signal_stops_a_jet() {
    let room = passage("jet", &[("blows", "left"), ("until", "off")]);
    let mut bench = Bench::new(room.actor("lever", [START + 20, FLOOR], &[("signal", "off")]));
    bench.tap(ATTACK);
    bench.run(80, RIGHT);
    assert!(x(&bench) > FAR && bench.times_heard("hurt") == 0);
}

#[test]
fn a_jet_that_has_never_blown_faces_the_way_that_it_would() {
    for (blows, facing) in [("left", -1), ("right", 1)] {
        let room = passage("jet", &[("blows", blows), ("until", "off")]);
        let mut bench = Bench::new(room.actor("lever", [START + 20, FLOOR], &[("signal", "off")]));
        bench.tap(ATTACK);
        bench.run(30, IDLE);
        bench.world.start(bench.world.pilot.clone());
        bench.run(2, IDLE);
        let jet = bench.the(&hawser::actors::fixtures::jet::KIND);
        assert_eq!(jet.facing, facing);
    }
}

fn bridge(weight: &str) -> Sketch {
    let properties = [("signal", "weighed"), ("weight", weight)];
    hall().object("weighbridge", "", [80, FLOOR - 16, 96, 16], &properties)
}

fn tips(bench: &mut Bench) -> bool {
    bench.run(90, IDLE);
    bench.world.is_raised(Name::of("weighed"))
}

#[test]
fn the_manual_says_which_machines_tip_each_weighbridge() {
    let manual = include_str!("../../docs/systems.md");
    let weights = ["light", "medium", "heavy"];
    let rows = weights.map(|weight| {
        let start = format!("| `{weight}` |");
        manual.lines().find(|it| it.starts_with(&start)).unwrap()
    });
    for (index, weight) in weights.into_iter().enumerate() {
        assert!(!tips(&mut Bench::new(bridge(weight))), "Hawser alone");
        assert!(rows[index].contains(&format!("| {} |", weighbridge::LOADS[index])));
        check_each(bodies(), |kind| {
            let mut bench = Bench::for_kind(kind, bridge(weight));
            let machine = bench.spawn(kind, [150, FLOOR]);
            bench.meddle(|cx| cx.with(machine, stalled::park));
            let entry = format!(
                "{} {}",
                kind.family().name,
                missile::weight(&bench.get(machine))
            );
            let is_listed = rows[index..].iter().any(|row| row.contains(&entry));
            assert_eq!(tips(&mut bench), is_listed, "{entry} on {weight}");
        });
    }
}

#[test]
fn loads_add_up_and_a_driver_counts() {
    for (places, is_enough) in [
        (vec![140], false),
        (vec![140, 250], false),
        (vec![140, 165], true),
    ] {
        let mut bench = Bench::new(bridge("medium"));
        for &x in &places {
            let machine = bench.spawn(&hopper::KIND, [x, FLOOR]);
            bench.meddle(|cx| cx.with(machine, stalled::park));
        }
        assert_eq!(tips(&mut bench), is_enough, "{places:?}");
    }
    for (kind, is_enough) in [(&hopper::KIND, false), (&walker::KIND, true)] {
        let mut bench = Bench::new(bridge("medium"));
        bench.board(kind);
        assert_eq!(tips(&mut bench), is_enough);
    }
}

#[test]
fn a_machine_left_in_flight_breaks_a_buffer_stop_and_no_other_barrier() {
    for (force, left) in [("ram", 0), ("crush", 1)] {
        let mut bench = Bench::new(passage("barrier", &[("force", force)]));
        bench.board(&walker::KIND);
        bench.until(RIGHT, |bench| x(bench) > NEAR - 28);
        bench.run(6, RIGHT.with(Actions::JUMP));
        bench.tap(RIGHT.with(Actions::MORPH));
        bench.run(40, IDLE);
        assert_eq!(bench.all(&barrier::KIND).len(), left, "{force}");
    }
}

#[test]
fn a_buffer_stop_stands_up_to_shots_driving_and_whatever_the_rope_throws() {
    let mut bench = Bench::new(passage("barrier", &[("force", "ram")]));
    bench.run(60, ATTACK);
    let machine = bench.spawn_idle(&walker::KIND, [NEAR - 50, FLOOR]);
    let beyond = Vec2::px(300, FLOOR - 20);
    bench.meddle(|cx| cx.with(machine, |it, cx| plate::tear_off(it, beyond, cx)));
    bench.run(40, IDLE);
    assert!(bench.the(&plate::KIND).position.x > px(NEAR - 8));
    bench.meddle(|cx| cx.with(machine, |it, cx| toppled::yank(it, beyond, cx)));
    bench.run(40, IDLE);
    assert!(bench.get(machine).position.x > px(NEAR - 12));
    assert_eq!(bench.all(&barrier::KIND).len(), 1);

    let mut bench = Bench::new(passage("barrier", &[("force", "ram")]));
    bench.board(&walker::KIND);
    bench.run(120, RIGHT);
    assert_eq!(bench.all(&barrier::KIND).len(), 1);
}

fn watched(properties: &[(&str, &str)]) -> Sketch {
    hall().actor("eye", [200, 140], properties)
}

fn lot(bench: &Bench) -> Option<Vec2> {
    eye::lot(&bench.the(&eye::KIND))
}

#[test]
fn an_eye_drops_any_machine_on_a_mark_that_gives_notice() {
    check_each(machines(), |kind| {
        let mut bench = Bench::for_kind(kind, watched(&[("sends", kind.name)]));
        assert!(bench.until(IDLE, |bench| lot(bench).is_some()) > 60);
        let mark = lot(&bench).unwrap();
        assert!(bench.until(IDLE, |bench| !bench.all(kind).is_empty()) >= 40);
        assert!((bench.the(kind).feet() - mark).is_within(px(8)));
        bench.assert_nothing_is_in_a_wall();
    });
}

#[test]
fn an_eye_keeps_two_alive_and_replaces_them() {
    let mut bench = Bench::new(watched(&[("sends", "walker")]));
    bench.hide_player();
    bench.run(1200, IDLE);
    let sent = bench.all(&walker::KIND);
    assert_eq!((sent.len(), bench.times_heard("stamp")), (2, 2));
    bench.hurt(sent[0].handle, 99);
    bench.run(1200, IDLE);
    assert_eq!(bench.all(&walker::KIND).len(), 2);
    assert_eq!(bench.times_heard("stamp"), 3);
}

#[test]
fn an_eye_is_blind_behind_a_wall_and_for_a_while_when_shot() {
    let walled = Plan::hall(20).block(9, 0, 1, 14, '#').from([START, FLOOR]);
    let mut bench = Bench::new(walled.actor("eye", [200, 140], &[("sends", "walker")]));
    bench.run(600, IDLE);
    assert_eq!(bench.times_heard("stamp"), 0);

    let mut bench = Bench::new(hall().actor("eye", [200, FLOOR - 6], &[("sends", "walker")]));
    bench.run(60, IDLE);
    bench.tap(ATTACK);
    assert!(bench.until(IDLE, |bench| lot(bench).is_some()) > usize::from(eye::SHUT_TICKS));
}

#[test]
fn an_eye_speaks_once() {
    let mut bench = Bench::new(watched(&[("script", "test_short")]));
    bench.until(IDLE, |bench| bench.world.room.conversation.is_running());
    bench.hear_out();
    bench.world.room.travel(bench.world.room.entrance);
    bench.run(200, IDLE);
    assert!(!bench.world.room.conversation.is_running());
}

#[test]
fn an_eye_is_hastier_when_bosses_have_fallen() {
    let patience = |fallen: usize| {
        let mut bench = Bench::with_rooms(&[watched(&[("sends", "walker")])], Gear::empty());
        let goals = Itinerary::of(&GAME.shared.bundle()).goals.iter();
        for goal in goals.filter(|it| it.task == Goal::BOSS).take(fallen) {
            bench.world.pilot.facts.learn(goal.fact);
        }
        bench.world.room.travel(bench.world.room.entrance);
        bench.until(IDLE, |bench| lot(bench).is_some())
    };
    assert!(patience(4) + 24 < patience(0));
}

#[test]
fn an_eye_cannot_send_what_its_area_has_no_code_for() {
    for kind in ["clerk", "lever"] {
        let area = GAME.sketched_tables("slipway", &[watched(&[("sends", kind)])], "");
        assert!(area.is_err_and(|it| it.to_string().contains("machine that this area can have")));
    }
}
