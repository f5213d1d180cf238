//! `renamed.toml`, which says what areas, rooms, objects and signals were once called.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use toml::{Spanned, Value};

use super::files::Files;
use super::text::Toml;
use problem::{Problem, Problems, Site};

const FILE: &str = "renamed.toml";

/// What one old name has become.
#[derive(Clone, Debug)]
pub struct Line {
    /// Nothing, if it is gone for good.
    pub now: Vec<String>,
    pub site: Site,
}

/// The file's lines, by their old paths.
#[derive(Clone, Debug, Default)]
pub struct Renamed(pub BTreeMap<String, Line>);

/// What has become of a path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fate {
    /// The paths that it leads to, whether or not anything is there: itself, if no line covers it.
    pub now: BTreeSet<String>,
    /// Whether a line speaks of the thing itself, and not only of its room or its area.
    pub is_stated: bool,
    /// Whether a line says that it is gone for good.
    pub is_gone: bool,
}

impl Renamed {
    pub fn read(files: Files, problems: &mut Problems) -> Self {
        let path = Path::new(FILE);
        let mut lines = BTreeMap::new();
        if problems.keep(files.has_optional(path)) == Some(true) {
            let read = Toml::read::<BTreeMap<String, Spanned<Value>>>(files, path);
            if let Some((table, toml)) = problems.keep(read) {
                for (was, now) in table {
                    let line = Line::read(was.trim(), now.get_ref(), toml.at(now.span()));
                    lines.extend(problems.keep(line).map(|it| (was.trim().to_owned(), it)));
                }
            }
        }
        Self(lines)
    }

    /// Follows `path` through every line that bears on it.
    pub fn fate(&self, path: &str) -> Fate {
        let (mut fate, mut seen) = (Fate::default(), BTreeSet::new());
        let mut open = vec![path.to_owned()];
        while let Some(path) = open.pop() {
            if !seen.insert(path.clone()) {
                continue;
            }
            if let Some(line) = self.0.get(&path) {
                fate.is_stated = true;
                fate.is_gone |= line.now.is_empty();
                open.extend(line.now.iter().cloned());
                continue;
            }
            // Its room's line sorts after its area's, and overrules it.
            let carried = self.0.iter().rev().find_map(|(was, line)| {
                let rest = within(&path, was).filter(|_| !line.now.is_empty())?;
                Some(line.now.iter().map(move |now| format!("{now}{rest}")))
            });
            match carried {
                Some(paths) => open.extend(paths),
                None => _ = fate.now.insert(path.clone()),
            }
        }
        fate
    }

    /// Every path that could lead to one of `paths`, and those of the lines themselves.
    pub fn old_paths<'a>(&'a self, paths: impl Iterator<Item = &'a String>) -> BTreeSet<String> {
        let mut old: BTreeSet<String> = self.0.keys().cloned().collect();
        let mut open: Vec<String> = paths.chain(self.0.keys()).cloned().collect();
        while let Some(path) = open.pop() {
            for (was, line) in &self.0 {
                for rest in line.now.iter().filter_map(|now| within(&path, now)) {
                    let earlier = format!("{was}{rest}");
                    if old.insert(earlier.clone()) {
                        open.push(earlier);
                    }
                }
            }
        }
        old
    }
}

impl Line {
    fn read(was: &str, value: &Value, site: Site) -> Result<Self, Problem> {
        let values = value
            .as_array()
            .map_or(std::slice::from_ref(value), Vec::as_slice);
        let now = values.iter().map(|it| Some(it.as_str()?.trim().to_owned()));
        let now: Vec<String> = now.collect::<Option<_>>().ok_or_else(|| {
            site.problem(
                format!("`{was}` is not followed by a path"),
                r#"write "old/path" = "new/path", or a list of paths, or [] for what is gone"#,
            )
        })?;
        match now.iter().find(|now| sort_of(now) != sort_of(was)) {
            None => Ok(Self { now, site }),
            Some(now) => Err(site.problem(
                format!(
                    "`{was}` is {}, and `{now}` is {}",
                    sort_of(was),
                    sort_of(now)
                ),
                "write both in full: area, area/room, area/room/name, area/room/#31 or area:signal",
            )),
        }
    }
}

/// What sort of thing `path` names.
fn sort_of(path: &str) -> &'static str {
    match path.matches('/').count() {
        0 if !path.contains(':') => "an area",
        1 if !path.contains(':') => "a room",
        _ => "an object or a signal",
    }
}

/// The rest of `path`, if it is inside the area or room `outer`.
fn within<'a>(path: &'a str, outer: &str) -> Option<&'a str> {
    let rest = path.strip_prefix(outer)?;
    (rest.starts_with(['/', ':']) && outer.matches('/').count() < 2).then_some(rest)
}
