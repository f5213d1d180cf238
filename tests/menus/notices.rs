//! Title cards, and reminders of buttons.

use hawser::actors::guns;
use hawser::input::recording::Recording;
use hawser::input::{Buttons as B, Pad};
use hawser::name;

use crate::session::{Session, assets, story};

#[test]
fn an_area_is_announced_on_first_arrival_and_not_again() {
    let mut session = Session::playing();
    assert!(session.shows("Dusk"));
    assert_eq!(session.count(name!("capitals/letters")), "Slipway".len());
    session.wait(240).press(&[B::START]).choose(4);
    assert!((0..10).all(|_| !session.wait(15).shows("Dusk")));
}

#[test]
fn a_new_player_is_told_of_select_and_start_in_the_second_room() {
    let recording = Recording::parse(include_str!("../recordings/slipway.rec")).unwrap();
    let mut session = Session::switch_on([None, None]);
    for pad in recording.pads() {
        let room = session
            .hold(pad, 1)
            .game
            .play()
            .map(|play| play.world().room.map.name);
        if room == Some(name!("office")) {
            break;
        }
    }
    assert!(
        session
            .wait(10)
            .shows("Select shows the map. Start pauses.")
    );
    assert!(!session.wait(240).shows("Select shows"));
}

#[test]
fn the_weapon_button_is_named_once_a_gun_has_been_bought() {
    let mut nest = story().stations[0].place;
    let area = assets(nest.area).area;
    let trader = area
        .placements
        .iter()
        .find(|placed| placed.kind == name!("trader"));
    nest.spot = trader.unwrap().id;
    let mut pilot = hawser::world::Pilot::new(nest);
    pilot.scrap = 999;
    let mut session = Session::switch_on([None, None]);
    session.game.start_as(pilot);
    assert!(!session.hold(Pad::IDLE, 30).shows("changes guns"));
    session.press(&[B::SQUARE]).listen();
    assert!(session.pilot().gear.contains(guns::scatter::GUN.gear));
    assert!(session.wait(60).shows("L2 changes guns"));
}
