//! A game saves to its own slot with no question, and to no other game's by accident.

use hawser::input::{Buttons as B, Pad};
use hawser::save::Stored;
use hawser::scenes::Play;
use hawser::world::{Gear, Pilot};

use crate::fake_card::{FakeCard, pilot};
use crate::session::{Session, at_logbook, card_of, logbook, logbook_in};

/// Written by the first release: two games, the second the newer.
const TWO_GAMES: &[u8] = include_bytes!("two_games.mcd");

/// The three slots of the card in `socket`, read from a copy of it.
fn slots(session: &mut Session, socket: usize) -> [Stored<Pilot>; 3] {
    session.card(socket).clone().contents().slots
}

fn three_games() -> FakeCard {
    card_of(&[pilot(7, 7), pilot(5, 5), pilot(6, 6)])
}

/// Signs the logbook, sees the game saved with no press, and returns what should be on the card.
#[track_caller]
fn sign_and_see_saved(session: &mut Session) -> Stored<Pilot> {
    let saved = session.sign().see("Saved.").pilot().clone();
    assert_eq!(session.wait(70).game.menu(), None);
    Stored::Good(saved)
}

#[test]
fn cross_down_cross_at_a_logbook_leaves_the_newer_game_alone() {
    for pause in [0, 40, 80, 160] {
        let mut session = Session::at_title([Some(FakeCard::of(TWO_GAMES)), None]);
        let before = slots(&mut session, 0);
        session
            .choose(0)
            .see("Load")
            .press(&[B::UP])
            .choose(0)
            .wait(90)
            .listen()
            .sign();
        let signed = session.pilot().clone();
        for button in [B::CROSS, B::DOWN, B::CROSS] {
            session.wait(pause).press(&[button]);
        }
        let [_, newer, empty] = before;
        assert_eq!(
            slots(session.wait(300), 0),
            [Stored::Good(signed), newer, empty]
        );
    }
}

#[test]
fn a_game_keeps_to_its_slot_as_its_card_goes_from_socket_to_socket() {
    let mut session = Session::continuing(&[pilot(7, 7), at_logbook()]);
    session.cards[1] = Some(card_of(&[pilot(5, 5)]));
    for socket in [0, 1, 1, 0] {
        if slots(&mut session, socket)[1] == Stored::Empty {
            session.cards.swap(0, 1);
        }
        let saved = sign_and_see_saved(&mut session);
        assert_eq!(
            slots(&mut session, socket),
            [Stored::Good(pilot(7, 7)), saved, Stored::Empty]
        );
        assert!(session.card(1 - socket).writes.is_empty());
    }
}

#[test]
fn a_new_game_takes_an_empty_slot_and_keeps_it() {
    for place in [logbook(), logbook_in(Play::WORKSHOP.area)] {
        let mut session = Session::at(place, Gear::all(), []);
        session.cards[0] = Some(FakeCard::empty().with_saves(&[(1, pilot(5, 5))]));
        for _ in 0..2 {
            let saved = sign_and_see_saved(&mut session);
            assert_eq!(
                slots(&mut session, 0),
                [saved, Stored::Good(pilot(5, 5)), Stored::Empty]
            );
        }
    }
}

#[test]
fn a_new_game_does_not_inherit_the_slot_of_the_game_before_it() {
    let mut session = Session::continuing(&[at_logbook()]);
    session.save_and_quit().see("Saved.").see("Load a game");
    let [first, ..] = slots(&mut session, 0);
    session.press(&[B::UP]).begin().wait(60);
    session.save_and_quit().see("Saved. In slot 2.");
    assert_eq!(slots(&mut session, 0)[0], first);
}

#[test]
fn a_new_game_goes_to_the_other_card_before_it_asks_to_replace_one() {
    let mut session = Session::at(logbook(), Gear::all(), []);
    session.cards = [Some(three_games()), Some(FakeCard::empty())];
    let saved = sign_and_see_saved(&mut session);
    assert_eq!(slots(&mut session, 1)[0], saved);
    assert!(session.card(0).writes.is_empty());
}

