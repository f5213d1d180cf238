//! Rule 22: the rope bites machines.

use hawser::actors::items::{key, scrap};
use hawser::actors::machines::{flyer, hopper, plate, stalled, toppled, walker};
use hawser::actors::{KINDS, hawser as hero, shots};
use hawser::data::Class;
use hawser::input::{Actions, Controls};
use hawser::math::{Vec2, px};
use hawser::world::{Catch, Driver, Gear, Handle, Kind, Status, Traits};

use crate::bench::*;

const AHEAD: i32 = START + 110;

/// Hawser, whom nothing can hurt, facing an idle `kind` on the floor.
fn facing(kind: &'static Kind) -> (Bench, Handle) {
    let mut bench = Bench::for_kind(kind, hall());
    bench.hide_player();
    let machine = bench.spawn_idle(kind, [AHEAD, FLOOR]);
    bench.set_down(machine);
    bench.run(2, IDLE);
    (bench, machine)
}

fn mark(bench: &Bench) -> Option<Catch> {
    bench.world.seat.bite.map(|_| bench.world.seat.catch)
}

fn is_hanging(bench: &Bench) -> bool {
    bench.player().status.contains(Status::INACTIVE)
}

/// Throws the rope, and waits for the hook to get there.
fn throw(bench: &mut Bench) {
    bench.step(ROPE);
    bench.run(9, IDLE);
}

#[test]
fn the_mark_says_what_will_happen_to_every_fighter_and_it_does() {
    let mut marks = Vec::new();
    check_each(fighters(), |kind| {
        let (mut bench, machine) = facing(kind);
        let before = bench.get(machine);
        let has = |traits| before.traits.contains(traits);
        let catch = mark(&bench).expect("a mark");
        marks.push(catch);
        throw(&mut bench);
        let after = bench.get(machine);
        match catch {
            Catch::Tear => {
                assert!(has(Traits::PLATED) && !after.traits.contains(Traits::PLATED));
                assert_eq!((after.kind, bench.all(&plate::KIND).len()), (kind, 1));
            }
            Catch::Anchor => {
                assert!(has(Traits::HEAVY) || has(Traits::FLIES) || !has(Traits::BODY));
                assert!(bench.world.seat.hangs_from(&after) && after.kind == kind);
            }
            Catch::Yank => {
                assert!(!has(Traits::HEAVY) && *after.kind == toppled::KIND);
                assert!(!after.is_grounded() && after.velocity.x < 0);
                bench.until(IDLE, |bench| bench.get(machine).kind == kind);
                let gap = bench.get(machine).position.x - bench.player().position.x;
                assert!(gap > px(8) && gap < px(60), "it lands {gap} away");
                assert_eq!(bench.get(machine).faction, kind.faction);
            }
            other => panic!("{other:?}"),
        }
        bench.assert_nothing_is_in_a_wall();
    });
    for catch in [Catch::Tear, Catch::Anchor, Catch::Yank] {
        assert!(marks.contains(&catch), "nothing showed {catch:?}");
    }
}

#[test]
fn every_flyer_bears_him_and_sags() {
    let flyers = || fighters().filter(|kind| kind.traits.contains(Traits::FLIES));
    assert!(flyers().count() >= 5);
    check_each(flyers(), |kind| {
        let room = Plan::open(60, 40).block(0, 20, 8, 1, '#').from([120, 320]);
        let mut bench = Bench::for_kind(kind, room);
        bench.run(60, IDLE);
        bench.hide_player();
        let machine = bench.spawn(kind, [190, 250]);
        bench.step(RIGHT.with(Actions::JUMP));
        bench.step(RIGHT.with(Actions::JUMP));
        assert_eq!(mark(&bench), Some(Catch::Anchor));
        bench.step(RIGHT.with(Actions::ROPE));
        bench.until(RIGHT, |bench| {
            is_hanging(bench) && bench.player().position.x > px(150)
        });
        let first = bench.get(machine).position;
        bench.run(60, IDLE);
        let now = bench.get(machine);
        assert!(bench.world.seat.hangs_from(&now) && now.driver == Driver::Ai);
        let sunk = now.position.y - first.y;
        assert!(sunk > px(4) && sunk < px(70), "it sank {sunk}");
        assert!(bench.player().position.y < now.position.y + px(240));
    });
}

