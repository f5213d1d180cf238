//! The Counting House: its machines, vermin and fittings, and the escape.

use std::collections::BTreeSet;

use hawser::actors::counting_house::{auditor, bale, clerk, silverfish, tripwire};
use hawser::actors::items::scrap;
use hawser::actors::machines::walker;
use hawser::data::{Class, Name};
use hawser::input::Actions;
use hawser::math::{Vec2, floor, px};
use hawser::world::{Faction, Gear};

use crate::bench::*;

fn bench(room: Sketch) -> Bench {
    Bench::in_area("counting_house", &[room], Gear::ON_TRIAL)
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

/// Those in the meeting that are fighting or standing easy, by side.
fn sides(bench: &Bench) -> [usize; 3] {
    [Faction::Crew, Faction::Bailiff, Faction::Vermin].map(|side| {
        let all = bench.world.actors(Class::Machine);
        all.filter(|it| it.health > 0 && it.owner.is_some() && it.faction == side)
            .count()
    })
}

#[test]
fn a_hundred_fight_on_three_sides_until_the_meeting_is_adjourned_and_none_pays() {
    let mut bench = Bench::in_arena("counting_house", "meeting", &[]);
    // Those whose posts are in sight of the door come by the tube.
    bench.run(160, IDLE);
    let opening = sides(&bench);
    assert!(opening.iter().sum::<usize>() >= 100 && opening.iter().all(|&side| side >= 25));

    // They fight only in view, so Hawser goes along each floor in turn.
    let (hawser, mut stalled) = (bench.player().handle, BTreeSet::new());
    let mut watch = |bench: &mut Bench, ticks| {
        for tick in 0..ticks {
            bench.edit(hawser, |it| {
                let along = 320 + (tick % 600) as i32 * 2 / 3;
                it.teleport(Vec2::px(along, [240, 352, 112][tick / 600]));
                it.hurt = 9;
            });
            bench.step(IDLE);
            let wrecks = bench
                .world
                .actors(Class::Machine)
                .filter(|it| it.health == 0);
            stalled.extend(wrecks.map(|it| format!("{:?}", it.handle)));
            assert!(bench.all(&scrap::KIND).is_empty());
        }
        sides(bench).iter().sum::<usize>()
    };
    assert!(watch(&mut bench, 1200) >= 90, "losses are made good");
    bench.meddle(|cx| cx.raise(Name::of("adjourned")));
    let left = watch(&mut bench, 1800);
    assert!(left < 80, "and then they are not, but {left} stand");
    assert!(stalled.len() >= 30, "only {} fell", stalled.len());
}
