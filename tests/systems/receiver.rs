//! The Receiver, in its own hall.

use hawser::actors::counting_house::receiver::{self, ACT_HEALTH, Act};
use hawser::actors::counting_house::{arm, auditor, clerk, ink, silverfish};
use hawser::actors::fixtures::barrier;
use hawser::actors::items::kit;
use hawser::actors::parts::beaten;
use hawser::actors::shots;
use hawser::data::Name;
use hawser::input::{Actions, Controls};
use hawser::math::{Vec2, floor};
use hawser::world::{Actor, Catch, Force, Hit, Traits};

use crate::bench::*;

const MIDDLE: i32 = 272;

fn head(bench: &Bench) -> Actor {
    bench.the(&receiver::KIND)
}

fn is_sealed(bench: &Bench) -> bool {
    head(bench).traits.contains(Traits::PLATED)
}

fn put(bench: &mut Bench, x: i32) {
    bench.edit(bench.player().handle, |unit| {
        unit.teleport(Vec2::px(x, FLOOR - floor(unit.half.y)));
    });
}

/// Hawser on the floor as it wakes, with the acts that `signals` end already won.
fn arena(signals: &[&str]) -> Bench {
    let mut bench = Bench::in_arena("counting_house", "receiver", signals);
    bench.until(IDLE, |bench| bench.world.output.boss.is_some());
    bench
}

/// Throws the rope along `aim` from `x`, once that would make the `catch`.
fn rope(bench: &mut Bench, x: i32, aim: Controls, catch: Catch) {
    put(bench, x);
    let aim = aim.with(Actions::AIM);
    bench.step(aim);
    assert_eq!(bench.world.seat.catch, catch);
    bench.step(aim.with(Actions::ROPE));
    bench.run(16, IDLE);
}

fn unseal(bench: &mut Bench) {
    bench.until(IDLE, is_sealed);
    rope(bench, floor(head(bench).position.x), UP, Catch::Tear);
    assert!(!is_sealed(bench));
}

/// Deals such a hit every few ticks for `ticks`, or until the act changes. Returns what they took.
fn pelt(bench: &mut Bench, ticks: usize, force: Force) -> i16 {
    let before = head(bench);
    let hit = Hit {
        damage: 5,
        push: Vec2::px(1, 0),
        piercing: true,
        force,
        by_player: true,
        is_smuggled: false,
    };
    for _ in 0..ticks / 10 {
        bench.run(10, IDLE);
        bench.meddle(|cx| cx.hit(before.handle, hit));
        let now = bench.get(before.handle);
        if now.health == 0 || Act::of(&now) != Act::of(&before) {
            break;
        }
    }
    before.health - bench.get(before.handle).health
}

/// The player at its controls.
fn driven() -> Bench {
    let mut bench = arena(&["glass", "carriage"]);
    bench.hide_player();
    unseal(&mut bench);
    assert_eq!(pelt(&mut bench, 3000, Force::Blast), ACT_HEALTH);
    let x = floor(bench.the(&beaten::KIND).position.x);
    put(&mut bench, x);
    bench.run(2, IDLE);
    bench.tap(ATTACK);
    assert_eq!(bench.player().kind, &receiver::KIND);
    bench
}

#[test]
fn its_entrance_is_harmless_and_named_once_and_every_attack_is_announced() {
    let mut bench = arena(&[]);
    put(&mut bench, MIDDLE);
    let ticks = bench.until(IDLE, |bench| bench.times_heard("windup") > 0);
    assert!(ticks < 240);
    assert_eq!(bench.times_heard("boss_slam"), 2);
    assert_eq!(bench.times_heard("boss_enter"), 1);
    assert_eq!(bench.times_heard("hurt"), 0);

    for signals in [&[][..], &["glass"], &["glass", "carriage"]] {
        let (mut bench, mut warning, mut attacks) = (arena(signals), 0, 0);
        bench.hide_player();
        for _ in 0..1200 {
            bench.step(IDLE);
            let buttons = head(&bench).input.buttons;
            if buttons.pressed(Actions::ATTACK | Actions::JUMP) {
                assert!(warning >= 50);
                attacks += 1;
            }
            warning = (warning + 1) * i32::from(buttons.held(Actions::WIND_UP));
        }
        assert!(attacks >= 4);
    }
}

#[test]
fn no_act_can_be_won_until_the_rope_has_torn_its_seal() {
    for signals in [&[][..], &["glass"], &["glass", "carriage"]] {
        let mut bench = arena(signals);
        bench.until(IDLE, is_sealed);
        bench.board(&auditor::KIND);
        bench.hide_player();
        for force in [Force::Shot, Force::Blast, Force::Crush, Force::Ram] {
            assert_eq!(pelt(&mut bench, 400, force), 0);
        }
    }
}

