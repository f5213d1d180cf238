//! The Gunship, on its own pad.

use hawser::actors::fixtures::barrier;
use hawser::actors::machines::{stalled, tank};
use hawser::actors::parts::beaten;
use hawser::actors::proving_ground::{barrage, escort, gunship};
use hawser::actors::shots;
use hawser::data::{Class, Name};
use hawser::input::{Actions, Controls};
use hawser::math::{Vec2, floor, px};
use hawser::world::{Actor, Catch, Force, Hit, Traits};

use crate::bench::*;

const PAD: i32 = 304;

fn ship(bench: &Bench) -> Actor {
    bench.get(bench.world.output.boss.expect("a fight"))
}

fn put(bench: &mut Bench, x: i32) {
    bench.edit(bench.player().handle, |unit| {
        unit.teleport(Vec2::px(x, PAD) - Vec2::px(0, floor(unit.half.y)));
    });
}

/// Hawser in the middle of the pad, as the Gunship begins to rise.
fn arena(signals: &[&str]) -> Bench {
    let mut bench = Bench::in_arena("proving_ground", "pad", signals);
    put(&mut bench, 280);
    bench.until(IDLE, |bench| bench.world.output.boss.is_some());
    bench
}

fn await_entrance(bench: &mut Bench) -> usize {
    bench.until(IDLE, |bench| ship(bench).traits.contains(Traits::TARGET))
}

fn strike(bench: &mut Bench, damage: i16, force: Force) -> bool {
    let hit = Hit {
        damage,
        push: Vec2::ZERO,
        piercing: true,
        force,
        by_player: false,
        is_smuggled: false,
    };
    let ship = ship(bench).handle;
    bench.meddle(|cx| cx.hit(ship, hit))
}

/// Waits for an escort to reach its post, and stalls it.
fn stall_escort(bench: &mut Bench) -> Actor {
    let is_posted = |it: &Actor| it.wind_up > 0;
    bench.until(IDLE, |bench| bench.all(&escort::KIND).iter().any(is_posted));
    let escort = bench.the(&escort::KIND).handle;
    bench.hurt(escort, escort::KIND.health);
    bench.get(escort)
}

fn towards(bench: &Bench, other: &Actor) -> Controls {
    match other.position.x < bench.player().position.x {
        true => LEFT,
        false => RIGHT,
    }
}

/// The player at its controls, in the middle of the pad.
fn driven() -> Bench {
    let mut bench = arena(&["stripped"]);
    bench.hide_player();
    await_entrance(&mut bench);
    bench.run(2, IDLE);
    while ship(&bench).health > 0 {
        assert!(strike(&mut bench, 1, Force::Ram));
    }
    bench.run(90, IDLE);
    let beaten = bench.the(&beaten::KIND);
    assert!(beaten.is_grounded());
    put(&mut bench, floor(beaten.position.x));
    bench.tap(ATTACK);
    assert_eq!(bench.player().kind, &gunship::STRIPPED);
    bench
}

#[test]
fn its_entrance_is_short_harmless_and_named() {
    let mut bench = arena(&[]);
    assert!(ship(&bench).bounds().min.y > PAD);
    assert!((90..=180).contains(&await_entrance(&mut bench)));
    assert_eq!(bench.times_heard("boss_enter"), 1);
    assert_eq!(bench.times_heard("hurt"), 0);
}

#[test]
fn it_yields_to_shells_then_wrecks_the_tank_and_yields_to_no_gun() {
    let mut bench = arena(&[]);
    let unit = bench.board(&tank::KIND);
    await_entrance(&mut bench);
    assert!(!strike(&mut bench, 1, Force::Shot));
    for _ in 0..gunship::MOST_SITTING_HITS {
        assert!(strike(&mut bench, 4, Force::Shell));
    }
    assert!(!strike(&mut bench, 4, Force::Shell), "the tank stayed put");
    while bench.all(&gunship::STRIPPED).is_empty() {
        assert!(!bench.world.is_raised(Name::of("stripped")));
        bench.edit(unit, |tank| tank.velocity.x = tank.ahead(px(1)));
        bench.step(IDLE);
        assert!(strike(&mut bench, 4, Force::Shell));
    }
    assert!(bench.world.is_raised(Name::of("stripped")));

    bench.until(IDLE, |bench| !bench.all(&escort::KIND).is_empty());
    let is_tank = |it: &Actor| *stalled::working_kind(it) == tank::KIND;
    assert!(!bench.world.everyone().any(is_tank));
    for force in [Force::Shot, Force::Blast, Force::Shell] {
        assert!(!strike(&mut bench, 1, force));
    }
}

