//! Title cards, and reminders of buttons.

use hawser::actors::parts::machine::is_machine;
use hawser::actors::{KINDS, guns};
use hawser::gfx::Canvas;
use hawser::input::recording::Recording;
use hawser::input::{Bindings, Buttons as B, Pad};
use hawser::name;
use hawser::scenes::{Play, Progress};
use hawser::world::Gear;

use crate::session::{Session, assets, shared};

#[test]
fn an_area_is_announced_on_first_arrival_and_not_again() {
    let mut session = Session::playing();
    assert!(session.shows("Dusk"));
    assert_eq!(session.count(name!("capitals/letters")), "Slipway".len());
    session.wait(240).press(&[B::START]).choose(4);
    assert!((0..10).all(|_| !session.wait(15).shows("Dusk")));
}

/// A new game, just come into its second room.
fn in_the_second_room() -> Session {
    let is_there = |play: &Play| Progress::of(play.pilot(), &shared()).rooms.found == 2;
    Session::replay(include_str!("../recordings/slipway.rec"), is_there)
}

#[test]
fn a_new_player_is_told_of_select_and_start_in_the_second_room() {
    let mut session = in_the_second_room();
    assert!(
        session
            .wait(10)
            .shows("Select shows the map. Start pauses.")
    );
    assert!(!session.wait(240).shows("Select shows"));
}

#[test]
fn the_weapon_button_is_named_for_the_first_gun_that_is_bought_and_no_other() {
    assert!(buy_a_gun(Gear::empty()).shows("L2 changes guns"));
    assert!(!buy_a_gun(guns::arc::GUN.gear).shows("L2 changes guns"));
}

fn buy_a_gun(gear: Gear) -> Session {
    let mut nest = hawser::data::Place::start_of(name!("slipway"), name!("nest"));
    let area = assets(nest.area).area;
    let trader = area
        .placements
        .iter()
        .find(|placed| placed.kind == name!("trader"));
    nest.spot = trader.unwrap().id;
    let mut pilot = hawser::world::Pilot::new(nest);
    (pilot.scrap, pilot.gear) = (999, gear);
    let mut session = Session::switch_on([None, None]);
    session.game.start_as(pilot);
    assert!(!session.hold(Pad::IDLE, 30).shows("changes guns"));
    session.press(&[B::SQUARE]).listen();
    assert!(session.pilot().gear.contains(guns::scatter::GUN.gear));
    session.wait(60);
    session
}

#[test]
fn the_reminder_of_the_map_comes_once_in_a_whole_game() {
    let recording = Recording::parse(include_str!("../recordings/game.rec")).unwrap();
    let (mut session, mut shown) = (Session::switch_on([None, None]), Vec::new());
    for (tick, pad) in recording.pads().enumerate() {
        session.hold(pad, 1);
        if tick % 40 == 0 {
            shown.push(session.shows("Select shows the map. Start pauses."));
        }
    }
    shown.dedup();
    assert_eq!(shown, [false, true, false]);
}

#[test]
fn the_reminder_of_the_map_ends_when_the_map_is_opened() {
    let mut session = in_the_second_room();
    session
        .see("Select shows the map")
        .press(&[B::SELECT])
        .see("Zoom");
    assert!(!session.press(&[B::SELECT]).wait(10).shows("Select shows"));
}

#[test]
fn a_machine_shows_its_moves_with_the_bound_buttons_when_it_is_first_boarded() {
    let is_driving = |play: &Play| play.world().seat.is_borrowing();
    let mut session = Session::replay(include_str!("../recordings/slipway.rec"), is_driving);
    session.wait(30).see("✕ Leap high   □ Pounce   △ Leave");
    session.wait(240).press(&[B::TRIANGLE]).wait(90);
    session.press(&[B::SQUARE]).wait(30);
    assert!(session.world().seat.is_borrowing() && !session.shows("Pounce"));
}

#[test]
fn every_machine_has_moves_of_its_own_that_fit_on_a_television() {
    let machines = KINDS
        .iter()
        .filter(|kind| is_machine(kind) || kind.title.starts_with(char::is_uppercase));
    let (assets, mut unused) = (assets(Play::NEW_GAME.area), [0]);
    let ruler = Canvas::new(&mut unused, &assets);
    // A mod's machine may keep the default.
    let default = hawser::actors::hawser::KIND.moves;
    let with_their_own = (KINDS.iter())
        .filter(|kind| is_machine(kind) && kind.base.is_none() && kind.moves != default);
    assert!(with_their_own.count() >= 18);
    for kind in machines {
        let width = ruler.paragraph_width(kind.moves, &Bindings::STANDARD);
        assert!(width <= 256, "{kind:?}: {width}");
    }
}
