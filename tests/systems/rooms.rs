//! Rule 13: doors, waking and sleeping, and what lasts.

use std::collections::HashSet;

use hawser::actors::hawser as hero;
use hawser::actors::items::key;
use hawser::actors::machines::{hopper, walker};
use hawser::data::{Class, Name};
use hawser::math::{Vec2, hash_of, px};
use hawser::world::{Actor, Camera, Gear, Kind, Traits};

use crate::bench::*;

/// Two rooms side by side, with `furnish` applied to the first.
fn two_rooms(furnish: impl Fn(Sketch) -> Sketch) -> Bench {
    let west = Plan::hall(20).named("west").start([START, FLOOR]).door(
        "east",
        [304, FLOOR - 48, 16, 48],
        "east/west",
    );
    let east = Plan::hall(20)
        .named("east")
        .door("west", [0, FLOOR - 48, 16, 48], "west/east");
    Bench::with_rooms(&[furnish(west), east], Gear::all())
}

fn go(bench: &mut Bench, room: &str) {
    bench.until(if room == "east" { RIGHT } else { LEFT }, |bench| {
        bench.world.room.map.name == Name::of(room)
    });
}

#[test]
fn a_door_keeps_his_health_weapon_and_speed_and_leaves_the_old_room_behind() {
    let mut bench = two_rooms(|room| room.actor("key", [20, FLOOR], &[]));
    let key = bench.the(&key::KIND).handle;
    bench.edit(bench.player().handle, |hawser| {
        (hawser.health, hawser.weapon) = (4, 1)
    });
    go(&mut bench, "east");
    let hawser = bench.player();
    assert_eq!(
        (hawser.health, hawser.weapon, hawser.velocity.x),
        (4, 1, hero::GAIT.top_speed)
    );
    assert!(
        hawser.position.x < 32
            && bench.world.get(key).is_none()
            && bench.world.everyone().count() == 1
    );
}

#[test]
fn what_was_taken_or_opened_stays_so_and_machines_come_back() {
    let mut bench = two_rooms(|room| {
        let room = room
            .actor("key", [START + 20, FLOOR], &[])
            .actor("scrap", [160, FLOOR], &[]);
        room.actor("gate", [232, FLOOR], &[("locked", "true")])
            .actor("turret", [20, 16], &[("driver", "script")])
    });
    bench.hurt(
        bench.the(&hawser::actors::machines::turret::KIND).handle,
        99,
    );
    bench.tap(ATTACK);
    bench.until(RIGHT, |bench| bench.reticle() == Some("Unlock"));
    bench.tap(ATTACK);
    go(&mut bench, "east");
    go(&mut bench, "west");
    bench.until(LEFT, |bench| bench.player().position.x < START);
    assert_eq!(
        (
            bench.pilot().keys,
            bench.pilot().scrap,
            bench.world.room.count(Class::Item)
        ),
        (0, 5, 0)
    );
    assert_eq!(bench.all(&hawser::actors::machines::turret::KIND).len(), 1);
}

/// A large room with a turret at every crossing of a grid.
fn forest() -> Bench {
    let spots = (0..100).map(|index| [40 + index % 10 * 157, 40 + index / 10 * 139]);
    let room = spots.fold(Plan::open(100, 100).from([20, 20]), |room, at| {
        room.actor("turret", at, &[("driver", "nobody")])
    });
    Bench::new(room)
}

#[test]
fn no_actor_first_appears_inside_the_view_at_the_cameras_top_speed() {
    let mut bench = forest();
    let mut known: HashSet<_> = bench.world.everyone().map(|actor| actor.handle).collect();
    let (mut at, mut fastest) = (Vec2::px(20, 20), Vec2::ZERO);
    for way in [(1, 1), (0, -1), (-1, 1), (1, 0), (-1, -1)] {
        for _ in 0..190 {
            at += Vec2::px(way.0, way.1) * Camera::TOP_SPEED;
            bench.edit(bench.player().handle, |hawser| {
                (hawser.position, hawser.velocity) = (at, Vec2::ZERO)
            });
            bench.step(IDLE);
            let camera = bench.world.room.camera;
            fastest = Vec2::new(
                fastest.x.max(camera.position.x - camera.previous.x),
                fastest.y.max(camera.position.y - camera.previous.y),
            );
            for actor in bench
                .world
                .actors(Class::Machine)
                .filter(|actor| known.insert(actor.handle))
            {
                assert!(
                    !camera.view().grown(16).overlaps(actor.bounds()),
                    "{actor:?} appeared in view"
                );
            }
            assert!(
                bench
                    .world
                    .sleepers()
                    .all(|sleeper| !camera.view().overlaps(sleeper.bounds())),
                "one overslept"
            );
            assert!(
                bench.world.room.count(Class::Machine) < 25,
                "only those near the view are awake"
            );
        }
    }
    assert!(known.len() > 100 && fastest == Vec2::px(1, 1) * Camera::TOP_SPEED);
}

/// The whole of an actor's state but its handle.
fn fingerprint(mut actor: Actor, stand_in: hawser::world::Handle) -> u32 {
    actor.handle = stand_in;
    hash_of(&actor)
}

#[test]
fn a_sleeper_wakes_exactly_where_and_how_it_was_left() {
    let mut bench = Bench::new(Plan::hall(100).from([300, FLOOR]).actor(
        "hopper",
        [150, FLOOR],
        &[],
    ));
    bench.hide_player();
    bench.hurt(bench.the(&hopper::KIND).handle, 1);
    let hawser = bench.player().handle;
    bench.until(RIGHT, |bench| bench.all(&hopper::KIND).is_empty());
    let asleep = *bench.world.sleepers().next().unwrap();
    assert!(asleep.health == hopper::KIND.health - 1 && asleep.position.x != 150);
    bench.run(300, RIGHT);
    bench.until(LEFT, |bench| !bench.all(&hopper::KIND).is_empty());
    assert_eq!(
        fingerprint(bench.the(&hopper::KIND), hawser),
        fingerprint(asleep, hawser)
    );
}

#[test]
fn a_sleeper_that_finds_no_slot_waits_and_wakes_off_screen() {
    static SQUATTER: Kind = Kind {
        traits: Traits::SLEEPLESS,
        ..Kind::new("squatter", Class::Machine, [2, 2])
    };
    let mut bench = Bench::new(Plan::hall(100).from([START, FLOOR]).actor(
        "walker",
        [800, FLOOR],
        &[],
    ));
    bench.meddle(|cx| while cx.spawn(&SQUATTER, Vec2::ZERO).is_some() {});
    bench.until(RIGHT, |bench| bench.player().position.x > px(760));
    let squatter = bench.all(&SQUATTER)[0].handle;
    bench.meddle(|cx| cx.remove(squatter));
    bench.run(60, IDLE);
    assert!(bench.all(&walker::KIND).is_empty());
    bench.until(RIGHT, |bench| !bench.all(&walker::KIND).is_empty());
    assert!(
        !bench
            .world
            .room
            .camera
            .view()
            .overlaps(bench.the(&walker::KIND).bounds())
    );
}
