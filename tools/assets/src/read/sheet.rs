//! Sprite sheets: a PNG of frames, and a TOML file that says how it is divided.

use std::num::{NonZeroU8, NonZeroU16};
use std::path::{Path, PathBuf};

use hawser::gfx::Blend;
use serde::Deserialize;
use toml::Spanned;

use super::files::{Files, stem};
use super::recolour::{self, Recolour};
use super::text::Toml;
use super::{ByName, png};
use crate::names::Names;
use crate::picture::{MOST_COLOURS, Picture, Rectangle};
use problem::{Notes, Problem, Problems, Site, count};

/// The largest frame: a texture page, less a margin, on an even `u`.
pub const LARGEST_FRAME: [usize; 2] = [252, 254];

/// A sheet, cut up.
#[derive(Clone)]
pub struct Sheet {
    /// Its PNG file, or its TOML file if it is recoloured.
    pub file: PathBuf,
    pub cell: [usize; 2],
    pub origin: [i32; 2],
    /// One for each row.
    pub animations: Vec<Animation>,
}

#[derive(Clone)]
pub struct Animation {
    /// `sheet/animation`.
    pub name: String,
    pub site: Site,
    pub frames: Vec<Frame>,
    pub ticks: u8,
    pub once: bool,
    pub blend: Blend,
    /// If it has no texels of its own. Its `frames` are then the other animation's, as painted.
    pub recolour: Option<Recolour>,
}

/// A picture trimmed to its ink.
#[derive(Clone, Default)]
pub struct Frame {
    pub picture: Picture,
    /// Its top left corner, from the drawing position.
    pub offset: [i32; 2],
    pub mount: [i8; 2],
}

impl Frame {
    pub fn trimmed(picture: &Picture, origin: [i32; 2]) -> Self {
        picture.ink_bounds().map_or_else(Self::default, |ink| Self {
            picture: picture.crop(ink),
            offset: [ink.x as i32 - origin[0], ink.y as i32 - origin[1]],
            mount: [0; 2],
        })
    }
}

/// The values of the key `blend`.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BlendKey {
    #[default]
    None,
    Half,
    Add,
    Subtract,
    Quarter,
}

