//! The art that every area uses.

use std::path::Path;

use super::files::Files;
use super::font::Font;
use super::sheet::{self, Sheet};
use super::{ByName, png};
use crate::names::Names;
use crate::picture::Picture;
use problem::{Notes, Problem, Problems, Site};

/// Each folder of shared sheets, with the files in it that are not sheets.
pub const FOLDERS: [(&str, &[&str]); 3] = [
    ("sprites", &[]),
    ("portraits", &[]),
    ("ui", &["font", "card_icon"]),
];

/// The side of each of the card icon's frames.
pub const ICON_SIDE: usize = 16;
/// How many frames it has.
pub const ICON_FRAMES: usize = 3;

#[derive(Clone)]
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
                sheet::read_folder(files, folder, except, &sheets, &mut animations, problems)
            {
                problems.keep(sheet_names.claim(
                    "sheet",
                    &name,
                    &Site::new(&folder.join(format!("{name}.png"))),
                ));
                sheets.insert(name, sheet);
            }
        }
        let font = Font::read(files, &mut problems.notes);
        let card_icon = read_icon(files, &mut problems.notes);
        let (font, card_icon) = (problems.keep(font), problems.keep(card_icon).flatten());
        Self {
            sheets,
            animations,
            font,
            card_icon,
        }
    }
}

fn read_icon(files: Files, notes: &mut Notes) -> Result<Option<Picture>, Problem> {
    let path = Path::new("ui/card_icon.png");
    if !files.has_optional(path)? {
        return Ok(None);
    }
    let (picture, site) = (png::read(files, path, None, notes)?, Site::new(path));
    let (width, height) = (ICON_SIDE * ICON_FRAMES, ICON_SIDE);
    if (picture.width, picture.height) != (width, height) {
        let remedy = format!("make it {width} x {height}: {ICON_FRAMES} frames side by side");
        return Err(site.problem(
            format!("is {} x {} pixels", picture.width, picture.height),
            remedy,
        ));
    }
    Ok(Some(picture.in_one_palette(path, notes)))
}
