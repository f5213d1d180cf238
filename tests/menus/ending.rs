//! From the last elevator, through the credits and a save, to the yard again.

use hawser::actors::slipway::home::roll::ROLL;
use hawser::data::{Goal, Name, Place};
use hawser::input::recording::Recording;
use hawser::input::{Buttons as B, Pad};
use hawser::name;
use hawser::scenes::{Play, Progress, Scene, next_goal};
use hawser::world::{Gear, Pilot};

use crate::fake_card::{FakeCard, pilot};
use crate::home::NAMES;
use crate::session::{Session, card_of, shared, story};

/// Rides the last elevator, having met every goal and found `finds`.
fn finish(finds: &[Name]) -> Session {
    finish_with(finds, Some(FakeCard::empty()))
}

fn finish_with(finds: &[Name], card: Option<FakeCard>) -> Session {
    let goals = story().goals;
    let facts = goals
        .iter()
        .flat_map(|goal| [goal.fact, goal.place.spot])
        .chain(finds.iter().copied());
    let mut session = Session::at(goals.last().unwrap().place, Gear::all(), facts);
    session.cards[0] = card;
    session.press(&[B::SQUARE]).wait(40);
    assert_eq!(session.game.scene(), Scene::Ending);
    session
}

#[test]
fn left_alone_it_says_everything_and_ends_on_the_title() {
    let mut session = finish(story().finds);
    assert_eq!(session.requests.sounds.tune, name!("ending"));
    assert_eq!(session.game.area(), Play::NEW_GAME.area);
    let (mut seen, mut scenes) = (String::new(), Vec::new());
    for _ in 0..600 {
        seen += &session.wait(15).read();
        scenes.push(session.game.scene());
        if session.game.scene() == Scene::Title {
            break;
        }
    }
    scenes.dedup();
    assert_eq!(scenes, [Scene::Ending, Scene::Credits, Scene::Title]);
    let mut rest = seen.as_str();
    for words in [
        "Crew, all present",
        "we might build one",
        "Completion 100%",
        "Difficulty Normal",
        "The Bosun",
        "Made by language models",
        "build one of your own",
        "Thank you for playing",
    ] {
        let found = rest.split_once(&words.replace(' ', ""));
        rest = found
            .unwrap_or_else(|| panic!("`{words}` is not said in its turn"))
            .1;
    }
}

#[test]
fn exactly_the_rescued_are_on_the_terrace_and_answer_to_their_names() {
    for rescued in [0, 0b1, 0b1010_0110_1010, 0b0101_1001_0101] {
        let is_rescued = |index: usize| rescued >> index & 1 == 1;
        let hands = (0..ROLL.len()).filter(|&index| is_rescued(index));
        let mut session = finish(&Vec::from_iter(hands.map(|index| ROLL[index].rescue)));
        for (index, hand) in ROLL.iter().enumerate() {
            let shown = session.count(hand.name.then("/idle"));
            let turned = session.count_mirrored(hand.name.then("/idle"));
            assert_eq!(
                shown + turned,
                usize::from(is_rescued(index)),
                "{}",
                NAMES[index]
            );
        }
        assert_eq!(session.count(name!("captive/cheer")), 0);
        let mut said = String::new();
        while !said.contains("stillincrates") {
            assert_eq!(session.game.scene(), Scene::Ending);
            said += &session.wait(60).read();
        }
        for (index, name) in NAMES.iter().enumerate() {
            assert_eq!(said.contains(name), is_rescued(index), "{name}");
        }
    }
}

#[test]
fn a_button_hurries_it() {
    let mut session = finish(&[]);
    for _ in 0..8 {
        assert_eq!(session.game.scene(), Scene::Ending);
        session.wait(24).press(&[B::CROSS]);
    }
    assert_eq!(session.game.scene(), Scene::Credits);
    assert!(session.hold(Pad::holding(B::CROSS), 600).shows("Thank you"));
}

#[test]
fn the_workshop_has_none() {
    let annex = Place::start_of(Play::WORKSHOP.area, name!("annex"));
    let mut session = Session::at(annex, Gear::all(), []);
    assert_eq!(
        session.press(&[B::SQUARE]).wait(40).game.scene(),
        Scene::Title
    );
}

fn whole_game() -> impl Iterator<Item = Pad> {
    Recording::parse(include_str!("../recordings/game.rec"))
        .unwrap()
        .pads()
}

fn percent(pilot: &Pilot) -> u32 {
    Progress::of(pilot, &shared()).percent()
}

