//! Refuses far too much at once, from listings and headers, before anything is decoded.

use std::path::{Path, PathBuf};

use hawser::data::pack::Directory;

use super::files::Files;
use super::{dialogue, png, shared};
use crate::budget::{Budgets, Unit};
use crate::emit::MOST_ANIMATIONS;
use problem::{Part, Problems};

/// Two of the largest PNGs, and all of the game's own.
const MOST_PIXELS: usize = 48_000_000;

/// Counts what is in the folders that the build reads whole.
pub fn take(files: Files, problems: &mut Problems) {
    let areas = Path::new("areas");
    let folders = files.folders(areas);
    let mut budgets = Budgets::new("game", areas, problems);
    let most = Directory::CAPACITY - 1;
    budgets.enforce("areas", folders.len(), most, Unit::Count, "join some");

    for folder in &folders {
        problems.keep(dialogue::check_amount(files, &folder.join(dialogue::FILE)));
    }

    let shared = shared::FOLDERS.map(|(folder, _)| files.list(Path::new(folder), "png"));
    let shared = (PathBuf::from("sprites"), shared.concat(), 0);
    let areas = folders.into_iter().map(|folder| {
        let sheets = files.list(&folder.join("sprites"), "png");
        let rooms = files.list(&folder.join("rooms"), "tmx").len();
        (folder, sheets, rooms)
    });
    for (folder, sheets, rooms) in areas.chain([shared]) {
        // Each takes an animation at least: a room's is its picture on the map.
        Budgets::new("one pack", &folder, problems).enforce(
            "sheets and rooms",
            sheets.len() + rooms,
            MOST_ANIMATIONS,
            Unit::Count,
            "remove some, or move them to another area",
        );
        for sheet in sheets.iter().take(MOST_ANIMATIONS) {
            // A faulty file is reported when it is read.
            png::measure(files, sheet).ok();
        }
    }
    check_pixels(files, problems);
}

/// Whether the pictures measured so far are too many to decode.
pub fn has_too_many_pixels(files: Files) -> bool {
    pixels(files) > MOST_PIXELS
}

/// Holds the pictures measured so far to their limit.
pub fn check_pixels(files: Files, problems: &mut Problems) {
    let parts = || {
        let log = files.log.borrow();
        let part = |(path, &size): (&PathBuf, _)| Part::new(path, size, "crop it, or remove it");
        log.pixels.iter().map(part).collect()
    };
    let mut budgets = Budgets::new("game", Path::new(""), problems).under(files.root);
    let thing = "pixels in all the PNG files";
    budgets.blame(thing, pixels(files), MOST_PIXELS, Unit::Count, parts);
}

fn pixels(files: Files) -> usize {
    files.log.borrow().pixels.values().sum()
}