#[test]
fn a_flyer_goes_on_moving_and_bombing_with_him_under_it() {
    let room = Plan::open(60, 40).block(0, 20, 8, 1, '#').from([120, 320]);
    let mut bench = Bench::new(room);
    bench.run(60, IDLE);
    let machine = bench.spawn(&flyer::KIND, [190, 250]);
    bench.step(RIGHT.with(Actions::ROPE));
    bench.until(RIGHT, |bench| bench.player().position.x > px(150));
    let first = bench.get(machine).position;
    bench.until(IDLE, |bench| !bench.all(&shots::BOMB).is_empty());
    bench.run(60, IDLE);
    assert!(bench.world.seat.hangs_from(&bench.get(machine)));
    assert!((bench.get(machine).position.x - first.x).abs() > px(8));
}

#[test]
fn every_stalled_machine_reels_him_in_and_is_boarded() {
    check_each(machines(), |kind| {
        let (mut bench, machine) = facing(kind);
        bench.hurt(machine, 99);
        bench.step(IDLE);
        assert_eq!(mark(&bench), Some(Catch::Board));
        bench.step(ROPE);
        let ticks = bench.until(IDLE, |bench| bench.player().handle == machine);
        assert!(ticks < 30 && bench.player().kind == kind);
        assert!(bench.world.output.jolt.freeze > 0 && bench.world.output.jolt.motors().large > 0);
        assert_eq!(bench.times_heard("board"), 1);
    });
}

#[test]
fn without_the_splice_the_rope_leaves_a_stalled_machine_alone() {
    let mut bench = Bench::with_rooms(&[hall()], Gear::WINCH);
    let machine = bench.spawn_idle(&hopper::KIND, [AHEAD, FLOOR]);
    bench.meddle(|cx| cx.with(machine, stalled::park));
    bench.step(IDLE);
    assert_eq!(mark(&bench), None);
}

#[test]
fn a_machine_that_blows_up_or_a_wall_in_the_way_lets_him_go() {
    let (mut bench, machine) = facing(&hopper::KIND);
    bench.hurt(machine, 99);
    bench.edit(machine, |it| it.age = stalled::FUSE - 10);
    bench.step(IDLE);
    bench.step(ROPE);
    bench.until(IDLE, is_hanging);
    assert!(bench.until(IDLE, |bench| !is_hanging(bench)) < 10);
    assert_eq!(*bench.player().kind, hero::KIND);

    // The rope goes through a slot that he does not.
    let slot = Plan::hall(20)
        .block(9, 0, 1, 12, '#')
        .block(9, 13, 1, 1, '#');
    let mut bench = Bench::new(slot.from([START, FLOOR]));
    let machine = bench.spawn_idle(&walker::KIND, [AHEAD, FLOOR]);
    bench.hurt(machine, 99);
    bench.step(IDLE);
    bench.step(ROPE);
    bench.until(IDLE, is_hanging);
    assert!(bench.until(IDLE, |bench| !is_hanging(bench)) <= 61);
    assert!(bench.player().position.x < px(9 * 16));
}

