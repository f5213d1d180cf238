//! Rooms drawn in a few lines of text, for tests.
//!
//! A [`Sketch`] becomes a real Tiled map and goes through the same checks as any other.
//! `Compiled::sketched_area` compiles sketches with an area's real art, in place of its own rooms.
//! `Compiled::sketched_tables` is quicker, for a test that needs no picture.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;

use hawser::data::{Shape, TILE};

use crate::emit;
use crate::world::{DOOR, ROUTE, START};

/// The mark of each shape, in the order of [`Shape::ALL`].
const MARKS: [char; Shape::ALL.len()] = ['.', '!', '=', '/', '\\', 'u', 'U', 'D', 'd', '#', 'G'];
const TILES_FILE: &str = "sketch.png";

/// A room with plain tiles. Positions are in pixels.
#[derive(Clone, Debug)]
pub struct Sketch {
    name: String,
    rows: Vec<String>,
    properties: BTreeMap<String, String>,
    objects: Vec<String>,
}

impl Sketch {
    /// A room whose main layer is `rows`, of at least 20 by 15 marks:
    ///
    /// | Mark | Tile | Mark | Tile |
    /// |---|---|---|---|
    /// | `.` or a space | nothing | `!` | hazard |
    /// | `#` | solid | `/` `\` | slope up, down |
    /// | `G` | grip | `uU` | ramp up |
    /// | `=` | ledge | `Dd` | ramp down |
    pub fn new(name: &str, rows: &[impl AsRef<str>]) -> Self {
        let rows = rows.iter().map(|row| row.as_ref().to_owned()).collect();
        Self {
            name: name.to_owned(),
            rows,
            properties: BTreeMap::new(),
            objects: Vec::new(),
        }
        .property("backdrop", emit::NO_BACKDROP)
    }

    /// Sets a property of the map.
    #[must_use]
    pub fn property(mut self, name: &str, value: &str) -> Self {
        self.properties.insert(name.to_owned(), value.to_owned());
        self
    }

    /// Puts Hawser's feet here.
    #[must_use]
    pub fn start(self, feet: [i32; 2]) -> Self {
        self.actor(START, feet, &[])
    }

    /// Places an actor by the middle of its feet.
    #[must_use]
    pub fn actor(self, kind: &str, [x, y]: [i32; 2], properties: &[(&str, &str)]) -> Self {
        self.object(kind, "", [x, y, 0, 0], properties)
    }

    /// Adds a door that leads `to` `room/door`. Its `bounds` are left, top, width and height.
    #[must_use]
    pub fn door(self, name: &str, bounds: [i32; 4], to: &str) -> Self {
        self.object(DOOR, name, bounds, &[("to", to)])
    }

    /// Draws a leg through `points`, which `needs` what these words say.
    #[must_use]
    pub fn route(mut self, points: &[[i32; 2]], needs: &str) -> Self {
        let points = Vec::from_iter(points.iter().map(|[x, y]| format!("{x},{y}"))).join(" ");
        let (id, needs) = (
            self.objects.len() + 1,
            properties_xml([("needs", needs)].into_iter()),
        );
        self.objects.push(format!(
            r#"<object id="{id}" type="{ROUTE}" x="0" y="0">{needs}<polyline points="{points}"/></object>"#
        ));
        self
    }

    /// Adds any object. Its `bounds` are left, top, width and height.
    #[must_use]
    pub fn object(
        mut self,
        class: &str,
        name: &str,
        [x, y, width, height]: [i32; 4],
        properties: &[(&str, &str)],
    ) -> Self {
        let (id, class, name) = (self.objects.len() + 1, escape(class), escape(name));
        let properties = properties_xml(properties.iter().copied());
        self.objects.push(format!(
            r#"<object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}">{properties}</object>"#
        ));
        self
    }

    /// The room as files, by their paths within its area's `rooms` folder.
    ///
    /// # Panics
    /// If a row has a mark that stands for no tile.
    pub fn files(&self) -> [(PathBuf, Vec<u8>); 2] {
        [
            (format!("{}.tmx", self.name).into(), self.map().into_bytes()),
            (TILES_FILE.into(), tiles_png()),
        ]
    }

    fn map(&self) -> String {
        let (columns, rows) = (
            self.rows
                .iter()
                .map(|row| row.chars().count())
                .max()
                .unwrap_or(0),
            self.rows.len(),
        );
        let number = |mark| {
            let index = MARKS.iter().position(|&known| known == mark || mark == ' ');
            index
                .unwrap_or_else(|| {
                    panic!(
                        "the sketch `{}` has the mark `{mark}`, which is no tile",
                        self.name
                    )
                })
                .to_string()
        };
        let cells: Vec<String> = self
            .rows
            .iter()
            .flat_map(|row| {
                row.chars()
                    .chain(std::iter::repeat('.'))
                    .take(columns)
                    .map(number)
            })
            .collect();
        let classes =
            Shape::ALL[1..]
                .iter()
                .enumerate()
                .fold(String::new(), |mut xml, (id, (_, class))| {
                    let _ = write!(xml, r#"<tile id="{id}" type="{class}"/>"#);
                    xml
                });
        let properties = properties_xml(
            self.properties
                .iter()
                .map(|(name, value)| (name.as_str(), value.as_str())),
        );
        let (tiles, cells, objects) = (MARKS.len() - 1, cells.join(","), self.objects.join("\n"));
        let (size, width) = (
            format!(r#"tilewidth="{TILE}" tileheight="{TILE}""#),
            tiles as i32 * TILE,
        );
        format!(
            r#"<map version="1.10" orientation="orthogonal" width="{columns}" height="{rows}" {size}>
{properties}
<tileset firstgid="1" name="sketch" {size} tilecount="{tiles}" columns="{tiles}">
<image source="{TILES_FILE}" width="{width}" height="{TILE}"/>{classes}
</tileset>
<layer name="main" width="{columns}" height="{rows}"><data encoding="csv">{cells}</data></layer>
<objectgroup draworder="index">
{objects}
</objectgroup>
</map>"#
        )
    }
}

fn properties_xml<'a>(properties: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let each: Vec<_> = properties
        .map(|(name, value)| {
            format!(
                r#"<property name="{}" value="{}"/>"#,
                escape(name),
                escape(value)
            )
        })
        .collect();
    format!("<properties>{}</properties>", each.concat())
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

/// A row of grey squares, one for each shape.
fn tiles_png() -> Vec<u8> {
    let (width, height) = ((MARKS.len() - 1) * TILE as usize, TILE as usize);
    let mut bytes = Vec::new();
    let encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&vec![0x80; width * height]));
    written.expect("a PNG can be written to memory");
    bytes
}
