//! The backdrops in an area's `area.toml`: a shaded sky, and bands that scroll at their own pace.

use std::path::{Path, PathBuf};

use hawser::data::{self, SkyStop};
use hawser::gfx::{Blend, Colour, SCREEN};
use hawser::math::Fx;
use serde::Deserialize;
use toml::Spanned;

use super::files::Files;
use super::png;
use super::sheet::BlendKey;
use super::text::{self, Toml};
use crate::picture::Picture;
use problem::{Notes, Problem, Problems, Site};

/// The most that `scroll` and `drift` may be, either way.
const FASTEST: f64 = 8.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BackdropTable {
    sky: Spanned<Vec<(u8, String)>>,
    #[serde(default)]
    band: Vec<BandTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BandTable {
    image: Spanned<String>,
    y: i16,
    scroll: [Spanned<f64>; 2],
    drift: Option<Spanned<f64>>,
    #[serde(default)]
    blend: BlendKey,
    below: Option<Spanned<String>>,
    #[serde(default)]
    front: bool,
}

#[derive(Clone)]
pub struct Backdrop {
    /// From the top of the screen to the bottom.
    pub sky: Vec<SkyStop>,
    pub bands: Vec<Band>,
}

#[derive(Clone)]
pub struct Band {
    pub file: PathBuf,
    pub picture: Picture,
    pub blend: Blend,
    /// All but its pieces and its size.
    pub record: data::Band,
}

impl Backdrop {
    pub fn black() -> Self {
        Self {
            sky: [0, SCREEN.y]
                .map(|y| SkyStop {
                    y,
                    colour: Colour::BLACK.0,
                })
                .into(),
            bands: Vec::new(),
        }
    }

    pub fn read(
        files: Files,
        table: &BackdropTable,
        toml: &Toml,
        problems: &mut Problems,
    ) -> Option<Self> {
        let sky = problems.keep(read_sky(table.sky.get_ref(), &toml.at(table.sky.span())));
        let bands: Vec<_> = table
            .band
            .iter()
            .map(|band| {
                let band = read_band(files, band, toml, &mut problems.notes);
                problems.keep(band)
            })
            .collect();
        Some(Self {
            sky: sky?,
            bands: bands.into_iter().collect::<Option<_>>()?,
        })
    }
}

/// The colour of the first stop goes on to the top of the screen, and that of the last to the bottom.
fn read_sky(stops: &[(u8, String)], site: &Site) -> Result<Vec<SkyStop>, Problem> {
    let stop = |(y, colour): &(u8, String)| {
        Ok(SkyStop {
            y: i32::from(*y),
            colour: gpu_colour(colour, site)?,
        })
    };
    let mut sky = stops
        .iter()
        .map(stop)
        .collect::<Result<Vec<_>, Problem>>()?;
    match (sky.first(), sky.last()) {
        (Some(&first), Some(&last))
            if last.y <= SCREEN.y && sky.is_sorted_by_key(|stop| stop.y) =>
        {
            if first.y > 0 {
                sky.insert(0, SkyStop { y: 0, ..first });
            }
            if last.y < SCREEN.y {
                sky.push(SkyStop {
                    y: SCREEN.y,
                    ..last
                });
            }
            Ok(sky)
        }
        _ => Err(site.problem(
            "the sky's stops are missing, out of order or off the screen",
            format!(
                "list one or more, with heights that rise from 0 to at most {}",
                SCREEN.y
            ),
        )),
    }
}

fn read_band(
    files: Files,
    table: &BandTable,
    toml: &Toml,
    notes: &mut Notes,
) -> Result<Band, Problem> {
    let folder = toml.site.file.parent().unwrap_or(Path::new(""));
    let path = files.reference(
        &toml.at(table.image.span()),
        &folder.join(table.image.get_ref()),
    )?;
    let picture = png::read(files, &path, None, notes)?.in_one_palette(&path, notes);
    let speed = |value: &Spanned<f64>| match *value.get_ref() {
        speed if speed.abs() <= FASTEST => Ok(Fx::from_num(speed).to_bits()),
        speed => Err(toml.at(value.span()).problem(
            format!("{speed} is out of range"),
            format!("keep it from -{FASTEST} to {FASTEST}"),
        )),
    };
    let below = |colour: &Spanned<String>| gpu_colour(colour.get_ref(), &toml.at(colour.span()));
    let record = data::Band {
        y: table.y.into(),
        scroll: [speed(&table.scroll[0])?, speed(&table.scroll[1])?],
        drift: table.drift.as_ref().map_or(Ok(0), speed)?,
        below: table
            .below
            .as_ref()
            .map_or(Ok(data::Band::NO_FILL), below)?,
        front: table.front.into(),
        ..data::Band::default()
    };
    Ok(Band {
        file: path,
        picture,
        blend: table.blend.into(),
        record,
    })
}

pub fn gpu_colour(text: &str, site: &Site) -> Result<u32, Problem> {
    text::colour(text, site).map(|[red, green, blue]| Colour::rgb(red, green, blue).0)
}
