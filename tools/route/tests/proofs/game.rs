//! The real game. Nothing is searched for here: these tests replay what `cargo xtask route` found.

use std::path::PathBuf;
use std::sync::LazyLock;

use hawser::input::recording::Recording;
use hawser_assets::{Compiled, Options};
use route::book::Book;
use route::chart::Chart;
use route::journey::Journey;
use route::proof::{Proof, Tour};
use route::recipe;
use route::solver::Solver;

use crate::fake_card::FakeCard;

/// The cards that the released game wrote as it was played through.
const RELEASED: [&str; 7] = [
    "nest", "lobby", "court", "pumproom", "canteen", "glacis", "anteroom",
];
const WHOLE_GAME: &str = include_str!("../../../../tests/recordings/game.rec");
const LEGS: &str = include_str!("../../../../tests/routes/legs.txt");
const REMAKE: &str = "run `cargo xtask route --remake`";

pub fn assets() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../assets"]
        .iter()
        .collect()
}

pub static COMPILED: LazyLock<Compiled> = LazyLock::new(|| {
    let options = Options {
        sound: false,
        ..Options::default()
    };
    hawser_assets::compile(&assets(), &options).unwrap_or_else(|problems| panic!("{problems}"))
});

fn chart() -> Chart<'static> {
    let chart = Chart::read(&COMPILED).unwrap();
    recipe::as_recorded(chart, &assets().join("..")).unwrap()
}

/// Whether each room is in the story.
pub fn story(chart: &Chart) -> Vec<bool> {
    let story = chart.story();
    chart
        .rooms
        .iter()
        .map(|it| story.contains(&it.area))
        .collect()
}

/// The takes of the proof.
pub fn book() -> Book {
    let mut book = Book::default();
    book.read(LEGS).unwrap();
    book
}

fn prove(chart: &Chart, areas: &[&str], legs: &str) -> Proof {
    let mut book = Book::default();
    book.read(legs).unwrap();
    let chosen: Vec<_> = chart
        .rooms
        .iter()
        .map(|room| areas.contains(&room.area))
        .collect();
    Proof::new(
        chart,
        &chosen,
        &mut Solver::new(book, None),
        &mut |_, _, _| {},
    )
}

#[test]
fn a_recording_that_falls_short_is_told_how() {
    let chart = chart();
    let menus = WHOLE_GAME.lines().take_while(|line| !line.contains('>'));
    let opening: Vec<_> = menus.collect();
    let text = opening.join("\n") + "\n3 l2\n3000\n6 ls=9,0";
    let faults = Journey::new(&chart, Recording::parse(&text).unwrap()).faults(&chart);
    for fault in [
        "does not reach the credits",
        "uses a stick",
        "plays for only",
        "lasts only 3 ticks",
        "idles",
        "% complete",
        "the door slipway/row east is never passed",
        "the captive in slipway/tower",
    ] {
        assert!(
            faults.iter().any(|it| it.contains(fault)),
            "{fault}: {faults:#?}"
        );
    }
}

#[test]
fn what_lies_in_a_new_room_is_not_asked_of_a_recording() {
    let chart = chart().as_recorded(&[]);
    let faults = Journey::new(&chart, Recording::parse("60").unwrap()).faults(&chart);
    let is_of_rooms = |it: &&String| ["%", "door", "left"].iter().any(|word| it.contains(word));
    assert_eq!(faults.iter().find(is_of_rooms), None);
}

#[test]
fn every_leg_has_slack_and_no_door_leads_to_a_dead_end() {
    let chart = chart();
    let story = chart.story();
    let rooms = || chart.rooms.iter().filter(|room| story.contains(&room.area));
    assert_eq!(rooms().flat_map(|room| &room.faults).next(), None);
    let proof = prove(&chart, &story, LEGS);
    assert_eq!(proof.faults(), [""; 0], "{REMAKE}");
    assert!(proof.legs >= rooms().count() && proof.jumps > proof.legs);
    assert!(proof.states > 2 * rooms().count());
}

#[test]
fn both_orders_and_each_released_save_come_to_every_prize_and_the_ending() {
    let (chart, mut solver) = (chart(), Solver::new(book(), None));
    let saves = RELEASED.map(|name| {
        let path = assets().join(format!("../tests/saves/released/{name}.mcd"));
        let card =
            FakeCard::of(&std::fs::read(path).unwrap()).contents_in(&COMPILED.shared.bundle());
        (name.to_owned(), card.slots[0].good().unwrap().clone())
    });
    let play = |tour: Tour| {
        tour.play(&chart, &story(&chart), &mut solver, &mut |_, _, _| {})
            .err()
    };
    let faults = Vec::from_iter(Tour::all(saves).into_iter().filter_map(play));
    assert!(faults.is_empty(), "{REMAKE}\n{}", faults.join("\n"));
}

#[test]
fn without_a_way_through_one_room_all_before_it_are_dead_ends() {
    let kept = LEGS
        .lines()
        .filter(|line| !line.starts_with("slipway/loft west>east"));
    let proof = prove(&chart(), &["slipway"], &kept.collect::<Vec<_>>().join("\n"));
    assert_eq!(proof.unsolved, ["slipway/loft west>east (main)"]);
    let is_dead = |place: &str| proof.dead_ends.iter().any(|it| it.state.starts_with(place));
    assert!(is_dead("slipway/yard start") && !is_dead("slipway/tower west"));
}
