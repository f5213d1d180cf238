//! Rule 20: what each frobbable thing does, and why it refuses.

use hawser::actors::fixtures::cargo;
use hawser::actors::folk::repairbot;
use hawser::actors::guns;
use hawser::actors::hawser::gun;
use hawser::actors::items::kit;
use hawser::actors::machines::walker;
use hawser::data::Name;
use hawser::input::Actions;
use hawser::world::{Event, Gear};

use crate::bench::*;

const NEAR: [i32; 2] = [START + 20, FLOOR];

fn set_health(bench: &mut Bench, health: i16) {
    bench.edit(bench.player().handle, |player| player.health = health);
    bench.run(16, IDLE);
}

fn finish_talking(bench: &mut Bench) {
    while bench.world.room.conversation.is_running() {
        bench.tap(JUMP);
    }
}

#[test]
fn a_kit_refuses_at_full_health_and_stays_and_lets_the_button_fire() {
    let mut bench = Bench::new(hall().actor("kit", NEAR, &[]));
    assert_eq!(bench.reticle(), Some("Nothing to repair"));
    bench.tap(ATTACK);
    assert_eq!(
        (bench.all(&kit::KIND).len(), bench.times_heard("shoot")),
        (1, 1)
    );
    set_health(&mut bench, 7);
    bench.tap(ATTACK);
    assert_eq!(
        (bench.all(&kit::KIND).len(), bench.player().health),
        (0, 10)
    );
}

#[test]
fn the_repairbot_travels_to_whoever_frobbed_it_and_then_goes_home() {
    let mut bench = Bench::new(hall().actor("repairbot", [NEAR[0], FLOOR - 8], &[]));
    let post = bench.the(&repairbot::KIND).position;
    assert_eq!(bench.reticle(), Some("Nothing to repair"));
    set_health(&mut bench, 2);
    bench.tap(ATTACK);
    bench.run(70, RIGHT);
    bench.until(IDLE, |bench| bench.player().health == 10);
    assert!(bench.the(&repairbot::KIND).position.x > post.x + hawser::math::px(90));
    bench.until(IDLE, |bench| {
        (bench.the(&repairbot::KIND).position - post).length() < 2
    });
}

#[test]
fn a_hurt_bailiff_walks_to_a_repairbot_and_frobs_it() {
    let mut bench = Bench::new(hall().actor("repairbot", [280, FLOOR - 8], &[]));
    bench.hide_player();
    let bailiff = bench.spawn(&walker::KIND, [180, FLOOR]);
    bench.hurt(bailiff, 4);
    bench.until(IDLE, |bench| {
        matches!(
            bench.get(bailiff).trigger,
            hawser::world::Trigger::Armed { .. }
        )
    });
    bench.until(IDLE, |bench| {
        bench.get(bailiff).health == walker::KIND.health
    });
    assert_eq!(
        (bench.times_heard("repair"), bench.times_heard("bolt")),
        (4, 0)
    );
}

#[test]
fn the_trader_refuses_the_poor_and_sells_once() {
    let wares = [("goods", "scatter"), ("price", "30")];
    let mut bench = Bench::with_rooms(
        &[hall().actor("trader", [START + 24, FLOOR], &wares)],
        Gear::empty(),
    );
    assert_eq!(bench.reticle(), Some("Not enough scrap"));
    bench.world.pilot.scrap = 70;
    bench.tap(ATTACK);
    // The gun's card.
    bench.run(60, IDLE);
    bench.tap(ATTACK);
    assert_eq!(
        (bench.pilot().scrap, bench.pilot().gear),
        (40, guns::scatter::GUN.gear)
    );
    assert_eq!(
        (bench.reticle(), gun::in_hand(&bench.player()).gear),
        (Some("Sold out"), guns::scatter::GUN.gear)
    );
    bench.tap(IDLE.with(Actions::WEAPON));
    assert_eq!(
        bench.player().weapon,
        0,
        "changing weapon skips the one that he does not own"
    );
}

