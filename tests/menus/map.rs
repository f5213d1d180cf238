//! The map, its goal, and the inventory.

use hawser::data::{Goal, Name, Place, Plot};
use hawser::input::{Buttons as B, Pad};
use hawser::name;
use hawser::scenes::{Play, Progress, next_goal};
use hawser::world::{Gear, Pilot, Purse};

use crate::session::{Session, assets, shared, story};

const SLIPWAY: Name = Play::NEW_GAME.area;

/// Zoomed out.
fn map_in(room: &str, gear: Gear, facts: &[Name]) -> Session {
    let place = Place::start_of(SLIPWAY, Name::of(room));
    let mut session = Session::at(place, gear, facts.iter().copied());
    session.press(&[B::SELECT, B::SQUARE]).see("Secrets");
    session
}

#[test]
fn select_stops_the_world_for_the_map_and_starts_it_again() {
    let mut session = Session::playing();
    let ticks = session
        .press(&[B::SELECT])
        .see("Take the winch: The Rigging Loft")
        .pilot()
        .ticks;
    assert_eq!(
        session.hold(Pad::holding(B::RIGHT), 600).pilot().ticks,
        ticks
    );
    assert_eq!(session.count(name!("marks/you")), 0);
    assert_eq!(session.press(&[B::CROSS]).count(name!("marks/you")), 1);
    assert!(session.press(&[B::SELECT]).pilot().ticks > ticks);
}

/// How many doors of these rooms of the Slipway lead to others.
fn ways_out_of(rooms: &[&str]) -> usize {
    let area = assets(SLIPWAY).area;
    let is_inside = |name: Name| rooms.iter().any(|room| Name::of(room) == name);
    let inside = area.rooms.iter().filter(|room| is_inside(room.name));
    let doors = inside.flat_map(|room| room.doors.of(area.doors));
    doors.filter(|door| !is_inside(door.to.room)).count()
}

#[test]
fn it_fills_in_and_its_exits_move_on_as_rooms_are_visited() {
    let (office, exit) = (Plot::picture(name!("office")), name!("marks/exit"));
    let alone = map_in("loft", Gear::empty(), &[]);
    assert_eq!(
        (alone.count(office), alone.count(exit)),
        (0, ways_out_of(&["loft"]))
    );
    let wider = map_in(
        "loft",
        Gear::empty(),
        &[name!("office"), name!("yard")].map(|room| SLIPWAY.join(room)),
    );
    let exits = ways_out_of(&["loft", "office", "yard"]);
    assert_eq!((wider.count(office), wider.count(exit)), (1, exits));
    assert!(exits > 0);
}

#[test]
fn it_marks_services_and_with_the_chart_the_secrets_not_yet_taken() {
    let nest = map_in("nest", Gear::empty(), &[]);
    // Each is in the legend as well.
    for mark in ["marks/logbook", "marks/station", "marks/trader"] {
        assert_eq!(nest.count(Name::of(mark)), 2, "{mark}");
    }
    let [_, secrets, ..] = story().chapters[0].finds.map(|span| span.of(story().finds));
    let marked = |gear, taken| map_in("bilge", gear, taken).count(name!("marks/secret")) - 1;
    assert_eq!(marked(Gear::empty(), &[]), 0);
    assert!(marked(Gear::CHART, &[]) >= 2);
    assert_eq!(marked(Gear::CHART, secrets), 0);
    let tally = format!("Secrets 1/{}", secrets.len());
    assert!(map_in("bilge", Gear::empty(), &secrets[..1]).shows(&tally));
}

#[test]
fn each_area_leads_through_its_upgrades_and_its_boss_to_its_elevator() {
    // The Hulk's splice is a spare, and so no goal.
    for (chapter, upgrades) in story().chapters.iter().zip([2, 0, 1, 1, 1, 1]) {
        let goals = story()
            .goals
            .iter()
            .filter(|goal| goal.place.area == chapter.area);
        let tasks: Vec<_> = goals.map(|goal| goal.task).collect();
        let title = shared().text(chapter.title);
        let expected = [
            vec![Goal::UPGRADE; upgrades],
            vec![Goal::BOSS, Goal::ELEVATOR],
        ];
        assert_eq!(tasks, expected.concat(), "{title}");
    }
}

#[test]
fn every_goal_is_named_and_marked_in_its_turn_and_from_afar() {
    let goals = story().goals;
    for (index, goal) in goals.iter().enumerate() {
        let done = || goals[..index].iter().map(|goal| goal.fact);
        let start = Place::start_of(goal.place.area, Name::NONE);
        let mut session = Session::at(start, Gear::empty(), done());
        let next = next_goal(session.pilot(), &shared()).unwrap();
        assert_eq!(next.place, goal.place);
        session
            .press(&[B::SELECT])
            .see(["Take", "Clear the way", "Ride the cage"][goal.task as usize]);
        assert_eq!(session.count(name!("marks/goal")), 2);
        if goal.place.area != SLIPWAY {
            let mut afar = Session::at(story().stations[0].place, Gear::empty(), done());
            assert_eq!(
                afar.press(&[B::SELECT])
                    .see("Ride the lift")
                    .count(name!("marks/goal")),
                2
            );
        }
    }
}

#[test]
fn completion_is_100_only_with_everything() {
    let finds = story().finds;
    let percent = |missing: Name| {
        let mut pilot = Pilot::new(Play::NEW_GAME);
        for &fact in finds.iter().filter(|&&fact| fact != missing) {
            pilot.facts.learn(fact);
        }
        Progress::of(&pilot, &shared()).percent()
    };
    assert_eq!(percent(Name::NONE), 100);
    assert!(finds.iter().all(|&fact| (90..100).contains(&percent(fact))));
}

#[test]
fn the_inventory_says_what_each_thing_does_once_it_is_found() {
    let mut bare = map_in("loft", Gear::empty(), &[]);
    assert!(bare.press(&[B::R1]).shows("Rivet gun □ fires"));
    assert!(bare.press(&[B::UP]).shows("Not found yet"));
    assert!(bare.press(&[B::L1]).shows("Take the winch"));

    let mut session = Session::at(Play::NEW_GAME, Gear::all(), []);
    session.press(&[B::START]).choose(3).see("Winch ○ throws");
    let mut pages: Vec<_> = (0..20).map(|_| session.press(&[B::RIGHT]).read()).collect();
    pages.sort();
    pages.dedup();
    // The rivet gun is not gear.
    assert_eq!(
        pages.len(),
        Gear::all().iter_names().count() + hawser::actors::guns::GUNS.len()
    );
    assert!(session.press(&[B::TRIANGLE]).shows("Paused"));
}

#[test]
fn it_marks_the_purse_until_that_is_fetched() {
    for scrap in [40, 0] {
        let room = SLIPWAY.join(name!("office"));
        let mut pilot = Pilot::new(Place::start_of(SLIPWAY, name!("loft")));
        pilot.facts.learn(room);
        pilot.purse = Purse {
            room,
            feet: [160, 160],
            scrap,
        };
        let mut session = Session::switch_on([None, None]);
        session.game.start_as(pilot);
        session
            .wait(30)
            .press(&[B::SELECT, B::SQUARE])
            .see("Secrets");
        assert_eq!(session.count(name!("plate/purse")), usize::from(scrap > 0));
    }
}
