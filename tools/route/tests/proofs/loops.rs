//! A ring of three rooms, round which a flyer is fetched to a shelf.

use std::sync::LazyLock;

use hawser::data::Name;
use hawser::world::{Gear, Pilot};
use hawser_assets::Sketch;
use route::book::Book;
use route::campaign::{self, Order, Scope};
use route::census::Demand;
use route::chart::{Chart, Room};
use route::course::Course;
use route::draft::Draft;
use route::kit::Kit;
use route::layout::Layout;
use route::proof::Tour;
use route::search::Style;
use route::session::Session;
use route::solver::{Solver, Standard};
use route::survey::Survey;

use crate::yard::{FLOOR, HASTY, Yard, leg, prove};

const RING: [&str; 3] = ["stable", "passage", "loft"];
const ACROSS: &str = "8,192 470,192";
const FLYER: (&str, &str) = ("needs", "flyer");
const KEPT: (&str, &str) = ("keeps", "flyer");

/// A room whose doors lead to these two, with a shelf that no jump reaches.
fn room(name: &str, west: &str, east: &str) -> Sketch {
    let mut rows = vec!["#............................#"; 9];
    (rows[0], rows[4]) = (
        "##############################",
        "#.............######.........#",
    );
    rows.extend([".............................."; 3]);
    rows.extend([rows[0]; 3]);
    let room = Sketch::new(name, &rows).start([240, FLOOR]);
    (room.door("west", [0, 144, 16, 48], west)).door("east", [464, 144, 16, 48], east)
}

/// The name, points and properties of a leg.
type Line<'a> = (&'a str, &'a str, &'a [(&'a str, &'a str)]);

fn legs(lines: &[Line]) -> String {
    let each = (90..).zip(lines).map(|(id, (name, points, properties))| {
        leg(points, properties).replace(r#""99" name="main""#, &format!(r#""{id}" name="{name}""#))
    });
    each.collect()
}

static YARD: LazyLock<Yard> = LazyLock::new(|| {
    let stable = room("stable", "loft/east", "passage/west").actor(
        "flyer",
        [380, FLOOR],
        &[("driver", "nobody")],
    );
    let passage = room("passage", "stable/east", "loft/west")
        .actor("lever", [100, FLOOR], &[("signal", "rung")])
        .actor(
            "trader",
            [300, FLOOR],
            &[("goods", "magnet"), ("price", "20")],
        );
    let loft = room("loft", "passage/east", "stable/west")
        .actor(
            "equipment",
            [280, 64],
            &[("goods", "page"), ("signal", "shelved")],
        )
        .actor("logbook", [200, FLOOR], &[])
        .actor("elevator", [400, FLOOR], &[]);
    let boards = ("1", "board flyer");
    let shelf = "8,192 170,50 250,64 280,64 350,192 470,192";
    let grouped = format!(
        r#"</objectgroup><group offsetx="100"><objectgroup offsety="50">{}</objectgroup>
        <objectgroup visible="0">{}</objectgroup></group><objectgroup>"#,
        legs(&[(
            "moved",
            "-92,142 370,142",
            &[("author", "me"), ("note", "Quick.")]
        )]),
        leg(ACROSS, &[("1", "bord")]),
    );
    Yard::new(&[
        (
            stable,
            legs(&[
                ("first", "240,192 470,192", &[]),
                ("round", ACROSS, &[]),
                (
                    "fetch",
                    "470,192 380,192 470,192",
                    &[boards, KEPT, ("needs", "rung")],
                ),
                ("ride", "8,192 380,192 470,192", &[boards]),
            ]),
        ),
        (
            passage,
            legs(&[
                ("lever", "8,192 100,192 470,192", &[]),
                ("carry", ACROSS, &[FLYER, KEPT]),
            ]),
        ),
        (
            loft,
            legs(&[
                ("on", ACROSS, &[("needs", "workshop:rung")]),
                ("shelf", shelf, &[FLYER, ("2", "leave")]),
                ("out", "8,192 400,192", &[("needs", "shelved")]),
                ("signed", "200,192 470,192", &[]),
            ]),
        ),
        (
            room("broken", "broken/west", "orphan/west"),
            legs(&[
                ("carry", ACROSS, &[FLYER, KEPT]),
                ("empty", ACROSS, &[KEPT]),
                ("typo", ACROSS, &[("need", "wheel")]),
            ]),
        ),
        (
            room("orphan", "broken/east", "grouped/west"),
            legs(&[
                ("flown", ACROSS, &[FLYER]),
                ("walked", ACROSS, &[("needs", "walker hulk:nothing")]),
            ]),
        ),
        (room("grouped", "orphan/east", "grouped/east"), grouped),
    ])
});

fn chosen(chart: &Chart, names: &[&str]) -> Vec<bool> {
    let rooms = chart.rooms.iter();
    rooms
        .map(|it| it.area == "workshop" && names.contains(&it.name))
        .collect()
}

fn find<'a>(chart: &'a Chart, name: &str) -> (usize, &'a Room<'a>) {
    let index = chosen(chart, &[name]).iter().position(|&it| it).unwrap();
    (index, &chart.rooms[index])
}

fn solver() -> Solver {
    let patience = 4 * HASTY.patience;
    Solver::new(Book::default(), Some(Style { patience, ..HASTY }))
}

