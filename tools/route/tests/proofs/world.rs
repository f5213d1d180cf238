//! What the design asks of the world as a whole.

use hawser::world::Gear;
use route::census::{self, Demand};
use route::chart::Chart;
use route::layout::Layout;
use route::search::Style;
use route::solver::Solver;
use route::survey::Survey;

use crate::game::{COMPILED, book, story};

#[test]
fn it_is_large_and_has_loops_hubs_and_tall_rooms() {
    let chart = Chart::read(&COMPILED).unwrap();
    let it = Layout::of(&chart, &story(&chart));
    assert!(it.rooms >= 100 && it.screens >= 500, "{it:?}");
    assert!(
        it.loops >= 14 && it.hubs >= 24 && it.area_links >= 4,
        "{it:?}"
    );
    assert!(it.wide_rooms_percent() <= 35, "{it:?}");
}

#[test]
fn the_drawn_legs_come_to_the_ending_and_the_sump_needs_no_shield() {
    let chart = Chart::read(&COMPILED).unwrap();
    let survey = Survey::new(&chart);
    assert_eq!(survey.gaps(&chart, &story(&chart)), [""; 0]);
    assert!(
        survey
            .ending()
            .unwrap()
            .gear
            .contains(Gear::WHEEL | Gear::SHIELD)
    );
    let [dredge, crucible] = ["sump", "smelter"].map(|it| chart.victory(it).unwrap());
    assert!(!survey.with_fact(dredge).gear.contains(Gear::SHIELD));
    assert!(
        [dredge, crucible]
            .iter()
            .all(|it| survey.ending().unwrap().facts.contains(it))
    );
}

#[test]
#[ignore = "it searches for minutes"]
fn its_rooms_need_machines_and_not_hints() {
    let chart = Chart::read(&COMPILED).unwrap();
    let mut solver = Solver::new(book(), Some(Style::CAREFUL));
    let demand = Demand::of(&chart, &mut solver, &story(&chart)).unwrap();
    assert_eq!(demand.rooms_by_machine.len(), 18);
    assert!(demand.fetched_locks.len() >= 12, "{demand:#?}");
    assert!(demand.fewest_rooms() >= 2, "{demand:#?}");
    assert!(demand.rooms_with_rope.len() >= 20, "{demand:#?}");
    let hints = census::clean_run(&chart, &mut solver).unwrap().hints;
    assert!(hints <= 20, "{hints}");
}
