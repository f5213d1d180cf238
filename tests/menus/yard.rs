//! The map of the whole yard, and its locks.

use hawser::data::{Name, Place, Sign, Way};
use hawser::input::{Buttons as B, Pad};
use hawser::name;
use hawser::scenes::Play;
use hawser::world::Gear;

use crate::session::{Session, shared, story, yard};

fn every_room() -> impl Iterator<Item = Name> {
    let rooms = |chapter: &hawser::data::Chapter| chapter.finds[0].of(story().finds);
    story().chapters.iter().flat_map(rooms).copied()
}

#[test]
fn only_the_areas_that_have_been_reached_are_labelled() {
    let mut session = Session::at(Play::NEW_GAME, Gear::empty(), []);
    session.press(&[B::SELECT, B::CROSS]).see("✕ Area");
    assert!(session.shows("Slipway") && !session.shows("Hulk"));

    // Sweeping it also shows that no label leaves the picture, and that the list never overflows.
    let mut session = Session::at(Play::NEW_GAME, Gear::CHART, every_room());
    let mut read = String::new();
    session.press(&[B::SELECT, B::CROSS]);
    for _zoom in 0..2 {
        for way in [B::UP, B::RIGHT, B::DOWN, B::LEFT] {
            (0..40).for_each(|_| read += &session.hold(Pad::holding(way), 8).read());
        }
        session.press(&[B::SQUARE]);
    }
    for chapter in story().chapters {
        let title = shared().text(chapter.title);
        assert!(read.contains(&title.replace(' ', "")), "{title}");
    }
}

#[test]
fn elevators_join_each_area_to_the_next() {
    let area = |plot: u16| {
        let has = |it: &&hawser::data::Region| u32::from(plot) < it.plots.start + it.plots.len;
        yard().regions.iter().find(has).unwrap().area
    };
    for pair in story().chapters.windows(2) {
        let joins = |way: &Way| {
            let ends = way.plots.map(area);
            way.sort == Way::ELEVATOR && pair.iter().all(|it| ends.contains(&it.area))
        };
        assert!(yard().ways.iter().any(joins));
    }
}

#[test]
fn a_lock_in_a_mod_is_marked_and_named_until_it_is_opened() {
    let place = Place::start_of(name!("fair"), name!("locked"));
    let room = place.area.join(place.room);
    let mut marks = yard().marks.iter();
    let gate = marks.find(|mark| yard().plots[usize::from(mark.plot)].fact == room);
    let opened = gate.unwrap().until.of(yard().errands);
    for (facts, is_shut) in [(&[][..], true), (opened, false)] {
        let mut session = Session::at(place, Gear::empty(), facts.iter().copied());
        session.press(&[B::SELECT]).hold(Pad::holding(B::RIGHT), 7);
        assert_eq!(session.shows("Gate: needs a key"), is_shut);
        // There is one more beside its name, or in the legend.
        assert_eq!(session.count(Sign::LOCK), 1 + usize::from(is_shut));
    }
}

#[test]
fn a_machine_is_marked_and_named_where_it_waits_but_not_while_it_is_driven() {
    let (mut session, mark) = (Session::driving(), name!("marks/machine"));
    assert_eq!(session.press(&[B::SELECT]).see("Zoom").count(mark), 0);
    session.press(&[B::SELECT]).wait(10);
    session.press(&[B::TRIANGLE]).wait(90);
    assert!(session.press(&[B::SELECT]).shows("Walker, waiting"));
    session.press(&[B::SELECT]);

    while session.world().room.map.name != name!("forecourt") {
        assert!(session.hold(Pad::holding(B::LEFT), 10).pilot().ticks < 2000);
    }
    session.wait(30).press(&[B::SELECT, B::SQUARE]).see("Zoom");
    assert_eq!(session.count(mark), 1);
    assert!(!session.shows("waiting"));
}

#[test]
fn every_lock_can_come_off_the_map() {
    let is_lock =
        |mark: &&hawser::data::Mark| yard().signs[usize::from(mark.sign)].icon == Sign::LOCK;
    let locks: Vec<_> = yard().marks.iter().filter(is_lock).collect();
    assert!(locks.len() > 20);
    for lock in locks {
        let until = lock.until.of(yard().errands);
        let can_be_learned =
            |&fact: &Name| story().facts.contains(&hawser::world::Facts::kept(fact));
        assert!(
            !until.is_empty() && until.iter().all(can_be_learned),
            "{lock:?}"
        );
    }
}
