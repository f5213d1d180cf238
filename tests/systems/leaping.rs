//! Rule 23: leaving a machine is a move.

use hawser::actors::hawser::{self as hero, rider};
use hawser::actors::machines::{crawler, stalled, tank, turret, walker};
use hawser::data::Name;
use hawser::input::recording::Recording;
use hawser::math::{Vec2, px};
use hawser::scenes::{Game, Inputs, Requests};
use hawser::world::{Catch, Handle, Kind, Status, Traits};

use crate::bench::*;

/// Hawser in a `kind` that is in the air under a long grip, going right at `speed`.
fn aloft(kind: &'static Kind, speed: i32) -> (Bench, Handle) {
    let room = Plan::hall(40).block(0, 0, 40, 1, 'G').from([START, FLOOR]);
    let mut bench = Bench::for_kind(kind, room);
    let machine = bench.spawn(kind, [START, 130]);
    bench.meddle(|cx| cx.with(machine, rider::board));
    bench.step(IDLE);
    bench.edit(machine, |it| it.velocity = Vec2::px(speed, 0));
    (bench, machine)
}

fn movers() -> impl Iterator<Item = &'static Kind> {
    machines().filter(|kind| kind.traits.contains(Traits::BODY))
}

#[test]
fn he_leaves_every_machine_with_its_speed_and_a_jump_and_can_rope_at_once() {
    check_each(movers(), |kind| {
        let (mut bench, machine) = aloft(kind, 3);
        bench.step(MORPH);
        let (hawser, left) = (bench.player(), bench.get(machine));
        assert_eq!((hawser.kind, left.kind), (&hero::KIND, &stalled::KIND));
        assert!(left.velocity.x > px(1) && hawser.velocity.x == left.velocity.x);
        assert!(hawser.velocity.y <= hero::KIND.gravity - hero::GAIT.jump_speed);

        bench.step(ROPE);
        assert_eq!(bench.world.seat.catch, Catch::Grip);
        let hangs = |bench: &Bench| bench.player().status.contains(Status::INACTIVE);
        assert!(bench.until(IDLE, hangs) < 8);
        assert_eq!(
            bench.get(machine).velocity.x,
            left.velocity.x,
            "it flies on"
        );
    });
}

/// What a `kind` that is left at `speed` takes from a tank in its way.
fn blow(kind: &'static Kind, speed: i32) -> i16 {
    let (mut bench, machine) = aloft(kind, 0);
    bench.step(MORPH);
    bench.edit(machine, |it| it.velocity = Vec2::px(speed, 0));
    let victim = bench.spawn_idle(&turret::KIND, [0, 0]);
    let ahead = bench.get(machine).position + Vec2::new(kind.half.x + px(12), px(0));
    bench.edit(victim, |it| (it.position, it.health) = (ahead, 1000));
    bench.run(90, IDLE);
    assert_eq!(bench.times_heard("ram"), 1, "it hits once");
    1000 - bench.get(victim).health
}

#[test]
fn every_machine_that_is_left_hurts_by_its_weight_and_its_speed() {
    check_each(movers(), |kind| {
        let [slow, fast] = [2, 6].map(|speed| blow(kind, speed));
        assert!(slow > 0 && fast > slow, "{slow}, {fast}");
    });
    let by_weight = [&crawler::KIND, &walker::KIND, &tank::KIND].map(|kind| blow(kind, 2));
    assert!(
        by_weight.is_sorted_by(|light, heavy| light < heavy),
        "{by_weight:?}"
    );
}

#[test]
fn one_that_is_left_at_rest_hurts_nothing() {
    let mut bench = Bench::new(hall());
    let machine = bench.board(&walker::KIND);
    bench.run(30, IDLE);
    bench.step(MORPH);
    let victim = bench.spawn_idle(&walker::KIND, [START + 16, FLOOR]);
    bench.run(30, IDLE);
    assert_eq!(bench.get(victim).health, walker::KIND.health);
    assert!(stalled::awaits_driver(&bench.get(machine)));
}

#[test]
fn swing_board_drive_leave_and_swing_again_needs_no_tick_on_the_ground() {
    let recording = Recording::parse(include_str!("../recordings/workshop.rec")).unwrap();
    let (mut game, mut flight, mut flights) = (Box::new(Game::new()), String::new(), Vec::new());
    game.start_in(Name::of("workshop"), Name::of("bench"));
    for pad in recording.pads() {
        let (inputs, assets) = (Inputs::from(pad), GAME.assets(game.area()).unwrap());
        game.tick(&inputs, &assets, &mut Requests::default());
        let Some(world) = game.play().map(|play| play.world()) else {
            continue;
        };
        let doing = match world.player() {
            Some(me) if me.is_grounded() => {
                flights.push(std::mem::take(&mut flight));
                continue;
            }
            Some(_) if world.seat.is_borrowing() => 'D',
            Some(me) if me.status.contains(Status::INACTIVE) && me.velocity.x != 0 => 'R',
            _ => '-',
        };
        if !flight.ends_with(doing) {
            flight.push(doing);
        }
    }
    // On the rope, driving, in the air, and on the rope again.
    let is_chain = |flight: &String| {
        let (before, after) = flight.split_once('D').unwrap_or_default();
        before.contains('R') && after.starts_with("-R")
    };
    assert!(flights.iter().any(is_chain));
}
