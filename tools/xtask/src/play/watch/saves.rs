//! Waits for files to be saved.
//!
//! Editors save in many ways: in place, by renaming, in pieces, and beside files of their own. So
//! the system's events only say when to look, and what has changed is told from two listings.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};
use std::{fmt, thread};

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use walkdir::{DirEntry, WalkDir};

pub const ASSETS: &str = "assets";
/// What the game is built from, within the checkout.
const INPUTS: [&str; 9] = [
    ASSETS,
    "Cargo.toml",
    "crates",
    "hawser.ld",
    "src",
    "tools/assets/src",
    "tools/bootrom",
    "tools/image/src",
    "tools/sound/src",
];
/// The files that the build reads or complains of. Backups and half-written copies end otherwise.
const ASSET_ENDINGS: &str = "json mid midi png rec tmj tmx toml tsx tx txt wav xml";
const SOURCE_ENDINGS: &str = "ld rs s toml";
/// How long the files must stay as they are for a save to be over.
const QUIET: Duration = Duration::from_millis(80);

/// The time and the size of each file, by its path within the checkout.
type Listing = BTreeMap<PathBuf, (SystemTime, u64)>;

/// What has happened to the files, by their paths within the checkout.
#[derive(Debug, Default, PartialEq)]
pub struct Changes {
    /// Oldest first.
    pub saved: Vec<PathBuf>,
    pub removed: Vec<PathBuf>,
}

impl fmt::Display for Changes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut paths = self.removed.iter().chain(&self.saved);
        let newest = paths.next_back().map_or(Path::new(""), PathBuf::as_path);
        match paths.count() {
            0 => write!(out, "{} has changed.", newest.display()),
            more => write!(out, "{} and {more} more have changed.", newest.display()),
        }
    }
}

pub struct Saves {
    root: PathBuf,
    known: Listing,
    events: Receiver<()>,
    _watcher: RecommendedWatcher,
}

impl Saves {
    /// Notices every save from now on, in the checkout at `root`.
    pub fn watch(root: &Path) -> Result<Self> {
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // An error may mean that events were lost, which is a reason to look.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                sender.send(()).ok();
            }
        })?;
        // A file is watched through its folder, since saving may put another in its place.
        let folders = INPUTS.iter().map(|it| root.join(it));
        let folders = folders.filter(|it| it.is_dir());
        let folders = folders.map(|it| (it, RecursiveMode::Recursive));
        for (folder, depth) in folders.chain([(root.into(), RecursiveMode::NonRecursive)]) {
            (watcher.watch(&folder, depth))
                .with_context(|| format!("cannot watch {}", folder.display()))?;
        }
        Ok(Self {
            root: root.into(),
            known: list(root),
            events,
            _watcher: watcher,
        })
    }

    /// Waits until something has changed since the last call, and is still for as long as `pause` takes.
    pub fn next(&mut self, mut pause: impl FnMut()) -> Result<Changes> {
        loop {
            self.events
                .recv()
                .context("the files are no longer watched")?;
            let mut now = list(&self.root);
            loop {
                pause();
                self.events.try_iter().for_each(drop);
                let before = std::mem::replace(&mut now, list(&self.root));
                if before == now {
                    break;
                }
            }
            if now != self.known {
                let changes = between(&self.known, &now);
                self.known = now;
                return Ok(changes);
            }
        }
    }
}

/// The pause that lets an editor finish.
pub fn settle() {
    thread::sleep(QUIET);
}

fn between(before: &Listing, now: &Listing) -> Changes {
    let is_saved = |path: &&PathBuf| before.get(*path) != now.get(*path);
    let mut saved: Vec<_> = now.keys().filter(is_saved).cloned().collect();
    saved.sort_by_key(|path| now[path].0);
    let removed = before.keys().filter(|path| !now.contains_key(*path));
    let removed = removed.cloned().collect();
    Changes { saved, removed }
}

fn list(root: &Path) -> Listing {
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = INPUTS.iter().flat_map(|input| {
        let walk = WalkDir::new(root.join(input)).follow_links(true);
        walk.into_iter().filter_entry(is_shown).flatten()
    });
    let row = |entry: DirEntry| {
        let path = entry.path().strip_prefix(root).ok()?;
        let endings = match path.starts_with(ASSETS) {
            true => ASSET_ENDINGS,
            false => SOURCE_ENDINGS,
        };
        let ending = path.extension()?;
        (endings.split(' ')).find(|it| ending.eq_ignore_ascii_case(it))?;
        let file = entry.metadata().ok()?;
        Some((path.to_owned(), (file.modified().ok()?, file.len())))
    };
    entries.filter_map(row).collect()
}
