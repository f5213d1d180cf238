//! An area's `dialogue.txt`: `[script]` lines, each followed by `Speaker: text` lines.

use std::collections::BTreeSet;
use std::path::Path;

use hawser::data;
use hawser::data::pack::AREA_RESIDENT_BYTES;
use hawser::input::{Bindings, Buttons};

use super::ByName;
use super::files::Files;
use super::font::Font;
use super::shared::Shared;
use super::text::straighten;
use crate::names::Names;
use problem::{Problem, Problems, Site, kibibytes};

/// Its name, in an area's folder.
pub const FILE: &str = "dialogue.txt";

/// The sheet with an animation for each speaker.
const PORTRAITS: &str = "portraits";

/// Far more than an area has room for, even as UTF-16 with comments.
const MOST_FILE_BYTES: usize = 512 << 10;

/// Whichever of these the player binds to an action, its label must fit where `{action}` is.
const BINDABLE: [Buttons; 8] = [
    Buttons::CROSS,
    Buttons::SQUARE,
    Buttons::CIRCLE,
    Buttons::TRIANGLE,
    Buttons::L1,
    Buttons::L2,
    Buttons::R1,
    Buttons::R2,
];

/// One box of text.
#[derive(Clone)]
pub struct Page {
    pub speaker: String,
    pub portrait: String,
    /// Broken into lines.
    pub text: String,
}

/// Every script by name, or `None` if the file cannot be read at all. `animations` are all that
/// the area can show.
pub fn read(
    files: Files,
    path: &Path,
    shared: &Shared,
    animations: &Names,
    problems: &mut Problems,
) -> Option<ByName<Vec<Page>>> {
    if !problems.keep(files.has_optional(path))? {
        return Some(ByName::new());
    }
    let text = straighten(&problems.keep(files.text(path))?);
    let mut names = Names::default();
    let mut scripts: Vec<(&str, Site, Vec<Option<Page>>)> = Vec::new();
    for (index, line) in text.lines().map(str::trim).enumerate() {
        let site = Site::new(path).line(index + 1);
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if let Some(rest) = line.strip_prefix('[') {
            let name = rest.trim_end_matches(']').trim();
            if !rest.ends_with(']') {
                problems.add(site.problem(
                    "a script's name must be alone on its line, in brackets",
                    "end the line with `]`",
                ));
            }
            problems.keep(names.claim("script", name, &site));
            scripts.push((name, site, Vec::new()));
        } else if let Some((_, _, pages)) = scripts.last_mut() {
            pages.push(
                shared
                    .font
                    .as_ref()
                    .and_then(|font| problems.keep(page(line, &site, font, shared, animations))),
            );
        } else {
            problems.add(site.problem(
                "this line is in no script",
                "put a `[name]` line above it, or `#` in front of it",
            ));
        }
    }
    for (name, site, _) in scripts.iter().filter(|(_, _, pages)| pages.is_empty()) {
        problems.add(site.problem(
            format!("the script `{name}` says nothing"),
            "add a `Speaker: text` line under it",
        ));
    }
    Some(
        scripts
            .into_iter()
            .map(|(name, _, pages)| (name.to_owned(), pages.into_iter().collect()))
            .collect(),
    )
}

/// Refuses plainly more than an area can hold. Any other fault is left for [`read`].
pub fn check_amount(files: Files, path: &Path) -> Result<(), Problem> {
    if files.has_optional(path) != Ok(true) {
        return Ok(());
    }
    let refuse = |fault| Site::new(path).problem(fault, "say less, or share it among more areas");
    if files.head(path, MOST_FILE_BYTES + 1)?.len() > MOST_FILE_BYTES {
        return Err(refuse(format!(
            "is over {} KiB long",
            MOST_FILE_BYTES >> 10
        )));
    }
    let text = files.text(path).unwrap_or_default();
    let mut said = BTreeSet::new();
    let size = |line| match line {
        "" => 0,
        _ if line.starts_with('#') => 0,
        _ if line.starts_with('[') => size_of::<data::Script>(),
        _ => {
            let words = line.split_once(':').map_or("", |(_, words)| words.trim());
            size_of::<data::Page>() + if said.insert(words) { words.len() } else { 0 }
        }
    };
    let bytes: usize = text.lines().map(str::trim).map(size).sum();
    if bytes > AREA_RESIDENT_BYTES {
        let (needed, most) = (kibibytes(bytes), kibibytes(AREA_RESIDENT_BYTES));
        return Err(refuse(format!(
            "needs {needed} KiB of RAM, and a whole area has {most}"
        )));
    }
    Ok(())
}

