//! The options screen, and keeping what it sets.

use hawser::input::{Bindings, Buttons as B, Pad, Rumble};
use hawser::save::{Options, Standard, Stored, Video};

use crate::fake_card::{FakeCard, pilot};
use crate::session::Session;

const BUTTONS_ROW: usize = 5;
const VIDEO_ROW: usize = 6;

fn in_options(cards: [Option<FakeCard>; 2]) -> Session {
    let mut session = Session::switch_on(cards);
    session.choose(3).see("Speakers").wait(120);
    session
}

fn card_with(options: &Options) -> FakeCard {
    let mut card = FakeCard::empty();
    card.save(0, &pilot(1, 1), options);
    card
}

#[test]
fn changes_are_saved_on_request_and_come_back_at_power_on_from_either_socket() {
    for socket in 0..2 {
        let mut cards = [None, None];
        cards[socket] = Some(FakeCard::empty());
        let mut session = in_options(cards);
        session
            .press(&[B::RIGHT, B::LEFT, B::LEFT, B::DOWN])
            .hold(Pad::holding(B::LEFT), 120);
        session
            .choose(1)
            .choose(1)
            .choose(1)
            .choose(5)
            .choose(1)
            .press(&[B::DOWN, B::DOWN, B::RIGHT, B::TRIANGLE])
            .choose(3)
            .see("corner marks");
        session
            .hold(Pad::holding(B::LEFT), 120)
            .press(&[B::DOWN, B::CROSS]);
        let video = Video {
            standard: None,
            shift_x: -Video::FARTHEST,
            shift_y: 1,
        };
        let bindings = Bindings::STANDARD;
        let expected = Options {
            music: 8,
            effects: 0,
            rumble: false,
            shake: false,
            flashes: false,
            bindings,
            video,
            mono: true,
            pointer_speed: 4,
            ..Options::STANDARD
        };
        assert_eq!(*session.game.options(), expected);

        session
            .press(&[B::TRIANGLE])
            .see("Save the options on this card?");
        assert!(session.card(socket).writes.is_empty());
        session.choose(0).see("Saved.").see("New game");
        assert_eq!(*session.power_cycle().game.options(), expected);
    }
}

#[test]
fn a_card_that_has_the_file_is_updated_unasked_and_only_after_a_change() {
    let mut session = in_options([None, Some(card_with(&Options::STANDARD))]);
    session.press(&[B::TRIANGLE]).see("New game");
    assert!(session.card(1).writes.is_empty());
    session
        .choose(0)
        .press(&[B::LEFT, B::TRIANGLE])
        .see("Do not remove")
        .see("Saved.");
    let card = session.card(1).contents();
    assert_eq!(
        (card.options.good().unwrap().music, &card.slots[0]),
        (9, &Stored::Good(pilot(1, 1)))
    );
}

#[test]
fn with_no_card_changes_last_until_power_off() {
    let mut session = in_options([None, None]);
    session
        .press(&[B::LEFT, B::TRIANGLE])
        .see("No memory card")
        .press(&[B::TRIANGLE])
        .see("New game");
    assert_eq!(session.game.options().music, 9);
}

#[test]
fn changes_whose_save_was_declined_are_offered_again_by_done() {
    let mut session = in_options([Some(FakeCard::empty()), None]);
    session.press(&[B::UP]).see("There are no changes to save");
    session
        .press(&[B::DOWN, B::LEFT, B::TRIANGLE])
        .see("Save the options on this card?");
    session.press(&[B::TRIANGLE]).see("New game").choose(0);
    session.press(&[B::UP]).see("Saves the changes").choose(0);
    session
        .see("Save the options on this card?")
        .choose(0)
        .see("Saved.");
    assert_eq!(session.power_cycle().game.options().music, 9);
}

