//! Rules 6 to 9: pools, the table, transformation and spawning.

use std::collections::HashSet;

use hawser::actors::guns;
use hawser::actors::hawser::{self as hero, wheel};
use hawser::actors::machines::{egg, mite, stalled, tank, walker, wreck};
use hawser::actors::workshop::ringmaster;
use hawser::actors::{KINDS, effects, shots};
use hawser::data::{Class, Name, Placement};
use hawser::math::{Vec2, px};
use hawser::world::{Gear, Kind};

use hawser::actors::CAST;
use hawser::data::Place;
use hawser::world::{Driver, Particles, Pilot, World};

use crate::bench::*;

static FILLER: Kind = Kind::new("filler", Class::Effect, [2, 2]);

fn fill(bench: &mut Bench, class: Class) {
    bench.meddle(|cx| while cx.spawn_in(class, &FILLER, Vec2::px(20, 20)).is_some() {});
    assert_eq!(bench.world.room.count(class), class.capacity());
}

/// Holds the attack button for five seconds, and counts the shots that appear.
fn shots_fired(bench: &mut Bench) -> usize {
    let mut seen = HashSet::new();
    for _ in 0..300 {
        bench.step(ATTACK);
        seen.extend(
            bench
                .world
                .actors(Class::PlayerShot)
                .map(|shot| shot.handle),
        );
    }
    seen.len()
}

#[test]
fn with_every_other_class_full_the_player_fires_at_full_rate() {
    for (index, (weapon, pellets)) in guns::GUNS.iter().zip([1, 5, 1]).enumerate() {
        let mut bench = Bench::new(hall());
        bench.edit(bench.player().handle, |hawser| hawser.weapon = index as u8);
        Class::ALL
            .into_iter()
            .filter(|&class| class != Class::PlayerShot)
            .for_each(|class| fill(&mut bench, class));
        assert_eq!(
            shots_fired(&mut bench),
            300_usize.div_ceil(weapon.cooldown.into()) * pellets
        );
    }
}

#[test]
fn a_borrowed_machine_fires_from_the_players_slots() {
    let mut bench = Bench::new(hall());
    bench.board(&walker::KIND);
    fill(&mut bench, Class::EnemyShot);
    assert_eq!(shots_fired(&mut bench), 300_usize.div_ceil(28));
}

#[test]
fn a_stale_handle_finds_nothing_however_often_its_slot_is_reused() {
    let mut bench = Bench::new(hall());
    bench.meddle(|cx| {
        let first = cx.spawn(&walker::KIND, Vec2::ZERO).unwrap().handle;
        cx.remove(first);
        for _ in 0..70_000 {
            let next = cx.spawn(&walker::KIND, Vec2::ZERO).unwrap().handle;
            assert_eq!(next.slot(), first.slot());
            assert!(cx.get(first).is_none() && cx.get_mut(first).is_none());
            cx.remove(first);
            assert!(
                cx.get(next).is_some(),
                "removing by a stale handle must do nothing"
            );
            cx.remove(next);
        }
    });
}

#[test]
fn the_crowd_is_kept_up_while_its_machines_stall_and_blow_up() {
    let assets = GAME.assets(Name::of("workshop")).unwrap();
    let mut world = Box::new(World::new());
    world.start(Pilot::new(Place::start_of(
        Name::of("workshop"),
        Name::of("crowd"),
    )));
    let lever = assets
        .area
        .placements
        .iter()
        .find(|it| it.kind == ringmaster::KIND.id);
    let wanted = 3 * ringmaster::KIND.property(lever.unwrap(), "scale") as usize;
    let (mut wrecks, mut was_short) = (HashSet::new(), false);
    for tick in 0..900 {
        world.tick(IDLE, &CAST, &assets, &mut Default::default());
        let machines = || world.actors(Class::Machine);
        wrecks.extend(
            machines()
                .filter(|it| *it.kind == wreck::KIND)
                .map(|it| it.handle),
        );
        let fighting: Vec<_> = machines().filter(|it| it.driver == Driver::Ai).collect();
        assert!(fighting.iter().all(|it| it.health <= it.kind.health));
        // However many one blast takes, the next tick replaces them.
        let is_short = tick >= 60 && fighting.len() < wanted;
        assert!(
            !(is_short && was_short),
            "{} at tick {tick}",
            fighting.len()
        );
        was_short = is_short;
    }
    assert!(wrecks.len() >= 8, "{} blew up", wrecks.len());
}

hawser::state! {
    struct Tally { count: u16 }
}

#[test]
fn state_starts_at_zero_in_each_kind_unless_it_is_kept() {
    let mut bench = Bench::new(hall());
    let handle = bench.spawn(&walker::KIND, [250, FLOOR]);
    let counts = bench.meddle(|cx| {
        cx.with(handle, |me, cx| {
            Tally::of_mut(me).count += 300;
            cx.transform_keeping_state(me, &stalled::KIND);
            let kept = Tally::of(me).count;
            cx.transform(me, &walker::KIND);
            (kept, Tally::of(me).count)
        })
    });
    assert_eq!(counts, Some((300, 0)));
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "Tally belongs to another kind")]
fn one_kind_cannot_read_the_state_of_another() {
    Tally::of(&Bench::new(hall()).player());
}