#[test]
fn in_the_first_act_only_its_own_hand_floors_it() {
    let mut bench = arena(&[]);
    bench.hide_player();
    unseal(&mut bench);
    for force in [Force::Shot, Force::Blast, Force::Ram] {
        assert_eq!(pelt(&mut bench, 400, force), 0);
    }
    let stuck = |bench: &Bench| {
        let mut hands = bench.all(&arm::KIND).into_iter();
        hands.find(|hand| hand.traits.contains(Traits::TARGET) && hand.age < 10)
    };
    while Act::of(&head(&bench)) == Act::Hand {
        put(&mut bench, MIDDLE);
        bench.until(IDLE, |bench| stuck(bench).is_some());
        let (x, health) = (
            floor(stuck(&bench).unwrap().position.x),
            head(&bench).health,
        );
        rope(&mut bench, x - 60, RIGHT, Catch::Yank);
        assert!(bench.until(IDLE, |bench| head(bench).health < health) < 40);
        if Act::of(&head(&bench)) == Act::Hand {
            assert!(pelt(&mut bench, 40, Force::Shot) > 0);
        }
    }
    assert_eq!(head(&bench).health, 2 * ACT_HEALTH);
    assert_eq!(bench.all(&kit::KIND).len(), 1);

    // An act that was won is not fought again after dying.
    bench.meddle(|cx| cx.room.travel(cx.room.entrance));
    bench.run(20, IDLE);
    assert!(bench.world.room.clock < 20);
    assert_eq!(head(&bench).health, 2 * ACT_HEALTH);
}

#[test]
fn the_second_act_yields_only_to_an_auditor_and_the_third_to_a_blast() {
    let mut bench = arena(&["glass"]);
    bench.hide_player();
    unseal(&mut bench);
    assert_eq!(pelt(&mut bench, 600, Force::Blast), 0);
    let sent = bench.the(&auditor::KIND).handle;
    bench.meddle(|cx| cx.remove(sent));
    bench.step(IDLE);
    bench.board(&auditor::KIND);
    bench.hide_player();
    for _ in 0..200 {
        let way = head(&bench).position - bench.player().position;
        if head(&bench).health > ACT_HEALTH {
            bench.run(20, if way.x < 0 { LEFT } else { RIGHT });
            bench.tap(ATTACK);
        }
    }
    assert_eq!(head(&bench).health, ACT_HEALTH);

    bench.tap(MORPH);
    bench.hide_player();
    bench.run(60, IDLE);
    unseal(&mut bench);
    assert_eq!(pelt(&mut bench, 600, Force::Shot), 0);
    assert_eq!(pelt(&mut bench, 3000, Force::Blast), ACT_HEALTH);
}

#[test]
fn red_ink_warns_and_then_burns_the_whole_floor_but_not_one_who_hangs_from_its_head() {
    let mut bench = arena(&[]);
    bench.hide_player();
    unseal(&mut bench);
    bench.until(IDLE, |bench| !bench.all(&ink::KIND).is_empty());
    bench.edit(bench.player().handle, |it| it.traits.insert(Traits::TARGET));
    let bystanders = [110, 434].map(|x| bench.spawn_idle(&silverfish::KIND, [x, FLOOR]));
    let x = floor(head(&bench).position.x);
    rope(&mut bench, x, UP, Catch::Anchor);
    let left = |bench: &Bench| bench.all(&silverfish::KIND).len();
    let warning = 18 + bench.until(UP, |bench| left(bench) < bystanders.len());
    assert!(warning >= usize::from(ink::WARNING_TICKS) - 2);
    bench.run(2, IDLE);
    assert_eq!(left(&bench), 0);
    assert_eq!(bench.times_heard("hurt"), 0);
}

#[test]
fn its_bolts_its_stamps_and_its_ram_each_break_both_bulkheads() {
    for attack in [ATTACK, DOWN.with(Actions::ATTACK), JUMP] {
        let mut bench = driven();
        for (side, left) in [(RIGHT, 1), (LEFT, 0)] {
            bench.run(30, DOWN);
            bench.run(140, side);
            bench.run(60, attack);
            let all = bench.world.everyone().chain(bench.world.sleepers());
            let standing = all.filter(|it| *it.kind == barrier::KIND).count();
            assert_eq!(standing, left, "with {attack:?}");
        }
        bench.tap(MORPH);
        bench.assert_nothing_is_in_a_wall();
    }
}

#[test]
fn it_answers_at_once_its_staff_go_up_with_it_and_the_bill_can_be_paid() {
    let mut bench = driven();
    bench.step(ATTACK);
    assert!(
        bench
            .all(&shots::BOLT)
            .iter()
            .filter(|it| it.age <= 1)
            .count()
            >= 3
    );
    bench.until(IDLE, |bench| !bench.all(&clerk::KIND).is_empty());
    bench.run(20, IDLE);
    bench.tap(UP.with(Actions::ATTACK));
    assert_eq!(bench.all(&ink::KIND).len(), 1);
    bench.until(IDLE, |bench| bench.times_heard("stall") > 0);

    bench.until(IDLE, |bench| !bench.world.seat.is_borrowing());
    bench.hide_player();
    bench.until(IDLE, |bench| {
        bench.world.is_raised(Name::of("receiver_down"))
    });
    bench.run(2, IDLE);
    assert!(bench.all(&clerk::KIND).is_empty());
    bench.run(400, IDLE);
    put(&mut bench, MIDDLE - 60);
    bench.step(IDLE);
    bench.until(RIGHT, |bench| bench.reticle() == Some("Pay one rivet"));
    bench.tap(ATTACK);
    assert!(bench.world.is_raised(Name::of("paid")));
}
