//! Changing the world under a save: the guard, `renamed.toml` and the count of facts.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use hawser::data::{Itinerary, Name};
use hawser::save::{Options, Status, follow_renames};
use hawser::world::{Facts, Pilot};
use hawser_assets::{Compiled, Lasting, Problems, Sketch};

use crate::fake_card::{FakeCard, pilot};
use crate::released::orphans;

/// A room's path, and its objects by kind. `lever` raises `power`, and `kind:name` has a name.
type Room<'a> = (&'a str, &'a [&'a str]);

const BEFORE: [Room; 3] = [
    ("dock/quay", &["logbook", "kit", "key:brass", "lever"]),
    ("dock/shed", &["kit", "scrap"]),
    ("mill/loft", &["logbook", "scrap", "lever"]),
];

/// A small world of `rooms`, with the game's kinds and font.
fn world(rooms: &[Room], renamed: &str) -> Result<Compiled, Problems> {
    let mut extra = BTreeMap::from([("renamed.toml".into(), renamed.into())]);
    let ui = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/ui");
    for file in ["font.png", "font.toml", "card_icon.png"] {
        extra.insert(Path::new("ui").join(file), fs::read(ui.join(file)).unwrap());
    }
    let mut rows = ["...................."; 15];
    rows[14] = "####################";
    for (path, objects) in rooms {
        let (area, room) = path.split_once('/').unwrap();
        let mut sketch = Sketch::new(room, &rows);
        for object in *objects {
            let (kind, name) = object.split_once(':').unwrap_or((object, ""));
            let properties = &[("signal", "power")][..usize::from(kind == "lever")];
            sketch = sketch.object(kind, name, [160, 224, 0, 0], properties);
        }
        let folder = Path::new("areas").join(area);
        let files = sketch.start([32, 224]).files();
        extra.extend(files.map(|(file, bytes)| (folder.join("rooms").join(file), bytes)));
        let settings = format!("title = \"Here\"\nstart = \"{room}\"");
        extra.insert(folder.join("area.toml"), settings.into());
    }
    let options = hawser_assets::Options {
        sound: false,
        extra,
        ..Default::default()
    };
    hawser_assets::compile(Path::new("no folder"), &options)
}

pub static RELEASE: LazyLock<Compiled> = LazyLock::new(|| world(&BEFORE, "").unwrap());

/// What the guard says of `game`.
fn lost(game: &Compiled) -> Vec<String> {
    let list: Vec<_> = RELEASE.lasting.iter().map(Lasting::to_string).collect();
    orphans(game, &list.join("\n"))
}

fn find<'a>(game: &'a Compiled, path: &str) -> &'a Lasting {
    let found = game.lasting.iter().find(|it| it.path == path);
    found.unwrap_or_else(|| panic!("there is no {path}"))
}

/// Saves at `logbook` in the release, knowing `facts`, and checks what `game` loads.
fn assert_loads(game: &Compiled, before: (&str, &[&str]), after: (&str, &[&str])) {
    let pilot_of = |game, (logbook, facts): (&str, &[&str])| {
        let mut pilot = Pilot::new(find(game, logbook).logbook.unwrap());
        (facts.iter()).for_each(|fact| pilot.facts.learn(find(game, fact).id));
        pilot
    };
    let mut card = FakeCard::empty().with_saves(&[(0, pilot_of(&RELEASE, before))]);
    let expected = pilot_of(game, after);
    // What is saved after the change must not be changed again.
    for _ in 0..2 {
        let found = card.contents_in(&game.shared.bundle());
        assert_eq!(found.slots[0].good(), Some(&expected));
        assert_eq!(card.save(0, &expected, &Options::STANDARD), Status::Done);
    }
}

#[test]
fn the_guard_names_what_an_edit_would_orphan() {
    assert_eq!(lost(&RELEASE), [""; 0]);
    let edited: [Room; 3] = [
        ("dock/quay", &["logbook:desk", "kit", "key:iron"]),
        ("dock/shed", &["scrap", "scrap"]),
        ("mill/attic", &["logbook", "scrap", "lever"]),
    ];
    assert_eq!(
        lost(&world(&edited, "").unwrap()),
        [
            "the logbook `dock/quay/#1` is no longer in the game",
            "the key `dock/quay/brass` is no longer in the game",
            "the kit `dock/shed/#1` would be taken for the scrap `dock/shed/#1`",
            "the signal `dock:power` is no longer in the game",
            "the room `mill/loft` is no longer in the game",
            "the logbook `mill/loft/#1` is no longer in the game",
            "the scrap `mill/loft/#2` is no longer in the game",
        ]
    );
}

#[test]
fn a_room_or_an_area_takes_what_is_in_it_to_its_new_name() {
    let rooms = [
        ("pier/quay", BEFORE[0].1),
        ("mill/store", BEFORE[1].1),
        ("mill/attic", BEFORE[2].1),
    ];
    // As Notepad saves it, and with one room renamed twice.
    let renamed = "\u{FEFF}\"dock\" = \"pier\"\r\n\"dock/shed\" = \"mill/store\"\r\n\
        \"mill/loft\" = \"mill/garret\"\r\n\"mill/garret\" = \"mill/attic\"\r\n";
    let game = world(&rooms, renamed).unwrap();
    assert_eq!(lost(&game), [""; 0]);
    assert_loads(
        &game,
        (
            "mill/loft/#1",
            &[
                "dock/quay",
                "dock/quay/brass",
                "dock:power",
                "dock/shed/#2",
                "mill/loft",
                "mill:power",
            ],
        ),
        (
            "mill/attic/#1",
            &[
                "pier/quay",
                "pier/quay/brass",
                "pier:power",
                "mill/store/#2",
                "mill/attic",
                "mill:power",
            ],
        ),
    );
}

