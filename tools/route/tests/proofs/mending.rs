//! Making a recording again after its rooms have changed.

use hawser::input::Buttons;
use hawser::input::recording::Recording;
use hawser::name;
use hawser_assets::Sketch;
use route::BEAT;
use route::book::Book;
use route::campaign::{self, Order, Outcome, Scope};
use route::chart::Chart;
use route::draft::Draft;
use route::journey::Journey;
use route::proof;
use route::session::Session;
use route::solver::Solver;

use crate::yard::{FLOOR, HASTY, Yard, leg};

const FLAT: &str = "##############################";
const GAP: &str = "##########....################";
const WALL: &str = "#..............#.............#";
const SPIKES: &str = "#.........!!.................#";

/// The rows of a room: those above its doors, the one at its floor, and the floor itself.
#[derive(Clone, Copy)]
struct Hall(&'static str, &'static str, &'static str);

const OPEN: &str = "#............................#";
const PLAIN: Hall = Hall(OPEN, OPEN, FLAT);
const PIT: Hall = Hall(OPEN, OPEN, GAP);

/// Rooms in a row, each with a leg across it but the last.
fn row(rooms: &[(&str, Hall)]) -> Yard {
    let room = |index: usize| {
        let (name, Hall(above, foot, floor)) = rooms[index];
        let (west, east) = (index.checked_sub(1), rooms.get(index + 1));
        let mut rows = vec![above.to_owned(); 9];
        rows[0] = FLAT.into();
        // A wall above stands on the floor.
        let level = if above == WALL { WALL } else { OPEN };
        rows.extend([level, level, foot].map(|row| {
            let side = |has_door| if has_door { '.' } else { '#' };
            format!(
                "{}{}{}",
                side(west.is_some()),
                &row[1..29],
                side(east.is_some())
            )
        }));
        rows.extend([floor, floor, floor].map(str::to_owned));
        let mut room = Sketch::new(name, &rows).start([40, FLOOR]);
        if let Some(west) = west {
            room = room.door("west", [0, 144, 16, 48], &format!("{}/east", rooms[west].0));
        }
        let Some((east, _)) = east else {
            return (room, String::new());
        };
        let room = room.door("east", [464, 144, 16, 48], &format!("{east}/west"));
        (room, leg("8,192 470,192", &[]))
    };
    Yard::new(&Vec::from_iter((0..rooms.len()).map(room)))
}

fn begin<'a>(chart: &Chart<'a>) -> Session<'a> {
    Session::begin(chart.compiled, Some(("workshop", "one"))).unwrap()
}

/// Makes a recording from `old`. Returns it, with the rooms that were searched and how it ended.
fn remake(chart: &Chart, old: &str) -> (String, Vec<String>, Outcome) {
    let (mut session, mut searched) = (begin(chart), Vec::new());
    let outcome = campaign::play(
        &mut session,
        chart,
        &mut Solver::new(Book::default(), Some(HASTY)),
        Scope::Onward,
        Draft::read(old),
        &mut |_, course, found| {
            if found.map_or(true, |it| it.is_new) {
                searched.push(course.room.name.to_owned());
            }
        },
    );
    (session.recording().to_owned(), searched, outcome.unwrap())
}

fn arrives(chart: &Chart, text: &str) -> bool {
    Journey::new(chart, Recording::parse(text).unwrap()).last_room == name!("end")
}

#[test]
fn only_the_legs_that_broke_are_searched_and_a_room_that_cannot_be_done_is_named() {
    let with = |two| row(&[("one", PIT), ("two", two), ("three", PIT), ("end", PLAIN)]);
    let before = with(PLAIN);
    let (old, searched, _) = remake(&before.chart(), "");
    assert_eq!(searched, ["one", "two", "three"]);
    let (again, searched, _) = remake(&before.chart(), &old.replace('\n', "\r\n"));
    assert_eq!((&again, searched.len()), (&old, 0));

    let after = with(PIT);
    let (new, searched, _) = remake(&after.chart(), &old);
    assert_eq!(searched, ["two"]);
    assert!(!arrives(&after.chart(), &old) && arrives(&after.chart(), &new));
    assert_eq!(Draft::read(&new).visits[0], Draft::read(&old).visits[0]);

    let (.., outcome) = remake(&with(Hall(WALL, WALL, FLAT)).chart(), &old);
    assert_eq!(
        Vec::from_iter(outcome.failed.keys()),
        ["workshop/two west>east"]
    );
}

