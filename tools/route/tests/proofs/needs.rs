//! What a leg is found to need.

use hawser::actors::machines::turret;
use hawser::world::Gear;
use hawser_assets::Sketch;
use route::book::Book;
use route::kit::Kit;
use route::necessity::{Aid, examine};
use route::search::Style;
use route::solver::Solver;

use crate::yard::{FLOOR, HASTY, Yard, leg};

const SOLID: &str = "##############################";
const GULF: &str = "##########..........##########";

#[test]
fn a_turret_that_is_only_swung_from_is_needed_over_a_gulf_and_not_over_a_floor() {
    let rooms = [("gulf", GULF), ("floor", SOLID)].map(|(name, ground)| {
        let mut rows = vec!["#............................#"; 12];
        rows[0] = SOLID;
        rows.extend([ground; 16].into_iter().chain([SOLID]));
        let room = Sketch::new(name, &rows).start([40, FLOOR]);
        let deeds = [("2", "swing turret"), ("3", "land")];
        (
            (room.actor("elevator", [440, FLOOR], &[])).actor("turret", [240, 80], &[]),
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
