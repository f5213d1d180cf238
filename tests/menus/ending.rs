//! From the last elevator, through the credits, to the title.

use hawser::data::{Name, Place};
use hawser::input::{Buttons as B, Pad};
use hawser::name;
use hawser::scenes::{Play, Scene};
use hawser::world::Gear;

use crate::session::{Session, story};

/// Rides the last elevator, having met every goal and found `finds`.
fn finish(finds: &[Name]) -> Session {
    let goals = story().goals;
    let facts = goals
        .iter()
        .flat_map(|goal| [goal.fact, goal.place.spot])
        .chain(finds.iter().copied());
    let mut session = Session::at(goals.last().unwrap().place, Gear::all(), facts);
    session.press(&[B::SQUARE]).wait(40);
    assert_eq!(session.game.scene(), Scene::Ending);
    session
}

#[test]
fn left_alone_it_says_everything_and_ends_on_the_title() {
    let mut session = finish(story().finds);
    assert_eq!(session.requests.sounds.tune, name!("ending"));
    assert_eq!(session.game.area(), story().chapters.last().unwrap().area);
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
fn only_the_rescued_are_on_the_terrace() {
    let [_, _, captives, _] = story().chapters[0].finds;
    let mut none = finish(&[]);
    assert_eq!(none.count(name!("captive/cheer")), 0);
    none.see("still in crates");
    let one = finish(&captives.of(story().finds)[..1]);
    assert_eq!(one.count(name!("captive/cheer")), 1);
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
