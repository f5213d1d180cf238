//! The lift network.

use hawser::data::{Name, Station};
use hawser::input::Buttons as B;
use hawser::world::Gear;

use crate::session::{Session, shared, story};

fn visited(station: &Station) -> Name {
    station.place.area.join(station.place.room)
}

fn call(station: &Station, known: &[Station]) -> Session {
    let mut session = Session::at(station.place, Gear::all(), known.iter().map(visited));
    session.press(&[B::SQUARE]).see("You are here");
    session
}

#[test]
fn it_goes_from_each_station_to_the_next_and_arrives_within_reach_of_it() {
    let stations = story().stations;
    assert!(stations.len() > 1);
    for (index, from) in stations.iter().enumerate() {
        let (mut session, to) = (call(from, stations), stations[(index + 1) % stations.len()]);
        assert!(session.press(&[B::DOWN]).shows(shared().text(to.title)));
        session.choose(0).wait(40).listen();
        assert_eq!(
            (session.world().room.entrance, session.game.area()),
            (to.place, to.place.area)
        );
        session.press(&[B::SQUARE]).see("Lift network");
    }
}

#[test]
fn a_station_that_has_not_been_found_is_not_offered() {
    let stations = story().stations;
    let mut session = call(&stations[0], &[]);
    assert!(
        session.shows("Find another station") && !session.shows(shared().text(stations[1].title))
    );
    session.choose(1).wait(40);
    assert_eq!(session.world().room.entrance, stations[0].place);
}

#[test]
fn backing_out_or_choosing_this_station_goes_nowhere() {
    let stations = story().stations;
    for buttons in [&[B::CROSS][..], &[B::DOWN, B::TRIANGLE]] {
        let mut session = call(&stations[0], stations);
        let clock = session.world().room.clock;
        assert!(!session.press(buttons).wait(20).shows("Lift network"));
        assert!(session.world().room.clock > clock + 20);
    }
}
