//! The recordings still get where they are meant to. The emulator tests play the same files.

use std::path::Path;
use std::sync::LazyLock;

use hawser::input::recording::Recording;
use route::chart::Chart;
use route::journey::Journey;
use route::recipe::{self, RECIPES};

use crate::bench::GAME;

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

static CHART: LazyLock<Chart> = LazyLock::new(|| {
    let chart = Chart::read(&GAME).unwrap();
    recipe::as_recorded(chart, checkout()).unwrap()
});

#[test]
fn each_shows_what_its_recipe_says() {
    let mut faults = Vec::new();
    for recipe in RECIPES {
        let text = std::fs::read_to_string(checkout().join(recipe.path)).unwrap_or_default();
        let own = recipe.faults(&CHART, &text).into_iter().take(5);
        faults.extend(own.map(|fault| format!("{}: {fault}", recipe.path)));
    }
    assert_eq!(faults, [""; 0], "run `cargo xtask route --remake`");
}

#[test]
fn one_that_stands_still_keeps_no_recipe() {
    for recipe in RECIPES {
        let faults = recipe.faults(&CHART, "room workshop/bench\n60");
        assert!(!faults.is_empty(), "{}", recipe.path);
    }
}

#[test]
#[ignore = "a room may be new while it is being drawn, but not in a release"]
fn between_them_they_come_to_every_room() {
    let new = Vec::from_iter(CHART.new_rooms.iter().map(|room| room.path()));
    assert_eq!(new, [""; 0], "run `cargo xtask route --remake`");
}

#[test]
fn a_run_that_finds_everything_buys_the_traders_out_and_cannot_afford_dollys_plate() {
    const PLATE: u16 = 750;
    let text = std::fs::read_to_string(checkout().join("tests/recordings/game.rec")).unwrap();
    let pilot = Journey::new(&CHART, Recording::parse(&text).unwrap()).pilot;
    let mut traders = GAME
        .lasting
        .iter()
        .filter(|it| it.what.starts_with("trader"));
    assert!(traders.all(|it| it.path.starts_with("workshop") || pilot.facts.has(it.id)));
    // Docket pays 2 for each minute.
    let overtime = (pilot.ticks / 1800) as u16;
    assert!(pilot.scrap + overtime < PLATE, "{} is left", pilot.scrap);
}
