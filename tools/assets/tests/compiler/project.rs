//! A small, sound asset folder in memory, for tests to change one thing in.

use std::path::Path;

use hawser::data::{Blueprint, Class, Property, Remembered, Value};
use hawser_assets::{Compiled, Contents, Options, Problems};

use crate::pictures::{CLEAR, Image, Pixel};

pub const SHEET: &str = "sprites/robot.png";
pub const SHEET_TOML: &str = "sprites/robot.toml";
pub const AREA: &str = "areas/dock/area.toml";
pub const BAND: &str = "areas/dock/hills.png";
pub const DIALOGUE: &str = "areas/dock/dialogue.txt";
pub const TILESET: &str = "areas/dock/tiles.tsx";
pub const TILES: &str = "areas/dock/tiles.png";
pub const ROOM: &str = "areas/dock/rooms/quay.tmx";

/// The room's size in tiles.
pub const COLUMNS: usize = 24;
pub const ROWS: usize = 16;
/// Every glyph is this wide.
pub const ADVANCE: usize = 7;

const GLYPHS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz12.,:'-é\"✕";

const WALKER: Blueprint = Blueprint {
    name: "walker",
    class: Class::Machine,
    size: [18, 30],
    placeable: true,
    needs_room: true,
    area: None,
    remembered: Remembered::Never,
    lock: None,
    properties: &[],
};

pub const KINDS: [Blueprint; 5] = [
    Blueprint {
        properties: &[
            Property::optional("range", Value::Number(1, 9)),
            Property::optional("mood", Value::Choice(&["calm", "cross"])),
        ],
        ..WALKER
    },
    Blueprint {
        name: "terminal",
        class: Class::Fixture,
        properties: &[
            Property::required("script", Value::Script),
            Property::optional("signal", Value::Raises),
        ],
        ..WALKER
    },
    Blueprint {
        name: "lift",
        class: Class::Fixture,
        properties: &[
            Property::optional("signal", Value::Awaits),
            Property::optional("area", Value::Area),
            Property::optional("room", Value::Room),
        ],
        ..WALKER
    },
    Blueprint {
        name: "dredge",
        area: Some("sump"),
        ..WALKER
    },
    Blueprint {
        name: "smoke",
        placeable: false,
        ..WALKER
    },
];

const SHEET_TEXT: &str = r#"cell = [12, 10]
origin = [6, 9]

[[animation]]
name = "walk"
frames = 3
ticks = 4
mounts = [[0, -1], [1, -2], [2, -3]]

[[animation]]
name = "glow"
frames = 1
blend = "add"
once = true
"#;

const AREA_TEXT: &str = r##"title = "The Café's Dock"
start = "quay"

[backdrop.day]
sky = [[20, "#102030"], [200, "#405060"]]

[[backdrop.day.band]]
image = "hills.png"
y = 100
scroll = [0.5, 0]
"##;

const DIALOGUE_TEXT: &str =
    "# Said on the quay.\n[hello]\nZoé: It's \"open\"... Press {jump}.\nZoé: Mind: the gap.\n";

pub const TILESET_BODY: &str = r#"name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="tiles.png" width="128" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="slope_up"/>
 <tile id="2" type="ledge"/>
</tileset>"#;

pub const OBJECTS: &str = r#"<objectgroup name="things">
  <object id="1" name="west" type="door" x="0" y="192" width="16" height="48">
   <properties><property name="to" value="quay/east"/></properties>
  </object>
  <object id="2" name="east" type="door" x="368" y="192" width="16" height="48">
   <properties><property name="to" value="dock/quay/west"/></properties>
  </object>
  <object id="3" type="walker" x="100" y="240">
   <properties><property name="range" type="int" value="3"/><property name="mood" value="cross"/></properties>
   <point/>
  </object>
  <object id="4" name="desk" type="terminal" x="200" y="210" width="20" height="30">
   <properties><property name="script" value="hello"/><property name="signal" value="power"/></properties>
  </object>
  <object id="5" type="prop" x="60" y="240">
   <properties><property name="animation" value="robot/glow"/></properties>
  </object>
 </objectgroup>"#;

/// One of 15 greys that every PNG depth from 4 up holds exactly. The first is black.
pub fn grey(shade: usize) -> Pixel {
    let level = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15][shade % 15] * 0x11;
    [level, level, level, 255]
}

/// Frames of odd widths with holes in them, and nothing in the cells that are not frames.
pub fn sheet_image() -> Image {
    Image::new(36, 20, |x, y| {
        let is_ink = (1..8 + x / 12).contains(&(x % 12))
            && y % 10 > 1
            && (x + y) % 5 != 0
            && (y < 10 || x < 12);
        if is_ink { grey(x * 2 + y) } else { CLEAR }
    })
}

/// Eight tiles that differ from each other however they are flipped. The second has a hole.
pub fn tile_pixel(tile: usize, x: usize, y: usize) -> Pixel {
    if tile == 1 && x + y < 15 {
        CLEAR
    } else {
        [tile as u8 * 32, (x / 6 * 64) as u8, (y / 4 * 40) as u8, 255]
    }
}

pub fn band_image() -> Image {
    Image::new(75, 60, |x, y| {
        if y < 4 || y > 58 - x / 3 {
            grey(x + y)
        } else {
            CLEAR
        }
    })
}

/// A floor along the bottom, and a ledge.
pub fn main_cells() -> Vec<u32> {
    let mut cells = vec![0; COLUMNS * ROWS];
    cells[COLUMNS * (ROWS - 1)..].fill(1);
    cells[COLUMNS * 9 + 17] = 3;
    cells
}