#[test]
fn every_row_of_the_table_is_sound() {
    let names: HashSet<_> = KINDS.iter().map(|kind| kind.id).collect();
    assert_eq!(names.len(), KINDS.len(), "two kinds share a name");
    for kind in KINDS {
        assert_eq!(kind.id, Name::of(kind.name));
        assert!(
            kind.properties.len() <= Placement::PROPERTIES,
            "{} has too many properties",
            kind.name
        );
    }
}

#[test]
fn a_machine_turns_into_an_explosion_in_its_own_slot() {
    let mut bench = Bench::new(hall());
    let machine = bench.spawn(&walker::KIND, [250, FLOOR]);
    bench.hurt(machine, 99);
    assert_eq!(*bench.get(machine).kind, stalled::KIND);
    assert_eq!(
        bench.until(IDLE, |bench| *bench.get(machine).kind == wreck::KIND),
        5 * 60
    );
    assert!(bench.world.room.frobs.get(machine).is_none());
    bench.until(IDLE, |bench| bench.world.get(machine).is_none());
}

#[test]
fn hawser_turns_into_the_wheel_and_back_where_there_is_room() {
    let mut bench = Bench::new(Plan::hall(20).block(9, 12, 5, 1, '#').from([START, FLOOR]));
    let hawser = bench.player().handle;
    bench.tap(MORPH);
    assert_eq!(
        (bench.get(hawser).kind, bench.get(hawser).feet().y),
        (&wheel::KIND, px(FLOOR))
    );
    bench.until(RIGHT, |bench| bench.player().position.x > 160);
    bench.tap(MORPH);
    assert_eq!(
        *bench.get(hawser).kind,
        wheel::KIND,
        "the tunnel is too low"
    );
    bench.until(RIGHT, |bench| bench.player().position.x > 240);
    bench.tap(MORPH);
    assert_eq!(*bench.get(hawser).kind, hero::KIND);
}

#[test]
fn the_wheel_needs_its_upgrade() {
    let mut bench = Bench::with_rooms(&[hall()], Gear::empty());
    bench.step(MORPH);
    assert_eq!(*bench.player().kind, hero::KIND);
}

#[test]
fn an_egg_hatches_in_its_own_slot_when_someone_comes_near() {
    let mut bench = Bench::new(hall());
    let egg = bench.spawn(&egg::KIND, [280, FLOOR]);
    bench.run(120, IDLE);
    assert_eq!(*bench.get(egg).kind, egg::KIND);
    bench.until(RIGHT, |bench| *bench.get(egg).kind == mite::KIND);
}

#[test]
fn a_shell_trails_smoke_and_a_wreck_bursts_in_a_chain() {
    let mut bench = Bench::new(hall());
    let tank = bench.board(&tank::KIND);
    bench.run(40, IDLE);
    bench.run(20, ATTACK);
    assert!(bench.all(&shots::SHELL).len() == 1 && bench.particles(&effects::SMOKE).len() >= 3);

    bench.run(90, IDLE);
    bench.hurt(tank, 99);
    let mut burst_ticks = Vec::new();
    for tick in 0..30 {
        bench.step(IDLE);
        burst_ticks.extend(
            bench
                .particles(&effects::BURST)
                .iter()
                .filter(|&&age| age == 1)
                .map(|_| tick),
        );
    }
    assert_eq!(burst_ticks, [6, 13, 20]);
}

#[test]
fn a_shower_of_effects_asks_for_room_first() {
    let mut bench = Bench::new(hall());
    bench.meddle(|cx| {
        while cx.room.particles.count() + 6 <= Particles::CAPACITY {
            effects::puff(cx, &effects::SMOKE, Vec2::ZERO, Vec2::ZERO);
        }
        effects::scatter(cx, &effects::DEBRIS, Vec2::px(50, 50), 8, px(2));
    });
    assert!(bench.particles(&effects::DEBRIS).is_empty());
}

#[test]
fn particles_go_out_oldest_first_and_their_room_is_used_again() {
    let kinds = [&effects::SPARK, &effects::EMBER, &effects::DUST];
    let (mut bench, mut ages) = (Bench::new(hall()), [const { Vec::new() }; 3]);
    let mut refused = 0;
    for tick in 0..400 {
        for index in (0..tick % 97).map(|made| (made + tick) % 3) {
            bench.meddle(|cx| effects::puff(cx, kinds[index], Vec2::ZERO, Vec2::ZERO));
            if ages.iter().map(Vec::len).sum::<usize>() < Particles::CAPACITY {
                ages[index].push(0);
            } else {
                refused += 1;
            }
        }
        bench.step(IDLE);
        for (kind, ages) in kinds.iter().zip(&mut ages) {
            ages.iter_mut().for_each(|age| *age += 1);
            ages.retain(|&age| age < kind.life);
            assert_eq!(bench.particles(kind), *ages);
        }
    }
    assert!(refused > 0);
}