#[test]
fn it_announces_three_attacks_and_a_shell_turns_its_charge() {
    let mut bench = arena(&[]);
    let unit = bench.board(&tank::KIND);
    let (mut warning, mut attacks, mut bolts, mut marks) = (0, 0, 0, 0);
    while attacks < 4 {
        bench.edit(unit, |tank| tank.health = tank::KIND.health);
        bench.step(IDLE);
        let buttons = ship(&bench).input.buttons;
        if buttons.pressed(Actions::ATTACK | Actions::JUMP) {
            assert!(warning >= 50);
            attacks += 1;
        }
        warning = (warning + 1) * i32::from(buttons.held(Actions::WIND_UP));
        bolts += bench.all(&shots::BOLT).len();
        marks += bench.all(&barrage::RANGING_SHOT).len();
        assert!(bench.world.room.clock < 3000, "stuck after {attacks}");
    }
    assert!(bolts > 0 && marks > 0);

    let fire = towards(&bench, &ship(&bench)).with(Actions::ATTACK | Actions::AIM);
    bench.run(70, fire);
    assert_eq!(bench.times_heard("boss_slam"), 1);
    assert_eq!(bench.get(unit).health, tank::KIND.health);
}

#[test]
fn it_does_not_stay_on_the_side_that_a_tank_is_shelling() {
    let mut bench = arena(&[]);
    bench.board(&tank::KIND);
    await_entrance(&mut bench);
    put(&mut bench, 340);
    let fire = Controls::steering(1, -1).with(Actions::ATTACK | Actions::AIM);
    bench.until(fire, |bench| ship(bench).health < gunship::KIND.health);
    let is_behind = |bench: &Bench| ship(bench).bounds().max.x < bench.player().position.x;
    assert!(bench.until(fire, is_behind) < 300);
}

#[test]
fn a_stalled_escort_is_out_of_reach_of_a_jump_and_another_comes() {
    let mut bench = arena(&["stripped"]);
    bench.hide_player();
    let escort = stall_escort(&mut bench);
    put(&mut bench, floor(escort.position.x));
    for tick in 0..stalled::FUSE {
        bench.step(if tick % 60 < 50 {
            UP.with(Actions::JUMP)
        } else {
            UP
        });
        assert_eq!(bench.reticle(), None, "at tick {tick}");
    }
    assert_ne!(stall_escort(&mut bench).handle, escort.handle);
}

#[test]
fn four_escorts_roped_and_thrown_bring_it_down() {
    let mut bench = arena(&["stripped"]);
    for left in (0..4).rev() {
        bench.until(IDLE, |bench| bench.player().is_grounded());
        bench.hide_player();
        put(&mut bench, 400);
        let escort = stall_escort(&mut bench);
        let mut aim = towards(&bench, &escort).with(Actions::AIM);
        aim.steer.y = UP.steer.y;
        bench.until(aim, |bench| bench.world.seat.catch == Catch::Board);
        bench.step(aim.with(Actions::ROPE));
        bench.until(IDLE, |bench| *bench.player().kind == escort::KIND);
        bench.hide_player();

        let target = ship(&bench).handle;
        let way = |bench: &Bench| bench.get(target).position - bench.player().position;
        while !way(&bench).is_inside(Vec2::px(80, 16)) || bench.player().age < 16 {
            let way = way(&bench).floor();
            bench.step(Controls::steering(way.x, way.y / 8));
        }
        bench.step(MORPH);
        let health = gunship::MISSILE_DAMAGE * left;
        bench.until(IDLE, |bench| bench.get(target).health == health);
        bench.run(4, IDLE);
        assert_eq!(bench.get(escort.handle).health, 0, "it goes off");
    }
    assert_eq!(*bench.the(&beaten::KIND).former, gunship::STRIPPED);
}

#[test]
fn its_guns_and_its_ram_each_break_both_bulkheads() {
    for attack in [Actions::ATTACK, Actions::JUMP] {
        let mut bench = driven();
        let standing = |bench: &Bench| {
            let all = bench.world.everyone().chain(bench.world.sleepers());
            all.filter(|it| *it.kind == barrier::KIND).count()
        };
        for (side, height, left) in [(RIGHT, 264, 1), (LEFT, 152, 0)] {
            while (bench.player().position.y - px(height)).abs() > px(8) {
                let rise = height - floor(bench.player().position.y);
                bench.step(Controls::steering(0, rise));
            }
            bench.run(220, side);
            bench.run(60, side.with(attack));
            assert_eq!(standing(&bench), left, "with {attack:?}");
            bench.run(20, IDLE);
        }
        bench.tap(MORPH);
        bench.assert_nothing_is_in_a_wall();
        bench.until(IDLE, |bench| bench.world.is_raised(Name::of("gunship")));
    }
}

#[test]
fn its_rockets_smash_what_the_range_drops_and_the_rest_goes_with_it() {
    let mut bench = driven();
    bench.step(DOWN.with(Actions::ATTACK));
    let rockets = bench.world.actors(Class::PlayerShot);
    assert!(
        rockets
            .filter(|it| *it.kind == barrage::RANGING_SHOT)
            .count()
            >= 2
    );
    let is_enemy = |it: &Actor| it.owner.is_some() && it.health > 0;
    let enemies = |bench: &Bench| {
        bench
            .world
            .actors(Class::Machine)
            .filter(|it| is_enemy(it))
            .count()
    };
    bench.run(400, IDLE);
    assert_eq!(enemies(&bench), 5);
    bench.run(400, DOWN.with(Actions::ATTACK));
    assert!(bench.times_heard("stall") > 0);
    bench.tap(MORPH);
    bench.run(10, IDLE);
    assert_eq!(enemies(&bench), 0);
}
