//! AIs: seeing, losing and looking; ledges; and fair warning.

use hawser::actors::machines::walker;
use hawser::input::Actions;
use hawser::math::{Vec2, px};
use hawser::world::{Faction, Handle, Kind, Mood, Traits};

use crate::bench::*;

/// Keeps the player whole and where he is.
fn pin_player(bench: &mut Bench, at: Vec2) {
    bench.edit(bench.player().handle, |player| {
        (player.health, player.velocity) = (10, Vec2::ZERO);
        player.teleport(at);
    });
}

/// Hawser and a `kind`, in the sort of place that it fights from.
fn duel(kind: &'static Kind) -> (Bench, Handle) {
    let (room, feet) = match kind.name {
        "bomber" => (hall(), [260, 130]),
        "cinder" => {
            let pool = Plan::hall(20).block(1, 13, 18, 1, '!').line(5, 11, "===");
            (pool.from([START, 176]), [150, FLOOR])
        }
        "kite" => (
            hall().object("updraught", "", [112, 32, 96, 192], &[]),
            [150, 165],
        ),
        "leech" => (
            Plan::hall(20).block(0, 6, 20, 1, '#').from([START, FLOOR]),
            [START, 126],
        ),
        _ => {
            let mut bench = Bench::for_kind(kind, hall());
            let enemy = bench.spawn(kind, [200, FLOOR]);
            bench.edit(enemy, |enemy| enemy.facing = -1);
            return (bench, enemy);
        }
    };
    // These keep to the post that a map gives them.
    let bench = Bench::for_kind(kind, room.actor(kind.name, feet, &[("left", "true")]));
    let enemy = bench.the(kind).handle;
    (bench, enemy)
}

#[test]
fn every_attack_is_announced_twenty_ticks_ahead() {
    check_each(fighters(), |kind| {
        let (mut bench, enemy) = duel(kind);
        let post = bench.player().position;
        let (mut warning, mut attacks) = (0, 0);
        for _ in 0..1500 {
            pin_player(&mut bench, post);
            bench.step(IDLE);
            let buttons = bench.get(enemy).input.buttons;
            if buttons.pressed(Actions::ATTACK) {
                assert!(warning >= 20, "the {} gave {warning} ticks", kind.name);
                attacks += 1;
            }
            warning = if buttons.held(Actions::WIND_UP) {
                warning + 1
            } else {
                0
            };
        }
        assert!(attacks >= 3, "the {} attacked {attacks} times", kind.name);
        assert!(
            bench.times_heard("hurt") > 0,
            "the {} is harmless",
            kind.name
        );
    });
}

#[test]
fn no_attack_starts_off_screen() {
    check_each(fighters(), |kind| {
        let plan = Plan::hall(60)
            .block(22, 0, 1, 14, '#')
            .block(22, 7, 38, 1, '#');
        let mut bench = Bench::for_kind(kind, plan.from([20, FLOOR]));
        let enemy = bench.spawn(kind, [400, FLOOR]);
        let bait = bench.spawn_idle(&walker::KIND, [390, FLOOR]);
        bench.edit(bait, |bait| {
            (bait.faction, bait.traits) = (Faction::Crew, bait.traits | Traits::SLEEPLESS)
        });
        bench.edit(enemy, |enemy| enemy.traits |= Traits::SLEEPLESS);
        for _ in 0..400 {
            bench.step(IDLE);
            assert!(
                !bench
                    .get(enemy)
                    .input
                    .buttons
                    .held(Actions::WIND_UP | Actions::ATTACK),
                "{}",
                kind.name
            );
        }
        assert_eq!(
            bench.get(enemy).mind.target,
            Some(bait),
            "the {} had a reason to attack",
            kind.name
        );
    });
}

#[test]
fn an_ai_sees_loses_looks_for_and_gives_up_on_its_target() {
    let mut bench = Bench::new(Plan::hall(20).block(0, 5, 20, 1, '#').from([220, FLOOR]));
    let enemy = bench.spawn(&walker::KIND, [90, FLOOR]);
    let mood = |mood| move |bench: &Bench| bench.get(enemy).mind.mood == mood;
    assert!(bench.until(IDLE, mood(Mood::Hunting)) <= 8);
    pin_player(&mut bench, Vec2::px(100, 60));
    assert!(bench.until(IDLE, mood(Mood::Searching)) <= 8);
    bench.until(IDLE, mood(Mood::Calm));
    assert!(
        bench.get(enemy).position.x > px(180),
        "it went to where he was last seen"
    );
}

#[test]
fn no_ai_leaves_its_ledge_even_to_chase() {
    const FLIERS: [&str; 5] = ["bellows", "bomber", "flyer", "gnat", "kite"];
    const STAY_PUT: [&str; 2] = ["cinder", "mortar"];
    let grounded = fighters()
        .filter(|kind| kind.traits.contains(Traits::BODY) && !FLIERS.contains(&kind.name));
    check_each(grounded, |kind| {
        for chasing in [false, true] {
            let island = Plan::hall(20).block(7, 9, 9, 1, '#').block(1, 9, 2, 1, '#');
            let mut bench = Bench::for_kind(kind, island.from([32, 144]));
            let (enemy, post) = (bench.spawn(kind, [200, 144]), bench.player().position);
            bench.set_down(enemy);
            if !chasing {
                bench.hide_player();
            }
            let mut farthest = px(0);
            for _ in 0..1500 {
                pin_player(&mut bench, post);
                bench.step(IDLE);
                assert!(bench.get(enemy).feet().y <= 144, "the {} fell", kind.name);
                farthest = farthest.max((bench.get(enemy).position.x - px(200)).abs());
            }
            assert_eq!(
                farthest > 20,
                !STAY_PUT.contains(&kind.family().name),
                "the {} went {farthest}",
                kind.name
            );
        }
    });
}

#[test]
fn the_walkers_shield_stops_shots_from_the_front_until_it_winds_up() {
    let mut bench = Bench::new(hall());
    let enemy = bench.spawn_idle(&walker::KIND, [200, FLOOR]);
    bench.edit(enemy, |enemy| enemy.facing = -1);
    bench.run(60, ATTACK);
    assert!(bench.get(enemy).health == walker::KIND.health && bench.times_heard("clank") > 3);
    bench.edit(enemy, |enemy| enemy.driver = hawser::world::Driver::Ai);
    bench.until(ATTACK, |bench| {
        bench.get(enemy).health < walker::KIND.health
    });
}

#[test]
fn a_machine_goes_for_repairs_at_half_health_and_at_no_more() {
    let half = walker::KIND.health / 2;
    for (health, goes) in [(half, true), (half + 1, false), (i16::MAX, false)] {
        let mut bench = Bench::new(hall().actor("repairbot", [280, FLOOR - 8], &[]));
        bench.hide_player();
        let patient = bench.spawn(&walker::KIND, [200, FLOOR]);
        bench.edit(patient, |patient| patient.health = health);
        let went = (0..70).any(|_| {
            bench.step(IDLE);
            bench.get(patient).mind.errand.is_some()
        });
        assert_eq!(went, goes, "with {health} health");
    }
}
