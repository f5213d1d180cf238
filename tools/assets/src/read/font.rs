//! The font, and text measured against it.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::path::Path;

use hawser::data;
use hawser::gfx::{SAFE_MARGIN, SCREEN};
use serde::Deserialize;
use toml::Spanned;

use super::files::Files;
use super::png;
use super::sheet::{Frame, check_grid, cut_row};
use super::text::{Toml, straighten};
use problem::{Notes, Problem, Site};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FontFile {
    cell: [NonZeroU8; 2],
    line_height: Spanned<u8>,
    space: u8,
    spacing: i8,
    rows: Vec<Spanned<String>>,
}

#[derive(Clone)]
pub struct Glyph {
    pub frame: Frame,
    pub advance: u16,
}

#[derive(Clone)]
pub struct Font {
    pub glyphs: BTreeMap<char, Glyph>,
}

impl Font {
    pub fn read(files: Files, notes: &mut Notes) -> Result<Self, Problem> {
        let (file, toml) = Toml::read::<FontFile>(files, Path::new("ui/font.toml"))?;
        if i32::from(*file.line_height.get_ref()) > data::Glyph::LINE_HEIGHT {
            let fault = format!(
                "the game sets lines {} pixels apart, and this font needs more",
                data::Glyph::LINE_HEIGHT
            );
            return Err(toml
                .at(file.line_height.span())
                .problem(fault, "draw a smaller font, and lower `line_height`"));
        }
        let image = Site::new(Path::new("ui/font.png"));
        let picture = png::read(files, &image.file, None, notes)?;
        let cell = file.cell.map(|side| usize::from(side.get()));
        let lengths: Vec<usize> = file
            .rows
            .iter()
            .map(|row| row.get_ref().chars().count())
            .collect();
        check_grid(&picture, cell, &lengths, &image)?;

        let mut glyphs = BTreeMap::from([(
            ' ',
            Glyph {
                frame: Frame::default(),
                advance: file.space.into(),
            },
        )]);
        for (index, row) in file.rows.iter().enumerate() {
            let site = toml.at(row.span());
            let frames = cut_row(
                &picture,
                cell,
                [0, 0],
                index,
                lengths[index],
                &image.at(format_args!("row {}", index + 1)),
                notes,
            )?;
            for (character, frame) in row
                .get_ref()
                .chars()
                .zip(frames)
                .filter(|(character, _)| *character != ' ')
            {
                if frame.picture.is_blank() || character.is_control() {
                    let fault = format!(
                        "the cell of {} is empty, or not a character's",
                        describe(character)
                    );
                    return Err(
                        site.problem(fault, "draw it in font.png, or put a space in its place")
                    );
                }
                let advance =
                    (frame.offset[0] + frame.picture.width as i32 + i32::from(file.spacing)).max(0)
                        as u16;
                if glyphs.insert(character, Glyph { frame, advance }).is_some() {
                    return Err(site.problem(
                        format!("{} is listed twice", describe(character)),
                        "put a space in place of one",
                    ));
                }
            }
        }
        Ok(Self { glyphs })
    }

    /// `text` in the font's own characters, with single spaces.
    pub fn spell(&self, text: &str, site: &Site) -> Result<String, Problem> {
        let mut spelt = String::new();
        for character in straighten(text)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .chars()
        {
            match character {
                // A word processor puts this in place of three stops.
                '…' => spelt.push_str("..."),
                '–' | '—' if !self.glyphs.contains_key(&character) => spelt.push('-'),
                _ => spelt.push(character),
            }
        }
        match spelt
            .chars()
            .find(|character| !self.glyphs.contains_key(character) && !"{}".contains(*character))
        {
            None => Ok(spelt),
            Some(missing) => Err(site.problem(
                format!("the font has no {}", describe(missing)),
                "use another character, or add it to ui/font.png and ui/font.toml",
            )),
        }
    }

    /// As [`Self::spell`], for a title that must fit one line of a television's picture.
    pub fn title(&self, text: &str, site: &Site) -> Result<String, Problem> {
        self.one_line(text, SCREEN.x - 2 * SAFE_MARGIN, site)
    }

    pub fn one_line(&self, text: &str, room: i32, site: &Site) -> Result<String, Problem> {
        let spelt = self.spell(text, site)?;
        match self.width(&spelt) {
            width if width <= room => Ok(spelt),
            width => Err(site.problem(
                format!("`{spelt}` is {width} pixels wide, and there is room for {room}"),
                "shorten it",
            )),
        }
    }

    pub fn width(&self, text: &str) -> i32 {
        let glyphs = text
            .chars()
            .filter_map(|character| self.glyphs.get(&character));
        glyphs.fold(0, |width, glyph| width.saturating_add(glyph.advance.into()))
    }
}

fn describe(character: char) -> String {
    format!(
        "`{}` (U+{:04X})",
        character.escape_debug(),
        u32::from(character)
    )
}
