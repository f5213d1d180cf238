//! The asset folder. Every file is read through here, by a path from the folder's top.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use super::text;
use problem::{Problem, Site, nearest};

/// No asset comes near this size, so a larger file is refused unread.
const MOST_FILE_BYTES: u64 = 8 << 20;

/// The files on disk, with some in memory laid over them.
#[derive(Clone, Copy)]
pub struct Files<'a> {
    pub root: &'a Path,
    pub extra: &'a BTreeMap<PathBuf, Vec<u8>>,
    pub log: &'a RefCell<Log>,
}

/// What has been done with the files so far.
#[derive(Default)]
pub struct Log {
    /// Those that have been read.
    pub opened: BTreeSet<PathBuf>,
    /// The size of each picture whose header has.
    pub pixels: BTreeMap<PathBuf, usize>,
}

impl Files<'_> {
    pub fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        self.head(path, usize::MAX)
    }

    /// No more than the first `most` bytes of a file.
    pub fn head(&self, path: &Path, most: usize) -> Result<Vec<u8>, Problem> {
        self.log.borrow_mut().opened.insert(path.to_owned());
        if let Some(bytes) = self.extra.get(path) {
            return Ok(bytes[..bytes.len().min(most)].to_vec());
        }
        let site = Site::new(path);
        let unreadable = |error| {
            self.has_optional(path).err().unwrap_or_else(|| {
                site.problem(
                    format!("cannot be read: {error}"),
                    "put the file there, and let it be read",
                )
            })
        };
        let on_disk = self.root.join(path);
        let size = fs::metadata(&on_disk).map_err(unreadable)?.len();
        if size > MOST_FILE_BYTES {
            let fault = format!(
                "is {size} bytes long, and the limit is {} MiB",
                MOST_FILE_BYTES >> 20
            );
            return Err(site.problem(fault, "make it smaller, or move it out of the asset folder"));
        }
        let mut bytes = Vec::new();
        let read =
            File::open(on_disk).and_then(|file| file.take(most as u64).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(unreadable)
    }

    /// A text file, in the one form that [`text::decode`] gives.
    pub fn text(&self, path: &Path) -> Result<String, Problem> {
        text::decode(&self.bytes(path)?, &Site::new(path))
    }

    /// Whether the file exists, spelt exactly so: what builds on Windows must build on Linux.
    fn exists(&self, path: &Path) -> bool {
        path.parent()
            .is_some_and(|folder| self.entries(folder).contains(path))
    }

    /// Whether a file that may be left out is there. One that is there under nearly the right name,
    /// in other capitals or with the `.txt` that Notepad adds, is a fault.
    pub fn has_optional(&self, path: &Path) -> Result<bool, Problem> {
        let siblings = self.entries(path.parent().unwrap_or(path));
        if siblings.contains(path) {
            return Ok(true);
        }
        let name = file_name(path);
        let is_meant = |sibling: &&PathBuf| {
            [name, &format!("{name}.txt")]
                .iter()
                .any(|near| near.eq_ignore_ascii_case(file_name(sibling)))
        };
        match siblings.iter().find(is_meant) {
            Some(misnamed) => Err(Site::new(misnamed).problem(
                "the build does not read a file of this name",
                format!("rename it to `{name}`"),
            )),
            None => Ok(false),
        }
    }

    /// Checks a `path` that the file at `site` refers to, and gives it in its plain form.
    pub fn reference(&self, site: &Site, path: &Path) -> Result<PathBuf, Problem> {
        let path = plain(path);
        if !path
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
        {
            let fault = format!("`{}` is outside the asset folder", path.display());
            return Err(site.problem(
                fault,
                "copy it into the area's folder and refer to the copy",
            ));
        }
        if self.exists(&path) {
            return Ok(path);
        }
        let siblings = self.entries(path.parent().unwrap_or(&path));
        let remedy = match nearest(
            file_name(&path),
            siblings.iter().map(|sibling| file_name(sibling)),
        ) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "put the file there, or correct the path".into(),
        };
        Err(site.problem(format!("there is no file `{}`", path.display()), remedy))
    }

    /// The files in `folder` that end in `extension`, in either case, in order of name.
    pub fn list(&self, folder: &Path, extension: &str) -> Vec<PathBuf> {
        let matches = |path: &PathBuf| {
            path.extension()
                .is_some_and(|found| found.eq_ignore_ascii_case(extension))
        };
        self.entries(folder).into_iter().filter(matches).collect()
    }

    /// The folders in `folder`, in order of name.
    pub fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        self.entries(folder)
            .into_iter()
            .filter(|path| !self.entries(path).is_empty())
            .collect()
    }

    /// Everything in `folder` but the hidden files that editors and systems leave about.
    fn entries(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let on_disk = fs::read_dir(self.root.join(folder))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name());
        let in_memory = self
            .extra
            .keys()
            .filter_map(|path| Some(path.strip_prefix(folder).ok()?.iter().next()?.to_owned()));
        let visible = on_disk
            .chain(in_memory)
            .filter(|name| !name.as_encoded_bytes().starts_with(b"."));
        visible.map(|name| folder.join(name)).collect()
    }
}

/// `path` without `.`, backslashes, or any `..` that can be resolved.
pub fn plain(path: &Path) -> PathBuf {
    let text = path.to_string_lossy().replace('\\', "/");
    let mut plain = PathBuf::new();
    for part in Path::new(&text).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => {
                plain.pop();
            }
            part => plain.push(part),
        }
    }
    plain
}

/// The name that a file gives to what it holds.
pub fn stem(path: &Path) -> String {
    text::compose(&path.file_stem().unwrap_or_default().to_string_lossy())
}

fn file_name(path: &Path) -> &str {
    path.file_name()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}
