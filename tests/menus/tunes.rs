//! Which tune the game asks for in a fight.

use std::collections::BTreeSet;
use std::path::Path;

use hawser::data::{Goal, Name};
use hawser::input::{Buttons, Pad};
use hawser::name;
use hawser::world::Gear;

use crate::session::{Session, assets, story};

/// The MIDI file of `tune`.
fn score(tune: Name) -> Vec<u8> {
    let music = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/music");
    let folders = [music.join("areas"), music].map(|folder| folder.read_dir().unwrap());
    let mut files = folders
        .into_iter()
        .flatten()
        .map(|file| file.unwrap().path());
    let file = files.find(|path| Name::of(path.file_stem().unwrap().to_str().unwrap()) == tune);
    std::fs::read(file.expect("a tune has a file")).unwrap()
}

/// Walks into the arena of `goal`, and gives the tunes from before and after its boss wakes.
fn challenge(goal: &Goal) -> [Name; 2] {
    for way in [Buttons::RIGHT, Buttons::LEFT] {
        let mut session = Session::at(goal.place, Gear::default(), []);
        for _ in 0..60 {
            let room = session.world().room.map;
            if room.name == goal.place.room && session.world().output.boss.is_some() {
                return [room.tune, session.requests.sounds.tune];
            }
            session.hold(Pad::holding(way), 10).listen();
        }
    }
    panic!("the boss of {:?} never woke", goal.place);
}

#[test]
fn no_two_bosses_share_a_tune() {
    let mut scores = BTreeSet::new();
    for goal in story().goals.iter().filter(|goal| goal.task == Goal::BOSS) {
        let [before, during] = challenge(goal);
        assert_ne!(before, during);
        assert!(scores.insert(score(during)), "{:?}", goal.place);
    }
    assert_eq!(scores.len(), 6);
}

#[test]
fn an_area_that_names_no_boss_tune_has_the_usual_one() {
    let rooms = assets(name!("workshop")).area.rooms;
    assert_eq!(rooms[0].boss_tune, name!("boss"));
}
