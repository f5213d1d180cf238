//! Recoloured sheets: a TOML file with no PNG, which shows another sheet's frames in other colours.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::ByName;
use super::files::{Files, stem};
use super::sheet::{Animation, Sheet};
use super::text::{self, Toml};
use crate::picture::{Colour, colours, opaque};
use problem::Problems;

/// How an animation differs from the one whose texels it uses.
#[derive(Clone)]
pub struct Recolour {
    /// That one's name.
    pub of: String,
    /// Each colour that changes, and what to.
    pub swaps: BTreeMap<Colour, Colour>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecolourFile {
    like: Spanned<String>,
    colours: BTreeMap<String, Spanned<String>>,
}

/// Whether the TOML file at `path` means to be one. It is told by its text, so that one with a
/// mistake in it is still read as one.
pub fn is_meant(files: Files, path: &Path) -> bool {
    let is_ours = |line: &str| {
        matches!(
            line.split('=').next().map(str::trim),
            Some("like" | "[colours]")
        )
    };
    files.text(path).is_ok_and(|text| text.lines().any(is_ours))
}

/// Reads the one at `path`, which may be like any of the `painted` sheets.
pub fn read(
    files: Files,
    path: &Path,
    painted: [&ByName<Sheet>; 2],
    problems: &mut Problems,
) -> Option<Sheet> {
    let (file, toml) = problems.keep(Toml::read::<RecolourFile>(files, path))?;
    let (like, site) = (file.like.get_ref().trim(), toml.at(file.like.span()));
    let Some(base) = painted.iter().find_map(|sheets| sheets.get(like)) else {
        let known = painted.into_iter().flat_map(ByName::keys);
        problems.add(site.unknown("painted sheet", like, known));
        return None;
    };
    // One that could not be read has been reported.
    let base = base.as_ref()?;
    if base.animations.iter().any(|it| it.recolour.is_some()) {
        let remedy = "name the sheet that has the picture";
        problems.add(site.problem(format!("`{like}` is itself recoloured"), remedy));
        return None;
    }

    let frames = base.animations.iter().flat_map(|it| &it.frames);
    let present = colours(frames.map(|frame| &frame.picture));
    let mut swaps = BTreeMap::new();
    for (from, to) in &file.colours {
        let site = toml.at(to.span());
        let old = opaque(problems.keep(text::colour(from, &site))?);
        let new = opaque(problems.keep(text::colour(to.get_ref(), &site))?);
        if swaps.insert(old, new).is_some_and(|other| other != new) {
            let fault =
                format!("at five bits a channel, `{from}` is the same as another colour here");
            problems.add(site.problem(fault, "remove one of the two"));
            return None;
        }
        // Repainting a sheet must not stop the build of one that is like it.
        if !present.contains(&old) {
            problems.notes.add(
                path,
                format!("left out `{from}`, which is not a colour of `{like}`"),
            );
        }
    }

    let recoloured = |animation: &Animation| Animation {
        name: format!("{}{}", stem(path), &animation.name[like.len()..]),
        site: site.clone(),
        recolour: Some(Recolour {
            of: animation.name.clone(),
            swaps: swaps.clone(),
        }),
        ..animation.clone()
    };
    Some(Sheet {
        file: path.to_owned(),
        animations: base.animations.iter().map(recoloured).collect(),
        ..*base
    })
}
