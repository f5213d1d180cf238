//! Finding and reading the source files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Problem;

/// Formats that people keep sound in and that are not read: a mistake worth pointing out.
const OTHER_FORMATS: [&str; 13] = [
    "wav", "mid", "midi", "aif", "aiff", "flac", "it", "m4a", "mod", "mp3", "ogg", "s3m", "xm",
];

/// The files in `folder` that end in one of `extensions`, by name. A missing folder has none.
pub fn list(
    folder: &Path,
    extensions: &[&str],
    problems: &mut Vec<Problem>,
) -> BTreeMap<String, PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();

    let mut found = BTreeMap::new();
    let mut foreign = Vec::new();
    for path in paths {
        let name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        if name.starts_with('.') {
            continue;
        }
        if extensions.contains(&extension.as_str()) {
            if let Some(other) = found.insert(name, path.clone()) {
                let fault = format!("{} has the same name", other.display());
                problems.push(Problem::new(fault, "rename or remove one").in_file(&path));
            }
        } else if OTHER_FORMATS.contains(&extension.as_str()) {
            foreign.push((name, path));
        }
    }
    // An original kept beside its export is fine.
    for (name, path) in foreign.iter().filter(|(name, _)| !found.contains_key(name)) {
        let remedy = format!("export it as {name}.{}", extensions[0]);
        problems.push(Problem::new("this folder does not take that format", remedy).in_file(path));
    }
    found
}

/// Reads a file of at most `limit` mebibytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let unreadable = |error| {
        Problem::new(
            format!("cannot be read: {error}"),
            "check that it is a file you can open",
        )
        .in_file(path)
    };
    if fs::metadata(path).map_err(unreadable)?.len() > limit << 20 {
        return Err(Problem::new(format!("is over {limit} MiB"), "shorten it").in_file(path));
    }
    fs::read(path).map_err(unreadable)
}