#[test]
fn a_kit_has_what_every_way_gathers_and_what_its_needs_do() {
    let chart = YARD.chart();
    let (survey, (loft, room)) = (Survey::new(&chart), find(&chart, "loft"));
    let knows = |leg: usize, signal| {
        survey.kits[&(loft, leg)]
            .facts
            .contains(&room.fact(Name::of(signal)))
    };
    assert!(knows(0, "rung") && !knows(0, "shelved") && knows(2, "shelved"));
    assert_eq!(
        survey.kits[&(loft, 1)].ride.map(|it| it.name),
        Some("flyer")
    );
    assert_eq!(
        survey.kits[&(loft, 3)].facts,
        survey.in_room(loft).unwrap().facts
    );
    assert!(knows(3, "rung"));
    let (stable, _) = find(&chart, "stable");
    assert!(survey.kits[&(stable, 0)].facts.is_empty());
    assert_eq!(survey.gaps(&chart, &chosen(&chart, &RING)), [""; 0]);
}

#[test]
fn a_broken_chain_and_a_badly_kept_machine_are_named() {
    let chart = YARD.chart();
    let gaps = Survey::new(&chart)
        .gaps(&chart, &chosen(&chart, &["orphan"]))
        .join("\n");
    let faults = find(&chart, "broken").1.faults.join("\n");
    for (text, words) in [
        (
            &gaps,
            "(flown) needs a flyer, but the door workshop/broken west leads nowhere yet",
        ),
        (
            &gaps,
            "(walked) needs a walker, but no leg `keeps` one out by workshop/broken east",
        ),
        (&gaps, "(walked) needs `hulk:nothing`"),
        (&faults, "`empty`: it `keeps` a machine, but ends on foot"),
        (&faults, "did you mean `needs`"),
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn a_leg_is_read_through_groups_and_offsets_but_not_if_it_is_hidden() {
    let chart = YARD.chart();
    let (_, room) = find(&chart, "grouped");
    let corners = room.legs.iter().flat_map(|leg| &leg.corners);
    assert_eq!(room.faults, [""; 0]);
    assert_eq!(
        Vec::from_iter(corners.map(|it| (it.at.x, it.at.y))),
        [(8, 192), (470, 192)]
    );
}

#[test]
fn a_machine_that_is_not_kept_is_left_alike_with_and_without_the_permit() {
    let chart = YARD.chart();
    let (_, room) = find(&chart, "stable");
    let course = Course::new(room, &room.legs[3]);
    for gears in [[Gear::empty(), Gear::PERMIT], [Gear::PERMIT, Gear::empty()]] {
        let [first, second] =
            gears.map(|it| Kit::with(it | Gear::SPLICE).enter(room, course.leg.from));
        let mut solver = solver();
        let found = solver.solve(&first, &course, Standard::Any).unwrap();
        let again = solver.recall(&second, &course, Standard::Any).unwrap();
        assert!(!found.run.is_driving() && again.pads == found.pads);
    }
}

#[test]
fn the_ring_is_one_loop_with_no_dead_end_and_one_fetched_lock() {
    let chart = YARD.chart();
    let ring = chosen(&chart, &RING);
    let layout = Layout::of(&chart, &ring);
    assert_eq!(
        (layout.rooms, layout.screens, layout.loops, layout.hubs),
        (3, 4, 1, 0)
    );
    assert_eq!(prove(&chart, &RING).faults(), [""; 0]);

    let demand = Demand::of(&chart, &mut solver(), &ring).unwrap();
    assert_eq!(demand.fetched_locks, ["workshop/loft west>east (shelf)"]);
    assert_eq!(
        Vec::from_iter(&demand.rooms_by_machine["flyer"]),
        ["workshop/loft"]
    );
    assert_eq!(
        (demand.fewest_rooms(), demand.rooms_with_rope.len()),
        (0, 0)
    );
}

#[test]
fn a_whole_game_fetches_the_flyer_and_spends_what_it_finds() {
    let chart = YARD.chart();
    let mut session = Session::begin(chart.compiled, Some(("workshop", "stable"))).unwrap();
    let (scope, mut pilot) = (Scope::Everything(Order::Either), Pilot::default());
    let outcome = campaign::play(
        &mut session,
        &chart,
        &mut solver(),
        scope,
        Draft::default(),
        &mut |_, _, found| {
            pilot = found.unwrap().run.world.pilot.clone();
        },
    );
    assert_eq!(outcome.unwrap().stopped_at, None, "{}", session.recording());
    assert!(pilot.gear.contains(Gear::MAGNET));
    assert_eq!(pilot.scrap, 5);
}

#[test]
fn a_tour_takes_every_prize_or_says_which_it_cannot() {
    let chart = YARD.chart();
    let play = |gear| {
        let start = Pilot::new(find(&chart, "passage").1.ends[1].place);
        let tour = Tour {
            name: "a save".into(),
            pilot: Pilot { gear, ..start },
            order: Order::Either,
        };
        tour.play(
            &chart,
            &chosen(&chart, &RING),
            &mut solver(),
            &mut |_, _, _| {},
        )
    };
    assert_eq!(play(Gear::ON_TRIAL), Ok(()));
    let fault = play(Gear::ON_TRIAL - Gear::PERMIT).unwrap_err();
    assert!(
        fault.contains("the equipment in workshop/loft at 280,64 is left"),
        "{fault}"
    );
}