#[test]
fn things_move_between_rooms_and_areas_and_split_merge_or_go() {
    let rooms: [Room; 3] = [
        ("dock/quay", &["scrap:heap"]),
        ("dock/shed", &["kit", "scrap"]),
        (
            "mill/loft",
            &["logbook", "scrap", "lever", "key:brass", "kit:spare"],
        ),
    ];
    let renamed = r#"
        "dock/quay/#1" = "mill/loft/#1"
        "dock/quay/#2" = ["mill/loft/spare", "dock/quay/heap"]
        "dock/quay/brass" = "mill/loft/brass"
        "dock:power" = "mill:power"
    "#;
    let game = world(&rooms, renamed).unwrap();
    assert_eq!(lost(&game), [""; 0]);
    assert_loads(
        &game,
        (
            "dock/quay/#1",
            &["dock/quay/#2", "dock/quay/brass", "dock:power"],
        ),
        (
            "mill/loft/#1",
            &[
                "mill/loft/spare",
                "dock/quay/heap",
                "mill/loft/brass",
                "mill:power",
            ],
        ),
    );

    let gone = renamed
        .replace(r#""mill:power""#, "[]")
        .replace(r#""mill/loft/#1""#, "[]");
    assert_eq!(
        lost(&world(&rooms, &gone).unwrap()),
        ["the logbook `dock/quay/#1` needs another logbook to stand for it"]
    );
}

#[test]
fn a_line_that_cannot_be_followed_is_refused() {
    for (line, fault) in [
        (
            r#""dock/shed" = "dock/quay""#,
            "`dock/shed` is still in the game",
        ),
        (r#""dock/hut" = "dock/shde""#, "did you mean `dock/shed`?"),
        (r#""dock/hut" = "dock/quay/brass""#, "`dock/hut` is a room"),
        (
            r#""dock/hut/#1" = "dock/quay/#4""#,
            "lasting object `dock/quay/#4`",
        ),
        (r#""dock/hut" = 3"#, "is not followed by a path"),
        (
            "\"dock/a\" = \"dock/b\"\n\"dock/b\" = \"dock/a\"",
            "`dock/b`",
        ),
    ] {
        let problems = world(&BEFORE, &format!("# Old names.\n{line}")).err();
        let text = problems.expect(line).to_string();
        assert!(
            text.contains("renamed.toml: line 2") && text.contains(fault),
            "{text}"
        );
    }
}

#[test]
fn a_world_builds_only_if_a_save_holds_all_its_facts() {
    // Each room is a fact, and so is each of its 31 heaps.
    let paths: Vec<_> = (0..Facts::CAPACITY / 32)
        .map(|it| format!("dock/bay{it}"))
        .collect();
    let mut rooms: Vec<Room> = paths
        .iter()
        .map(|it| (it.as_str(), &["scrap"; 31][..]))
        .collect();
    let full = world(&rooms, "").unwrap();
    let facts = Itinerary::of(&full.shared.bundle()).facts;
    assert_eq!(facts.len(), Facts::CAPACITY);

    rooms.push(("dock/one_more", &[]));
    let text = world(&rooms, "").err().expect("too many facts").to_string();
    assert!(text.contains("save: facts is 769 of 768"), "{text}");
}

#[test]
fn two_facts_that_a_save_would_confuse_are_refused() {
    let mut seen = BTreeMap::new();
    let twins = (0..).find_map(|number| {
        let room = format!("r{number}");
        let kept = Facts::kept(Name::of("dock").join(Name::of(&room)));
        let other = seen.insert(kept, room.clone())?;
        Some([other, room].map(|room| format!("dock/{room}")))
    });
    let [one, other] = &twins.unwrap();
    let renamed = format!("\"{other}\" = []");
    for problems in [
        world(&[(one, &[]), (other, &[])], ""),
        world(&[(one, &[])], &renamed),
    ] {
        let text = problems.err().expect("they are alike").to_string();
        assert!(text.contains("a save cannot tell") && text.contains(one) && text.contains(other));
    }
}

#[test]
fn facts_from_another_game_are_kept_but_never_crowd_out_this_ones() {
    let shared = RELEASE.shared.bundle();
    let own = Itinerary::of(&shared).facts;
    let mut modded = pilot(1, 100);
    follow_renames(&mut modded, &shared);
    assert_eq!(modded, pilot(1, 100));

    let mut crowded = pilot(1, Facts::CAPACITY as u32 - 1);
    crowded.facts.learn(*own.last().unwrap());
    follow_renames(&mut crowded, &shared);
    assert!(crowded.facts.has(*own.last().unwrap()));
    own.iter().for_each(|&fact| crowded.facts.learn(fact));
    assert_eq!(crowded.facts.as_slice().len(), Facts::CAPACITY);
}

#[test]
#[should_panic(expected = "more facts than a save holds")]
fn a_fact_is_never_dropped_in_silence() {
    pilot(1, Facts::CAPACITY as u32 + 1);
}