fn page(
    line: &str,
    site: &Site,
    font: &Font,
    shared: &Shared,
    animations: &Names,
) -> Result<Page, Problem> {
    let parts = line
        .split_once(':')
        .filter(|(speaker, text)| !speaker.is_empty() && !text.is_empty());
    let (speaker, text) = parts.ok_or_else(|| {
        site.problem(
            "this is not a speaker and some words",
            "write `Speaker: text`, on one line",
        )
    })?;
    let speaker = font.one_line(speaker, data::Page::WIDTH, site)?;
    let face = speaker.to_lowercase().replace(' ', "_");
    let own = Some(format!("{face}/portrait")).filter(|own| animations.contains(own));
    let portrait = own.unwrap_or_else(|| format!("{PORTRAITS}/{face}"));
    let is_broken = matches!(shared.sheets.get(PORTRAITS), Some(None));
    if !is_broken && !animations.contains(&portrait) {
        let faces = shared
            .animations
            .texts()
            .filter_map(|name| name.strip_prefix(PORTRAITS)?.strip_prefix('/'));
        return Err(site.unknown("portrait for the speaker", &face, faces));
    }
    Ok(Page {
        speaker,
        portrait,
        text: wrap(&font.spell(text, site)?, font, site)?,
    })
}

/// Breaks `text` into the lines of one box.
fn wrap(text: &str, font: &Font, site: &Site) -> Result<String, Problem> {
    let (room, space) = (data::Page::WIDTH, font.width(" "));
    let mut lines: Vec<(Vec<&str>, i32)> = Vec::new();
    for word in text.split(' ') {
        let width = word_width(word, font, site)?;
        if width > room {
            return Err(site.problem(
                format!("`{word}` is {width} pixels wide, and a line holds {room}"),
                "put a space in it",
            ));
        }
        match lines.last_mut() {
            Some((words, used)) if *used + space + width <= room => {
                words.push(word);
                *used += space + width;
            }
            _ => lines.push((vec![word], width)),
        }
    }
    let lines: Vec<String> = lines.iter().map(|(words, _)| words.join(" ")).collect();
    match lines.get(data::Page::LINES) {
        None => Ok(lines.join("\n")),
        Some(overflow) => Err(site.problem(
            format!(
                "the text takes {} lines and its box holds {}: it overflows at `{overflow}`",
                lines.len(),
                data::Page::LINES
            ),
            "shorten it, or go on in another `Speaker:` line",
        )),
    }
}

/// The most that `word` can measure, whichever buttons its `{action}`s stand for.
fn word_width(word: &str, font: &Font, site: &Site) -> Result<i32, Problem> {
    let unpaired = || {
        site.problem(
            format!("`{word}` has a brace without its partner"),
            "write a button as `{jump}`, with no spaces",
        )
    };
    let mut shown = String::new();
    let mut rest = word;
    while let Some((before, after)) = rest.split_once('{') {
        let (action, after) = after.split_once('}').ok_or_else(unpaired)?;
        site.choose(
            "button",
            action,
            &Bindings::ACTIONS.map(|(_, name)| (name, ())),
        )?;
        shown += before;
        shown += BINDABLE
            .map(Buttons::label)
            .into_iter()
            .max_by_key(|label| font.width(label))
            .unwrap_or_default();
        rest = after;
    }
    shown += rest;
    if shown.contains('}') {
        Err(unpaired())
    } else {
        Ok(font.width(&shown))
    }
}
