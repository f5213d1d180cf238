//! Quitting, and going back to the last logbook.

use hawser::data::{Name, Place};
use hawser::input::{Buttons as B, Pad};
use hawser::name;
use hawser::scenes::{Play, Scene};
use hawser::world::Gear;

use crate::fake_card::{FakeCard, pilot};
use crate::session::{Session, at_logbook, card_of, logbook, logbook_in, story};

/// Plays the Slipway's recording from power-on, until `enough` holds.
fn from_the_start(cards: [Option<FakeCard>; 2], enough: fn(&Play) -> bool) -> Session {
    let mut session = Session::replay(include_str!("../recordings/slipway.rec"), enough);
    session.cards = cards;
    session
}

fn has_winch(play: &Play) -> bool {
    play.pilot().gear.contains(Gear::WINCH)
}

fn room(session: &Session) -> (Name, Name) {
    (session.game.area(), session.world().room.map.name)
}

#[test]
fn quitting_before_any_logbook_keeps_what_was_found() {
    let mut session = from_the_start([None, Some(card_of(&[pilot(5, 5)]))], has_winch);
    session
        .press(&[B::START, B::UP, B::CROSS])
        .see("You continue where you began");
    let found = session.pilot().clone();
    session
        .choose(1)
        .see("Saved. In slot 2.")
        .see("New game")
        .wait(1);
    assert_eq!(session.requests.sounds.tune, name!("title"));

    let mut session = session.power_cycle();
    assert_eq!(*session.load().pilot(), found);
    assert_eq!(room(session.wait(30)), (name!("slipway"), name!("yard")));
}

/// A logbook of the last area, which has a station to its left.
fn last_logbook() -> Place {
    logbook_in(name!("counting_house"))
}

/// A game that has gone by lift from that logbook to the `nth` station.
fn gone_to(nth: usize) -> Session {
    let stations = story().stations;
    let visited = stations.iter().map(|it| it.place.area.join(it.place.room));
    let mut session = Session::at(last_logbook(), Gear::all(), visited);
    session.hold(Pad::holding(B::LEFT), 24).see("Call the lift");
    session.press(&[B::SQUARE]).see("Lift network");
    let here = stations.iter().position(|it| {
        (it.place.area, it.place.room) == (last_logbook().area, last_logbook().room)
    });
    session
        .choose((nth + stations.len() - here.unwrap()) % stations.len())
        .wait(30)
        .listen();
    assert_eq!(session.world().room.entrance, stations[nth].place);
    session
}

#[test]
fn quitting_in_another_area_resumes_at_the_last_logbook_with_what_was_found_there() {
    let mut session = gone_to(0);
    assert_ne!(session.game.area(), last_logbook().area);
    session.cards[0] = Some(FakeCard::empty());
    let found = session.save_and_quit().see("Saved.").pilot().clone();
    let mut session = session.power_cycle();
    assert_eq!(*session.load().pilot(), found);
    assert_eq!(session.wait(30).world().room.entrance, last_logbook());
}

#[test]
fn quitting_in_a_boss_fight_keeps_all_but_the_fight() {
    let is_fighting = |play: &Play| play.world().output.boss.is_some();
    let mut session = from_the_start([Some(FakeCard::empty()), None], is_fighting);
    let found = session.pilot().clone();
    session.save_and_quit().see("Saved.");
    let mut session = session.power_cycle();
    assert_eq!(*session.load().pilot(), found);
    assert_eq!(session.wait(30).world().output.boss, None);
}

#[test]
fn a_quit_that_cannot_save_says_what_will_go() {
    let full = FakeCard::empty().with_file(&(1..16).collect::<Vec<_>>());
    let taken = card_of(&[pilot(5, 5), pilot(6, 6), pilot(7, 7)]);
    for (card, reason) in [
        (None, "No memory card"),
        (Some(full), "This card is full"),
        (Some(FakeCard::unformatted()), "not formatted"),
        (Some(taken), "Every slot holds a different game"),
    ] {
        let mut session = from_the_start([card, None], has_winch);
        let seconds = session.pilot().ticks / 60;
        session.save_and_quit().see(reason).press(&[B::TRIANGLE]);
        session.see("This game has never been saved. All of it will be lost");
        let time = format!("Time 0:{:02}:{:02} Gear 1", seconds / 60, seconds % 60);
        session.see(&time).choose(0).see("Paused");
        session
            .choose(0)
            .choose(1)
            .see(reason)
            .press(&[B::TRIANGLE]);
        session.choose(1).see("New game");
        assert!(
            session
                .cards
                .iter()
                .flatten()
                .all(|card| card.writes.is_empty())
        );
    }
}