#[test]
fn plating_adds_to_his_health() {
    let mut bench = Bench::new(hall().actor("equipment", NEAR, &[("goods", "plating")]));
    bench.tap(ATTACK);
    assert_eq!((bench.pilot().plating, bench.player().health), (1, 12));
}

#[test]
fn a_locked_gate_takes_one_key() {
    let mut bench = Bench::new(hall().actor("gate", [168, FLOOR], &[("locked", "true")]));
    bench.run(60, RIGHT);
    assert_eq!(
        (bench.reticle(), bench.player().bounds().max.x.to_num()),
        (Some("Needs a key"), 160)
    );
    bench.world.pilot.keys = 2;
    bench.tap(ATTACK);
    bench.run(30, RIGHT);
    assert!(bench.player().position.x > 190 && bench.pilot().keys == 1);
}

#[test]
fn a_lever_opens_a_gate_and_powers_the_elevator_that_ends_the_area() {
    let signal = [("signal", "power")];
    let room =
        hall()
            .actor("elevator", [START, FLOOR], &signal)
            .actor("gate", [232, FLOOR], &signal);
    let mut bench = Bench::new(room.actor("lever", [180, FLOOR], &signal));
    assert_eq!(bench.reticle(), Some("No power"));
    bench.until(RIGHT, |bench| bench.reticle() == Some("Pull"));
    bench.tap(ATTACK);
    bench.until(RIGHT, |bench| bench.player().position.x > 260);
    bench.until(LEFT, |bench| bench.reticle() == Some("Ride"));
    bench.tap(ATTACK);
    assert_eq!(bench.world.output.event, Event::Finished);
}

#[test]
fn crew_say_one_thing_first_and_another_after() {
    let mut bench = Bench::new(hall().actor(
        "crew",
        NEAR,
        &[("script", "test_long"), ("again", "test_short")],
    ));
    let mut said = Vec::new();
    for _ in 0..2 {
        bench.tap(ATTACK);
        let area = bench.assets().area;
        said.push(
            area.text(bench.world.room.conversation.page(&area).unwrap().text)
                .to_owned(),
        );
        finish_talking(&mut bench);
    }
    assert_eq!(said, ["One.", "Again."]);
}

#[test]
fn a_terminal_is_read() {
    let mut bench = Bench::new(hall().actor("terminal", NEAR, &[("script", "test_short")]));
    assert_eq!(bench.reticle(), Some("Read"));
    bench.tap(ATTACK);
    assert!(bench.world.room.conversation.is_running());
}

#[test]
fn a_logbook_asks_to_save_and_a_loaded_game_begins_beside_it() {
    let mut bench = Bench::new(hall().actor("logbook", [240, FLOOR], &[]));
    bench.until(RIGHT, |bench| bench.reticle() == Some("Save"));
    bench.tap(ATTACK);
    assert_eq!(
        (bench.world.output.event, bench.pilot().checkpoint.room),
        (Event::Save, Name::of("test"))
    );
    let pilot = bench.pilot().clone();
    bench.world.start(pilot);
    bench.step(IDLE);
    assert_eq!(bench.player().position.x, 240);
}

#[test]
fn a_crate_is_solid_until_it_is_broken() {
    let mut bench = Bench::new(hall().actor("crate", [168, FLOOR], &[]));
    bench.run(60, RIGHT);
    assert_eq!(bench.player().bounds().max.x, 160);
    bench.until(ATTACK, |bench| bench.all(&cargo::KIND).is_empty());
    bench.until(RIGHT, |bench| bench.player().position.x > 200);
}

#[test]
fn a_signal_is_not_raised_by_visiting_a_room_of_its_name() {
    let signal = [("signal", "test")];
    let bench = Bench::new(hall().actor("elevator", [START, FLOOR], &signal).actor(
        "lever",
        [240, FLOOR],
        &signal,
    ));
    assert_eq!(bench.reticle(), Some("No power"));
}
