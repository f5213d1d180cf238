//! Rooms that are made to have one fault each.

use std::iter::repeat_n;
use std::sync::LazyLock;

use hawser::input::Buttons;
use hawser::world::Pilot;
use hawser_assets::Sketch;
use route::book::Book;
use route::chart::{Chart, Room};
use route::course::Course;
use route::kit::Kit;
use route::run::Fate;
use route::search::{Style, search};
use route::{clumsy, proof, tolerance};

use crate::yard::{FLOOR, Yard, hall, leg, prove};

const SOLID: &str = "##############################";
const ACROSS: &str = "40,192 150,192 300,192 440,192";

fn yard() -> Yard {
    let gap = [
        "##########....################",
        "##########!!!!################",
        SOLID,
    ];
    let gulf = [
        "##########..........##########",
        "##########!!!!!!!!!!##########",
        SOLID,
    ];
    let hatch = ["##########..##################"; 3];
    let mut shaft = vec!["#..................#"; 15];
    (shaft[0], shaft[14]) = ("#########..#########", "####################");
    let across = || leg(ACROSS, &[]);
    let flight = [("1", "board flyer"), ("2", "leave")];
    Yard::new(&[
        (hall("gap", gap), across()),
        (
            hall("gulf", gulf),
            leg("40,192 150,192 340,192 440,192", &[]),
        ),
        (
            hall("ferry", gulf).actor("flyer", [100, FLOOR], &[("driver", "nobody")]),
            leg("40,192 100,192 370,192 440,192", &flight),
        ),
        (
            hall("upper", hatch).door("down", [160, 224, 32, 16], "oubliette/up"),
            across(),
        ),
        (
            Sketch::new("oubliette", &shaft).door("up", [144, 0, 32, 16], "upper/down"),
            String::new(),
        ),
        (
            hall("crated", [SOLID; 3]).actor("captive", [150, FLOOR], &[]),
            leg(ACROSS, &[("1", "board captive")]),
        ),
        (hall("quiet", [SOLID; 3]), across()),
        (
            hall("nest", [SOLID; 3])
                .actor("hopper", [200, FLOOR], &[])
                .actor("flyer", [300, 100], &[])
                .actor("walker", [340, FLOOR], &[("left", "true")]),
            across(),
        ),
        (hall("slip", [SOLID; 3]), leg(ACROSS, &[("1", "bord")])),
        (hall("miscount", [SOLID; 3]), leg(ACROSS, &[("4", "land")])),
        (
            hall("mistyped", [SOLID; 3]),
            leg(ACROSS, &[("1", "30")]).replace("value=", r#"type="int" value="#),
        ),
        (hall("absent", [SOLID; 3]), leg(ACROSS, &[("2", "break")])),
    ])
}

static YARD: LazyLock<Yard> = LazyLock::new(yard);

fn room<'a>(chart: &'a Chart, name: &str) -> &'a Room<'a> {
    let mut rooms = chart.rooms.iter();
    rooms
        .find(|room| (room.area, room.name) == ("workshop", name))
        .unwrap()
}

#[test]
fn a_fair_gap_is_proved_and_one_too_wide_is_not_unless_a_machine_crosses_it() {
    let chart = YARD.chart();
    let fair = prove(&chart, &["gap"]);
    assert_eq!((fair.faults(), fair.legs), (vec![], 1));
    assert!(fair.jumps > 0);
    assert_eq!(prove(&chart, &["ferry"]).faults(), [""; 0]);
    let wide = prove(&chart, &["gulf"]);
    assert!(
        !wide.fragile.is_empty() || !wide.unsolved.is_empty(),
        "{wide:?}"
    );
}

