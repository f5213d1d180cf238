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
    session.press(&[B::SELECT, B::SQUARE]).see("Zoom");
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
    session.press(&[B::CROSS]).see("Slipway");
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
    // The legend has marks too, unless the cursor is naming one.
    let count = |session: Session, mark: &str| {
        let is_listed = mark != "marks/trader" && session.shows("Secrets");
        session.count(Name::of(mark)) - usize::from(is_listed)
    };
    for mark in ["marks/logbook", "marks/station", "marks/trader"] {
        assert_eq!(count(map_in("nest", Gear::empty(), &[]), mark), 1, "{mark}");
    }
    let [_, secrets, ..] = story().chapters[0].finds.map(|span| span.of(story().finds));
    let marked = |gear, taken| count(map_in("bilge", gear, taken), "marks/secret");
    assert_eq!(marked(Gear::empty(), &[]), 0);
    assert!(marked(Gear::CHART, &[]) >= 2);
    assert_eq!(marked(Gear::CHART, secrets), 0);
    let tally = format!("Secrets 1/{}", secrets.len());
    assert!(map_in("bilge", Gear::empty(), &secrets[..1]).shows(&tally));
}

#[test]
fn each_area_leads_through_its_upgrades_and_its_boss_to_its_elevator() {
    let upgrades = [
        Gear::WINCH | Gear::SPLICE,
        Gear::PERMIT,
        Gear::WHEEL,
        Gear::SHIELD,
        Gear::LONG_LINE,
        Gear::MASTER_KEY,
    ];
    let mut given = Gear::empty();
    for (chapter, upgrades) in story().chapters.iter().zip(upgrades) {
        let goals = (story().goals.iter()).filter(|goal| goal.place.area == chapter.area);
        let (tasks, gear): (Vec<_>, Vec<_>) = goals.map(|goal| (goal.task, goal.gear)).unzip();
        let gear: Gear = gear.into_iter().map(Gear::from_bits_retain).collect();
        let title = shared().text(chapter.title);
        // The rest are spares.
        assert_eq!(gear - given, upgrades, "{title}");
        given |= gear;
        let expected = [
            vec![Goal::UPGRADE; gear.bits().count_ones() as usize],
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
        let words = ["Take", "Clear the way", "Ride the cage"][goal.task as usize];
        for area in [goal.place.area, SLIPWAY] {
            let mut session = Session::at(Place::start_of(area, Name::NONE), Gear::empty(), done());
            let next = next_goal(session.pilot(), &shared(), area).unwrap();
            assert_eq!(next.place, goal.place);
            session.press(&[B::SELECT]).see(words);
            assert_eq!(session.count(name!("marks/goal")), 2);
        }
    }
}

#[test]
fn the_goal_follows_a_player_who_does_the_smelter_before_the_sump() {
    let [hulk, sump, smelter, cliff] = ["hulk", "sump", "smelter", "proving_ground"].map(Name::of);
    let of = |area: Name| (story().goals.iter()).filter(move |goal| goal.place.area == area);
    let mut pilot = Pilot::new(Play::NEW_GAME);
    let clear = |pilot: &mut Pilot, area| {
        for goal in of(area).filter(|goal| goal.task != Goal::ELEVATOR) {
            pilot.facts.learn(goal.fact);
            pilot.gear |= Gear::from_bits_retain(goal.gear);
        }
    };
    let next = |pilot: &Pilot, area| {
        let goal = next_goal(pilot, &shared(), area).unwrap();
        (goal.place.area, goal.task)
    };
    // A look in at an area's back door, before its time, changes nothing.
    assert_eq!(next(&pilot, cliff), (SLIPWAY, Goal::UPGRADE));
    clear(&mut pilot, SLIPWAY);
    clear(&mut pilot, hulk);
    assert_eq!(next(&pilot, hulk), (hulk, Goal::ELEVATOR));
    assert_eq!(next(&pilot, sump), (sump, Goal::UPGRADE));
    assert_eq!(next(&pilot, smelter), (smelter, Goal::UPGRADE));
    clear(&mut pilot, smelter);
    assert_eq!(next(&pilot, smelter), (hulk, Goal::ELEVATOR));
    // The wheel, found anywhere, is no goal in the Sump.
    pilot.gear |= Gear::WHEEL;
    assert_eq!(next(&pilot, sump), (sump, Goal::BOSS));
    clear(&mut pilot, sump);
    for area in [hulk, sump, smelter] {
        assert_eq!(next(&pilot, area), (smelter, Goal::ELEVATOR));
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
    assert!(bare.press(&[B::R1]).shows("Rivet gun □ Fire"));
    assert!(bare.press(&[B::UP]).shows("Not found yet"));
    assert!(bare.press(&[B::L1]).shows("Take the winch"));

    let mut session = Session::at(Play::NEW_GAME, Gear::all(), []);
    session.press(&[B::START]).choose(3).see("Winch ○ Throw");
    let presses = [[B::RIGHT; 9].as_slice(), &[B::DOWN]].concat().repeat(3);
    let mut pages: Vec<_> = (presses.iter().map(|&it| session.press(&[it]).read())).collect();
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
        session.wait(30).press(&[B::SELECT, B::SQUARE]).see("Zoom");
        assert_eq!(session.count(name!("plate/purse")), usize::from(scrap > 0));
    }
}
