//! The card for new gear.

use hawser::data::Place;
use hawser::input::{Buttons as B, Pad};
use hawser::name;
use hawser::world::Gear;

use crate::session::Session;

const ABOUT: &str = "Machines go through doors";

fn at_stall(gear: Gear) -> Session {
    Session::at(Place::start_of(name!("fair"), name!("stall")), gear, [])
}

#[test]
fn new_gear_stops_the_world_until_a_fresh_press() {
    let mut session = at_stall(Gear::empty());
    session.press(&[B::SQUARE]).see(ABOUT).see("△ Leave");
    assert!(session.heard.contains(&name!("upgrade")));
    let clock = session.world().room.clock;
    // Neither a press that comes at once nor a button that stays down puts it away.
    session.press(&[B::CROSS]).hold(Pad::holding(B::CROSS), 300);
    assert!(session.wait(5).shows(ABOUT));
    assert_eq!(session.world().room.clock, clock);
    assert!(!session.press(&[B::CROSS]).shows(ABOUT));
    assert!(session.world().room.clock > clock);
    assert!(session.world().player().unwrap().is_grounded());
}

#[test]
fn gear_that_is_had_already_has_no_card() {
    let mut session = at_stall(Gear::PERMIT);
    session.press(&[B::SQUARE]).wait(20);
    assert!(session.pilot().scrap > 0 && !session.shows(ABOUT));
}