#[test]
fn the_loss_is_counted_from_the_last_save_and_not_the_last_logbook() {
    let mut session = Session::continuing(&[at_logbook()]);
    session
        .sign()
        .see("Saved.")
        .press(&[B::CROSS])
        .wait(600)
        .cards[0] = None;
    session
        .sign()
        .see("No memory card")
        .press(&[B::TRIANGLE])
        .wait(600);
    session
        .save_and_quit()
        .see("No memory card")
        .press(&[B::TRIANGLE]);
    session
        .see("The last save was not found")
        .see("Time 0:00:20 No Yes");
}

#[test]
fn quitting_without_saving_takes_a_second_yes_and_writes_nothing() {
    let mut session = Session::continuing(&[at_logbook()]);
    session
        .press(&[B::START, B::UP, B::CROSS])
        .see("last logbook")
        .choose(0)
        .see("Paused");
    session
        .choose(0)
        .choose(2)
        .see("You will go back to the last save");
    session.choose(1).see("New game");
    assert!(session.card(0).writes.is_empty());
}

#[test]
fn a_visit_to_the_workshop_takes_no_slot() {
    let mut session = Session::at_title([Some(FakeCard::empty()), None]);
    session
        .choose(2)
        .wait(90)
        .press(&[B::START, B::UP, B::CROSS]);
    session.see("never been saved").choose(1).see("New game");
    assert!(session.card(0).writes.is_empty());
}

#[test]
fn the_last_logbook_is_returned_to_from_any_area_with_all_that_was_found() {
    let stations = story().stations.iter().enumerate();
    for (nth, _) in stations.filter(|(_, it)| it.place.room != last_logbook().room) {
        let mut session = gone_to(nth);
        let found = session.press(&[B::START]).pilot().clone();
        session.choose(6).see("Last signed").choose(1).wait(30);
        assert_eq!(
            (session.world().room.entrance, session.game.menu()),
            (last_logbook(), None)
        );
        let now = session.pilot();
        assert_eq!(
            (&now.facts, now.gear, now.scrap),
            (&found.facts, found.gear, found.scrap)
        );
    }
}

#[test]
fn a_borrowed_machine_stays_behind_and_spoils_no_save() {
    let is_driving = |play: &Play| play.world().seat.is_borrowing();
    let mut session = Session::replay(include_str!("../recordings/game.rec"), is_driving);
    session.cards[0] = Some(FakeCard::empty());
    let found = session.pilot().clone();
    session.save_and_quit().see("Saved.");
    let mut loaded = Session::at_title(session.cards.clone());
    assert_eq!(*loaded.load().pilot(), found);

    let mut session = Session::replay(include_str!("../recordings/game.rec"), is_driving);
    session
        .press(&[B::START])
        .choose(6)
        .see("Back to the start")
        .choose(1)
        .wait(30);
    assert_eq!(room(&session), (name!("slipway"), name!("yard")));
    assert_eq!(
        session
            .game
            .play()
            .unwrap()
            .world()
            .player()
            .unwrap()
            .kind
            .name,
        "hawser"
    );
}

#[test]
fn returning_takes_a_yes() {
    let mut session = Session::at(logbook(), Gear::all(), []);
    let clock = session.wait(60).world().room.clock;
    session.press(&[B::START]).choose(6).choose(0).see("Paused");
    session.press(&[B::TRIANGLE]).hold(Pad::IDLE, 20);
    assert!(session.world().room.clock > clock && session.game.scene() == Scene::Play);
}