#[test]
fn every_loose_item_comes_to_him() {
    let items = || {
        KINDS
            .iter()
            .copied()
            .filter(|kind| kind.class == Class::Item)
    };
    check_each(
        items().filter(|kind| kind.traits.contains(Traits::BODY)),
        |kind| {
            let (mut bench, item) = facing(kind);
            if bench.world.get(item).is_none() {
                // It is only ever there when the pilot has lost something.
                return assert!(kind.traits.contains(Traits::UNPLACED));
            }
            assert_eq!(mark(&bench), Some(Catch::Fetch));
            bench.step(ROPE);
            bench.run(40, IDLE);
            let place = bench.world.get(item).map(|it| it.position.x);
            assert!(place.is_none_or(|x| x < px(START + 12)));
        },
    );
    for (kind, gain) in [(&scrap::KIND, (scrap::WORTH, 0)), (&key::KIND, (0, 1))] {
        let (mut bench, _) = facing(kind);
        bench.step(ROPE);
        bench.run(40, IDLE);
        assert_eq!((bench.pilot().scrap, bench.pilot().keys), gain);
    }
}

#[test]
fn no_enemy_steals_a_throw_at_a_grip() {
    let up_right = Controls::steering(1, -1);
    check_each(fighters(), |kind| {
        for aim in [IDLE, RIGHT, up_right, up_right.with(Actions::AIM)] {
            let room = Plan::hall(20).block(10, 6, 3, 1, 'G').from([START, FLOOR]);
            let mut bench = Bench::for_kind(kind, room);
            bench.hide_player();
            // One is right on the line, and one is nearer.
            for feet in [[START + 44, FLOOR - 64], [START + 50, FLOOR]] {
                bench.spawn_idle(kind, feet);
            }
            bench.step(aim.with(Actions::ROPE));
            assert_eq!(mark(&bench), Some(Catch::Grip));
            bench.until(IDLE, is_hanging);
            assert!(bench.world.seat.rope.pivot().y < px(7 * 16 + 8));
            assert_eq!(bench.world.seat.anchor, None);
        }
    });
}

#[test]
fn aiming_level_takes_a_machine_under_a_grip() {
    let mut bench = Bench::new(Plan::hall(20).block(10, 6, 3, 1, 'G').from([START, FLOOR]));
    bench.spawn_idle(&hopper::KIND, [AHEAD, FLOOR]);
    bench.step(IDLE);
    assert_eq!(mark(&bench), Some(Catch::Grip));
    bench.step(IDLE.with(Actions::AIM));
    assert_eq!(mark(&bench), Some(Catch::Yank));
}

#[test]
fn a_torn_shield_stays_off_and_stops_nothing() {
    let (mut bench, machine) = facing(&walker::KIND);
    bench.edit(machine, |it| it.facing = -1);
    bench.run(40, ATTACK);
    assert_eq!(bench.get(machine).health, walker::KIND.health);
    bench.run(30, IDLE);
    throw(&mut bench);
    bench.until(IDLE, |bench| bench.the(&plate::KIND).is_grounded());
    bench.until(ATTACK, |bench| *bench.get(machine).kind == stalled::KIND);
    bench.run(20, IDLE);
    bench.step(ROPE);
    bench.until(IDLE, |bench| bench.player().handle == machine);
    assert!(!bench.player().traits.contains(Traits::PLATED));
}

#[test]
fn what_is_yanked_bowls_into_its_friends_takes_double_and_dies_as_itself() {
    check_each(fighters(), |kind| {
        let (mut bench, machine) = facing(kind);
        if mark(&bench) != Some(Catch::Yank) {
            return;
        }
        throw(&mut bench);
        let way = bench.get(machine).position + bench.get(machine).velocity * 6;
        let friend = bench.spawn_idle(&flyer::KIND, [0, 0]);
        bench.edit(friend, |it| it.teleport(way + Vec2::px(0, 4)));
        bench.run(12, IDLE);
        assert!(bench.get(friend).health < flyer::KIND.health);

        bench.hurt(machine, 1);
        let left = bench.world.get(machine).map_or(0, |it| it.health);
        assert_eq!(left, (kind.health - 2).max(0));
        bench.hurt(machine, 99);
        let after = bench.get(machine);
        assert_eq!(after.former, kind);
        assert_eq!(
            *after.kind == stalled::KIND,
            machines().any(|it| it == kind)
        );
    });
}
