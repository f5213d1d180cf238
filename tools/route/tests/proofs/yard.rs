//! Small rooms with legs drawn in them, laid over the Workshop.

use std::collections::BTreeMap;
use std::path::Path;

use hawser_assets::{Compiled, Options, Sketch};
use route::book::Book;
use route::chart::Chart;
use route::proof::Proof;
use route::search::Style;
use route::solver::Solver;

use crate::game::assets;

/// The height of the floor of a [`hall`], in pixels.
pub const FLOOR: i32 = 192;

/// A short search.
pub const HASTY: Style = Style {
    patience: 20_000,
    scruple: 5_000,
    ..Style::CAREFUL
};

/// A closed room 30 tiles wide, whose last rows are `floor`, with its start on the left and an
/// elevator that ends the game on the right.
pub fn hall(name: &str, floor: [&str; 3]) -> Sketch {
    let mut rows = vec!["#............................#"; 12];
    rows[0] = "##############################";
    rows.extend(floor);
    let room = Sketch::new(name, &rows).start([40, FLOOR]);
    room.actor("elevator", [440, FLOOR], &[])
}

/// A polyline, as Tiled writes it.
pub fn leg(points: &str, properties: &[(&str, &str)]) -> String {
    let property =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    let properties: String = properties.iter().map(property).collect();
    format!(
        r#"<object id="99" name="main" type="route" x="0" y="0">
        <properties>{properties}</properties><polyline points="{points}"/></object>"#
    )
}

/// The game, with some rooms more.
pub struct Yard {
    compiled: Compiled,
}

impl Yard {
    /// Adds each room, with its legs.
    pub fn new(rooms: &[(Sketch, String)]) -> Self {
        let (folder, mut extra) = (Path::new("areas/workshop/rooms"), BTreeMap::new());
        for (room, legs) in rooms {
            let [(path, map), (tiles, picture)] = room.files();
            let map = String::from_utf8(map).unwrap();
            let map = map.replace("</objectgroup>", &format!("{legs}</objectgroup>"));
            extra.insert(folder.join(path), map.into_bytes());
            extra.insert(folder.join(tiles), picture);
        }
        let options = Options {
            sound: false,
            extra,
            ..Options::default()
        };
        let compiled = hawser_assets::compile(&assets(), &options);
        Self {
            compiled: compiled.unwrap_or_else(|problems| panic!("{problems}")),
        }
    }

    pub fn chart(&self) -> Chart<'_> {
        Chart::read(&self.compiled).unwrap()
    }
}

/// Proves `rooms` by a short search.
pub fn prove(chart: &Chart, rooms: &[&str]) -> Proof {
    let chosen = chart
        .rooms
        .iter()
        .map(|room| room.area == "workshop" && rooms.contains(&room.name));
    let mut solver = Solver::new(Book::default(), Some(HASTY));
    Proof::new(
        chart,
        &chosen.collect::<Vec<_>>(),
        &mut solver,
        &mut |_, _, _| {},
    )
}