pub fn csv(cells: &[u32]) -> String {
    cells
        .iter()
        .map(u32::to_string)
        .collect::<Vec<_>>()
        .join(",")
}

pub fn layer(name: &str, cells: &[u32]) -> String {
    format!(
        r#"<layer name="{name}" width="{COLUMNS}" height="{ROWS}"><data encoding="csv">{}</data></layer>"#,
        csv(cells)
    )
}

#[derive(Clone)]
pub struct Project(Options);

impl Project {
    pub fn new() -> Self {
        let font = Image::new(GLYPHS.chars().count() * 8, 8, |x, y| {
            if x % 8 < 6 && y <= x / 8 % 8 {
                grey(14)
            } else {
                CLEAR
            }
        });
        let font_text = format!(
            "cell = [8, 8]\nline_height = 9\nspace = {ADVANCE}\nspacing = 1\nrows = ['''{GLYPHS}''']\n"
        );
        Self(Options {
            sound: false,
            kinds: KINDS.into(),
            extra: [].into(),
            ..Options::default()
        })
        .with("ui/font.png", font.png())
        .with("ui/font.toml", font_text)
        .with(
            "portraits/portraits.png",
            Image::new(4, 4, |x, _| grey(x)).png(),
        )
        .with(
            "portraits/portraits.toml",
            "cell = [4, 4]\n[[animation]]\nname = \"zoé\"\nframes = 1\n",
        )
        .with(SHEET, sheet_image().png())
        .with(SHEET_TOML, SHEET_TEXT)
        .with(AREA, AREA_TEXT)
        .with(BAND, band_image().png())
        .with(DIALOGUE, DIALOGUE_TEXT)
        .with(
            TILES,
            Image::new(128, 16, |x, y| tile_pixel(x / 16, x % 16, y)).png(),
        )
        .with(TILESET, format!("<tileset {TILESET_BODY}"))
        .with_layers(&[&layer("main", &main_cells()), OBJECTS])
    }

    pub fn with(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.0.extra.insert(path.into(), contents.into());
        self
    }

    /// With sound compiled too, of which it has none.
    pub fn with_sound(mut self) -> Self {
        self.0.sound = true;
        self
    }

    pub fn without(mut self, path: &str) -> Self {
        self.0
            .extra
            .remove(Path::new(path))
            .expect("the file is there");
        self
    }

    pub fn with_layers(self, layers: &[&str]) -> Self {
        let map = format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="{COLUMNS}" height="{ROWS}" tilewidth="16" tileheight="16" infinite="0">
 <properties><property name="title" value="Zoé's Quay"/><property name="weather" value="rain"/></properties>
 <tileset firstgid="1" source="../tiles.tsx"/>
 {}
</map>"#,
            layers.join("\n ")
        );
        self.with(ROOM, map)
    }

    /// With one more object, on line 6.
    pub fn with_object(self, object: &str) -> Self {
        self.edit(
            ROOM,
            "<objectgroup name=\"things\">",
            &format!("<objectgroup name=\"things\">{object}"),
        )
    }

    pub fn bytes(&self, path: &str) -> Vec<u8> {
        self.0.extra[Path::new(path)].clone()
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.bytes(path)).unwrap()
    }

    /// Replaces every `old` in a text file, of which there must be some.
    pub fn edit(self, path: &str, old: &str, new: &str) -> Self {
        let text = self.text(path);
        assert!(text.contains(old), "{path} has no `{old}`");
        self.with(path, text.replace(old, new))
    }

    pub fn compile(&self) -> Result<Compiled, Problems> {
        hawser_assets::compile(Path::new("in-memory"), &self.0)
    }

    /// Compiles it from what was read for `before`, since when the file at `path` has changed.
    pub fn compile_after(&self, before: &Compiled, path: &str) -> Result<Compiled, Problems> {
        before.again(&[path.into()].into(), &self.0)
    }

    /// All that the game would be given.
    pub fn output(&self) -> (Contents, Vec<Contents>) {
        let compiled = self.compile().unwrap();
        (compiled.shared, compiled.areas)
    }

    /// All that is said of the files.
    pub fn notes(&self) -> String {
        self.compile().unwrap().notes.to_string()
    }

    /// Asserts that the game is given the same as by `clean`, and that one line says `note`, or
    /// that nothing is said if that is empty.
    #[track_caller]
    pub fn is_like(&self, clean: &Self, note: &str) {
        assert!(self.output() == clean.output(), "other bytes");
        let notes = self.notes();
        let lines = usize::from(!note.is_empty());
        assert!(
            notes.contains(note) && notes.lines().count() == lines,
            "{notes}"
        );
    }

    /// Asserts that there is just one problem, that it is in `file`, and that it says all of `phrases`.
    #[track_caller]
    pub fn is_refused(&self, file: &str, phrases: &[&str]) {
        let Err(problems) = self.compile() else {
            panic!("accepted, where {file} should be refused with {phrases:?}")
        };
        let [problem] = problems.iter().collect::<Vec<_>>()[..] else {
            panic!("{problems}")
        };
        assert_eq!(problem.file, Path::new("in-memory").join(file), "{problem}");
        assert!(
            !problem.remedy.is_empty()
                && phrases
                    .iter()
                    .all(|phrase| problem.to_string().contains(phrase)),
            "{problem}\nlacks {phrases:?}"
        );
    }
}
