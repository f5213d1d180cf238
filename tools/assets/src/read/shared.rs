//! The art that every area uses.

use std::path::Path;

use super::files::Files;
use super::font::Font;
use super::sheet::{self, Sheet};
use super::{ByName, png};
use crate::names::Names;
use crate::picture::{Picture, Rectangle, check_colours};
use problem::{Problem, Problems, Site};

/// Each folder of shared sheets, with the files in it that are not sheets.
const FOLDERS: [(&str, &[&str]); 3] = [
    ("sprites", &[]),
    ("portraits", &[]),
    ("ui", &["font", "card_icon"]),
];

/// The side of each of the card icon's frames.
pub const ICON_SIDE: usize = 16;
/// How many frames it has.
pub const ICON_FRAMES: usize = 3;

pub struct Shared {
    pub sheets: ByName<Sheet>,
    pub animations: Names,
    pub font: Option<Font>,
    pub card_icon: Option<Picture>,
}

impl Shared {
    pub fn read(files: Files, problems: &mut Problems) -> Self {
        let mut animations = Names::default();
        let mut sheet_names = Names::default();
        let mut sheets = ByName::new();
        for (folder, except) in FOLDERS {
            let folder = Path::new(folder);
            for (name, sheet) in
                sheet::read_folder(files, folder, except, &mut animations, problems)
            {
                problems.keep(sheet_names.claim(
                    "sheet",
                    &name,
                    &Site::new(&folder.join(format!("{name}.png"))),
                ));
                sheets.insert(name, sheet);
            }
        }
        let font = problems.keep(Font::read(files));
        let card_icon = problems.keep(read_icon(files)).flatten();
        Self {
            sheets,
            animations,
            font,
            card_icon,
        }
    }
}

fn read_icon(files: Files) -> Result<Option<Picture>, Problem> {
    let path = Path::new("ui/card_icon.png");
    if !files.has_optional(path)? {
        return Ok(None);
    }
    let (picture, site) = (png::read(files, path, None)?, Site::new(path));
    let whole = Rectangle {
        x: 0,
        y: 0,
        width: ICON_SIDE * ICON_FRAMES,
        height: ICON_SIDE,
    };
    if (picture.width, picture.height) != (whole.width, whole.height) {
        let remedy = format!(
            "make it {} x {}: {ICON_FRAMES} frames side by side",
            whole.width, whole.height
        );
        return Err(site.problem(
            format!("is {} x {} pixels", picture.width, picture.height),
            remedy,
        ));
    }
    check_colours(&picture, whole, &site)?;
    Ok(Some(picture))
}