#[test]
fn a_new_room_on_the_way_is_passed_by_until_the_recording_is_remade() {
    let (old, ..) = remake(&row(&[("one", PLAIN), ("end", PLAIN)]).chart(), "");
    let yard = row(&[("one", PLAIN), ("attic", PIT), ("end", PLAIN)]);
    let as_recorded = |text: &str| yard.chart().as_recorded(&[Draft::read(text)]);
    let is_new = |chart: &Chart| chart.new_rooms.iter().any(|room| room.name == "attic");
    assert!(!arrives(&yard.chart(), &old));
    assert!(arrives(&as_recorded(&old), &old) && is_new(&as_recorded(&old)));

    let (new, searched, _) = remake(&yard.chart(), &old);
    assert_eq!(searched, ["attic"]);
    assert!(arrives(&yard.chart(), &new) && !is_new(&as_recorded(&new)));
}

#[test]
fn a_door_into_a_new_side_room_is_left_out_with_its_legs() {
    let yard = row(&[("one", PLAIN), ("two", PLAIN), ("end", PLAIN)]);
    let draft = Draft::read("# workshop/one start>east\n# workshop/two west");
    let chart = yard.chart().as_recorded(&[draft]);
    let shape = |index: usize| (chart.rooms[index].ends.len(), chart.rooms[index].legs.len());
    assert_eq!((chart.rooms.len(), shape(0), shape(1)), (2, (2, 1), (2, 0)));
}

#[test]
fn a_whole_game_goes_into_a_side_room_whose_one_leg_nothing_leads_to() {
    let yard = row(&[("side", PLAIN), ("one", PLAIN), ("end", PLAIN)]);
    let chart = yard.chart();
    let (mut session, draft) = (begin(&chart), Draft::default());
    let (solver, scope) = (
        &mut Solver::new(Book::default(), Some(HASTY)),
        Scope::Everything(Order::Either),
    );
    campaign::play(
        &mut session,
        &chart,
        solver,
        scope,
        draft,
        &mut |_, _, _| {},
    )
    .unwrap();
    let visits = Draft::read(session.recording()).visits;
    assert!(
        visits.iter().any(|it| it.room == "workshop/side"),
        "{visits:?}"
    );
}

#[test]
fn a_player_too_hurt_for_a_room_plays_the_one_before_it_again() {
    const LOW: &str = "#...######################...#";
    const GAUNTLET: &str = "#.......!!!!!!!!!!...........#";
    let (one, two) = (Hall(OPEN, SPIKES, FLAT), Hall(LOW, GAUNTLET, FLAT));
    let yard = row(&[("one", one), ("two", two), ("end", PLAIN)]);
    let chart = yard.chart();
    let mut careless = begin(&chart);
    careless.remark("workshop/one start>east");
    for _ in 0..150 {
        let health = careless.world().unwrap().player().map(|me| me.health);
        let dawdles = health.is_some_and(|health| (3..10).contains(&health));
        careless.hold(if dawdles { Buttons::UP } else { Buttons::RIGHT }, BEAT);
        if careless.world().unwrap().room.map.name == name!("two") {
            break;
        }
    }
    let world = careless.world().unwrap();
    let health = world.player().unwrap().health;
    assert_eq!((world.room.map.name, health), (name!("two"), 2));

    let (new, searched, outcome) = remake(&chart, careless.recording());
    assert_eq!(searched, ["one", "two"]);
    assert!(outcome.failed.is_empty() && arrives(&chart, &new));
}

#[test]
fn the_takes_of_a_proof_are_kept_while_they_work_and_mended_when_they_do_not() {
    let mend = |two: Hall, filed: &Book| {
        let yard = row(&[("one", PIT), ("two", two), ("end", PLAIN)]);
        let (chart, mut searched) = (yard.chart(), Vec::new());
        let chosen = chart
            .rooms
            .iter()
            .map(|it| ["one", "two"].contains(&it.name));
        let mut solver = Solver::new(filed.clone(), Some(HASTY));
        let proof = proof::mend(
            &chart,
            &Vec::from_iter(chosen),
            &[],
            &mut solver,
            &mut |_, course, found| {
                if found.is_ok_and(|it| it.is_new) {
                    searched.push(course.room.name.to_owned());
                }
            },
        );
        assert_eq!(proof.faults(), [""; 0]);
        searched.dedup();
        (solver.filed, searched)
    };
    let (old, _) = mend(PLAIN, &Book::default());
    assert_eq!(mend(PLAIN, &old), (old.clone(), vec![]));
    assert_eq!(mend(PIT, &old).1, ["two"]);
}
