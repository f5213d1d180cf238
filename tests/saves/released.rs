//! What players already have. The cards in `released/` were written by the first release, and are
//! never changed or remade; `released/lasting.txt` lists all that such a card can name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use hawser::data::{Name, Place};
use hawser::save::{Options, Status, Stored, follow_renames};
use hawser::scenes::Progress;
use hawser::world::{Difficulty, Facts, Pilot};
use hawser_assets::{Compiled, Lasting};

use crate::fake_card::{FakeCard, pilot};
use crate::format::unusual_options;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

static GAME: LazyLock<Compiled> = LazyLock::new(|| {
    let options = hawser_assets::Options {
        sound: false,
        ..Default::default()
    };
    hawser_assets::compile(&in_project("assets"), &options).unwrap()
});

fn card(name: &str) -> FakeCard {
    FakeCard::of(&std::fs::read(in_project(&format!("tests/saves/released/{name}.mcd"))).unwrap())
}

/// What `game` has lost of the things in `list`, which `cargo xtask check --lasting` once printed.
pub fn orphans(game: &Compiled, list: &str) -> Vec<String> {
    let mut heirs = BTreeMap::new();
    let lines = list.lines().filter(|line| !line.starts_with('#'));
    let faults = lines.filter_map(|line| {
        let (id, rest) = line.split_once(' ').expect("an id");
        let (what, path) = rest.trim().split_once(' ').expect("a kind and a path");
        let (id, path) = (Name(u32::from_str_radix(id, 16).unwrap()), path.trim());
        let fault = check(game, id, what, path, &mut heirs).err()?;
        Some(format!("the {what} `{path}` {fault}"))
    });
    faults.collect()
}

/// Loads a game that knows only `id`, and sees that it comes to mean what `path` has become.
fn check<'a>(
    game: &'a Compiled,
    id: Name,
    what: &str,
    path: &'a str,
    heirs: &mut BTreeMap<&'a str, &'a str>,
) -> Result<(), String> {
    let fate = game.fate(path);
    let is_heir = |it: &&Lasting| fate.now.contains(&it.path);
    let now: Vec<_> = game.lasting.iter().filter(is_heir).collect();
    if now.is_empty() && !fate.is_gone {
        return Err("is no longer in the game".into());
    }
    for heir in now.iter().filter(|_| !fate.is_stated) {
        if heir.what != what {
            return Err(format!(
                "would be taken for the {} `{}`",
                heir.what, heir.path
            ));
        }
        if let Some(other) = heirs.insert(&heir.path, path) {
            return Err(format!("and `{other}` would both be `{}`", heir.path));
        }
    }

    let mut pilot = Pilot::default();
    if what == "logbook" {
        let logbook = now.iter().find_map(|it| it.logbook);
        let logbook = logbook.ok_or("needs another logbook to stand for it")?;
        let mut names = path.split('/').map(Name::of);
        let start = Place::start_of(names.next().unwrap(), names.next().unwrap());
        pilot.checkpoint = Place { spot: id, ..start };
        follow_renames(&mut pilot, &game.shared.bundle());
        let is_there = now.iter().any(|it| it.logbook == Some(pilot.checkpoint));
        return is_there.then_some(()).ok_or(format!("misses {logbook:?}"));
    }
    pilot.facts.learn(id);
    follow_renames(&mut pilot, &game.shared.bundle());
    for thing in &game.lasting {
        let is_known = thing.logbook.is_none() && pilot.facts.has(thing.id);
        if is_known != is_heir(&thing) {
            let how = if is_known { "would" } else { "would not" };
            return Err(format!("{how} load as `{}`", thing.path));
        }
    }
    Ok(())
}

#[test]
fn no_fact_or_logbook_of_the_released_game_is_orphaned() {
    let orphans = orphans(&GAME, include_str!("released/lasting.txt"));
    assert!(
        orphans.is_empty(),
        "players' saves would lose what they know of these:\n  {}\n\
         Say in assets/renamed.toml what each has become: see \"Changing the world\" in docs/saves.md",
        orphans.join("\n  ")
    );
}

#[test]
fn released_games_open_whole_and_stay_so_when_saved_again() {
    let shared = GAME.shared.bundle();
    // The room, then gear, scrap, plating, rooms, secrets and crew. One that took the splice in the
    // Hulk has the permit as well, 0x40, which lies there now.
    for (room, expected) in [
        ("slipway/nest", [0x01, 45, 1, 6, 1, 1]),
        ("hulk/lobby", [0x01, 95, 1, 11, 1, 2]),
        ("hulk/court", [0x43, 180, 1, 19, 3, 3]),
        ("sump/pumproom", [0x47, 255, 1, 33, 5, 6]),
        ("smelter/canteen", [0x4F, 405, 2, 44, 10, 7]),
        ("proving_ground/glacis", [0x5F, 525, 4, 62, 16, 10]),
        ("counting_house/anteroom", [0x7F, 725, 5, 76, 24, 12]),
    ] {
        let mut card = card(room.split_once('/').unwrap().1);
        let found = card.contents_in(&shared);
        let [Stored::Good(pilot), Stored::Empty, Stored::Empty] = &found.slots else {
            panic!("{room}: {:?}", found.slots);
        };
        let progress = Progress::of(pilot, &shared);
        let figures = [
            pilot.gear.bits(),
            pilot.scrap.into(),
            pilot.plating.into(),
            progress.rooms.found,
            progress.secrets.found,
            progress.crew.found,
        ];
        assert_eq!(figures, expected, "{room}");
        assert_eq!((pilot.difficulty, pilot.keys), (Difficulty::Normal, 0));
        let is_at = |it: &Lasting| it.logbook == Some(pilot.checkpoint);
        assert!(GAME.lasting.iter().any(is_at), "{room}");

        assert_eq!(card.save(0, pilot, &Options::STANDARD), Status::Done);
        assert_eq!(card.contents_in(&shared).slots, found.slots, "{room}");
    }
}

/// The games on the card that has every field set, and the most facts that the release could save.
pub fn fullest() -> (FakeCard, [Pilot; 3]) {
    let pilots = [
        (4, 40, Difficulty::Easy),
        (2, 480, Difficulty::Hard),
        (3, 0, Difficulty::Normal),
    ];
    let pilots = pilots.map(|(seed, facts, difficulty)| Pilot {
        difficulty,
        ..pilot(seed, facts)
    });
    (card("fullest"), pilots)
}

#[test]
fn the_fullest_released_card_opens_whole_and_its_slots_can_grow() {
    let (mut card, pilots) = fullest();
    let mut expected = pilots.map(Stored::Good);
    assert_eq!(card.contents().slots, expected);
    assert_eq!(card.contents().options, Stored::Good(unusual_options()));
    for slot in [0, 2, 0, 1] {
        let grown = pilot(slot as u8, Facts::CAPACITY as u32);
        assert_eq!(card.save(slot, &grown, &unusual_options()), Status::Done);
        expected[slot] = Stored::Good(grown);
        assert_eq!(card.contents().slots, expected);
    }
}