#[test]
fn a_whole_game_switched_off_at_sunrise_loads_again_from_its_card() {
    let mut session = Session::switch_on([None, None]);
    let mut card = Some(card_of(&[pilot(5, 5)]));
    for pad in whole_game() {
        if session.hold(pad, 1).game.scene() == Scene::Ending {
            break;
        }
        // At the title it would move the cursor to Continue.
        if session.game.play().is_some() && card.is_some() {
            session.cards[0] = card.take();
        }
    }
    session.see("Do not remove the memory card").see("Saved.");
    let won = session.world().pilot.clone();
    assert!(won.finished && !session.shows("Tally"));

    let mut session = session.power_cycle();
    session
        .choose(0)
        .see("Books closed")
        .press(&[B::TRIANGLE])
        .load();
    assert_eq!(*session.pilot(), won);
    assert_eq!(
        session.card(0).contents().slots[0].good(),
        Some(&pilot(5, 5))
    );
    assert_eq!(session.wait(30).world().room.map.name, name!("yard"));
    assert!(next_goal(session.pilot(), &shared(), Play::NEW_GAME.area).is_none());
    let whole = format!("The books are closed. Found in all: {}%", percent(&won));
    session.listen().press(&[B::SELECT]).see(&whole);

    let arena = story().goals.iter().rfind(|goal| goal.task == Goal::BOSS);
    session.game.start_as(Pilot {
        checkpoint: arena.unwrap().place,
        ..won
    });
    assert_eq!(session.wait(200).world().output.boss, None);
}

/// A game that has been through the last boss, the escape and the ending, and has nothing else, is
/// given the whole game's recording to play.
#[test]
fn all_that_the_recording_finds_can_still_be_found_after_the_ending() {
    let area = story().chapters.last().unwrap().area;
    let is_at_the_end =
        |play: &Play| play.area() == area && play.world().room.map.name == name!("receiver");
    let (mut session, mut before) = (Session::switch_on([None, None]), None);
    for pad in whole_game() {
        if before.is_none() && session.game.play().is_some_and(is_at_the_end) {
            before = Some(session.pilot().clone());
        }
        session.hold(pad, 1);
    }
    let before = before.unwrap();
    let after = session.world().pilot.clone();
    let mut hasty = Pilot {
        finished: true,
        ..Pilot::new(Play::NEW_GAME)
    };
    let learned = after
        .facts
        .as_slice()
        .iter()
        .filter(|&&fact| !before.facts.has(fact));
    for &fact in learned {
        hasty.facts.learn(fact);
    }
    assert!(percent(&hasty) < 5);

    let mut session = Session::switch_on([None, None]);
    let mut pads = whole_game();
    while session.game.play().is_none() {
        session.hold(pads.next().unwrap(), 1);
    }
    session.game.start_as(hasty);
    while !session.game.play().is_some_and(is_at_the_end) {
        session.hold(pads.next().expect("the recording lost its way"), 1);
    }
    let found = |pilot| Progress::of(pilot, &shared());
    assert_eq!(found(session.pilot()), found(&after));
    assert!(percent(&after) > 90);
}

#[test]
fn a_game_that_could_not_be_saved_is_asked_about_after_the_credits_and_can_play_on() {
    let taken = card_of(&[pilot(5, 5), pilot(6, 6), pilot(7, 7)]);
    for (card, reason) in [(None, "No memory card"), (Some(taken), "Every slot holds")] {
        let mut session = finish_with(&[], card);
        session
            .see("Not saved yet")
            .until(|game| game.menu() == Some("cards"));
        session
            .see("Save the finished game")
            .see(reason)
            .press(&[B::TRIANGLE])
            .wait(60);
        assert!(session.pilot().finished && session.world().room.map.name == name!("yard"));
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
fn quitting_a_finished_game_that_was_not_saved_says_that_the_ending_will_go() {
    let mut session = finish_with(&[], None);
    session.until(|game| game.menu() == Some("cards"));
    session.see("No memory card").press(&[B::TRIANGLE]).wait(60);
    session.save_and_quit().see("No memory card");
    session
        .press(&[B::TRIANGLE])
        .see("Quit without saving the ending?");
}

#[test]
fn a_card_put_in_during_the_credits_is_saved_to() {
    let mut session = finish_with(&[], None);
    session.until(|game| game.scene() == Scene::Credits).cards[0] = Some(FakeCard::empty());
    session
        .see("Saved.")
        .until(|game| game.scene() == Scene::Title);
    assert!(session.load().pilot().finished);
}
