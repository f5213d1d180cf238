//! The passage that hides a load.

use hawser::console::cd::Trouble;
use hawser::data::{Name, Place};
use hawser::input::{Buttons as B, Pad};
use hawser::loading::{LoadError, Phase, Progress, Report};
use hawser::name;
use hawser::world::Gear;

use crate::session::Session;

const HALF: Progress = Progress {
    done: 500,
    total: 1000,
    trouble: None,
};

fn load(session: &mut Session, progress: Result<Progress, LoadError>) -> &Session {
    session.loading = Some(Report {
        phase: Phase::Area,
        progress,
        frames: 40,
    });
    session
}

/// Holds `button` until another area is wanted.
fn walk_out(area: &str, room: &str, button: B) -> Session {
    let place = Place::start_of(Name::of(area), Name::of(room));
    leave(Session::at(place, Gear::empty(), []), button)
}

fn leave(mut session: Session, button: B) -> Session {
    let area = session.game.area();
    let has_left = |_| session.hold(Pad::holding(button), 1).game.area() != area;
    assert!((0..300).any(has_left));
    session
}

#[test]
fn hawser_runs_on_the_way_that_he_left_with_no_word_of_loading() {
    let legs = name!("hawser_legs/run");
    for (area, room, button, seen) in [
        ("fair", "west", B::RIGHT, (1, 0)),
        ("workshop", "east", B::LEFT, (0, 1)),
    ] {
        let mut session = walk_out(area, room, button);
        let session = load(&mut session, Ok(HALF));
        assert_eq!(session.read(), "");
        assert_eq!((session.count(legs), session.count_mirrored(legs)), seen);
    }
}

#[test]
fn a_driven_machine_goes_through_it_with_hawser_off_his_legs() {
    let mut session = leave(Session::driving(), B::RIGHT);
    let session = load(&mut session, Ok(HALF));
    let seen = ["walker/move", "hawser_legs/run"].map(|it| session.count(Name::of(it)));
    assert_eq!(seen, [1, 0]);
}

#[test]
fn shackle_flies_through_it_and_is_there_on_the_far_side() {
    let place = Place::start_of(Name::of("fair"), Name::of("west"));
    let mut session = Session::at(place, Gear::empty(), []);
    session.play("2 |; 2 | start");
    assert!((0..300).any(|_| session.play("1 right |").game.area() != place.area));
    assert_eq!(load(&mut session, Ok(HALF)).count(name!("shackle/move")), 1);
    session.loading = None;
    let world = session.play("30 |").world();
    let shackle = world.get(world.seat.second.unit.unwrap()).unwrap();
    assert_ne!(world.room.entrance.area, place.area);
    assert!(world.room.camera.view().contains(shackle.position));
}

#[test]
fn trouble_with_the_disc_is_still_told() {
    let mut session = walk_out("fair", "west", B::RIGHT);
    let trouble = Some(Trouble::LidOpen);
    assert!(load(&mut session, Ok(Progress { trouble, ..HALF })).shows("The lid is open"));
    assert!(load(&mut session, Err(LoadError::Missing)).shows("cannot go on"));
}

#[test]
fn a_load_behind_no_door_keeps_its_screen() {
    let mut session = walk_out("fair", "west", B::RIGHT);
    (session.game).start_in(name!("hulk"), Name::NONE);
    assert!(load(&mut session, Ok(HALF)).shows("Loading"));
}
