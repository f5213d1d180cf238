//! The opening, between New game and play.

use hawser::input::Buttons as B;
use hawser::name;
use hawser::scenes::{Scene, TICKS_PER_SECOND};

use crate::session::Session;

fn watch() -> Session {
    let mut session = Session::at_title([None, None]);
    session.press(&[B::START]);
    session
}

#[test]
fn left_alone_it_crates_the_crew_and_begins_the_game_within_half_a_minute() {
    let (mut session, mut said, mut most_cages) = (watch(), String::new(), 0);
    for _ in 0..30 {
        if session.game.play().is_none() {
            said += &session.wait(TICKS_PER_SECOND.into()).read();
            most_cages = most_cages.max(session.count(name!("home/cage")));
        }
    }
    assert!(said.contains("Twelvelots") && said.contains("Dawn.Right."));
    assert_eq!(most_cages, 12);
    assert_eq!(session.world().room.map.name, name!("yard"));
}

#[test]
fn any_button_skips_it_but_not_at_once() {
    for button in [B::START, B::CROSS, B::TRIANGLE, B::SELECT, B::LEFT, B::R2] {
        let mut session = watch();
        assert!(session.press(&[button]).wait(60).shows("the hooter"));
        assert_eq!(session.press(&[button]).wait(20).game.scene(), Scene::Play);
    }
}

#[test]
fn the_workshop_has_none() {
    let mut session = Session::at_title([None, None]);
    assert_eq!(session.choose(2).wait(20).game.scene(), Scene::Play);
}
