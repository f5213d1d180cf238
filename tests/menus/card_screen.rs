//! Saving and continuing, and what the player is told about each kind of card.

use hawser::data::Name;
use hawser::input::Buttons as B;
use hawser::save::{Options, Stored};
use hawser::world::Gear;

use crate::fake_card::{BLOCK, FakeCard, pilot};
use crate::session::{Session, at_logbook, logbook};

/// Continues from a card, changes it for `cards`, and signs the logbook.
fn saving_to(cards: [Option<FakeCard>; 2]) -> Session {
    let mut session = Session::continuing(&[at_logbook()]);
    session.cards = cards;
    session.sign();
    session
}

fn full() -> FakeCard {
    FakeCard::empty().with_file(&(1..16).collect::<Vec<_>>())
}

fn damaged() -> FakeCard {
    let mut card = FakeCard::empty();
    card.set_entry(4, 0x51, 0x7FFF_C000, 0xCA1C, "FreePSXBoot");
    card
}

#[test]
fn a_game_saved_in_the_second_socket_continues_after_power_off() {
    let mut session = saving_to([Some(full()), Some(FakeCard::empty())]);
    let saved = session.pilot().clone();
    session.see("Empty").choose(2).see("Saved.").wait(70);
    assert!(session.pilot().ticks > saved.ticks, "play goes on");
    assert_eq!(
        session.card(1).contents().slots[2],
        Stored::Good(saved.clone())
    );

    let mut session = session.power_cycle();
    session.press(&[B::START]).see("0:55:3").press(&[B::START]);
    while session.game.play().is_none() {
        session.wait(1);
    }
    assert_eq!(*session.pilot(), saved);
}

#[test]
fn each_kind_of_card_is_told_apart_and_none_is_written() {
    let cases = [
        (None, "No memory card", "No memory card"),
        (
            Some(full()),
            "No Hawser saves",
            "This card is full. Hawser needs 1 free block",
        ),
        (
            Some(damaged()),
            "directory is damaged",
            "directory is damaged",
        ),
        (
            Some(FakeCard::unformatted()),
            "not formatted",
            "not formatted",
        ),
    ];
    for (card, when_loading, when_saving) in cases {
        let mut loading = Session::at_title([card.clone(), None]);
        loading.choose(1).see(when_loading);
        for mut session in [loading, saving_to([card, None])] {
            let text = if session.game.play().is_some() {
                when_saving
            } else {
                when_loading
            };
            session.see(text).press(&[B::CROSS; 8]).wait(200);
            assert!(
                session
                    .cards
                    .iter()
                    .flatten()
                    .all(|card| card.writes.is_empty()),
                "{text}"
            );
            assert!(
                !session
                    .see(text)
                    .press(&[B::TRIANGLE])
                    .shows("Memory card 1")
            );
        }
    }
}

#[test]
fn a_card_is_formatted_after_a_yes_and_then_saved_to() {
    let mut session = saving_to([Some(FakeCard::unformatted()), None]);
    session
        .see("not formatted")
        .choose(0)
        .see("Format this memory card?");
    session
        .choose(1)
        .see("Formatting")
        .see("Empty")
        .choose(0)
        .see("Saved.");
    assert!(session.card(0).contents().slots[0].good().is_some());
}

#[test]
fn saving_a_game_keeps_the_cards_own_options() {
    let (mut card, quiet) = (
        FakeCard::empty(),
        Options {
            music: 0,
            ..Options::STANDARD
        },
    );
    card.save(1, &pilot(7, 7), &quiet);
    let mut session = saving_to([Some(FakeCard::of(&card.bytes)), None]);
    session.see("Slipway").choose(0).see("Saved.");
    let found = session.card(0).contents();
    assert_eq!(
        (found.slots[0].good(), found.options.good()),
        (Some(session.pilot()), Some(&quiet))
    );
}

#[test]
fn a_card_pulled_while_saving_is_reported_and_the_save_can_be_tried_again() {
    let mut session = saving_to([Some(FakeCard::empty()), None]);
    session.see("Empty").choose(0);
    while session.card(0).writes.len() < 5 {
        session.press(&[B::TRIANGLE]).see("Do not remove");
    }
    let card = session.cards[0].take().unwrap();
    session.see("Not saved. The memory card was removed");
    session.cards[0] = Some(FakeCard::of(&card.bytes));
    session.choose(0).see("Empty").choose(0).see("Saved.");
}

#[test]
fn a_card_swapped_behind_the_players_back_is_not_written() {
    let mut session = saving_to([Some(FakeCard::empty()), None]);
    session.see("Empty").cards[0] = Some(FakeCard::empty().with_saves(&[(0, pilot(5, 5))]));
    session
        .choose(0)
        .see("Not saved. The memory card was changed");
    assert!(session.card(0).writes.is_empty());
}

#[test]
fn the_screen_follows_cards_coming_and_going() {
    let mut session = saving_to([None, None]);
    session.see("No memory card").cards = [Some(FakeCard::empty()), Some(full())];
    session.see("Empty").cards[0] = None;
    session
        .see("No memory card")
        .press(&[B::RIGHT])
        .see("This card is full");
}

#[test]
fn walking_on_from_a_logbook_does_not_turn_to_the_other_card() {
    let mut session = Session::at(logbook(), Gear::all(), []);
    session.cards = [Some(FakeCard::empty()), Some(FakeCard::empty())];
    session.sign().press(&[B::RIGHT]).see("Saved.");
    assert!(session.card(0).contents().has_file() && session.card(1).writes.is_empty());
}

#[test]
fn leaving_while_a_card_is_being_read_stops_the_reading() {
    let mut session = saving_to([Some(FakeCard::empty()), None]);
    session.see("Checking").press(&[B::TRIANGLE]);
    assert_eq!(session.requests.card, None);
}

#[test]
fn continue_passes_over_a_card_that_has_only_options() {
    let mut options_only = FakeCard::empty();
    let mut saves = options_only.look();
    saves.save(None, Some(&Options::STANDARD));
    options_only.finish(&mut saves);
    let saved = FakeCard::empty().with_saves(&[(0, at_logbook())]);
    let mut session = Session::at_title([Some(options_only), Some(saved)]);
    session.choose(1).see("0:55:3");
}

#[test]
fn saves_that_cannot_be_played_are_named_and_refused() {
    let mut elsewhere = at_logbook();
    elsewhere.checkpoint.area = Name::of("an area of a later game");
    let mut card = FakeCard::empty().with_saves(&[(0, at_logbook()), (1, elsewhere)]);
    card.bytes[BLOCK + 10 * 128 + 20] ^= 1;
    let mut session = Session::at_title([Some(card), None]);
    session
        .choose(0)
        .see("1 Damaged save 2 Needs a newer Hawser 3 Empty");
    assert!(
        session
            .choose(1)
            .choose(1)
            .choose(1)
            .wait(60)
            .game
            .play()
            .is_none()
    );
}

#[test]
fn a_save_from_a_room_that_is_gone_starts_at_the_areas_beginning() {
    let mut lost = pilot(1, 20);
    lost.checkpoint.room = Name::of("a room that was removed");
    let mut session = Session::at_title([
        Some(FakeCard::empty().with_saves(&[(0, lost.clone())])),
        None,
    ]);
    session.choose(0).see("Slipway").choose(0).wait(90).read();
    assert!(session.pilot().ticks > lost.ticks && session.pilot().scrap == lost.scrap);
}