#[test]
fn the_first_and_last_moments_for_a_jump_have_no_slack_and_those_between_do() {
    let chart = YARD.chart();
    let room = room(&chart, "gap");
    let (start, course) = (
        Kit::default().enter(room, Room::START),
        Course::new(room, &room.legs[0]),
    );
    let verdict = |run_up: usize| {
        let jump = repeat_n(Buttons::RIGHT | Buttons::CROSS, 60);
        let pads: Vec<_> = repeat_n(Buttons::RIGHT, run_up).chain(jump).collect();
        let jumps = tolerance::jumps(&start, &course, &pads);
        let mut run = start.clone();
        run.play(&course, &pads);
        let has_crossed = run.tally.scalds == 0 && run.tally.fate == Fate::Playing;
        jumps.first().filter(|_| has_crossed).map(|jump| jump.fault)
    };
    let verdicts: Vec<_> = (20..90).filter_map(verdict).collect();
    let (early, late) = (Some("fails when early"), Some("fails when late"));
    assert!(verdicts.len() > 10, "{verdicts:?}");
    let sound = repeat_n(None, verdicts.len() - 2 * tolerance::SLACK);
    let expected: Vec<_> = [early, early]
        .into_iter()
        .chain(sound)
        .chain([late, late])
        .collect();
    assert_eq!(verdicts, expected);
}

#[test]
fn a_door_into_a_pit_is_a_dead_end() {
    let proof = prove(&YARD.chart(), &["upper", "oubliette"]);
    assert_eq!(proof.unsolved, [""; 0]);
    assert!(!proof.dead_ends.is_empty());
    assert!(
        proof
            .dead_ends
            .iter()
            .all(|it| it.state.starts_with("workshop/oubliette up")),
        "{proof:?}"
    );
}

/// No machine of the game's goes for good, so a captive stands in for one that does.
#[test]
fn something_to_be_boarded_that_goes_for_good_is_noticed() {
    let chart = YARD.chart();
    let room = room(&chart, "crated");
    let course = Course::new(room, &room.legs[0]);
    let mut pilot = Pilot::default();
    assert!(proof::machines_return(&course, &pilot));
    let captive = room.things.iter().find(|thing| thing.is_prize()).unwrap();
    pilot.facts.learn(captive.placed.id);
    assert!(!proof::machines_return(&course, &pilot));
}

#[test]
fn the_clumsy_player_is_hurt_by_enemies_and_repeats_its_mistakes_for_a_seed() {
    let chart = YARD.chart();
    let outings = |name| {
        let room = room(&chart, name);
        let (start, course) = (
            Kit::default().enter(room, Room::START),
            Course::new(room, &room.legs[0]),
        );
        let guide = search(&start, &course, Style::CAREFUL).unwrap();
        [1, 2, 3]
            .map(|seed| clumsy::play(&start, &course, &guide, seed))
            .map(|it| (it.helps == 0, it.damage, it.ticks))
    };
    assert!(outings("quiet").iter().all(|it| it.0 && it.1 == 0));
    let nest = outings("nest");
    assert!(
        nest.iter().any(|it| it.1 > 0) && nest[0] != nest[1],
        "{nest:?}"
    );
    assert_eq!(nest, outings("nest"));
}

#[test]
fn a_badly_drawn_leg_is_named_with_its_fault() {
    let chart = YARD.chart();
    for (name, fault) in [
        ("mistyped", "corner 1: `30` is no deed"),
        ("slip", "corner 1: `bord` is no deed"),
        ("miscount", "`4` is not a corner from 0 to 3"),
        (
            "absent",
            "corner 2: nothing within 320 pixels suits `break`",
        ),
    ] {
        let faults = room(&chart, name).faults.join("\n");
        assert!(
            faults.contains(&format!("workshop/{name}: route `main`")) && faults.contains(fault),
            "{faults}"
        );
    }
}

#[test]
fn a_book_reads_back_as_written_and_names_a_bad_line() {
    let (mut book, mut copy) = (Book::default(), Book::default());
    book.add(
        "a/b c>d",
        &[
            Buttons::empty(),
            Buttons::UP | Buttons::CROSS,
            Buttons::L2,
            Buttons::L2,
        ],
    );
    copy.read(&book.to_string()).unwrap();
    assert_eq!(copy, book);
    let error = copy.read("# A comment.\na/b c>d 6r 6q").unwrap_err();
    assert_eq!(error.to_string(), "line 2 is no take");
}