impl From<BlendKey> for Blend {
    fn from(key: BlendKey) -> Self {
        match key {
            BlendKey::None => Self::Opaque,
            BlendKey::Half => Self::Half,
            BlendKey::Add => Self::Add,
            BlendKey::Subtract => Self::Subtract,
            BlendKey::Quarter => Self::Quarter,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SheetFile {
    cell: [NonZeroU16; 2],
    origin: Option<[i16; 2]>,
    animation: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    name: Spanned<String>,
    frames: NonZeroU8,
    ticks: Option<NonZeroU8>,
    #[serde(default)]
    once: bool,
    #[serde(default)]
    blend: BlendKey,
    mounts: Option<Vec<[i8; 2]>>,
}

/// Reads the sheets in `folder`, but for those called one of `except`. A recoloured sheet may be
/// like one of these, or one of the `earlier`.
pub fn read_folder(
    files: Files,
    folder: &Path,
    except: &[&str],
    earlier: &ByName<Sheet>,
    names: &mut Names,
    problems: &mut Problems,
) -> ByName<Sheet> {
    let wanted = |extension| {
        files
            .list(folder, extension)
            .into_iter()
            .filter(|path| !except.contains(&&*stem(path)))
    };
    let descriptions: Vec<_> = wanted("toml").collect();
    let mut claim = |sheet: Option<&Sheet>, problems: &mut Problems| {
        for animation in sheet.iter().flat_map(|sheet| &sheet.animations) {
            problems.keep(names.claim("animation", &animation.name, &animation.site));
        }
    };
    let mut sheets = ByName::new();
    for path in wanted("png") {
        let name = stem(&path);
        let description = descriptions
            .iter()
            .find(|description| stem(description) == name);
        let picture = png::read(files, &path, None, &mut problems.notes);
        let sheet = problems
            .keep(picture)
            .and_then(|picture| match description {
                Some(description) if recolour::is_meant(files, description) => {
                    problems.add(Site::new(description).problem(
                        format!("recolours another sheet, so {name}.png would not be used"),
                        "remove the picture, or describe it here in place of `like` and `colours`",
                    ));
                    None
                }
                Some(description) => {
                    divide(files, description, &picture, &Site::new(&path), problems)
                }
                None => {
                    problems.keep(files.has_optional(&path.with_extension("toml")))?;
                    let sheet = still(&name, &picture, &Site::new(&path), &mut problems.notes);
                    problems.keep(sheet)
                }
            });
        claim(sheet.as_ref(), problems);
        sheets.insert(name, sheet);
    }
    let mut recoloured = ByName::new();
    for orphan in descriptions
        .iter()
        .filter(|path| !sheets.contains_key(&stem(path)))
    {
        if recolour::is_meant(files, orphan) {
            let sheet = recolour::read(files, orphan, [&sheets, earlier], problems);
            claim(sheet.as_ref(), problems);
            recoloured.insert(stem(orphan), sheet);
        } else {
            problems.keep(files.reference(&Site::new(orphan), &orphan.with_extension("png")));
        }
    }
    sheets.extend(recoloured);
    sheets
}

/// A PNG with no TOML file is one frame, which stands on the middle of its bottom edge.
fn still(name: &str, picture: &Picture, site: &Site, notes: &mut Notes) -> Result<Sheet, Problem> {
    let cell = [picture.width, picture.height];
    let origin = bottom_centre(cell);
    let frames = cut_row(picture, cell, origin, 0, 1, site, notes)?;
    let name = format!("{name}/still");
    let still = Animation {
        name,
        site: site.clone(),
        frames,
        ticks: 1,
        once: false,
        blend: Blend::Opaque,
        recolour: None,
    };
    Ok(Sheet {
        file: site.file.clone(),
        cell,
        origin,
        animations: vec![still],
    })
}

fn divide(
    files: Files,
    description: &Path,
    picture: &Picture,
    image: &Site,
    problems: &mut Problems,
) -> Option<Sheet> {
    let (file, toml) = problems.keep(Toml::read::<SheetFile>(files, description))?;
    let cell = file.cell.map(|side| usize::from(side.get()));
    let origin = file
        .origin
        .map_or(bottom_centre(cell), |origin| origin.map(i32::from));
    let frames_in_row: Vec<usize> = file
        .animation
        .iter()
        .map(|row| usize::from(row.frames.get()))
        .collect();
    problems.keep(check_grid(picture, cell, &frames_in_row, image))?;
    if file.animation.is_empty() || origin.iter().any(|at| at.abs() > 4096) {
        problems.add(toml.site.problem(
            "needs an animation, and an origin within 4096 pixels",
            "add an [[animation]], or correct `origin`",
        ));
        return None;
    }

    let read_row = |(index, row): (usize, &Row)| {
        let site = toml.at(row.name.span());
        let name = row.name.get_ref().trim();
        let mut frames = cut_row(
            picture,
            cell,
            origin,
            index,
            frames_in_row[index],
            &image.at(format_args!("row {} (`{name}`)", index + 1)),
            &mut problems.notes,
        )?;
        if let Some(mounts) = &row.mounts {
            if mounts.len() != frames.len() {
                let fault = format!(
                    "`{name}` has {} and {}",
                    count(frames.len(), "frame"),
                    count(mounts.len(), "mount")
                );
                return Err(site.problem(fault, "give one mount for each frame"));
            }
            frames
                .iter_mut()
                .zip(mounts)
                .for_each(|(frame, &mount)| frame.mount = mount);
        }
        if row.ticks.is_none() && frames.len() > 1 {
            return Err(site.problem(
                format!("`{name}` has no `ticks`"),
                "say how many sixtieths of a second each frame lasts",
            ));
        }
        let ticks = row.ticks.map_or(1, NonZeroU8::get);
        Ok(Animation {
            name: format!("{}/{name}", stem(description)),
            site,
            frames,
            ticks,
            once: row.once,
            blend: row.blend.into(),
            recolour: None,
        })
    };
    let rows: Vec<_> = file.animation.iter().enumerate().map(read_row).collect();
    let rows: Vec<_> = rows.into_iter().map(|row| problems.keep(row)).collect();
    Some(Sheet {
        file: image.file.clone(),
        cell,
        origin,
        animations: rows.into_iter().collect::<Option<_>>()?,
    })
}

fn bottom_centre([width, height]: [usize; 2]) -> [i32; 2] {
    [width as i32 / 2, height as i32]
}

/// Checks that `picture` holds every cell that its TOML file speaks of, and no ink besides.
pub fn check_grid(
    picture: &Picture,
    cell: [usize; 2],
    cells_in_row: &[usize],
    site: &Site,
) -> Result<(), Problem> {
    let needed = [
        cells_in_row.iter().max().unwrap_or(&0) * cell[0],
        cells_in_row.len() * cell[1],
    ];
    if picture.width < needed[0] || picture.height < needed[1] {
        return Err(site.problem(
            format!(
                "is {} x {} pixels, and its TOML file describes {} x {}",
                picture.width, picture.height, needed[0], needed[1]
            ),
            "enlarge the picture, or correct `cell` and the rows in the TOML file",
        ));
    }
    match picture
        .ink()
        .find(|&(x, y)| x / cell[0] >= cells_in_row.get(y / cell[1]).copied().unwrap_or(0))
    {
        None => Ok(()),
        Some((x, y)) => Err(site.at(format_args!("pixel {x}, {y}")).problem(
            format!(
                "cell {} of row {} is painted, and the TOML file does not describe it",
                x / cell[0] + 1,
                y / cell[1] + 1
            ),
            "describe the cell, or erase it to transparent",
        )),
    }
}

/// Cuts the first `cells` cells of a row into frames that share a palette.
pub fn cut_row(
    picture: &Picture,
    cell: [usize; 2],
    origin: [i32; 2],
    row: usize,
    cells: usize,
    site: &Site,
    notes: &mut Notes,
) -> Result<Vec<Frame>, Problem> {
    let strip = picture.crop(Rectangle {
        x: 0,
        y: row * cell[1],
        width: cells * cell[0],
        height: cell[1],
    });
    let cut = |strip: &Picture, column| {
        let frame = Frame::trimmed(&strip.cell(cell, column, 0), origin);
        let (Picture { width, height, .. }, [widest, tallest]) = (&frame.picture, LARGEST_FRAME);
        if *width > widest || *height > tallest {
            let fault = format!(
                "frame {} is {width} x {height} pixels, and the limit is {widest} x {tallest}",
                column + 1
            );
            return Err(site.problem(fault, "make it smaller, or cut it into several frames"));
        }
        Ok(frame)
    };
    let frames = |strip: &Picture| (0..cells).map(|column| cut(strip, column)).collect();
    // A frame that is too large is refused before any time goes on its colours.
    let as_painted: Result<Vec<Frame>, Problem> = frames(&strip);
    if as_painted.is_err() || strip.colours().len() <= MOST_COLOURS {
        return as_painted;
    }
    frames(&strip.in_one_palette(&site.file, notes))
}
