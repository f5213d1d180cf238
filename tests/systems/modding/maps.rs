//! The walks for a room and an area, followed in memory with the page's own tables and listing.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use hawser::actors::CAST;
use hawser::audio::Sounds;
use hawser::data::{Name, Place};
use hawser::world::{Pilot, World};
use hawser_assets::Options;

use super::{PAGE, listings};
use crate::bench::{GAME, LEFT};

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Sets each door that a table on the page has a row for.
fn join(files: &mut Files) {
    let rows = PAGE.lines().filter(|line| line.contains(".tmx` | `"));
    for row in rows {
        let cells: Vec<_> = row.split('`').skip(1).step_by(2).collect();
        let [map, door, to] = cells[..] else {
            panic!("{row}");
        };
        let (_, bytes) = files.iter_mut().find(|it| it.0.ends_with(map)).expect(row);
        let mut text = String::from_utf8(bytes.clone()).unwrap();
        let after =
            |from: usize, mark: &str| from + text[from..].find(mark).expect(row) + mark.len();
        let value = after(
            after(0, &format!("name=\"{door}\"")),
            "name=\"to\" value=\"",
        );
        text.replace_range(value..after(value, "\"") - 1, to);
        *bytes = text.into();
    }
}

#[test]
fn the_attic_and_the_cellar_compile_and_their_doors_lead_where_they_should() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let (workshop, cellar) = (Path::new("areas/workshop"), Path::new("areas/cellar"));
    let mut extra = Files::new();
    for path in &GAME.sources {
        if let Ok(within) = path.strip_prefix(workshop) {
            let is_map = within.starts_with("rooms");
            let copy = if is_map { workshop } else { cellar }.join(within);
            extra.insert(copy, fs::read(root.join(path)).unwrap());
        }
    }
    let pools = extra[&workshop.join("rooms/pools.tmx")].clone();
    extra.insert(workshop.join("rooms/attic.tmx"), pools.clone());
    extra.insert(cellar.join("rooms/casks.tmx"), pools);
    let settings = listings("toml").find(|it| it.starts_with("title")).unwrap();
    extra.insert(cellar.join("area.toml"), settings.into());
    join(&mut extra);
    let options = Options {
        extra,
        ..Options::default()
    };
    let game = hawser_assets::compile(&root, &options).unwrap();

    // Each room starts at its west door.
    for [from, to] in [
        [("workshop", "attic"), ("workshop", "pools")],
        [("workshop", "pools"), ("cellar", "casks")],
        [("cellar", "casks"), ("workshop", "bench")],
    ] {
        let mut world = Box::new(World::new());
        world.start(Pilot::new(Place::start_of(
            Name::of(from.0),
            Name::of(from.1),
        )));
        let arrives = (0..200).any(|_| {
            let assets = game.assets(world.area()).unwrap();
            world.tick(LEFT, &CAST, &assets, &mut Sounds::default());
            let Place { area, room, .. } = world.room.entrance;
            (area, room) == (Name::of(to.0), Name::of(to.1))
        });
        assert!(arrives, "from {from:?} to {to:?}");
    }
}