#[test]
fn turning_rumble_on_gives_a_sample_and_turning_it_off_gives_none() {
    let mut session = in_options([None, None]);
    assert_eq!(session.choose(2).requests.rumble, Rumble::default());
    assert!(session.choose(0).requests.rumble.small);
    assert_eq!(session.wait(30).requests.rumble, Rumble::default());
}

#[test]
fn a_video_mode_reverts_unless_it_is_confirmed() {
    let try_pal = || {
        let mut session = in_options([None, None]);
        session
            .press(&[B::DOWN; VIDEO_ROW])
            .press(&[B::LEFT])
            .see("PAL");
        assert_eq!(session.game.options().video.standard, None);
        session.choose(0).see("returns in 10");
        session
    };
    let standard = |session: &mut Session| session.game.options().video.standard;
    assert_eq!(standard(try_pal().wait(590)), Some(Standard::Pal));
    assert_eq!(standard(try_pal().wait(600).see("Video mode Auto")), None);
    assert_eq!(standard(try_pal().choose(0)), None);
    assert_eq!(standard(try_pal().press(&[B::TRIANGLE])), None);
    assert_eq!(standard(try_pal().choose(1).wait(700)), Some(Standard::Pal));
}

#[test]
fn select_held_at_power_on_ignores_the_saved_picture() {
    let video = Video {
        standard: Some(Standard::Pal),
        shift_x: 3,
        shift_y: 3,
    };
    let card = card_with(&Options {
        music: 1,
        video,
        ..Options::STANDARD
    });
    let mut session = Session::switch_on([Some(card), None]);
    session.hold(Pad::holding(B::SELECT), 120);
    assert_eq!(
        *session.game.options(),
        Options {
            music: 1,
            ..Options::STANDARD
        }
    );
}

#[test]
fn a_quick_look_at_continue_does_not_lose_the_saved_options() {
    let quiet = Options {
        music: 1,
        ..Options::STANDARD
    };
    let mut session = Session::switch_on([None, Some(card_with(&quiet))]);
    session.choose(1).see("Checking");
    assert_eq!(*session.game.options(), Options::STANDARD);
    session.press(&[B::TRIANGLE]).wait(120);
    assert_eq!(*session.game.options(), quiet);
}

#[test]
fn cancelling_puts_the_picture_back() {
    let mut session = in_options([None, None]);
    session
        .choose(VIDEO_ROW + 1)
        .press(&[B::RIGHT, B::UP])
        .see("Across +1 Down -1");
    assert_eq!(
        session.press(&[B::TRIANGLE]).game.options().video,
        Video::default()
    );
}

#[test]
fn a_remapped_button_does_in_play_what_the_old_one_did() {
    let after = |remap: bool, button| {
        let mut session = in_options([None, None]);
        if remap {
            session
                .choose(BUTTONS_ROW)
                .choose(0)
                .see("Press the new button")
                .press(&[B::L2])
                .see("Jump L2");
            session
                .press(&[B::TRIANGLE, B::TRIANGLE])
                .see("No memory card");
        }
        session.press(&[B::TRIANGLE, B::DOWN]).begin().wait(90);
        session.hold(Pad::holding(button), 10).game.hash()
    };
    assert_eq!(after(true, B::L2), after(false, B::CROSS));
    assert_ne!(after(true, B::CROSS), after(false, B::CROSS));
}

#[test]
fn no_remapping_leaves_an_action_without_a_button_of_its_own() {
    let moves =
        || (0..6).flat_map(|action| Options::BINDABLE.iter().map(move |button| (action, button)));
    for (first, second) in moves().flat_map(|first| moves().map(move |second| (first, second))) {
        let mut options = Options::STANDARD;
        options.bind(first.0, first.1);
        options.bind(second.0, second.1);
        let all = options.bindings.0;
        assert_eq!(all[second.0], second.1);
        assert!(all.iter().all(|buttons| !buttons.is_empty()));
        assert!(
            Options::BINDABLE.iter().all(|button| all
                .iter()
                .filter(|of| of.contains(button))
                .count()
                <= 1)
        );
    }
}