#[test]
fn a_slot_that_holds_anything_but_the_last_save_is_not_the_games() {
    let played_on_elsewhere = Pilot {
        ticks: at_logbook().ticks + 1,
        ..at_logbook()
    };
    for other in [pilot(5, 5), played_on_elsewhere] {
        let mut session = Session::continuing(&[at_logbook()]);
        session.cards[0] = Some(card_of(std::slice::from_ref(&other)));
        session
            .sign()
            .see("last save is not on this card")
            .wait(200);
        assert!(session.card(0).writes.is_empty());
        session.choose(0).see("Saved. In slot 2.").wait(70);
        let saved = sign_and_see_saved(&mut session);
        assert_eq!(
            slots(&mut session, 0),
            [Stored::Good(other), saved, Stored::Empty]
        );
    }
}

#[test]
fn a_game_saves_as_soon_as_its_card_is_put_back() {
    let mut session = Session::continuing(&[pilot(7, 7), at_logbook()]);
    let card = session.cards[0].take();
    session.sign().see("No memory card").cards[0] = card;
    session.see("Saved. In slot 2.");
}

#[test]
fn a_card_pulled_after_any_write_is_still_the_games() {
    let mut whole = Session::continuing(&[at_logbook()]);
    sign_and_see_saved(&mut whole);
    for writes in 1..=whole.card(0).writes.len() {
        let mut session = Session::continuing(&[at_logbook()]);
        // The second time it is pulled before the save that the first may have left is replaced.
        for writes in [writes, 1] {
            session.sign();
            while session.card(0).writes.len() < writes {
                session.wait(1);
            }
            let card = session.cards[0].take().unwrap();
            session
                .see("Not saved.")
                .press(&[B::TRIANGLE])
                .see("No memory card");
            session.press(&[B::TRIANGLE]).wait(30).cards[0] = Some(FakeCard::of(&card.bytes));
        }
        let saved = sign_and_see_saved(&mut session);
        assert_eq!(
            slots(&mut session, 0),
            [saved, Stored::Empty, Stored::Empty]
        );
    }
}

/// A new game at the question, which is about the shortest of three others.
fn asked_to_replace() -> Session {
    let mut session = Session::at(logbook(), Gear::all(), []);
    session.cards[0] = Some(three_games());
    session.sign().see("Every slot holds a different game");
    session.choose(0).see("Replace a different game?");
    session
}

#[test]
fn replacing_a_game_shows_both_and_takes_a_long_hold() {
    let mut session = asked_to_replace();
    let screen = session.read();
    let (lost, kept) = screen.split_once("Thiswilltakeitsslot").unwrap();
    assert!(
        lost.contains("2:46:40") && kept.contains("0:00:00"),
        "{screen}"
    );
    session
        .hold(Pad::holding(B::SQUARE), 125)
        .see("Saved. In slot 2.");
    let expected = [pilot(7, 7), session.pilot().clone(), pilot(6, 6)];
    assert_eq!(slots(&mut session, 0), expected.map(Stored::Good));
}

#[test]
fn no_run_of_taps_and_no_button_held_from_before_replaces_a_game() {
    let mut session = asked_to_replace();
    session.press(&[B::CROSS]).hold(Pad::holding(B::SQUARE), 2);
    session
        .hold(Pad::holding(B::SQUARE | B::CROSS), 300)
        .see("Replace a different game?");
    let buttons = [
        B::CROSS,
        B::CROSS,
        B::START,
        B::DOWN,
        B::UP,
        B::SQUARE,
        B::LEFT,
    ];
    let (mut random, mut asked) = (hawser::math::Random::new(1), 0);
    for _ in 0..400 {
        let button = buttons[random.below(buttons.len() as u32) as usize];
        session
            .hold(Pad::holding(button), 1 + random.below(60) as usize)
            .wait(1);
        asked += usize::from(session.shows("Replace a different game?"));
    }
    assert!(asked > 20 && session.card(0).writes.is_empty());
}

#[test]
fn a_card_swapped_during_the_question_is_not_written() {
    let mut session = asked_to_replace();
    session.cards[0] = Some(card_of(&[pilot(1, 1), pilot(2, 2)]));
    session
        .hold(Pad::holding(B::SQUARE), 125)
        .see("The memory card was changed");
    session.choose(0).see("Choose a slot").wait(200);
    assert!(session.card(0).writes.is_empty());
}
