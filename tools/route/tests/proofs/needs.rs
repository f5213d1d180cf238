//! What a leg is found to need.

use hawser::actors::machines::turret;
use hawser::world::Gear;
use route::book::Book;
use route::kit::Kit;
use route::necessity::{Aid, examine};
use route::search::Style;
use route::solver::Solver;

use crate::yard::{HASTY, Yard, hall, leg};

const SOLID: &str = "##############################";

#[test]
fn a_turret_that_is_only_swung_from_is_needed_over_a_gulf_and_not_over_a_floor() {
    let gulf = [
        "##########..........##########",
        "##########!!!!!!!!!!##########",
        SOLID,
    ];
    let rooms = [("gulf", gulf), ("floor", [SOLID; 3])].map(|(name, floor)| {
        let deeds = [("2", "swing turret"), ("3", "land")];
        (
            hall(name, floor).actor("turret", [240, 80], &[]),
            leg("40,192 150,192 240,176 350,192 440,192", &deeds),
        )
    });
    let yard = Yard::new(&rooms);
    let chart = yard.chart();
    for (name, is_needed) in [("gulf", true), ("floor", false)] {
        let mut rooms = chart.rooms.iter();
        let room = rooms.find(|it| (it.area, it.name) == ("workshop", name));
        let (room, patience) = (room.unwrap(), 4 * HASTY.patience);
        let mut solver = Solver::new(Book::default(), Some(Style { patience, ..HASTY }));
        let findings = examine(room, &room.legs[0], &Kit::with(Gear::WINCH), &mut solver);
        let findings = findings.unwrap().into_iter();
        assert_eq!(
            Vec::from_iter(findings.map(|it| (it.aid, it.way_round.is_none()))),
            [Aid::Machine(&turret::KIND), Aid::RopeOnMachine].map(|aid| (aid, is_needed)),
            "{name}"
        );
    }
}
